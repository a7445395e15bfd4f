"""A window and what is drawn in it."""

import time
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from pyglet import gl

from toam.screens.gl import open_window

RESIZE_SECONDS = 0.3


class Drawing(Protocol):
    def resize(self, width: int, height: int) -> None: ...

    def draw(self, shown: Any, now: float, /) -> None: ...


D = TypeVar("D", bound=Drawing)


class Screen(Generic[D]):
    def __init__(self, name: str, make: Callable[[int, int], D], vsync: bool) -> None:
        self.window = open_window(640, 360, caption=f"toam {name}", resizable=True, vsync=vsync)
        self.size = self.window.get_framebuffer_size()
        self._make = make
        self.showing: object = None  # what the picture was drawn from; None when it is stale
        self._changed = time.monotonic()
        self.window.push_handlers(
            on_expose=self._on_change, on_resize=self._on_change, on_move=self._on_change
        )

    def prepare(self) -> None:
        """Makes the drawing. That is quickest once the window has its place, and so its size."""
        self.use()
        self.size = self.window.get_framebuffer_size()
        self.drawing = self._make(*self.size)

    def _on_change(self, *_: int) -> None:
        self.showing = None
        self._changed = time.monotonic()

    @property
    def resizing(self) -> bool:
        """The first picture after a resize may land in a buffer of the old size."""
        return time.monotonic() - self._changed < RESIZE_SECONDS

    def draw(self, shown: object, now: float) -> None:
        self.use()
        if (size := self.window.get_framebuffer_size()) != self.size:
            self.drawing.resize(*size)
            self.size = size
            self.drawing.draw(shown, now)  # This takes the buffer that still has the old size.
            self.window.flip()
        self.drawing.draw(shown, now)
        self.window.flip()

    def blank(self) -> None:
        self.use()
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self.window.flip()
        gl.glFinish()

    def use(self) -> None:
        if gl.current_context is not self.window.context:
            self.window.switch_to()
