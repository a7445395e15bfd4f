"""What the room's phones are asked, and how its rounds went."""

from msgspec.structs import replace

from toam.games.quiz.rules import seats, supply
from toam.games.quiz.rules.audience import posed, result_of
from toam.games.quiz.rules.controls import number_field
from toam.games.quiz.rules.marking import choices_of, round_points
from toam.games.quiz.rules.state import QUESTION_IS_UP, State, Table
from toam.rules.forms import Choice, Field, Form
from toam.rules.messages import joined, message
from toam.rules.posed import LETTERS, answer_in_full
from toam.rules.questions import NEAREST, TYPED
from toam.rules.room import asking
from toam.rules.room.asking import RoomPart, RoomQuestion, room_form
from toam.rules.room.places import QuestionResult, RoomRoundResult
from toam.rules.room.scores import Marking
from toam.rules.words import counted


def _form(table: Table, state: State, marking: Marking) -> Form:
    question, shown = table.question_of(marking), posed(table, marking, state.phase == "reveal")
    progress = {"number": state.number, "total": supply.count_questions(table, state)}
    heading = joined(": ", supply.shown_name(table, state.round), message("progress", **progress))
    form = replace(room_form(question.id, heading, shown.shown_text, ()), question=shown)
    if question.kind in (TYPED, NEAREST):
        field = (
            number_field(table, "Number") if question.kind == NEAREST else Field("Answer", "text")
        )
        return replace(form, fields=(replace(field, shown_as=message("room-your-answer")),))
    lettered = (Choice(text, letter=LETTERS[n]) for n, text in enumerate(question.choices))
    choices = lettered if question.choices else asking.TRUE_OR_FALSE
    return replace(form, choices=tuple(replace(each, points=marking.points) for each in choices))


def _question(table: Table, state: State) -> RoomQuestion:
    marking, revealed = table.marking_up(state), state.phase == "reveal"
    question, form = table.question_of(marking), _form(table, state, marking)
    choices = choices_of(question)
    return RoomQuestion(
        form=form,
        spot=marking.spot,
        status="open" if state.phase == "question" else "closed",
        right=choices.index(question.answer) if revealed and choices else None,
        from_pack=question.id,
        contest=state.contest,
        answer=form.question.answer if form.question else "",
        notation=table.room.notation,
        thrown_out=marking.ruling.thrown_out,
    )


def room_part(table: Table, state: State) -> RoomPart:
    if state.phase in QUESTION_IS_UP:
        part = RoomPart((_question(table, state),))
    elif state.phase == "intro" and table.rules.qualifier and not table.room.tables:
        say = (
            "Everyone on your feet! Hands up for true and down for false, and sit down when you "
            f"are wrong. The last ones standing take {counted(table.rules.seats, 'seat')}."
        )
        part = RoomPart(say_with_no_phones=say)
    elif state.phase == "opening":
        by_hand = "Welcome to the quiz! Pens ready." * bool(table.room.tables)
        part = RoomPart(say_with_no_phones=by_hand)
    else:
        next_up = seats.in_line(table, state)[: seats.count_empty(table, state)]
        part = RoomPart(in_line=tuple(e.who for e in next_up))
    seated = tuple((each.phone, each.who) for each in state.everyone() if each.phone is not None)
    mid_round = state.phase in (*QUESTION_IS_UP, "hand-in", "totals")
    return replace(part, seated=seated, mid_round=mid_round)


def _result(table: Table, state: State, marking: Marking) -> QuestionResult:
    question, revealed = table.question_of(marking), marking.status == "revealed"
    totals = state.record(marking.contest).totals
    ticking = [who for who in table.on_paper(state) if who not in totals]
    result = result_of(table, marking, [*filter(state.room.has_answered, ticking)])
    return QuestionResult(
        marking.number,
        question.text,
        answer_in_full(question) if revealed else "",
        result.answered,
        result.right if revealed else 0,
        marking.ruling.thrown_out,
    )


def room_rounds(table: Table, state: State) -> tuple[RoomRoundResult, ...]:
    return tuple(
        RoomRoundResult(
            record.title,
            dict(round_points(table, state, record.name)),
            tuple(
                _result(table, state, each)
                for each in state.markings_of(record.name)
                if each.status == "revealed" or each.ruling.thrown_out
            ),
        )
        for record in state.room.contests
    )
