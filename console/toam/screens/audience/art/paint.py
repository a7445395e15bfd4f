"""Greyscale painting. A piece of art is three such layers, each printed in an ink of its own."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from toam.screens.backstage import give_way

Layer = Image.Image
Size = tuple[int, int]
FINE = 3  # shapes are drawn this much larger and shrunk, to smooth their edges


def blank(size: Size, level: int = 0) -> Layer:
    return Image.new("L", size, level)


def rounded(size: Size, inset: float, radius: float) -> Layer:
    fine = blank((size[0] * FINE, size[1] * FINE))
    edge = round(inset * FINE)
    corners = (edge, edge, fine.width - 1 - edge, fine.height - 1 - edge)
    ImageDraw.Draw(fine).rounded_rectangle(corners, round(radius * FINE), 255)
    return fine.reduce(FINE)


def polygons(size: Size, *shapes: Sequence[tuple[float, float]]) -> Layer:
    """Points run from 0 to 1 across and down."""
    fine = blank((size[0] * FINE, size[1] * FINE))
    for shape in shapes:
        ImageDraw.Draw(fine).polygon([(x * fine.width, y * fine.height) for x, y in shape], 255)
    return fine.reduce(FINE)


def _level(stops: Sequence[tuple[float, float]], at: float) -> int:
    for (start, low), (end, high) in pairwise(stops):
        if start <= at <= end:
            return round(255 * (low + (high - low) * (at - start) / (end - start)))
    return round(255 * stops[0 if at < stops[0][0] else -1][1])


def ramp(size: Size, *stops: tuple[float, float]) -> Layer:
    """Paints a change of brightness from top to bottom, given (place, level) pairs from 0 to 1."""
    levels = bytes(_level(stops, y / (size[1] - 1)) for y in range(size[1]))
    return Image.frombytes("L", (1, size[1]), levels).resize(size)


def field(size: Size, level: Callable[[float, float], float], detail: int = 64) -> Layer:
    """Paints a smooth function of x and y, which run from -1 to 1."""
    steps = [2 * n / (detail - 1) - 1 for n in range(detail)]
    coarse = Image.new("F", (detail, detail))
    levels: list[float] = []
    for y in steps:
        give_way()
        levels += [255 * level(x, y) for x in steps]
    coarse.putdata(levels)
    return coarse.resize(size, Image.Resampling.BICUBIC).convert("L")


def times(*layers: Layer) -> Layer:
    return reduce(ImageChops.multiply, layers)


def plus(*layers: Layer) -> Layer:
    return reduce(ImageChops.add, layers)


def minus(layer: Layer, other: Layer) -> Layer:
    return ImageChops.subtract(layer, other)


def scaled(layer: Layer, gain: float, floor: float = 0.0) -> Layer:
    return layer.point([max(0, min(255, round(n * gain + floor * 255))) for n in range(256)])


def blurred(layer: Layer, radius: float) -> Layer:
    return layer.filter(ImageFilter.GaussianBlur(radius))


def moved(layer: Layer, across: int, down: int) -> Layer:
    return layer.crop((-across, -down, layer.width - across, layer.height - down))


def slopes(shape: Layer, width: float) -> tuple[Layer, Layer]:
    """Returns where a raised shape's edges face the light, above and to the left, and face away."""
    height = blurred(shape, width)
    step = max(1, round(width * 0.7))
    near, far = moved(height, -step // 2, -step), moved(height, step // 2, step)
    return times(minus(near, far), shape), times(minus(far, near), shape)


def merged(first: Layer, second: Layer, third: Layer, cover: Layer) -> Image.Image:
    """Light with no cover is added to what lies behind it."""
    return Image.merge("RGBA", (first, second, third, cover))
