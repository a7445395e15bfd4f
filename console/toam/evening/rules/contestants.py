"""Latecomers, withdrawals and corrections, at any point in the evening."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from toam.evening.rules import groups, line_up, order, room_rounds, voiding
from toam.evening.rules.line_up import BEFORE_A_ROUND, CALLED_UP
from toam.evening.rules.moves import CORRECT_SCORE, LEAVE_OUT, PUT_IN
from toam.evening.rules.state import Guest, State
from toam.evening.rules.table import BOOK, Table
from toam.rules.events import Event, Log
from toam.rules.moves import JOIN, REJOIN, RENAME, WITHDRAW, Refusal


def in_the_game(state: State, guest: Guest) -> bool:
    return state.item_phase is None and guest.who in state.rounds[-1].group


def _refuse_when_over(state: State) -> None:
    if state.item_phase == "over":
        raise Refusal("The evening is over.")


def _is_choosing(table: Table, state: State) -> bool:
    """Says whether a line-up is being made, for a round or for the room's seats."""
    return line_up.is_open(state) or room_rounds.fills_seats(table, state)


def _change_field(table: Table, state: State, log: Log, change: Callable[[State], State]) -> State:
    """Makes a change while a line-up is being made, and lets the line-up follow it."""
    before = line_up.fixed_as(table, line_up.at_the_title(state), state.line_up)
    after = line_up.choose_again(table, before, change(before), log)
    if not line_up.awaits_first_game(state) or not line_up.can_start(table, after):
        return after
    if after.line_up != state.line_up:
        log.append(Event("item", "The rest are paired again"))
    return order.call_first_group(table, after, log)


def _gets_a_turn(table: Table, state: State, guest: Guest) -> bool:
    """Says whether someone who arrives or comes back is owed a heat or a group (E4, E5)."""
    item, record = table.round(state), state.rounds[-1]
    had_one = guest.who in groups.had_their_turn(table, item, record)
    if had_one or in_the_game(state, guest) or groups.has_a_waiting_line(table, item):
        return False
    in_time = bool(record.waiting) or (item.heats and state.item_phase != "round-result")
    return guest.who in record.missed or (in_time and groups.is_open_to(item, record, guest))


def _arrive(table: Table, state: State, log: Log, guest: Guest) -> State:
    if not (state.round_is_under_way and _gets_a_turn(table, state, guest)):
        return state
    state = state.in_round(waiting=(*state.rounds[-1].waiting, guest.who))
    return state if state.sitting else order.pair_again(table, state, log)


def admit(table: Table, state: State, log: Log, name: str) -> tuple[State, Guest]:
    _refuse_when_over(state)
    guest = state.newcomer(log, Guest, name, table.revision)
    return replace(state, line=(*state.line, guest)), guest


@BOOK.on(JOIN)
def join(table: Table, state: State, log: Log, name: str) -> State:
    if not _is_choosing(table, state):
        state, guest = admit(table, state, log, name)
        return _arrive(table, state, log, guest)

    def add(before: State) -> State:
        after, guest = admit(table, before, log, name)
        wanted = room_rounds.fills_seats(table, before) or not line_up.can_start(table, before)
        if wanted and guest.who not in line_up.choose(table, after, []):
            return replace(after, put_in=(*after.put_in, guest.who))
        return after

    return _change_field(table, state, log, add)


def returning(state: State, log: Log, name: str) -> Guest:
    _refuse_when_over(state)
    guest = state.find(name)
    if not guest.withdrawn:
        raise Refusal(f"{name} has not withdrawn.")
    log.append(Event("correction", f"{name} comes back", guest.who))
    return replace(guest, withdrawn=False)


def back_in_line(table: Table, state: State, guest: Guest) -> State:
    with suppress(Refusal):  # they were never in this game, or it is over
        return order.play(table, state, [], REJOIN(guest.name))
    return state


@BOOK.on(REJOIN)
def rejoin(table: Table, state: State, log: Log, name: str) -> State:
    guest = returning(state, log, name)
    if _is_choosing(table, state):
        return _change_field(table, state, log, lambda before: before.updating(guest))
    state = state.updating(guest)
    if state.item_phase is None and groups.has_a_waiting_line(table, table.round(state)):
        return back_in_line(table, state, guest)
    return _arrive(table, state, log, guest)


@BOOK.on(RENAME)
def rename(table: Table, state: State, log: Log, name: str, to: str, wanted: str) -> State:
    playing = in_the_game(state, state.find(name))
    state = state.renaming(log, name, wanted, table.revision)
    return order.play(table, state, [], RENAME(name, to, wanted)) if playing else state


def leaving(state: State, name: str) -> Guest:
    _refuse_when_over(state)
    guest = state.find(name)
    if guest.withdrawn:
        raise Refusal(f"{name} has withdrawn already.")
    return replace(guest, withdrawn=True)


def leave_round(table: Table, state: State, log: Log, guest: Guest) -> State:
    """Takes someone who has withdrawn out of the latest round, and out of its game."""
    record = state.rounds[-1]
    had_a_part = guest.who in (*record.group, *record.waiting)
    state = replace(state, entrances=tuple(who for who in state.entrances if who != guest.who))
    state = state.in_round(
        waiting=tuple(who for who in record.waiting if who != guest.who),
        missed=(*record.missed, guest.who) if had_a_part else record.missed,
    )
    if in_the_game(state, guest):
        with suppress(Refusal):  # they have left this game already
            return order.play(table, state, log, WITHDRAW(guest.name))
    log.append(Event("correction", f"{guest.name} withdraws", guest.who))
    if state.item_phase in CALLED_UP and had_a_part:
        return order.pair_again(table, state, log)
    return state


@BOOK.on(WITHDRAW)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    guest = leaving(state, name)
    if state.round_is_under_way and not _is_choosing(table, state):
        return leave_round(table, state.updating(guest), log, guest)
    log.append(Event("correction", f"{name} withdraws", guest.who))
    if _is_choosing(table, state):
        return _change_field(table, state, log, lambda before: before.updating(guest))
    return state.updating(guest)


def with_score(table: Table, state: State, log: Log, name: str, score: int) -> State:
    guest = state.find(name)
    if in_the_game(state, guest):
        raise Refusal(f"{name} is playing: correct the game's own figure.")
    state = state.correcting(log, guest, score, "score", table.rules.currency)
    return state.changing([guest.who], aside=min(guest.aside, score))


@BOOK.on(CORRECT_SCORE)
def correct_score(table: Table, state: State, log: Log, name: str, score: int) -> State:
    """`top N` follows a correction, unless the host has changed who plays."""
    if not _is_choosing(table, state):
        return voiding.keep_corrections(state, with_score(table, state, log, name, score))

    def correct(before: State) -> State:
        after = with_score(table, before, log, name, score)
        changed = before.put_in or before.left_out
        return line_up.fixed_as(table, after, before.line_up) if changed else after

    return _change_field(table, state, log, correct)


def to_put_in(table: Table, state: State, log: Log, name: str) -> Guest:
    guest = state.find(name)
    if guest.who in state.line_up:
        raise Refusal(f"{name} is already playing in this round.")
    log.append(Event("correction", f"{name} is put into {table.round(state).name}", guest.who))
    return replace(guest, withdrawn=False)


@BOOK.on(PUT_IN, during=BEFORE_A_ROUND)
def put_in(table: Table, state: State, log: Log, name: str) -> State:
    guest, item, record = (
        to_put_in(table, state, log, name),
        table.round(state),
        line_up.resumed(state),
    )
    if record and groups.is_played_once(table, item) and guest.who in record.players:
        raise Refusal(f"{name} has played {item.name}, and nobody plays it twice.")
    state = line_up.fixed_as(table, state, state.line_up).updating(guest)
    others = (who for who in state.put_in if who != guest.who)
    state = replace(state, put_in=(*others, guest.who))
    return line_up.fixed_as(table, state, (*state.line_up, guest.who))


def to_leave_out(table: Table, state: State, log: Log, name: str) -> Guest:
    guest = state.find(name)
    if guest.who not in state.line_up:
        raise Refusal(f"{name} is not playing in this round.")
    log.append(Event("correction", f"{name} is left out of {table.round(state).name}", guest.who))
    return guest


@BOOK.on(LEAVE_OUT, during=BEFORE_A_ROUND)
def leave_out(table: Table, state: State, log: Log, name: str) -> State:
    who = to_leave_out(table, state, log, name).who
    state = line_up.fixed_as(table, state, state.line_up)
    state = replace(state, put_in=tuple(each for each in state.put_in if each != who))
    if who in line_up.choose(table, state, []):
        state = replace(state, left_out=(*state.left_out, who))
    return line_up.fixed_as(table, state, tuple(each for each in state.line_up if each != who))
