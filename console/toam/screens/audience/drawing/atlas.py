"""One texture holds every picture and glyph, so that a frame needs one draw call."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PIL import Image

SIDE = 4096  # the largest texture that every Pi 4 driver takes
LEVELS = 4
# Cells lie on this grid, so that each has whole texels of its own at every mipmap level.
GRID = 1 << (LEVELS - 1)


class Cell(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    def corners(self, side: int = SIDE) -> tuple[float, float, float, float]:
        """Returns texture coordinates."""
        return self.x / side, self.y / side, (self.x + self.w) / side, (self.y + self.h) / side


class Art(NamedTuple):
    """This is a picture that is yet to be painted. Its colours come multiplied by its alpha."""

    size: tuple[int, int]
    paint: Callable[[], Image.Image]


class AtlasFullError(Exception):
    pass


def on_grid(length: float) -> int:
    return ceil(length / GRID) * GRID


class Shelves:
    """Packs cells into some free spaces."""

    def __init__(self, spaces: list[Cell]) -> None:
        self._free = list(spaces)

    @property
    def free_area(self) -> int:
        return sum(space.w * space.h for space in self._free)

    def reserve(self, width: int, height: int) -> Cell:
        w, h = on_grid(width), on_grid(height)
        fitting = [space for space in self._free if space.w >= w and space.h >= h]
        if not fitting:
            raise AtlasFullError
        space = min(fitting, key=lambda space: space.h)
        self._free.remove(space)
        shelf = space.h if space.h < h * 1.25 else h
        beside = Cell(space.x + w, space.y, space.w - w, shelf)
        below = Cell(space.x, space.y + shelf, space.w, space.h - shelf)
        self._free += [rest for rest in (beside, below) if min(rest.w, rest.h) > GRID]
        return Cell(space.x, space.y, w, h)


class Atlas(Shelves):
    """Keeps new pixels until the renderer takes them."""

    def __init__(self, side: int = SIDE) -> None:
        super().__init__([Cell(0, 0, side, side)])
        self.side = side  # only glyphs can be drawn from a smaller one
        self.fresh: list[tuple[Cell, Image.Image]] = []
        self.unpainted: dict[Cell, Art] = {}

    def halves_of_the_rest(self) -> tuple[list[Cell], list[Cell]]:
        """Gives away all the room that is free, in two equal shares."""
        lefts = [space._replace(w=space.w // (2 * GRID) * GRID) for space in self._free]
        self._free = []
        return lefts, [space._replace(x=space.x + space.w) for space in lefts]

    def add(self, art: Art) -> Cell:
        """Gives it a place. It is painted later, since a show's first scene needs only a few."""
        room = self.reserve(*(side + 2 * GRID for side in art.size))
        cell = Cell(room.x + GRID, room.y + GRID, *art.size)
        self.unpainted[cell] = art
        return cell

    def paint(self, cell: Cell) -> None:
        """Paints the art in this cell, unless that has been done."""
        if art := self.unpainted.pop(cell, None):
            image, (w, h) = art.paint(), (on_grid(side + 2 * GRID) for side in art.size)
            assert image.size == art.size
            padded = Image.new("RGBA", (w, h))
            if image.getchannel("A").getpixel((0, 0)):
                # Filtering reads a little past the edge, which must not fade if the art fills it.
                padded = image.resize(padded.size, Image.Resampling.NEAREST)
            padded.paste(image, (GRID, GRID))
            self.fresh.append((Cell(cell.x - GRID, cell.y - GRID, w, h), padded))
