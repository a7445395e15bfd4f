"""One writer to a file. The system lets the lock go if the console dies."""

import errno
import os
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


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
