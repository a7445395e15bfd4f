"""Tiles, plates, cards and their gold frames. The inks are face, metal and highlight."""

from PIL import Image

from toam.screens.audience.art.paint import (
    Layer,
    blank,
    blurred,
    merged,
    minus,
    moved,
    plus,
    ramp,
    rounded,
    scaled,
    slopes,
    times,
)  # fmt: skip

MARGIN = 24
HALO, RAIL, CARD_FACE = (288, 288), (256, 256), (160, 160)


def _metal(shape: Layer, bevel: float) -> tuple[Layer, Layer]:
    """Paints polished metal, and its glints."""
    bands = ramp(
        shape.size, (0.08, 1), (0.3, 0.9), (0.47, 0.66), (0.56, 0.98), (0.75, 0.8), (0.92, 0.86)
    )
    lit, shaded = slopes(shape, bevel)
    return minus(times(shape, bands), scaled(shaded, 0.85)), scaled(lit, 1.25, -0.08)


def _shadowed(shape: Layer) -> Layer:
    return plus(shape, scaled(moved(blurred(shape, 7), 0, 8), 0.75))


def framed(side: int, radius: float, rim: float, gloss: float, fall: float) -> Image.Image:
    """Paints a cushioned face in a metal rim. Its colour falls by `fall` from top to bottom."""
    size = (side, side)
    outer = rounded(size, MARGIN, radius)
    inner = rounded(size, MARGIN + rim, radius - rim)
    face = rounded(size, MARGIN + rim + 2.5, radius - rim - 2.5)
    metal, glints = _metal(minus(outer, inner), rim / 4.5)
    sunk = scaled(blurred(face, 8), 0.9, 0.1)
    colour = times(face, sunk, ramp(size, (0.2, 1), (0.8, 1 - fall)))
    pane = rounded(size, MARGIN + rim + 7, radius - rim - 7)
    sheen = times(pane, ramp(size, (0.16, 1), (0.3, 0.42), (0.49, 0.2), (0.5, 0)))
    lip = times(minus(pane, moved(pane, 0, 3)), ramp(size, (0, 1), (0.5, 0)))
    light = plus(glints, scaled(sheen, gloss), scaled(lip, gloss * 1.5))
    return merged(colour, metal, light, _shadowed(outer))


def halo() -> Image.Image:
    """Paints light around a box, 64 texels deep."""
    size = HALO
    glow = scaled(blurred(rounded(size, 52, 56), 21), 1.35, -0.02)
    ring = minus(glow, rounded(size, 76, 32))
    return merged(ring, blank(size), blank(size), scaled(ring, 0.7))


def rail() -> Image.Image:
    """Paints the marquee: a dark channel for the bulbs, between two metal beads."""
    size = RAIL
    steps = [rounded(size, inset, 100 - inset) for inset in (0, 9, 67, 80)]
    beads = plus(minus(steps[0], steps[1]), minus(steps[2], steps[3]))
    metal, glints = _metal(beads, 2.5)
    channel = minus(steps[1], steps[2])
    cover = plus(minus(blank(size, 255), steps[3]), minus(steps[3], blurred(steps[3], 8)))
    return merged(times(channel, blurred(channel, 10)), metal, glints, cover)


def card_face() -> Image.Image:
    size = CARD_FACE
    paper = rounded(size, MARGIN, 26)
    shading = times(ramp(size, (0.2, 1), (0.85, 0.93)), scaled(blurred(paper, 1.5), 0.5, 0.5))
    return merged(times(paper, shading), blank(size), blank(size), _shadowed(paper))
