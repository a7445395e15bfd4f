"""What every backend must do. A test class inherits the parts that its device has, and supplies
a `connect` fixture that opens a Wired."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hardware.fake_controller import wait_for
from tests.hardware.wired import names, spikes, tap
from toam_hardware.interface import KEYS
from toam_hardware.rig import BUZZERS, LAMPS


def bouncing(button, at, times):
    """Edges at these milliseconds after `at`, the first of them closing."""
    return [(at + ms / 1000, button, n % 2 == 0) for n, ms in enumerate(times)]


class Contract:
    @pytest.fixture
    def wired(self, connect):
        with connect() as wired:
            yield wired
        assert wired.late == []

    def test_is_healthy_and_silent_at_rest(self, wired):
        assert wired.poll() == []
        assert wired.faults() == {}
        assert len(wired.hardware.health(wired.now())) == 1


class Buzzers(Contract):
    def test_a_10_ms_tap_counts(self, wired):
        for button in BUZZERS:
            assert names(wired.play(tap(button))) == [button]
        assert wired.hardware.buttons >= set(BUZZERS)

    def test_a_press_counts_while_it_is_still_down(self, wired):
        assert names(wired.play([(0, "buzzer2", True)])) == ["buzzer2"]
        assert wired.play([(0, "buzzer2", False)]) == []

    def test_an_edge_wakes_the_console(self, wired):
        wired.woken.clear()
        getattr(wired, "work", wired.play)(tap("buzzer1"))
        wait_for(wired.woken.is_set)

    @pytest.mark.parametrize("rate", [83, 100, 120])
    def test_spikes_never_add_up_and_are_reported(self, wired, rate):
        assert wired.play(spikes("buzzer1", rate, 8)) == []
        assert "noise" in wired.faults()["buzzer1"]

    def test_a_dimmer_does_not_backdate_a_press(self, wired):
        script = spikes("buzzer1", 100, 5) + tap("buzzer2", 0.042) + tap("buzzer1", 0.043)
        assert names(wired.play(script)) == ["buzzer2", "buzzer1"]

    def test_a_bouncy_switch_that_was_first_wins_beside_a_dimmer(self, wired):
        script = spikes("buzzer1", 120, 5) + bouncing("buzzer1", 0.036, (0, 0.1, 3, 20))
        assert names(wired.play(script + tap("buzzer2", 0.037))) == ["buzzer1", "buzzer2"]

    def test_a_spike_does_not_backdate_a_later_press(self, wired):
        script = tap("buzzer1", 0, 0.0002) + tap("buzzer2", 0.012) + tap("buzzer1", 0.013)
        assert names(wired.play(script)) == ["buzzer2", "buzzer1"]

    def test_a_spike_delays_a_rival_but_does_not_beat_it(self, wired):
        assert names(wired.play(tap("buzzer1", 0, 0.0002) + tap("buzzer3", 0.001))) == ["buzzer3"]

    def test_a_bouncy_switch_that_was_first_wins_by_its_first_edge(self, wired):
        script = bouncing("buzzer3", 0, (0, 0.1, 1.5, 1.6, 3, 3.1, 5, 20)) + tap("buzzer1", 0.002)
        first, second = wired.play(script)
        assert names([first, second]) == ["buzzer3", "buzzer1"]
        assert second.at - first.at == pytest.approx(0.002, abs=20e-6)

    def test_chatter_on_release_is_no_second_press(self, wired):
        script = bouncing("buzzer2", 0, (0, 20, 21, 23, 25, 28, 40, 42))
        assert names(wired.play(script)) == ["buzzer2"]

    def test_a_second_press_counts(self, wired):
        assert names(wired.play(tap("buzzer2") + tap("buzzer2", 0.05))) == ["buzzer2"] * 2

    def test_a_close_race_goes_by_time_and_not_by_seat(self, wired):
        seats = random.Random(4)
        for _ in range(6):
            order = seats.sample(BUZZERS, 3)
            script = [edge for n, name in enumerate(order) for edge in tap(name, n * 30e-6)]
            presses = wired.play(script)
            assert names(presses) == order
            assert presses[0].at < presses[1].at < presses[2].at

    def test_an_exact_tie_has_equal_timestamps(self, wired):
        first, second = wired.play(tap("buzzer1") + tap("buzzer3"))
        assert first.at == second.at

    def test_a_held_button_is_reported_and_does_not_hold_up_the_others(self, wired):
        assert names(wired.play([(0, "buzzer1", True)], until=0.4)) == ["buzzer1"]
        assert wired.faults() == {"buzzer1": "is stuck or held down"}
        assert names(wired.play([*tap("buzzer2"), (0.02, "buzzer1", False)])) == ["buzzer2"]
        assert wired.faults() == {}

    def test_reassigned_buttons_exchange_names(self, wired):
        wired.hardware.reassign("buzzer1", "buzzer3")
        assert names(wired.play(tap("buzzer1") + tap("buzzer3", 0.001))) == ["buzzer3", "buzzer1"]


class RealBuzzers(Buzzers):
    def test_a_button_that_is_down_at_the_start_gives_no_press(self, connect):
        with connect(held=["buzzer2"]) as wired:
            assert wired.play([], until=0.4) == []
            assert "buzzer2" in wired.faults()
            assert wired.play(bouncing("buzzer2", 0, (0, 1, 2, 5))) == []
            assert names(wired.play(tap("buzzer2"))) == ["buzzer2"]


class Lamps(Contract):
    fitted = LAMPS

    def test_exactly_the_named_lamps_are_lit(self, wired):
        assert wired.lamps() == set()
        for lamps in [*({lamp} for lamp in self.fitted), set(self.fitted), set()]:
            wired.hardware.light(frozenset({*lamps, "footlights"}))
            wait_for(lambda lamps=lamps: wired.lamps() == lamps, lamps)

    def test_lamps_go_out_on_close(self, wired):
        wired.hardware.light(frozenset(LAMPS))
        wait_for(lambda: wired.lamps() == set(self.fitted))
        wired.hardware.close()
        wait_for(lambda: wired.lamps() == set())

    def test_another_thread_may_light_lamps_even_during_close(self, wired):
        def flash():
            while not closed.is_set():
                flashes.append(wired.hardware.light(frozenset(LAMPS[: len(flashes) % 6 + 1])))
                time.sleep(0)
            wired.hardware.light(frozenset(LAMPS))

        closed, flashes = threading.Event(), []
        with ThreadPoolExecutor(1) as thread:
            flashing = thread.submit(flash)
            wait_for(lambda: wired.poll() or len(flashes) > 20)
            wired.hardware.close()
            closed.set()
        flashing.result()
        wait_for(lambda: wired.lamps() == set())


class Keypad(Contract):
    def test_every_key_comes_once_and_in_order(self, wired):
        assert names(wired.press_keys(KEYS + "CC")) == list(KEYS + "CC")

    def test_no_key_is_left_reported_as_stuck(self, wired):
        wired.press_keys("5")
        wait_for(lambda: all(each.ok for each in wired.hardware.health(wired.now() + 60)))
