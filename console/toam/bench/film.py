"""Every frame of a show that computer players have played."""

import time
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from toam.demo import virtual
from toam.host.link import Upcoming
from toam.running.upcoming import upcoming
from toam.show.views import AudienceView
from toam.store.show import Show

if TYPE_CHECKING:
    from toam.screens.audience.big_screen import BigScreen

RATE = 60
LAST_SECONDS = 4
REPEATS_DRAWN = 30  # one in so many
NAP_SECONDS = 0.001


class Take(NamedTuple):
    view: AudienceView
    ticks: range
    upcoming: Upcoming


def film(show: Show) -> list[Take]:
    starts, ended = [], None
    for view, each in groupby(virtual.frames(show, 1), lambda shown: shown[0].audience):
        start = view.started if view.revealing else view.revealed
        starts.append((view, round(RATE * max(start, ended or start)), upcoming(show, view)))
        *_, (_, ended) = each
    starts.append((view, starts[-1][1] + LAST_SECONDS * RATE, Upcoming()))
    return [
        Take(view, range(start, max(end, start + 1)), ahead)
        for (view, start, ahead), (_, end, _) in pairwise(starts)
    ]


def screening(big_screen: "BigScreen", takes: list[Take]) -> Iterator[tuple[int, int, bool]]:
    """Yields each frame's take and tick, and whether it need be drawn, as the window loop would.

    It runs flat out, but at the show's own pace while another thread is at work. A frame that
    repeats the last one's calls differs only in where bulbs and confetti are, so few are drawn.
    """
    for number, (view, ticks, ahead) in enumerate(takes):
        told = repeated = False
        for tick in ticks:
            due = time.monotonic() + 1 / RATE
            was_repeated, repeated = repeated, big_screen.repeats(view, tick / RATE)
            yield number, tick, not (was_repeated and repeated and tick % REPEATS_DRAWN)
            if not told and (told := big_screen.has_caught_up(view)):
                big_screen.expect(ahead)
            while big_screen.working and time.monotonic() < due:
                time.sleep(NAP_SECONDS)
