"""A thread that keeps one copy of the show up to date, through whatever its disk does."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.rows import Row

RETRY_SECONDS = 0.5
RowSource = Callable[[int], list[Row]]  # some rows from this number on; none when there are no more


class Writer:
    def __init__(self, find: Callable[[], Path], source: RowSource, written: int) -> None:
        """`find` gives the file, making it if need be. It is asked again after any failure."""
        self._find = find
        self._source = source
        self._changed = threading.Condition()
        self._wanted = self.written = written
        self._stopping = False
        self.trouble = ""
        self._thread = threading.Thread(target=self._run, name="show file", daemon=True)
        self._thread.start()

    def want(self, number: int) -> None:
        with self._changed:
            self._wanted = number
            self._changed.notify_all()

    def wait(self, seconds: float) -> None:
        """Until all that is wanted is on the disk, unless the disk is already in trouble."""
        with self._changed:
            if not self._changed.wait_for(self._caught_up_or_failed, seconds):
                self.trouble = "the disk is not answering"

    def _caught_up_or_failed(self) -> bool:
        return self.written >= self._wanted or bool(self.trouble)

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
                self._keep_up(self._find())
                return
            except (OSError, sqlite3.Error, Problem, ValueError) as error:
                cause = error.strerror if isinstance(error, OSError) else None
                self._report(cause or str(error))
            if last_try:
                return
            with self._changed:
                self._changed.wait_for(lambda: self._stopping, RETRY_SECONDS)

    def _keep_up(self, path: Path) -> None:
        with closing(database.connect(path)) as connection:
            # A commit that was reported as failed may have reached the disk all the same.
            self.written, _ = database.last_seal(connection)
            while True:
                while rows := self._source(self.written + 1):
                    database.append(connection, rows)
                    self.written = rows[-1].number
                self._report("")
                with self._changed:
                    self._changed.wait_for(lambda: self._stopping or self.written < self._wanted)
                    if self.written >= self._wanted:
                        return

    def _report(self, trouble: str) -> None:
        with self._changed:
            self.trouble = trouble
            self._changed.notify_all()
