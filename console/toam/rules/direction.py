"""Keeps a text that runs one way from reordering whatever stands beside it.

The marks that do so are for display alone. They are never stored, compared or exported.
"""

import re

from toam.rules.characters import has_right_to_left

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
LEFT_TO_RIGHT_ISOLATE, FIRST_STRONG_ISOLATE, END_OF_ISOLATE = "\u2066", "\u2068", "\u2069"
_MARKS = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")


def isolated(text: str, among_right_to_left: bool = False) -> str:
    """Sets a name or other value apart, in its own direction, if the two directions could meet."""
    if not (among_right_to_left or has_right_to_left(text)):
        return text
    lines = text.split("\n")  # An isolate ends with its line.
    return "\n".join(line and FIRST_STRONG_ISOLATE + line + END_OF_ISOLATE for line in lines)


def left_to_right(figures: str) -> str:
    """Keeps figures such as −$500 or 3 / 5 in their own order, whatever is around them."""
    return LEFT_TO_RIGHT_ISOLATE + figures + END_OF_ISOLATE


def without_direction_marks(text: str) -> str:
    return text if text.isascii() else _MARKS.sub("", text)
