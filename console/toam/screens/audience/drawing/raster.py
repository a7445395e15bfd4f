"""Paints one glyph, in a form that the shader can draw at any size."""

from contextlib import suppress
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image, ImageFilter

from toam.screens.audience.drawing.shaping import Shape, ink_of

MARGIN = 0.1  # of an em, for the outline and shadow


class Frame(NamedTuple):
    """It is a rectangle of texels, from the glyph's pen."""

    left: int
    top: int
    w: int
    h: int


def frame_of(shape: Shape, em: int) -> Frame | None:
    """Returns what holds it and its margin, or nothing if it is blank."""
    left, top, right, bottom = (edge * em for edge in ink_of(shape))
    if right <= left or bottom <= top:
        return None
    margin = 1 if shape.in_colour else round(em * MARGIN)
    x, y = floor(left) - margin, floor(top) - margin
    return Frame(x, y, ceil(right) + margin - x, ceil(bottom) + margin - y)


def painted(shape: Shape, em: int, frame: Frame) -> Image.Image:
    """A letter is blurred a little in red and a lot in green. An emoji has its own colours."""
    if not shape.in_colour:
        mask = _rendered(hb.RasterDraw(), shape, em, frame)
        crisp = mask.filter(ImageFilter.GaussianBlur(em / 140))
        soft = mask.filter(ImageFilter.GaussianBlur(em / 28))
        return Image.merge("RGBA", (crisp, soft, mask, mask))
    if not (png := shape.font.shaper.get_glyph_color_png(shape.number).data):
        return _rendered(hb.RasterPaint(), shape, em, frame)
    left, top, right, bottom = (round(edge * em) for edge in ink_of(shape))
    whole = Image.new("RGBA", (frame.w, frame.h))
    with suppress(OSError, SyntaxError, ValueError):  # A damaged emoji must not cost the scene.
        picture = Image.open(BytesIO(png)).convert("RGBA").convert("RGBa")
        picture = picture.resize((right - left, bottom - top), Image.Resampling.BICUBIC)
        whole.paste(Image.merge("RGBA", picture.split()), (left - frame.left, top - frame.top))
    return whole


def _rendered(
    raster: hb.RasterDraw | hb.RasterPaint, shape: Shape, em: int, frame: Frame
) -> Image.Image:
    scale = em / shape.font.units_per_em
    raster.transform = (scale, 0, 0, -scale, 0, 0)
    raster.extents = hb.RasterExtents(*frame, 0)
    draw = raster.paint_glyph if shape.in_colour else raster.draw_glyph
    draw(shape.font.shaper, shape.number)
    image = raster.render()
    mode, order = ("RGBA", "BGRA") if shape.in_colour else ("L", "L")
    size = (frame.w, frame.h)
    return Image.frombytes(mode, size, image.buffer, "raw", order, image.extents.stride)
