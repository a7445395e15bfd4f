"""A computer host, and computer tables or phones that answer the quiz."""

from decimal import Decimal
from random import Random

from toam.games.computer_players import ComputerPlayers, pick
from toam.games.quiz.rules.moves import CLOSE_QUESTION
from toam.games.quiz.rules.view import QuizView
from toam.rules.characters import characters
from toam.rules.moves import JOIN, NEXT, Move
from toam.rules.questions import NEAREST, TRUE_OR_FALSE, Pack, Question
from toam.rules.room.answers import Answer
from toam.rules.room.asking import SEAT
from toam.rules.views import View

PHONES = 8  # in a room that has no tables
SLIPS = 0.1  # the share of typed answers that are known, but misspelt
SILENT = 0.05


class QuizPlayers(ComputerPlayers, frozen=True):
    pack: Pack

    def choose(self, view: QuizView, luck: Random) -> Move:
        if view.phase == "question":
            return CLOSE_QUESTION
        if view.offer:
            return SEAT(view.offer.who, view.offer.name)
        if view.phase == "seats" and len(view.seated) < view.seats:
            return JOIN(f"Guest {view.joined + 1}")
        return NEXT

    def room_answers(self, view: View, luck: Random) -> tuple[Answer, ...]:
        """A qualifier with no tables is left to a show of hands."""
        if not (isinstance(view, QuizView) and view.question and view.phase == "question"):
            return ()
        question, answers = self.pack.by_id[view.question.id], []
        for who in range(view.tables or PHONES * (not view.qualifier)):
            what, ms = self._answer(question, luck), 1 + int(luck.random() * 900 * view.seconds)
            if who not in view.paper and luck.random() >= SILENT:
                answers.append(Answer(who, what, ms))
        return tuple(answers)

    def _answer(self, question: Question, luck: Random) -> int | str:
        knows, answer = luck.random() < self.skill, question.answer
        if question.kind == NEAREST:
            spread = max(10, abs(int(Decimal(answer))) // (50 if knows else 5))
            return str(int(Decimal(answer)) + round((2 * luck.random() - 1) * spread))
        if choices := ("True", "False") if question.kind == TRUE_OR_FALSE else question.choices:
            return choices.index(answer if knows else pick(luck, choices))
        if knows and luck.random() < SLIPS and len(answer) > 4:
            return "".join(e for n, e in enumerate(characters(answer)) if n != 2)
        return answer if knows else "No idea"

    def strategy(self) -> tuple[str, ...]:
        return (f"In a quiz, each table or phone knows {self.skill:.0%} of the answers.",)
