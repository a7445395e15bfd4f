"""The show file of a running show."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from toam.problem import Problem
from toam.rules.history import Step
from toam.rules.setup import Setup
from toam.store import database
from toam.store.mirror import catch_up_from, find_copy
from toam.store.rows import Row, digest, fingerprint, to_json, to_row
from toam.store.stored import StoredShow
from toam.store.writer import Writer

COMMIT_PATIENCE = 2.0  # seconds; after that the show goes on and the host is told
CLOSING_PATIENCE = 10.0
KEPT_IN_MEMORY = 200  # besides any that are not yet on the disk


class Journal:
    """With no path, the show is only in memory."""

    def __init__(
        self,
        path: Path | None,
        setup_json: str,
        last: Row,
        lock: BaseFileLock | None = None,
        mirror: Path | None = None,
    ) -> None:
        self.path = path
        self.mirror = mirror
        self.fingerprint = fingerprint(setup_json)
        self.last = last
        self._lock = lock
        self._recent = {last.number: last}
        self._guard = threading.Lock()
        self.disk = Writer(lambda: path, self._rows_from, last.number) if path else None
        self.stick: Writer | None = None
        if path and mirror:
            find = partial(find_copy, mirror, path, setup_json, self.row)
            self.stick = Writer(find, self._rows_from, -1)

    @classmethod
    def create(
        cls, path: Path | None, setup: Setup, first: Step, mirror: Path | None = None
    ) -> Self:
        setup_json = to_json(setup)
        row = to_row(first, digest(setup_json))
        if path is None:
            return cls(None, setup_json, row)
        with _locked(path) as lock:
            database.create(path, setup_json, row)
            return cls(path, setup_json, row, lock, mirror)

    @classmethod
    def resume(cls, path: Path, mirror: Path | None = None) -> tuple[Self, StoredShow]:
        database.check_header(path)
        with _locked(path) as lock:
            StoredShow(path).check_for_resume()
            if mirror:
                with suppress(OSError):
                    catch_up_from(mirror, path)
            stored = StoredShow(path)
            return cls(
                path, stored.setup_json, stored.row(stored.last_number), lock, mirror
            ), stored

    def append(self, step: Step) -> None:
        """Returns once the step is on the disk, or the disk is known to be in trouble."""
        row = to_row(step, self.last.seal)
        with self._guard:
            self.last = self._recent[row.number] = row
            safe = self.disk.written - KEPT_IN_MEMORY if self.disk else -1
            while (oldest := next(iter(self._recent))) < safe:
                del self._recent[oldest]
        if self.disk:
            self.disk.want(row.number)
            self.disk.wait(COMMIT_PATIENCE)
        if self.stick:
            self.stick.want(row.number)

    def row(self, number: int) -> Row:
        """Raises Problem."""
        rows = self._rows_from(number, 1)
        if not rows or rows[0].number != number:
            raise Problem(f"Step {number} is not in the show file.")
        return rows[0]

    def _rows_from(self, number: int, most: int = database.PAGE_OF_ROWS) -> list[Row]:
        with self._guard:
            if number >= next(iter(self._recent)) or self.path is None:
                end = min(number + most, self.last.number + 1)
                return [self._recent[each] for each in range(number, end)]
        with database.reading(self.path) as connection:
            return database.rows_from(connection, number, most)

    @property
    def unsaved(self) -> int:
        return self.last.number - self.disk.written if self.disk else 0

    def close(self) -> None:
        for writer in filter(None, (self.disk, self.stick)):
            writer.stop(CLOSING_PATIENCE)
        if self._lock:
            self._lock.release()


@contextmanager
def _locked(path: Path) -> Iterator[BaseFileLock]:
    """Held after the block, unless it fails. The system lets it go if the console dies."""
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}-lock"), thread_local=False)
    try:
        try:
            lock.acquire(blocking=False)
            yield lock
        except Timeout:
            raise Problem(f"{path}: another console is running this show.") from None
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise Problem(f"{path}: the show file cannot be written: {cause}.") from None
    except BaseException:
        lock.release()
        raise
