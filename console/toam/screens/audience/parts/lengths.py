"""How long a text looks in any script, for a scene to choose its layout by."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import ceil

from icu import BreakIterator, Locale, UnicodeString

from toam.rules.characters import characters, cut
from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot

LETTER = 0.42  # ems; the width of an average Latin letter
# In Latin, Greek and Cyrillic, each code point is a letter of about that width.
_LIKE_LATIN = re.compile(r"[\x00-\u02ff\u0370-\u052f‐-…€−]*")


def latin_length(shot: Shot[View], text: str) -> int:
    """Returns the number of Latin letters that would take as much room."""
    return len(text) if _LIKE_LATIN.fullmatch(text) else ceil(shot.canvas.width(text) / LETTER)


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


def _unbroken(run: str) -> list[str]:
    """Finds the words in a script that has no spaces between them."""
    if _LIKE_LATIN.fullmatch(run):
        return [run]
    breaks, units = BreakIterator.createLineInstance(Locale.getRoot()), UnicodeString(run)
    breaks.setText(units)
    return [str(units[start:end]) for start, end in pairwise((0, *breaks))]


def widest_word(shot: Shot[View], *texts: str) -> float:
    """Returns the width in ems of the longest stretch in which no line should end."""
    words = {word for text in texts for run in text.split() for word in _unbroken(run)}
    return max(map(shot.canvas.width, words), default=0)


def cut_short(shot: Shot[View], text: str, width: float) -> str:
    """Shortens the text by whole characters, so that it is not squeezed past reading."""
    if (share := width / (28 * shot.canvas.width(text, heavy=True) or 1)) >= 1:
        return text
    return cut(text, max(2, int(len(characters(text)) * share)), "…").replace(" …", "…")
