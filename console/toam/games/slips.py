"""What a game supplies if its contestants write on paper."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from toam.rules.questions import Pack


class Slips(Struct, frozen=True):
    """`toam pack cards` prints these after the cue cards."""

    template: Path  # the HTML of one blank slip, given the game's `rules` and the show's `words`
    how_many: Callable[[Any, Pack], int]  # under these settings, unless --slips gives a number
