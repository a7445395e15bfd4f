"""What a switch's raw edges say about it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from toam_hardware.backend import Edge


class Bounce(NamedTuple):
    """One push of a button. Its longest unbroken closure is the press; the rest is bounce."""

    closing_ms: float
    opening_ms: float
    extra_edges: int

    @classmethod
    def of(cls, edges: Sequence[Edge]) -> "Bounce":
        """`edges` begin with a closing one, and end with an opening one."""
        spans = [(a.at, b.at) for a, b in pairwise(edges) if a.closed]
        start, end = max(spans, key=lambda span: span[1] - span[0])
        return cls((start - edges[0].at) * 1000, (edges[-1].at - end) * 1000, len(edges) - 2)

    def __str__(self) -> str:
        if not self.extra_edges:
            return "no bounce"
        return (
            f"bounces for {self.closing_ms:.1f} ms on closing and {self.opening_ms:.1f} ms on "
            f"opening ({self.extra_edges} extra edges)"
        )
