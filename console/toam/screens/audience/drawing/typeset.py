"""Places fitted text in its box. Most of a scene's text was in the last, so it is cached."""

from array import array
from functools import lru_cache
from operator import add
from typing import Literal, NamedTuple

from toam.screens.audience.drawing.fit import Block, Line
from toam.screens.audience.drawing.glyphs import QUAD, Glyphs, Page
from toam.screens.audience.drawing.inks import FULL_COLOUR, Stroke, packed
from toam.screens.audience.drawing.plan import PLACE
from toam.screens.box import Box

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
AS_A_PICTURE = packed(FULL_COLOUR, 1.0, Stroke.PICTURE, 0.0)


class Words(NamedTuple):
    box: Box
    inked: Box  # holds every quad, with its accent, outline and shadow
    shapes: bytes
    pens: bytes
    styles: bytes


class Quads(NamedTuple):
    shapes: bytes
    pens: bytes
    # The edges of them all, in ems from the start of the baseline.
    left: float
    top: float
    right: float
    bottom: float


def _quads(line: Line, glyphs: Glyphs, em: int, in_colour: bool) -> Quads | None:
    fields, pens, pen = array("f"), array("f"), 0.0
    for _, shape, advance, across, down in line.glyphs:
        if shape.in_colour == in_colour and (quad := glyphs.quad(shape, em)):
            fields.extend(quad)
            fields[-7] += down
            pens.append(pen + across)
        pen += advance
    if not pens:
        return None
    lefts, tops = [*map(add, pens, fields[::8])], fields[1::8]
    right, bottom = max(map(add, lefts, fields[2::8])), max(map(add, tops, fields[3::8]))
    return Quads(fields.tobytes(), pens.tobytes(), min(lefts), min(tops), right, bottom)


@lru_cache(maxsize=256)
def _lines(block: Block, glyphs: Glyphs, page: Page, in_colour: bool) -> list[Quads | None]:
    em = glyphs.em_for(block.paragraph, block.size)
    return [_quads(line, glyphs, em, in_colour) for line in block.lines]


@lru_cache(maxsize=256)
def typeset(
    block: Block, glyphs: Glyphs, page: Page, box: Box, align: Align, inverted: bool,
    strokes: tuple[tuple[float, bytes], ...], motion: bytes,
) -> Words:  # fmt: skip
    """`page` is the glyphs' present one, so that nothing is remembered beyond it."""
    size, sign, share = block.size, -1 if inverted else 1, SHARES[align]
    across, down = sign * size * block.squeeze, sign * size
    top = box.y + (box.h - block.height) / 2
    whole = Box(box.x + (box.w - block.width) * share, top, block.width, block.height)
    shapes, pens, styles = [], [], []
    xs, ys = ([middle] for middle in whole.centre)
    passes = [(*stroke, False) for stroke in strokes]
    if any(run.style.in_colour for run in block.paragraph.runs):
        passes.append((0.0, AS_A_PICTURE, True))
    for drop, inks, in_colour in passes:
        for n, quads in enumerate(_lines(block, glyphs, page, in_colour)):
            if quads is None:
                continue
            width = block.lines[n].width * size * block.squeeze
            x = box.x + (box.w - width) * share + (width if inverted else 0)
            y = top + ((n + 0.5) * block.leading + sign * block.baseline + drop) * size
            xs += x + quads.left * across, x + quads.right * across
            ys += y + quads.top * down, y + quads.bottom * down
            shapes.append(quads.shapes)
            pens.append(quads.pens)
            style = PLACE.pack(x, y, across, down) + inks + motion
            styles.append(style * (len(quads.shapes) // QUAD.size))
    inked = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-1)
    return Words(whole, inked, b"".join(shapes), b"".join(pens), b"".join(styles))
