"""Finds who has won the round's seats, and fills them (Q8)."""

from collections import Counter
from itertools import groupby

from msgspec.structs import replace

from toam.games.quiz.rules.marking import counts, right_ones, round_points
from toam.games.quiz.rules.moves import NEXT_IN_LINE
from toam.games.quiz.rules.state import BOOK, Contender, State, Table
from toam.rules.events import Event, Log
from toam.rules.moves import JOIN, Refusal
from toam.rules.names import new_name, stock_name
from toam.rules.room.asking import SEAT
from toam.rules.room_game import Seated
from toam.rules.words import counted, listed

RESERVES = 10  # in case a winner has gone home, or will not play


def count_empty(table: Table, state: State) -> int:
    return max(0, table.rules.seats - len(state.line))


def in_line(table: Table, state: State) -> tuple[Contender, ...]:
    return state.shortlist if state.phase == "seats" and count_empty(table, state) else ()


def free_name(table: Table, state: State, who: int) -> str:
    """Returns the entrant's own name, unless a contestant has it."""
    taken = [each.name for each in state.everyone()]
    try:
        return new_name(table.room.name(who), taken)
    except Refusal:
        return stock_name(taken, table.room.numbered)


def merit_in_words(table: Table, contender: Contender) -> str:
    points = counted(contender.points, "point")
    if table.rules.qualifier and not contender.points % table.rules.points:
        points = f"{contender.points // table.rules.points} right"
    return points + f" in {contender.ms / 1000:.3f} s" * bool(contender.ms)


def _best(table: Table, state: State, wanted: int) -> list[Contender]:
    """All who are level with the last come too. It takes a point to qualify."""
    scores, by_round = state.room, table.rules.by == "round"
    points = (
        round_points(table, state, state.contest) if by_round else dict(enumerate(scores.points))
    )
    markings = state.markings_of(state.contest) if by_round else scores.markings
    ms = Counter[int]()
    for marking in () if table.on_paper(state) else markings:
        if marking.seconds and counts(marking):
            ms.update(right_ones(table, marking))
    scorers = sorted(who for who, won in points.items() if won > 0 and who not in scores.removed)
    ranked = sorted((Contender(n, points[n], ms[n]) for n in scorers), key=lambda e: e.merit)
    top = ranked[:wanted]
    return top + [each for each in ranked[wanted:] if each.merit == top[-1].merit]


def shortlisted(table: Table, state: State, log: Log) -> State:
    """A table may send someone else up from a later round, but a person has only one seat."""
    playing = () if table.room.tables else (each.phone for each in state.everyone())
    passed = {*playing, *state.record(state.contest).offered} - {None}
    best = _best(table, state, table.rules.seats + RESERVES + len(passed))
    ranked = sorted(
        (each for each in best if each.who not in passed),
        key=lambda e: (e.merit, table.draws.below(f"{state.contest}/{e.who}", 1 << 64)),
    )
    if state.phase == "seats" and (*ranked[: len(state.shortlist) or None],) == state.shortlist:
        return state
    for _, level in groupby(ranked, lambda each: each.merit):
        if len(tied := list(level)) > 1:
            names = listed([table.room.label(each.who) for each in tied])
            merit = merit_in_words(table, tied[0])
            log.append(Event("lot", f"A tie at {merit} goes by lot: {names}, in turn"))
    if best:
        log.append(Event("result", "The room's best are found"))
    return replace(state, shortlist=tuple(ranked))


def to_the_seats(table: Table, state: State, log: Log) -> State:
    return replace(shortlisted(table, state, log), phase="seats")


def _offered(table: Table, state: State) -> tuple[Contender, State]:
    """Returns the first in line, and the state once they have had the offer."""
    if not in_line(table, state):
        raise Refusal("Nobody from the room is in line for a seat.")
    first, *rest = state.shortlist
    offered = (*state.record(state.contest).offered, first.who)
    return first, replace(state.with_record(state.contest, offered=offered), shortlist=(*rest,))


@BOOK.on(SEAT, during=["seats"])
def seat(table: Table, state: State, log: Log, who: int, name: str) -> State:
    first, state = _offered(table, state)
    if first.who != who:
        raise Refusal("Someone else is first in line.")
    winner = replace(state.newcomer(log, Seated, name, table.revision), phone=who)
    text = f"{winner.name} ({table.room.label(who)}) had {merit_in_words(table, first)}"
    log.append(Event("note", text, winner.who))
    return replace(state, line=(*state.line, winner))


@BOOK.on(NEXT_IN_LINE, during=["seats"])
def next_in_line(table: Table, state: State, log: Log) -> State:
    first, state = _offered(table, state)
    text = (
        f"The host passes over {table.room.label(first.who)}, with {merit_in_words(table, first)}"
    )
    log.append(Event("correction", text))
    return state


@BOOK.on(JOIN, during=["seats"])
def join(table: Table, state: State, log: Log, name: str) -> State:
    if not count_empty(table, state):
        raise Refusal("Every seat is filled.")
    return replace(state, line=(*state.line, state.newcomer(log, Seated, name, table.revision)))
