"""Decodes pictures and sounds on every core, while the thread that asked for them reads on."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Self, TypeVar

T = TypeVar("T")
MOST_AT_ONCE = 4  # Each may hold a whole photograph in memory.


class Decoders:
    """At the end, any work that has not begun is dropped."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(min(MOST_AT_ONCE, os.cpu_count() or 1), "decoder")
        self._single = ThreadPoolExecutor(1, "single decoder")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for each in self._pool, self._single:
            each.shutdown(cancel_futures=True)

    def begin(self, work: Callable[..., T], *given: object) -> Future[T]:
        """The work has this thread's memory of files."""
        return self._pool.submit(copy_context().run, partial(work, *given))

    def begin_in_turn(self, work: Callable[..., T], *given: object) -> Future[T]:
        """A long sound returns to Python so often that two at once take longer than in turn."""
        return self._single.submit(copy_context().run, partial(work, *given))
