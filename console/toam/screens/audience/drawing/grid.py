"""Regions of the window, as sets of small squares. A region is an int with a bit for each."""

from array import array
from functools import lru_cache
from itertools import accumulate
from math import ceil, floor

from toam.screens.box import Box

COLUMNS, ROWS = 160, 90
ROW = (1 << COLUMNS) - 1
Region = int
EVERYWHERE: Region = (1 << COLUMNS * ROWS) - 1
_ABOVE = [(1 << COLUMNS * row) - 1 for row in range(ROWS + 1)]
_LEFT_OF = [*accumulate((EVERYWHERE // ROW << n for n in range(COLUMNS)), int.__or__, initial=0)]


@lru_cache(maxsize=1024)
def block(left: int, top: int, right: int, bottom: int) -> Region:
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, COLUMNS), min(bottom, ROWS)
    if left >= right or top >= bottom:
        return 0
    return (_LEFT_OF[right] ^ _LEFT_OF[left]) & (_ABOVE[bottom] ^ _ABOVE[top])


def first_band(region: Region, rows: int) -> tuple[int, int, int, int]:
    """Returns the edges of the block that holds the region's top rows."""
    top = ((region & -region).bit_length() - 1) // COLUMNS
    band = (region >> top * COLUMNS) & _ABOVE[rows]
    bottom, columns = top, 0
    while band:
        bottom, columns, band = bottom + 1, columns | band & ROW, band >> COLUMNS
    return (columns & -columns).bit_length() - 1, top, columns.bit_length(), bottom


@lru_cache(maxsize=256)
def rectangles(region: Region) -> bytes:
    """Returns the left, top, right and bottom of blocks that make up the region, as floats."""
    edges, width = array("f"), COLUMNS // 8
    top = max(0, (region & -region).bit_length() - 1) // COLUMNS
    data, above = region.to_bytes(ROWS * width, "little"), b""
    tops: dict[tuple[int, int], int] = {}  # of the blocks that reach this row, by their sides
    for row in range(top, ceil(region.bit_length() / COLUMNS) + 1):
        if (line := data[row * width : (row + 1) * width]) == above:
            continue
        bits, going_on = int.from_bytes(line, "little"), {}
        while bits:
            first = bits & -bits
            past = (bits + first) & ~bits
            sides = first.bit_length() - 1, past.bit_length() - 1
            going_on[sides] = tops.pop(sides, row)
            bits &= -past
        for (left, right), top in tops.items():
            edges.extend((left, top, right, row))
        tops, above = going_on, line
    return edges.tobytes()


class Grid:
    """Lays the squares over the whole window, in the big screen's units."""

    def __init__(self, whole: Box) -> None:
        self._x, self._y = whole.x, whole.y
        self._across, self._down = COLUMNS / whole.w, ROWS / whole.h

    def touched(self, box: Box, margin: float = 0.0) -> Region:
        left, top, right, bottom = self._edges(box, margin)
        return block(floor(left), floor(top), ceil(right), ceil(bottom))

    def filled(self, box: Box, margin: float = 0.0) -> Region:
        left, top, right, bottom = self._edges(box, margin)
        return block(ceil(left), ceil(top), floor(right), floor(bottom))

    def shrunk(self, region: Region, across: float, down: float) -> Region:
        """Returns the part that stays inside the region when that is shifted by as much as this."""
        for _ in range(ceil(across * self._across)):
            region &= region << 1 & region >> 1 & block(1, 0, COLUMNS - 1, ROWS)
        for _ in range(ceil(down * self._down)):
            region &= region << COLUMNS & region >> COLUMNS
        return region

    def _edges(self, box: Box, margin: float) -> tuple[float, float, float, float]:
        x, y, w, h = box
        x, y, across, down = x - self._x, y - self._y, self._across, self._down
        return (
            (x - margin) * across,
            (y - margin) * down,
            (x + w + margin) * across,
            (y + h + margin) * down,
        )
