"""Contestants' names."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from toam.rules.characters import in_one_typing, is_blank, is_legible, length, tidy
from toam.rules.limits import NAME_LENGTH
from toam.rules.moves import Refusal

NUMBERED = "Player {number}"
LOOKS_COUNT_FROM = 4  # the revision of the rules; until then, only letter case was set aside
# Cyrillic and Greek letters that pass for Latin ones, and Persian ones that pass for Arabic.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕ" "αβεζηικμνορτυχ" "یک’‐‑", "abekmhopctyxijs" "abezhikmnoptyx" "يك'--"
)  # fmt: skip


@lru_cache(maxsize=16_384)  # Each name that a guest asks for is held against all the room's.
def name_key(name: str) -> str:
    """Returns what names have in common if they look the same, in any letter case."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFD", tidy(in_one_typing(name)).casefold())
    return letters.translate(_LOOK_ALIKES)


def names_on(line: str, most: int = 0) -> list[str]:
    """Splits a list at its commas, in any script, into no more than `most` if that is given."""
    return re.split("[,،，、]", line, maxsplit=max(0, most - 1))


def new_name(name: str, taken: Iterable[str], revision: int = LOOKS_COUNT_FROM) -> str:
    """Returns it as it is to be kept, or raises Refusal."""
    name, key = tidy(name), name_key if revision >= LOOKS_COUNT_FROM else str.casefold
    if length(name) > NAME_LENGTH:
        raise Refusal(f"A name can have {NAME_LENGTH} characters, not {length(name)}.")
    if not is_legible(name):
        raise Refusal("A name cannot hold control characters, or a pile of marks on one letter.")
    if is_blank(name):
        raise Refusal("A name cannot be empty.")
    if key(name) in map(key, taken):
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
