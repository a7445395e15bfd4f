"""The backdrop, and everything that shines."""

from math import cos, hypot, sin, tau

from PIL import Image

from toam.look.stock import ASSETS
from toam.screens.audience.art.paint import (
    Layer,
    Size,
    blank,
    blurred,
    field,
    merged,
    plus,
    polygons,
    rounded,
    scaled,
    times,
)  # fmt: skip

BACKDROP, RAYS, BULB = (1280, 720), (640, 640), (80, 80)
BACKDROP_FILE = ASSETS / "backdrop.png"  # from tools/make_backdrop.py


def scatter(n: int) -> tuple[float, float, float]:
    """Returns the nth of a series of points that spread evenly through a unit cube."""
    return (n * 0.8191725) % 1, (n * 0.6710436) % 1, (n * 0.5497005) % 1


def wedges(size: Size, count: int, centre: tuple[float, float]) -> Layer:
    x, y = centre
    aspect = size[0] / size[1]

    def rim(turn: float) -> tuple[float, float]:
        return x + 2 * cos(turn * tau / count), y + 2 * aspect * sin(turn * tau / count)

    return polygons(size, *([centre, rim(n), rim(n + 0.5)] for n in range(count)))


def backdrop() -> Image.Image:
    """Reads a studio wall and floor. The inks are its wash, its sparkle and its accent lights."""
    with Image.open(BACKDROP_FILE, formats=["PNG"]) as image:
        return image.convert("RGBA")


def _fading(x: float, y: float) -> float:
    return max(0.0, 1 - hypot(x, y))


def rays() -> Image.Image:
    size = RAYS
    spokes = scaled(blurred(wedges(size, 16, (0.5, 0.5)), 1.2), 0.85, 0.15)
    light = times(spokes, field(size, lambda x, y: min(1.0, 1.7 * _fading(x, y)) ** 1.2))
    # It covers some of the backdrop, or gold on blue would add up to grey.
    return merged(light, blank(size), blank(size), light)


def bulb() -> Image.Image:
    """The inks are its glow, its cold glass and its hot centre."""
    size = BULB
    glass = rounded(size, 24, 16)
    glow = plus(field(size, lambda x, y: 1.2 * _fading(x, y) ** 1.3, 32), scaled(glass, 0.4))
    dome = times(glass, field(size, lambda x, y: 0.75 - 0.92 * hypot(x + 0.12, y + 0.14), 32))
    return merged(glow, dome, blurred(rounded(size, 28, 12), 3), glass)
