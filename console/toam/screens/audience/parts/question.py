"""Any question, with its picture, clip and choices, and then its answer."""

from msgspec.structs import replace

from toam.rules.direction import without_direction_marks
from toam.rules.posed import PosedQuestion
from toam.rules.questions import TRUE_OR_FALSE
from toam.rules.views import View
from toam.screens.audience.drawing.fit import SMALLEST
from toam.screens.audience.parts.choices import lettered_choices
from toam.screens.audience.parts.clip import clip_sign
from toam.screens.audience.parts.direction import reading
from toam.screens.audience.parts.pictures import framed
from toam.screens.audience.parts.question_layout import MARGIN, SMALL_SIGN, SPACE, lay_out, measure
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import plate, tile
from toam.screens.audience.parts.word_tiles import word_tiles
from toam.screens.box import Box

SIGN_SHAPE = 0.85


def as_asked(shot: Shot[View], question: PosedQuestion) -> str:
    """Any quotation marks around it take its own direction, and not the show's."""
    return without_direction_marks(shot.text(question.shown_text))


def draw_question(
    shot: Shot[View], box: Box, question: PosedQuestion, is_over: bool = False
) -> None:
    """Fills the box. Its picture comes from the view's `media`.

    The answer is drawn once the question has it, but a statement's is left to `truth_tile`.
    Once it is answered or `is_over`, its choices and then its text give way if room is short.
    """
    canvas, colours, media = shot.canvas, shot.colours, shot.view.media
    picture = media.picture if media and media.question == question.id else ""
    shape = media.shape if media and picture else SIGN_SHAPE if question.has_clip else None
    text = as_asked(shot, question)
    answer = "" if question.choices or question.kind == TRUE_OR_FALSE else question.answer
    answer, box = shot.text(answer), reading(shot, box, question.text, *question.choices)
    has_sign, solution = bool(picture) and question.has_clip, canvas.shaped(answer, heavy=True)
    lengths = measure(canvas.face(), text, question.choices, has_sign, solution)
    layout, is_over = lay_out(box, lengths, shape), is_over or bool(question.answer)
    if is_over and layout.crushes(lengths):
        if question.choices:
            draw_question(shot, box, replace(question, choices=()), is_over)
            return
        if answer:
            layout = lay_out(box, lengths._replace(text=box.w / SMALLEST), shape)
    room = layout.text
    if layout.picture and picture:
        framed(shot, picture, layout.picture)
        if question.has_clip:
            sign, room = room.cut_start(min(SMALL_SIGN, room.w / 6), SPACE / 2)
            clip_sign(shot, sign)
    elif layout.picture:
        clip_sign(shot, layout.picture)
    if question.in_tiles and not question.answer:
        word_tiles(shot, text, room)
    else:
        plate(shot, room)
        size = 112 if room.h > 240 and not answer else layout.size * 1.3
        margins = min(56, 20 + room.h / 12), 6 + room.h / 30
        room = room.inset(
            *(map(min, margins, (MARGIN, 12)) if layout.size == SMALLEST else margins)
        )
        canvas.text(text, room, size, colours.text, may_cut=(question.text,) * is_over)
    if question.choices:
        lettered_choices(shot, layout.below, question, layout.across, layout.size)
    elif answer:
        with shot.entering(layout.below, shot.arriving):
            room = tile(shot, layout.below, colours.gold, colours.text).inset(8, 0)
            canvas.text(answer, room, 130, colours.ink, heavy=True)
