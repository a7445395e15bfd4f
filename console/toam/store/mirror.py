"""A show's second copy, in the mirror folder."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.lock import locked, take_lock
from toam.store.rows import Row
from toam.store.show_file import ShowFile


def _names(folder: Path, show: Path) -> Iterator[Path]:
    yield folder / show.name
    yield from (folder / f"{show.stem}-{number}{show.suffix}" for number in count(2))


class Mirror:
    def __init__(
        self, folder: Path, show: Path, setup_json: str, row: Callable[[int], Row]
    ) -> None:
        self._folder = folder
        self._show = show
        self._setup_json = setup_json
        self._row = row
        self._first_try = True
        self.shares_disk = False

    @contextmanager
    def copy(self) -> Iterator[Path]:
        """The file that holds a beginning of this very show, or a new one. None is replaced."""
        if self._first_try:
            # Later on, a missing folder is a pulled stick, which needs its mount point back.
            self._first_try = False
            self._folder.mkdir(exist_ok=True)
        with suppress(OSError):  # the show's own disk may have died
            self.shares_disk = self._folder.stat().st_dev == self._show.stat().st_dev
        names = _names(self._folder, self._show)
        path = next(each for each in names if not each.exists() or self._begins(each))
        lock = take_lock(path)
        try:
            if not path.exists():
                database.create(path, self._setup_json, [self._row(0)])
            yield path
        finally:
            lock.release()

    def _begins(self, path: Path) -> bool:
        with suppress(Problem):
            if path.resolve() != self._show.resolve():
                copy = ShowFile(path)
                if copy.row(copy.last_number).seal == self._row(copy.last_number).seal:
                    copy.check_for_resume()
                    return True
        return False


def rows_beyond(folder: Path, show: Path, last: Row) -> list[Row]:
    """If the show's own disk was failing, its last steps are only in the mirror."""
    beyond: list[Row] = []
    for path in takewhile(Path.exists, _names(folder, show)):
        with suppress(Problem):
            copy = ShowFile(path)
            if copy.row(last.number).seal == last.seal:
                beyond = max(beyond, list(copy.intact_rows(last.number + 1)), key=len)
    return beyond


def find_copy(show: Path, folder: Path, fingerprint: str | None = None) -> ShowFile | None:
    """The show's latest sound copy in the mirror folder. It changes nothing."""
    if fingerprint is None:
        with suppress(Problem):
            fingerprint = ShowFile(show).fingerprint
    for path in reversed(_copies(folder, show)):
        # With only the name to go by, friday-2.toam may be the copy of a show of that name.
        if not fingerprint and path.name != show.name and show.with_name(path.name).exists():
            continue
        with suppress(Problem):
            copy = ShowFile(path)
            if fingerprint in (None, copy.fingerprint):
                copy.check_for_resume()
                return copy
    return None


def bring_back(show: Path, folder: Path, fingerprint: str | None = None) -> Path | None:
    """Write a lost or damaged show file again from its mirror, and return the copy that was used.

    None if the folder has no such copy. Whatever was at `show` is kept beside it. Raises Problem
    if the show file cannot be written, as when its folder is not there.
    """
    copy = find_copy(show, folder, fingerprint)
    if copy is None:
        return None
    with locked(copy.path) as reading, locked(show) as writing:
        database.set_aside(show, "damaged")
        database.create(show, copy.setup_json, copy.rows())
    reading.release()
    writing.release()
    return copy.path


def _copies(folder: Path, show: Path) -> list[Path]:
    """The files that have one of the show's names in the mirror folder, the oldest first."""
    name = re.compile(rf"{re.escape(show.stem)}(?:-(\d+))?{re.escape(show.suffix)}")
    with suppress(OSError):
        found = filter(None, (name.fullmatch(path.name) for path in folder.iterdir()))
        paths = [folder / each[0] for each in sorted(found, key=lambda each: int(each[1] or 1))]
        return [path for path in paths if os.path.realpath(path) != os.path.realpath(show)]
    return []
