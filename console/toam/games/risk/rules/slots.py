"""The slot machine (R3, R4)."""

from functools import cache
from itertools import product

from toam.games.risk.rules.view import LINES


def symbols_on(slots: str, line: str) -> int:
    """Returns how many different ones: 1 for three alike, 2 for a pair, or 3."""
    return len({slots[index] for index in LINES[line]})


def is_playable(slots: str) -> bool:
    return {symbols_on(slots, line) for line in LINES} == {1, 2, 3}


@cache
def playable_grids() -> tuple[str, ...]:
    """Returns every grid that `is_playable`, in order, from its rows: that is far quicker."""
    symbols = {row: len(set(row)) for row in product("abc", repeat=3)}
    return tuple(
        "".join(a + b + c)
        for a, b, c in product(symbols, repeat=3)
        if len({symbols[a], symbols[b], symbols[c], *map(symbols.get, zip(a, b, c, strict=True))})
        == 3
    )
