"""The host's changes as revision 2 of the rules made them, so that its shows still verify.

It edited a line-up in place, made a cut at the round's title, and gave a latecomer no heat.
"""

from msgspec.structs import replace

from toam.evening.rules import contestants, groups, line_up, order, room_rounds, sittings
from toam.evening.rules.line_up import BEFORE_A_ROUND
from toam.evening.rules.moves import CORRECT_SCORE, LEAVE_OUT, PUT_IN
from toam.evening.rules.state import Guest, RoundRecord, State
from toam.evening.rules.table import Table
from toam.rules.events import Event, Log
from toam.rules.moves import JOIN, NEXT, REJOIN, WITHDRAW, Refusal, Rulebook

BOOK: Rulebook[Table, State] = Rulebook({})


def _add_to_line_up(table: Table, state: State, who: int) -> State:
    if state.item_phase in BEFORE_A_ROUND:
        joins = table.round(state).who == "all" or len(state.line_up) < 2
    else:
        joins = room_rounds.fills_seats(table, state)
    return replace(state, line_up=(*state.line_up, who)) if joins else state


def _choose_again(table: Table, before: State, after: State, log: Log) -> State:
    if before.item_phase not in BEFORE_A_ROUND or table.round(before).who != "top":
        return after
    untouched = before.line_up == line_up.choose(table, before, [])
    if not untouched or line_up.choose(table, after, []) == before.line_up:
        return after
    return replace(after, line_up=line_up.choose(table, after, log))


@BOOK.on(NEXT, during=["round-title"])
def start_round(table: Table, state: State, log: Log) -> State:
    item, playing = table.round(state), state.line_up
    if len(playing) < 2:
        raise Refusal("A round needs two contestants.")
    state = line_up.make_the_cut(state, playing) if item.is_cut else state
    state = sittings.reset_scores(table, state.changing(playing, out_at=0), log, playing)
    record = RoundRecord(state.item, table.step, state.paced, waiting=playing)
    state = order.call_group(table, replace(state, rounds=(*state.rounds, record), line_up=()), log)
    alone = groups.groups_needed(table, item, len(playing)) == 1
    return order.start_sitting(table, state, log) if alone else state


@BOOK.on(JOIN)
def join(table: Table, state: State, log: Log, name: str) -> State:
    state, guest = contestants.admit(table, state, log, name)
    return _add_to_line_up(table, state, guest.who)


def _return_to_round(table: Table, state: State, log: Log, guest: Guest) -> State:
    record = state.rounds[-1]
    if groups.has_a_waiting_line(table, table.round(state)) and state.sitting:
        return contestants.back_in_line(table, state, guest)
    if guest.who not in record.missed or guest.who in record.players:
        return state
    state = state.in_round(waiting=(*record.waiting, guest.who))
    return state if state.sitting else order.pair_again(table, state, log)


@BOOK.on(REJOIN)
def rejoin(table: Table, state: State, log: Log, name: str) -> State:
    guest = contestants.returning(state, log, name)
    back = state.updating(guest)
    if state.round_is_under_way:
        return _return_to_round(table, back, log, guest)
    back = back if guest.out_at else _add_to_line_up(table, back, guest.who)
    return _choose_again(table, state, back, log)


def _without(state: State, who: int) -> State:
    return replace(state, line_up=tuple(each for each in state.line_up if each != who))


@BOOK.on(WITHDRAW)
def withdraw(table: Table, state: State, log: Log, name: str) -> State:
    guest = contestants.leaving(state, name)
    after = _without(state.updating(guest), guest.who)
    if state.rounds:
        after = contestants.leave_round(table, after, log, guest)
    else:
        log.append(Event("correction", f"{name} withdraws", guest.who))
    return _choose_again(table, state, after, log)


@BOOK.on(CORRECT_SCORE)
def correct_score(table: Table, state: State, log: Log, name: str, score: int) -> State:
    return _choose_again(table, state, contestants.with_score(table, state, log, name, score), log)


@BOOK.on(PUT_IN, during=BEFORE_A_ROUND)
def put_in(table: Table, state: State, log: Log, name: str) -> State:
    guest = contestants.to_put_in(table, state, log, name)
    return replace(state.updating(guest), line_up=(*state.line_up, guest.who))


@BOOK.on(LEAVE_OUT, during=BEFORE_A_ROUND)
def leave_out(table: Table, state: State, log: Log, name: str) -> State:
    return _without(state, contestants.to_leave_out(table, state, log, name).who)
