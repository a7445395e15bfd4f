"""Who wins a close race on bouncing switches: the console, and two usual ways of doing it."""

from itertools import pairwise
from math import inf
from random import Random

from toam.bench.waiting_show import NAMES, race_again, show_at_riddlegram
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam_hardware.mock import MockHardware

Switch = list[float]  # the times of its edges: it closes, opens, closes... and last of all opens
FRAME = 1 / 60
BOUNCE_TIME = 0.02


def _switch(luck: Random, first: float) -> Switch:
    bounce = luck.uniform(0, 0.005)
    chatter = sorted(first + luck.uniform(0, bounce) for _ in range(2 * luck.randrange(6)))
    return [first, *chatter, first + luck.uniform(0.05, 0.15)]


def polled(switches: list[Switch], phase: float) -> int:
    """The pins are read in seat order once a frame."""
    while True:
        for seat, edges in enumerate(switches):
            if sum(edge <= phase for edge in edges) % 2:
                return seat
        phase += FRAME


def debounced(switches: list[Switch]) -> int:
    """A press is reported once the level has been steady for the bounce time."""

    def reported(edges: Switch) -> float:
        closures = list(pairwise(edges))[::2]
        return next((a + BOUNCE_TIME for a, b in closures if b - a >= BOUNCE_TIME), inf)

    return min(range(len(switches)), key=lambda seat: reported(switches[seat]))


def wrong_winners(races: int) -> tuple[int, int, int]:
    """For the console, a poll and a debounce, all on the same races."""
    luck, clock = Random(1), VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    console = Console(show_at_riddlegram(None), hardware, clock)
    ours = poll = debounce = 0
    for _ in range(races):
        race_again(console)
        first, gap = luck.randrange(2), 10e-6 * 2000 ** luck.random()
        switches = [_switch(luck, 0.0 if seat == first else gap) for seat in (0, 1)]
        start = clock() + 0.01
        for seat, edges in enumerate(switches):
            for index, at in enumerate(edges):
                hardware.edge(f"buzzer{seat + 1}", index % 2 == 0, start + at)
        clock.run(console, 0.5)
        buzz = console.live.buzz
        ours += buzz is None or buzz.winner != NAMES[first]
        poll += polled(switches, luck.uniform(0, FRAME)) != first
        debounce += debounced(switches) != first
    return ours, poll, debounce


def measure(quick: bool) -> list[str]:
    races = 500 if quick else 10_000
    ours, poll, debounce = wrong_winners(races)
    return [
        f"Wrong winners in {races:,} races (gaps of 10 µs to 20 ms, 0 to 5 ms of bounce)",
        f"  toam                        {ours:6,}   target: none",
        f"  a 60 Hz poll of the pins    {poll:6,}",
        f"  a 20 ms debounce            {debounce:6,}",
    ]
