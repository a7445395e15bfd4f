"""Small raised shapes. The inks are face, edge and highlight."""

from math import cos, pi, sin

from PIL import Image

from toam.screens.audience.art.paint import (
    Layer,
    blank,
    blurred,
    merged,
    minus,
    plus,
    polygons,
    ramp,
    rounded,
    scaled,
    slopes,
    times,
)  # fmt: skip

Points = list[tuple[float, float]]
SIZE, CONFETTO = (256, 256), (32, 32)


def _raised(shape: Layer) -> Image.Image:
    shape = scaled(blurred(shape, 3), 6, -2.5)  # rounds the corners
    lit, shaded = slopes(shape, 5)
    face = minus(times(shape, ramp(SIZE, (0.2, 1), (0.9, 0.82))), scaled(shaded, 0.6))
    cover = scaled(blurred(shape, 4), 8, -0.7)
    return merged(face, minus(cover, shape), scaled(lit, 0.9), cover)


def star() -> Image.Image:
    points: Points = []
    for n in range(10):
        reach = 0.22 if n % 2 else 0.5
        points.append((0.5 + reach * sin(n * pi / 5), 0.54 - reach * cos(n * pi / 5)))
    return _raised(polygons(SIZE, points))


def cross() -> Image.Image:
    bar: Points = [(0.06, 0.23), (0.23, 0.06), (0.94, 0.77), (0.77, 0.94)]
    return _raised(polygons(SIZE, bar, [(1 - x, y) for x, y in bar]))


def tick() -> Image.Image:
    points = [(0.04, 0.56), (0.2, 0.4), (0.38, 0.58), (0.8, 0.12), (0.96, 0.28), (0.38, 0.9)]
    return _raised(polygons(SIZE, points))


def arrow() -> Image.Image:
    return _raised(polygons(SIZE, [(0.5, 0.12), (0.96, 0.88), (0.04, 0.88)]))


def crown() -> Image.Image:
    peaks = [(0.04, 0.2), (0.31, 0.46), (0.5, 0.08), (0.69, 0.46), (0.96, 0.2)]
    band = [(0.15, 0.77), (0.85, 0.77), (0.85, 0.89), (0.15, 0.89)]
    return _raised(polygons(SIZE, [*peaks, (0.85, 0.72), (0.15, 0.72)], band))


def padlock() -> Image.Image:
    hoop = minus(rounded(SIZE, 58, 70), rounded(SIZE, 86, 42)).crop((0, 44, 256, 300))
    body = polygons(SIZE, [(0.13, 0.42), (0.87, 0.42), (0.87, 0.94), (0.13, 0.94)])
    keyhole = polygons(SIZE, [(0.45, 0.56), (0.55, 0.56), (0.55, 0.8), (0.45, 0.8)])
    return _raised(minus(plus(hoop, body), keyhole))


def confetto() -> Image.Image:
    paper = rounded(CONFETTO, 2, 2)
    return merged(paper, blank(paper.size), blank(paper.size), paper)
