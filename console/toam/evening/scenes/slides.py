"""A slide, with any mix of title, text, picture and QR code."""

from collections.abc import Iterable

from toam.evening.rules.view import EveningView, SlideView
from toam.evening.scenes.paragraphs import paragraphs
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.pictures import framed
from toam.screens.audience.parts.qr import CAPTION, qr_code, qr_picture
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, show_title, sign, turns
from toam.screens.audience.parts.widgets import headline, plate
from toam.screens.box import Box

SECONDS = 12  # for each slide of an interval, and each page of a long list
GAP = 28
BRIEF = 110  # letters, in no more than two typed lines
BANNER = 2.0  # a picture this much wider than it is tall goes above the text


def preload(shot: Shot[EveningView], slides: Iterable[SlideView]) -> None:
    for each in slides:
        shot.canvas.preload((each.picture, each.qr and qr_picture(each.qr)), large=True)


def _is_brief(shot: Shot[EveningView], text: str) -> bool:
    return latin_length(shot, text) <= BRIEF and len(text.strip().splitlines()) <= 2


def _text(shot: Shot[EveningView], text: str, box: Box, turn: int) -> None:
    paragraphs(shot, text, plate(shot, box).inset(8, 10), 104, turn)


def _on_a_sign(shot: Shot[EveningView], area: Box, title: str, text: str) -> None:
    room = sign(shot, area.middle(1560, 760)).inset(10, 10)
    if title and text:
        below, room = room.cut_bottom(room.h * 0.38, 6)
        paragraphs(shot, text, below, 84)
    if title:
        headline(shot, title, room, 220, lines=3)
    else:
        paragraphs(shot, text, room, 130)


def _picture_and_text(shot: Shot[EveningView], area: Box, view: SlideView, turn: int) -> None:
    photo = shot.canvas.find_photo(view.picture, area)
    shape = photo.cell.w / photo.cell.h if photo else 1.0
    if _is_brief(shot, view.text) and (view.qr or shape > 1.2):
        words, picture = area.cut_bottom(190, GAP)
    elif shape > BANNER:
        picture, words = area.cut_top(min(area.w / shape + 40, area.h * 0.35), GAP)
    else:
        picture, words = area.cut_start(min(area.h * shape, area.w * 0.42), GAP)
    framed(shot, view.picture, picture)
    _text(shot, view.text, words, turn)


def draw_slide(shot: Shot[EveningView], area: Box, view: SlideView, turn: int) -> None:
    """A picture that cannot be shown leaves its room to the rest."""
    pictured, text = shot.canvas.has_photo(view.picture, area), view.text.strip()
    if not (pictured or view.qr) and _is_brief(shot, text):
        if view.title or text:
            _on_a_sign(shot, area, view.title, text)
        else:
            show_title(shot, area.middle(h=700), shot.view.title)
        return
    if view.title:
        top, area = area.cut_top(area.h * 0.17, 14)
        headline(shot, view.title, top, 140)
    if view.qr:
        code = area
        if pictured or text:
            code, area = area.cut_end(min(area.h - CAPTION, area.w * 0.42), GAP)
        if pictured and not _is_brief(shot, text):
            above, code = code.cut_top(code.h * 0.3, 14)
            framed(shot, view.picture, above)
            pictured = False
        qr_code(shot, view.qr, code)
    if pictured and text:
        _picture_and_text(shot, area, view, turn)
    elif pictured:
        framed(shot, view.picture, area)
    elif text:
        _text(shot, text, area, turn)


def slide(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.area.centre)
    area = above_footer(shot) if shot.frame.rehearsal else shot.viewport.safe
    draw_slide(shot, area, shot.view.slides[0], turns(shot, SECONDS))
