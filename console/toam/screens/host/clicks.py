"""Finds the key that a click or a touch was aimed at."""

from collections import deque
from collections.abc import Callable

from pyglet.window import BaseWindow, mouse

from toam.host.intent import REACTION_SECONDS
from toam.screens.box import Box

Targets = list[tuple[Box, str]]  # each key's place, in shares of the window from its top left


class Clicks:
    def __init__(self, clicked: Callable[[str], None], now: Callable[[], float]) -> None:
        self._clicked = clicked
        self._now = now
        self._pictures: deque[tuple[float, Targets]] = deque(maxlen=32)  # newest first

    def listen(self, window: BaseWindow) -> None:
        def on_mouse_press(x: int, y: int, button: int, modifiers: int) -> None:
            if button == mouse.LEFT:
                self.click(x / window.width, 1 - y / window.height)

        window.push_handlers(on_mouse_press)

    def shown(self, targets: Targets) -> None:
        self._pictures.appendleft((self._now(), targets))

    def click(self, x: float, y: float) -> None:
        """A key that has only just taken another's place is not the one that was meant.

        The earlier one is sent, for the show to judge as a doubled or stale press.
        """
        aimed, meant = self._now() - REACTION_SECONDS, ""
        for since, targets in self._pictures:
            under = (
                key for box, key in targets if box.x <= x < box.right and box.y <= y < box.bottom
            )
            meant = next(under, meant)
            if since <= aimed:
                break
        if meant:
            self._clicked(meant)
