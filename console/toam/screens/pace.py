"""Keeps the big screen smooth on a computer that cannot draw it all in time."""

from math import sqrt
from typing import NamedTuple


class Effort(NamedTuple):
    plain: bool  # what only decorates holds still, and there is no confetti
    lines: int

    def pixels(self, width: int, height: int) -> tuple[int, int]:
        """As many as a 16:9 picture with these lines has, at most, in this window's shape."""
        share = min(1.0, sqrt(self.lines**2 * 16 / 9 / (width * height)))
        return max(1, round(width * share)), max(1, round(height * share))


FULL = Effort(False, 1080)
