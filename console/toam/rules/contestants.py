"""Contestants, and the part of every game's state that says where they are."""

from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from toam.rules.characters import tidy
from toam.rules.events import Event, Log
from toam.rules.limits import LARGEST_AMOUNT
from toam.rules.moves import Part, Refusal, put
from toam.rules.names import new_name
from toam.rules.room.scores import RoomScores
from toam.rules.setup import Arrival
from toam.rules.views import Standing, money, rank


class Contestant(Part, frozen=True):
    """A game adds its own figures in a subclass."""

    who: int  # the id: it never changes, whatever happens to the name or the seat
    name: str
    score: int = 0

    @property
    def has_played(self) -> bool:
        """Tonight, or on a night that their figures were carried from."""
        return True


C = TypeVar("C", bound=Contestant)


def check_amount(amount: int, least: int = 0) -> None:
    if not least <= amount <= LARGEST_AMOUNT:
        raise Refusal(f"The amount must be from {least:,} to {LARGEST_AMOUNT:,}.")


class GameState(Part, Generic[C], frozen=True):
    """A game's first phase is "opening" and its last is "over"."""

    phase: str
    seats: tuple[C | None, ...] = ()
    line: tuple[C, ...] = ()
    gone: tuple[C, ...] = ()
    games: int = 0  # how many have been played to their end
    room: RoomScores = RoomScores()  # a game only reads it; history.py keeps it

    @property
    def started(self) -> bool:
        return self.phase != "opening"

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def everyone(self) -> tuple[C, ...]:
        return (*filter(None, self.seats), *self.line, *self.gone)

    def contenders(self) -> tuple[C, ...]:
        """Those who get a place in the standings."""
        return self.everyone()

    def standings(self) -> tuple[Standing, ...]:
        """Returns the best first, and then those with no place."""
        # Until the close, anyone may yet play.
        idle = [e for e in self.everyone() if self.phase == "over" and not e.has_played]
        scores = {e.name: e.score for e in self.everyone() if e.has_played or not idle}
        placed = {e.name: scores.pop(e.name) for e in self.contenders() if e.name in scores}
        return (
            *rank(placed),
            *(replace(each, place=None) for each in rank(scores)),
            *(Standing(None, each.name, each.score, played=False) for each in idle),
        )

    def shown_standings(self) -> tuple[Standing, ...]:
        """The audience's: only at the close, and without anyone who never played."""
        return (
            tuple(each for each in self.standings() if each.played) if self.phase == "over" else ()
        )

    def at(self, seat: int) -> C:
        contestant = self.seats[seat]
        assert contestant is not None
        return contestant

    def seat_of(self, name: str) -> int:
        for seat, contestant in enumerate(self.seats):
            if contestant and contestant.name == name:
                return seat
        raise Refusal(f"{name} is not at a podium.")

    def find(self, name: str) -> C:
        for contestant in self.everyone():
            if contestant.name == name:
                return contestant
        raise Refusal(f"There is no contestant called {name}.")

    def seating(self, seat: int, contestant: C | None) -> Self:
        return replace(self, seats=put(self.seats, seat, contestant))

    def updating(self, changed: C) -> Self:
        for seat, each in enumerate(self.seats):
            if each and each.who == changed.who:
                return self.seating(seat, changed)
        line = tuple(changed if each.who == changed.who else each for each in self.line)
        gone = tuple(changed if each.who == changed.who else each for each in self.gone)
        return replace(self, line=line, gone=gone)

    def without(self, contestant: C) -> Self:
        who = contestant.who
        return replace(
            self,
            seats=tuple(None if each and each.who == who else each for each in self.seats),
            line=tuple(each for each in self.line if each.who != who),
            gone=tuple(each for each in self.gone if each.who != who),
        )

    def withdrawing(self, contestant: C) -> Self:
        state = self.without(contestant)
        return replace(state, gone=(*state.gone, contestant))

    def newcomer(self, log: Log, kind: type[C], name: str, revision: int) -> C:
        """The game then finds them a seat, or a place in the line."""
        everyone = self.everyone()
        contestant = kind(len(everyone), new_name(name, (e.name for e in everyone), revision))
        log.append(Event("note", f"{contestant.name} joins", contestant.who))
        return contestant

    def renaming(self, log: Log, name: str, wanted: str, revision: int) -> Self:
        contestant = self.find(name)
        wanted = new_name(wanted, (e.name for e in self.everyone() if e.name != name), revision)
        log.append(Event("correction", f"{name} is renamed {wanted}", contestant.who))
        return self.updating(replace(contestant, name=wanted))

    def paying(self, log: Log, contestant: C, amount: int, reason: str) -> Self:
        if amount:
            log.append(Event("pay", reason, contestant.who, amount))
        return self.updating(replace(contestant, score=contestant.score + amount))

    def correcting(self, log: Log, contestant: C, score: int, word: str, currency: str) -> Self:
        """`word` is what this game calls a score."""
        check_amount(score)
        change = f"from {money(contestant.score, currency)} to {money(score, currency)}"
        log.append(Event("correction", f"{contestant.name}: {word} corrected {change}"))
        return self.paying(log, contestant, score - contestant.score, "Corrected by the host")


def brought_in(log: Log, kind: type[C], arrivals: tuple[Arrival, ...]) -> list[C]:
    """Returns a contestant for each entrant, in order, with what they bring."""
    contestants: dict[str, C] = {}
    for number, arrival in enumerate(arrivals):
        who = number if arrival.who is None else arrival.who
        key = tidy(arrival.name).casefold()  # Look-alikes from an older show may both come back.
        name = new_name(arrival.name, [key] if key in contestants else [])
        contestants[key] = kind(who, name, arrival.amount)
        if arrival.amount:
            log.append(Event("pay", "Brought forward", who, arrival.amount))
    return list(contestants.values())
