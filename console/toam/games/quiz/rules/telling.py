"""Each phase of the quiz, told once, from the audience's view alone."""

from msgspec.structs import replace

from toam.games.quiz.rules import wording
from toam.games.quiz.rules.view import QuizView
from toam.rules.captions import MOST_ROWS, Captions, Row, ranking, standings
from toam.rules.messages import Text, message, series
from toam.rules.posed import PosedQuestion
from toam.rules.telling import Telling


def _verdict(view: QuizView) -> Text:
    result = view.result
    if view.thrown_out or view.phase == "closed":
        return wording.instruction(view)
    if winners := [*map(wording.guessed_by, wording.winning_guesses(view))]:
        return message("quiz-closest", names=series(*winners))
    return wording.how_many(result) if result and wording.has_a_count(view) else ""


def _asked(view: QuizView, question: PosedQuestion) -> Captions:
    heading = message("true-or-false") if view.qualifier else view.name
    right = bool(view.result and view.result.right and not view.thrown_out)
    return Captions(
        heading,
        question.shown_text,
        wording.progress(view),
        question.answer,
        _verdict(view),
        "right" if right else "",
        question=question,
    )


def _leaders(view: QuizView, title: Text) -> Captions:
    """The view may list fewer than there are."""
    captions = standings(view, title)
    assert captions.ranking
    left_out = view.entrants - MOST_ROWS
    more = message("and-more", count=left_out) if left_out > 0 else ""
    return Captions(ranking=replace(captions.ranking, more=more))


def _captions(view: QuizView) -> Captions:
    if view.question:
        return _asked(view, view.question)
    match view.phase:
        case "opening":
            return Captions(text=message("quiz"))
        case "intro" if view.qualifier:
            return Captions(view.name, message("win-a-place"))
        case "intro":
            return Captions(view.name, wording.terms(view)[0], wording.over_the_title(view))
        case "hand-in" | "totals":
            return Captions(view.name, wording.waiting(view)[0])
        case "scores" if view.leaders:
            return _leaders(view, message("quiz-leaderboard"))
        case "over" if view.leaders:
            return _leaders(view, message("final-standings"))
        case "over":
            return Captions(text=message("thanks-for-playing"))
        case "seats" if view.seated:
            rows = (Row("", name) for name in view.seated)
            return Captions(ranking=ranking(message("new-contestants"), rows))
        case "seats":
            return Captions(view.name, wording.seating(view))
    return Captions(view.name, message("all-to-play-for"))


def tell(view: QuizView) -> Telling:
    return Telling(_captions(view))
