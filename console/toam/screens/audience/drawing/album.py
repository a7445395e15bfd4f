"""Users' pictures, read on another thread and kept in one texture of a fixed size."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from toam.look.look import Look
from toam.look.pictures import Picture
from toam.screens.audience.drawing.atlas import GRID, Cell
from toam.screens.audience.drawing.prints import Print, Strip, develop

Source = str | Picture  # a file's name, a question's picture's digest, or one made in memory
LARGE = tuple(Cell(x * 2048, y * 1280, 2048, 1280) for y in range(2) for x in range(2))
SMALL = tuple(Cell(x * 384, 2560 + y * 384, 384, 384) for y in range(4) for x in range(10))
STRIPS_EACH_FRAME = 2


class Key(NamedTuple):
    name: str
    large: bool


class Photo(NamedTuple):
    cell: Cell
    opaque: bool
    pale: bool


class Album:
    """When its pockets are full, the picture that was wanted longest ago gives way.

    One that `waits` has every picture ready as soon as it is asked for. One thread may lay out
    scenes while another takes the strips.
    """

    def __init__(self, look: Look, report: Callable[[str], None], waits: bool) -> None:
        self.edition = 0  # goes up when a picture has come, or failed, since it was asked for
        self.vacated = 0  # goes up when a picture gives up its pocket
        self.broken: set[str] = set()
        self._look, self._report, self._waits = look, report, waits
        self._reader = ThreadPoolExecutor(1, "pictures")
        self._free = {True: list(LARGE), False: list(SMALL)}
        self._pockets: dict[Key, Cell] = {}  # the one wanted longest ago is first
        self._wanted: set[Key] = set()
        self._ready: dict[Key, Photo] = {}
        self._queue: dict[Key, Source] = {}
        self._reading: tuple[Key, Future[Print]] | None = None
        self._strips: deque[Strip] = deque()
        self._arriving: tuple[Key, Photo] | None = None
        self._for_later = False
        self._lock = threading.RLock()

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._reading or self._arriving or self._strips)

    @property
    def reading(self) -> bool:
        return (reading := self._reading) is not None and not reading[1].done()

    def new_scene(self) -> None:
        self._wanted.clear()

    @contextmanager
    def for_later(self) -> Iterator[None]:
        """What is wanted inside is read last, and takes no pocket from the present scene."""
        self._for_later = True
        try:
            yield
        finally:
            self._for_later = False

    def cannot_show(self, name: str) -> bool:
        return name in self.broken or name in self._look.media.unshowable

    def find(self, source: Source, large: bool, urgent: bool = True) -> Photo | None:
        """Returns it in that size or else the other, or None if it is on its way or broken."""
        key = Key(source if isinstance(source, str) else source.name, large)
        if self.cannot_show(key.name) or (self._for_later and not urgent):
            return None
        with self._lock:
            return self._find(key, source, urgent and not self._for_later)

    def _find(self, key: Key, source: Source, urgent: bool) -> Photo | None:
        if not self._claim(key, source):
            may_be_small = key.large and not self._for_later
            return self._find(key._replace(large=False), source, urgent) if may_be_small else None
        if urgent and key in self._queue:
            self._queue = {key: source, **self._queue}
        while self._waits and (self._queue or self._reading):
            self._advance()
        stand_in = key._replace(large=not key.large)
        if key not in self._ready and stand_in in self._ready:
            self._wanted.add(stand_in)
        return self._ready.get(key) or self._ready.get(stand_in)

    def strips(self, vacated: int | None = None) -> list[Strip]:
        """Returns what to copy into the texture before this frame is drawn.

        `vacated` is the count from when the frame's scene was laid out. If a picture has given way
        since, the scene may still show its pocket, and so there is nothing to copy yet.
        """
        with self._lock:
            self._advance()
            if vacated not in (None, self.vacated):
                return []
            count = len(self._strips) if self._waits else min(len(self._strips), STRIPS_EACH_FRAME)
            return [self._strips.popleft() for _ in range(count)]

    def _claim(self, key: Key, source: Source) -> bool:
        if key not in self._pockets:
            if not (self._free[key.large] or self._evict(key.large)):
                return False
            self._pockets[key], self._queue[key] = self._free[key.large].pop(), source
        self._pockets[key] = self._pockets.pop(key)
        self._wanted.add(key)
        return True

    def _evict(self, large: bool) -> bool:
        under_way = {work[0] for work in (self._reading, self._arriving) if work}
        for key in self._pockets:
            if key.large == large and key not in self._wanted and key not in under_way:
                self._release(key)
                self.vacated += 1
                return True
        return False

    def _release(self, key: Key) -> None:
        self._free[key.large].append(self._pockets.pop(key))
        self._ready.pop(key, None)
        self._queue.pop(key, None)

    def _advance(self) -> None:
        """One picture is read at a time, so that memory holds no more than one."""
        if self._reading and (self._waits or self._reading[1].done()):
            self._collect(*self._reading)
        if self._arriving and (self._waits or not self._strips):
            key, self._ready[key] = self._arriving
            self._arriving = None
            self.edition += not self._waits
        if self._queue and not (self._reading or self._arriving):
            key = next(iter(self._queue))
            source, pocket = self._queue.pop(key), self._pockets[key]
            self._reading = key, self._reader.submit(develop, source, self._look, pocket)

    def _collect(self, key: Key, reading: Future[Print]) -> None:
        self._reading = None
        try:
            made = reading.result()
        except Exception as error:  # whatever is wrong with a picture, the show goes on
            self._release(key)
            if not self.cannot_show(key.name):  # the show itself tells of a question's picture
                self.broken.add(key.name)
                self._report(f"{key.name} {error}")
            self.edition += not self._waits
            return
        pocket = self._pockets[key]
        self._strips += made.strips
        cell = Cell(pocket.x + GRID, pocket.y + GRID, *made.size)
        self._arriving = key, Photo(cell, made.opaque, made.pale)
