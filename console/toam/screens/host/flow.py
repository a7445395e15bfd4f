"""Sets things down a box from the top, and shrinks them all together until they fit."""

from collections.abc import Callable
from typing import Any

from toam.look.colours import Colour
from toam.screens.box import Box
from toam.screens.host.marks import LEADING, SIZES, Mark, Ruler, Slab, Words, snap

SHRINK = 0.9


class Flow:
    """Sizes and gaps are given in units, of which a 720-line window is 720 high."""

    def __init__(self, ruler: Ruler, box: Box, unit: float) -> None:
        self.ruler = ruler
        self.box = box
        self.unit = unit
        self.y = box.y
        self.marks: list[Mark] = []

    @property
    def height(self) -> float:
        return self.y - self.box.y

    def beside(self, x: float, width: float) -> "Flow":
        """A column that starts at this one's present line."""
        return Flow(self.ruler, Box(x, self.y, width, 0), self.unit)

    def take(self, *columns: "Flow") -> None:
        for column in columns:
            self.marks += column.marks
            self.y = max(self.y, column.y)

    def gap(self, units: float) -> None:
        self.y += units * self.unit

    def measure(self, text: str, size: float) -> float:
        return self.ruler.width(text, snap(size * self.unit)) + 1

    def text(self, text: str, size: float, colour: Colour, align: float = 0) -> None:
        """`align` is 0 for left, 0.5 for centred and 1 for right."""
        pixels = snap(size * self.unit)
        for line in self.ruler.wrap(text, pixels, self.box.w):
            width = self.ruler.width(line, pixels)
            x = self.box.x + (self.box.w - width) * align
            self.marks.append(Words(Box(x, self.y, width, pixels * LEADING), colour, line, pixels))
            self.y += pixels * LEADING

    def card(
        self, text: str, size: float, colour: Colour, fill: Colour, align: float = 0, pad: float = 8
    ) -> None:
        margin = pad * self.unit
        inside = self.beside(self.box.x + margin, self.box.w - 2 * margin)
        inside.gap(pad / 2)
        inside.text(text, size, colour, align)
        inside.gap(pad / 2)
        box = Box(self.box.x, self.y, self.box.w, inside.height)
        self.marks.append(Slab(box, fill, 5 * self.unit))
        self.take(inside)


def fitted(ruler: Ruler, box: Box, unit: float, fill: Callable[..., None], *content: Any) -> Flow:
    while True:
        flow = Flow(ruler, box, unit)
        fill(flow, *content)
        if flow.height <= box.h or unit * 40 < SIZES[0]:
            return flow
        unit *= SHRINK
