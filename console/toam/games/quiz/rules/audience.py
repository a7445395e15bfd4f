"""Builds the audience's view, field by field, so that no secret can slip into it."""

from collections import Counter
from decimal import Decimal
from heapq import nsmallest
from itertools import islice

from msgspec.structs import replace

from toam.games.quiz.rules import seats, supply
from toam.games.quiz.rules.marking import (
    answers_to,
    choices_of,
    guesses,
    off_by,
    right_ones,
    round_points,
)
from toam.games.quiz.rules.state import QUESTION_IS_UP, State, Table
from toam.games.quiz.rules.view import Guess, Leader, Offer, QuizView, Result
from toam.rules.posed import PosedQuestion, pose
from toam.rules.questions import NEAREST, media_of
from toam.rules.room.places import MOST_SHOWN, ranked
from toam.rules.room.scores import Marking
from toam.rules.views import Standing

MOST_GUESSES, MOST_NAMES = 12, 3


def posed(table: Table, marking: Marking, revealed: bool) -> PosedQuestion:
    question = table.question_of(marking)
    if question.kind == NEAREST:
        question = replace(question, answer=table.room.notation.written(Decimal(question.answer)))
    return pose(question, revealed)


def _guesses(table: Table, marking: Marking) -> tuple[Guess, ...]:
    question, by_number = table.question_of(marking), dict[Decimal, list[int]]()
    for who, number in guesses(table, marking).items():
        by_number.setdefault(number, []).append(who)
    closest = nsmallest(MOST_GUESSES, by_number, key=lambda e: (off_by(e, question), e))
    return tuple(
        Guess(e, tuple(map(table.room.name, by_number[e][:MOST_NAMES])), len(by_number[e]))
        for e in closest
    )


def result_of(table: Table, marking: Marking, on_paper: list[int]) -> Result:
    question, answers = table.question_of(marking), answers_to(table, marking)
    right, given = right_ones(table, marking), Counter(each.what for each in answers)
    is_nearest = question.kind == NEAREST
    by_hand = marking.ruling.numbers if is_nearest else on_paper
    return Result(
        answered=len({*(each.who for each in answers), *right, *by_hand}),
        right=len(right),
        winners=tuple(sorted(right)) if table.room.tables else (),
        split=tuple(given[place] for place in range(len(choices_of(question)))),
        target=Decimal(question.answer) if is_nearest else None,
        guesses=_guesses(table, marking) if is_nearest else (),
        fact=question.fact,
    )


def _with_question(table: Table, state: State, view: QuizView) -> QuizView:
    marking, revealed = table.marking_up(state), state.phase == "reveal"
    question = table.question_of(marking)
    return replace(
        view,
        number=state.number,
        points=marking.points,
        seconds=table.seconds_for(question),
        speed=view.speed and question.kind != NEAREST,
        question=posed(table, marking, revealed),
        media=media_of(question, revealed, playing=state.phase == "question"),
        result=result_of(table, marking, [*view.paper]) if revealed else None,
        thrown_out=marking.ruling.thrown_out,
    )


def _with_leaders(table: Table, state: State, view: QuizView) -> QuizView:
    points = {who: state.room.points_of(who) for who in state.room.entrants()}
    gained = round_points(table, state, state.contest)
    was = ranked({who: won - gained[who] for who, won in points.items()})
    leaders = tuple(
        Leader(who, table.room.name(who), place, points[who], gained[who], was[who])
        for who, place in islice(ranked(points).items(), MOST_SHOWN)
    )
    standings = tuple(Standing(each.place, each.name, each.points) for each in leaders)
    return replace(view, leaders=leaders, entrants=len(points), standings=standings)


def audience_view(table: Table, state: State) -> QuizView:
    rules, on_paper = table.rules, table.on_paper(state)
    offers = seats.in_line(table, state)[:1]
    view = QuizView(
        phase=state.phase,
        currency="",
        games=state.games,
        name=supply.shown_name(table, state.round),
        round_number=state.round + 1,
        rounds=supply.count_rounds(table),
        qualifier=rules.qualifier,
        questions=supply.count_questions(table, state),
        points=rules.points,
        seconds=rules.seconds,
        speed=rules.speed and not on_paper,
        at_end=table.reveals_at_end(state),
        paper=tuple(on_paper),
        tables=len(table.room.tables),
        seats=rules.seats,
        seated=tuple(each.name for each in state.line),
        offer=next((Offer(e.who, seats.free_name(table, state, e.who)) for e in offers), None),
        joined=len(state.everyone()),
    )
    if state.phase in QUESTION_IS_UP:
        return _with_question(table, state, view)
    return _with_leaders(table, state, view) if state.phase in ("scores", "over") else view
