"""A show's second copy, in the mirror folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.lock import take_lock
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
                database.create(path, self._setup_json, self._row(0))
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
