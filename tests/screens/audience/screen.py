"""A stage on a headless surface."""

import time

from toam.screens.audience.big_screen import BigScreen
from toam.screens.gl import Surface


class Screen(Surface):
    def __init__(self, look, size=(480, 270), report=None):
        super().__init__(*size)
        self.big_screen = BigScreen(look, *size, report)

    def picture(self, frame, now=100.0):
        self.use()
        self.big_screen.draw(frame, now)
        return self.image()

    def texts(self, frame, now=100.0):
        return [
            mark.text for mark in self.big_screen.lay_out(frame, now).marks if mark.kind == "text"
        ]


def catch_up(big_screen, frame, now):
    """Draws a live screen's frames until it has this very one up, with all its pictures."""
    deadline = time.monotonic() + 60
    while True:
        big_screen.draw(frame, now)
        if not big_screen.loading and big_screen._hand_over.up.holds(frame, now):
            return
        assert time.monotonic() < deadline
        time.sleep(0.001)
