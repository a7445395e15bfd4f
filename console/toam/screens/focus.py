"""Tells the host when another window has the keyboard, since keys and buzzes are then lost."""

import time
from collections.abc import Callable

from toam.show.views import Status

RETRY_SECONDS = 0.25
REMINDER_SECONDS = 5.0
HERE = Status("keyboard", True, "is working")
AWAY = Status("keyboard", False, "is in another window, so keys are lost: click on this one")
BACK = Status("keyboard", False, "was in another window just now: a key may have been lost")


class Focus:
    def __init__(self, report: Callable[[Status], None]) -> None:
        self._report = report
        self._status = HERE
        self._retry = self._remind_until = 0.0

    def check(self, ours: bool, take_back: Callable[[], None] | None) -> None:
        now = time.monotonic()
        if not ours:
            self._remind_until = now + REMINDER_SECONDS if take_back else 0.0
        status = AWAY if not ours else BACK if now < self._remind_until else HERE
        if status != self._status:
            self._status = status
            self._report(status)
        if not ours and take_back and now >= self._retry:
            self._retry = now + RETRY_SECONDS
            take_back()
