"""Contestants' names."""

import unicodedata
from collections.abc import Iterable

from toam.rules.limits import NAME_LENGTH
from toam.rules.moves import Refusal


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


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


def stock_name(taken: Iterable[str]) -> str:
    """For a host who has only the keypad."""
    names = set(map(str.casefold, taken))
    number = len(names) + 1
    while f"player {number}" in names:
        number += 1
    return f"Player {number}"
