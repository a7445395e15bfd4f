"""Paint the stock backdrop, which is too slow to paint each time that a show starts.

python tools/make_backdrop.py
"""

from math import exp

from PIL import Image, ImageDraw

from toam.screens.audience.art.lights import BACKDROP, BACKDROP_FILE, scatter, wedges
from toam.screens.audience.art.paint import (
    Layer,
    Size,
    blank,
    blurred,
    field,
    merged,
    plus,
    ramp,
    scaled,
    times,
)

HORIZON = 0.74


def _light_wall(size: Size) -> Layer:
    wall = blank((size[0] * 2, size[1] * 2))
    pen = ImageDraw.Draw(wall)
    for row in range(int(wall.height * HORIZON / 32)):
        for column in range(wall.width // 32):
            x, y = column * 32 + 16, row * 32 + 16
            pen.ellipse(
                (x - 5, y - 5, x + 5, y + 5), round(70 + 185 * scatter(row * 97 + column)[0] ** 3)
            )
    return wall.reduce(2)


def _spotlights(x: float, y: float) -> float:
    """Paints a cone from each top corner, leaning inwards."""
    along = (y + 1) / 1.7
    off_centre = (abs(x) - 0.88 + 0.42 * along) / (0.02 + 0.17 * along)
    return 0.2 * max(0.0, 1 - off_centre**4) ** 2 * max(0.0, 1 - along)


def backdrop() -> Image.Image:
    """Paints a studio wall and floor. The inks are its wash, its sparkle and its accent lights."""
    size = BACKDROP
    wall = ramp(size, (HORIZON - 0.004, 1), (HORIZON + 0.004, 0))
    floor = ramp(size, (HORIZON - 0.004, 0), (HORIZON + 0.004, 1), (1, 0.3))
    pool = field(size, lambda x, y: 0.14 + 0.86 * exp(-1.5 * x * x - 1.7 * (y + 0.05) ** 2))
    burst = scaled(blurred(wedges(size, 22, (0.5, HORIZON)), 1.2), 0.26, 0.74)
    sides = field(size, lambda x, y: abs(x) ** 2.2)
    dots = times(_light_wall(size), sides)
    sheen = field(size, lambda x, y: 0.16 + 0.6 * exp(-2.2 * x * x))
    wash = plus(times(pool, burst, wall), times(sheen, floor), scaled(dots, 0.7))
    uplights = field(
        size,
        lambda x, y: (
            0.5 * exp(-9 * (abs(x) - 0.9) ** 2 - 3.2 * (y - 0.48) ** 2)
            + 0.16 * exp(-40 * (y - 0.48) ** 2)
        ),
    )
    edge = ramp(size, (HORIZON - 0.012, 0), (HORIZON, 0.3), (HORIZON + 0.012, 0))
    accent = times(uplights, plus(times(wall, burst), scaled(floor, 0.55)))
    return merged(
        wash,
        plus(scaled(dots, 0.3), field(size, _spotlights, 160)),
        plus(accent, edge),
        blank(size, 255),
    )


if __name__ == "__main__":
    backdrop().convert("RGB").save(BACKDROP_FILE, optimize=True)
