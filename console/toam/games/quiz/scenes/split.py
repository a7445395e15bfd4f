"""How the room answered: a bar for each choice, or for right and wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from toam.look.colours import Colour
from toam.rules.characters import cut
from toam.rules.views import View
from toam.screens.audience.drawing.fit import NARROWEST, SMALLEST
from toam.screens.audience.drawing.motion import AT_REST, Motion, Once
from toam.screens.audience.parts.shot import ENTRANCE, Shot
from toam.screens.audience.parts.widgets import bar, emblem, pill, plate
from toam.screens.box import Box

TALLEST = 120


class Share(NamedTuple):
    label: str  # with none, it has a tick or a cross
    colour: Colour
    answers: int
    right: bool


def _share(shot: Shot[View], row: Box, share: Share, most: int, label_width: float) -> None:
    canvas, colours = shot.canvas, shot.colours
    label, row = row.cut_start(label_width, 10)
    label = label.middle(h=72)
    if share.label:
        pill(shot, label, share.label, share.colour, rim=colours.silver)
    else:
        emblem(shot, shot.kit.tick if share.right else shot.kit.cross, label, share.colour)
    number, row = row.cut_end(min(row.w / 2, 60 * canvas.width("0" * len(str(most)), True)), 14)
    ink = colours.gold if share.right else colours.text
    canvas.text(str(share.answers), number, 64, ink, heavy=True, align=number.end, lines=1)
    track = row.middle(h=min(row.h * 0.6, 32))
    bar(shot, track.middle(h=6), colours.dull)
    if share.answers:
        growing = shot.fresh and shot.arriving
        move = Motion(Once.STRETCH, 0.0, ENTRANCE) if growing else AT_REST
        with canvas.moving((track.edge(track.start), track.centre[1]), move):
            length = max(track.h, track.w * share.answers / most)
            bar(shot, track.cut_start(length)[0], colours.gold if share.right else colours.silver)


def split_chart(shot: Shot[View], box: Box, shares: Sequence[Share], summary: str) -> None:
    colours = shot.colours
    plate(shot, box, colours.deep)
    room = box.inset(22, 14).middle(h=150 + TALLEST * len(shares))
    top, room = room.cut_top(min(150, room.h * 0.24), 4)
    shot.canvas.text(summary, top, 64, colours.gold, heavy=True)
    rows = room.rows(len(shares), 4, TALLEST)
    side = min(72, rows[0].h)
    widest = max(shot.canvas.width(each.label, heavy=True) for each in shares)
    width = side if widest < 1 else min(room.w * 0.42, side * (0.7 + 0.6 * widest))
    if widest >= 1 and widest * SMALLEST * NARROWEST > width - side * 0.68:  # less the round ends
        initials = [each._replace(label=cut(each.label, 1)) for each in shares]
        if len({each.label for each in initials}) == len(shares):
            shares, width = initials, side
    for row, share in zip(rows, shares, strict=True):
        _share(shot, row, share, max(each.answers for each in shares), width)
