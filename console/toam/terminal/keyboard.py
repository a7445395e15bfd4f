"""Keys from a terminal or a pipe, as the show's key names."""

import io
import os
import re
import select
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import TYPE_CHECKING

from toam.rules.characters import legible
from toam.terminal.held_keys import HeldKeys

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

NAMED = {
    "\r\n": "enter", "\r": "enter", "\n": "enter", "\x1bOM": "enter",
    "\x7f": "backspace", "\b": "backspace", "\t": "tab",
    "\x1b[C": "right", "\x1bOC": "right", "\x1b": "escape", "\x03": "escape",
}  # fmt: skip
# The library spells out Alt with a key, and any sequence that it does not know. None is a keypress.
KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.|[ -~])|\r\n|.", re.DOTALL)
POLL_SECONDS = 0.02
# The rest of an escape sequence comes within this time, or it was the Escape key.
SEQUENCE_SECONDS = 0.05


class Keyboard:
    def __init__(self, source: "Input") -> None:
        self._source = source
        self._held = HeldKeys()
        self._arrived = 0.0

    def read(self) -> list[str]:
        """Waits a moment for one, so that it can be called in a loop."""
        if self._source.closed or sys.platform == "win32":
            time.sleep(POLL_SECONDS)
        elif select.select([self._source], [], [], POLL_SECONDS)[0]:
            self._arrived = time.monotonic()
        presses, now = self._source.read_keys(), time.monotonic()
        if now - self._arrived > SEQUENCE_SECONDS:
            presses += self._source.flush_keys()
        text = "".join(p.data for p in presses if len(p.data) == 1 or p.data in NAMED)
        keys = [key for key in KEY.findall(text) if key in NAMED or legible(key) == key]
        return self._held.presses([NAMED.get(key, key) for key in keys], now)


@contextmanager
def open_keyboard() -> Iterator[Keyboard]:
    """Standard input, with no echo, line editing or signal keys until the block ends."""
    # It is slow to load, and a show that is played in windows does without it.
    from prompt_toolkit.input import DummyInput, create_input

    with redirect_stderr(io.StringIO()):  # the library warns of a pipe
        source = DummyInput() if _in_background() else create_input()
    with source.raw_mode():
        try:
            yield Keyboard(source)
        finally:
            source.read_keys()  # keys meant for the show must not reach the shell


def _in_background() -> bool:
    """There, touching the terminal would stop the whole show."""
    if sys.platform == "win32":
        return False
    with suppress(OSError):  # no terminal
        return os.tcgetpgrp(0) != os.getpgrp()
    return False
