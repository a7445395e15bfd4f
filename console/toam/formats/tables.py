"""Sets figures out for reading, in a terminal or on a page."""

from collections.abc import Iterator, Sequence
from math import ceil, log10
from textwrap import wrap

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

WIDTH = 80


class Table(Struct, frozen=True):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def lines(self) -> Iterator[str]:
        """Puts labels to the left and figures to the right."""
        rows = [(self.title, *self.head), *((f"  {label}", *rest) for label, *rest in self.rows)]
        first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
        for label, *cells in rows:
            figures = (" " * (n - cell_len(e)) + e for e, n in zip(cells, widths, strict=True))
            yield "  ".join((set_cell_size(label, first), *figures)).rstrip()
        yield from wrap(self.note, WIDTH, initial_indent="  ", subsequent_indent="  ")
        yield ""


def percent(share: float) -> str:
    """A rare thing never shows as nought."""
    places = 1 if share == 0 else max(1, ceil(-log10(abs(share) * 100)))
    return f"{share:.{places}%}".replace("-", "−")
