"""Shares a box out between a question's picture, its text, and its choices or answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from toam.screens.audience.drawing.fit import LEADING, SMALLEST, leading_of, narrowest
from toam.screens.audience.drawing.shaping import Paragraph, Typeface, clean
from toam.screens.audience.parts.choices import GAP, text_width
from toam.screens.audience.parts.lengths import widest_word
from toam.screens.audience.parts.pictures import RIM
from toam.screens.box import Box

SIZES = (76, 68, 60, 54, 48, 42, 38, SMALLEST)  # of a choice
COMFORTABLE = 48  # the picture gives way until the words are this large, while it is large itself
LARGE = 0.7  # of the longest side that the picture could have
BESIDE = (0.66, 0.58, 0.5, 0.42, 0.34, 0.26, 0.2)  # the picture's share of the width
ABOVE = (0.8, 0.72, 0.64, 0.56, 0.48, 0.4, 0.3, 0.22)  # or of the height
SPACE = 16
MARGIN = 35  # on each side of the text, at the least
SMALL_SIGN = 130  # for a clip, beside the text, when a picture has the larger place
AMPLE = 760  # a width for the words
LINE = SMALLEST * LEADING
LEAST_ROW = 66
LONG_WORD = 5  # ems; a longer one is broken at this size, or is rare
FULLNESS = attrgetter("fullness")


class Lengths(NamedTuple):
    """Holds each text's length on one line, in ems."""

    text: float
    choices: tuple[float, ...]
    answer: float  # 0 unless it is drawn by itself
    word: float  # the longest in any choice, which must not be broken
    leading: float  # the height of a line of the tallest script among them
    narrowest: float  # the least share of their width at which they can all be read
    sign: float  # the width that is taken from the text


class Layout(NamedTuple):
    text: Box
    below: Box  # for the choices or the answer
    size: float
    across: int
    fullness: float  # over 1, the letters must be narrowed
    picture: Box | None = None

    def crushes(self, lengths: Lengths) -> bool:
        return self.fullness * lengths.narrowest > 1


def measure(
    face: Typeface, text: str, choices: Sequence[str], has_sign: bool,
    answer: Paragraph | None = None,
) -> Lengths:  # fmt: skip
    asked, *offered = shaped = [face.shaped(clean(each)) for each in (text, *choices)]
    return Lengths(
        asked.width,
        tuple(each.width for each in offered),
        answer.width if answer else 0,
        widest_word(face, *choices),
        max(map(leading_of, shaped)),
        max(map(narrowest, (*shaped, answer or asked))),
        SMALL_SIGN if has_sign else 0,
    )


def _text_width(box: Box, lengths: Lengths) -> float:
    return max(box.w - 2 * MARGIN - min(lengths.sign, box.w / 6), 1)


def _height(ems: float, size: float, width: float, leading: float) -> float:
    lines = ems * size / max(width, 1)
    return (1 if lines <= 1 else ceil(lines * 1.06)) * size * leading  # lines do not end flush


def _at_size(box: Box, lengths: Lengths, size: float, across: int) -> Layout:
    lead = SMALLEST + (size - SMALLEST) * 1.3
    height = partial(_height, leading=lengths.leading)
    text = height(lengths.text, lead, _text_width(box, lengths)) + size * 0.7
    below = most = 0.0
    if lengths.choices:
        width = text_width(box.w, across, size)
        row = height(max(lengths.choices), size, width) + size * 0.42
        row *= 1 if lengths.word * size <= width or across == 1 else 10
        rows = ceil(len(lengths.choices) / across)
        below = rows * (max(row, LEAST_ROW) + GAP) - GAP
        most = below * 1.4
    elif lengths.answer:
        below = height(lengths.answer, lead, box.w - 90) + size
        most = below * 2
    if not below:
        return Layout(box, box, size, across, text / box.h)
    fullness = (text + below) / (box.h - SPACE)
    lower, upper = box.cut_bottom(min(below / fullness, most), SPACE)
    return Layout(upper, lower, size, across, fullness)


def _narrowed(box: Box, lengths: Lengths, across: int) -> Iterator[Layout]:
    """Yields each way to share whole lines of the smallest size between the text and the rest."""
    rows = ceil(len(lengths.choices) / across) or 1
    longest = max((*lengths.choices, lengths.answer))
    width = text_width(box.w, across, SMALLEST) if lengths.choices else box.w - 90
    frame = 12 if lengths.choices else 40
    for lines in range(1, int((box.h - SPACE - 26 - rows * (LEAST_ROW + GAP)) / LINE) + 1):
        upper, lower = box.cut_top(lines * LINE + 26, SPACE)
        each = max(1, int(((lower.h + GAP) / rows - GAP - frame) / LINE))
        ragged = min(lengths.word, LONG_WORD) / 2 * (each > 1)  # a line ends half a word short
        in_a_line = longest / each + ragged
        needs = lengths.text / _text_width(box, lengths) / lines, in_a_line / max(width, 1)
        yield Layout(upper, lower, SMALLEST, across, max(1.01, max(needs) * SMALLEST * 1.06))


def _words(box: Box, lengths: Lengths) -> Layout:
    """Returns the largest setting that fits, or else the one that comes nearest."""
    count = len(lengths.choices)
    ways = {0: (1,), 3: (3, 1), 5: (1, 3, 2)}.get(count, (2, 1))
    for size in SIZES:
        tried = (_at_size(box, lengths, size, across) for across in ways)
        if (best := min(tried, key=FULLNESS)).fullness <= 1:
            return best
    if not (count or lengths.answer):
        return best
    narrowed = (each for across in ways for each in _narrowed(box, lengths, across))
    return min(narrowed, key=FULLNESS, default=best._replace(fullness=best.fullness * 10))


def _with_picture(box: Box, lengths: Lengths, shape: float) -> Iterator[Layout]:
    whole = (box.h - 2 * RIM) * shape + 2 * RIM
    for width in dict.fromkeys(max(min(whole, box.w * share), 90) for share in BESIDE):
        # Few words leave room over, and the picture then comes towards the middle.
        for both in (box.middle(width + SPACE + AMPLE), box):
            side, rest = both.cut_start(width, SPACE)
            if (layout := _words(rest, lengths)).size == SIZES[0]:
                break
        yield layout._replace(picture=side)
    for height in dict.fromkeys(min(box.w / shape + 2 * RIM, box.h * share) for share in ABOVE):
        top, rest = box.cut_top(max(height, 90), SPACE)
        yield _words(rest, lengths)._replace(picture=top)


def lay_out(box: Box, lengths: Lengths, shape: float | None) -> Layout:
    """`shape` is the picture's width over its height. It is as large as the words allow."""
    if shape is None:
        return _words(box, lengths)

    def width(layout: Layout) -> float:
        assert layout.picture
        return min(layout.picture.w, layout.picture.h * shape)

    layouts = sorted(_with_picture(box, lengths, shape), key=width, reverse=True)
    if not (fitting := [each for each in layouts if each.fullness <= 1]):
        return min(layouts, key=FULLNESS)
    large = [each for each in fitting if width(each) >= LARGE * width(fitting[0])]
    return max(large, key=lambda each: min(each.size, COMFORTABLE))
