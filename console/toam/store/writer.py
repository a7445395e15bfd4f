"""A thread that keeps one copy of the show up to date, through whatever its disk does."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.rows import Row

PATIENCE = 2.0  # seconds with no answer, after which the show goes on and the host is told
RETRY_SECONDS = 0.5
RowSource = Callable[[int], list[Row]]  # some rows from this number on; none when there are no more
FileSource = Callable[[], AbstractContextManager[Path]]


class Writer:
    def __init__(self, find: FileSource, source: RowSource, written: int) -> None:
        """`find` gives the file, making it if need be. It is asked again after any failure."""
        self._find = find
        self._source = source
        self._changed = threading.Condition()
        self._wanted = self.written = written
        self._stopping = False
        self._failure = ""
        self._busy_since: float | None = time.monotonic()
        self._thread = threading.Thread(target=self._run, name="show file", daemon=True)
        self._thread.start()

    @property
    def trouble(self) -> str:
        since = self._busy_since
        late = since is not None and time.monotonic() - since > PATIENCE
        return self._failure or ("the disk is not answering" if late else "")

    def want(self, number: int) -> None:
        with self._changed:
            self._wanted = number
            self._changed.notify_all()

    def wait(self) -> None:
        """Until all that is wanted is on the disk, unless the disk is already in trouble."""
        with self._changed:
            if not self._changed.wait_for(self._caught_up_or_failed, PATIENCE):
                self._failure = "the disk is not answering"

    def _caught_up_or_failed(self) -> bool:
        return self.written >= self._wanted or bool(self._failure)

    def stop(self, seconds: float) -> None:
        """After one last try."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        self._thread.join(seconds)

    def _run(self) -> None:
        while True:
            last_try = self._stopping
            try:
                with self._find() as path:
                    self._keep_up(path)
                return
            except Exception as error:  # whatever it is, the host must hear that nothing is saved
                self._report(getattr(error, "strerror", None) or str(error) or repr(error))
            if last_try:
                return
            with self._changed:
                self._changed.wait_for(lambda: self._stopping, RETRY_SECONDS)

    def _keep_up(self, path: Path) -> None:
        with closing(database.connect(path)) as connection:
            # A commit that was reported as failed may have reached the disk all the same.
            number, seal = database.last_seal(connection)
            if [row.seal for row in self._source(number)[:1]] != [seal]:
                raise Problem("another file has taken its place")
            self.written = number
            while True:
                while rows := self._source(self.written + 1):
                    self._busy_since = time.monotonic()
                    database.append(connection, rows)
                    self.written = rows[-1].number
                self._report("")
                with self._changed:
                    self._changed.wait_for(lambda: self._stopping or self.written < self._wanted)
                    if self.written >= self._wanted:
                        return

    def _report(self, failure: str) -> None:
        with self._changed:
            self._failure, self._busy_since = failure, None
            self._changed.notify_all()
