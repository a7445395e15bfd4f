"""The contestants' strip along the bottom."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.parts.lengths import latin_length, shortened
from toam.screens.audience.parts.pictures import beside_portrait, is_pictured, logo
from toam.screens.audience.parts.room_ribbon import WIDE, room_ribbon
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credited
from toam.screens.audience.parts.widgets import draw_name, halo, pill, plate, tile
from toam.screens.box import Box

HEIGHT = 146
TAB = 48
RIBBON = 46
ROOM_RIBBON = 58
LONG_NAME = 20
# "marked" has control or the turn; "lit" has just won the buzz, or the game.
Stature = Literal["plain", "marked", "lit"]


class Desk(NamedTuple):
    """Holds the room on a podium, and the inks that read on it."""

    room: Box
    name: Colour
    figure: Colour

    def rows(self, shot: Shot[View], name: str) -> list[Box]:
        """Returns room for the name, which gets two lines if it is long, and for the figures."""
        return self.room.stack(*((78, 46) if latin_length(shot, name) > LONG_NAME else (1, 1)))


class Named(Protocol):
    @property
    def name(self) -> str: ...


Seat = TypeVar("Seat", bound=Named)
AnySeat = TypeVar("AnySeat", covariant=True)


class Seating(Protocol[AnySeat]):
    @property
    def podiums(self) -> Sequence[AnySeat | None]: ...


def earlier(before: Seating[Seat] | None, seat: int, each: Seat) -> Seat:
    """Returns the same contestant before this move, for money to count from."""
    was = before.podiums[seat] if before else None
    return was if was and was.name == each.name else each


def above_strip(shot: Shot[View]) -> Box:
    area = shot.viewport.safe.cut_bottom(HEIGHT + TAB, 12)[1]
    return area.cut_top(_ribbon_height(shot), 6)[1] if _ribbon_height(shot) else area


def _ribbon_height(shot: Shot[View]) -> float:
    if shot.frame.room and shot.viewport.safe.w > WIDE:
        return ROOM_RIBBON
    return RIBBON if shot.frame.room or shot.view.round else 0


def ribbons(shot: Shot[View]) -> None:
    """Draws an evening's round and the room's answers, in the space that `above_strip` leaves."""
    row = shot.viewport.safe.cut_top(_ribbon_height(shot))[0]
    if info := shot.view.round:
        row = rehearsal_tag(shot, row)
        name, most = shot.text(info.shown_name), row.w * (0.3 if shot.frame.room else 1)
        name = credited(shot, name, info.sponsor, (most - 50) / 28)
        width = 120 + 34 * shot.canvas.width(name, heavy=True)
        box = row.middle(width)
        if shot.frame.room:
            box, row = row.cut_start(min(width, most), 12)
            name = shortened(shot, name, box.w - 50)
        pill(shot, box, name, shot.colours.red, 34, may_cut=(name,))
    if shot.frame.room:
        room_ribbon(shot, row, shot.frame.room)


def _places(shot: Shot[View], count: int) -> tuple[list[Box], Box | None]:
    """Returns the podiums' places, and the logo's: between two of them, or at the start of more."""
    row, cell = shot.viewport.safe.cut_bottom(HEIGHT)[0], shot.kit.logo
    if cell is None:
        return row.from_left(count, 24), None
    width = min(
        HEIGHT * max(cell.w / cell.h, 0.6),
        row.w * (0.15 if count == 2 else 0.11) * min(1, row.w / 1700),
    )
    if count != 2:
        corner, row = row.cut_start(width, 16)
        return row.from_left(count, 16), corner
    return row.from_left(2, width + 32), row.middle(width)


def podium_boxes(shot: Shot[View], count: int) -> list[Box]:
    return _places(shot, count)[0]


def strip_logo(shot: Shot[View], count: int) -> None:
    if box := _places(shot, count)[1]:
        logo(shot, box)


def with_portrait(shot: Shot[View], desk: Desk, name: str) -> Desk:
    """Their photograph starts the podium, unless it would crowd out a long name."""
    letters = latin_length(shot, name)
    if desk.room.w < 220 + 7 * letters and letters > LONG_NAME / 2:
        return desk
    if not is_pictured(shot, name):
        return desk
    room = desk.room.inset(-10, 0).cut_end(10)[1]
    return desk._replace(room=beside_portrait(shot, room, name))


def rehearsal_tag(shot: Shot[View], row: Box) -> Box:
    """Takes the end of a row, in a rehearsal. Returns what is left."""
    if not shot.frame.rehearsal:
        return row
    box, rest = row.cut_end(min(200, row.w * 0.45), 8)
    pill(shot, box, shot.shout("rehearsal"), shot.colours.red, 34, shot.colours.silver)
    return rest


def podium(
    shot: Shot[View], box: Box, stature: Stature, tab: str = "", tab_face: Colour | None = None
) -> Desk:
    colours = shot.colours
    if stature != "plain":
        halo(shot, box)
    row, safe = box._replace(y=box.y - TAB - 2, h=TAB), shot.viewport.safe
    if abs(box.edge(safe.end) - safe.edge(safe.end)) < 1 and not shot.view.round:
        row = rehearsal_tag(shot, row)
    if tab:
        width = min(row.w, 70 + 30 * shot.canvas.width(tab, heavy=True))
        left = max(row.x, min(box.centre[0] - width / 2, row.right - width))
        pill(shot, Box(left, row.y, width, TAB), tab, tab_face or colours.gold, 34)
    room = box.inset(22, 11)
    if stature == "lit":
        tile(shot, box, colours.gold, colours.text)
        return Desk(room, colours.ink, colours.ink)
    if stature == "marked":
        tile(shot, box, colours.raised)
    else:
        plate(shot, box, colours.deep, colours.silver)
    return Desk(room, colours.text, colours.gold)


def plain_strip(shot: Shot[View]) -> None:
    """Draws all that `above_strip` leaves space for: the view's `scores`, the logo and ribbons."""
    scores = shot.view.scores()
    for box, each in zip(podium_boxes(shot, len(scores)), scores, strict=True):
        if each is None:
            empty_podium(shot, box)
            continue
        desk = with_portrait(shot, podium(shot, box, "plain"), each.name)
        top, bottom = desk.rows(shot, each.name)
        draw_name(shot, each.name, top, 56, desk.name)
        shot.canvas.text(shot.money(each.amount), bottom, 56, desk.figure, heavy=True, lines=1)
    strip_logo(shot, len(scores))
    ribbons(shot)


def empty_podium(shot: Shot[View], box: Box) -> None:
    room = podium(shot, box, "plain").room
    shot.canvas.text(shot.say("next-contestant"), room, 44, shot.colours.quiet)
