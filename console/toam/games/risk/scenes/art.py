"""Paints the back of a card and the parts of a reel."""

from functools import partial

from PIL import Image

from toam.look.look import Look
from toam.look.pictures import Picture
from toam.screens.audience.art.paint import (
    Layer,
    Size,
    blank,
    field,
    merged,
    minus,
    plus,
    polygons,
    ramp,
    rounded,
    scaled,
    times,
)
from toam.screens.audience.drawing.atlas import Art

CARD, DRUM = (400, 560), (8, 128)
SYMBOL = 160
SMEAR = 2  # how many times as tall as its symbol a smear is


def paint(look: Look) -> dict[str, Art]:
    smears = {
        f"smear {n}": Art((SYMBOL, SYMBOL * SMEAR), partial(_smeared, each))
        for n, each in enumerate(look.pictures["slots"])
    }
    return {"card back": Art(CARD, _card_back), **smears, "drum": Art(DRUM, _drum)}


def _lattice(size: Size, across: int, down: int, reach: float) -> Layer:
    w, h = reach / across, reach / down
    centres = [
        (column / across / 2, row / down / 2)
        for row in range(2 * down + 1)
        for column in range(row % 2, 2 * across + 1, 2)
    ]
    return polygons(size, *([(x - w, y), (x, y - h), (x + w, y), (x, y + h)] for x, y in centres))


def _card_back() -> Image.Image:
    """Paints the printed part, which lies on a card's face."""
    outer, inner = rounded(CARD, 0, 18), rounded(CARD, 14, 10)
    mesh = plus(minus(blank(CARD, 255), _lattice(CARD, 7, 7, 0.45)), _lattice(CARD, 7, 7, 0.11))
    medal, heart = (
        polygons(CARD, [(0.5 - w, 0.5), (0.5, 0.5 - w), (0.5 + w, 0.5), (0.5, 0.5 + w)])
        for w in (0.36, 0.325)
    )
    lines = plus(
        scaled(minus(times(mesh, inner), medal), 0.72),
        minus(medal, heart),
        minus(rounded(CARD, 9, 13), inner),
    )
    light = field(CARD, lambda x, y: 1 - 0.22 * (x * x + y * y), 16)
    return merged(minus(times(outer, light), lines), lines, blank(CARD), outer)


def _drum() -> Image.Image:
    """Paints the shade on a reel as it curves away."""
    size = DRUM
    shade = ramp(size, (0, 0.72), (0.07, 0.34), (0.2, 0.08), (0.4, 0), (0.6, 0), (0.8, 0.1),
                 (0.93, 0.38), (1, 0.75))  # fmt: skip
    return merged(blank(size), blank(size), blank(size), shade)


def _smeared(symbol: Picture) -> Image.Image:
    """Paints a symbol as it passes on a spinning reel, with its trail above it."""
    side, copies = SYMBOL, 6
    faint = symbol.image.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
    faint.putalpha(scaled(faint.getchannel("A"), 0.22))
    smear = Image.new("RGBA", (side, side * SMEAR))
    for n in reversed(range(copies)):
        smear.alpha_composite(faint, (0, side * (SMEAR - 1) * n // (copies - 1)))
    return Image.merge("RGBA", smear.convert("RGBa").split())
