"""Keeps one copy of the show up to date from a thread, through whatever its disk does."""

import threading
import time
from contextlib import suppress

from toam.store.copy import Copy

PATIENCE = 2.0  # seconds with no answer, after which the show goes on and the host is told
LOOK_SECONDS = 0.25  # between looks at the file, when there is nothing to write or it has failed
NOT_ANSWERING = "the disk is not answering"


class Writer:
    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self._changed = threading.Condition()
        self._asked, self._answered = 1, 0
        self._stopping = False
        self._failure = ""
        self._busy_since: float | None = time.monotonic()
        self._thread = threading.Thread(target=self._run, name=copy.name, daemon=True)
        self._thread.start()

    @property
    def written(self) -> int:
        return self.copy.written

    @property
    def trouble(self) -> str:
        since = self._busy_since
        late = since is not None and time.monotonic() - since > PATIENCE
        return self._failure or (NOT_ANSWERING if late else "")

    def wake(self, afresh: bool = False) -> None:
        """Asks for a write. `afresh` means that whatever was wrong may have been put right."""
        with self._changed:
            self._asked += 1
            self._failure = "" if afresh else self._failure
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> None:
        """Waits until all is written or the disk fails. Without `seconds`, slowness is failure."""
        with self._changed:
            asked = self._asked
            self._changed.wait_for(
                lambda: self._answered >= asked or self.trouble, seconds or PATIENCE
            )
            if not (self._answered >= asked or self._failure or seconds):
                self._failure = NOT_ANSWERING

    def stop(self, seconds: float | None) -> None:
        """Stops the thread after one last try. With no `seconds`, it waits until that has ended."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        self._thread.join(seconds)

    def _run(self) -> None:
        last_try = False
        while not last_try:
            last_try, asked, began = self._stopping, self._asked, time.monotonic()
            failure = self._catch_up(last_try)
            # Writing a whole show to a full disk is hard work, so it is not tried so often.
            rest = min(PATIENCE, 10 * (time.monotonic() - began)) if failure else 0
            with self._changed:
                self._failure, self._busy_since, self._answered = failure, None, asked
                self._changed.notify_all()
                self._changed.wait_for(self._has_work, max(LOOK_SECONDS, rest))
        with suppress(OSError):
            self.copy.close()

    def _has_work(self) -> bool:
        return self._stopping or (self._answered < self._asked and not self._failure)

    def _catch_up(self, last_try: bool) -> str:
        try:
            self._busy_since = time.monotonic()
            while self.copy.catch_up(audit=last_try):
                self._busy_since = time.monotonic()
        except Exception as error:  # whatever it is, the host must hear that nothing is saved
            return getattr(error, "strerror", None) or str(error) or repr(error)
        return ""
