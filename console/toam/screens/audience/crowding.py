"""Says how much of a question to cut, if the tightest scene that may ask it would crush it."""

from bisect import bisect_left
from typing import NamedTuple

from toam.rules.characters import cut, length
from toam.rules.limits import CHOICE_LENGTH, QUESTION_LENGTH
from toam.rules.questions import TRUE_OR_FALSE, Question
from toam.rules.words import listed
from toam.screens.audience.drawing.shaping import Typeface
from toam.screens.audience.parts.question import SIGN_SHAPE
from toam.screens.audience.parts.question_layout import lay_out, measure
from toam.screens.box import Box

STEPS = 60  # from the limits down to nothing


class Room(NamedTuple):
    """It is the least that any game gives a question, in the big screen's units."""

    wide: float  # on a 16:9 screen
    narrow: float  # on a 4:3 one
    height: float


FOR_TEXT = Room(1460, 1028, 372)
FOR_A_STATEMENT = Room(1285, 956, 596)  # with a picture or a clip
FOR_THE_REST = Room(1560, 1160, 660)


def _room_for(question: Question) -> Room:
    if not (question.choices or question.picture or question.clip):
        return FOR_TEXT
    return FOR_A_STATEMENT if question.kind == TRUE_OR_FALSE else FOR_THE_REST


def _limits(steps_down: int) -> tuple[int, int]:
    left = STEPS - steps_down
    return QUESTION_LENGTH * left // STEPS, CHOICE_LENGTH * left // STEPS


def _cuts(face: Typeface, question: Question, width: float) -> str:
    """Lowers the limits of a question and a choice together, until what is left can be read."""
    box, picture = Box(0, 0, width, _room_for(question).height), question.picture
    shape = picture.width / picture.height if picture else SIGN_SHAPE if question.clip else None

    def fits(steps_down: int) -> bool:
        of_text, of_choice = _limits(steps_down)
        choices = [cut(each, of_choice) for each in question.choices]
        has_sign = bool(picture and question.clip)
        lengths = measure(face, cut(question.text, of_text), choices, has_sign)
        return not lay_out(box, lengths, shape).crushes(lengths)

    if fits(0):
        return ""
    of_text, of_choice = _limits(bisect_left(range(STEPS - 1), True, key=fits))
    cuts, text = [], length(question.text)
    if text > of_text:
        cuts.append(f"the question from {text} characters to {of_text}")
    if (longest := max(map(length, question.choices), default=0)) > of_choice:
        cuts.append(f"each choice from as many as {longest} characters to {of_choice}")
    return listed(cuts)


def what_to_cut(face: Typeface, question: Question) -> str:
    """Returns a warning that quotes none of it, or nothing if it can be read on any screen."""
    room, cause = _room_for(question), "the question's characters are too wide to be read on"
    if not (narrow := _cuts(face, question, room.narrow)):
        return ""
    if not (wide := _cuts(face, question, room.wide)):
        return f"{cause} a 4:3 screen. For one, cut {narrow}. It fits a wide screen."
    return f"{cause} the big screen. Cut {wide}. For a 4:3 screen, cut {narrow}."
