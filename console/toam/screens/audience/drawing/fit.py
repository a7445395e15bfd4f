"""Sets text as large as its box allows. It always fits: the last resort is narrower letters."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from toam.rules.characters import cut, length
from toam.screens.audience.drawing.shaping import LEAST_SPACE, Glyph, Paragraph, Typeface

SMALLEST = 34.0  # just over 3% of the screen's height
LEADING = 1.12
OVERHANG = 0.08  # by which an accent or a tail may reach out of its line, in ems
ARABIC_MIDDLE = 0.24  # ems above the baseline; much of the script hangs below it
ARABIC_AIR = 0.2  # ems; it would fill its line from edge to edge, as capitals do not
STEP = 0.94
# Letters narrowed this much still look right, which is better than breaking a word.
SLIGHTLY = 0.8
# Any narrower, and they are crushed. The strokes of an ideograph run together sooner.
NARROWEST, NARROWEST_IDEOGRAPH = 0.55, 0.7
ANY_LINES = 99


class Line(NamedTuple):
    width: float  # in ems
    glyphs: list[Glyph]


@dataclass(frozen=True, eq=False)
class Block:
    paragraph: Paragraph
    size: float
    squeeze: float
    width: float
    leading: float  # in ems
    baseline: float  # in ems below the middle of a line
    lines: tuple[Line, ...]

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.leading

    @property
    def is_crushed(self) -> bool:
        return self.squeeze < narrowest(self.paragraph)


Word = tuple[int, float]  # where it ends, and its width with any space after it


def narrowest(paragraph: Paragraph) -> float:
    """Returns the least share of its width at which it can still be read."""
    return NARROWEST_IDEOGRAPH if paragraph.east_asian else NARROWEST


def leading_of(paragraph: Paragraph) -> float:
    """Scripts that stack their marks, as Thai does, need more room between lines."""
    return max(LEADING, paragraph.bottom - paragraph.top + 0.03)


def _is_arabic(paragraph: Paragraph) -> bool:
    return all(run.style.script == "Arab" for run in paragraph.runs)


def _baseline(face: Typeface, paragraph: Paragraph, leading: float) -> float:
    """Capitals are centred in the line, unless that would push tall or deep letters out of it."""
    is_arabic = _is_arabic(paragraph)
    room = leading / 2 + (0 if is_arabic else OVERHANG)
    highest, lowest = -room - paragraph.top, room - paragraph.bottom
    if highest > lowest:
        return (highest + lowest) / 2
    return max(min(ARABIC_MIDDLE if is_arabic else face.cap_height * 0.48, lowest), highest)


def _words(paragraph: Paragraph, breaks: list[int]) -> list[Word]:
    reach = paragraph.reach
    return [(end, reach[end] - reach[start]) for start, end in pairwise(breaks)] or [(0, 0.0)]


def _wrap(words: list[Word], room: float) -> list[int]:
    """Returns where each line ends."""
    ends, used = [0], 0.0
    for end, width in words:
        if used and width and used + width > room:
            ends.append(end)
            used = 0.0
        ends[-1] = end
        used += width
    return ends


def _break_long(paragraph: Paragraph, room: float) -> list[Word]:
    breaks = [0]
    for end, width in _words(paragraph, paragraph.breaks):
        breaks += [end] if width <= room else paragraph.between_characters(breaks[-1], end)
    return _words(paragraph, breaks)


def _not_after_hyphens(paragraph: Paragraph) -> list[int]:
    *inner, end = paragraph.breaks
    return [*(each for each in inner if not paragraph.text.endswith("-", 0, each)), end]


def _balance(words: list[Word], total: float, count: int) -> list[int]:
    """Wrap to `count` lines of nearly equal length."""
    room = max(total / count, max(width for _, width in words)) + 0.01
    while len(ends := _wrap(words, room)) > count:
        room *= 1.04
    return ends


@lru_cache(maxsize=256)
def wrapped(
    paragraph: Paragraph, w: float, h: float, largest: float, most_lines: int
) -> tuple[float, list[int]]:
    """Returns the size that it fits at, and where its lines end."""
    words, total = _words(paragraph, paragraph.breaks), max(paragraph.width, 0.01)
    longest, leading = max(width for _, width in words), leading_of(paragraph)
    size = min(largest, h / leading, sqrt(w * h / (total * leading)) / SLIGHTLY)
    if _is_arabic(paragraph):
        size = min(size, h / (paragraph.bottom - paragraph.top + ARABIC_AIR))
    while True:
        size = max(size, SMALLEST)
        line = size * (LEADING if size == SMALLEST else leading)
        count = max(1, min(most_lines, int(h / line + 0.001)))
        room = w / size + LEAST_SPACE
        if count == 1 and total * 0.9 <= room:
            break
        if longest * 0.9 <= room and (needed := len(_wrap(words, room))) <= count:
            count = needed
            break
        if size == SMALLEST:
            words = _break_long(paragraph, max(room / SLIGHTLY, total / count))
            count = min(count, len(_wrap(words, room)))
            break
        size *= STEP
    if count > 1 and "-" in paragraph.text:
        whole = _words(paragraph, _not_after_hyphens(paragraph))
        if max(width for _, width in whole) <= room and len(_wrap(whole, room)) <= count:
            words = whole  # FIVE-CARD over RISK is better than FIVE- over CARD RISK, if it fits.
    return size, _balance(words, total, count)


@lru_cache(maxsize=256)
def fit(face: Typeface, text: str, w: float, h: float, largest: float, most_lines: int) -> Block:
    paragraph = face.shaped(text)
    w, h = max(w, 1), max(h, 1)  # a crowded scene may leave it no room at all
    size, ends = wrapped(paragraph, w, h, largest, most_lines)
    rows = (paragraph.line(start, end) for start, end in pairwise([0, *ends]))
    lines = tuple(Line(sum(glyph.advance for glyph in row), row) for row in rows)
    width = max(line.width for line in lines) * size
    leading = max(LEADING, min(leading_of(paragraph), h / (len(lines) * size)))
    squeeze, baseline = min(1.0, w / max(width, 1.0)), _baseline(face, paragraph, leading)
    if squeeze < SLIGHTLY and paragraph.is_wide and most_lines < ANY_LINES:
        # A scene counts its lines for letters, and these characters are twice as wide.
        return fit(face, text, w, h, largest, ANY_LINES)
    return Block(paragraph, size, squeeze, min(w, width), leading, baseline, lines)


@lru_cache(maxsize=256)
def fit_by_cutting(
    face: Typeface, text: str, parts: tuple[str, ...], w: float, h: float, most_lines: int
) -> Block:
    """Ends the longest of these parts with an ellipsis, so that the text is hardly narrowed."""

    def keeping(most: int) -> Block:
        short = text
        for part in sorted(parts, key=len, reverse=True):
            short = short.replace(part, cut(part, most, "…").replace(" …", "…"), 1)
        return fit(face, short, w, h, SMALLEST, most_lines)

    tried = range(3, max(map(length, parts)))
    return keeping(2 + bisect_left(tried, True, key=lambda most: keeping(most).squeeze < SLIGHTLY))


def cut_short(paragraph: Paragraph, room: float) -> str:
    """Returns as much of it as is that many ems wide, with an ellipsis if that is not all."""
    if paragraph.width <= room:
        return paragraph.text
    ends = paragraph.between_characters(0, len(paragraph.text))
    end = max((end for end in ends if paragraph.reach[end] <= room - 1), default=0)
    return paragraph.text[:end] + "…"
