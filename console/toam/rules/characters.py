"""Text as a reader sees it: whole characters, and the direction in which they run."""

import regex

_CHARACTER = regex.compile(r"\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def characters(text: str) -> list[str]:
    """Splits text so that a letter keeps its marks, and a flag or a family stays one emoji."""
    return _CHARACTER.findall(text)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None
