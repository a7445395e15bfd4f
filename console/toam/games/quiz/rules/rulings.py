"""The host's rulings on answers, and corrections to questions and scores (Q4, Q7).

An event names an answer only once the room has seen the right one, since any screen may list it.
"""

from typing import Any

from msgspec.structs import replace

from toam.games.quiz.rules import moves, paper
from toam.games.quiz.rules.marking import TypedMarker, choices_of, marked_again
from toam.games.quiz.rules.paper import titled
from toam.games.quiz.rules.state import BOOK, State, Table
from toam.rules.characters import length
from toam.rules.contestants import check_amount
from toam.rules.events import Event, Log
from toam.rules.limits import ANSWER_LENGTH
from toam.rules.moves import SET, Refusal
from toam.rules.questions import NEAREST, TRUE_OR_FALSE, TYPED
from toam.rules.room.scores import Marking
from toam.rules.room.typed import as_written, spellings


def _ruled(
    table: Table, state: State, log: Log, marking: Marking, text: str, **changes: Any
) -> State:
    now = replace(marking, ruling=replace(marking.ruling, **changes))
    is_routine = state.phase == "closed" and table.marking_up(state) == marking
    log.append(Event("correction", text, question=marking.from_pack))
    totals = state.record(marking.contest).totals
    by_hand = paper.to_mark(table, state, now) if now.ruling.answer != marking.ruling.answer else []
    if totals and not is_routine:
        log.append(Event("outcome", f"Check the totals of {paper.names(table, totals)} again."))
    if by_hand and table.question_of(marking).kind != NEAREST:
        log.append(Event("outcome", f"Mark the papers of {paper.names(table, by_hand)} again."))
    return paper.doubting_totals(marked_again(table, state, marking, now), marking)


def _quoted(marking: Marking, answer: str, otherwise: str) -> str:
    return f"“{as_written(answer)}”" if marking.status == "revealed" else otherwise


def _typed(table: Table, state: State, key: str) -> Marking:
    marking = state.marking(key)
    if table.question_of(marking).kind != TYPED:
        raise Refusal("That question takes no typed answers. Change its right answer instead.")
    if marking.status == "open":
        raise Refusal("That question is still open.")
    return marking


def _others(table: Table, texts: tuple[str, ...], typed: str) -> tuple[str, ...]:
    same = set(spellings(typed, table.room.notation))
    return tuple(each for each in texts if same.isdisjoint(spellings(each, table.room.notation)))


@BOOK.on(moves.ACCEPT)
def accept(table: Table, state: State, log: Log, key: str, typed: str) -> State:
    marking = _typed(table, state, key)
    if not typed.strip() or length(typed) > ANSWER_LENGTH:
        raise Refusal(f"An answer has from 1 to {ANSWER_LENGTH} characters.")
    text = f"The host accepts {_quoted(marking, typed, 'an answer')} for {titled(state, marking)}"
    accepted = (*_others(table, marking.ruling.accepted, typed), typed)
    rejected = _others(table, marking.ruling.rejected, typed)
    return _ruled(table, state, log, marking, text, accepted=accepted, rejected=rejected)


@BOOK.on(moves.ACCEPT_LAST)
def accept_for_the_last(table: Table, state: State, log: Log, typed: str) -> State:
    closed = [each for each in state.room.markings if each.status in ("closed", "revealed")]
    if not closed:
        raise Refusal("No question has been closed.")
    return accept(table, state, log, closed[-1].question, typed)


@BOOK.on(moves.REJECT)
def reject(table: Table, state: State, log: Log, key: str, typed: str) -> State:
    marking = _typed(table, state, key)
    if TypedMarker(table, marking).is_the_answer(typed):
        raise Refusal("That is the right answer. Change the answer instead.")
    text = f"The host rejects {_quoted(marking, typed, 'an answer')} for {titled(state, marking)}"
    accepted = _others(table, marking.ruling.accepted, typed)
    rejected = (*_others(table, marking.ruling.rejected, typed), typed)
    return _ruled(table, state, log, marking, text, accepted=accepted, rejected=rejected)


@BOOK.on(moves.ACCEPT_NEAR)
def accept_near(table: Table, state: State, log: Log, key: str) -> State:
    marking = _typed(table, state, key)
    text = f"The host accepts all that come close for {titled(state, marking)}"
    return _ruled(table, state, log, marking, text, lenient=True)


@BOOK.on(moves.THROW_OUT)
def throw_out(table: Table, state: State, log: Log, key: str) -> State:
    marking = state.marking(key)
    if marking.ruling.thrown_out:
        raise Refusal("That question has been thrown out already.")
    text = f"The host throws out {titled(state, marking)}"
    return _ruled(table, state, log, marking, text, thrown_out=True)


@BOOK.on(moves.PUT_BACK)
def put_back(table: Table, state: State, log: Log, key: str) -> State:
    marking = state.marking(key)
    if not marking.ruling.thrown_out:
        raise Refusal("That question has not been thrown out.")
    is_up = state.phase in ("question", "closed") and table.marking_up(state) == marking
    swapped = any(e.spot == marking.spot and e != marking for e in state.room.markings)
    if swapped or not (is_up or marking.status == "revealed"):
        raise Refusal("It was swapped for another, or never revealed, so it cannot count.")
    text = f"The host puts back {titled(state, marking)}"
    return _ruled(table, state, log, marking, text, thrown_out=False)


def _change_answer(table: Table, state: State, log: Log, marking: Marking, typed: str) -> State:
    """What was accepted beside the old answer is accepted no longer."""
    question, answer = table.question_of(marking), as_written(typed, table.revision)
    if question.kind == NEAREST:
        answer = paper.read_number(table, typed)
    elif choices := choices_of(question):
        if typed not in choices:
            raise Refusal("That is not one of its choices.")
        answer = typed
    elif not 0 < length(answer) <= ANSWER_LENGTH:
        raise Refusal(f"An answer has from 1 to {ANSWER_LENGTH} characters.")
    text = f"The host changes the answer to {titled(state, marking)}"
    text += _quoted(marking, answer, "") and f": it is {_quoted(marking, answer, '')}"
    own = answer * (answer != table.pack.by_id[marking.from_pack].answer)
    return _ruled(
        table, state, log, marking, text, answer=own, accepted=(), rejected=(), lenient=False
    )


@BOOK.on(moves.CHANGE_ANSWER)
def change_answer(table: Table, state: State, log: Log, key: str, typed: str) -> State:
    return _change_answer(table, state, log, state.marking(key), typed)


@BOOK.on(moves.OVERRULE, during=["reveal"])
def overrule(table: Table, state: State, log: Log) -> State:
    marking = table.marking_up(state)
    if (question := table.question_of(marking)).kind != TRUE_OR_FALSE:
        raise Refusal("Only a statement can be overruled.")
    return _change_answer(table, state, log, marking, str(not question.is_true))


@BOOK.on(moves.CORRECT_POINTS)
def correct_points(table: Table, state: State, log: Log, number: int, points: int) -> State:
    """It counts in the round whose answer the room saw last."""
    who, scores = number - 1, state.room
    if who < 0 or not (who < len(table.room.tables) or scores.has_answered(who)):
        raise Refusal("There is no such entrant.")
    check_amount(points)
    change = f"from {scores.points_of(who):,} to {points:,}"
    log.append(Event("correction", f"The score of {table.room.label(who)} is corrected {change}"))
    added = points - scores.points_of(who)
    state = replace(state, room=scores.shifted({}, {who: added}).entering([who]))
    revealed = [each.contest for each in scores.markings if each.status == "revealed"]
    for contest in (revealed or [each.name for each in scores.contests])[-1:]:
        so_far = state.record(contest).corrections
        return state.with_record(contest, corrections=so_far | {who: so_far.get(who, 0) + added})
    return state


@BOOK.on(SET)
def set_score(table: Table, state: State, log: Log, name: str, figure: str, points: int) -> State:
    """This is how a script corrects a table's score."""
    if figure != "score" or name not in table.room.tables:
        raise Refusal("Only a table's score can be corrected by its name.")
    return correct_points(table, state, log, table.room.tables.index(name) + 1, points)
