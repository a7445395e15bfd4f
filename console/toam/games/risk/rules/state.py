"""A moment in Five-Card Risk, secrets included, and the fixed things that it is played with."""

from typing import Literal

from toam.games.risk.rules.deck import ThemeName
from toam.games.risk.rules.phases import PHASES, SIGNALS
from toam.games.risk.rules.settings import RiskFixedDraws, RiskRules
from toam.games.risk.rules.used import Used
from toam.games.risk.rules.view import Phase
from toam.rules.contestants import Contestant, GameState
from toam.rules.events import Log
from toam.rules.moves import Part, Refusal, Rulebook
from toam.rules.questions import TRUE_OR_FALSE, Question
from toam.rules.standard import standard_book
from toam.rules.table import GameTable


class Player(Contestant, frozen=True):
    line: str = ""
    value: int = 0
    marks: tuple[bool, ...] = ()
    wager: int = 0
    stake: int = 0
    choice: Literal["", "freeze", "risk"] = ""
    status: Literal["", "in", "frozen", "bust", "blitz", "withdrawn"] = ""

    @property
    def has_played(self) -> bool:
        return bool(self.score or self.line or self.status)


class Turn(Part, frozen=True):
    """One statement is put to one contestant."""

    seat: int
    statement: int
    said: bool | None = None
    overruled: bool = False


class Hand(Part, frozen=True):
    theme: ThemeName
    cards: tuple[str, ...]
    extra_rank: str = ""
    turned: int = 0
    redeals: int = 0

    @property
    def showing(self) -> tuple[str, ...]:
        return self.cards[: self.turned]


class State(GameState[Player], frozen=True):
    phase: Phase
    seats: tuple[Player | None, ...] = (None, None, None)
    slots: str = ""
    order: tuple[int, ...] = ()
    question: Turn | None = None
    hand: Hand | None = None
    used: Used = ()
    lap: int = 0  # how often the host has chosen to go round the pack again
    round: int = 0

    def playing(self) -> list[tuple[int, Player]]:
        return [
            (s, each) for s, each in enumerate(self.seats) if each and each.status != "withdrawn"
        ]

    def still_in(self) -> list[tuple[int, Player]]:
        return [(seat, each) for seat, each in self.playing() if each.status == "in"]

    def seat_of(self, name: str) -> int:
        for seat, player in self.playing():
            if player.name == name:
                return seat
        raise Refusal(f"{name} is not playing.")

    def round_paying(self, table: "Table", log: Log, seat: int, amount: int, why: str) -> "State":
        return self.paying(log, self.at(seat), amount, table.reason(f"Round {self.round + 1}", why))

    def contenders(self) -> tuple[Player, ...]:
        return tuple(each for _, each in self.playing())

    def winners(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.standings() if each.place == 1)


class Table(GameTable[RiskRules, RiskFixedDraws], frozen=True):
    @property
    def statements(self) -> tuple[Question, ...]:
        return self.pack.by_kind[TRUE_OR_FALSE]

    def fixed_for(self, state: State) -> RiskFixedDraws:
        return RiskFixedDraws() if state.round else self.fixed


BOOK: Rulebook[Table, State] = standard_book(PHASES, SIGNALS)
