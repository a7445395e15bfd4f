"""The host monitor, drawn in the current GL context by the big screen's painter."""

from math import ceil

from pyglet import gl

from toam.look.colours import Colour
from toam.look.look import Look
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import SIDE, Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs
from toam.screens.audience.drawing.grid import Grid
from toam.screens.audience.drawing.painter import Painter, Pieces
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.box import Box
from toam.screens.host.clicks import Clicks
from toam.screens.host.layout import lay_out
from toam.screens.host.panels import Panels
from toam.show.views import HostView

SMALL_ALPHABET = 500  # it fits a quarter of the largest texture
OWN_LETTERS = "›•♠♥♦♣"


def clock_seconds(view: HostView, now: float) -> int | None:
    """With the view itself, this is all that the picture depends on."""
    return ceil(view.clock.remaining(now)) if view.clock else None


class HostMonitor:
    def __init__(
        self, look: Look, width: int, height: int, alphabet: str, clicks: Clicks | None = None
    ) -> None:
        atlas = Atlas(SIDE // 2 if len(set(alphabet)) < SMALL_ALPHABET else SIDE)
        self._glyphs = Glyphs(look, atlas, alphabet + OWN_LETTERS)
        self._painter, self._lettering = Painter(atlas), Pieces()
        self._no_pictures = Album(look.folder, lambda fault: None, waits=False)
        self._clicks = clicks
        self.resize(width, height)
        self.draw(HostView(title="."), 0)  # a driver finishes compiling shaders at their first use

    def resize(self, width: int, height: int) -> None:
        self._viewport = Viewport(width, height)
        self._painter.aim(self._viewport)

    def lay_out(self, view: HostView, now: float) -> Panels:
        canvas = Canvas(
            self._glyphs, self._no_pictures, Grid(self._viewport.whole), 0, 0, still=True
        )
        panels = Panels(canvas, self._glyphs.text)
        lay_out(panels, self._viewport.whole, view, clock_seconds(view, now))
        return panels

    def _fill(self, slabs: list[tuple[Box, Colour]]) -> None:
        """Clearing a rectangle costs far less than texturing it, where there is no GPU."""
        whole, scale = self._viewport.whole, self._viewport.scale
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for box, (red, green, blue) in slabs:
            sides = (box.x - whole.x, whole.bottom - box.bottom, max(box.w, 0), max(box.h, 0))
            gl.glScissor(*(round(side * scale) for side in sides))
            gl.glClearColor(red / 255, green / 255, blue / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def draw(self, view: HostView, now: float) -> None:
        panels, (x, y, w, h) = self.lay_out(view, now), self._viewport.whole
        self._glyphs.paint(SMALL_ALPHABET)  # there may be no next frame to finish them in
        self._fill(panels.slabs)
        gl.glViewport(0, 0, *self._viewport.pixels)
        self._painter.begin()
        self._lettering.hold(panels.canvas.pieces)
        self._painter.blend(self._lettering)
        if self._clicks:
            self._clicks.shown(
                [(Box((b.x - x) / w, (b.y - y) / h, b.w / w, b.h / h), k) for b, k in panels.keys]
            )
