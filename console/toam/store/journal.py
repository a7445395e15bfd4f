"""The show file of a running show."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Self

from filelock import BaseFileLock

from toam.problem import Problem
from toam.rules.history import Step
from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.store import database
from toam.store.lock import locked
from toam.store.mirror import Mirror, rows_beyond
from toam.store.patience import within
from toam.store.rows import Row, digest, fingerprint, to_json, to_pack, to_row
from toam.store.show_file import ShowFile
from toam.store.writer import Writer

MIRROR_PATIENCE = 3.0  # seconds, for reading the mirror at a resume
CLOSING_PATIENCE = 10.0
KEPT_IN_MEMORY = 200  # besides any that are not yet on the disk


class Journal:
    """With no path, the show is only in memory."""

    def __init__(
        self,
        path: Path | None,
        setup_json: str,
        saved: Sequence[Row],
        unsaved: Sequence[Row] = (),
        lock: BaseFileLock | None = None,
        mirror: Path | None = None,
    ) -> None:
        """`saved` are the last rows in the file, and `unsaved` follow them."""
        self.path = path
        self.mirror = mirror
        self.fingerprint = fingerprint(setup_json)
        self.last = (unsaved or saved)[-1]
        self._lock = lock
        self._recent = {row.number: row for row in (*saved, *unsaved)}
        self._guard = threading.Lock()
        self.disk: Writer | None = None
        self.mirror_writer: Writer | None = None
        if path:
            self.disk = Writer(lambda: nullcontext(path), self._rows_from, saved[-1].number)
        self._copy = Mirror(mirror, path, setup_json, self.row) if path and mirror else None
        if self._copy:
            self.mirror_writer = Writer(self._copy.copy, self._rows_from, -1)

    @property
    def mirror_shares_disk(self) -> bool:
        return self._copy is not None and self._copy.shares_disk

    @classmethod
    def create(
        cls, path: Path | None, setup: Setup, first: Step, mirror: Path | None = None
    ) -> Self:
        setup_json = to_json(setup)
        row = to_row(first, digest(setup_json))
        if path is None:
            return cls(None, setup_json, [row])
        with locked(path) as lock:
            database.create(path, setup_json, [row])
            return cls(path, setup_json, [row], lock=lock, mirror=mirror)

    @classmethod
    def resume(cls, path: Path, mirror: Path | None = None) -> tuple[Self, list[Pack]]:
        """With the packs that were added during the show. Raises Problem."""
        database.check_header(path)
        with locked(path) as lock:
            stored = ShowFile(path)
            stored.check_for_resume()
            with suppress(OSError):  # a stick's file system may have no modes
                path.chmod(0o600)  # a copy may have lost its own
            saved = list(stored.rows(max(0, stored.last_number - KEPT_IN_MEMORY)))
            unsaved: list[Row] = []
            if mirror:
                unsaved = within(MIRROR_PATIENCE, lambda: rows_beyond(mirror, path, saved[-1]))
            added = [to_pack(row.pack) for row in (*stored.pack_rows(), *unsaved) if row.pack]
            return cls(path, stored.setup_json, saved, unsaved, lock, mirror), added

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
            self.disk.wait()
        if self.mirror_writer:
            self.mirror_writer.want(row.number)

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
        if self._lock and self._lock.is_locked:
            for writer in filter(None, (self.disk, self.mirror_writer)):
                writer.stop(CLOSING_PATIENCE)
            self._lock.release()
