"""The real evdev over simulated number pads. test_backends.py runs this, preloaded."""

from pathlib import Path

import pytest

from tests.hardware import contract
from tests.hardware.fake_controller import wait_for
from tests.hardware.simulated_kernel import SimulatedPad, variable
from tests.hardware.wired import InRealTime, names
from toam.technician.devices import check_devices
from toam_hardware import numpad
from toam_hardware.assemble import open_rig
from toam_hardware.interface import RigError
from toam_hardware.rig import Numpad, Rig

PRINTED = "KP7 KP8 KP9 KPPLUS KP4 KP5 KP6 KPMINUS KP1 KP2 KP3 KPENTER KPASTERISK KP0 KPDOT KPSLASH"
PLACES = dict(zip("123A456B789C*0#D", PRINTED.split(), strict=True))


class Pad(InRealTime):
    def __init__(self, device, /, **settings):
        super().__init__()
        self.device = device
        self.hardware = open_rig(Rig(numpad=Numpad(**settings)), self.woken.set)

    def press_keys(self, keys):
        for key in keys:
            self.device.tap(f"KEY_{PLACES[key]}")
        return self.heard()

    def heard(self):
        """All the keys so far. A last D, which is not returned, shows that they are all in."""
        events = []
        self.device.tap("KEY_KP5")
        self.device.tap("KEY_KPSLASH")
        wait_for(lambda: events.extend(self.poll()) or names(events)[-2:] == ["5", "D"])
        return events[:-2]


@pytest.fixture(autouse=True)
def by_id(tmp_path, monkeypatch):
    monkeypatch.setattr(numpad, "LASTING_NAMES", tmp_path)
    SimulatedPad(tmp_path / "usb-Office_Keyboard-event-kbd")
    return tmp_path


@pytest.fixture
def connect(by_id):
    def connected(name="usb-0c45_7603-event-kbd", **settings):
        wired = Pad(SimulatedPad(by_id / name), **settings)
        wired.wait_healthy()
        return wired

    return connected


class TestNumpad(contract.Keypad):
    def test_only_the_pad_is_taken_from_other_programs(self, connect):
        variable("grabs").value = 0
        with connect() as wired:
            assert wired.hardware.health(0)[0].text == "usb-0c45_7603-event-kbd"
            assert variable("grabs").value == 1

    def test_repeats_numlock_and_chatter_add_nothing(self, wired):
        wired.device.tap("KEY_NUMLOCK")
        for value in (1, 2, 2, 0):
            wired.device.send("KEY_KPENTER", value)
        wired.device.tap("KEY_NUMLOCK")
        for after in (0.1, 0.01, 0.01):
            wired.device.tap("KEY_KP0", after)
        assert names(wired.heard()) == ["C", "0"]

    def test_navigation_codes_are_the_same_keys(self, wired):
        for name in ("KEY_HOME", "KEY_PAGEDOWN", "KEY_DELETE"):
            wired.device.tap(name)
        assert names(wired.heard()) == ["1", "9", "#"]

    def test_a_stuck_key_is_reported_until_it_is_let_go(self, wired):
        def stuck():
            return [h.device for h in wired.hardware.health(wired.now() + 6) if not h.ok]

        wired.device.send("KEY_KPENTER", 1)
        assert names(wired.heard()) == ["C"]
        wait_for(lambda: stuck() == ["key C"])
        wired.device.send("KEY_KPENTER", 0)
        wait_for(lambda: not stuck())

    def test_it_works_again_when_replugged(self, wired):
        wired.device.unplug()
        assert "Use the keyboard" in wait_for(wired.faults)["number pad"]
        wired.device.plug()
        wired.wait_healthy()
        assert names(wired.press_keys("A")) == ["A"]


def test_a_pad_with_digits_alone_is_found_and_listed(connect, by_id):
    SimulatedPad(by_id / "usb-Office_Keyboard-event-if01")
    SimulatedPad(by_id / "usb-Plain_Mouse-event-mouse")
    with connect("usb-1ea7_0066-event-if00") as wired:
        wired.device.tap("KEY_7")
        assert names(wired.heard()) == ["1"]
    findings = check_devices(Rig(numpad=Numpad()))
    listed = [Path(each.text).name for each in findings if each.subject == "USB keys"]
    assert listed == ["usb-Office_Keyboard-event-kbd", "usb-1ea7_0066-event-if00"]


def test_keys_can_be_remapped(connect):
    with connect(keys={"KEY_TAB": "C", "key_kp7": "7"}) as wired:
        wired.device.tap("KEY_TAB")
        wired.device.tap("KEY_KP7")
        assert names(wired.heard()) == ["C", "7"]


def test_an_unknown_key_name_is_refused():
    with pytest.raises(RigError, match="KEY_SEVEN"):
        Pad(None, keys={"KEY_SEVEN": "1"})


def test_a_pad_that_calls_itself_a_keyboard_must_be_named(connect, by_id):
    variable("grabs").value = 0
    with Pad(None) as wired:
        wait_for(lambda: "name its device" in wired.faults()["number pad"])
    assert variable("grabs").value == 0
    name = "usb-Cheap_Keyboard-event-kbd"
    with connect(name, device=str(by_id / name)) as wired:
        assert names(wired.press_keys("#")) == ["#"]


def test_two_pads_are_not_guessed_between(by_id):
    for maker in "AB":
        SimulatedPad(by_id / f"usb-{maker}_Numeric_Keyboard-event-kbd")
    with Pad(None) as wired:
        wait_for(lambda: "could be" in wired.faults()["number pad"])
