"""What the room's two sides tell each other, and what a guest's page sends and is shown."""

from typing import Annotated

from msgspec import Meta, Struct

from toam.rules.views import Standing
from toam.show.views import ClockFace, PollView

# The names of the console's views. Only the first goes to a page as it is.
PUBLIC, PEOPLE, NAMES, RESULTS, RECEIPT = (
    "room", "room/people", "room/names", "room/results", "room/receipt",
)  # fmt: skip
BALLOT = "room/ballot/"  # and a poll's key


class Pick(Struct, frozen=True, tag="pick"):
    poll: Annotated[str, Meta(max_length=32)]
    choice: Annotated[int, Meta(ge=0, le=9)]


class AskName(Struct, frozen=True, tag="name"):
    name: Annotated[str, Meta(max_length=200)]


class Sent(Struct, frozen=True, array_like=True):
    person: str  # their key
    body: Pick | AskName
    arrived: float
    expires: float  # after which the page no longer waits to hear


class Batch(Struct, frozen=True, tag=True):
    """Only one is on its way at a time."""

    token: str
    taps: tuple[Sent, ...]


class Receipt(Struct, frozen=True):
    token: str = ""
    reasons: tuple[str, ...] = ()  # why each tap did not count, or "" if it did


class Tally(Struct, frozen=True, tag=True):
    present: int
    leaders: tuple[tuple[int, int, int], ...]  # place, person and points


class Names(Struct, frozen=True):
    """By person. Each is told only of their own, apart from those that are approved."""

    approved: dict[int, str] = {}
    waiting: dict[int, str] = {}
    refused: frozenset[int] = frozenset()
    in_line: tuple[int, ...] = ()  # for the qualifier's empty seats
    podiums: dict[int, str] = {}  # the links of those who won one


class PublicView(Struct, frozen=True):
    title: str = ""
    polls: tuple[PollView, ...] = ()
    clock: ClockFace | None = None
    paused: bool = False
    over: bool = False


class Board(Struct, frozen=True):
    leaders: tuple[Standing, ...]
    people: int


class Mine(Struct, frozen=True, omit_defaults=True):
    name: str
    points: int
    place: int | None
    picks: dict[str, int]  # by the key of a poll that is showing
    waiting: str = ""  # a name that the crew has yet to look at
    refused: bool = False
    in_line: bool = False
    podium: str = ""
