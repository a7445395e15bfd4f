"""The set: backdrop, spotlights and marquee, and the celebrations that play on it."""

from math import pi

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.art.kit import Kit
from toam.screens.audience.art.lights import scatter
from toam.screens.audience.drawing.box import Box
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.motion import Cycle, Loop, Move, Once
from toam.screens.audience.drawing.palette import BLACK, WHITE, Palette, blend
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.audience.parts.shot import Shot

CHASE = 1.2  # seconds between one bulb's flashes
CONFETTI = 72


def bulbs(canvas: Canvas, kit: Kit, colours: Palette, path: Box, spacing: float) -> None:
    """Chasing clockwise round a box, in fours."""
    across, down = (2 * max(1, round(side / spacing / 2)) for side in (path.w, path.h))
    spots = [(path.x + path.w * n / across, path.y) for n in range(across)]
    spots += [(path.right, path.y + path.h * n / down) for n in range(down)]
    spots += [(path.x + path.right - x, path.y + path.bottom - y) for x, y in spots]
    inks = (blend(colours.gold, (255, 120, 0), 0.25), colours.gold, WHITE)
    side = spacing * 1.15
    for phase in range(4):
        with canvas.moving(path.centre, cycle=Cycle(Loop.CHASE, CHASE, -phase / 4)):
            for x, y in spots[phase::4]:
                # The corners are round.
                pull = spacing * 0.16 * (_on(x, path.x, path.right) and _on(y, path.y, path.bottom))
                x += pull if x < path.centre[0] else -pull
                y += pull if y < path.centre[1] else -pull
                canvas.stamp(kit.bulb, Box.around(x, y, side, side), inks)


def _on(place: float, *edges: float) -> bool:
    return any(abs(place - edge) < 1 for edge in edges)


def backdrop(canvas: Canvas, kit: Kit, colours: Palette, viewport: Viewport) -> None:
    canvas.stamp(kit.backdrop, viewport.whole, (colours.wash, WHITE, colours.accent))
    light = (blend(colours.wash, WHITE, 0.45), BLACK, BLACK)
    for place, lean, period in ((0.07, -0.42, 12), (0.93, 0.42, 15)):
        x = viewport.stage.w * place
        with canvas.moving((x, 0), cycle=Cycle(Loop.SWAY, period, place, 0.26)):
            canvas.stamp(kit.beam, Box(x - 170, 0, 340, 950), light, 0.42, lean)


def marquee(canvas: Canvas, kit: Kit, colours: Palette, viewport: Viewport) -> None:
    edge = viewport.whole
    canvas.stretch(kit.rail, edge, (blend(colours.red, BLACK, 0.62), colours.gold, WHITE))
    bulbs(canvas, kit, colours, edge.inset(19), 54)


def rays(shot: Shot[View], centre: tuple[float, float], colour: Colour | None = None) -> None:
    """Draw them first."""
    with shot.entering(Box(*centre, 0, 0), kind=Once.FADE, cycle=Cycle(Loop.SPIN, 40)):
        inks = (colour or blend(shot.colours.gold, shot.colours.accent, 0.2), BLACK, BLACK)
        shot.canvas.stamp(shot.kit.rays, Box.around(*centre, 1500, 1500), inks, 0.62)


def confetti(shot: Shot[View]) -> None:
    """Draw it before any lettering, which it should fall behind."""
    canvas, colours, whole = shot.canvas, shot.colours, shot.viewport.whole
    if canvas.still:
        return
    papers = (colours.gold, colours.text, colours.accent, colours.right, colours.gold, colours.red)
    # A head start, so that the air is already filling as the result appears.
    thrown = Move(Once.NONE, shot.frame.revealed - (1.2 if shot.fresh else 60), 1.0)
    for n in range(CONFETTI):
        across, phase, size = scatter(n + 1)
        x, y = whole.x + whole.w * across, whole.y - 30
        falling = Cycle(Loop.FLUTTER, (3.0, 3.6, 4.0, 4.5)[n % 4], phase, whole.h + 60)
        with canvas.moving((x, y), thrown, falling):
            paper = Box.around(x, y, 14 + 10 * size, 24 + 14 * size)
            canvas.stamp(shot.kit.solid, paper, (papers[n % 6], BLACK, BLACK), angle=pi * size)


def celebrate(shot: Shot[View], centre: tuple[float, float]) -> None:
    rays(shot, centre)
    confetti(shot)
