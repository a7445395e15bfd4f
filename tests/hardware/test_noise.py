"""Noise never wins: trains of spikes, and edges whose level was read late."""

import random

import pytest

from tests.hardware.contract import bouncing
from tests.hardware.wired import Mock, names, spikes, tap
from toam.bench.fairness import OTHERS, mistakes
from toam_hardware.mock import MockHardware
from toam_hardware.rig import PODIUM_BUTTONS, Contacts

MAINS = (50, 60, 100, 120)


def presses(script, **settings):
    hardware = MockHardware(lambda: None, lambda: 0.0, contacts=Contacts(**settings))
    for at, button, closed in script:
        hardware.edge(button, closed, at)
    return [(press.button, round(press.at, 7)) for press in hardware.poll(100)]


def train(draw, lasting):
    """The start of each spike: even, jittery, doubled, in bursts, patchy or random."""
    rate = draw.choice((*MAINS, *MAINS, 7, 30, 77, 130, 200, 333, 500))
    even = [n / rate for n in range(max(3, round(lasting * rate)))]
    return draw.choice(
        (
            even,
            [at + draw.uniform(0, 0.0004) for at in even],
            sorted(at + part / rate for at in even for part in (0, 0.3, 0.55)),
            [at + burst * (even[-1] + 0.1) for burst in range(3) for at in even],
            [at for n, at in enumerate(even) if n < 3 or draw.random() < 0.7],
            sorted(draw.uniform(0, even[-1]) for _ in range(3 * len(even))),
        )
    )


@pytest.mark.parametrize("button", [*PODIUM_BUTTONS[::4], "spare1"])
@pytest.mark.parametrize("rate", [*MAINS, 300, 1000])
def test_spikes_just_short_of_a_press_never_make_one_and_the_host_is_told(button, rate):
    with Mock() as wired:
        assert wired.play(spikes(button, rate, 30, width=0.00095)) == []
        assert "noise" in wired.faults()[button]


def test_no_kind_of_train_presses_or_backdates():
    draw = random.Random(1)
    for _ in range(600):
        starts, width = train(draw, 0.2), draw.uniform(0.00001, 0.0002)
        pressed = round(starts[-1] + width + draw.uniform(0.00001, 0.012), 7)
        noise = [edge for at in starts for edge in tap("buzzer1", at, width)]
        ((_, date),) = presses(noise + tap("buzzer1", pressed))
        assert pressed <= date <= pressed + width + 1e-7


@pytest.mark.parametrize("rate", MAINS)
def test_two_spikes_are_enough_to_know_a_dimmer(rate):
    pressed = round(1 / rate + 0.001, 7)
    assert presses(spikes("buzzer1", rate, 2) + tap("buzzer1", pressed)) == [("buzzer1", pressed)]


def test_a_press_that_begins_under_a_spike_is_dated_from_the_spikes_end():
    script = spikes("buzzer1", 100, 5) + tap("buzzer1", 0.05)
    assert presses(script) == [("buzzer1", 0.0502)]


@pytest.mark.parametrize("rate", [*MAINS, 77, 1000])
def test_a_rival_of_a_noisy_wire_still_counts_after_one_millisecond(rate):
    for phase in range(20):
        hardware, pressed = MockHardware(lambda: None, lambda: 0.0), 0.06 + phase * 0.00097
        for at, button, closed in spikes("buzzer1", rate, rate // 8) + tap("buzzer2", pressed):
            hardware.edge(button, closed, at)
        assert names(hardware.poll(pressed + 0.001)) == ["buzzer2"]


def test_a_button_on_a_noisy_wire_can_be_pressed_again():
    script = [
        edge
        for at in (0, 0.1, 0.2)
        for edge in spikes("buzzer1", 100, 8, at=at) + tap("buzzer1", at + 0.075, 0.02)
    ]
    assert presses(script) == [("buzzer1", at) for at in (0.075, 0.175, 0.275)]


def test_one_stray_spike_does_not_cost_a_later_press_its_bounce():
    script = tap("buzzer1", 0, 0.0002) + bouncing("buzzer1", 0.03, (0, 0.1, 4, 30))
    assert presses(script) == [("buzzer1", 0.03)]


def test_a_worn_switch_is_dated_from_its_first_touch():
    assert presses(bouncing("buzzer1", 0, [n * 0.7 for n in range(25)] + [60])) == [("buzzer1", 0)]


def test_a_first_touch_that_was_read_as_open_wins_only_if_a_press_follows():
    script = [(0, "buzzer1", False), *tap("buzzer2", 0.0002)]
    assert presses(script) == [("buzzer2", 0.0002)]
    assert presses(script + tap("buzzer1", 0.0005)) == [("buzzer1", 0), ("buzzer2", 0.0002)]


def test_an_opening_that_was_read_as_closed_joins_no_spikes_and_splits_no_press():
    def closures(*times):
        return [(at, "buzzer1", at != times[-1]) for at in times]

    assert presses(closures(0, 0.0007, 0.0008, 0.0015)) == []
    assert presses(closures(0, 0.05, 0.1)) == [("buzzer1", 0)]


def test_the_benchmarks_races_defeat_every_judge_but_toam():
    count = mistakes(1000)
    assert count["toam", "plain"] == count["toam", "false"] == 0
    assert all(count[name, "plain"] > 100 for name in OTHERS)
    assert count["toam 0.1.0", "false"] > 50
