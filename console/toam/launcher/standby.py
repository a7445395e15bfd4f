"""Keeps the Pi's service loaded, so that a console which is killed is back at once.

Most of a start goes on loading code. The service's own process does only that, and then runs the
console in a copy of itself, which it can make again in no time.
"""

import ctypes
import gc
import os
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module

from toam.games.registry import EVENING, GAMES, kind_of
from toam.launcher.waiting import SERVICE_PID
from toam.look.load import load_look
from toam.screens.gl import prepare
from toam.screens.slow_modules import load_slow_modules
from toam.terminal.printing import say

# One that dies sooner may do so every time, and is left to systemd to start afresh.
LEAST_SECONDS = 2.0
PR_SET_PDEATHSIG = 1

if sys.platform == "linux":
    STOPPING = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP}
    AWAITED = {*STOPPING, signal.SIGCHLD}

    def stand_by() -> None:
        """Returns in each copy that is to be the console. Call it before any thread is started."""
        _load_the_rest()
        before, own = signal.pthread_sigmask(signal.SIG_BLOCK, AWAITED), os.getpid()
        while console := os.fork():
            _watch(console)
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != own:  # It was killed before that could take effect.
            sys.exit(1)
        os.environ[SERVICE_PID] = str(os.getpid())
        signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def _watch(console: int) -> None:
        """Returns if it is to be started again, and otherwise ends as it did."""
        began, stopping, ended = time.monotonic(), False, 0
        while not ended:
            if (number := signal.sigwait(AWAITED)) in STOPPING:
                stopping = True
                os.kill(console, number)
            ended, status = os.waitpid(console, os.WNOHANG)
        if (code := os.waitstatus_to_exitcode(status)) >= 0:
            sys.exit(code)
        if stopping or -code in STOPPING:
            sys.exit(0)
        say(f"The console was killed: {signal.strsignal(-code)}.", err=True)
        if time.monotonic() - began < LEAST_SECONDS:
            sys.exit(1)

else:

    def stand_by() -> None:
        """Only Linux has the service."""


def _load_the_rest() -> None:
    """It opens no window, device or show. What cannot be loaded is told if the console needs it."""
    prepare(headless=False)
    scenes = (f"{kind_of(name).folder}.scenes" for name in (*GAMES, EVENING))
    screens = ("toam.launcher.start.screen", "toam.screens.window_loop", "toam.screens.x11")
    for name in (*screens, *scenes):
        with suppress(Exception):
            import_module(name)
    load_look(None)
    load_slow_modules()
    gc.freeze()
