"""Recognising the row that names a sheet's columns."""

from collections.abc import Iterable

from toam.packs.draft import tidy

COLUMNS = ("category", "riddlegram", "statement", "answer", "exact", "general", "note")

# Not "notes": a column of that name holds a producer's remarks, which the host must not read out.
_OTHER_NAMES = {
    "categories": "category",
    "riddlegrams": "riddlegram",
    "statements": "statement",
    "answers": "answer",
    "general knowledge": "general",
}


def column_name(heading: str) -> str:
    """`ANSWER:`, `Exact?` and `Answer (true/false)` are all the plain name."""
    name = tidy(heading[:100].partition("(")[0]).lower().strip("#*?: ")
    return _OTHER_NAMES.get(name, name)


def known_columns(headings: Iterable[str]) -> set[str]:
    return {column_name(heading) for heading in headings}.intersection(COLUMNS)


def missing_columns(names: set[str]) -> list[str]:
    riddlegrams = "riddlegram" in names or "statement" not in names
    needed = ("category", "riddlegram", "answer") if riddlegrams else ("statement", "answer")
    return [name for name in needed if name not in names]
