"""The host monitor, drawn in the current GL context."""

from math import ceil

from toam.look.look import Look
from toam.screens.host.layout import Layout
from toam.screens.host.painter import Painter
from toam.screens.host.panels import PAGE
from toam.show.views import HostView


def clock_seconds(view: HostView, now: float) -> int | None:
    """With the view itself, this is all that the picture depends on."""
    return ceil(view.clock.remaining(now)) if view.clock else None


class HostMonitor:
    def __init__(self, look: Look, width: int, height: int) -> None:
        self._look = look
        self._painter = Painter(look)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        self._size = (max(width, 1), max(height, 1))
        self._layout = Layout(self._look, *self._size)

    def draw(self, view: HostView, now: float) -> None:
        self._painter.paint(self._layout.marks(view, clock_seconds(view, now)), PAGE, *self._size)
