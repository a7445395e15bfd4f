"""What the scenes between games share: a heading, over contestants, over a footer."""

from collections.abc import Sequence

from toam.rules.views import View
from toam.screens.audience.parts import people
from toam.screens.audience.parts.people import Portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, body, page_note, page_now
from toam.screens.audience.parts.widgets import headline, pill
from toam.screens.box import Box

LABEL = 64
UNDER_LABEL = 10


def label(shot: Shot[View], row: Box, text: str) -> None:
    """Draws a few words on a ribbon."""
    if text:
        size = row.h * 0.62
        ribbon = row.middle(row.h * 1.6 + size * shot.canvas.width(text, heavy=True))
        pill(shot, ribbon, text, shot.colours.red, may_cut=(text,))


def under_heading(shot: Shot[View], title: str, above: str = "") -> Box:
    """Returns the room between the heading and the footer."""
    area = body(shot)
    if above:
        row, area = area.cut_top(LABEL, UNDER_LABEL)
        label(shot, row, above)
    top, area = area.cut_top(130, 18 - UNDER_LABEL * bool(above))
    with shot.entering(top, shot.before != shot.view):
        headline(shot, title, top, 118)
    return area


def crowd(shot: Shot[View], area: Box, entries: Sequence[Portrait], *notes: str) -> None:
    """Draws the contestants and the footer, with the number of the page before the notes."""
    widest = max((shot.canvas.width(each.detail) for each in entries), default=0)
    roomy = area.h >= 380 and widest * 34 * len(entries) <= 2 * area.w
    if roomy and len(entries) <= people.MOST_CARDS and not any(each.place for each in entries):
        people.cards(shot, area, entries)
        above_footer(shot, *notes)
        return
    pages = people.paged(shot, area, entries)
    number = page_now(shot, len(pages))
    people.rows(shot, pages[number])
    above_footer(shot, page_note(shot, number, len(pages)), *notes)
