"""What a move causes, in words that every game shares. Cues and reports are made from these."""

from typing import Literal

from msgspec import Struct

EventKind = Literal[
    # The report is built from these.
    "pay",  # contestant `who`'s score changes by `amount`, for the reason in `text`
    "special",  # `who` wins a prize. If it is goods, `about` names them and `amount` values them
    "asked",  # the question in `about` is used up
    "right", "wrong", "nobody", "time-up",  # how the question in `about` ended
    "correction",  # the host changed something
    "lot",  # something was settled by lot
    "item",  # the running order moves on
    "note", "studio", "undo", "redo",  # "studio" is a change to the console, such as a pause
    # Something turns over or spins before the result is seen.
    "award", "box", "digit", "prize", "draw", "spin", "card", "wagers", "choices",
    # Results, and other moments of play.
    "game", "over", "farewell", "buzz", "result", "jackpot", "strike", "theme",
    "trip", "match", "stop", "wild", "no-match", "out-of-reach", "uncovered", "line",
    "double", "bust",
    "lock",  # a contestant's choice is in, and nothing has been revealed
]  # fmt: skip


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened in front of the audience. Once revealed, it holds no secret."""

    kind: EventKind
    text: str
    who: int | None = None  # a contestant's id
    amount: int = 0
    about: str = ""
    reveals: str = ""  # what the audience can no longer unsee


Log = list[Event]
