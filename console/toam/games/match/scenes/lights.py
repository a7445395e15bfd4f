"""What the buzzers are doing, as each contestant sees it."""

from typing import Literal

from toam.games.match.rules.view import MatchView
from toam.screens.audience.drawing.palette import WHITE, blend
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import emblem, pill
from toam.screens.box import Box

Signal = Literal["off", "open", "locked", "won"]
LAMPS = 5
NOTICED = 1.0  # a lockout is over too soon to be seen, so it is spoken of for this much longer


def _locked_until(shot: Shot[MatchView], seat: int) -> float | None:
    buzzers = shot.frame.buzzers
    return buzzers.locked_until[seat] if buzzers and buzzers.locked_until else None


def signal(shot: Shot[MatchView], seat: int) -> Signal:
    buzzers, until = shot.frame.buzzers, _locked_until(shot, seat)
    if shot.view.phase != "buzz" or buzzers is None:
        return "won" if shot.view.recognised == seat else "off"
    # While they are closed it stays red for longer, so that hammering cannot make it flash.
    if until is not None and not shot.canvas.after(until + NOTICED * (not buzzers.open)):
        return "locked"
    return "open" if buzzers.open else "off"


def was_too_soon(shot: Shot[MatchView], seat: int) -> bool:
    buzzers, until = shot.frame.buzzers, _locked_until(shot, seat)
    if shot.view.phase == "ruling":
        return bool(buzzers and seat in buzzers.were_locked_out)
    return until is not None and not shot.canvas.after(until + NOTICED)


def tower(shot: Shot[MatchView], box: Box, seat: int, lamps: int = LAMPS) -> None:
    """Draws a column of lamps on the contestant's own side. Each signal has a shape as well as a
    hue.
    """
    colours, kit, showing = shot.colours, shot.kit, signal(shot, seat)
    face = {"open": colours.right, "locked": colours.red, "won": colours.gold}.get(showing)
    for row in box.rows(LAMPS, 6)[:lamps]:
        lamp = row.square()
        if face is None:
            pill(shot, lamp.inset(lamp.w * 0.14), "", colours.ink, rim=colours.dull)
            continue
        glow = Box.around(*lamp.centre, lamp.w * 1.75, lamp.w * 1.75)
        shot.canvas.stamp(kit.bulb, glow, (face, face, blend(face, WHITE, 0.75)))
        if showing != "open":
            mark = kit.padlock if showing == "locked" else kit.star
            pill(shot, lamp, "", face, rim=colours.text)
            emblem(shot, mark, lamp.inset(lamp.w * 0.22), colours.on(face))
