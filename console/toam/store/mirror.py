"""Finding a show's second copy in the mirror folder."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.rows import Row
from toam.store.stored import StoredShow


def _names(folder: Path, show: Path) -> Iterator[Path]:
    yield folder / show.name
    yield from (folder / f"{show.stem}-{number}{show.suffix}" for number in count(2))


def find_copy(folder: Path, show: Path, setup_json: str, row: Callable[[int], Row]) -> Path:
    """The file that holds a beginning of this very show, or else a new one. Nothing is replaced."""
    path = next(p for p in _names(folder, show) if not p.exists() or _begins(p, show, row))
    if not path.exists():
        database.create(path, setup_json, row(0))
    return path


def _begins(path: Path, show: Path, row: Callable[[int], Row]) -> bool:
    with suppress(Problem):
        if path.resolve() != show.resolve():
            copy = StoredShow(path)
            return copy.row(copy.last_number).seal == row(copy.last_number).seal
    return False


def catch_up_from(folder: Path, show: Path) -> None:
    """If the show's own disk was failing, its last steps are only in the mirror."""
    stored = StoredShow(show)
    last = stored.row(stored.last_number)
    for path in _names(folder, show):
        if not path.exists():
            return
        with suppress(Problem):
            copy = StoredShow(path)
            if copy.last_number > last.number and copy.row(last.number).seal == last.seal:
                missing = list(copy.intact_rows(last.number + 1))
                with closing(database.connect(show)) as connection:
                    database.append(connection, missing)
                return
