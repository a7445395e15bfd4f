"""Has previews drawn in another process, since a graphics driver can crash or hang its own."""

import multiprocessing
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from toam.formats.fence import Fence
from toam.prepare import drawing
from toam.prepare.scenes import Scene
from toam.problem import Problem

PATIENCE_SECONDS = 90
NO_PREVIEWS = "This computer cannot draw the big screen, as it lacks OpenGL. All the rest works."


class Previews:
    """It has a pipe and not a pool, which could never be closed once its worker had died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._is_closed = False
        self._one_at_a_time = threading.Lock()

    def draw(self, scene: Scene, look: Path | None, fence: Fence, version: object) -> bytes:
        with self._one_at_a_time:
            drawn: bytes | Exception = drawing.CannotDraw()
            if not self._is_closed:
                pipe = self._pipe = self._pipe or self._start()
                with suppress(OSError, EOFError):  # The process has died.
                    pipe.send((scene, look, fence, version))
                    if not self._is_closed and pipe.poll(PATIENCE_SECONDS):
                        drawn = pipe.recv()
            if isinstance(drawn, drawing.CannotDraw):
                self.close()
                raise Problem(NO_PREVIEWS)
            if isinstance(drawn, Exception):
                raise drawn
            return drawn

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ends: tuple[Any, Any] = context.Pipe()  # Windows has its own type, with the same methods.
        ours: Connection = ends[0]
        with ends[1] as theirs:
            process = context.Process(target=drawing.serve, args=(theirs,), daemon=True)
            process.start()
        self._process = process
        return ours

    def close(self) -> None:
        self._is_closed = True
        if self._process:
            self._process.kill()
