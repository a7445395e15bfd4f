"""How long a text looks in any script, for a scene to choose its layout by."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import ceil

from toam.rules.views import View
from toam.screens.audience.drawing.fit import cut_short
from toam.screens.audience.drawing.shaping import Typeface, clean
from toam.screens.audience.parts.shot import Shot

LETTER = 0.42  # ems; the width of an average Latin letter
NARROWED = 28  # the width of an em of the smallest size, once it is squeezed a little
# In Latin, Greek and Cyrillic, each code point is a letter of about that width.
_LIKE_LATIN = re.compile(r"[\x00-\u02ff\u0370-\u052f‐-…€−]*")


def is_like_latin(text: str) -> bool:
    return _LIKE_LATIN.fullmatch(text) is not None


def latin_length(shot: Shot[View], text: str) -> int:
    """Returns the number of Latin letters that would take as much room."""
    return len(text) if is_like_latin(text) else ceil(shot.canvas.width(text) / LETTER)


def in_handfuls(shot: Shot[View], names: Iterable[str], longest: int) -> list[list[str]]:
    """Groups names so that no list of them, with its commas, looks longer than this."""
    groups: list[list[str]] = [[]]
    used = 0
    for name in names:
        own = latin_length(shot, name)
        if used and used + own > longest:
            groups.append([])
            used = 0
        groups[-1].append(name)
        used += own + len(", ")
    return groups


def _words(face: Typeface, text: str) -> Iterable[float]:
    """Chinese and Thai have no spaces between their words, and yet a line may end there."""
    if is_like_latin(text):
        return (face.shaped(word).width for word in clean(text).split())
    shaped = face.shaped(clean(text))
    return (shaped.reach[end] - shaped.reach[start] for start, end in pairwise(shaped.breaks))


def widest_word(face: Typeface, *texts: str) -> float:
    """Returns the width in ems of the longest stretch in which no line should end."""
    return max((width for text in texts for width in _words(face, text)), default=0)


def shortened(shot: Shot[View], text: str, width: float) -> str:
    """Cuts the text short, so that it is not squeezed past reading."""
    return cut_short(shot.canvas.shaped(text, heavy=True), width / NARROWED).replace(" …", "…")
