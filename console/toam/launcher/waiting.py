"""Waits for a show that cannot start yet, says why, and takes the host's choice."""

import os
import signal
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from toam.formats.text import printable
from toam.launcher.host_keys import CLOSE, INTERRUPT, HostKeys
from toam.launcher.options import Screens
from toam.look.load import load_look
from toam.problem import Problem
from toam.screens.gl import opening, prepare
from toam.screens.windows import display_available
from toam.show.views import HostView, KeyHint
from toam.terminal.keyboard import open_keyboard
from toam.terminal.printing import say
from toam_hardware.interface import Hardware
from toam_hardware.rig import Rig

if TYPE_CHECKING:
    from toam.screens.waiting import WaitingWindows

CLOSE_KEY = "9"
WAITING = "The console is waiting, and will carry on by itself when it can."
CHOOSING = "The console is waiting for your choice."
RETRY_SECONDS = 1.0
SERVICE_OPTIONS = "~/.config/toam/options"
SERVICE_PID = "SYSTEMD_EXEC_PID"  # the variable in which systemd names the process that it ran
RESTART_STATUS = 75


def unattended(screens: Screens) -> bool:
    """Says whether an error would go unread, as at boot: there is a screen but no terminal."""
    if any(map(os.isatty, range(3))):
        return False
    return is_service() or (screens != Screens.NONE and display_available())


def is_service() -> bool:
    return os.environ.get(SERVICE_PID) == str(os.getpid())


def can_power_off(rig: Rig) -> bool:
    """Only a computer that is given over to the show is shut down from the keypad."""
    return rig.gpio is not None or is_service()


def _service_options() -> bytes:
    with suppress(OSError):
        return Path(SERVICE_OPTIONS).expanduser().read_bytes() if is_service() else b""
    return b""


def wait_if_unattended(why: str, screens: Screens) -> None:
    """Shows an error in the options for ever. The service starts afresh when they are edited."""
    if not unattended(screens):
        return
    with ExitStack() as stack:
        room = WaitingRoom(screens, stack)
        while True:
            room.wait(RETRY_SECONDS, why, why, {})


class WaitingRoom:
    """Each choice takes its own key and then C, from the keypad, a window or the terminal."""

    def __init__(self, screens: Screens, stack: ExitStack) -> None:
        before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        stack.callback(signal.signal, signal.SIGTERM, before)
        self._keys = HostKeys(stack.enter_context(open_keyboard()))
        self._options = _service_options()
        self._said: object = None
        self._pending = ""
        self._windows: WaitingWindows | None = None
        if screens != Screens.NONE and display_available():
            prepare(headless=False)
            with self._drawing():
                from toam.screens import waiting

                windows = waiting.WaitingWindows(load_look(None), self._keys.typed)
                self._windows = stack.enter_context(closing(windows))

    def wait(
        self,
        seconds: float,
        why: str,
        public_why: str,
        choices: Mapping[str, str],
        keypad: Hardware | None = None,
        note: str = WAITING,
    ) -> str | None:
        """Returns the key of a confirmed choice, or None when it is time to try again."""
        choices = {**choices, CLOSE_KEY: "Close the console"}
        if (why, choices) != self._said:
            self._said, self._pending = (why, choices), ""
            say("\n".join((why, note, *(f"  {k} then C: {text}" for k, text in choices.items()))))
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self._draw(public_why, choices, note)
            if chosen := self._take_keys(choices, keypad):
                return chosen
        if _service_options() != self._options:
            sys.exit(RESTART_STATUS)  # systemd reads them only as it starts the console
        return None

    def _take_keys(self, choices: Mapping[str, str], keypad: Hardware | None) -> str | None:
        for press in self._keys.read(keypad):
            key, pending = press.key, self._pending
            if key == INTERRUPT:
                sys.exit(2)
            self._pending = key if key in choices else ""
            if key == CLOSE or (key == "C" and pending == CLOSE_KEY):
                sys.exit(0)
            if key == "C" and pending:
                return pending
            if self._pending:
                say(f"Press C to confirm, or B to cancel: {choices[key]}")
        return None

    def _draw(self, why: str, choices: Mapping[str, str], note: str) -> None:
        keys = {"C": "Confirm", "B": "Cancel"} if self._pending else choices
        view = HostView(
            title="toam",
            heading="Waiting to start",
            confirm=self._pending and f"Press C to confirm: {printable(choices[self._pending])}",
            picked=self._pending,
            say="\n".join(map(printable, why.splitlines())),
            notes=(note,),
            keys=tuple(KeyHint(key, printable(label)) for key, label in keys.items()),
        )
        if self._windows:
            with self._drawing():
                self._windows.show(view)

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        """If the screens fail too, the log still says why."""
        try:
            with opening():
                yield
        except Problem as problem:
            self._windows = None
            say(str(problem), err=True)
