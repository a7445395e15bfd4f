"""Turns pictures, panels and text into quads."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from toam.look.colours import Colour
from toam.screens.audience.drawing.album import Album, Photo, Source
from toam.screens.audience.drawing.atlas import SIDE, Cell
from toam.screens.audience.drawing.draw_list import DrawList
from toam.screens.audience.drawing.fit import ANY_LINES, fit, fit_by_cutting, leading_of, wrapped
from toam.screens.audience.drawing.glyphs import QUAD, Glyphs
from toam.screens.audience.drawing.grid import Grid
from toam.screens.audience.drawing.inks import FULL_COLOUR, INKS, Inks, Stroke, lettering, packed
from toam.screens.audience.drawing.motion import (
    Cycle,
    Loop,
)
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.drawing.plan import NO_PEN, PLACE, Shine
from toam.screens.audience.drawing.shaping import Paragraph, Typeface, clean
from toam.screens.audience.drawing.skins import Skin, stretched
from toam.screens.audience.drawing.typeset import Align, typeset
from toam.screens.box import Box

LARGE_FROM = 300  # a photograph in a box with a longer side takes a large pocket in the album
ROUND = inf  # as the radius of a photograph's corners
SHADOWED_FROM = 44  # smaller text gains nothing from a shadow


class Mark(NamedTuple):
    """It marks something that a viewer must be able to see whole."""

    kind: Literal["panel", "picture", "text"]
    box: Box
    text: str = ""
    size: float = 0.0
    squeeze: float = 1.0
    ink: Colour = WHITE


@lru_cache(maxsize=256)
def _unit_quad(cell: Cell) -> bytes:
    return QUAD.pack(0, 0, 1, 1, *cell.corners())


class Canvas(DrawList):
    """A scene draws with this."""

    def __init__(
        self, glyphs: Glyphs, album: Album, grid: Grid, now: float, revealed: float, still: bool,
        plain: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(grid, now, revealed, still, plain)
        self.marks: list[Mark] = []
        self.photos: set[Source] = set()  # those that it has drawn
        self.shadowed_from: float = SHADOWED_FROM
        self.rays: Shine | None = None
        self._glyphs, self._album, self._paint = glyphs, album, glyphs.atlas.paint

    def stamp(
        self, cell: Cell, box: Box, inks: Inks, opacity: float = 1.0, angle: float = 0.0
    ) -> None:
        """Adds decoration. The angle turns it about the pivot; a negative size mirrors it."""
        x, y, w, h = box
        style = PLACE.pack(*box) + packed(inks, opacity, Stroke.PICTURE, angle) + self._motion
        if mirrored := w < 0 or h < 0:
            box = Box(min(x, x + w), min(y, y + h), abs(w), abs(h))
        self._paint(cell)
        self._add(_unit_quad(cell), NO_PEN, style, box, turned=bool(angle), flat=not mirrored)

    def row_of(
        self, cell: Cell, centres: Sequence[tuple[float, float]], side: float, inks: Inks
    ) -> None:
        """Draws square stamps along a line, as one piece, which is quicker to plan for."""
        look, half = packed(inks, 1.0, Stroke.PICTURE, 0.0) + self._motion, side / 2
        styles = b"".join([PLACE.pack(x - half, y - half, side, side) + look for x, y in centres])
        xs, ys = zip(*centres, strict=True)
        box = Box(
            min(xs) - half, min(ys) - half, max(xs) - min(xs) + side, max(ys) - min(ys) + side
        )
        self._paint(cell)
        self._add(_unit_quad(cell) * len(centres), NO_PEN * len(centres), styles, box)

    def block(self, cell: Cell, box: Box, colour: Colour) -> None:
        """Draws a stamp that nothing shows through."""
        inks = packed((colour, BLACK, BLACK), 1.0, Stroke.PICTURE, 0.0)
        style, hides = PLACE.pack(*box) + inks + self._motion, self._grid.filled(box, -1)
        self._paint(cell)
        self._add(_unit_quad(cell), NO_PEN, style, box, hides=hides, flat=True)

    def shine(self, cell: Cell, box: Box, ink: Colour, opacity: float, period: float) -> None:
        """Draws a square of light that turns. It costs least as the first thing in a scene."""
        if self.pieces or self._travelling or self.rays:
            with self.moving(box.centre, cycle=Cycle(Loop.SPIN, period)):
                self.stamp(cell, box, (ink, BLACK, BLACK), opacity)
            return
        place = (*box.centre, box.w / 2, 0 if self.still or self.plain else period)
        red, green, blue = (level / 255 for level in ink)
        colour = (red, green, blue, opacity)
        self._paint(cell)
        self.rays = Shine(place, cell.corners(), colour, self._grid.touched(box))

    def picture(
        self, cell: Cell, box: Box, inks: Inks = FULL_COLOUR, opacity: float = 1.0,
        inverted: bool = False,
    ) -> None:  # fmt: skip
        """Draws it as large as fits the box, in its own proportions."""
        box = box.middle(box.h * cell.w / cell.h, box.w * cell.h / cell.w)
        self.marks.append(Mark("picture", box))
        if inverted:
            box = Box(box.right, box.bottom, -box.w, -box.h)
        self.stamp(cell, box, inks, opacity)

    def has_photo(self, source: Source, box: Box) -> bool:
        """Returns False if there is no name, or the file is missing or broken."""
        if source:
            self._album.find(source, max(box.w, box.h) > LARGE_FROM)
        name = source if isinstance(source, str) else source.name
        return bool(name) and not self._album.cannot_show(name)

    def find_photo(self, source: Source, box: Box) -> Photo | None:
        """Returns its shape and tone, once it has been read."""
        return self._album.find(source, max(box.w, box.h) > LARGE_FROM) if source else None

    def preload(self, sources: Iterable[Source], large: bool = False) -> None:
        """Have these ready for a later scene, as far as there is room. Call it last."""
        for source in filter(None, sources):
            self._album.find(source, large, urgent=False)

    def photo(
        self, source: Source, box: Box, *, fill: bool = False, radius: float = 0.0,
        opacity: float = 1.0,
    ) -> Box | None:  # fmt: skip
        """Draws it whole inside the box, or cropped to fill it. Returns its place, once drawn."""
        found = self._album.find(source, max(box.w, box.h) > LARGE_FROM) if source else None
        if found is None:
            return None
        self.photos.add(source)
        part = Box(*found.cell)
        if fill:
            crop = part.middle(part.h * box.w / box.h, part.w * box.h / box.w)
            part = crop._replace(y=part.y + (part.h - crop.h) * 0.3)  # faces are near the top
        else:
            box = box.middle(box.h * part.w / part.h, box.w * part.h / part.w)
        self.marks.append(Mark("picture", box))
        corners = (edge / SIDE for edge in (part.x, part.y, part.right, part.bottom))
        shape = (box.w / 2, box.h / 2, min(radius, box.w / 2, box.h / 2))
        inks = INKS.pack(0, 0, 0, opacity, *shape, Stroke.PHOTO, 0, 0, 0, 0)
        hides = self._grid.filled(box, -0.3 * shape[2] - 4) if found.opaque and opacity == 1 else 0
        style = PLACE.pack(*box) + inks + self._motion
        self._add(
            QUAD.pack(0, 0, 1, 1, *corners), NO_PEN, style, box, hides=hides, photo=True, flat=True
        )
        return box

    def stretch(
        self, skin: Skin, box: Box, inks: Inks, scale: float = 0.5, opacity: float = 1.0,
        angle: float = 0.0,
    ) -> None:  # fmt: skip
        """Adds decoration, with `scale` units to the texel at its corners."""
        look = packed(inks, opacity, Stroke.PICTURE, angle) + self._motion
        self._paint(skin.cell)
        parts = stretched(skin, box, scale, look, self._grid)
        for shapes, pens, styles, part, hole, solid in parts:
            hides = solid if opacity == 1 else 0
            self._add(
                shapes, pens, styles, part, turned=bool(angle), hole=hole, hides=hides, flat=True
            )

    def panel(self, skin: Skin, box: Box, inks: Inks, scale: float = 0.5) -> None:
        self.marks.append(Mark("panel", box))
        self.stretch(skin, box, inks, scale)

    def face(self, heavy: bool = False) -> Typeface:
        return self._glyphs.display if heavy else self._glyphs.text

    def shaped(self, text: str, heavy: bool = False) -> Paragraph:
        return self.face(heavy).shaped(clean(text))

    def width(self, text: str, heavy: bool = False) -> float:
        """Returns the text's width in ems, on one line."""
        return self.shaped(text, heavy).width

    def leading(self, text: str) -> float:
        """Returns the height of each of the text's lines, in ems."""
        return leading_of(self.shaped(text))

    def runs_right_to_left(self, text: str) -> bool:
        return self._glyphs.text.runs_right_to_left(text)

    def count_lines(self, text: str, width: float, size: float) -> int:
        """Counts the lines of plain text, as it would be set in a column of any height."""
        return len(wrapped(self.shaped(text), width, 1e6, size, 9999)[1])

    def crushes(self, text: str, box: Box, size: float) -> bool:
        """Says whether plain text would be narrowed past reading in this box."""
        return fit(self.face(), clean(text), box.w, box.h, size, ANY_LINES).is_crushed

    def text(
        self, text: str, box: Box, size: float, ink: Colour, *, heavy: bool = False,
        align: Align = "centre", lines: int = ANY_LINES, outline: Colour | None = None,
        inverted: bool = False, may_cut: tuple[str, ...] = (),
    ) -> None:  # fmt: skip
        """Draws it at this size, or the largest below it that fits, centred from top to bottom.

        `may_cut` has the parts of it, such as a name, that are better cut short than crushed.
        """
        if not (text := clean(text)):
            return
        glyphs, face = self._glyphs, self.face(heavy)
        block = fit(face, text, box.w, box.h, size, lines)
        if block.is_crushed and (parts := tuple(filter(None, map(clean, may_cut)))):
            block = fit_by_cutting(face, text, parts, box.w, box.h, lines)
            text = block.paragraph.text
        em = glyphs.em_for(block.paragraph, block.size)
        strokes = lettering(ink, block.size >= self.shadowed_from, heavy, outline, em)
        words = typeset(block, glyphs, glyphs.page, box, align, inverted, strokes, self._motion)
        self.marks.append(Mark("text", words.box, text, block.size, block.squeeze, ink))
        self._add(words.shapes, words.pens, words.styles, words.inked, text=not inverted)
