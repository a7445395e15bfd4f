"""The audience's screen. What it shows depends only on the frame and the time."""

import gc
import logging
from collections import ChainMap
from collections.abc import Callable
from importlib import import_module

from toam.games.registry import EVENING, GAMES, kind_of
from toam.look.look import Look
from toam.rules.views import View
from toam.screens.audience.art.kit import Kit
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs
from toam.screens.audience.drawing.grid import Grid
from toam.screens.audience.drawing.palette import Palette
from toam.screens.audience.drawing.renderer import Renderer
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.audience.parts import room, titles
from toam.screens.audience.parts.scenery import Scenery
from toam.screens.audience.parts.shot import Shot
from toam.screens.box import Side
from toam.screens.pace import FULL, Effort
from toam.show.views import AudienceView, Status

SETTLE = 3.0  # seconds after `revealed` by which every scene has come to rest


BLANK = View(phase="holding", currency="", games=0)


class BigScreen:
    """Make it, and call `draw`, with the window's GL context current.

    A live one has a host to `report` to, and never waits for a picture. Any other always waits.
    """

    def __init__(
        self, look: Look, width: int, height: int, alphabet: str,
        report: Callable[[Status], None] | None = None,
    ) -> None:  # fmt: skip
        self._report = report
        self._album = Album(look, self._report_picture, waits=report is None)
        self._edition = 0
        atlas = Atlas()
        scenes = {e: import_module(f"{kind_of(e).folder}.scenes") for e in (*GAMES, EVENING)}
        self._scenes = {name: each.draw for name, each in scenes.items()}
        painted = ChainMap(
            *(each.paint(look) for each in scenes.values() if hasattr(each, "paint"))
        )
        self._look = look
        self._colours = Palette(look.colours)
        self._kit = Kit(look, atlas, painted)
        self._glyphs = Glyphs(look, atlas)
        self._renderer = Renderer(atlas, self._album, live=report is not None)
        self._effort = FULL
        self.resize(width, height)
        if report:
            self._renderer.warm_up(self._scenery.backdrop)
        # The collector must not stop the show to search all that start-up has loaded.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def resize(self, width: int, height: int) -> None:
        self._window = max(width, 1), max(height, 1)
        start: Side = "right" if self._look.words.right_to_left else "left"
        self.viewport = Viewport(*self._effort.pixels(*self._window), start)
        self._grid = Grid(self.viewport.whole)
        self._scenery = Scenery(self._blank, self._kit, self._colours, self.viewport)
        self._renderer.set_up(self.viewport, self._window, self._scenery.backdrop)
        self._frame: AudienceView | None = None
        self._canvas = self._blank()

    def draw_with(self, effort: Effort) -> None:
        self._effort = effort
        self.resize(*self._window)

    @property
    def loading(self) -> bool:
        """Says whether a picture is still on its way."""
        return self._album.busy or self._edition != self._album.edition

    @property
    def picture_shown(self) -> str:
        """Returns the digest of the question's picture, if the last frame had it."""
        media = self._frame and self._frame.view and self._frame.view.media
        return media.picture if media and media.picture in self._canvas.photos else ""

    def repeats(self, frame: AudienceView, now: float) -> bool:
        """Says whether drawing this would take just the work that the last frame took."""
        return self._holds(frame, now) and self._renderer.settled and not self.loading

    def shows(self, frame: AudienceView, now: float) -> bool:
        """Says whether drawing this would give the very picture that is up."""
        return not self._renderer.moving and self.repeats(frame, now)

    def scene_name(self, frame: AudienceView) -> str:
        folder = kind_of(frame.game).folder.rpartition(".")[2]
        return f"{folder}-{frame.view.phase}" if frame.view else "holding"

    def draw(self, frame: AudienceView, now: float) -> None:
        if self._edition != self._album.edition or not self._holds(frame, now):
            self._frame, self._canvas = frame, self.lay_out(frame, now)
            self._edition = self._album.edition
        self._renderer.draw(self._canvas, now)

    def lay_out(self, frame: AudienceView, now: float) -> Canvas:
        self._album.new_scene()
        canvas = self._blank(now, frame.revealed)
        shot = Shot(
            canvas, self._scenery, self._kit, self._colours, self._look, self.viewport, frame,
            frame.view or BLANK, frame.before,
        )  # fmt: skip
        if frame.view:
            room.draw_with(shot, self._scenes[frame.game])
        else:
            titles.holding(shot)
        canvas.include(self._scenery.marquee)
        return canvas

    def _holds(self, frame: AudienceView, now: float) -> bool:
        return frame == self._frame and self._canvas.since <= now < self._canvas.until

    def _report_picture(self, fault: str) -> None:
        if self._report is None:
            logging.getLogger(__name__).warning("The picture %s", fault)
            return
        others = len(self._album.broken) - 1
        more = f"; {others} more cannot be shown either" if others else ""
        self._report(Status("picture", False, fault + more))

    def _blank(self, now: float = 0.0, revealed: float = 0.0) -> Canvas:
        still, plain = self._look.reduced_motion, self._effort.plain
        return Canvas(self._glyphs, self._album, self._grid, now, revealed, still, plain)
