"""Contestants' names."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from toam.rules.direction import without_direction_marks
from toam.rules.limits import NAME_LENGTH
from toam.rules.moves import Refusal

NUMBERED = "Player {number}"


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(without_direction_marks(name).split()))


def new_name(name: str, taken: Iterable[str]) -> str:
    name = tidy(name)
    if not name:
        raise Refusal("A name cannot be empty.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A name can have {NAME_LENGTH} characters, not {len(name)}.")
    if not name.isprintable():
        raise Refusal("A name cannot hold control characters.")
    if name.casefold() in map(str.casefold, taken):
        raise Refusal(f"There is already a contestant called {name}.")
    return name


def is_stock_name(name: str) -> bool:
    number = name.rpartition(" ")[2]
    return number.isdigit() and name == NUMBERED.format(number=number)


def stock_name(taken: Iterable[str], wording: str = NUMBERED) -> str:
    """Returns a numbered name, for someone who has no other.

    It is in English if the show's own wording of it gives no name that can be used.
    """
    names = list(taken)
    for number in range(len(names) + 1, 2 * len(names) + 2):
        with suppress(Refusal):
            return new_name(wording.replace("{number}", str(number)), names)
    return stock_name(names)
