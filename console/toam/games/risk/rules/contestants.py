"""Who is playing, the host's corrections to them, and the end of a round."""

from msgspec.structs import replace

from toam.games.risk.rules.board import after_line, ask, start_round
from toam.games.risk.rules.cards import after_choice, after_wager, finish
from toam.games.risk.rules.moves import AGAIN
from toam.games.risk.rules.state import BOOK, Player, State, Table
from toam.rules.contestants import brought_in, check_amount
from toam.rules.events import Event, Log
from toam.rules.moves import END, JOIN, SET, WITHDRAW, Refusal
from toam.rules.setup import Roster

BEFORE_PLAY = ("opening", "seating")


def open_show(table: Table, roster: Roster) -> tuple[State, Log]:
    # In an evening, two may play (E5).
    state = State("opening", (None,) * (len(roster.arrivals) if table.terms else 3))
    log: Log = []
    players = brought_in(log, Player, roster.arrivals)
    for player, arrival in zip(players, roster.arrivals, strict=True):
        if arrival.status == "playing":
            state = _seat(state, player)
        else:
            state = replace(state, gone=(*state.gone, player))
    return state, log


def _seat(state: State, player: Player) -> State:
    if None not in state.seats:
        raise Refusal(f"Five-Card Risk has three podiums, and none is free for {player.name}.")
    return state.seating(state.seats.index(None), player)


@BOOK.on(JOIN, during=BEFORE_PLAY)
def join(table: Table, state: State, log: Log, name: str) -> State:
    state = _seat(state, state.newcomer(log, Player, name, table.revision))
    return start_round(table, state, log) if state.phase == "seating" else state


@BOOK.on(SET)
def set_score(table: Table, state: State, log: Log, name: str, figure: str, value: int) -> State:
    if figure != "score":
        raise Refusal("Only a score can be corrected.")
    player = state.find(name)
    # A score must go on covering the wager, whether it is made or still to come.
    settled = (
        state.phase in (*BEFORE_PLAY, "over")
        or player.status not in ("", "in")
        or player in state.gone
    )
    check_amount(value, 0 if settled else table.rules.least_wager)
    if not settled and value < player.wager:
        raise Refusal(f"That would not cover {name}'s wager.")  # which may still be a secret
    return state.correcting(log, player, value, "score", table.rules.currency)


def _lapse(player: Player) -> Player:
    """An unsettled wager is neither won nor lost."""
    if player.status not in ("", "in"):
        return player
    return replace(player, wager=0, stake=0, choice="", status="")


@BOOK.on(WITHDRAW)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    if state.phase == "over":
        raise Refusal("The round is over.")
    seat = state.seat_of(name)
    log.append(Event("correction", f"{name} withdraws"))
    if state.phase in BEFORE_PLAY:
        return state.withdrawing(state.at(seat))
    state = state.seating(seat, replace(_lapse(state.at(seat)), status="withdrawn"))
    if not any(state.playing()):
        return end_round(table, state, log)
    match state.phase:
        case "lines":
            return after_line(state)
        case "answer" | "locked" | "truth" if state.question and state.question.seat == seat:
            return ask(table, state, log)
        case "wagers":
            return after_wager(table, state, log)
        case "decide":
            return after_choice(table, state, log)
    return state


@BOOK.on(END)
def end_round(table: Table, state: State, log: Log) -> State:
    if state.phase == "over":
        raise Refusal("The round is over.")
    decided = state.phase in ("bust", "blitz", "decided") and not state.still_in()
    if decided and table.terms and table.revision >= 3 and any(state.playing()):
        return finish(table, state, log)  # Its cards are over (R13), so an evening cannot void it.
    stand = "" if table.terms else ": scores stand as they are"  # An evening may make it void.
    log.append(Event("correction", f"The round was ended early{stand}"))
    log.append(Event("over", "The show is over"))
    seats = tuple(each and _lapse(each) for each in state.seats)
    return replace(state, phase="over", seats=seats, question=None)


@BOOK.on(AGAIN, during=["over"])
def another_round(table: Table, state: State, log: Log) -> State:
    """Everyone brings their score."""
    staying = {seat: Player(p.who, p.name, p.score) for seat, p in state.playing()}
    leaving = (each for each in state.seats if each and each.status == "withdrawn")
    fresh = State(
        "opening",
        seats=tuple(staying.get(seat) for seat in range(len(state.seats))),
        gone=(*state.gone, *leaving),
        used=state.used,
        lap=state.lap,
        round=state.round + 1,
        games=state.games,
    )
    return start_round(table, fresh, log)
