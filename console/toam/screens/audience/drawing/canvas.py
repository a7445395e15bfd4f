"""A scene as a list of quads, which holds good for a stretch of time."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from toam.look.colours import Colour
from toam.screens.audience.drawing.album import Album, Photo, Source
from toam.screens.audience.drawing.atlas import SIDE, Cell
from toam.screens.audience.drawing.fit import LEADING, Block, fit
from toam.screens.audience.drawing.glyphs import QUAD, Glyphs, clean
from toam.screens.audience.drawing.grid import Grid, Region
from toam.screens.audience.drawing.motion import (
    AT_REST,
    IN_PLACE,
    ORNAMENTS,
    STEADY,
    Cycle,
    Loop,
    Motion,
    Once,
    swept,
)
from toam.screens.audience.drawing.palette import BLACK, WHITE, blend
from toam.screens.audience.drawing.plan import Piece, Shine, streams
from toam.screens.audience.drawing.skins import Skin, nine_slices, solid_part
from toam.screens.box import Box

PLACE = struct.Struct("4f")
INKS = struct.Struct("12f")
MOTION = struct.Struct("12f")
COME_TO_REST = frozenset(Once) - {Once.NONE, Once.TURN_AWAY, Once.BURST}
UNMOVED = MOTION.pack(*AT_REST, *STEADY, 0, 0, 0, 0)
NO_PEN = bytes(4)
Inks = tuple[Colour, Colour, Colour]
Align = Literal["left", "centre", "right"]
FULL_COLOUR: Inks = ((255, 0, 0), (0, 255, 0), (0, 0, 255))
LARGE_FROM = 300  # a photograph in a box with a longer side takes a large slot in the album
ROUND = inf  # as the radius of a photograph's corners
OVERHANG = 0.5  # of an em: the most that accents, tails and outlines stick out of a line
WORTH_CUTTING = 60_000  # square units, from which the hidden part of a quad is left out
SHADOWED_FROM = 44  # smaller text gains nothing from a shadow


class Stroke(IntEnum):
    PICTURE = 0
    FILL = 1
    OUTLINE = 2
    SHADOW = 3
    PHOTO = 4


class Mark(NamedTuple):
    """Something that a viewer must be able to see whole."""

    kind: Literal["panel", "picture", "text"]
    box: Box
    text: str = ""
    size: float = 0.0
    squeeze: float = 1.0
    ink: Colour = WHITE


@lru_cache(maxsize=512)
def _inks(inks: Inks, opacity: float, stroke: Stroke, angle: float) -> bytes:
    first, second, third = ([level / 255 for level in ink] for ink in inks)
    return INKS.pack(*first, opacity, *second, stroke, *third, angle)


@lru_cache(maxsize=128)
def _strokes(
    ink: Colour, large: bool, heavy: bool, outline: Colour | None, em: int
) -> list[tuple[float, bytes]]:
    """Each pass over the letters: how far it is dropped, and its inks."""
    texels, light = (em * 255, 0, 0), sum(ink) > 400
    strokes = []
    if outline is not None:
        edge = _inks((outline, outline, texels), 1.0, Stroke.OUTLINE, 0.0)
        strokes += [(0.05, edge), (0.0, edge)]
    elif light and large:
        strokes.append((0.05, _inks((BLACK, BLACK, texels), 0.8, Stroke.SHADOW, 0.0)))
    top = blend(ink, WHITE, 0.62) if heavy and light else ink
    return [*strokes, (0.0, _inks((top, ink, texels), 1.0, Stroke.FILL, 0.0))]


@lru_cache(maxsize=256)
def _unit_quad(cell: Cell) -> bytes:
    return QUAD.pack(0, 0, 1, 1, *cell.corners())


class Canvas:
    """Things are drawn in the order they are added. Whatever depends on the time must ask
    `after`, which notes when the answer changes: the canvas is good until then.
    """

    def __init__(
        self, glyphs: Glyphs, album: Album, grid: Grid, now: float, revealed: float, still: bool,
        plain: bool = False,
    ) -> None:  # fmt: skip
        self.now = now
        self.revealed = revealed
        self.still = still  # reduced motion: no movement is recorded
        self.plain = plain  # the console is short of time: what only decorates holds still
        self.since, self.until = -inf, inf
        self.marks: list[Mark] = []
        self.pieces: list[Piece] = []
        self.shadowed_from: float = SHADOWED_FROM
        self.rays: Shine | None = None
        self._glyphs, self._album, self._grid = glyphs, album, grid
        self._path = ((0.0, 0.0), AT_REST, STEADY, (0.0, 0.0))
        self._motion = UNMOVED
        self._travelling: list[tuple[bytes, bytes, bytes, Box, bool, bool]] = []

    def after(self, moment: float) -> bool:
        if self.now >= moment:
            self.since = max(self.since, moment)
            return True
        self.until = min(self.until, moment)
        return False

    def streams(self) -> list[bytes]:
        return streams(self.pieces)

    @contextmanager
    def moving(
        self,
        pivot: tuple[float, float],
        move: Motion = AT_REST,
        cycle: Cycle = STEADY,
        window: tuple[float, float] = (0.0, 0.0),
    ) -> Iterator[None]:
        """What is added inside moves as one piece. `window` crops its top and bottom."""
        if self.still or (move.kind in COME_TO_REST and self._is_over(move)):
            move = AT_REST
        if self.still or (self.plain and cycle.kind in ORNAMENTS):
            cycle = STEADY
        self._gather()
        outer = self._path, self._motion
        self._path = pivot, move, cycle, window
        self._motion = MOTION.pack(*move, *cycle, *pivot, *window)
        yield
        self._gather()
        self._path, self._motion = outer

    def _is_over(self, move: Motion) -> bool:
        return self.after(self.revealed + move.start + move.length)

    def _add(
        self, shapes: bytes, pens: bytes, styles: bytes, box: Box, *, turned: bool = False,
        hole: Region = 0, hides: Region = 0, photo: bool = False, flat: bool = False,
    ) -> None:  # fmt: skip
        """Unless it moves or is turned, it lies in the box but not in the hole."""
        _, move, cycle, (top, bottom) = self._path
        travels = move.kind or cycle.kind not in IN_PLACE
        if travels or turned or bottom > top:
            self._travelling.append((shapes, pens, styles, box, turned, photo))
            if not travels:
                self._gather()
            return
        reach, moves = self._grid.touched(box), bool(cycle.kind)
        flat = flat and not moves and box.w * box.h > WORTH_CUTTING
        self.pieces.append(
            Piece(shapes, pens, styles, reach ^ hole if hole else reach, hides, moves, photo, flat)
        )

    def _gather(self) -> None:
        """Make one piece of all that travels together."""
        if not self._travelling:
            return
        shapes, pens, styles, boxes, turned, photos = zip(*self._travelling, strict=True)
        self._travelling.clear()
        pivot, move, cycle, (top, bottom) = self._path
        box = swept(boxes, pivot, move, cycle, any(turned))
        reach = self._grid.touched(Box(box.x, top, box.w, bottom - top) if bottom > top else box)
        joined = b"".join(shapes), b"".join(pens), b"".join(styles)
        self.pieces.append(Piece(*joined, reach, 0, bool(move.kind or cycle.kind), any(photos)))

    def include(self, other: "Canvas") -> None:
        """Add scenery that was laid out once."""
        self._gather()
        self.pieces += other.pieces

    def stamp(
        self, cell: Cell, box: Box, inks: Inks, opacity: float = 1.0, angle: float = 0.0
    ) -> None:
        """Decoration. The angle turns it about the pivot; a negative size mirrors it."""
        x, y, w, h = box
        style = PLACE.pack(*box) + _inks(inks, opacity, Stroke.PICTURE, angle) + self._motion
        if mirrored := w < 0 or h < 0:
            box = Box(min(x, x + w), min(y, y + h), abs(w), abs(h))
        self._add(_unit_quad(cell), NO_PEN, style, box, turned=bool(angle), flat=not mirrored)

    def block(self, cell: Cell, box: Box, colour: Colour) -> None:
        """A stamp that nothing shows through."""
        inks = _inks((colour, BLACK, BLACK), 1.0, Stroke.PICTURE, 0.0)
        style, hides = PLACE.pack(*box) + inks + self._motion, self._grid.filled(box, -1)
        self._add(_unit_quad(cell), NO_PEN, style, box, hides=hides, flat=True)

    def shine(self, cell: Cell, box: Box, ink: Colour, opacity: float, period: float) -> None:
        """A square of light that turns. It costs least as the first thing in a scene."""
        if self.pieces or self._travelling or self.rays:
            with self.moving(box.centre, cycle=Cycle(Loop.SPIN, period)):
                self.stamp(cell, box, (ink, BLACK, BLACK), opacity)
            return
        place = (*box.centre, box.w / 2, 0 if self.still or self.plain else period)
        red, green, blue = (level / 255 for level in ink)
        colour = (red, green, blue, opacity)
        self.rays = Shine(place, cell.corners(), colour, self._grid.touched(box))

    def picture(
        self, cell: Cell, box: Box, inks: Inks = FULL_COLOUR, opacity: float = 1.0,
        inverted: bool = False,
    ) -> None:  # fmt: skip
        """As large as fits the box, in its own proportions."""
        box = box.middle(box.h * cell.w / cell.h, box.w * cell.h / cell.w)
        self.marks.append(Mark("picture", box))
        if inverted:
            box = Box(box.right, box.bottom, -box.w, -box.h)
        self.stamp(cell, box, inks, opacity)

    def has_photo(self, source: Source, box: Box) -> bool:
        """False if there is no name, or the file is missing or broken: lay out without it."""
        if source:
            self._album.find(source, max(box.w, box.h) > LARGE_FROM)
        name = source if isinstance(source, str) else source.name
        return bool(name) and name not in self._album.broken

    def find_photo(self, source: Source, box: Box) -> Photo | None:
        """For its shape and tone, once it has been read."""
        return self._album.find(source, max(box.w, box.h) > LARGE_FROM) if source else None

    def preload(self, sources: Iterable[Source], large: bool = False) -> None:
        """Have these ready for a later scene, as far as there is room. Call it last."""
        for source in filter(None, sources):
            self._album.find(source, large, urgent=False)

    def photo(
        self, source: Source, box: Box, *, fill: bool = False, radius: float = 0.0,
        opacity: float = 1.0,
    ) -> Box | None:  # fmt: skip
        """Whole inside the box, or cropped to fill it. Returns where it is, if it is drawn yet."""
        found = self._album.find(source, max(box.w, box.h) > LARGE_FROM) if source else None
        if found is None:
            return None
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
        """Decoration, with `scale` units to the texel at its corners."""
        grid, turned, depth = self._grid, bool(angle), (skin.corner - skin.margin) * scale
        look = _inks(inks, opacity, Stroke.PICTURE, angle) + self._motion
        border, middle = nine_slices(skin, box.w, box.h, scale)
        solid = solid_part(skin, box, scale, grid) if opacity == 1 else 0
        if middle:
            # The first of the two hides for both, or the second would seem to hide the first.
            inside = box.inset(depth)
            style = PLACE.pack(*inside) + look
            self._add(middle, NO_PEN, style, inside, turned=turned, hides=solid, flat=True)
            solid = 0
        count, outside = len(border) // QUAD.size, box.inset(-skin.margin * scale)
        pens, styles = NO_PEN * count, (PLACE.pack(box.x, box.y, 1, 1) + look) * count
        hole = grid.filled(box, -depth)
        self._add(border, pens, styles, outside, turned=turned, hole=hole, hides=solid)

    def panel(self, skin: Skin, box: Box, inks: Inks, scale: float = 0.5) -> None:
        self.marks.append(Mark("panel", box))
        self.stretch(skin, box, inks, scale)

    def width(self, text: str, heavy: bool = False) -> float:
        """In ems, on one line."""
        face, text = self._glyphs.display if heavy else self._glyphs.text, clean(text)
        face.learn(text)
        return face.width(text)

    def measure(self, text: str, width: float, size: float) -> Block:
        """Plain text as it would be set in a column of any height."""
        return fit(self._glyphs.text, clean(text), width, 1e6, size, 9999)

    def text(
        self, text: str, box: Box, size: float, ink: Colour, *, heavy: bool = False,
        align: Align = "centre", lines: int = 99, outline: Colour | None = None,
        inverted: bool = False,
    ) -> None:  # fmt: skip
        """At this size, or the largest below it that fits; centred from top to bottom."""
        if not (text := clean(text)):
            return
        face = self._glyphs.display if heavy else self._glyphs.text

        block = fit(face, text, box.w, box.h, size, lines)
        size, sign = block.size, -1 if inverted else 1
        share = {"left": 0.0, "centre": 0.5, "right": 1.0}[align]
        top = box.y + (box.h - block.height) / 2
        whole = Box(box.x + (box.w - block.width) * share, top, block.width, block.height)
        self.marks.append(Mark("text", whole, text, size, block.squeeze, ink))
        shapes, pens, styles = [], [], []
        for drop, inks in _strokes(
            ink, size >= self.shadowed_from, heavy, outline, self._glyphs.em
        ):
            for n, line in enumerate(block.lines):
                width = line.width * size * block.squeeze
                x = box.x + (box.w - width) * share + (width if inverted else 0)
                y = top + ((n + 0.5) * LEADING + sign * face.cap_height * 0.48 + drop) * size
                place = PLACE.pack(x, y, sign * size * block.squeeze, sign * size)
                shapes.append(line.quads)
                pens.append(line.pens)
                styles.append((place + inks + self._motion) * (len(line.quads) // QUAD.size))
        self._add(b"".join(shapes), b"".join(pens), b"".join(styles), whole.inset(-OVERHANG * size))
