"""A play on words with each word on a tile, since each stands for a word of the answer."""

from math import ceil

from toam.rules.views import View
from toam.screens.audience.parts.direction import Word, words_apart
from toam.screens.audience.parts.lengths import is_like_latin
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import tile
from toam.screens.box import Box

SIZES = (170, 150, 134, 120, 108, 98, 88, 80)
MOST_WORDS = 12
# In ems.
PADDING, TALL, GAP = 0.5, 1.36, 0.1
CLEARANCE = 0.48  # from the frame, for scripts whose marks and tails fill their line
Row = list[tuple[Word, float]]


def _rows(words: Row, room: float) -> list[Row]:
    rows: list[Row] = [[]]
    used = 0.0
    for word, width in words:
        if used and used + width > room:
            rows.append([])
            used = 0.0
        rows[-1].append((word, width))
        used += width + GAP
    return rows


def _arranged(words: Row, box: Box, tall: float) -> tuple[int, list[Row]] | None:
    """Returns the largest size at which they fit, in rows of nearly equal length."""
    widest = max(width for _, width in words)
    for size in SIZES:
        room = box.w / size
        count = len(_rows(words, room))
        if widest <= room and (count * (tall + GAP) - GAP) * size <= box.h:
            even = max(widest, sum(width for _, width in words) / count)
            tries = (_rows(words, min(room, even + n / 2)) for n in range(ceil(room * 2) + 1))
            return size, next(rows for rows in tries if len(rows) <= count)
    return None


def word_tiles(shot: Shot[View], text: str, box: Box) -> None:
    """A long one shares a single tile. Nothing fades in: the buzzers open as it appears."""
    canvas, colours = shot.canvas, shot.colours
    words = [(e, canvas.width(e.text, heavy=True) + PADDING) for e in words_apart(text, box)]
    tall = TALL if is_like_latin(text) else canvas.leading(text) + CLEARANCE
    if not (0 < len(words) <= MOST_WORDS and (found := _arranged(words, box, tall))):
        canvas.text(text, tile(shot, box, colours.text).inset(0, 2), 110, colours.ink)
        return
    size, rows = found
    for line, row in zip(box.rows(len(rows), GAP * size, tall * size), rows, strict=True):
        room = line.middle((sum(width + GAP for _, width in row) - GAP) * size)
        for word, width in sorted(row, key=lambda each: each[0].from_left):
            place, room = room.cut_left(width * size, GAP * size)
            tile(shot, place, colours.text)
            canvas.text(word.text, place, size, colours.ink, heavy=True, lines=1)
