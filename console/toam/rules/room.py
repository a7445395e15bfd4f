"""What a game asks the room, and how the room's answers are stored."""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from toam.rules.moves import Move, Name, Number, Verb, Word

NO_ANSWER = "."
# A contest's best, which the console puts in the place of a move that ends the contest.
SHORTLIST = Verb[Word]("shortlist")
SEAT = Verb[Number, Name]("seat")  # a person in the room, and the name that they play under


class Choice(Struct, frozen=True):
    label: str
    points: int
    colour: Literal["red", "green", "blue"]


TRUE_OR_FALSE = (Choice("True", 100, "green"), Choice("False", 100, "red"))


class Poll(Struct, frozen=True, kw_only=True):
    """One question for the room. It holds only what the audience may know."""

    slot: str  # its place in the show. A later poll in the same slot takes back its points.
    about: str = ""  # tells apart the polls of one slot
    fact: str = ""  # a statement, which is never put to the room again once its truth is out
    heading: str
    text: str
    choices: tuple[Choice, ...]
    # "locked": the contestants have chosen, so the host may close it early and show the split.
    stage: Literal["open", "locked", "closed"]
    answer: int | None = None
    sways: tuple[str, ...] = ()  # the verbs of the moves that seeing the split could help with
    contest: str = ""  # polls that share one are against the clock, and are ranked together

    @property
    def key(self) -> str:
        return sha256(f"{self.slot}\n{self.about}".encode()).hexdigest()[:12]


class Result(Struct, frozen=True, array_like=True):
    poll: str  # its key
    answer: int
    points: int
    contest: str


class Entry(Struct, frozen=True):
    """How one person did in a contest."""

    person: int
    right: int
    ms: int  # spent on the right answers

    def __str__(self) -> str:
        return f"{self.person}:{self.right}:{self.ms}"

    @property
    def merit(self) -> tuple[int, int]:
        """The best sorts first."""
        return -self.right, self.ms

    @property
    def result(self) -> str:
        return f"{self.right} right in {self.ms / 1000:.3f} s"


class Ranking(Struct, frozen=True):
    contest: str
    ended_by: tuple[Move, ...]
    wanted: int


class RoomPart(Struct, frozen=True):
    """All that one state has to do with the room."""

    polls: tuple[Poll, ...] = ()  # the newest last
    at_ease: bool = False  # the big screen has space for the way to join, and the leaders
    ranking: Ranking | None = None
    offered: tuple[Entry, ...] = ()  # who is in line for an empty seat; the first is next
    empty_seats: int = 0
    seated: tuple[tuple[int, int], ...] = ()  # each person who won a seat, and their contestant id


class Ballot(Struct, frozen=True, omit_defaults=True):
    """The answers to one poll. Each person has a number, which is their place in both."""

    poll: str  # its key
    picks: str = ""  # the number of a choice, or NO_ANSWER
    ms: tuple[int, ...] = ()  # in a contest
    early: bool = False  # the host closed it, to show the split before the result


class RoomRecord(Struct, frozen=True, omit_defaults=True):
    """What one note in the show file adds. An undo leaves it alone."""

    people: tuple[str, ...] = ()  # digests of the newcomers' browser tokens
    ballots: tuple[Ballot, ...] = ()
    names: tuple[tuple[int, str], ...] = ()  # approved; an empty one is taken back
