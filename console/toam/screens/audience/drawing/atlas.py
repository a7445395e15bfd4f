"""One texture holds every picture and glyph, so that a frame needs one draw call."""

from typing import NamedTuple

from PIL import Image

SIDE = 4096  # the largest texture that every Pi 4 driver takes
LEVELS = 4
# Cells lie on this grid, so that each has whole texels of its own at every mipmap level.
GRID = 2 ** (LEVELS - 1)


class Cell(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    def corners(self) -> tuple[float, float, float, float]:
        """Texture coordinates."""
        return self.x / SIDE, self.y / SIDE, (self.x + self.w) / SIDE, (self.y + self.h) / SIDE


class AtlasFullError(Exception):
    pass


def on_grid(length: float) -> int:
    return int(-(-length // GRID)) * GRID


class Atlas:
    """Packs cells on shelves, and keeps new pixels until the renderer takes them."""

    def __init__(self) -> None:
        self.fresh: list[tuple[Cell, Image.Image]] = []
        self._shelves: list[Cell] = []  # what is still free of each
        self._top = 0

    @property
    def free_area(self) -> int:
        return (SIDE - self._top) * SIDE

    def reserve(self, width: int, height: int) -> Cell:
        w, h = on_grid(width), on_grid(height)
        fitting = [shelf for shelf in self._shelves if shelf.w >= w and shelf.h >= h]
        shelf = min(fitting, key=lambda shelf: shelf.h, default=None)
        if (shelf is None or shelf.h > h * 1.3) and self._top + h <= SIDE:
            shelf = Cell(0, self._top, SIDE, h)
            self._top += h
        elif shelf is None:
            raise AtlasFullError
        else:
            self._shelves.remove(shelf)
        self._shelves.append(Cell(shelf.x + w, shelf.y, shelf.w - w, shelf.h))
        return Cell(shelf.x, shelf.y, w, h)

    def add(self, image: Image.Image) -> Cell:
        """Take a picture whose colours are already multiplied by its alpha."""
        cell = self.reserve(image.width + 2 * GRID, image.height + 2 * GRID)
        # Filtering reads a little past the picture, and must find its own edge there.
        padded = image.resize((cell.w, cell.h), Image.Resampling.NEAREST)
        padded.paste(image, (GRID, GRID))
        self.fresh.append((cell, padded))
        return Cell(cell.x + GRID, cell.y + GRID, image.width, image.height)
