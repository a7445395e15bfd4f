"""Keys from a terminal or a pipe, as the show's key names."""

import atexit
import codecs
import os
import re
import select
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from toam.terminal.held_keys import HeldKeys

NAMED = {
    "\r\n": "enter", "\r": "enter", "\n": "enter", "\x1bOM": "enter",
    "\x7f": "backspace", "\b": "backspace", "\t": "tab",
    "\x1b[C": "right", "\x1bOC": "right", "\x1b": "escape", "\x03": "escape",
}  # fmt: skip
# Function keys on the Linux console, other escape sequences, Alt with a key, or one character.
KEY = re.compile(r"\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[ -~]|\r\n|.", re.DOTALL)
UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]{0,16}|O)?\Z")
# The rest of an escape sequence comes within this time, or it was the Escape key.
SEQUENCE_SECONDS = 0.05


class Decoder:
    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._pending = ""
        self._arrived = 0.0

    def keys(self, data: bytes, now: float) -> list[str]:
        """Call it with no data too, so that a lone Escape comes out."""
        if not data:
            if now - self._arrived < SEQUENCE_SECONDS:
                return []
            pending, self._pending = self._pending, ""
            return ["escape"] if pending == "\x1b" else []
        text = self._pending + self._utf8.decode(data)
        unfinished = UNFINISHED.search(text)
        self._pending = unfinished.group() if unfinished else ""
        self._arrived = now
        return [
            NAMED.get(key, key)
            for key in KEY.findall(text.removesuffix(self._pending))
            if key in NAMED or key.isprintable()
        ]


class Keyboard:
    def __init__(self, descriptor: int | None) -> None:
        self._descriptor = descriptor
        self._decoder = Decoder()
        self._held = HeldKeys()

    def keys(self, seconds: float) -> list[str]:
        """Waits for at most this long."""
        data, now = self._read(seconds), time.monotonic()
        return self._held.presses(self._decoder.keys(data, now), now)

    def _read(self, seconds: float) -> bytes:
        if sys.platform == "win32":
            import msvcrt

            if not msvcrt.kbhit():
                time.sleep(seconds)
                return b""
            if (key := msvcrt.getwch()) in "\x00\xe0":
                return b"\x1b[C" if msvcrt.getwch() == "M" else b""
            return key.encode(errors="ignore")
        if self._descriptor is None:
            time.sleep(seconds)
            return b""
        with suppress(OSError):
            if not select.select([self._descriptor], [], [], seconds)[0]:
                return b""
            if data := os.read(self._descriptor, 4096):
                return data
        self._descriptor = None  # the pipe has ended, or the terminal has hung up
        return b""


@contextmanager
def open_keyboard() -> Iterator[Keyboard]:
    """Standard input, with no echo, line editing or signal keys until the block ends."""
    try:
        descriptor = sys.stdin.fileno()
    except (AttributeError, ValueError, OSError):
        yield Keyboard(None)
        return
    if sys.platform == "win32" or not os.isatty(descriptor):
        yield Keyboard(descriptor)
        return
    if _in_background(descriptor):  # touching the terminal would stop the whole show
        yield Keyboard(None)
        return
    import termios

    saved, raw = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
    raw[0] &= ~termios.IXON  # or Ctrl-S would freeze the monitor
    raw[3] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
    raw[6][termios.VMIN], raw[6][termios.VTIME] = 1, 0

    def restore() -> None:
        atexit.unregister(restore)
        with suppress(termios.error):
            # Keys meant for the show must not reach the shell.
            termios.tcflush(descriptor, termios.TCIFLUSH)
            termios.tcsetattr(descriptor, termios.TCSANOW, saved)

    atexit.register(restore)  # a daemon thread never leaves the block
    termios.tcsetattr(descriptor, termios.TCSANOW, raw)
    try:
        yield Keyboard(descriptor)
    finally:
        restore()


def _in_background(descriptor: int) -> bool:
    try:
        return os.tcgetpgrp(descriptor) != os.getpgrp()
    except OSError:  # not our controlling terminal, so there is no job control
        return False
