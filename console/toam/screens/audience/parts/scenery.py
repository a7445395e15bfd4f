"""The parts of the set that are laid out once for each size of window."""

from collections.abc import Callable
from itertools import pairwise

from toam.screens.audience.art.kit import Kit
from toam.screens.audience.art.lights import scatter
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.inks import FULL_COLOUR
from toam.screens.audience.drawing.motion import Cycle, Loop, Motion, Once
from toam.screens.audience.drawing.palette import BLACK, WHITE, Palette, blend
from toam.screens.audience.drawing.plan import fused
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.box import Box

CHASE = 1.2  # seconds between one bulb's flashes
FALLING, THROWN = 100, 140  # pieces of confetti


def bulbs(canvas: Canvas, kit: Kit, colours: Palette, path: Box, spacing: float) -> None:
    """Draws bulbs that chase clockwise round a box, in fours."""
    across, down = (2 * max(1, round(side / spacing / 2)) for side in (path.w, path.h))
    spots = [(path.x + path.w * n / across, path.y) for n in range(across)]
    spots += [(path.right, path.y + path.h * n / down) for n in range(down)]
    pull = spacing * 0.16  # the corners are round
    spots[0], spots[across] = (path.x + pull, path.y + pull), (path.right - pull, path.y + pull)
    spots += [(path.x + path.right - x, path.y + path.bottom - y) for x, y in spots]
    inks = (blend(colours.gold, (255, 120, 0), 0.1), colours.gold, WHITE)
    corners = (0, across, across + down, 2 * across + down, len(spots))
    for phase in range(4):
        with canvas.moving(path.centre, cycle=Cycle(Loop.CHASE, CHASE, -phase / 4)):
            for start, end in pairwise(corners):
                if row := spots[start + (phase - start) % 4 : end : 4]:
                    canvas.row_of(kit.bulb, row, spacing * 0.875, inks)


class Scenery:
    def __init__(
        self, blank: Callable[[], Canvas], kit: Kit, colours: Palette, viewport: Viewport
    ) -> None:
        self._kit, self._colours, self._viewport = kit, colours, viewport
        self.backdrop = blank()
        if kit.own_backdrop:
            whole, shape = viewport.whole, kit.backdrop.w / kit.backdrop.h
            covering = Box.around(
                *whole.centre, max(whole.w, whole.h * shape), max(whole.h, whole.w / shape)
            )
            self.backdrop.stamp(kit.backdrop, covering, FULL_COLOUR)
        else:
            inks = (colours.wash, colours.silver, colours.accent)
            self.backdrop.stamp(kit.backdrop, viewport.whole, inks)
        self.marquee = self._marquee(blank())
        self.confetti, self.burst = blank(), blank()
        if not (self.confetti.still or self.confetti.plain):
            for n in range(FALLING):
                self._falling(n)
            for n in range(THROWN):
                self._thrown(n)
        for canvas in (self.marquee, self.confetti, self.burst):
            canvas.pieces = fused(canvas.pieces)

    def _marquee(self, canvas: Canvas) -> Canvas:
        kit, colours, edge = self._kit, self._colours, self._viewport.whole
        canvas.stretch(kit.rail, edge, (blend(colours.red, BLACK, 0.62), colours.gold, WHITE))
        bulbs(canvas, kit, colours, edge.inset(19), 54)
        return canvas

    def _paper(self, canvas: Canvas, n: int, x: float, y: float, angle: float = 0.0) -> None:
        colours, size = self._colours, scatter(n)[2]
        papers = (colours.gold, colours.text, colours.accent, colours.right, colours.red)
        paper = Box.around(x, y, 14 + 11 * size, 25 + 16 * size)
        canvas.stamp(self._kit.confetto, paper, (papers[n % 7 % 5], BLACK, BLACK), angle=angle)

    def _falling(self, n: int) -> None:
        whole, (across, phase, _) = self._viewport.whole, scatter(n)
        x, y = whole.x + whole.w * across, whole.y - 30
        falling = Cycle(Loop.FLUTTER, (4.0, 4.5, 5.0, 6.0)[n % 4], phase, whole.h + 60)
        with self.confetti.moving((x, y), cycle=falling):
            self._paper(self.confetti, n, x, y)

    def _thrown(self, n: int) -> None:
        """Throws confetti from a cannon in each bottom corner."""
        whole, (aim, force, delay) = self._viewport.whole, scatter(n)
        x, side = (whole.x, 1) if n % 2 else (whole.right, -1)
        thrown = Motion(Once.BURST, 0.25 + 0.3 * delay, 2.4, 350 + 750 * force)
        with self.burst.moving((x, whole.bottom), thrown):
            self._paper(self.burst, n, x, whole.bottom, side * (0.12 + 1.3 * aim))
