"""The one thread that lays out text and scenes, so that the windows' thread need only draw.

Python runs one thread at a time, and every OpenGL call lets go of its turn. Beside a busy thread,
each call of a frame would wait to get it back. So work here pauses while a frame is drawn.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic, sleep
from typing import TypeVar

T = TypeVar("T")
# A frame that takes longer is waiting for the driver, and work may as well go on.
LONGEST_PAUSE = 0.005
NAP_SECONDS = 0.0003

_worker = ThreadPoolExecutor(1, "backstage")


class _Pause:
    """The windows' thread does its own work inside this, and waits only outside it."""

    ends = 0.0

    def __enter__(self) -> None:
        self.ends = monotonic() + LONGEST_PAUSE

    def __exit__(self, *_: object) -> None:
        self.ends = 0.0


paused = _Pause()


def begin(work: Callable[[], T]) -> Future[T]:
    return _worker.submit(work)


def give_way() -> None:
    """Long work on any thread but the windows' calls this every half millisecond or so."""
    while paused.ends and monotonic() < paused.ends:
        sleep(NAP_SECONDS)
