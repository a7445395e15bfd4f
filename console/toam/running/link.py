"""Links a window or a terminal to the show, by handing each call to the show's thread."""

import time
from collections.abc import Callable
from functools import partial

from toam.host.link import Frame, Privacy, Upcoming
from toam.running.console import MAIN_PLACE
from toam.running.thread import ShowThread
from toam.running.upcoming import upcoming
from toam.show.views import Status


class ThreadLink:
    def __init__(self, thread: ShowThread, place: str = MAIN_PLACE) -> None:
        self.thread = thread
        self._console = thread.console
        self._place = place

    def now(self) -> float:
        return time.monotonic()

    def frame(self) -> Frame:
        return self._console.frames[self._place]

    def typed(self, key: str, position: str = "") -> None:
        self.thread.post(partial(self._console.typed, key, self.now(), position, self._place))

    def clicked(self, key: str) -> None:
        self.thread.post(partial(self._console.clicked, key, self.now(), self._place))

    def drawn(self, step: int, picture: str = "") -> None:
        self.thread.post(partial(self._console.drawn, step, self.now(), picture))

    def look_ahead(self, expect: Callable[[Upcoming], None]) -> None:
        self.thread.post(lambda: expect(upcoming(self._console.show, self.frame().audience)))

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        self.thread.post(partial(self._console.placed, privacy, lost, self._place))

    def report(self, status: Status) -> None:
        self.thread.post(partial(self._console.report, status))

    def interrupt(self) -> None:
        """Passes on Ctrl-C from a signal handler."""
        self.thread.post_from_signal(partial(self._console.typed, "escape", self.now()))
