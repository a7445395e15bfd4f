"""What the host and contestants can do, and what the host should know, as plain data."""

from collections.abc import Iterable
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

    def makes(self, move: Move) -> bool:
        """Whether that is this option's move, once its asks are answered."""
        begun = self.move
        fits = len(move.args) == len(begun.args) + len(self.asks)
        return fits and begun == Move(move.verb, move.args[: len(begun.args)])


class Decision(Struct, frozen=True):
    """A choice to be made. With a podium, it is that contestant's own, and the host acts for
    them. Their yes and no buttons work the A and B options.
    """

    options: tuple[Option, ...] = ()
    entry: Option | None = None  # being keyed in, with no key to start it
    podium: int | None = None
    name: str = ""

    def offered(self) -> tuple[Option, ...]:
        return (*self.options, self.entry) if self.entry else self.options

    def needs_host(self, move: Move) -> bool:
        """A contestant can neither press Next nor turn over what cannot be unseen."""
        return move == NEXT or any(each.confirm and each.makes(move) for each in self.options)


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
    by_phone: tuple[Decision, ...] = ()  # open to contestants as well, but on no key

    @property
    def uses_buttons(self) -> bool:
        """Whether a press at a podium could make a move."""
        own = (each for each in self.decisions if each.podium is not None)
        return bool(self.race) or any(o.key in ("A", "B") for each in own for o in each.options)

    def options(self) -> list[Option]:
        return [option for each in self.decisions for option in each.offered()]


def on_next(label: str) -> Controls:
    return Controls((Decision((Option(label, NEXT, "C"),)),))


class Lamps(Struct, frozen=True):
    podiums: tuple[int, ...] = ()
    headers: tuple[int, ...] = ()


class Seat(Struct, frozen=True):
    name: str
    figures: str  # the lesser ones, in a line
    score: str = ""  # the one figure that matters most now
    turn: str = ""  # "In control" or "Their turn", for whoever the game is with
    buzzed: bool = False


EMPTY_SEAT = Seat("(empty)", "")


class Tile(Struct, frozen=True):
    """One box, digit, slot or card, as the audience sees it."""

    text: str
    colour: str = ""  # "red", "green", "yellow" or "blue"
    face_up: bool = True
    key: str = ""  # the keypad key that calls it now


def in_threes(tiles: Iterable[Tile]) -> tuple[tuple[Tile, ...], ...]:
    return tuple(zip(*[iter(tiles)] * 3, strict=True))


class Pictures(Struct, frozen=True):
    """What the big screen's pictures are called, so that the host can name them."""

    themes: tuple[tuple[str, ...], ...]
    special: str
    slots: tuple[str, ...]


LETTERS = Pictures((("A", "B", "C", "D"),), "special symbol", ("A", "B", "C"))


class Prompt(Struct, frozen=True):
    """For the host's eyes. Only `answer`, `accept` and `fact` may depend on a secret."""

    heading: str
    say: str
    answer: str = ""
    notes: tuple[str, ...] = ()
    sketch: tuple[tuple[Tile, ...], ...] = ()
    warnings: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    accept: tuple[str, ...] = ()  # other right answers
    fact: str = ""  # to say after the question
