"""Rectangles in the big screen's units: its picture is 1080 high, and y runs downwards."""

from typing import Literal, NamedTuple

Side = Literal["left", "right"]


class Box(NamedTuple):
    """It is read from left to right. Every box that is cut from one is read as that one is."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def start(self) -> Side:
        """Returns the side from which it is read."""
        return "left"

    @property
    def end(self) -> Side:
        return "right"

    def edge(self, side: Side) -> float:
        return self.x if side == "left" else self.right

    def read_from(self, side: Side) -> "Box":
        return Box(*self) if side == "left" else RightToLeftBox(*self)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        x, y, w, h = self
        return type(self)(x + across, y + down, w - 2 * across, h - 2 * down)

    def middle(self, w: float | None = None, h: float | None = None) -> "Box":
        """Returns a centred box of at most this size."""
        return self.around(*self.centre, min(w or self.w, self.w), min(h or self.h, self.h))

    def square(self) -> "Box":
        return self.middle(self.h, self.w)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Returns the piece cut off, and the rest."""
        x, y, w, whole = self
        return type(self)(x, y, w, h), type(self)(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return type(self)(x, y, w, h), type(self)(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def cut_start(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(w, gap)

    def cut_end(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_right(w, gap)

    def columns(self, count: int, gap: float = 0, widest: float = 1e9) -> list["Box"]:
        """Returns equal columns as they are read, centred when `widest` leaves room over."""
        return self.from_left(count, gap, widest)

    def from_left(self, count: int, gap: float = 0, widest: float = 1e9) -> list["Box"]:
        """Returns columns for things that keep their places in any language, as podiums do."""
        w = min(widest, (self.w - gap * (count - 1)) / max(count, 1))
        left = self.x + (self.w - count * (w + gap) + gap) / 2
        return [type(self)(left + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = 1e9) -> list["Box"]:
        turned = Box(self.y, self.x, self.h, self.w).from_left(count, gap, tallest)
        return [type(self)(y, x, h, w) for x, y, w, h in turned]

    def stack(self, *shares: float, gap: float = 0) -> list["Box"]:
        """Returns rows whose heights are in these proportions."""
        unit = (self.h - gap * (len(shares) - 1)) / sum(shares)
        rows, y = [], self.y
        for share in shares:
            rows.append(type(self)(self.x, y, self.w, share * unit))
            y += share * unit + gap
        return rows


class RightToLeftBox(Box):
    """Whatever is laid out in it by its start, end and columns is mirrored."""

    __slots__ = ()

    @property
    def start(self) -> Side:
        return "right"

    @property
    def end(self) -> Side:
        return "left"

    def cut_start(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return self.cut_right(w, gap)

    def cut_end(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return self.cut_left(w, gap)

    def columns(self, count: int, gap: float = 0, widest: float = 1e9) -> list[Box]:
        return self.from_left(count, gap, widest)[::-1]
