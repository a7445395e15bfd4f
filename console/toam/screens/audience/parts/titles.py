"""The scenes that every game has: opening titles, holding screen, notices and standings."""

from collections.abc import Sequence
from math import ceil

from toam.look.colours import Colour
from toam.rules.messages import Text, joined, series
from toam.rules.views import Standing, View
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.drawing.palette import WHITE, blend
from toam.screens.audience.parts.badges import Badges, badges_for
from toam.screens.audience.parts.celebration import celebrate, rays
from toam.screens.audience.parts.lengths import in_handfuls
from toam.screens.audience.parts.pictures import (
    beside_logo,
    beside_portrait,
    is_pictured,
    logo,
    portrait,
)
from toam.screens.audience.parts.scenery import bulbs
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import TAB, above_strip, rehearsal_tag
from toam.screens.audience.parts.widgets import draw_name, emblem, headline, pill, plate, tile
from toam.screens.box import Box

PAGE = 14
PAGE_SECONDS = 8
LINE_LETTERS = 70


def _small_print(shot: Shot[View], row: Box, text: str) -> None:
    if text:
        box = row.middle(70 + 34 * shot.canvas.width(text))
        room = plate(shot, box, shot.colours.deep, shot.colours.dull)
        shot.canvas.text(text, room, 34, shot.colours.text, lines=1)


def body(shot: Shot[View]) -> Box:
    """Returns the room above the footer."""
    return shot.viewport.safe.cut_bottom(TAB + 6, 14)[1]


def above_footer(shot: Shot[View], *notes: str) -> Box:
    """Puts the notes side by side along the bottom. Returns the room above them."""
    row = shot.viewport.safe.cut_bottom(TAB + 6)[0]
    _small_print(shot, rehearsal_tag(shot, row), shot.text(joined(" · ", *notes)))
    return body(shot)


def above_fingerprint(shot: Shot[View]) -> Box:
    """The room's number has a row of its own, so that nothing else moves as it is keyed."""
    fingerprint, number = shot.frame.fingerprint, shot.frame.called_number
    called = shot.say("room-number", number=number) if number else ""
    row, area = above_footer(shot, called).cut_bottom(TAB + 6, 14)
    row = row._replace(y=row.y + 8)
    _small_print(shot, row, shot.say("fingerprint", code=fingerprint) if fingerprint else "")
    return area


def seal_note(shot: Shot[View]) -> str:
    return shot.say("seal", code=shot.frame.seal) if shot.frame.seal else ""


def page_note(shot: Shot[View], page: int, pages: int) -> str:
    return shot.say("page", number=page + 1, total=pages) if pages > 1 else ""


def sign(shot: Shot[View], box: Box, face: Colour | None = None) -> Box:
    """Draws a theatre sign in a ring of bulbs. Returns the room inside it."""
    room = sign_board(shot, box, face)
    sign_bulbs(shot, box)
    return room


def sign_board(shot: Shot[View], box: Box, face: Colour | None = None) -> Box:
    colours = shot.colours
    inks = (blend(colours.red, colours.ink, 0.2), colours.gold, WHITE)
    shot.canvas.panel(shot.kit.plate._replace(hollow=True), box, inks, 1.35)
    return tile(shot, box.inset(58), face or colours.raised).inset(16, 6)


def sign_bulbs(shot: Shot[View], box: Box) -> None:
    """They cost least when nothing near them is drawn later."""
    bulbs(shot.canvas, shot.kit, shot.colours, box.inset(36), 56)


def show_title(shot: Shot[View], box: Box, game: Text) -> None:
    if shot.kit.logo is not None:
        if shot.look.title:
            caption, box = box.cut_bottom(120, 10)
            headline(shot, shot.look.title, caption, 100)
        logo(shot, box)
        return
    room = sign(shot, box.middle(1240))
    left, room = room.cut_start(100, 10)
    right, room = room.cut_end(100, 10)
    for side in (left, right):
        emblem(shot, shot.kit.star, side, shot.colours.gold)
    headline(shot, shot.capitals(shot.look.title or shot.text(game)), room, 190, lines=5)


def _line_up(shot: Shot[View], waiting: Sequence[str]) -> str:
    named = in_handfuls(shot, waiting, LINE_LETTERS)[0]
    names, more = series(*named), len(waiting) - len(named)
    key = "up-next-and-more" if more else "up-next"
    return shot.say(key, names=names, count=more) if waiting else ""


def opening(shot: Shot[View], names: Sequence[str | None], waiting: Sequence[str] = ()) -> None:
    """Draws the opening titles, which are also shown while a podium waits for its contestant."""
    colours = shot.colours
    rays(shot, (shot.viewport.area.w / 2, 360))
    line, area = above_fingerprint(shot).cut_bottom(60, 12)
    row, area = area.cut_bottom(160, 24)
    show_title(shot, area.inset(0, 10), shot.frame.title)
    for box, name in zip(row.from_left(len(names), 36, 640), names, strict=True):
        if name is None:
            room = plate(shot, box, colours.deep, colours.silver)
            shot.canvas.text(shot.say("who-will-play"), room, 56, colours.quiet)
        else:
            room = beside_portrait(shot, tile(shot, box, colours.raised), name)
            draw_name(shot, name, room, 96, colours.text)
    headline(
        shot, _line_up(shot, waiting), line, 46, colours.text, lines=1, may_cut=(*waiting[:1],)
    )


def holding(shot: Shot[View]) -> None:
    rays(shot, (shot.viewport.area.w / 2, 420))
    if shot.frame.between_shows:
        show_title(shot, shot.viewport.safe.inset(0, 130), shot.frame.title)
        return
    message, area = above_footer(shot).inset(0, 30).cut_bottom(150, 50)
    show_title(shot, area, shot.frame.title)
    headline(shot, shot.say("right-back"), message, 110, shot.colours.text, lines=1)


def notice(shot: Shot[View], title: str, detail: str) -> None:
    """Draws one announcement, above the strip."""
    room = sign(shot, above_strip(shot).middle(1400, 640))
    top, bottom = room.inset(0, 20).stack(3, 2)
    headline(shot, title, top, 170)
    shot.canvas.text(detail, bottom, 72, shot.colours.text)


def _standing(shot: Shot[View], box: Box, standing: Standing, badges: Badges) -> None:
    colours, first = shot.colours, standing.place == 1 and standing.amount > 0
    room = tile(shot, box, colours.gold, colours.text) if first else plate(shot, box)
    badge, room = room.inset(box.h / 14, 0).cut_start(min(room.h, 110), 20)
    if first:
        emblem(shot, shot.kit.crown, badge, colours.red)
    else:
        pill(shot, badge.square(), str(standing.place or "–"), colours.raised)
    if badges:
        disc, room = room.cut_start(room.h, 16)
        portrait(shot, disc, standing.name, badge=badges[standing.name])
    amount, room = room.cut_end(room.w * 0.36, 16)
    ink, gold = (colours.ink, colours.ink) if first else (colours.text, colours.gold)
    draw_name(shot, standing.name, room, 92, ink, room.start)
    money = shot.money(standing.amount)
    shot.canvas.text(money, amount, 92, gold, heavy=True, align=amount.end, lines=1)


def turns(shot: Shot[View], seconds: float) -> int:
    """Returns how many spells of this length the scene has been up for."""
    count = max(0, int((shot.canvas.now - shot.frame.revealed) // seconds))
    for turn in (count, count + 1):
        shot.canvas.after(shot.frame.revealed + turn * seconds)
    return count


def page_now(shot: Shot[View], pages: int) -> int:
    """Long lists turn their own pages, round and round."""
    return turns(shot, PAGE_SECONDS) % pages if pages > 1 else 0


def standings(shot: Shot[View], title: str = "") -> None:
    everyone = shot.view.standings
    pages = max(1, ceil(len(everyone) / PAGE))
    page = page_now(shot, pages)
    shown = everyone[page * PAGE : (page + 1) * PAGE]
    celebrate(shot, shot.viewport.area.centre)
    note = page_note(shot, page, pages) or shot.say("thanks-for-playing")
    top, area = above_footer(shot, note, seal_note(shot)).cut_top(150, 10)
    headline(shot, title or shot.say("final-standings"), beside_logo(shot, top), 130, lines=1)
    if len(everyone) <= PAGE // 2:
        boxes = area.middle(1300).rows(len(shown), 18, 190)
    else:
        rows = area.rows((min(len(everyone), PAGE) + 1) // 2, 8, 130)
        boxes = [row.columns(2, 20)[side] for side in (0, 1) for row in rows]
    portraits = len(everyone) <= PAGE // 2 and any(is_pictured(shot, e.name) for e in shown)
    badges = badges_for(shot, [each.name for each in shown]) if portraits else {}
    for box, standing in zip(boxes, shown, strict=False):
        with shot.entering(box, kind=Once.RISE):
            _standing(shot, box, standing, badges)
