"""The loop that keeps the windows placed and drawn, and takes their keys."""

import logging
import time
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace
from pyglet import gl
from pyglet.graphics.shader import ShaderException

from toam.look.look import Look
from toam.screens.audience.stage import Stage
from toam.screens.desktop import open_desktop
from toam.screens.gl import open_window
from toam.screens.host.monitor import HostMonitor, clock_seconds
from toam.screens.keys import Keys
from toam.screens.placement import Monitor, Planner, privacy, under
from toam.show.frames import AudienceFrame, Frame, HostView, Link, Privacy, Status

# A little under a 60 Hz frame, so that vsync sets the pace wherever there is any.
FRAME_SECONDS = 1 / 64
NAP_SECONDS = 0.002
# A window manager takes a moment to carry out a move.
SETTLE_SECONDS = 0.4
RECHECK_SECONDS = 0.5

Shown = TypeVar("Shown", contravariant=True)


class Drawing(Protocol[Shown]):
    def resize(self, width: int, height: int) -> None: ...

    def draw(self, shown: Shown, now: float, /) -> None: ...


class Screen(Generic[Shown]):
    """A window and what is drawn in it."""

    def __init__(self, name: str, make: Callable[[int, int], Drawing[Shown]], vsync: bool) -> None:
        self.window = open_window(640, 360, caption=f"toam {name}", resizable=True, vsync=vsync)
        self._size = self.window.get_framebuffer_size()
        self._drawing = make(*self._size)
        self.showing: object = None  # what the picture was drawn from; None when it is stale
        self.moved = True
        self.window.push_handlers(
            on_expose=self._on_change, on_resize=self._on_change, on_move=self._on_change
        )

    def _on_change(self, *_: int) -> None:
        self.showing, self.moved = None, True

    def draw(self, shown: Shown, now: float) -> None:
        self._use()
        if (size := self.window.get_framebuffer_size()) != self._size:
            self._drawing.resize(*size)
            self._size = size
        self._drawing.draw(shown, now)
        self.window.flip()

    def blank(self) -> None:
        self._use()
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self.window.flip()
        gl.glFinish()

    def _use(self) -> None:
        if gl.current_context is not self.window.context:
            self.window.switch_to()


class Studio:
    def __init__(
        self, link: Link, look: Look, planner: Planner, host_window: bool, alphabet: str
    ) -> None:
        self._link = link
        self._planner = planner
        self._desktop = open_desktop()
        self._audience = Screen("audience", lambda *size: Stage(look, *size, alphabet), True)
        self._host = (
            Screen("host", lambda *size: HostMonitor(look, *size), False) if host_window else None
        )
        self._screens = [screen for screen in (self._audience, self._host) if screen]
        self._keys = Keys(link.typed)  # pyglet holds handlers weakly
        for screen in self._screens:
            screen.window.push_handlers(self._keys)
            self._desktop.adopt(screen.window)
        self._arranged_for: tuple[tuple[Monitor, ...], int] = ((), 0)
        self._fullscreen = False
        self._whereabouts: object = None
        self._placements = 0
        self._settled = self._recheck = self._due = 0.0
        self._announced: int | None = None
        self._failing: set[str] = set()

    def run(self) -> None:
        while not self._link.frame().finished:
            self._attempt("keyboard", self._take_events)
            frame = self._link.frame()
            if not self._attempt("window placement", self._place, frame):
                self._whereabouts = None
            if self._host:
                self._draw_host(self._host, frame)
            self._draw_audience(frame.audience)
            time.sleep(NAP_SECONDS)

    def close(self) -> None:
        for screen in self._screens:
            screen.window.close()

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

    def _place(self, frame: Frame) -> None:
        monitors = self._desktop.monitors()
        before, swaps = self._arranged_for
        if (monitors, frame.swaps) != (before, swaps):
            self._arrange(monitors, frame.swaps, before)
        elif self._host and time.monotonic() >= self._settled:
            moved = any(screen.moved for screen in self._screens)
            if moved or self._whereabouts is None or time.monotonic() >= self._recheck:
                self._locate(self._host, monitors)

    def _arrange(
        self, monitors: tuple[Monitor, ...], swaps: int, before: tuple[Monitor, ...]
    ) -> None:
        self._arranged_for, self._whereabouts = (monitors, swaps), None
        if self._host:
            self._host.blank()
            self._host.showing = None
        lost = not {each.name for each in before} <= {each.name for each in monitors}
        if lost or not self._host:
            # Pause now. Where the host's window ends up is told when it has settled.
            self._tell("exposed" if self._host else "private", lost)
        plan = self._planner.plan(monitors, swaps)
        self._fullscreen = plan.audience.fullscreen
        self._desktop.put(self._audience.window, plan.audience)
        self._audience.window.set_mouse_visible(not self._fullscreen)
        front = self._audience.window
        if self._host and plan.host:
            self._desktop.put(self._host.window, plan.host)
            if not plan.host.area.shared_with(plan.audience.area):
                front = self._host.window
        self._desktop.bring_forward(front)
        self._settled = time.monotonic() + SETTLE_SECONDS
        self._link.report(Status("monitor", not plan.trouble, plan.trouble or "is in place"))

    def _locate(self, host: Screen[HostView], monitors: tuple[Monitor, ...]) -> None:
        self._recheck = time.monotonic() + RECHECK_SECONDS
        for screen in self._screens:
            screen.moved = False
        area = self._desktop.where(host.window)
        stage = self._desktop.where(self._audience.window)
        seen = privacy(area, stage, self._fullscreen, monitors)
        if (whereabouts := (seen, under(area, monitors))) != self._whereabouts:
            self._whereabouts = whereabouts
            self._tell(seen, lost=False)

    def _tell(self, seen: Privacy, lost: bool) -> None:
        self._placements += 1
        self._link.placed(seen, lost)

    def _draw_host(self, host: Screen[HostView], frame: Frame) -> None:
        view, now = frame.host, self._link.now()
        # The show hides the answer too, but only once it has heard of the move.
        if self._whereabouts is None or frame.placements < self._placements:
            view = replace(view, answer="", notes=())
        if (showing := (view, clock_seconds(view, now))) != host.showing:
            host.showing = showing
            if not self._attempt("host screen", host.draw, view, now):
                self._attempt("window placement", host.blank)

    def _draw_audience(self, frame: AudienceFrame) -> None:
        started = time.monotonic()
        if started < self._due and frame is self._audience.showing:
            return
        self._due, self._audience.showing = started + FRAME_SECONDS, frame
        self._attempt("audience screen", self._audience.draw, frame, self._link.now())
        # Even after a fault, or the buzzers would never open for a question read aloud.
        step = None if frame.holding else frame.step
        if step is not None and step != self._announced:
            gl.glFinish()
            self._link.drawn(step)
        self._announced = step
