"""A scene as a list of pieces, which holds good for a stretch of time."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from toam.screens.audience.drawing.grid import Grid, Region
from toam.screens.audience.drawing.motion import (
    AT_REST,
    FADED_IN,
    FADING_IN,
    IN_PLACE,
    ORNAMENTS,
    STEADY,
    Cycle,
    Motion,
    Once,
    still_to_go,
    swept,
)
from toam.screens.audience.drawing.plan import Piece, streams
from toam.screens.backstage import give_way
from toam.screens.box import Box

MOTION = struct.Struct("12f")
COME_TO_REST = frozenset(Once) - {Once.NONE, Once.TURN_AWAY, Once.BURST}
UNMOVED = MOTION.pack(*AT_REST, *STEADY, 0, 0, 0, 0)
WORTH_CUTTING = 60_000  # square units, from which the hidden part of a quad is left out
WORTH_HIDING = 400  # squares of the grid, from which a panel hides things while it comes in


class DrawList:
    """Things are drawn in the order they are added. Whatever depends on the time must ask
    `after`, which notes when the answer changes: the canvas is good until then.
    """

    def __init__(self, grid: Grid, now: float, revealed: float, still: bool, plain: bool) -> None:
        self.now = now
        self.revealed = revealed
        self.still = still  # reduced motion: no movement is recorded
        self.plain = plain  # the console is short of time: what only decorates holds still
        self.since, self.until = -inf, inf
        self.pieces: list[Piece] = []
        self._grid = grid
        self._path = ((0.0, 0.0), AT_REST, STEADY, (0.0, 0.0))
        self._motion = UNMOVED
        self._travelling: list[tuple[bytes, bytes, bytes, Box, bool, bool]] = []
        self._solid: Region = 0  # what those will hide when they are at rest

    def after(self, moment: float) -> bool:
        if self.now >= moment:
            self.since = max(self.since, moment)
            return True
        self.until = min(self.until, moment)
        return False

    def streams(self) -> list[bytes]:
        return streams(self.pieces)

    @contextmanager
    def moving(
        self,
        pivot: tuple[float, float],
        move: Motion = AT_REST,
        cycle: Cycle = STEADY,
        window: tuple[float, float] = (0.0, 0.0),
    ) -> Iterator[None]:
        """What is added inside moves as one piece. `window` crops its top and bottom."""
        if self.still or (move.kind in COME_TO_REST and self._is_over(move)):
            move = AT_REST
        if self.still or (self.plain and cycle.kind in ORNAMENTS):
            cycle = STEADY
        self._gather()
        outer = self._path, self._motion
        self._path = pivot, move, cycle, window
        self._motion = MOTION.pack(*move, *cycle, *pivot, *window)
        yield
        self._gather()
        self._path, self._motion = outer

    def _is_over(self, move: Motion) -> bool:
        return self.after(self.revealed + move.start + move.length)

    def _add(
        self, shapes: bytes, pens: bytes, styles: bytes, box: Box, *, turned: bool = False,
        hole: Region = 0, hides: Region = 0, photo: bool = False, flat: bool = False,
        text: bool = False,
    ) -> None:  # fmt: skip
        """Unless it moves or is turned, it lies in the box but not in the hole."""
        give_way()
        _, move, cycle, (top, bottom) = self._path
        travels = move.kind or cycle.kind not in IN_PLACE
        if travels or turned or bottom > top:
            self._travelling.append((shapes, pens, styles, box, turned, photo))
            self._solid |= 0 if turned or cycle.kind or bottom > top else hides
            if not travels:
                self._gather()
            return
        reach, moves = self._grid.touched(box), bool(cycle.kind)
        flat, hides = flat and box.w * box.h > WORTH_CUTTING, 0 if moves else hides
        reach ^= hole
        self.pieces.append(
            Piece(shapes, pens, styles, reach, hides, moves, photo, flat, text and not moves)
        )

    def _gather(self) -> None:
        """Make one piece of all that travels together."""
        if not self._travelling:
            return
        shapes, pens, styles, boxes, turned, photos = zip(*self._travelling, strict=True)
        self._travelling.clear()
        pivot, move, cycle, (top, bottom) = self._path
        box = swept(boxes, pivot, move, cycle, any(turned))
        reach = self._grid.touched(Box(box.x, top, box.w, bottom - top) if bottom > top else box)
        joined = b"".join(shapes), b"".join(pens), b"".join(styles)
        moves, hides = bool(move.kind or cycle.kind), self._hidden_on_the_way(box, move)
        self.pieces.append(Piece(*joined, reach, hides, moves, any(photos)))

    def _hidden_on_the_way(self, box: Box, move: Motion) -> Region:
        solid, self._solid = self._solid, 0
        if move.kind not in FADING_IN or solid.bit_count() < WORTH_HIDING:
            return 0
        if not self.after(self.revealed + move.start + move.length * FADED_IN):
            return 0
        return self._grid.shrunk(solid, *still_to_go(box, move))

    def include(self, other: "DrawList") -> None:
        """Add scenery that was laid out once."""
        self._gather()
        self.pieces += other.pieces
