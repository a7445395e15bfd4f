"""Places fitted text in its box. Most of a scene's text was in the last, so it is cached."""

from functools import lru_cache
from typing import Literal, NamedTuple

from toam.screens.audience.drawing.fit import LEADING, Block
from toam.screens.audience.drawing.glyphs import QUAD, Typeface
from toam.screens.audience.drawing.plan import PLACE
from toam.screens.box import Box

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Words(NamedTuple):
    box: Box
    inked: Box  # holds every quad, with its accent, outline and shadow
    shapes: bytes
    pens: bytes
    styles: bytes


@lru_cache(maxsize=256)
def typeset(
    block: Block, face: Typeface, box: Box, align: Align, inverted: bool,
    strokes: tuple[tuple[float, bytes], ...], motion: bytes,
) -> Words:  # fmt: skip
    size, sign, share = block.size, -1 if inverted else 1, SHARES[align]
    across, down = sign * size * block.squeeze, sign * size
    top = box.y + (box.h - block.height) / 2
    whole = Box(box.x + (box.w - block.width) * share, top, block.width, block.height)
    shapes, pens, styles = [], [], []
    xs, ys = ([middle] for middle in whole.centre)
    for drop, inks in strokes:
        for n, line in enumerate(block.lines):
            width = line.width * size * block.squeeze
            x = box.x + (box.w - width) * share + (width if inverted else 0)
            y = top + ((n + 0.5) * LEADING + sign * face.cap_height * 0.48 + drop) * size
            xs += x + line.left * across, x + line.right * across
            ys += y + line.top * down, y + line.bottom * down
            shapes.append(line.quads)
            pens.append(line.pens)
            style = PLACE.pack(x, y, across, down) + inks + motion
            styles.append(style * (len(line.quads) // QUAD.size))
    inked = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-1)
    return Words(whole, inked, b"".join(shapes), b"".join(pens), b"".join(styles))
