"""Tiles, plates, pills and lettering in the house style."""

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.art.kit import ROUND
from toam.screens.audience.drawing.atlas import Cell
from toam.screens.audience.drawing.motion import Cycle, Loop
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.drawing.typeset import Align
from toam.screens.audience.parts.shot import Shot
from toam.screens.box import Box

BREATHING = Cycle(Loop.GLOW, 1.5, 0.0, 0.45)
RIM = 6  # of a pill that is tall enough for a second line
THROBBING = Cycle(Loop.THROB, 1.5, 0.0, 0.035)


def _thickness(box: Box) -> float:
    return round(min(0.75, max(0.32, min(box.w, box.h) / 330)), 2)


def tile(shot: Shot[View], box: Box, face: Colour, rim: Colour | None = None) -> Box:
    """Draws a glossy tile in a heavy frame. Returns the room inside it."""
    scale = _thickness(box)
    inks = (shot.colours.glazed(face), rim or shot.colours.gold, WHITE)
    shot.canvas.panel(shot.kit.tile, box, inks, scale)
    return box.inset(48 * scale, 24 * scale)


def plate(shot: Shot[View], box: Box, face: Colour | None = None, rim: Colour | None = None) -> Box:
    """Draws a matt panel in a thin frame, for reading from. Returns the room inside it."""
    colours, scale = shot.colours, _thickness(box)
    inks = (face or colours.panel, rim or colours.gold, WHITE)
    shot.canvas.panel(shot.kit.plate, box, inks, scale)
    return box.inset(44 * scale, 20 * scale)


def pill(
    shot: Shot[View], box: Box, text: str, face: Colour, size: float = 200,
    rim: Colour | None = None, ink: Colour | None = None, may_cut: tuple[str, ...] = (),
) -> None:  # fmt: skip
    """Draws a rounded label, which is a ball when the box is square."""
    inks = (shot.colours.glazed(face), rim or shot.colours.gold, WHITE)
    shot.canvas.panel(shot.kit.round, box, inks, box.h / 2 / ROUND)
    room = box.inset(box.h * (0.15 if box.w < box.h * 1.2 else 0.34), RIM * (box.h > 70))
    size, ink = min(size, box.h * 0.62), ink or shot.colours.on(face)
    shot.canvas.text(text, room, size, ink, heavy=True, lines=1, may_cut=may_cut)


def halo(shot: Shot[View], box: Box, colour: Colour | None = None) -> None:
    """Draw it before the thing that it surrounds."""
    inks = (colour or shot.colours.gold, BLACK, BLACK)
    with shot.entering(box, when=False, cycle=BREATHING):
        shot.canvas.stretch(shot.kit.halo, box, inks, 0.7)


def emblem(shot: Shot[View], cell: Cell, box: Box, colour: Colour, opacity: float = 1.0) -> None:
    shot.canvas.picture(cell, box, (colour, shot.colours.ink, WHITE), opacity)


def headline(
    shot: Shot[View], text: str, box: Box, size: float, ink: Colour | None = None, lines: int = 2,
    may_cut: tuple[str, ...] = (),
) -> None:  # fmt: skip
    """Draws lettering that stands by itself on the backdrop."""
    ink, outline = ink or shot.colours.gold, shot.colours.ink
    shot.canvas.text(
        text, box, size, ink, heavy=True, lines=lines, outline=outline, may_cut=may_cut
    )


def draw_name(
    shot: Shot[View], name: str, box: Box, size: float, ink: Colour, align: Align = "centre"
) -> None:
    """Draws the name of a contestant, a prize or a round, cut short if it would be crushed."""
    shot.canvas.text(name, box, size, ink, heavy=True, align=align, may_cut=(name,))


def figure(shot: Shot[View], box: Box, label: str, value: str, size: float = 110) -> None:
    """Draws a plate with a small label over a large value."""
    caption, room = plate(shot, box).inset(0, 6).middle(h=size * 1.15 + 50).cut_top(44)
    shot.canvas.text(label, caption, 38, shot.colours.text, lines=1)
    shot.canvas.text(value, room, size, shot.colours.gold, heavy=True)


def bar(
    shot: Shot[View], box: Box, colour: Colour, rim: Colour | None = None, angle: float = 0.0
) -> None:
    """Draws a rounded stroke that other things may lie across."""
    inks = (colour, rim or colour, WHITE)
    shot.canvas.stretch(shot.kit.round, box, inks, min(box.w, box.h) / 2 / ROUND, angle=angle)
