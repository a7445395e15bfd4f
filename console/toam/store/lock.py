"""One writer to a file. The system lets the lock go if the console dies."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from toam.problem import Problem


def take_lock(path: Path) -> BaseFileLock:
    """Raises OSError: BlockingIOError if it is taken."""
    real = Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
    if not real.parent.is_dir():
        # The library would make it, and so take the place of a stick's mount point.
        raise FileNotFoundError(errno.ENOENT, "its folder is not there")
    lock = FileLock(real.with_name(f".{real.name}-lock"), mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise BlockingIOError(errno.EAGAIN, "another console is running this show") from None
    return lock


@contextmanager
def locked(path: Path) -> Iterator[BaseFileLock]:
    """Held after the block, unless it fails."""
    try:
        lock = take_lock(path)
        try:
            yield lock
        except BaseException:
            lock.release()
            raise
    except BlockingIOError as error:
        raise Problem(f"{path}: {error.strerror}.") from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Problem(f"{path}: the show file cannot be written: {cause}.") from None
