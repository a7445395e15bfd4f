"""Every draw of a show, derived from its secret seed and a label such as `grid/7`.

A draw is therefore fixed before anyone chooses, undo cannot roll it again, and it can be checked
afterwards. Nothing comes from `random`, whose shuffles may change between Python versions.
"""

import hmac
from collections.abc import Sequence
from math import factorial
from typing import TypeVar

T = TypeVar("T")
_SPAN = 1 << 256


class Draws:
    def __init__(self, seed: bytes, prefix: str = "") -> None:
        self._seed = seed
        self._prefix = prefix

    def within(self, part: str) -> "Draws":
        """Draws that no other part of the show repeats: every label begins with `part`."""
        return Draws(self._seed, f"{self._prefix}{part}/")

    def below(self, label: str, bound: int) -> int:
        """Returns one of 0 to bound - 1, each exactly as likely."""
        if not 0 < bound <= _SPAN:
            raise ValueError(f"cannot draw below {bound}")
        label = self._prefix + label
        fair = _SPAN - _SPAN % bound
        tries, value = 0, fair
        while value >= fair:
            value = int.from_bytes(hmac.digest(self._seed, f"{label}#{tries}".encode(), "sha256"))
            tries += 1
        return value % bound

    def one_of(self, label: str, items: Sequence[T]) -> T:
        return items[self.below(label, len(items))]

    def shuffled(self, label: str, items: Sequence[T]) -> list[T]:
        """Makes one draw among all the orders of up to 57 items."""
        rest = list(items)
        number = self.below(label, factorial(len(rest)))
        order = []
        while rest:
            number, index = divmod(number, len(rest))
            order.append(rest.pop(index))
        return order


class BadFixedDraw(Exception):
    """A rehearsal fixed a draw that cannot happen where it is used."""


def fixed_draw(draws: Sequence[T], used: int) -> T | None:
    """Returns the next of a rehearsal's fixed draws, until they run out."""
    return draws[used] if used < len(draws) else None
