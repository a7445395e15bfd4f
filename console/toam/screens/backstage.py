"""The one thread that lays out text and scenes, so that the windows' thread need only draw.

Python runs one thread at a time, and every OpenGL call lets go of its turn. Beside a busy thread,
each call of a frame would wait to get it back. So work here pauses while a frame is drawn.
"""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
# A frame that takes longer is waiting for the driver, and work may as well go on.
LONGEST_PAUSE = 0.005

_worker = ThreadPoolExecutor(1, "backstage")
_frame_is_over = threading.Event()
_pause_ends = 0.0


def begin(work: Callable[[], T]) -> Future[T]:
    return _worker.submit(work)


def give_way() -> None:
    """Long work on any thread but the windows' calls this every half millisecond or so."""
    if _pause_ends:
        _frame_is_over.wait(_pause_ends - monotonic())


@contextmanager
def paused() -> Iterator[None]:
    """The windows' thread does its own work inside this, and waits only outside it."""
    global _pause_ends
    _frame_is_over.clear()
    _pause_ends = monotonic() + LONGEST_PAUSE
    try:
        yield
    finally:
        _pause_ends = 0.0
        _frame_is_over.set()
