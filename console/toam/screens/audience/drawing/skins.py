"""Pictures that stretch to fit a box."""

from functools import lru_cache
from typing import NamedTuple

from toam.screens.audience.drawing.atlas import SIDE, Cell
from toam.screens.audience.drawing.glyphs import QUAD


class Skin(NamedTuple):
    """A picture whose corners keep their shape while the rest stretches. Lengths are in texels."""

    cell: Cell
    corner: int
    margin: int  # its shadow or glow, which lies outside the box that it is drawn in
    hollow: bool = False
    solid_from: int = 0  # nothing shows through it from this far inside its box; 0 for never


@lru_cache(maxsize=256)
def nine_slices(skin: Skin, w: float, h: float, scale: float) -> tuple[bytes, bytes]:
    """The quads of its border, and of its middle."""

    def cuts(length: float, start: int, texels: int) -> list[tuple[float, float]]:
        margin = skin.margin * scale
        corner = min(skin.corner * scale, length / 2 + margin)
        places = (-margin, corner - margin, length + margin - corner, length + margin)
        spots = (start, start + skin.corner, start + texels - skin.corner, start + texels)
        return [(place, spot / SIDE) for place, spot in zip(places, spots, strict=True)]

    across, down = cuts(w, skin.cell.x, skin.cell.w), cuts(h, skin.cell.y, skin.cell.h)
    quads = []
    for row in range(3):
        (y, v), (bottom, v_end) = down[row : row + 2]
        for column in range(3):
            (x, u), (right, u_end) = across[column : column + 2]
            shows = right - x > 0.01 and bottom - y > 0.01
            quads.append(QUAD.pack(x, y, right - x, bottom - y, u, v, u_end, v_end) * shows)
    middle = quads.pop(4)
    return b"".join(quads), b"" if skin.hollow else middle
