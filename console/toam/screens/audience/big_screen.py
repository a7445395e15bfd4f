"""The audience's screen. What it shows depends only on the frame and the time."""

import gc
import logging
from collections import ChainMap
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import count

from toam.games.registry import EVENING, GAMES, kind_of
from toam.host.link import Upcoming
from toam.look.look import Look
from toam.rules.views import View
from toam.screens import backstage
from toam.screens.audience.art.kit import Kit
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs
from toam.screens.audience.drawing.grid import Grid
from toam.screens.audience.drawing.palette import Palette
from toam.screens.audience.drawing.renderer import Renderer
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.audience.hand_over import HandOver
from toam.screens.audience.parts import room, titles
from toam.screens.audience.parts.scenery import Scenery
from toam.screens.audience.parts.shot import Shot
from toam.screens.box import Side
from toam.screens.pace import FULL, Effort
from toam.show.views import AudienceView, Status

SETTLE = 3.0  # seconds after `revealed` by which every scene has come to rest


BLANK = View(phase="holding", currency="", games=0)
_made = count()


class BigScreen:
    """Make it, and call `draw`, with the window's GL context current.

    A live one has a host to `report` to. It draws the scene before until the next is ready, and
    never waits for a picture. Any other always draws just what it is given.
    """

    def __init__(
        self, look: Look, width: int, height: int, report: Callable[[Status], None] | None = None
    ) -> None:
        self._report = report
        self._album = Album(look, self._report_picture, waits=report is None)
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
        # The driver takes a while over the renderer's textures, and lets other threads run.
        painting = [backstage.begin(partial(atlas.paint, cell)) for cell in self._kit.staples]
        self._renderer = Renderer(atlas, self._album, live=report is not None)
        for each in painting:
            each.result()
        self._hand_over = HandOver(self.lay_out, self._glyphs, self._album, self._renderer)
        self._effort = FULL
        self.resize(width, height)
        if next(_made):  # The screen before this one is frozen, and may be done with.
            gc.unfreeze()
            gc.collect()
        # The collector must not stop the show to search all that start-up has loaded.
        gc.freeze()

    def warm_up(self) -> None:
        """Does what would otherwise hold up some later frame. The first need not wait for it."""
        self._renderer.warm_up(self._scenery.backdrop)

    def resize(self, width: int, height: int) -> None:
        self._hand_over.forget()
        self._window = max(width, 1), max(height, 1)
        start: Side = "right" if self._look.words.right_to_left else "left"
        self.viewport = Viewport(*self._effort.pixels(*self._window), start)
        self._grid = Grid(self.viewport.whole)
        self._scenery = Scenery(self._blank, self._kit, self._colours, self.viewport)
        self._renderer.set_up(self.viewport, self._window, self._scenery.backdrop)

    def draw_with(self, effort: Effort) -> None:
        self._effort = effort
        self.resize(*self._window)

    @property
    def loading(self) -> bool:
        """Says whether a scene, a glyph or a picture is still on its way."""
        return self._hand_over.busy

    @property
    def working(self) -> bool:
        """Says whether another thread is laying out a scene or reading a picture for it now."""
        return self._hand_over.working

    @property
    def picture_shown(self) -> str:
        """Returns the digest of the question's picture, if the last frame had it."""
        up = self._hand_over.up
        media = up and up.frame.view and up.frame.view.media
        return media.picture if up and media and media.picture in up.canvas.photos else ""

    def has_caught_up(self, frame: AudienceView) -> bool:
        """Says whether the last frame showed play as it stands in this one."""
        return self._hand_over.up is not None and self._hand_over.up.is_of(frame)

    def repeats(self, frame: AudienceView, now: float) -> bool:
        """Says whether drawing this would take just the work that the last frame took."""
        return self._renderer.settled and self._hand_over.rests(frame, now)

    def shows(self, frame: AudienceView, now: float) -> bool:
        """Says whether drawing this would give the very picture that is up, and do no more."""
        return not self._renderer.moving and self.repeats(frame, now)

    def scene_name(self, frame: AudienceView) -> str:
        folder = kind_of(frame.game).folder.rpartition(".")[2]
        return f"{folder}-{frame.view.phase}" if frame.view else "holding"

    def draw(self, frame: AudienceView, now: float) -> None:
        if self._report is None:
            self._renderer.draw(self._hand_over.exactly(frame, now).plan, now)
        else:
            self._hand_over.draw(frame, now)

    def expect(self, upcoming: Upcoming) -> None:
        """Gets the glyphs and the pictures of what may come next into the textures.

        Each view is laid out on a canvas that is thrown away. Any thread may call it.
        """
        page, up = self._glyphs.page, self._hand_over.up

        def once_more(frame: AudienceView) -> None:
            """A new page of glyphs has none of those that were ready."""
            if self._glyphs.page is not page:
                self.lay_out(frame, frame.revealed + SETTLE)

        present = [up.frame] if up and upcoming.frames else []
        self._hand_over.rehearse(
            [
                *(partial(self.lay_out, frame, SETTLE) for frame in upcoming.frames),
                *(partial(self._album.find, each, large=True) for each in upcoming.pictures),
                *(partial(once_more, frame) for frame in (*present, *upcoming.frames)),
            ]
        )

    def lay_out(self, frame: AudienceView, now: float) -> Canvas:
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
