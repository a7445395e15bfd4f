"""The real gpiozero and lgpio over a simulated chip. test_backends.py runs this, preloaded."""

import ctypes
import errno
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.hardware import contract
from tests.hardware.fake_controller import wait_for
from tests.hardware.simulated_kernel import SimulatedChip, variable
from tests.hardware.wired import CONTACTS, PI, InRealTime, names, tap
from toam_hardware.assemble import open_rig
from toam_hardware.interface import RigError
from toam_hardware.rig import Rig

BUZZER1 = 1 << PI.buttons["buzzer1"]


class Header(InRealTime):
    def __init__(self, held=(), gpio=PI):
        super().__init__()
        self.chip = SimulatedChip()
        self.work([(0, button, button in held) for button in PI.buttons])
        self.hardware = open_rig(Rig(gpio=gpio, contacts=CONTACTS), self.woken.set)

    def work(self, script):
        return self.chip.play([(at, PI.buttons[name], closed) for at, name, closed in script])

    def lamps(self):
        return {name for name, pin in PI.lamps.items() if self.chip.level(pin)}


@contextmanager
def simulated(name, value, kind=ctypes.c_int):
    variable(name, kind).value = value
    try:
        yield
    finally:
        variable(name, kind).value = 0


class TestLgpio(contract.RealBuzzers, contract.Lamps):
    @pytest.fixture
    def connect(self):
        return Header


def test_the_header_is_found_by_its_label_and_leaves_no_fifo_behind():
    with Header() as wired:
        assert wired.hardware.health(0)[0].text == "gpiochip4 (pinctrl-bcm2711)"
    assert not list(Path().glob(".lgd-nfy*"))


def test_a_press_has_the_kernels_timestamp_and_needs_no_timer():
    with Header() as wired:
        wired.poll()
        start = wired.work([(0, "buzzer1", True)])
        # The console's clock stands still, so only lgpio's own word can make it count.
        (press,) = wait_for(lambda: wired.hardware.poll(start))
        assert press.at == pytest.approx(start, abs=1e-6)


def test_a_spike_whose_end_is_delivered_late_is_no_press():
    with Header() as wired:
        deliver = sys.modules["lgpio"]._notify_thread.callbacks
        (ours,) = [callback for callback in deliver if callback.gpio == PI.buttons["buzzer1"]]
        report = ours.func

        def slowly(chip, gpio, level, tick):
            time.sleep(0.15 if level == 1 else 0)
            report(chip, gpio, level, tick)

        ours.func = slowly
        assert wired.play(tap("buzzer1", 0, 0.0002), until=0.25) == []


def test_a_first_touch_whose_level_the_kernel_read_late_still_wins():
    with Header() as wired:
        script = [(0, "buzzer1", False), *tap("buzzer2", 0.0002), *tap("buzzer1", 0.0005)]
        with simulated("repeats_levels", 1):
            assert names(wired.play(script)) == ["buzzer1", "buzzer2"]


def test_settled_waits_for_a_press_that_has_not_been_delivered():
    with Header() as wired:
        with simulated("stalled", 1):
            start = wired.work([(0, "buzzer1", True)])
            assert wired.hardware.poll(start + 0.2) == []
            wired.work([(0.01, "buzzer1", False)])
            assert wired.hardware.poll(start + 0.4) == []
            assert wired.hardware.settled() <= start
        assert names(wait_for(wired.poll)) == ["buzzer1"]


def test_a_lost_edge_is_reported_makes_no_press_and_stops_nothing():
    with Header() as wired:
        with simulated("lossy_lines", BUZZER1, ctypes.c_uint64):
            assert wired.play([(0, "buzzer1", True)]) == []
            assert wired.play([(0, "buzzer1", False)]) == []
        assert "missed a change of buzzer1" in wired.faults()["GPIO"]
        assert names(wired.play(tap("buzzer1"))) == ["buzzer1"]
        assert wired.faults() == {}


def test_an_active_low_lamp_never_blips_on():
    variable("driven_low", ctypes.c_uint64).value = 0
    podium, header = PI.lamps["podium1"], PI.lamps["header1"]
    with Header(gpio=replace(PI, active_low=("podium1",))) as wired:
        assert not variable("driven_low", ctypes.c_uint64).value >> podium & 1
        assert (wired.chip.level(podium), wired.chip.level(header)) == (True, False)
        wired.hardware.light(frozenset({"podium1", "header1"}))
        assert (wired.chip.level(podium), wired.chip.level(header)) == (False, True)


def test_a_busy_pin_is_named_and_the_rest_are_let_go():
    busy = simulated("busy_lines", BUZZER1, ctypes.c_uint64)
    with busy, pytest.raises(RigError, match=r"GPIO 17 \(buzzer1\).*busy.*other program"):
        Header()
    with Header() as wired:
        assert names(wired.play(tap("buzzer1"))) == ["buzzer1"]


@pytest.mark.parametrize(
    ("error", "words"), [(errno.EACCES, "usermod -aG gpio"), (errno.ENOENT, "no Raspberry Pi")]
)
def test_gpio_that_cannot_be_had_stops_the_rig(error, words):
    with simulated("open_errno", error), pytest.raises(RigError, match=words):
        Header()


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_last_of_all_a_dead_callback_thread_is_reported_and_the_clock_still_runs():
    with Header() as wired:
        assert names(wired.play(tap("buzzer2"))) == ["buzzer2"]
        for callback in sys.modules["lgpio"]._notify_thread.callbacks:
            callback.func = None
        assert wired.play([(0, "buzzer1", True)]) == []
        assert "input thread has stopped" in wired.faults()["GPIO"]
