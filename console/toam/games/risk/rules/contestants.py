"""Who is playing, the host's corrections to them, and the end of a round."""

from msgspec.structs import replace

from toam.games.risk.rules.board import after_line, ask, start_round
from toam.games.risk.rules.cards import after_choice, after_wager
from toam.games.risk.rules.state import BOOK, Player, State, Table
from toam.rules.amounts import check_amount
from toam.rules.moves import NAME, NUMBER, WORD, Event, Log, Refusal
from toam.rules.names import new_name
from toam.rules.setup import Roster

BEFORE_PLAY = ("opening", "seating")


def open_show(roster: Roster) -> tuple[State, Log]:
    state = State("opening")
    log: Log = []
    for who, entrant in enumerate(roster.entrants):
        name = new_name(entrant.name, (each.name for each in state.everyone()))
        player = Player(who, name, entrant.amount)
        if entrant.status == "playing":
            state = _seat(state, player)
        else:
            state = replace(state, gone=(*state.gone, player))
        if entrant.amount:
            log.append(Event("pay", "Brought forward", who, entrant.amount))
    return state, log


def _seat(state: State, player: Player) -> State:
    if None not in state.seats:
        raise Refusal(f"Five-Card Risk has three podiums, and none is free for {player.name}.")
    return state.seating(state.seats.index(None), player)


@BOOK.move("join", NAME, during=BEFORE_PLAY)
def join(table: Table, state: State, log: Log, name: str) -> State:
    everyone = state.everyone()
    name = new_name(name, (each.name for each in everyone))
    log.append(Event("note", f"{name} joins"))
    state = _seat(state, Player(len(everyone), name))
    return start_round(table, state, log) if state.phase == "seating" else state


@BOOK.move("rename", NAME, "(to)", NAME)
def rename(table: Table, state: State, log: Log, name: str, _: str, wanted: str) -> State:
    seat = state.seat_of(name)
    wanted = new_name(wanted, (each.name for each in state.everyone() if each.name != name))
    log.append(Event("correction", f"{name} is renamed {wanted}"))
    return state.seating(seat, replace(state.at(seat), name=wanted))


@BOOK.move("set", NAME, WORD, NUMBER)
def set_score(table: Table, state: State, log: Log, name: str, figure: str, value: int) -> State:
    if figure != "score":
        raise Refusal("Only a score can be corrected.")
    seat = state.seat_of(name)
    player = state.at(seat)
    # A score must go on covering the wager, whether it is made or still to come.
    settled = state.phase in (*BEFORE_PLAY, "over") or player.status not in ("", "in")
    check_amount(value, 0 if settled else table.rules.least_wager)
    if not settled and value < player.wager:
        raise Refusal(f"That would not cover {name}'s wager.")  # which may still be a secret
    change = f"{table.money(player.score)} to {table.money(value)}"
    log.append(Event("correction", f"{name}: score corrected from {change}"))
    return state.paying(log, seat, value - player.score, "corrected by the host")


def _lapse(player: Player) -> Player:
    """An unsettled wager is neither won nor lost."""
    if player.status not in ("", "in"):
        return player
    return replace(player, wager=0, stake=0, choice="", status="")


@BOOK.move("withdraw", NAME)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    if state.phase == "over":
        raise Refusal("The round is over.")
    seat = state.seat_of(name)
    log.append(Event("correction", f"{name} withdraws"))
    if state.phase in BEFORE_PLAY:
        return replace(state.seating(seat, None), gone=(*state.gone, state.at(seat)))
    state = state.seating(seat, replace(_lapse(state.at(seat)), status="withdrawn"))
    if not any(state.playing()):
        return end_round(table, state, log)
    match state.phase:
        case "lines":
            return after_line(state)
        case "answer" | "truth" if state.question and state.question.seat == seat:
            return ask(table, state, log)
        case "wagers":
            return after_wager(table, state, log)
        case "decide":
            return after_choice(table, state, log)
    return state


@BOOK.move("end")
def end_round(table: Table, state: State, log: Log) -> State:
    if state.phase == "over":
        raise Refusal("The round is over.")
    log.append(Event("correction", "The round was ended early: scores stand as they are"))
    log.append(Event("over", "The show is over"))
    seats = tuple(each and _lapse(each) for each in state.seats)
    return replace(state, phase="over", seats=seats, question=None)


@BOOK.move("again", during=["over"])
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
