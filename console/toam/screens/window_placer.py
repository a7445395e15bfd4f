"""Puts the windows where they belong, and tells the show where they really are."""

import time
from typing import Any

from toam.screens.desktop import Desktop
from toam.screens.placement import Monitor, Plan, Planner, privacy, under
from toam.screens.screen import Screen
from toam.show.frames import Frame, Link, Privacy, Status

# A window manager takes a moment to carry out a move, and some never do.
SETTLE_SECONDS = 0.4
PATIENCE_SECONDS = 2.0
RECHECK_SECONDS = 0.5


class WindowPlacer:
    def __init__(
        self,
        link: Link,
        desktop: Desktop,
        planner: Planner,
        audience: Screen[Any],
        host: Screen[Any] | None,
    ) -> None:
        self._link = link
        self._desktop = desktop
        self._planner = planner
        self._audience = audience
        self._host = host
        self._monitors: tuple[Monitor, ...] = ()
        self._swaps = 0
        self._fullscreen = False
        self._awaited: Plan | None = None
        self._insisted = False
        self._whereabouts: object = None
        self._placements = 0
        self._arranged = self._recheck = 0.0

    def heard(self, frame: Frame) -> bool:
        """Whether the show knew where the host's window is now when it made this frame."""
        return self._whereabouts is not None and frame.placements >= self._placements

    def place(self, swaps: int) -> None:
        """Call it before every frame."""
        monitors = self._desktop.monitors()
        if (monitors, swaps) != (self._monitors, self._swaps):
            lost = not {each.name for each in self._monitors} <= {each.name for each in monitors}
            self._monitors, self._swaps = monitors, swaps
            self._clear_host()
            if lost or not self._host:
                # Pause now. Where the host's window ends up is told when it has settled.
                self._tell("exposed" if self._host else "private", lost)
            self._arrange(self._planner.plan(monitors, swaps))
        elif time.monotonic() >= self._arranged + SETTLE_SECONDS:
            if self._host:
                self._locate(self._host)
            if self._awaited:
                self._follow_up(self._awaited)

    def _clear_host(self) -> None:
        self._whereabouts = None
        if self._host:
            self._host.blank()
            self._host.showing = None

    def _arrange(self, plan: Plan) -> None:
        self._fullscreen = plan.audience.fullscreen
        self._desktop.put(self._audience.window, plan.audience)
        self._audience.window.set_mouse_visible(not self._fullscreen)
        front = self._audience.window
        if self._host and plan.host:
            self._desktop.put(self._host.window, plan.host)
            if not plan.host.area.shared_with(plan.audience.area):
                front = self._host.window
        self._desktop.bring_forward(front)
        self._arranged = time.monotonic()
        self._awaited = plan if self._fullscreen else None
        self._link.report(Status("monitor", not plan.trouble, plan.trouble or "is in place"))

    def _follow_up(self, plan: Plan) -> None:
        """Wayland compositors and tiling window managers may ignore where a window asks to be."""
        seats = [
            (screen.window, spot)
            for screen, spot in ((self._audience, plan.audience), (self._host, plan.host))
            if screen and spot
        ]
        if all(
            self._desktop.where(window) == spot.area for window, spot in seats if spot.fullscreen
        ):
            self._awaited = None
        elif time.monotonic() >= self._arranged + PATIENCE_SECONDS:
            self._awaited = None
            if self._insisted:
                trouble = "placement was overruled by the desktop: move the windows by hand"
                self._link.report(Status("monitor", False, trouble))
                return
            self._insisted = True
            self._clear_host()
            for window, _ in seats:
                self._desktop.take_over(window)
            self._arrange(plan)

    def _locate(self, host: Screen[Any]) -> None:
        moved = host.moved or self._audience.moved
        if not moved and self._whereabouts is not None and time.monotonic() < self._recheck:
            return
        self._recheck = time.monotonic() + RECHECK_SECONDS
        host.moved = self._audience.moved = False
        area = self._desktop.where(host.window)
        stage = self._desktop.where(self._audience.window)
        seen = privacy(area, stage, self._fullscreen, self._monitors)
        if (whereabouts := (seen, under(area, self._monitors))) != self._whereabouts:
            self._whereabouts = whereabouts
            self._tell(seen, lost=False)

    def _tell(self, seen: Privacy, lost: bool) -> None:
        self._placements += 1
        self._link.placed(seen, lost)
