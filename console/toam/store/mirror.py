"""Finding a show's second copy, in its mirror folder, when the show file is lost."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from toam.problem import Problem
from toam.store import database
from toam.store.copy import DAMAGED, named_after
from toam.store.lock import Lock
from toam.store.show_file import ShowFile


def find_copy(show: Path, folder: Path, fingerprint: str | None = None) -> ShowFile | None:
    """The show's longest sound copy in the mirror folder. It changes nothing."""
    if fingerprint is None:
        with suppress(Problem):
            fingerprint = ShowFile(show).fingerprint
    try:
        paths = named_after(show, folder, "")
    except OSError:
        return None
    copies = []
    for path in reversed(paths):
        # With only the name to go by, friday-2.toam may be the copy of a show of that name.
        namesake = not fingerprint and path.name != show.name and show.with_name(path.name).exists()
        if not namesake and os.path.realpath(path) != os.path.realpath(show):
            with suppress(Problem):
                copy = ShowFile(path)
                if fingerprint in (None, copy.fingerprint):
                    copy.check_for_resume()
                    fingerprint = copy.fingerprint
                    copies.append(copy)
    return max(copies, key=lambda copy: copy.last_number, default=None)


def bring_back(show: Path, folder: Path, fingerprint: str | None = None) -> Path | None:
    """Write a lost or damaged show file again from its mirror, and return the copy that was used.

    None if the folder has no such copy. Whatever was at `show` is kept beside it. Raises Problem
    if the show file cannot be written, as when its folder is not there.
    """
    copy = find_copy(show, folder, fingerprint)
    if copy is None:
        return None
    with writing(show), closing(Lock()) as source, closing(Lock()) as target:
        source.hold(copy.path)
        target.hold(show)
        database.create(show, copy.setup_json, copy.rows(), DAMAGED)
    return copy.path


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a disk's errors into a Problem."""
    try:
        yield
    except BlockingIOError as error:
        raise Problem(f"{path}: {error.strerror}.") from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Problem(f"{path}: the show file cannot be written: {cause}.") from None
