"""Orders a line as a screen does, by ICU's bidirectional algorithm."""

import icu

from toam.rules.direction import without_direction_marks


def as_seen(line: str) -> str:
    """Returns its characters from left to right. The first letter gives the line's direction."""
    order = icu.Bidi()
    order.setPara(icu.UnicodeString(line), icu.Bidi.DEFAULT_LTR)
    return without_direction_marks(str(order.writeReordered(0)))
