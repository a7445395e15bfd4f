"""What a guest or contestant reads, before it is put into the show's language.

The rules say which phrase they mean, by its key in the stock words file, and `look/words.py`
words it. A plain string is somebody's own text, such as a name or an answer, and stays as it is.
"""

from decimal import Decimal
from functools import reduce

from msgspec import Struct


class Message(Struct, frozen=True, tag="message"):
    key: str
    values: "tuple[tuple[str, Text | int], ...]" = ()  # for the phrase's placeholders
    otherwise: str = ""  # stands in for a key that the stock words lack


class Amount(Struct, frozen=True, tag="amount"):
    """A score or a sum of money. With no currency, it is a bare number."""

    size: int | Decimal
    currency: str = ""


class Joined(Struct, frozen=True, tag="joined"):
    parts: "tuple[Text, ...]"
    between: str


Text = str | Message | Amount | Joined
IN_POINTS = "-in-points"  # ends the key of a phrase's form for scores that are not money


def message(key: str, /, **values: Text | int) -> Message:
    """A `count` picks the phrase's plural form, and a `place` its ordinal one."""
    return Message(key, tuple(values.items()))


def title_of(game: str, title: str) -> Message:
    """A game's name is the key of its title, if the words have one for it."""
    return Message(game, otherwise=title)


def scored(currency: str, key: str, /, **values: Text | int) -> Message:
    """Picks a phrase that speaks of cash or of a point, or its form for scores in points."""
    return message(key + IN_POINTS * currency.startswith(" "), **values)


def in_currency(currency: str, sizes: dict[str, int]) -> dict[str, Amount]:
    return {name: Amount(size, currency) for name, size in sizes.items()}


def price_tag(size: int, currency: str) -> Amount:
    """Keeps a currency's sign, but leaves out a word such as "points", which would crowd a box."""
    return Amount(size, "" if currency.startswith(" ") else currency)


def joined(between: str, *parts: Text | None) -> Text:
    """Parts that are empty are left out."""
    kept = tuple(filter(None, parts))
    return Joined(kept, between) if len(kept) > 1 else kept[0] if kept else ""


def series(*parts: Text) -> Text:
    """Lists them with the language's commas."""
    if not parts:
        return ""
    return reduce(lambda first, then: message("list-comma", first=first, next=then), parts)


def series_with_and(*parts: Text) -> Text:
    """Lists them as in "Ada, Ben and Cy"."""
    if len(parts) < 2:
        return series(*parts)
    return message("list-and", first=series(*parts[:-1]), last=parts[-1])
