"""Buzzcodes (S3): keyed in by the host, or sent in with written answers from phones."""

from msgspec.structs import replace

from toam.games.match.rules.moves import CODE, CODES, WRITE
from toam.games.match.rules.showdown import current, recognise, settle, under_way
from toam.games.match.rules.state import BOOK, State, Table, Written
from toam.rules.characters import length
from toam.rules.draws import BadFixedDraw, fixed_draw
from toam.rules.events import Event, Log
from toam.rules.limits import ANSWER_LENGTH
from toam.rules.moves import NEXT, Refusal
from toam.rules.room.typed import as_written


def codes_sent(state: State) -> dict[int, int]:
    """Returns the codes for the current riddlegram, by seat."""
    return {w.seat: w.code for w in under_way(state).written if w.index == current(state)}


def _check(table: Table, code: int) -> None:
    highest = table.rules.showdown.highest_code
    if not 1 <= code <= highest:
        raise Refusal(f"A buzzcode is a number from 1 to {highest}.", "page-out-of-range")


@BOOK.on(WRITE, during=["codes"])
def write(
    table: Table, state: State, log: Log, name: str, _: str, number: int, code: int, answer: str
) -> State:
    """It is final. Otherwise a code could be changed after a draw was seen and then undone."""
    showdown, seat = under_way(state), state.seat_of(name)
    if not len(showdown.marks) < number <= len(showdown.riddlegrams):
        raise Refusal(f"Question {number} is not waiting for an answer.")
    if showdown.written_by(seat, number - 1):
        raise Refusal(f"{name}'s answer to question {number} is already in.", "page-already-in")
    _check(table, code)
    answer = as_written(answer, table.revision, "")
    if length(answer) > ANSWER_LENGTH:
        raise Refusal(
            f"An answer can have {ANSWER_LENGTH} characters, not {length(answer)}.", "page-too-long"
        )
    log.append(Event("lock", f"{name}'s answer {number} is in", state.at(seat).who))
    written = (*showdown.written, Written(seat, number - 1, code, answer))
    return replace(state, showdown=replace(showdown, written=written))


@BOOK.on(CODES, during=["codes"])
def enter_codes(table: Table, state: State, log: Log, left: int, right: int) -> State:
    return _draw(table, state, log, {0: left, 1: right})


@BOOK.on(CODE, during=["codes"])
def enter_code(table: Table, state: State, log: Log, name: str, code: int) -> State:
    return _draw(table, state, log, {state.seat_of(name): code})


@BOOK.on(NEXT, during=["codes"])
def draw(table: Table, state: State, log: Log) -> State:
    return _draw(table, state, log, {})


def _draw(table: Table, state: State, log: Log, entered: dict[int, int]) -> State:
    sent, highest = codes_sent(state), table.rules.showdown.highest_code
    for seat in (0, 1):
        if (seat in sent) == (seat in entered):
            how = "already in" if seat in sent else "not in"
            raise Refusal(f"{state.at(seat).name}'s buzzcode is {how}.")
    for code in entered.values():
        _check(table, code)
    left, right = ((sent | entered)[seat] for seat in (0, 1))
    drawn = fixed_draw(table.fixed.buzzcodes, state.buzzcodes) or 1 + table.draws.below(
        f"buzzcode/{state.buzzcodes}", highest
    )
    if drawn > highest:
        raise BadFixedDraw(f"buzzcodes: {drawn} is more than {highest}")
    text = f"Codes {left} and {right}; the draw is {drawn}"
    log.append(Event("draw", text, reveals="the drawn number"))
    showdown = replace(under_way(state), codes=(left, right), drawn=drawn)
    state = replace(state, buzzcodes=state.buzzcodes + 1, showdown=showdown)
    if abs(left - drawn) == abs(right - drawn):
        return settle(table, state, log, "nobody", "Equally near: nobody scores", None)
    return recognise(state, log, int(abs(right - drawn) < abs(left - drawn)), "is nearer")
