"""The band along the top of a scene, and the clock at its end."""

from math import ceil, cos, sin, tau

from toam.rules.views import View
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.drawing.typeset import Align
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill, tile
from toam.screens.box import Box

HEIGHT = 120
URGENT = 5
DOTS = 20


def header(
    shot: Shot[View], area: Box, title: str, aside: str = "", height: float = HEIGHT, name: str = ""
) -> Box:
    """Returns the room below it. The aside is a second, smaller fact.

    A title that is too wide is cut short, or just the `name` in it is.
    """
    band, rest = area.cut_top(height, height / 6)
    clock(shot, band.cut_end(height)[0])
    room = tile(shot, band.inset(height + 16, 0), shot.colours.raised).inset(16, 0)
    if aside:
        corner, room = room.cut_end(room.w * 0.3, 24)
        shot.canvas.text(aside, corner, 52, shot.colours.gold, heavy=True, align=corner.end)
    align: Align = room.start if aside else "centre"
    may_cut = (name or title,)
    shot.canvas.text(title, room, 68, shot.colours.text, heavy=True, align=align, may_cut=may_cut)
    return rest


def seconds_left(shot: Shot[View]) -> int:
    face, canvas = shot.frame.clock, shot.canvas
    assert face is not None
    seconds = ceil(face.remaining(canvas.now))
    if face.ends is not None:
        canvas.after(face.ends - seconds)
        if seconds:
            canvas.after(face.ends - seconds + 1)
    return seconds


def clock(shot: Shot[View], box: Box) -> None:
    face, colours = shot.frame.clock, shot.colours
    if face is None or shot.hidden:
        return
    seconds = seconds_left(shot)
    urgent = seconds <= min(URGENT, face.length / 2)
    pill(shot, box, "", colours.red if urgent else colours.deep)
    ink = colours.on(colours.red) if urgent else colours.text
    lit = ceil(DOTS * seconds / max(ceil(face.length), 1))
    (x, y), reach, side = box.centre, box.w * 0.365, box.w * 0.183
    for n in range(min(lit, DOTS)):
        dot = Box.around(
            x + reach * sin(n * tau / DOTS), y - reach * cos(n * tau / DOTS), side, side
        )
        shot.canvas.stamp(shot.kit.bulb, dot, (BLACK, colours.gold, WHITE))
    shot.canvas.text(str(seconds), box.inset(box.w * 0.21), box.h * 0.5, ink, heavy=True, lines=1)
