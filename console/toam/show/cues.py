"""Cues: what the audience has just seen, for lamps, sound and any other output."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toam.rules.controls import Lamps
from toam.rules.events import Event, EventKind

CueName = Literal[
    "reveal", "reels", "card",  # something begins to turn over
    "opening", "buzz", "lock", "right", "wrong", "time-up", "stop", "no-match", "wild", "match",
    "jackpot", "farewell",
    "clock",  # one of its last few seconds
    "item",  # the running order moves on
    "step",  # any other move
    "chase",  # the lamps take one step of a celebration
    "test",  # a podium's button is tried behind the holding screen
    "sound", "stop-sounds",  # the host or the operator asks for a named sound, or for none
    "pause", "carry-on", "skip", "undo", "redo", "resume", "volume", "close",
]  # fmt: skip


class Cue(Struct, frozen=True, kw_only=True):
    """Each has the lamps, volume and music in full, so an output that missed some catches up."""

    name: CueName
    at: float
    lamps: Lamps
    volume: float  # from 0 to 1
    music: str = ""  # the file that plays under the scene
    bed: str = ""  # the named sound that is looping
    holding: bool = False  # the holding screen is up, so the music waits
    sound: str = ""  # the named sound that is asked for
    who: int | None = None  # a contestant's id
    contestant: str = ""
    podium: int | None = None
    amount: int = 0


class Suspense(Struct, frozen=True):
    seconds: float
    cue: CueName = "reveal"
    called: bool = False  # the move was called out, so the big screen may know it in advance
    parts: int = 1  # a result may be shown a part at a time


SUSPENSE: dict[EventKind, Suspense] = {
    "award": Suspense(0.7, called=True),
    "box": Suspense(0.7, called=True),
    "digit": Suspense(0.7, called=True),
    "prize": Suspense(0.7, called=True),
    "draw": Suspense(1.5, called=True),
    "wagers": Suspense(0.7),
    "choices": Suspense(0.7),
    "spin": Suspense(3.0, "reels", parts=3),
    "card": Suspense(1.0, "card"),
}
# A move has one result. Of several, the first here wins.
RESULTS: dict[EventKind, CueName] = {
    "undo": "undo",
    "redo": "redo",
    "buzz": "buzz",
    "jackpot": "jackpot",
    "match": "match",
    "line": "match",
    "stop": "stop",
    "wild": "wild",
    "no-match": "no-match",
    "out-of-reach": "no-match",
    "right": "right",
    "double": "right",
    "result": "right",
    "wrong": "wrong",
    "bust": "wrong",
    "time-up": "time-up",
    "farewell": "farewell",
    "over": "opening",
    "game": "opening",
    "theme": "card",
    "uncovered": "reveal",
    "lock": "lock",
    "item": "item",
}


def suspense_of(events: Sequence[Event]) -> Suspense | None:
    return next((SUSPENSE[event.kind] for event in events if event.kind in SUSPENSE), None)


def result_of(events: Sequence[Event]) -> tuple[CueName, Event | None]:
    by_kind = {event.kind: event for event in events}
    results = ((name, by_kind[kind]) for kind, name in RESULTS.items() if kind in by_kind)
    return next(results, ("step", None))
