"""Draws a canvas, with as few pixels as it can.

What is still is composed into a texture, a band in each frame, and copied from there. Until then,
and wherever something moves behind something else, the scene is drawn straight to the window.
"""

from typing import NamedTuple

import pyglet.gl as gl

from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.gpu import Target
from toam.screens.audience.drawing.grid import (
    COLUMNS,
    EVERYWHERE,
    ROWS,
    Grid,
    Region,
    block,
    first_band,
    rectangles,
)
from toam.screens.audience.drawing.motion import CYCLE_WRAP
from toam.screens.audience.drawing.painter import Blocks, Painter, Pieces
from toam.screens.audience.drawing.plan import Layering, Load, Shine, joined, within
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.backstage import give_way

BAND_ROWS = 3  # composed in one frame, on top of drawing it
WORTH_COMPOSING = 0.25  # seconds for which a canvas must still hold good


class Passes(NamedTuple):
    """What a frame draws, when the region that is `kept` comes from the still picture."""

    kept: Region
    kept_blocks: bytes
    bare_blocks: bytes
    afresh: Load


class Plan(NamedTuple):
    """All that the frames of a canvas need. It is good only for the next canvas to be drawn."""

    canvas: Canvas
    layers: Layering
    changed: Region  # where the still picture of the canvas before is of no use
    in_front: Load
    opening: Passes  # until all that is still has been composed
    settled: Passes


class Renderer:
    """It belongs to the GL context that was current when it was made.

    Off the air it composes a scene all at once, so that no pixel depends on earlier frames.
    """

    def __init__(self, atlas: Atlas, album: Album, live: bool) -> None:
        self._live = live
        self.painter = Painter(atlas, album)
        self._backdrop, self._still, self._small = Target(), Target(), Target(gl.GL_LINEAR)
        self._bare, self._kept, self._band, self._whole = (Blocks() for _ in range(4))
        self._afresh, self._in_front, self._composing = (Pieces() for _ in range(3))
        self._whole.hold(EVERYWHERE)
        self._plan: Plan | None = None
        self._composed = 0  # where the still picture is that of the plan, and nothing is restless
        self._usable = 0  # the part of that which frames are copied from
        self._loaded: Passes | None = None

    @property
    def settled(self) -> bool:
        """Says whether the next frame of this canvas takes the same work as the last."""
        return self._plan is not None and self._loaded is self._plan.settled

    @property
    def _all_composed(self) -> bool:
        return self._plan is not None and self._composed | self._plan.layers.restless == EVERYWHERE

    @property
    def moving(self) -> bool:
        return bool(self._plan and (self._plan.layers.restless or self._plan.layers.in_front))

    def set_up(self, viewport: Viewport, window: tuple[int, int], backdrop: Canvas) -> None:
        """A viewport that is smaller than the window is stretched to fill it."""
        self._pixels, self._window = viewport.pixels, window
        self._plan, self._composed, self._usable, self._grid = None, 0, 0, Grid(viewport.whole)
        self._small.resize(*(self._pixels if self._pixels != window else (1, 1)))
        self._still.resize(*self._pixels)
        self._backdrop.resize(*self._pixels)
        self.painter.aim(viewport)
        self.painter.paste_everything()
        self.painter.begin()
        gl.glViewport(0, 0, *self._pixels)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._composing.hold(joined(backdrop.pieces))
        self.painter.blend(self._composing)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def warm_up(self, backdrop: Canvas) -> None:
        """A driver finishes compiling a shader at its first use, which must not be in mid-play.

        It spoils a pixel of the still picture, so it must come before any of that is composed.
        """
        self.painter.open_album()
        self.painter.begin()
        self._composing.hold(joined(backdrop.pieces))
        self._band.hold(1)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(0, 0, 1, 1)
        for target in (self._still, self._small, None):
            self._draw_in(target)
            for shine in (None, Shine((0, 0, 1, 0), (0, 0, 0, 0), (0, 0, 0, 0), 0)):
                self.painter.copy(self._backdrop, self._band, shine)
                self._composing.photos = shine is not None
                self.painter.blend(self._composing)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glFinish()

    def plan(self, canvas: Canvas, repainted: Region) -> Plan:
        """It uses no OpenGL, so another thread may call it while the canvas before is drawn.

        `repainted` is where the pixels behind that one's quads may have changed.
        """
        layers, before, usable = Layering(canvas.pieces, canvas.rays), self._plan, self._usable
        give_way()
        changed = EVERYWHERE
        if before and repainted != EVERYWHERE:
            changed = repainted | layers.differs_from(before.layers) | layers.restless
        settled = opening = self._passes(layers, EVERYWHERE ^ layers.restless)
        if self._live and usable & ~changed != settled.kept:
            opening = self._passes(layers, usable & ~changed)
        return Plan(canvas, layers, changed, joined(layers.in_front), opening, settled)

    def _passes(self, layers: Layering, kept: Region) -> Passes:
        afresh = EVERYWHERE ^ kept
        pieces = within(layers.rest, afresh, self._grid, closely=True)
        return Passes(
            kept, rectangles(kept), rectangles(afresh & layers.backdrop_shows), joined(pieces)
        )

    def draw(self, plan: Plan, now: float, may_compose: bool = False) -> None:
        painter, canvas = self.painter, plan.canvas
        painter.begin(now - canvas.revealed, now % CYCLE_WRAP)
        gl.glViewport(0, 0, *self._pixels)
        # Someone may be waiting for the first frame of a scene.
        if plan is not self._plan:
            self._plan, self._composed = plan, self._composed & ~plan.changed
            self._in_front.hold(plan.in_front)
        elif may_compose and not self._all_composed and canvas.until - now > WORTH_COMPOSING:
            self._compose(plan.layers, BAND_ROWS)
        if not (self._live or self._all_composed):
            self._compose(plan.layers, ROWS)
        # A picture that is half composed saves little, since most pieces lie across the join.
        self._load(plan.settled if self._all_composed else plan.opening)
        self._draw_in(self._small if self._pixels != self._window else None)
        # All of it is drawn over, but a tiling GPU then need not load the last frame.
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        painter.copy(self._backdrop, self._bare, plan.layers.shine)
        painter.blend(self._afresh)
        painter.copy(self._still, self._kept)
        painter.blend(self._in_front)
        if self._pixels != self._window:
            self._draw_in(None)
            gl.glViewport(0, 0, *self._window)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            painter.copy(self._small, self._whole)

    def _draw_in(self, target: Target | None) -> None:
        if target:
            target.draw_here()
        else:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def _compose(self, layers: Layering, rows: int) -> None:
        width, height = self._pixels
        edges = first_band(EVERYWHERE ^ (self._composed | layers.restless), rows)
        band = block(*edges) & ~layers.restless
        left, right = (int(edge * width / COLUMNS + 0.501) for edge in edges[::2])
        top, bottom = (int(edge * height / ROWS + 0.501) for edge in edges[1::2])
        self._band.hold(band & layers.backdrop_shows)
        self._composing.hold(joined(within(layers.still, band, self._grid, closely=False)))
        self._still.draw_here()
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(left, height - bottom, right - left, bottom - top)
        self.painter.copy(self._backdrop, self._band, layers.shine)
        self.painter.blend(self._composing)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        self._composed |= band

    def _load(self, passes: Passes) -> None:
        if passes is not self._loaded:
            self._loaded, self._usable = passes, passes.kept
            self._kept.load(passes.kept_blocks)
            self._bare.load(passes.bare_blocks)
            self._afresh.hold(passes.afresh)
