"""What a game supplies to be simulated."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec import Struct, field

from toam.rules.setup import Setup


class Outcome(Struct):
    """One game."""

    payout: int = 0
    seconds: int = 0  # at the stated pace
    counts: Counter[str] = field(default_factory=Counter)  # questions used, and bonuses
    paid: Counter[str] = field(default_factory=Counter)  # the payout, by source


class Study(Struct, frozen=True, kw_only=True):
    """Each dictionary gives the label for a key of an Outcome."""

    unit: str  # what one game is called
    payout: str  # what the payout is, and how the games are played
    sums: dict[str, str] = {}  # amounts of money in `counts`
    uses: dict[str, str]  # the first is what a pack is measured in
    bonuses: dict[str, str]
    sources: dict[str, str]
    watch: Callable[[Any, Outcome], None]  # notes what each new audience view shows
    # Games that a show plays before it is a fair sample of a long run. None: each stands alone.
    warm_up: Callable[[Setup], int] | None = None
    pack_unit: str
    pack_extra: int = 0  # how many more of them must be in the pack than get used
