"""Gives the host an evening's times and warnings, a few seconds after the first prompt."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from toam.launcher.ready import Ready
from toam.planning.late_check import LateCheck
from toam.rules.words import counted
from toam.show.live import LiveShow
from toam.show.views import Status
from toam.terminal.printing import say_lines

NOTICE_STEPS = 5  # how long the host monitor repeats what was found at start-up
MOST_AT_ONCE = 4


class LateWarnings:
    """They may come in mid-play, so they take turns on the monitor and give way to a question."""

    def __init__(self, ready: Ready, live: LiveShow) -> None:
        self._ready, self._live = ready, live
        self._untold: list[Status] = []
        self._telling: list[Status] = []
        self._told_at = 0

    @contextmanager
    def coming(self, host_window: bool) -> Iterator[None]:
        ready, unprinted = self._ready, list[str]()

        def estimated(seconds: tuple[int, ...]) -> None:
            ready.show.estimates = seconds

        def warn(lines: list[str]) -> None:
            self.hear(lines)
            if not host_window and os.isatty(1):  # The host's page has the terminal until the end.
                unprinted.extend(lines)
            else:
                _print(lines)

        language, packs = ready.look.words.locale.language, ready.options.request.packs
        with LateCheck(ready.show.setup, ready.doubted, estimated, warn, language, packs):
            yield
        _print(unprinted)

    def hear(self, lines: list[str]) -> None:
        """Any thread may call it, once. The folder is left out, or it might fill the line."""
        folder = f"{self._ready.doubted.parent}{os.sep}" if self._ready.doubted else ""
        self._untold = [Status("reading", False, line.removeprefix(folder)) for line in lines]

    def health(self) -> list[Status]:
        shown, step = self._live.shown.telling, self._live.show.last.number
        if not self._live.holding and (shown.captions.question or self._live.shown.prompt.answer):
            return []
        if step >= self._told_at + NOTICE_STEPS:
            self._telling = []
        if self._untold and not self._telling:
            self._telling, self._untold = self._untold[:MOST_AT_ONCE], self._untold[MOST_AT_ONCE:]
            self._told_at = step
        if not (self._telling and self._untold):
            return self._telling
        more = f"has {counted(len(self._untold), 'more warning')}, to follow"
        return [*self._telling, Status("the evening", False, more)]


def _print(lines: list[str]) -> None:
    with suppress(OSError):  # The terminal may have gone.
        say_lines(lines, err=True)
