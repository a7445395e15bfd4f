"""The demo's computer players keep up with a host on a page, whenever that host taps."""

from types import SimpleNamespace

import pytest

from toam.demo.company import POLL_SECONDS, THINKING_SECONDS, Company
from toam.demo.director import LOOK_SECONDS
from toam.games.match.rules.moves import CATEGORY
from toam.rules.moves import NEXT
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.presentation import Presentation
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam_hardware.mock import MockHardware

TICK = 0.05
HOSTED = SimpleNamespace(
    origin="http://127.0.0.1",
    sides={"host": SimpleNamespace(present=[object()])},
    connected=lambda channel: channel == "host",
)


@pytest.mark.parametrize("first", [0.5, 3.5, 4.4, 6])
@pytest.mark.parametrize("gap", [0.4, 1.1, 2.7])
def test_a_computer_buzzes_after_one_look_and_one_thought(first, gap):
    clock = VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    show = create_show(new_setup(Request(players=("Ada", "Ben"), seed=1, demo=True)), None)
    console = Console(show, hardware, clock, Presentation(audience_screen=True))
    director, due = Company(console, hardware, 1, HOSTED, lambda: None).direct(), clock()

    def wait(seconds):
        nonlocal due
        for _ in range(round(seconds / TICK)):
            if clock() >= due:
                due = clock() + next(director)
            clock.run(console, TICK)

    for move, seconds in (NEXT, first), (CATEGORY(1), gap), (NEXT, gap):
        wait(seconds)
        console.move(move)
    wait(THINKING_SECONDS)
    assert show.game.audience(show.state).phase == "buzz"  # A person could have been first.
    wait(LOOK_SECONDS + 1 + 2 * POLL_SECONDS)
    assert show.game.audience(show.state).phase == "ruling"
