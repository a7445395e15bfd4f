"""What a simple game need not write: its seating, its ending, and the host's ways out of a mishap.

A game replaces any of these moves by registering its own handler for it.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from toam.rules.contestants import Contestant, GameState, brought_in
from toam.rules.events import Event, Log
from toam.rules.forms import Choice, Field, Form, fill_in
from toam.rules.menus import Menus, folder, rename_folder
from toam.rules.moves import END, RENAME, SET, WITHDRAW, PhaseTraits, Refusal, Rulebook
from toam.rules.names import stock_name
from toam.rules.setup import Roster
from toam.rules.signals import Signals
from toam.rules.table import AnyTable

S = TypeVar("S", bound=GameState[Any])


def seated(table: AnyTable, state: S, roster: Roster, podiums: int) -> tuple[S, Log]:
    """Seats the roster. Outside an evening, a podium that is left over gets a numbered name."""
    log: Log = []
    everyone = list(zip(brought_in(log, Contestant, roster.arrivals), roster.arrivals, strict=True))
    seats = [each for each, arrival in everyone if arrival.status == "playing"]
    gone = tuple(each for each, arrival in everyone if arrival.status != "playing")
    if len(seats) > podiums:
        raise Refusal(f"There are {podiums} podiums, and none is free for {seats[podiums].name}.")
    while len(seats) < podiums and not table.terms:
        names = [each.name for each in (*seats, *gone)]
        seats.append(Contestant(len(names), stock_name(names, table.room.numbered)))
    return replace(state, seats=tuple(seats), gone=gone), log


def finish(state: S, log: Log) -> S:
    """Ends a game that has been played out, so that its top score wins."""
    log.append(Event("over", "The game is over"))
    return replace(state, phase="over", games=state.games + 1)


def _end(table: AnyTable, state: S, log: Log) -> S:
    if state.over:
        raise Refusal("The game is over.")
    log.append(Event("correction", "The game was ended early"))
    log.append(Event("over", "The game is over"))
    return replace(state, phase="over")


def _withdraw(table: AnyTable, state: S, log: Log, name: str) -> S:
    """The game cannot go on without them. An evening makes it void, and seats the rest again."""
    who = state.at(state.seat_of(name)).who
    log.append(Event("correction", f"{name} withdraws", who))
    return _end(table, state, log)


def _rename(table: AnyTable, state: S, log: Log, name: str, _: str, wanted: str) -> S:
    return state.renaming(log, name, wanted, table.revision)


def _correct(table: AnyTable, state: S, log: Log, name: str, figure: str, value: int) -> S:
    if figure != "score":
        raise Refusal("Only a score can be corrected.")
    return state.correcting(log, state.find(name), value, "score", table.rules.currency)


def standard_book(
    phases: Mapping[str, PhaseTraits], signals: Signals | None = None
) -> Rulebook[Any, Any]:
    """Returns a rule book in which the host can already rename, correct, withdraw and end."""
    over = {"over": PhaseTraits(waiting_for="the game is over")}
    book: Rulebook[Any, Any] = Rulebook({**over, **phases}, signals or Signals())
    book.on(END)(_end)
    book.on(WITHDRAW)(_withdraw)
    book.on(RENAME)(_rename)
    book.on(SET)(_correct)
    return book


def standard_menus(table: AnyTable, state: GameState[Any]) -> Menus:
    def score(each: Contestant) -> Form:
        label = f"{each.name} (now {table.money(each.score)})"
        return fill_in(label, SET.begun(each.name, "score"), Field(f"{each.name}'s score"))

    return Menus(
        figures=folder("Correct a score", state.everyone(), score),
        rename=rename_folder(state),
        end=Choice("End the show", END, confirm=True),
    )
