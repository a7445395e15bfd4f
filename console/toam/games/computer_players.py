"""What a table of computer players supplies."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, Self, TypeVar

from toam.rules.moves import Move

T = TypeVar("T")
SKILL = 0.6  # the chance that a contestant knows an answer


class ComputerPlayers(Protocol):
    """The contestants and their host. A crew remembers nothing, so a demo can resume anywhere."""

    def choose(self, view: Any, luck: Random) -> Move:
        """The next move, from the audience view alone. At the end, one that plays on."""

    def with_skill(self, skill: float) -> Self: ...

    def strategy(self) -> tuple[str, ...]:
        """How they play, in sentences."""


def pick(luck: Random, items: Sequence[T]) -> T:
    # Only random() is promised to give the same numbers in every Python version.
    return items[int(luck.random() * len(items))]
