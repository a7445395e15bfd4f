"""A moment in Three on a Match, secrets included, and the fixed things that it is played with."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toam.games.match.rules.settings import MatchRules, MatchStage
from toam.games.match.rules.view import Award, Phase
from toam.rules.draws import Draws
from toam.rules.moves import Event, Log, Part, Refusal, Rulebook, put
from toam.rules.questions import Pack, Riddlegram, Special
from toam.rules.views import money

Ref = tuple[int, int]  # a category in the pack, and a riddlegram in it
Box = tuple[int, int]  # column and row


class Contestant(Part, frozen=True):
    who: int
    name: str
    winnings: int = 0
    strikes: int = 0
    cash: int = 0
    withdrawing: bool = False  # once the bonus game is over
    retired: bool = False


class Supply(Part, frozen=True):
    """What has been used of the pack."""

    played: tuple[int, ...] = ()
    passed_over: tuple[int, ...] = ()  # were on the board when a game ended
    spares: tuple[Ref, ...] = ()
    deals: int = 0
    lap: int = 0  # how often the host has chosen to go round the pack again


class Mark(Part, frozen=True):
    recognised: int | None = None
    scorer: int | None = None


class Showdown(Part, frozen=True):
    board: tuple[int, ...]  # as it stood at the pick
    place: int
    picker: int
    award: Award
    riddlegrams: tuple[Ref, ...]
    marks: tuple[Mark, ...] = ()
    recognised: int | None = None
    codes: tuple[int, int] | None = None
    drawn: int | None = None
    winner: int | None = None
    paid: tuple[int, int] = (0, 0)
    sweep: bool = False

    def points(self, seat: int) -> int:
        return [mark.scorer for mark in self.marks].count(seat)


class Trip(Part, frozen=True):
    columns: tuple[str, ...]  # each like "abXd"
    blocker: Literal["stop", "no-match", "wild"]
    theme: int
    special: bool
    called: tuple[Box, ...] = ()
    reshuffles: int = 0
    ending: Literal["", "stop", "out-of-reach", "timeout", "match"] = ""
    matched: tuple[Box, ...] = ()
    instant: bool = False
    special_won: bool = False


class Bonus(Part, frozen=True):
    cells: tuple[int, ...]
    prizes: tuple[int, ...]  # behind digits 1 to 9
    called: tuple[int, ...] = ()
    line: tuple[int, ...] = ()
    opened: tuple[int, ...] = ()
    reshuffles: int = 0
    prize: int = 0
    cash_left: int = 0


class Leaver(Part, frozen=True):
    name: str
    before: int
    winnings: int


class State(Part, frozen=True):
    phase: Phase
    seats: tuple[Contestant | None, ...] = (None, None)
    line: tuple[Contestant, ...] = ()
    gone: tuple[Contestant, ...] = ()
    control: int = 0
    champion: int | None = None
    run: int = 0
    free: int = 0
    failed_trips: int = 0
    last_game: bool = False
    board: tuple[int, ...] = ()
    supply: Supply = Supply()
    showdown: Showdown | None = None
    trip: Trip | None = None
    bonus: Bonus | None = None
    leaver: Leaver | None = None
    # How many of each there have been. They number the draws.
    games: int = 0
    lots: int = 0
    picks: int = 0
    buzzcodes: int = 0
    trips: int = 0

    def at(self, seat: int) -> Contestant:
        contestant = self.seats[seat]
        assert contestant is not None
        return contestant

    def everyone(self) -> tuple[Contestant, ...]:
        return (*filter(None, self.seats), *self.line, *self.gone)

    def seat_of(self, name: str) -> int:
        for seat, contestant in enumerate(self.seats):
            if contestant and contestant.name == name:
                return seat
        raise Refusal(f"{name} is not at a podium.")

    def seating(self, seat: int, contestant: Contestant | None) -> "State":
        return replace(self, seats=put(self.seats, seat, contestant))

    def adding_cash(self, seat: int, amount: int) -> "State":
        contestant = self.at(seat)
        return self.seating(seat, replace(contestant, cash=contestant.cash + amount))

    def paying(self, log: Log, seat: int, amount: int, reason: str) -> "State":
        contestant = self.at(seat)
        if amount:
            log.append(Event("pay", reason, contestant.who, amount))
        return self.seating(seat, replace(contestant, winnings=contestant.winnings + amount))


class Table(Struct, frozen=True):
    rules: MatchRules
    pack: Pack
    draws: Draws
    stage: MatchStage

    def money(self, amount: int) -> str:
        return money(amount, self.rules.currency)

    def riddlegram(self, ref: Ref) -> Riddlegram:
        return self.pack.categories[ref[0]].riddlegrams[ref[1]]

    @property
    def special(self) -> Special:
        return self.pack.special or Special()

    @property
    def special_value(self) -> int:
        return self.rules.match.special if self.special.value is None else self.special.value

    @property
    def special_prize(self) -> str:
        name = self.special.name
        if self.special.sidebar:
            return name or "A sidebar game"
        value = self.money(self.special_value)
        return f"{name} ({value})" if name else value


BOOK: Rulebook[State] = Rulebook()
# From a match until the podiums are cleared: a game that can no longer be made void (N4).
AFTER_MATCH = ("match", "sidebar", "digits", "prizes", "kept", "payout", "farewell", "retirement")


def matched(state: State) -> bool:
    return state.phase in AFTER_MATCH or bool(state.trip and state.trip.ending == "match")
