"""Works out which parts of a scene hold still, so that they need be drawn only once."""

import struct
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from operator import attrgetter, or_
from typing import NamedTuple

from toam.screens.audience.drawing.glyphs import QUAD
from toam.screens.audience.drawing.grid import EVERYWHERE, Grid, Region, rectangles
from toam.screens.backstage import give_way
from toam.screens.box import Box

PLACE = struct.Struct("4f")
PEN = struct.Struct("f")
NO_PEN = PEN.pack(0)
CUT = PEN.pack(-1000)  # as a pen: the quad's rectangle is a block of the grid


class Piece(NamedTuple):
    """Holds some quads, as the three streams that the vertex shader reads."""

    shapes: bytes
    pens: bytes
    styles: bytes
    reach: Region  # everywhere that it may ever touch
    hides: Region = 0
    moves: bool = False
    photo: bool = False
    flat: bool = False  # large, upright quads that stay in place, which can be cut to any region
    text: bool = False  # glyphs that stay in place, each of which can be left out


class Shine(NamedTuple):
    """These rays on the backdrop are so large that they are drawn in one pass with it."""

    place: tuple[float, float, float, float]  # centre, radius, and seconds to a turn or 0
    cell: tuple[float, float, float, float]
    ink: tuple[float, float, float, float]  # and opacity
    reach: Region


class Load(NamedTuple):
    """Some pieces, joined for one draw call."""

    streams: list[bytes]
    photos: bool


def joined(pieces: Sequence[Piece]) -> Load:
    return Load(streams(pieces), any(piece.photo for piece in pieces))


def streams(pieces: Iterable[Piece]) -> list[bytes]:
    return [b"".join(stream) for stream in [*zip(*pieces, strict=True)][:3]] or [b""] * 3


def fused(pieces: Iterable[Piece]) -> list[Piece]:
    """Makes each run of moving pieces one, which is quicker to plan for."""
    runs = []
    for moves, each in groupby(pieces, attrgetter("moves")):
        run = [*each]
        shapes, pens, styles = streams(run)
        reach, photo = reduce(or_, (p.reach for p in run)), any(p.photo for p in run)
        runs += [Piece(shapes, pens, styles, reach, 0, moves, photo)] if moves else run
    return runs


def within(pieces: Iterable[Piece], region: Region, grid: Grid, closely: bool) -> list[Piece]:
    """Returns what must be drawn for this region. To cut borders `closely` takes a while, and so
    is for backstage.
    """
    drawn = []
    for piece in pieces:
        if part := piece.reach & region:
            if closely:
                give_way()
            cuts = piece.flat and (closely or len(piece.shapes) == QUAD.size)
            if cuts:
                piece = _cut(piece, part, grid)
            elif closely and piece.text and part != piece.reach:
                piece = _glyphs_in(piece, part, grid)
            drawn.append(piece)
    return drawn


def _glyphs_in(piece: Piece, region: Region, grid: Grid) -> Piece:
    count, kept = len(piece.pens) // PEN.size, []
    for n in range(count):
        shape, pen, style = [e[n * len(e) // count : (n + 1) * len(e) // count] for e in piece[:3]]
        (x, y, w, h, *_), (along,) = QUAD.unpack(shape), PEN.unpack(pen)
        left, top, across, down = PLACE.unpack_from(style)
        box = Box(left + (x + along) * across, top + y * down, w * across, h * down)
        if region & grid.touched(box, 1):
            kept.append(Piece(shape, pen, style, region))
    shapes, pens, styles = streams(kept)
    return piece._replace(shapes=shapes, pens=pens, styles=styles)


def _cut(piece: Piece, region: Region, grid: Grid) -> Piece:
    left, top, across, down = PLACE.unpack_from(piece.styles)
    look = piece.styles[PLACE.size : len(piece.styles) * QUAD.size // len(piece.shapes)]
    shapes, styles = [], []
    for x, y, w, h, *corners in QUAD.iter_unpack(piece.shapes):
        box = Box(left + x * across, top + y * down, w * across, h * down)
        blocks, cell = rectangles(region & grid.touched(box)), PLACE.pack(*corners)
        shapes += [blocks[at : at + PLACE.size] + cell for at in range(0, len(blocks), PLACE.size)]
        styles += [PLACE.pack(*box) + look] * (len(blocks) // PLACE.size)
    return piece._replace(shapes=b"".join(shapes), pens=CUT * len(shapes), styles=b"".join(styles))


class Layering:
    """A piece that moves in front of all that it touches is drawn over the still picture. One
    that moves behind something makes its region `restless`, and that is drawn afresh each frame.
    """

    def __init__(self, pieces: Sequence[Piece] = (), shine: Shine | None = None) -> None:
        self.shine = shine
        self.in_front: list[Piece] = []
        self.rest: list[Piece] = []
        covered = hidden = stirred = 0
        for piece in reversed(pieces):
            if not (seen := piece.reach ^ (piece.reach & hidden)):
                continue
            if piece.moves and not (piece.hides or piece.reach & covered):
                self.in_front.append(piece)
                continue
            self.rest.append(piece._replace(reach=seen) if piece.flat else piece)
            covered |= piece.reach
            if piece.moves:
                stirred |= seen
            if piece.hides:
                hidden |= piece.hides
        self.in_front.reverse()
        self.rest.reverse()
        self.still = [piece for piece in self.rest if not piece.moves]
        self.backdrop_shows = EVERYWHERE ^ hidden
        self.turning = shine is not None and bool(shine.place[3])
        if shine and self.turning:
            stirred |= shine.reach & self.backdrop_shows
        self.restless = stirred

    @property
    def photographs(self) -> Region:
        return reduce(or_, (piece.reach for piece in self.still if piece.photo), 0)

    def differs_from(self, other: "Layering") -> Region:
        """Returns where the two still pictures may not be the same."""
        mine, theirs = ([piece[:3] for piece in plan.still] for plan in (self, other))
        shared = set(mine).intersection(theirs)
        if [*filter(shared.__contains__, mine)] != [*filter(shared.__contains__, theirs)]:
            return EVERYWHERE
        region = 0
        for piece in (*self.still, *other.still):
            if piece[:3] not in shared:
                region |= piece.reach
        if self.shine != other.shine:
            for plan in (self, other):
                region |= plan.shine.reach & plan.backdrop_shows if plan.shine else 0
        return region
