"""The host monitor, drawn in the current GL context by the big screen's painter."""

from concurrent.futures import Future
from functools import partial
from math import ceil

from pyglet import gl

from toam.look.colours import Colour
from toam.look.look import Look
from toam.look.words import english
from toam.screens import backstage
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import SIDE, Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs
from toam.screens.audience.drawing.gpu import Target
from toam.screens.audience.drawing.grid import EVERYWHERE, Grid
from toam.screens.audience.drawing.painter import MOST_STRIPS, Blocks, Painter, Pieces
from toam.screens.audience.drawing.plan import joined
from toam.screens.audience.drawing.prints import Strip
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.box import Box
from toam.screens.host.clicks import Clicks
from toam.screens.host.layout import lay_out
from toam.screens.host.panels import Panels
from toam.show.views import HostView

MOST_TRIES = 3


def clock_seconds(view: HostView, now: float) -> int | None:
    """With the view itself, this is all that the picture depends on."""
    return ceil(view.clock.remaining(now)) if view.clock else None


class HostMonitor:
    def __init__(self, look: Look, width: int, height: int, clicks: Clicks | None = None) -> None:
        atlas = Atlas(SIDE // 2)
        self._glyphs = Glyphs(look, atlas, english())
        self._painter, self._lettering = Painter(atlas), Pieces()
        self._no_pictures = Album(look, lambda fault: None, waits=False)
        self._media, self._picture, self._picture_held = look.media, Target(gl.GL_LINEAR), ""
        self._all_of_it = Blocks()
        self._all_of_it.hold(EVERYWHERE)
        self._clicks = clicks
        self._work: Future[tuple[Panels, list[Strip]]] | None = None
        self._prepared: tuple[object, Panels | None] = (None, None)  # with what it shows
        self._tries = 0
        self.resize(width, height)
        self.draw(HostView(title="."), 0)  # a driver finishes compiling shaders at their first use

    def resize(self, width: int, height: int) -> None:
        self._viewport = Viewport(width, height)
        self._painter.aim(self._viewport)

    def lay_out(self, view: HostView, now: float) -> Panels:
        canvas = Canvas(
            self._glyphs, self._no_pictures, Grid(self._viewport.whole), 0, 0, still=True
        )
        panels = Panels(canvas)
        if preview := self._media.preview(view.picture):
            panels.picture_shape = preview.width / preview.height
        lay_out(panels, self._viewport.whole, view, clock_seconds(view, now))
        return panels

    def _picture_of(self, view: HostView, now: float) -> object:
        return view, clock_seconds(view, now), self._viewport

    def prepare(self, view: HostView, now: float) -> None:
        """Has it laid out backstage, unless some view is being, or has been."""
        if self._prepared[0] is None:
            self._prepared, self._tries = (self._picture_of(view, now), None), self._tries + 1
            self._work = backstage.begin(partial(self._lay_out_backstage, view, now))

    def is_prepared(self, view: HostView, now: float) -> bool:
        """A view that keeps changing counts in the end, since most of the work still serves."""
        if self._prepared[0] is None or (self._work and not self._work.done()):
            return False
        self._collect()
        if self._tries < MOST_TRIES and self._prepared[0] != self._picture_of(view, now):
            self._prepared = None, None
        return self._prepared[0] is not None

    def has_many_new_glyphs(self) -> bool:
        """Says whether what was laid out has more of them than one frame should copy."""
        return len(self._painter.glyphs_waiting) > MOST_STRIPS

    def paste_a_share(self) -> None:
        with backstage.paused:
            self._painter.paste_glyphs(a_share=True)

    def _lay_out_backstage(self, view: HostView, now: float) -> tuple[Panels, list[Strip]]:
        return self.lay_out(view, now), self._painter.new_glyphs()

    def _collect(self) -> None:
        """Work that failed is done again by `draw`, which raises the fault."""
        work, self._work = self._work, None
        if work and not work.exception():
            panels, glyphs = work.result()
            self._prepared = self._prepared[0], panels
            self._painter.glyphs_waiting += glyphs

    def _in_pixels(self, box: Box) -> list[int]:
        whole, scale = self._viewport.whole, self._viewport.scale
        sides = (box.x - whole.x, whole.bottom - box.bottom, max(box.w, 0), max(box.h, 0))
        return [round(side * scale) for side in sides]

    def _show_picture(self, digest: str, box: Box) -> None:
        """It has a small texture of its own, since an album's would double the monitor's memory."""
        if digest != self._picture_held and (preview := self._media.preview(digest)):
            self._picture.hold(preview)
            self._picture_held = digest
        if digest == self._picture_held:
            gl.glViewport(*self._in_pixels(box))
            self._painter.copy(self._picture, self._all_of_it)

    def _fill(self, slabs: list[tuple[Box, Colour]]) -> None:
        """Clearing a rectangle costs far less than texturing it, where there is no GPU."""
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for box, (red, green, blue) in slabs:
            gl.glScissor(*self._in_pixels(box))
            gl.glClearColor(red / 255, green / 255, blue / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def draw(self, view: HostView, now: float) -> None:
        """It draws this very view, whatever was prepared."""
        self._collect()
        (picture, panels), self._prepared, self._tries = self._prepared, (None, None), 0
        if panels is None or picture != self._picture_of(view, now):
            panels = self.lay_out(view, now)
        self._painter.glyphs_waiting += self._painter.new_glyphs()
        with backstage.paused:
            self._paint(view, panels)

    def _paint(self, view: HostView, panels: Panels) -> None:
        x, y, w, h = self._viewport.whole
        self._painter.paste_glyphs()
        self._fill(panels.slabs)
        if panels.picture:
            self._show_picture(view.picture, panels.picture)
        gl.glViewport(0, 0, *self._viewport.pixels)
        self._painter.begin()
        self._lettering.hold(joined(panels.canvas.pieces))
        self._painter.blend(self._lettering)
        if self._clicks:
            self._clicks.shown(
                [(Box((b.x - x) / w, (b.y - y) / h, b.w / w, b.h / h), k) for b, k in panels.keys]
            )
