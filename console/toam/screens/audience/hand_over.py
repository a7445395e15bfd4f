"""Has scenes made backstage, and draws a live screen's frames from them.

The scene that is up goes on moving until the next is whole, with all its glyphs in the texture.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple

from toam.screens import backstage
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs, Page
from toam.screens.audience.drawing.grid import EVERYWHERE
from toam.screens.audience.drawing.prints import Strip
from toam.screens.audience.drawing.renderer import Plan, Renderer
from toam.show.views import AudienceView

# Most scenes are made in this time, and so are on the screen as soon as they would be if the
# frame had made them itself. It leaves the rest of a frame's time for drawing.
PATIENCE_SECONDS = 0.005
LEAD_SECONDS = 0.25  # before a canvas runs out, at which the one to follow it is made
INSTANT = 1e-6


class Scene(NamedTuple):
    frame: AudienceView
    plan: Plan
    page: Page  # the oldest that has any of its glyphs
    edition: int  # these two are the album's
    vacated: int

    @property
    def canvas(self) -> Canvas:
        return self.plan.canvas

    def holds(self, frame: AudienceView, now: float) -> bool:
        canvas = self.plan.canvas
        return canvas.since <= now < canvas.until and (frame is self.frame or frame == self.frame)

    def is_of(self, frame: AudienceView) -> bool:
        """Says whether play stands as it did. A clock or the room's count may have moved on."""
        own = self.frame
        return (own.step, own.revealing, own.view) == (frame.step, frame.revealing, frame.view)


Made = tuple[Scene | None, list[Strip]]  # with the pixels of any new glyphs


class HandOver:
    """The windows' thread calls it. It has one piece of work backstage at a time."""

    def __init__(
        self, lay_out: Callable[[AudienceView, float], Canvas], glyphs: Glyphs, album: Album,
        renderer: Renderer,
    ) -> None:  # fmt: skip
        self.up: Scene | None = None
        self._lay_out, self._glyphs, self._album, self._renderer = lay_out, glyphs, album, renderer
        self._painter = renderer.painter
        self._work: Future[Made] | None = None
        self._next: Scene | None = None
        self._to_rehearse: deque[Callable[[], object]] = deque()
        self._failed = False

    @property
    def working(self) -> bool:
        """Says whether another thread is at work for it now."""
        return (self._work is not None and not self._work.done()) or self._album.reading

    @property
    def busy(self) -> bool:
        """Says whether it needs more frames, to finish something that it has begun."""
        uploading = self._painter.glyphs_waiting or self._album.busy
        return bool(self._work or uploading or self._outdated())

    def rests(self, frame: AudienceView, now: float) -> bool:
        """Says whether a frame would have nothing to do here."""
        if self.busy or self._next or not (self.up and self.up.holds(frame, now)):
            return False
        return self._spare_time_work(self.up, now) is None

    def forget(self) -> None:
        """Drops all that was made for the window as it was."""
        self._collect(None)
        self.up = self._next = None

    def rehearse(self, works: list[Callable[[], object]]) -> None:
        """Has these done in spare time, in place of any that wait. Any thread may call it."""
        self._to_rehearse = deque(works)

    def draw(self, frame: AudienceView, now: float) -> None:
        if self.up and self.rests(frame, now):
            with backstage.paused:
                self._renderer.draw(self.up.plan, now, may_compose=True)
            return
        self._await_scene(frame, now)
        with backstage.paused:
            pasted = self._painter.strips_pasted
            up = self._change_over(frame, now)
            # One frame should not both copy new pixels and compose.
            self._renderer.draw(up.plan, now, may_compose=pasted == self._painter.strips_pasted)
        if not (self._work or self._painter.glyphs_waiting or self._outdated()):
            work = self._spare_time_work(up, now)
            self._work = backstage.begin(work) if work else None

    def exactly(self, frame: AudienceView, now: float) -> Scene:
        """Returns the very scene, however long that takes. Raises any fault of the scene's."""
        self._collect(None)
        if not (self.up and self.up.holds(frame, now)) or self._outdated():
            self._failed, self._next = True, None
            self.up = self._make(frame, now)
            self._failed = False
        self._painter.paste_everything()
        return self.up

    def _await_scene(self, frame: AudienceView, now: float) -> None:
        """Has a scene made for this frame if one is needed, and waits a moment for it."""
        ends = monotonic() + PATIENCE_SECONDS
        self._collect(0)
        if not self._failed and self._needs_a_scene(frame, now):
            self._collect(PATIENCE_SECONDS)
            if not (self._work or self._failed) and self._needs_a_scene(frame, now):
                self._work = backstage.begin(partial(self._make_backstage, frame, now))
                self._collect(ends - monotonic())
        # Work that failed is done again here, and then the fault is the frame's own.
        if self.up is None or (self._failed and self._needs_a_scene(frame, now)):
            self.exactly(frame, now)

    def _change_over(self, frame: AudienceView, now: float) -> Scene:
        """Copies a frame's share of new pixels to the textures, and returns the scene to draw."""
        assert self.up
        self._drop_if_stale(frame, now)
        due = self._next if self._next and self._next.canvas.since <= now else None
        # New pixels may take the place of some that the scene which is up still shows.
        if self._glyphs.has(self.up.page):
            self._painter.paste_glyphs(a_share=True)
        elif due:
            self._painter.paste_glyphs()
        if due and not self._painter.glyphs_waiting:
            self.up, self._next = due, None
        self._painter.paste_photos(self.up.vacated)
        return self.up

    def _spare_time_work(self, up: Scene, now: float) -> Callable[[], Made] | None:
        """While a race is on, nothing that can wait may stand between a buzzer and its lamp."""
        if self._next or self._failed or now >= up.canvas.until:
            return None
        if up.canvas.until - now < LEAD_SECONDS:
            return partial(self._make_backstage, up.frame, up.canvas.until + INSTANT)
        if up.frame.racing:
            return None
        if self._to_rehearse:
            return partial(self._rehearse_one, self._to_rehearse)
        return self._paint_one if self._glyphs.atlas.unpainted else None

    def _outdated(self) -> bool:
        """Says whether the textures have changed under the scene that is up."""
        up, album = self.up, self._album
        return up is not None and not (
            (up.edition, up.vacated) == (album.edition, album.vacated) and self._glyphs.has(up.page)
        )

    def _drop_if_stale(self, frame: AudienceView, now: float) -> None:
        if self._next and self.up:
            early = now < self._next.canvas.since
            if not (self.up.holds(frame, now) if early else self._next.is_of(frame)):
                self._next = None

    def _needs_a_scene(self, frame: AudienceView, now: float) -> bool:
        self._drop_if_stale(frame, now)
        if self._next or self.up is None:
            return False
        return not self.up.holds(frame, now) or self._outdated()

    def _collect(self, seconds: float | None) -> None:
        work = self._work
        if work and (work.done() or (seconds != 0 and wait([work], seconds).done)):
            self._work = None
            if work.exception():
                self._failed = True
            else:
                self._next, glyphs = work.result()
                self._painter.glyphs_waiting += glyphs

    def _make(self, frame: AudienceView, now: float) -> Scene:
        up, page, edition = self.up, self._glyphs.page, self._album.edition
        self._album.new_scene()
        canvas, vacated = self._lay_out(frame, now), self._album.vacated
        # The same quads may now show other pixels.
        repainted = EVERYWHERE
        if up and up.page is self._glyphs.page:
            repainted = 0 if up.vacated == vacated else up.plan.layers.photographs
        return Scene(frame, self._renderer.plan(canvas, repainted), page, edition, vacated)

    def _make_backstage(self, frame: AudienceView, now: float) -> Made:
        return self._make(frame, now), self._painter.new_glyphs()

    def _paint_one(self) -> Made:
        atlas = self._glyphs.atlas
        atlas.paint(next(reversed(atlas.unpainted)))  # The frames and emblems come first.
        return None, self._painter.new_glyphs()

    def _rehearse_one(self, works: deque[Callable[[], object]]) -> Made:
        """It gives no scene, so there is no way for what it lays out to be drawn."""
        with self._album.for_later(), suppress(Exception):  # A fault is told if it goes on air.
            works.popleft()()
        return None, self._painter.new_glyphs()
