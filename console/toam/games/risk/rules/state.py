"""A moment in Five-Card Risk, secrets included, and the fixed things that it is played with."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toam.games.risk.rules.deck import ThemeName
from toam.games.risk.rules.settings import RiskRules, RiskStage
from toam.games.risk.rules.view import Phase
from toam.rules.draws import Draws
from toam.rules.moves import Event, Log, Part, Refusal, Rulebook, put
from toam.rules.questions import Pack
from toam.rules.views import money


class Player(Part, frozen=True):
    who: int
    name: str
    score: int = 0
    line: str = ""
    value: int = 0
    marks: tuple[bool, ...] = ()
    wager: int = 0
    stake: int = 0
    choice: Literal["", "freeze", "risk"] = ""
    status: Literal["", "in", "frozen", "bust", "blitz", "withdrawn"] = ""


class Question(Part, frozen=True):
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


class State(Part, frozen=True):
    phase: Phase
    seats: tuple[Player | None, ...] = (None, None, None)
    gone: tuple[Player, ...] = ()
    slots: str = ""
    order: tuple[int, ...] = ()
    question: Question | None = None
    hand: Hand | None = None
    used: tuple[int, ...] = ()
    lap: int = 0  # how often the host has chosen to go round the pack again
    round: int = 0
    games: int = 0  # rounds played to their end

    def at(self, seat: int) -> Player:
        player = self.seats[seat]
        assert player is not None
        return player

    def everyone(self) -> tuple[Player, ...]:
        return (*filter(None, self.seats), *self.gone)

    def playing(self) -> Iterator[tuple[int, Player]]:
        return (
            (s, each) for s, each in enumerate(self.seats) if each and each.status != "withdrawn"
        )

    def still_in(self) -> list[tuple[int, Player]]:
        return [(seat, each) for seat, each in self.playing() if each.status == "in"]

    def seat_of(self, name: str) -> int:
        for seat, player in self.playing():
            if player.name == name:
                return seat
        raise Refusal(f"{name} is not playing.")

    def seating(self, seat: int, player: Player | None) -> "State":
        return replace(self, seats=put(self.seats, seat, player))

    def paying(self, log: Log, seat: int, amount: int, reason: str) -> "State":
        player = self.at(seat)
        log.append(Event("pay", f"Round {self.round + 1}: {reason}", player.who, amount))
        return self.seating(seat, replace(player, score=player.score + amount))

    def winners(self) -> tuple[str, ...]:
        top = max((each.score for _, each in self.playing()), default=0)
        return tuple(each.name for _, each in self.playing() if each.score == top)


class Table(Struct, frozen=True):
    rules: RiskRules
    pack: Pack
    draws: Draws
    stage: RiskStage

    def money(self, amount: int) -> str:
        return money(amount, self.rules.currency)

    def staged(self, state: State) -> RiskStage:
        return RiskStage() if state.round else self.stage


BOOK: Rulebook[State] = Rulebook()
