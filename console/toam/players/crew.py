"""What a table of computer players supplies."""

from random import Random
from typing import Any, Protocol

from toam.rules.moves import Move


class Crew(Protocol):
    """The contestants and their host."""

    def choose(self, view: Any, luck: Random) -> Move:
        """The next move, from the audience view alone. At the end, one that plays on."""


def pick(luck: Random, count: int) -> int:
    # Only random() is promised to give the same numbers in every Python version.
    return int(luck.random() * count)
