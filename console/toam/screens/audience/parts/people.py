"""Any number of contestants: cards for a few, rows for more, and pages of rows for a crowd."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.drawing.fit import LEADING, SMALLEST
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.drawing.palette import WHITE
from toam.screens.audience.parts.badges import Badge, Badges, badges_for
from toam.screens.audience.parts.pictures import portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import draw_name, emblem, halo, pill, plate, tile
from toam.screens.box import Box

MOST_CARDS = 4
LINE = 47  # the least height of a row
TALLEST = 170
GAP = 6
ARROW_EMS = 1.2
SQUEEZE = 0.75  # the most that a row's letters are narrowed to save a page


class Portrait(NamedTuple):
    name: str
    photo: str = ""
    figure: str = ""  # a score or a sum of money
    detail: str = ""  # goods
    place: str = ""
    lit: bool = False
    vacant: bool = False  # the name only stands in for someone to come
    gain: str = ""  # what has just been added to the figure
    climb: int = 0  # how many places they have just gone up


class Page(NamedTuple):
    entries: Sequence[Portrait]
    boxes: Sequence[Box]
    figure_share: float = 0.0  # of a row's width
    badges: Badges | None = None  # None if nobody has a photograph, and the rows have no discs
    change_ems: float = 0.0  # for an arrow and a gain


def _panel(shot: Shot[View], box: Box, entry: Portrait) -> tuple[Box, Colour, Colour]:
    """Returns the room inside it, and the inks for a name and a figure."""
    colours = shot.colours
    if entry.lit:
        return tile(shot, box, colours.gold, colours.text), colours.ink, colours.ink
    if entry.vacant:
        return plate(shot, box, colours.deep, colours.dull), colours.quiet, colours.quiet
    return tile(shot, box, colours.raised), colours.text, colours.gold


def _card(
    shot: Shot[View], box: Box, entry: Portrait, badge: Badge, figures: bool, details: bool
) -> None:
    canvas = shot.canvas
    room, ink, gold = _panel(shot, box, entry)
    room = room.inset(-10, 10)
    if details:
        row, room = room.cut_bottom(room.h * 0.27)
        draw_name(shot, entry.detail, row, 64, gold)
    if figures:
        row, room = room.cut_bottom(min(120, room.h * 0.24))
        canvas.text(entry.figure, row, 104, gold, heavy=True, lines=1)
    row, room = room.cut_bottom(max(118, room.h * 0.36), 6)
    draw_name(shot, entry.name, row, 140, ink)
    if entry.vacant:
        mark = shot.say("question-mark")
        pill(shot, room.square(), mark, shot.colours.panel, rim=shot.colours.dull)
    else:
        portrait(shot, room, entry.name, entry.photo, badge)


def cards(shot: Shot[View], area: Box, entries: Sequence[Portrait], gap: float = 28) -> list[Box]:
    boxes = area.middle(h=680).columns(len(entries), gap, 560)
    figures, details = any(each.figure for each in entries), any(each.detail for each in entries)
    badges = badges_for(shot, [each.name for each in entries])
    for box, entry in zip(boxes, entries, strict=True):
        if entry.lit:
            halo(shot, box)
        with shot.entering(box, shot.arriving):
            _card(shot, box, entry, badges[entry.name], figures, details)
    return boxes


def _change(shot: Shot[View], box: Box, entry: Portrait, size: float) -> None:
    """Draws an arrow, up or down, and what they have gained."""
    colours = shot.colours
    arrow, gain = box.cut_start(size * ARROW_EMS)
    if entry.climb:
        up, down = (colours.green, colours.red) if entry.lit else (colours.right, colours.wrong)
        inks = (up if entry.climb > 0 else down, colours.ink, WHITE)
        shot.canvas.picture(shot.kit.arrow, arrow.inset(5), inks, inverted=entry.climb < 0)
    ink = colours.ink if entry.lit else colours.text
    shot.canvas.text(entry.gain, gain, size, ink, align=gain.end, lines=1)


def draw_row(shot: Shot[View], box: Box, entry: Portrait, page: Page) -> None:
    canvas, colours = shot.canvas, shot.colours
    _, ink, gold = _panel(shot, box, entry)
    room = box.inset(10 + box.h / 12, max(2, box.h / 9 - 4))
    side = min(room.h, 120)
    if entry.place:
        badge, room = room.cut_start(
            max(side, 34 + 18 * max(len(e.place) for e in page.entries)), 10
        )
        if entry.lit:
            emblem(shot, shot.kit.crown, badge.middle(h=side), colours.red)
        else:
            pill(shot, badge.middle(h=side), entry.place, colours.deep)
    if page.badges and not entry.vacant:
        disc, room = room.cut_start(side, 12)
        portrait(shot, disc, entry.name, entry.photo, page.badges[entry.name])
    if entry.detail:
        below, room = room.cut_bottom(max(room.h * 0.45, LEADING * SMALLEST))
        canvas.text(entry.detail, below, 60, gold, align=below.start, may_cut=(entry.detail,))
    size = min(92, max(box.h * 0.56, SMALLEST))
    if entry.figure:
        width = room.w * page.figure_share
        if page.change_ems:
            width = min(width, size * max(canvas.width(e.figure, True) for e in page.entries))
        right, room = room.cut_end(width, size * 0.35)
        canvas.text(entry.figure, right, size, gold, heavy=True, align=right.end, lines=1)
    if page.change_ems:
        small = max(SMALLEST, size * 0.62)
        change, room = room.cut_end(small * page.change_ems, 8)
        _change(shot, change, entry, small)
    centred = not (entry.place or page.badges or page.figure_share or entry.detail)
    draw_name(shot, entry.name, room, size, ink, "centre" if centred else room.start)


def _shape(area: Box, count: int, ems: float, least: float) -> tuple[int, int]:
    """Returns the columns and rows with the largest letters, or else with the most on a page."""
    columns = range(1, max(1, int(area.w / (ems * SMALLEST * SQUEEZE))) + 1)
    most_rows = max(1, int((area.h + GAP) / (least + GAP)))

    def letters(across: int) -> float:
        height = min(TALLEST, area.h / ceil(count / across))
        return min(height * 0.56 * LINE / least, area.w / across / ems)

    across = max((n for n in columns if n * most_rows >= count), key=letters, default=columns[-1])
    pages = ceil(count / (across * most_rows))
    return across, ceil(count / (across * pages))


def paged(shot: Shot[View], area: Box, entries: Sequence[Portrait]) -> list[Page]:
    """Places and figures run down the columns. Bare names run across, with each row centred."""
    if not entries:
        return [Page((), ())]
    name, figure, detail = (
        max(shot.canvas.width(text, heavy=True) for text in texts)
        for texts in zip(*((each.name, each.figure, each.detail) for each in entries), strict=True)
    )
    ranked, portraits = (
        any(each.place for each in entries),
        any(each.photo or shot.photo_of(each.name) for each in entries),
    )
    # A row with goods is twice as tall, and its discs twice as wide.
    discs = (ranked + portraits) * (3.8 if detail else 2.1)
    change = max(shot.canvas.width(each.gain) for each in entries)
    change += ARROW_EMS if any(each.gain or each.climb for each in entries) else 0
    ems = max(name + figure, detail, 3) + 2 + discs + change
    across, down = _shape(area, len(entries), ems, 2 * LINE if detail else LINE)
    gap = GAP if area.h / down < 90 else 14
    rows = area.middle(max(1100, 50 * ems) * across).rows(down, gap, TALLEST)
    pages, badges = [], badges_for(shot, [e.name for e in entries]) if portraits else None
    for start in range(0, len(entries), across * down):
        shown = entries[start : start + across * down]
        if ranked or figure:
            boxes = [line.columns(across, 14)[n] for n in range(across) for line in rows]
        else:
            width = rows[0].columns(across, 14)[0].w
            counts = (min(across, len(shown) - n * across) for n in range(down))
            boxes = [
                box
                for line, n in zip(rows, counts, strict=True)
                for box in line.columns(n, 14, width)
            ]
        pages.append(Page(shown, boxes, figure / max(name + figure, 1), badges, change))
    return pages


def rows(shot: Shot[View], page: Page) -> None:
    for box, entry in zip(page.boxes, page.entries, strict=False):
        with shot.entering(box, shot.arriving, Once.RISE if entry.place else Once.POP):
            draw_row(shot, box, entry, page)
