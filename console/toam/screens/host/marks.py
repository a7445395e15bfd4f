"""What the host monitor is made of, in pixels from the top left."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from toam.look.colours import Colour
from toam.look.look import Look
from toam.screens.box import Box

LEADING = 1.22
# Few sizes, so that few glyphs are ever rendered.
SIZES = (4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 25, 28, 32, 36, 41, 46, 52, 60, 68,
         78, 90, 104, 120)  # fmt: skip


class Slab(NamedTuple):
    box: Box
    colour: Colour
    radius: float = 0


class Words(NamedTuple):
    """One line of text."""

    box: Box
    colour: Colour
    text: str
    size: int


Mark = Slab | Words


def snap(size: float) -> int:
    return min(SIZES, key=lambda step: abs(step - size))


@cache
def open_face(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


class Ruler(dict[str, float]):
    """Each character's width in ems, measured on first use."""

    def __init__(self, look: Look) -> None:
        self.look = look

    def __missing__(self, character: str) -> float:
        face = open_face(self.look.font_for(character).file, 1000)
        self[character] = float(face.getlength(character)) / 1000
        return self[character]

    def width(self, text: str, size: int) -> float:
        return sum(map(self.__getitem__, text)) * size

    def wrap(self, text: str, size: int, room: float) -> Iterator[str]:
        """Lines no wider than `room`. A word is broken only if it is wider itself."""
        space = self[" "] * size
        for paragraph in unicodedata.normalize("NFC", text).splitlines():
            line, used = "", 0.0
            for word in paragraph.split():
                width = self.width(word, size)
                if line and used + width > room:
                    yield line.rstrip()
                    line, used = "", 0.0
                if width <= room:
                    line, used = line + word, used + width
                else:
                    for letter in word:
                        if line and used + self[letter] * size > room:
                            yield line
                            line, used = "", 0.0
                        line, used = line + letter, used + self[letter] * size
                line, used = line + " ", used + space
            yield line.rstrip()
