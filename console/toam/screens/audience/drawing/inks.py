"""How a quad is coloured, packed for the shader."""

import struct
from enum import IntEnum
from functools import lru_cache

from toam.look.colours import Colour
from toam.screens.audience.drawing.palette import BLACK, WHITE, blend

INKS = struct.Struct("12f")
Inks = tuple[Colour, Colour, Colour]
FULL_COLOUR: Inks = ((255, 0, 0), (0, 255, 0), (0, 0, 255))


class Stroke(IntEnum):
    PICTURE = 0
    FILL = 1
    OUTLINE = 2
    SHADOW = 3
    PHOTO = 4


@lru_cache(maxsize=512)
def packed(inks: Inks, opacity: float, stroke: Stroke, angle: float) -> bytes:
    first, second, third = ([level / 255 for level in ink] for ink in inks)
    return INKS.pack(*first, opacity, *second, stroke, *third, angle)


@lru_cache(maxsize=128)
def lettering(
    ink: Colour, large: bool, heavy: bool, outline: Colour | None, em: int
) -> tuple[tuple[float, bytes], ...]:
    """Returns each pass over the letters: how far it is dropped, and its inks."""
    texels, light = (em * 255, 0, 0), sum(ink) > 400
    strokes = []
    if outline is not None:
        edge = packed((outline, outline, texels), 1.0, Stroke.OUTLINE, 0.0)
        strokes += [(0.05, edge), (0.0, edge)]
    elif light and large:
        strokes.append((0.05, packed((BLACK, BLACK, texels), 0.8, Stroke.SHADOW, 0.0)))
    top = blend(ink, WHITE, 0.62) if heavy and light else ink
    return *strokes, (0.0, packed((top, ink, texels), 1.0, Stroke.FILL, 0.0))
