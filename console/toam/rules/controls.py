"""What the host and contestants can do, and what the host should know, as plain data."""

from typing import Literal

from msgspec import Struct

from toam.rules.limits import LARGEST_AMOUNT
from toam.rules.moves import NEXT, Move


class Ask(Struct, frozen=True):
    """One more word for a move, keyed in by the host."""

    label: str
    kind: Literal["number", "text"] = "number"
    least: int = 0
    most: int = LARGEST_AMOUNT
    all_in: bool = False  # a key enters `most`
    secret: bool = False  # masked while others may see the host monitor
    default: str = ""  # for text, when nothing is typed


class Option(Struct, frozen=True):
    label: str
    move: Move
    key: str = ""  # menus number their own
    asks: tuple[Ask, ...] = ()
    confirm: bool = False  # it cannot be unseen, so it takes a second press


class Folder(Struct, frozen=True):
    label: str
    items: "tuple[Option | Folder, ...]"


class Decision(Struct, frozen=True):
    """One decision. With a podium, its yes and no buttons work the A and B options."""

    options: tuple[Option, ...] = ()
    entry: Option | None = None  # being keyed in, with no key to start it
    podium: int | None = None
    name: str = ""


class Clock(Struct, frozen=True):
    seconds: float
    # "buzzers": when they open. "host": only once the host starts it.
    starts: Literal["buzzers", "at once", "host"]
    move: Move | None  # None only sounds a signal


class Race(Struct, frozen=True):
    """The buzzers are in play."""

    names: tuple[str, ...]
    moves: tuple[Move, ...]  # by podium
    tie: Move
    read_aloud: bool


class Controls(Struct, frozen=True):
    decisions: tuple[Decision, ...] = ()  # several when contestants may go in any order
    race: Race | None = None
    clock: Clock | None = None


def on_next(label: str) -> Controls:
    return Controls((Decision((Option(label, NEXT, "C"),)),))


class Lamps(Struct, frozen=True):
    podiums: tuple[int, ...] = ()
    headers: tuple[int, ...] = ()


class Seat(Struct, frozen=True):
    name: str
    figures: str
    marked: bool = False


EMPTY_SEAT = Seat("(empty)", "")


class Pictures(Struct, frozen=True):
    """What the big screen's pictures are called, so that the host can name them."""

    themes: tuple[tuple[str, ...], ...]
    special: str
    slots: tuple[str, ...]


LETTERS = Pictures((("A", "B", "C", "D"),), "special symbol", ("A", "B", "C"))


class Prompt(Struct, frozen=True):
    """For the host's eyes. Only `answer` is a secret."""

    heading: str
    say: str
    answer: str = ""
    notes: tuple[str, ...] = ()
    sketch: tuple[tuple[str, ...], ...] = ()
    warnings: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
