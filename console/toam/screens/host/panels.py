"""The parts of the host monitor. Its colours are its own, whatever the show's look."""

import re
from collections.abc import Sequence
from math import ceil, inf

from toam.formats.qr import qr_rows
from toam.look.colours import Colour, Colours
from toam.rules.telling import Seat, Tile
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.fit import LEADING, SLIGHTLY, SMALLEST, cut_short
from toam.screens.audience.drawing.typeset import Align
from toam.screens.box import Box
from toam.show.views import KeyHint

PAGE = (16, 19, 26)
PANEL = (29, 34, 45)
RAISED = (48, 55, 70)
WHITE = (242, 244, 248)
DIM = (166, 175, 192)
GOLD = (255, 196, 72)  # control or the turn, and nothing else
CYAN = (110, 226, 255)  # buzzed
ORANGE = (150, 66, 0)
GREEN = (134, 239, 172)
DEEP_GREEN = (16, 66, 42)
RED = (190, 24, 36)
BLUE = (150, 200, 255)
DEEP_BLUE = (24, 58, 110)
VIOLET = (98, 44, 190)  # waiting for a second press
ROWS = Colours()
GAP = 10
LINE = SMALLEST * LEADING


def cells(box: Box, count: int, across: int) -> list[Box]:
    rows = box.rows(ceil(count / across), GAP * 0.7)
    return [cell for row in rows for cell in row.columns(across, GAP * 0.7)][:count]


class Panels:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, canvas.shadowed_from = canvas, inf
        self.slabs: list[tuple[Box, Colour]] = []  # all lie behind the text
        self.keys: list[tuple[Box, str]] = []  # what can be clicked
        self.picture_shape = 0.0  # of the question's picture, if there is one to show
        self.picture: Box | None = None  # where it goes

    def ems(self, text: str) -> float:
        return self.canvas.width(text)

    def slab(self, box: Box, fill: Colour) -> None:
        self.slabs.append((box, fill))

    def text(self, box: Box, text: str, size: float, ink: Colour, align: Align = "left") -> None:
        """What could not be read if it were all squeezed in is cut short."""
        room = max(1, int(box.h / LINE)) * max(box.w, 0) / SMALLEST / SLIGHTLY
        text = cut_short(self.canvas.shaped(text), room)
        self.canvas.text(
            text, box._replace(w=max(box.w, 1), h=max(box.h, 1)), size, ink, align=align
        )

    def card(
        self, box: Box, text: str, size: float, ink: Colour, fill: Colour, align: Align = "centre"
    ) -> None:
        self.slab(box, fill)
        self.text(box.inset(min(20, box.w / 12), 2), text, size, ink, align)

    def key(self, box: Box, hint: KeyHint, size: float, fill: Colour, ink: Colour = WHITE) -> None:
        self.keys.append((box.inset(-GAP / 2), hint.key))
        self.slab(box, fill)
        cap, label = box.inset(8).cut_left(min(box.h - 16, 64) + 20 * (len(hint.key) - 1), 14)
        cap = cap.middle(h=72) if hint.label else box.inset(8)
        self.card(cap, hint.key, 54, PAGE, WHITE)
        self.text(Box(label.x, box.y + 2, label.w - 8, box.h - 4), hint.label, size, ink)

    def key_list(
        self, box: Box, hints: Sequence[KeyHint], across: int, size: float, picked: str
    ) -> None:
        for cell, hint in zip(cells(box, len(hints), across), hints, strict=True):
            self.key(cell, hint, size, VIOLET if hint.key == picked else RAISED)

    def sketch(self, box: Box, rows: Sequence[Sequence[Tile]], picked: str) -> None:
        """A covered box is all its colour, and an uncovered one is white in a frame of it."""
        tiles = [tile for row in rows for tile in row]
        for cell, tile in zip(cells(box, len(tiles), len(rows[0])), tiles, strict=True):
            fill = getattr(ROWS, tile.colour) if tile.colour else RAISED
            if tile.key and tile.key == picked:
                self.slab(cell.inset(-4), WHITE)
                self.key(cell.inset(6), KeyHint(tile.key, tile.text), 58, VIOLET)
            elif tile.key:
                self.key(cell, KeyHint(tile.key, tile.text), 58, fill, ROWS.on(fill))
            elif tile.face_up:
                self.slab(cell, fill)
                ink = RED if tile.text.endswith(("♥", "♦")) else PAGE
                self.card(cell.inset(cell.h / 9), tile.text, 90, ink, WHITE)
            else:
                self.card(cell, tile.text, 48, ROWS.on(fill), fill)

    def code(self, box: Box, link: str) -> None:
        rows = qr_rows(link)
        side = box.w / len(rows)
        self.slab(box, WHITE)
        for y, row in enumerate(rows):
            for run in re.finditer("1+", row):
                # A little over, so that rounding leaves no seam between rows.
                x, width = box.x + run.start() * side, len(run[0]) * side
                self.slab(Box(x, box.y + y * side, width, side + 1), PAGE)

    def standings(self, box: Box, rows: Sequence[tuple[str, str]]) -> None:
        across = ceil(len(rows) / max(1, int(box.h / (LINE + 2))))
        down = ceil(len(rows) / across)
        places = [cell for column in box.columns(across, 24) for cell in column.rows(down, 2)]
        size = min(64, places[0].h * 0.75, places[0].w / 10)
        for cell, (name, amount) in zip(places, rows, strict=False):
            self.slab(cell, PANEL)
            width = min(self.ems(amount) * max(size, SMALLEST), cell.w / 2)
            right, left = cell.inset(10, 0).cut_right(width, 12)
            self.text(left, name, size, WHITE)
            self.text(right, amount, size, GREEN, "right")

    def podium(self, box: Box, seat: Seat) -> None:
        """Control is a gold frame and a buzz is a cyan fill, so that one podium can have both."""
        self.slab(box, GOLD if seat.turn else PANEL)
        self.slab(box.inset(7), CYAN if seat.buzzed else PANEL)
        ink = PAGE if seat.buzzed else WHITE
        upper, lower = box.inset(22, 10).stack(3, 2)
        score, name = upper.cut_right(min(self.ems(seat.score) * 72, box.w * 0.4), 16)
        self.text(name, seat.name, 62, ink)
        self.text(score, seat.score, 72, ink, "right")
        if tag := "BUZZED" if seat.buzzed else seat.turn:
            place, lower = lower.cut_right(self.ems(tag) * 40, 16)
            self.text(place, tag, 40, PAGE if seat.buzzed else GOLD, "right")
        self.text(lower, seat.figures, 42, PAGE if seat.buzzed else DIM)
