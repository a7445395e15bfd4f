"""Turns a user's picture into pixels for its pocket in the album. This is the slow part."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageStat

from toam.formats.pictures import read_image, shrunk
from toam.look.look import Look
from toam.look.pictures import Picture
from toam.screens.audience.drawing.atlas import GRID, LEVELS, Cell, on_grid
from toam.screens.backstage import give_way

STRIP_TEXELS = 1 << 17
PALE = 170


class Strip(NamedTuple):
    """It has few enough pixels to copy into a texture without holding up a frame."""

    level: int
    cell: Cell
    pixels: bytes


class Print(NamedTuple):
    size: tuple[int, int]
    opaque: bool
    pale: bool  # so that, if it is see-through, it needs a dark ground
    strips: list[Strip]


def develop(source: str | Picture, look: Look, pocket: Cell) -> Print:
    """Raises ValueError with the cause."""
    room = (pocket.w - 2 * GRID, pocket.h - 2 * GRID)
    image = _read(source, look, room) if isinstance(source, str) else _enlarged(source, room)
    opaque = image.getchannel("A").getextrema() == (255, 255)
    pale = ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > PALE
    return Print(image.size, opaque, pale, [*strips(_padded(image.convert("RGBa")), pocket)])


def _read(name: str, look: Look, room: tuple[int, int]) -> Image.Image:
    if name in look.media.by_digest:
        return shrunk(look.media.image(name), room)
    # An evening written on Windows is played on a Pi.
    file = look.folder / Path(name.replace("\\", "/")).expanduser()
    try:
        if not file.is_file():
            raise ValueError(f"is not there (looked for {file})")
        return read_image(file, room)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None


def _enlarged(picture: Picture, room: tuple[int, int]) -> Image.Image:
    """Enlarges it by a whole number, so that the squares of a QR code keep their edges."""
    image = picture.image.convert("RGBA")
    if times := min(room[0] // image.width, room[1] // image.height):
        return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
    image.thumbnail(room, Image.Resampling.LANCZOS)
    return image


def _padded(image: Image.Image) -> Image.Image:
    """Filtering reads a little past the edge, so the edge is repeated."""
    size = (on_grid(image.width + 2 * GRID), on_grid(image.height + 2 * GRID))
    padded = image.resize(size, Image.Resampling.NEAREST)
    for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)):
        padded.paste(image, (GRID + across, GRID + down))
    return padded


def strips(image: Image.Image, at: Cell) -> Iterator[Strip]:
    """Returns every mipmap level of a picture whose sides are on the atlas's grid."""
    # As CMYK, Pillow shrinks four channels without treating one as alpha.
    pixels = Image.merge("CMYK", image.split())
    for level in range(LEVELS):
        rows = STRIP_TEXELS // pixels.width
        for top in range(0, pixels.height, rows):
            give_way()
            strip = pixels.crop((0, top, pixels.width, min(top + rows, pixels.height)))
            cell = Cell(at.x >> level, (at.y >> level) + top, *strip.size)
            yield Strip(level, cell, strip.tobytes())
        pixels = pixels.reduce(2)
