"""Latecomers, withdrawals and corrections, at any point in the evening."""

from contextlib import suppress

from msgspec.structs import replace

from toam.evening.rules import order
from toam.evening.rules.line_up import BEFORE_A_ROUND, choose_again
from toam.evening.rules.moves import CORRECT_SCORE
from toam.evening.rules.plan import Qualifier
from toam.evening.rules.state import Guest, State
from toam.evening.rules.table import BOOK, Table
from toam.rules.events import Event, Log
from toam.rules.moves import JOIN, REJOIN, RENAME, WITHDRAW, Refusal

BETWEEN_GAMES = ("line-up", "no-questions", "round-result")


def in_the_game(state: State, guest: Guest) -> bool:
    return state.item_phase is None and guest.who in state.rounds[-1].group


def _refuse_when_over(state: State) -> None:
    if state.item_phase == "over":
        raise Refusal("The evening is over.")


def _line_up(table: Table, state: State, who: int) -> State:
    """A latecomer joins the next round that is open to all, or one that is short of players."""
    if state.item_phase in BEFORE_A_ROUND:
        joins = table.round(state).who == "all" or len(state.line_up) < 2
    else:
        joins = isinstance(table.item(state), Qualifier)
    return replace(state, line_up=(*state.line_up, who)) if joins else state


@BOOK.on(JOIN)
def join(table: Table, state: State, log: Log, name: str) -> State:
    _refuse_when_over(state)
    guest = state.newcomer(log, Guest, name)
    return _line_up(table, replace(state, line=(*state.line, guest)), guest.who)


@BOOK.on(REJOIN)
def rejoin(table: Table, state: State, log: Log, name: str) -> State:
    _refuse_when_over(state)
    guest = state.find(name)
    if not guest.withdrawn:
        raise Refusal(f"{name} has not withdrawn.")
    log.append(Event("correction", f"{name} comes back", guest.who))
    back = state.updating(replace(guest, withdrawn=False))
    if state.item_phase in (None, *BETWEEN_GAMES):
        return _return_to_round(table, back, log, guest)
    back = back if guest.out_at else _line_up(table, back, guest.who)
    return choose_again(table, state, back, log)


def _return_to_round(table: Table, state: State, log: Log, guest: Guest) -> State:
    """To the end of the line, or to a heat or group if they have not had one."""
    item, record = table.round(state), state.rounds[-1]
    if table.games[item.game].winner_stays_on and not item.heats and state.sitting:
        with suppress(Refusal):  # they were never in this game, or it is over
            state = order.play(table, state, [], REJOIN(guest.name))
        return state
    if guest.who not in record.missed or guest.who in record.players:
        return state
    state = state.in_round(waiting=(*record.waiting, guest.who))
    return state if state.sitting else _pair_again(table, state, log)


def _pair_again(table: Table, state: State, log: Log) -> State:
    log.append(Event("item", "The rest are paired again"))
    return order.call_group(table, state, log)


@BOOK.on(RENAME)
def rename(table: Table, state: State, log: Log, name: str, to: str, wanted: str) -> State:
    playing = in_the_game(state, state.find(name))
    state = state.renaming(log, name, wanted)
    return order.play(table, state, [], RENAME(name, to, wanted)) if playing else state


@BOOK.on(WITHDRAW)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    _refuse_when_over(state)
    guest = state.find(name)
    if guest.withdrawn:
        raise Refusal(f"{name} has withdrawn already.")
    before = state
    state = replace(
        state.updating(replace(guest, withdrawn=True)),
        line_up=tuple(who for who in state.line_up if who != guest.who),
        entrances=tuple(who for who in state.entrances if who != guest.who),
    )
    to_play: tuple[int, ...] = ()
    if state.rounds:
        record = state.rounds[-1]
        to_play = (*record.group, *record.waiting)
        state = state.in_round(
            waiting=tuple(who for who in record.waiting if who != guest.who),
            missed=(*record.missed, guest.who) if guest.who in to_play else record.missed,
        )
    if in_the_game(state, guest):
        with suppress(Refusal):  # they have left this game already
            return order.play(table, state, log, WITHDRAW(name))
    log.append(Event("correction", f"{name} withdraws", guest.who))
    if state.item_phase in ("line-up", "no-questions") and guest.who in to_play:
        return _pair_again(table, state, log)
    return choose_again(table, before, state, log)


@BOOK.on(CORRECT_SCORE)
def correct_score(table: Table, state: State, log: Log, name: str, score: int) -> State:
    guest = state.find(name)
    if in_the_game(state, guest):
        raise Refusal(f"{name} is playing: correct the game's own figure.")
    after = state.correcting(log, guest, score, "score", table.rules.currency)
    after = after.changing([guest.who], aside=min(guest.aside, score))
    return choose_again(table, state, after, log)
