"""Finding monitors and putting windows on them."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

import pyglet

from toam.screens.placement import Area, Monitor, Spot, in_order

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

POLL_SECONDS = 0.5


class Desktop:
    """By pyglet's own means, for macOS and Windows."""

    def __init__(self) -> None:
        self._monitors: tuple[Monitor, ...] = ()
        self._due = 0.0

    def monitors(self) -> tuple[Monitor, ...]:
        """Cheap enough to call before every frame."""
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + POLL_SECONDS
            self._monitors = in_order(
                [
                    Monitor(str(s.get_display_id()), Area(s.x, s.y, s.width, s.height))
                    for s in pyglet.display.get_display().get_screens()
                ]
            )
        return self._monitors

    def adopt(self, window: BaseWindow) -> None:
        """Called once for each new window."""

    def put(self, window: BaseWindow, spot: Spot) -> None:
        window.set_fullscreen(False)
        window.set_size(spot.area.width, spot.area.height)
        window.set_location(spot.area.x, spot.area.y)
        for screen in window.display.get_screens():
            if spot.fullscreen and (screen.x, screen.y) == spot.area[:2]:
                window.set_fullscreen(True, screen)

    def take_over(self, window: BaseWindow) -> None:
        """Take a window away from the window manager, where that is possible."""

    def bring_forward(self, window: BaseWindow) -> None:
        window.activate()

    def where(self, window: BaseWindow) -> Area:
        return Area(*window.get_location(), *window.get_size())


def open_desktop() -> Desktop:
    if sys.platform != "linux":
        return Desktop()
    from toam.screens.x11 import X11Desktop

    return X11Desktop()
