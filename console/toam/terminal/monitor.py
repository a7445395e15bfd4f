"""The host monitor in a terminal, or a plain log where there is none."""

import atexit
import os
import sys
import time
from contextlib import closing, suppress
from math import ceil

from rich.console import Console

from toam.host.link import Link
from toam.show.views import HostView
from toam.terminal.keyboard import open_keyboard
from toam.terminal.page import Page, plain

POLL_SECONDS = 0.02
# Now and then every line is written again, over anything else that has printed.
REPAINT_SECONDS = 2.0
# The alternate screen, with no cursor and no wrapping at the right edge.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[H\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l"


def run_terminal(link: Link) -> None:
    """Show the host's view and take keys until the last frame. Any thread may call it."""
    interactive = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    with open_keyboard() as keyboard, closing(_Screen() if interactive else _Log()) as output:
        while True:
            frame = link.frame()
            output.show(frame.host, link.now())
            if frame.finished:
                return
            for key in keyboard.keys(POLL_SECONDS):
                link.typed(key)


def _write(text: str) -> None:
    # A dropped connection or a closed pipe must not end the show.
    with suppress(OSError):
        encoding = sys.stdout.encoding
        sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
        sys.stdout.flush()


class _Screen:
    def __init__(self) -> None:
        self._console = Console(force_terminal=True, highlight=False, soft_wrap=True)
        self._showing: object = None
        self._rows: list[str] = []
        self._repaint = 0.0
        atexit.register(self.close)  # a daemon thread never gets to close it
        _write(ENTER)

    def show(self, view: HostView, now: float) -> None:
        size = (80, 24)
        with suppress(OSError):
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
            size = (columns or 80, lines or 24)  # a serial console reports nothing
        seconds = ceil(view.clock.remaining(now)) if view.clock else None
        if (view, seconds, size) != self._showing:
            self._showing = (view, seconds, size)
            self._rows = []
            for number, line in enumerate(Page(self._console, *size).lines(view, seconds), 1):
                with self._console.capture() as styled:
                    self._console.print(line, end="")
                self._rows.append(f"\x1b[{number};1H\x1b[2K{styled.get()}")
        elif time.monotonic() < self._repaint:
            return
        self._repaint = time.monotonic() + REPAINT_SECONDS
        _write("".join(self._rows))

    def close(self) -> None:
        atexit.unregister(self.close)
        _write(LEAVE)


class _Log:
    """Others may read it, so it has no questions or answers."""

    def __init__(self) -> None:
        self._heading = ""
        self._recent: tuple[str, ...] = ()
        self._warnings: tuple[str, ...] = ()

    def show(self, view: HostView, now: float) -> None:
        lines = [f"! {text}" for text in view.warnings if text not in self._warnings]
        if view.recent != self._recent:
            lines += view.recent[:1]
        if view.heading != self._heading:
            lines.append(f"-- {view.heading}")
        self._heading, self._recent, self._warnings = view.heading, view.recent, view.warnings
        if lines:
            _write("".join(f"{plain(line)}\n" for line in lines))

    def close(self) -> None:
        pass
