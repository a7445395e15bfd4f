"""The serial backend when things go wrong."""

import os
import random
from types import SimpleNamespace

import pytest

from tests.hardware.fake_controller import FakeController, line, wait_for
from tests.hardware.wired import OverSerial, names, tap
from toam_hardware import controller, ports
from toam_hardware.assemble import open_rig
from toam_hardware.protocol import LineReader
from toam_hardware.rig import Controller, Rig
from toam_hardware.session import Session, Timeline

pytestmark = pytest.mark.slow


@pytest.fixture
def device(tmp_path):
    with FakeController(tmp_path / "keypad") as device:
        yield device


@pytest.fixture
def wired(device):
    with OverSerial(device) as wired:
        yield wired
    assert wired.late == []


@pytest.fixture
def open_port():
    """Opens a keypad, and returns a way to wait for its health to say something."""
    opened = []

    def open_port(port):
        opened.append(hardware := open_rig(Rig(controller=Controller(port=str(port))), lambda: 0))
        return lambda words: wait_for(lambda: words in hardware.health(0)[0].text, words)

    yield open_port
    for hardware in opened:
        hardware.close()


def test_a_pulled_cable_is_reported_and_replugging_restores_the_lamps(wired, device):
    wired.hardware.light(frozenset({"podium2"}))
    assert names(wired.press_keys("A")) == ["A"]
    assert wired.during(device.unplug) == []
    assert "buzzers and lamps are out too. Use the keyboard." in wired.faults()["keypad"]
    wired.hardware.light(frozenset({"header1"}))
    device.plug()
    wait_for(lambda: device.lamps == {"header1"})
    assert names(wired.press_keys("B")) == ["B"]
    assert wired.faults() == {}


def test_a_keypad_that_is_absent_at_first_works_once_plugged_in(tmp_path, open_port):
    with FakeController(tmp_path / "keypad", plugged=False) as device:
        says = open_port(device.port)
        says("not plugged in")
        device.plug()
        device.wait_connected()


def test_a_buzzer_held_through_a_reset_or_a_replug_is_not_pressed_again(wired, device):
    assert names(wired.play([(0, "buzzer1", True)])) == ["buzzer1"]
    assert wired.during(lambda: (device.reset(), device.wait_connected())) == []
    assert wired.during(lambda: (device.unplug(), device.plug(), device.wait_connected())) == []
    assert names(wired.play([(0, "buzzer1", False), *tap("buzzer1", 0.05)])) == ["buzzer1"]


def test_noise_half_lines_an_endless_line_and_echoes_make_no_move(wired, device):
    def abuse():
        pressed = device.key("5")
        with device.lock:
            device.send(pressed)
            device.send(random.Random(2).randbytes(20_000))
            device.send(b"$R,01," + b"7" * 300_000)
            device.send(device.report("6")[:-8])
            device.send(device.report("7").replace(b",7*", b",8*"))
            device.send(line("R,nonsense"))
            device.send(device.report("9"))
            device.send(pressed)

    assert names(wired.during(abuse)) == ["5", "9"]
    assert "losing messages" in wired.faults()["keypad"]


def test_a_silent_controller_is_reported_and_does_not_stop_the_clock(wired, device):
    device.mute = True
    assert wired.play([]) == []
    assert "stopped answering" in wired.faults()["keypad"]
    device.mute = False
    wired.wait_healthy()
    assert names(wired.press_keys("C")) == ["C"]


def test_lighting_a_lamp_never_waits_for_the_port(wired, device):
    with wired.hardware._devices[0]._port_lock:  # as when a write is stuck
        wired.hardware.light(frozenset({"podium3"}))
    wait_for(lambda: device.lamps == {"podium3"})


def test_a_dead_input_thread_is_reported_and_does_not_stop_the_clock(wired, monkeypatch):
    monkeypatch.setattr(Session, "take", None)
    assert "input thread has stopped" in wait_for(wired.faults)["keypad"]
    assert wired.play([]) == []


def test_active_low_lamps_are_named_in_the_greeting(device):
    with OverSerial(device, active_low=("podium1", "header3")):
        assert device.active_low == 0b100001


def test_a_controller_with_only_a_keypad_has_no_buzzers_and_lights_nothing(device):
    with OverSerial(device, buzzers=False, lamps=False) as wired:
        wired.hardware.light(frozenset({"podium1"}))
        device.press("buzzer1")
        device.key("A")
        assert names(wait_for(wired.poll)) == ["A"]
        assert wired.hardware.buttons == set()
    assert device.lamp_history == []


def test_other_firmware_is_named(tmp_path, open_port, monkeypatch):
    monkeypatch.setattr(controller, "ANSWER_WITHIN", 0.3)
    with FakeController(tmp_path / "keypad", version=2) as device:
        says = open_port(device.port)
        says("firmware version 2, not 1: flash it again")
        device.mute = True
        says("no answer")


def test_a_port_in_use_is_named(wired, device, open_port):
    open_port(device.port)("another program has")


def test_auto_takes_the_one_arduino_by_its_lasting_name(device, open_port, monkeypatch):
    found = [
        SimpleNamespace(device=os.path.realpath(device.port), vid=0x2341),
        SimpleNamespace(device=str(device.port.with_name("built-in")), vid=None),
        SimpleNamespace(device=str(device.port.with_name("dimmers")), vid=0x0403),
    ]
    monkeypatch.setattr(ports, "comports", lambda: found)
    monkeypatch.setattr(ports, "LASTING_NAMES", [device.port.parent])
    says = open_port("Auto")
    says("name its port in the rig file")
    assert not device.connected
    found.pop()
    device.wait_connected()
    says(str(device.port))


def test_lines_are_found_however_the_stream_is_cut():
    stream = b"\xff$R,0" + line("R,01,00000010,0,*") + line("W").replace(b"\n", b"\r\n")
    for size in range(1, len(stream)):
        reader = LineReader()
        pieces = (stream[n : n + size] for n in range(0, len(stream), size))
        assert [text for piece in pieces for text in reader.feed(piece)] == [
            "R,01,00000010,0,*",
            "W",
        ]


def test_a_lost_line_cannot_stretch_a_spike_into_a_press():
    session = Session(sequence=0, micros=0, closed=0, arrived=0.0)
    (closing,), _ = session.take("R,01,00001000,1,", 0.01)
    (opening,), _ = session.take("R,03,00009000,0,", 0.05)
    assert opening.at == closing.at


def test_lost_lines_neither_join_two_spikes_nor_press_a_held_button_again():
    session = Session(sequence=0, micros=0, closed=0, arrived=0.0)
    session.take("R,01,00001000,2,", 0.01)
    (closing,), _ = session.take("R,02,00011000,3,", 0.07)
    edges, _ = session.take("R,05,00021000,3,", 0.14)
    assert [edge[:2] for edge in edges] == [("buzzer1", False), ("buzzer1", True)]
    assert edges[0].at == closing.at
    # Closed in every line that got through, it is a real press after all.
    assert session.take("R,07,00031000,3,", 0.2) == ([], [])


def test_a_backlog_keeps_its_times_but_time_that_the_controller_lost_is_made_up():
    timeline = Timeline(0, arrived=0.0)
    backlog = [timeline.advance(n * 50_000, 0.9, changed=False) for n in range(1, 19)]
    assert backlog == pytest.approx([n * 0.05 for n in range(1, 19)], abs=0.01)
    later = [timeline.advance(n * 50_000, 5 + n * 0.05, changed=False) for n in range(19, 41)]
    assert later[-1] == pytest.approx(7.0)


@pytest.mark.parametrize("rate", [0.995, 1, 1.005])
def test_the_controllers_clock_is_followed_in_order_through_drift_delay_and_wraps(rate):
    draw = random.Random(3)
    timeline = Timeline(2**32 - 5000, arrived=100.4)  # a greeting that was 0.4 s late
    now, arrived, last = 0.0, 0.0, 100.4
    for _ in range(100_000):
        now += 0.05
        arrived = max(arrived, 100 + now + 0.002 + draw.expovariate(500))
        time = timeline.advance((round(now * rate * 1e6) - 5000) % 2**32, arrived, changed=False)
        assert time > last
        assert now < 2 or 0 < time - (100 + now) < 0.01
        last = time
    micros = round(now * rate * 1e6) - 5000
    first = timeline.advance((micros + 1000) % 2**32, arrived + 0.04, changed=True)
    timeline.advance((micros + 2000) % 2**32, arrived + 0.04, changed=False)
    second = timeline.advance((micros + 4200) % 2**32, arrived + 0.04, changed=True)
    assert second - first == pytest.approx(0.0032, abs=1e-9)
