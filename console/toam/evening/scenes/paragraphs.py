"""Text that keeps its line breaks, all at one size."""

from itertools import pairwise
from math import ceil
from operator import itemgetter

from toam.rules.views import View
from toam.screens.audience.drawing.fit import SMALLEST, wrapped
from toam.screens.audience.parts.direction import reading
from toam.screens.audience.parts.lengths import widest_word
from toam.screens.audience.parts.shot import Shot
from toam.screens.box import Box

GAP = 0.22  # of an em, after each typed line
BLANK = 0.5  # of an em
GUTTER = 40
LINES_TO_A_COLUMN = 8
MOST_COLUMNS = 4
Column = list[tuple[str, float]]  # each typed line, with its height


def _height(shot: Shot[View], line: str, width: float, size: float) -> float:
    if not line:
        return BLANK * size
    return (shot.canvas.count_lines(line, width, size) * shot.canvas.leading(line) + GAP) * size


def _flow(shot: Shot[View], lines: list[str], box: Box, size: float) -> list[Column]:
    """Flows the lines into as many columns of this shape as they need."""
    columns: list[Column] = [[]]
    used = 0.0
    for line in lines:
        height = _height(shot, line, box.w, size)
        if used and used + height > box.h:
            columns.append([])
            used = 0.0
        if line or used:
            columns[-1].append((line, height))
            used += height
    return columns


def _size(shot: Shot[View], lines: list[str], box: Box, across: int, largest: float) -> float:
    """Returns the largest size at which all fit on one page, and no word is squeezed."""
    size = min(largest, box.w / (widest_word(shot.canvas.face(), *lines) or 1))
    while size > SMALLEST:
        columns = _flow(shot, lines, box, size)
        if len(columns) <= across and all(sum(h for _, h in each) <= box.h for each in columns):
            return size
        size *= 0.92
    return SMALLEST


def _in_pages(shot: Shot[View], line: str, box: Box) -> list[str]:
    """Splits a typed line that one page would crush into parts of about the same length."""
    if not shot.canvas.crushes(line, box, SMALLEST):
        return [line]
    shaped = shot.canvas.shaped(line)
    ends = wrapped(shaped, box.w, 1e6, SMALLEST, 9999)[1]
    pages = ceil(len(ends) / max(1, int(box.h / SMALLEST / shot.canvas.leading(line))))
    cuts = (ends[len(ends) * (n + 1) // pages - 1] for n in range(pages))
    return [shaped.text[start:end] for start, end in pairwise((0, *cuts))]


def paragraphs(shot: Shot[View], text: str, box: Box, largest: float, turn: int = 0) -> None:
    """A long list goes into columns, and any long text on to pages, of which `turn` picks one."""
    typed = [line.strip() for line in text.strip().splitlines()]
    lines = [line for above, line in pairwise(["", *typed]) if line or above]
    if not lines:
        return
    box = reading(shot, box, *lines)
    widest = max(map(shot.canvas.width, lines)) * SMALLEST + GUTTER
    most = min(int(box.w / widest), ceil(len(lines) / LINES_TO_A_COLUMN), MOST_COLUMNS)
    choices = (box.columns(count, GUTTER) for count in range(max(1, most), 0, -1))
    size, boxes = max(
        ((_size(shot, lines, each[0], len(each), largest), each) for each in choices),
        key=itemgetter(0),
    )
    if size == SMALLEST:
        lines = [part for line in lines for part in _in_pages(shot, line, boxes[0])]
    columns = _flow(shot, lines, boxes[0], size)
    page = turn % ceil(len(columns) / len(boxes))
    shown = columns[page * len(boxes) :][: len(boxes)]
    tallest = min(box.h, max(sum(height for _, height in column) for column in shown))
    for room, column in zip(box.columns(len(shown), GUTTER), shown, strict=True):
        room = room.middle(h=tallest)
        for line, height in column:
            row, room = room.cut_top(min(height, tallest))
            shot.canvas.text(line, row, size, shot.colours.text)
