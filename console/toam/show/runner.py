"""Runs a console: on its own thread in real time, or flat out on virtual time."""

import gc
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from toam.console import Console
from toam.show.frames import Frame, Privacy, Status

IDLE_SECONDS = 0.1
# How soon a thread that is drawing must let the buzzers' thread run. Python's default is 5 ms.
SWITCH_SECONDS = 0.0005
# A demo or a watched script: it acts, then yields how many seconds to wait before it acts again.
Director = Iterator[float]


class Runner:
    """The one thread that owns the show, and the screens' Link to it."""

    def __init__(
        self, console: Console, wake: threading.Event, director: Director | None = None
    ) -> None:
        self.console = console
        self.faults: deque[str] = deque(maxlen=5)
        self.failure: Exception | None = None  # the director's, which ends the run
        self._wake = wake
        self._director = director
        self._director_due = 0.0
        self._inbox: deque[Callable[[], None]] = deque()
        self._thread = threading.Thread(target=self._run, name="show", daemon=True)

    def __enter__(self) -> "Runner":
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.freeze()  # or a full collection would walk the whole pack in mid-race
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._thread.join()

    def now(self) -> float:
        return time.monotonic()

    def frame(self) -> Frame:
        return self.console.frame

    def typed(self, key: str, position: str = "") -> None:
        self.post(partial(self.console.typed, key, self.now(), position))

    def drawn(self, step: int) -> None:
        self.post(partial(self.console.drawn, step, self.now()))

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        self.post(partial(self.console.placed, privacy, lost))

    def report(self, status: Status) -> None:
        self.post(partial(self.console.report, status))

    def stop(self) -> None:
        """Safe in a signal handler: it takes no lock, and is seen within IDLE_SECONDS."""
        self._inbox.append(self.console.stop)

    def interrupt(self) -> None:
        """Ctrl-C, from a signal handler."""
        self._inbox.append(partial(self.console.typed, "escape", self.now()))

    def post(self, call: Callable[[], None]) -> None:
        """Have the show's thread make this call."""
        self._inbox.append(call)
        self._wake.set()

    def _run(self) -> None:
        console = self.console
        while not console.frame.finished:
            self._wake.clear()
            while self._inbox:
                self._guarded(self._inbox.popleft())
            self._guarded(console.tick)
            self._direct()
            now = self.now()
            times = (now + IDLE_SECONDS, console.due(), self._director and self._director_due)
            self._wake.wait(max(0.0, min(each for each in times if isinstance(each, float)) - now))

    def _guarded(self, call: Callable[[], None]) -> None:
        """A bug in one move must not take the whole show off the air."""
        try:
            call()
        except Exception as error:
            self.faults.append(traceback.format_exc())
            self.console.keypad.reset()
            self.console.report(Status("console", False, f"met an internal error: {error!r}"))
            time.sleep(0.01)

    def _direct(self) -> None:
        if self._director is None or self.now() < self._director_due:
            return
        try:
            seconds = next(self._director)
        except Exception as error:
            self.failure = None if isinstance(error, StopIteration) else error
            self.console.stop()
        else:
            self._director_due = self.now() + seconds


class VirtualClock:
    def __init__(self) -> None:
        self.now = 1000.0

    def __call__(self) -> float:
        return self.now

    def run(self, console: Console, seconds: float) -> None:
        """Let this much time pass, as if an audience screen drew each frame at once."""
        end = self.now + seconds
        while True:
            console.tick()
            console.drawn(console.frame.audience.step, self.now)
            if self.now >= end:
                return
            self.now = min(end, max(self.now + 1e-6, console.due() or end))
