"""The loop that keeps the windows placed and drawn, and takes their keys."""

import logging
import time
from collections.abc import Callable
from math import inf

from pyglet import gl
from pyglet.graphics.shader import ShaderException

from toam.host.link import Link
from toam.look.look import Look
from toam.screens import backstage
from toam.screens.audience.big_screen import BigScreen
from toam.screens.desktops import open_desktop
from toam.screens.host.clicks import Clicks
from toam.screens.host.monitor import HostMonitor, clock_seconds
from toam.screens.keys import Keys
from toam.screens.pace import Pace
from toam.screens.placement import Planner
from toam.screens.screen import Screen
from toam.screens.slow_modules import load_slow_modules
from toam.screens.window_placer import WindowPlacer
from toam.show.views import AudienceView, HostView, Status

# A little under a 60 Hz frame, so that vsync sets the pace wherever there is any.
FRAME_SECONDS = 1 / 64
NAP_SECONDS = 0.002
WARNING_SECONDS = 60


class WindowLoop:
    def __init__(self, link: Link, look: Look, planner: Planner, host_window: bool) -> None:
        self._link = link
        self._desktop = desktop = open_desktop()
        self._audience = Screen("audience", lambda w, h: BigScreen(look, w, h, link.report), True)
        clicks = Clicks(link.clicked, link.now)
        self._host = None
        if host_window:
            self._host = Screen("host", lambda w, h: HostMonitor(look, w, h, clicks), False)
            clicks.listen(self._host.window)
        self._screens = [screen for screen in (self._audience, self._host) if screen]
        self._keys = Keys(link.typed, desktop.key_position)  # pyglet holds handlers weakly
        for screen in self._screens:
            screen.window.push_handlers(self._keys)
            desktop.adopt(screen.window)
        self._placer = WindowPlacer(link, desktop, planner, self._audience, self._host)
        self._due = 0.0
        self._pace = Pace()
        self._flipped: float | None = None  # None after a frame that needed no drawing
        self._warned_until = inf
        self._announced: tuple[int, str] | None = None
        self._looked_from: tuple[int, bool, bool] | None = None
        self._failing: set[str] = set()
        self._open()

    def _open(self) -> None:
        """The audience has its picture first. The host's window is dark until it has settled."""
        self._attempt("key reading", self._take_events)
        self._attempt("window placement", self._placer.place, self._link.frame().swaps)
        self._attempt("key reading", self._take_events)
        self._audience.blank()  # This takes the buffer that still has the old size.
        self._audience.prepare()
        self._draw_audience(self._link.frame().audience)
        self._attempt("audience screen", self._audience.drawing.warm_up)
        if self._host:
            self._host.prepare()
        load_slow_modules()

    def run(self) -> None:
        while not self._link.frame().finished:
            with backstage.paused:
                self._attempt("key reading", self._take_events)
                frame = self._link.frame()
                was_moving = self._placer.moving
                placed = self._attempt("window placement", self._placer.place, frame.swaps)
            wanted = None
            if self._host and not (placed and (was_moving or self._placer.moving)):
                settled = placed and self._placer.heard(frame)
                wanted = self._draw_host(self._host, frame.host, settled)
            self._draw_audience(frame.audience)
            if self._host and wanted:  # only now, so that the audience's scene goes first
                self._host.drawing.prepare(wanted, self._link.now())
            time.sleep(NAP_SECONDS)

    def close(self) -> None:
        for screen in self._screens:
            screen.window.close()
        self._desktop.restore()

    def _attempt(self, device: str, action: Callable[..., None], *arguments: object) -> bool:
        """A fault here must not end a live show."""
        try:
            action(*arguments)
        except (Exception, ShaderException) as error:
            if device not in self._failing:
                self._failing.add(device)
                logging.getLogger(__name__).exception("%s failed; the show goes on", device)
                self._link.report(Status(device, False, f"failed: {error!r:.80}"))
            return False
        if device in self._failing:
            self._failing.remove(device)
            self._link.report(Status(device, True, "is working again"))
        return True

    def _take_events(self) -> None:
        for screen in self._screens:
            screen.window.dispatch_events()
        self._keys.flush()

    def _draw_host(
        self, host: Screen[HostMonitor], view: HostView, settled: bool
    ) -> HostView | None:
        """Returns the view instead, if it is yet to be prepared."""
        now = self._link.now()
        # The show hides the answer too, but only once it has heard of the move.
        if not settled:
            view = view.without_secrets()
        if (showing := (view, clock_seconds(view, now), host.resizing)) == host.showing:
            return None
        # A window that is dark, or has an answer to hide, waits for nothing.
        may_wait = settled and host.showing is not None
        if may_wait and not host.drawing.is_prepared(view, now):
            return view
        in_shares = may_wait and host.drawing.has_many_new_glyphs()
        if in_shares and self._attempt("host screen", self._paste_for, host):
            return view
        host.showing = showing
        if not self._attempt("host screen", host.draw, view, now):
            self._attempt("window placement", host.blank)
        return None

    def _paste_for(self, host: Screen[HostMonitor]) -> None:
        host.use()
        host.drawing.paste_a_share()

    def _draw_audience(self, frame: AudienceView) -> None:
        started = time.monotonic()
        if started < self._due and frame is self._audience.showing:
            return
        screen, now = self._audience, self._link.now()
        stale = screen.showing is None or screen.resizing
        self._due, screen.showing = started + FRAME_SECONDS, frame
        if not stale and screen.drawing.shows(frame, now):
            self._flipped = None
        else:
            self._attempt("audience screen", screen.draw, frame, now)
            flipped, self._flipped = self._flipped, time.monotonic()
            if flipped is not None and not stale:
                self._pace.took(self._flipped - flipped, self._placer.hertz)
        # Even after a fault, or the buzzers would never open for a question read aloud.
        if "audience screen" in self._failing:
            self._announce(frame, "")
        elif screen.drawing.has_caught_up(frame):
            self._announce(frame, screen.drawing.picture_shown)
            self._look_ahead(frame)
        else:
            return
        self._attempt("frame counting", self._keep_pace, frame)

    def _announce(self, frame: AudienceView, picture: str) -> None:
        drawn = None if frame.holding else (frame.step, picture)
        if drawn and drawn != self._announced:
            gl.glFinish()
            self._link.drawn(*drawn)
        self._announced = drawn

    def _look_ahead(self, frame: AudienceView) -> None:
        place = frame.step, frame.revealing, frame.holding
        if place != self._looked_from:
            self._looked_from = place
            self._link.look_ahead(self._audience.drawing.expect)

    def _keep_pace(self, frame: AudienceView) -> None:
        screen = self._audience
        if effort := self._pace.shed(frame, screen.size):
            screen.use()
            screen.drawing.draw_with(effort)
            self._link.report(Status("big screen", False, str(effort)))
            self._warned_until = time.monotonic() + WARNING_SECONDS
        elif time.monotonic() > self._warned_until:
            self._link.report(Status("big screen", True, str(self._pace.effort)))
            self._warned_until = inf
