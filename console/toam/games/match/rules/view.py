"""What the audience may know of Three on a Match."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from toam.rules.messages import Text
from toam.rules.posed import PosedQuestion
from toam.rules.views import Score, View

Phase = Literal[
    "opening",  # titles, with the contestants so far
    "seating",  # a podium is empty and so is the line
    "category",  # the board; it is short or bare when the pack runs out
    "award",  # the picked category shows its award
    "buzz",  # a riddlegram is up
    "codes",  # all five are up, and the current one is waiting for its two buzzcodes
    "ruling",  # a contestant is recognised
    "solution",  # the current riddlegram's answer is up
    "no-spare",  # a tie, and the pack has no spare left: the host is seeing to it
    "result",  # the showdown is paid
    "choice",  # the grid, or another category?
    "special",  # the special symbol is announced, before a game's first trip
    "grid",  # a trip
    "trip-over",  # it failed: see GridView.ending
    "match",  # it matched
    "uncovered",  # the rest of the grid, after either
    "sidebar",  # the host runs the sidebar game
    "digits",  # Three in a Row: calling digits
    "prizes",  # Three in a Row: a line is made, and digits are opened
    "kept",  # the prize is settled, with or without a line
    "payout",  # prize and cash go to winnings
    "farewell",  # the last strike
    "retirement",
    "over",  # closing standings
]
ROWS = ("red", "green", "yellow", "blue")
IMAGES = ("a", "b", "c", "d")


class SeatView(Struct, frozen=True):
    name: str
    cash: int
    points: int
    strikes: int
    winnings: int
    champion: bool


class Award(Struct, frozen=True, forbid_unknown_fields=True):
    cash: int
    doubler: bool = False
    free: int = 0


class ShowdownView(Struct, frozen=True):
    category: str
    place: int  # where the category stood on the board, from 0
    award: Award
    length: int  # riddlegrams before any tie-breaker
    number: int  # the current one, from 1; past `length` it is a tie-breaker
    # Buzzers, and any tie-breaker: the current one alone. Buzzcodes: all of them.
    riddlegrams: tuple[PosedQuestion, ...]
    current: int  # index into `riddlegrams`
    buzzcodes: bool
    codes: tuple[int, int] | None  # the current one's, once entered
    drawn: int | None
    verdict: Literal["", "right", "wrong", "nobody"]
    spare_from: str  # the category of a spare, when it is not the picked one
    winner: int | None  # from "result" on
    paid: tuple[int, int]  # what each podium was paid
    sweep: bool
    highest_code: int = 100
    written: Text = ""  # the recognised contestant's answer, once the host has ruled on it
    scorers: tuple[int | None, ...] = ()  # the podium that took each point so far
    # For each of `riddlegrams`, with buzzcodes:
    sent: tuple[tuple[int, ...], ...] = ()  # the podiums whose written answers are in
    pictures: tuple[str, ...] = ()  # the digest of its picture, if it has one

    @property
    def up(self) -> PosedQuestion:
        return self.riddlegrams[self.current]

    def sent_by(self, seat: int | None) -> list[bool]:
        """Says which answers are in from a podium, from the current one on."""
        return [seat in each for each in self.sent[self.current :]]


class GridView(Struct, frozen=True):
    # boxes[column][row]: "" while covered, else one of IMAGES, "special", "stop", "no-match"
    # or "wild". The special symbol stands in the place of image "a".
    boxes: tuple[tuple[str, ...], ...]
    called: tuple[tuple[int, int], ...]  # (column, row) in order; the last one turns over
    open_columns: tuple[bool, ...]
    blocker: Literal["stop", "no-match", "wild"]
    theme: int  # modulo the look's number of image themes
    special: bool
    ending: Literal["", "stop", "out-of-reach", "timeout", "match"]
    matched: tuple[tuple[int, int], ...]
    instant: int  # the bonus paid for an instant match, or 0
    special_won: bool


class BonusView(Struct, frozen=True):
    cells: tuple[int, ...]  # by rows from the top; 0 while hidden
    called: tuple[int, ...]  # digits in order
    line: tuple[int, ...]  # three indexes into `cells`, or none
    opened: tuple[tuple[int, int], ...]  # (digit, prize) in order; all but the last are given up
    opens_left: int
    digit_price: int
    lowest: int
    highest: int
    quick_line: int  # the bonus paid for a line in the first three digits, or 0
    prize: int  # from "kept" on
    cash_left: int  # at "payout": what went to winnings with the prize


class LeaverView(Struct, frozen=True):
    name: str
    before: int  # winnings before a retirement multiplied them
    winnings: int


class MatchView(View, frozen=True, kw_only=True):
    phase: Phase
    podiums: tuple[SeatView | None, ...]  # two, from the left
    waiting: tuple[str, ...]
    control: int | None
    recognised: int | None
    free: int
    strikes_to_leave: int
    last_game: bool
    prices: tuple[int, ...]
    board: tuple[str, ...]  # at "award", as it stood at the pick
    special_prize: str  # "$1,000", "A weekend away ($2,500)", or just a name
    special_name: str = ""  # its parts, for the big screen to word
    special_value: int | None = None  # None for a sidebar game
    showdown: ShowdownView | None = None  # "award" to "choice"
    grid: GridView | None = None  # "special" to "sidebar"
    bonus: BonusView | None = None  # "digits" to "payout"
    leaver: LeaverView | None = None  # "farewell" and "retirement"

    def name_at(self, seat: int | None) -> str:
        each = None if seat is None else self.podiums[seat]
        return each.name if each else ""

    def scores(self) -> tuple[Score | None, ...]:
        return tuple(Score(p.name, p.cash, p.winnings) if p else None for p in self.podiums)

    def partly(self, coming: Self, share: float) -> Self:
        """The two buzzcodes are shown while the number is drawn."""
        if self.phase != "codes" or not (self.showdown and coming.showdown):
            return self
        return replace(self, showdown=replace(self.showdown, codes=coming.showdown.codes))
