"""Keeps glyphs in the atlas. Each is painted when a text first needs it."""

import struct

from toam.look.look import Look
from toam.look.words import Words
from toam.screens.audience.drawing.atlas import GRID, Atlas, AtlasFullError, Cell, Shelves
from toam.screens.audience.drawing.raster import Frame, frame_of, painted
from toam.screens.audience.drawing.shaping import Paragraph, Shape, Typeface
from toam.screens.backstage import give_way

QUAD = struct.Struct("8f")
EMS = (128, 104, 88, 72, 56, 48, 36, 24)
# So many glyphs must fit on a page, which is more than the fullest scene has.
MOST_LETTERS, MOST_IDEOGRAPHS = 130, 400
MOST_ENLARGED = 1.6  # times its em, beyond which an ideograph is painted as finely as a letter
MOST_EMS = 10  # Only a damaged font has a wider glyph, which might not fit on a page.
Quad = tuple[float, ...]  # its place from the pen in ems, and its corners in the atlas


class Page:
    """It is half of the room for glyphs, from when it is empty until it is full."""

    def __init__(self, spaces: list[Cell]) -> None:
        self.spaces, self.shelves = spaces, Shelves(spaces)
        self.quads: dict[tuple[Shape, int], Quad] = {}


class Glyphs:
    """Takes all the room that is left in the atlas. Use it from one thread at a time.

    An evening in Chinese has more glyphs than any texture holds. So when one page is full the
    other is begun again, and the scene that is on the screen keeps its glyphs meanwhile.
    """

    def __init__(self, look: Look, atlas: Atlas, words: Words | None = None) -> None:
        """`words` give the language and the direction, if those are not the look's."""
        words = words or look.words
        self.right_to_left = words.right_to_left
        self.text = Typeface.for_words(look.text_fonts, words)
        self.display = Typeface.for_words(look.display_fonts, words)
        self.atlas = atlas
        self.page, self._last_page = map(Page, atlas.halves_of_the_rest())
        self._letter_em, self._ideograph_em = map(self._em_to_hold, (MOST_LETTERS, MOST_IDEOGRAPHS))

    def _em_to_hold(self, count: int) -> int:
        area = self.page.shelves.free_area
        return next((em for em in EMS if count * (1.2 * em + GRID) ** 2 <= area), EMS[-1])

    def em_for(self, paragraph: Paragraph, size: float) -> int:
        """Returns how many texels to the em its glyphs have, when it is drawn at this size."""
        is_small = paragraph.east_asian and size <= self._ideograph_em * MOST_ENLARGED
        return self._ideograph_em if is_small else self._letter_em

    def quad(self, shape: Shape, em: int) -> Quad:
        """A blank has an empty one. New pixels wait in the atlas for the renderer."""
        try:
            return self._on_this_page(shape, em)
        except AtlasFullError:
            self.page, self._last_page = Page(self._last_page.spaces), self.page
            return self._on_this_page(shape, em)

    def has(self, page: Page) -> bool:
        """Says whether this page's glyphs are all still in their places."""
        return page is self.page or page is self._last_page

    def _on_this_page(self, shape: Shape, em: int) -> Quad:
        quads = self.page.quads
        if (shape, em) not in quads:
            frame = frame_of(shape, em)
            fits = frame and max(frame.w, frame.h) <= MOST_EMS * em
            quads[shape, em] = self._paint(shape, em, frame) if frame and fits else ()
        return quads[shape, em]

    def _paint(self, shape: Shape, em: int, frame: Frame) -> Quad:
        give_way()
        # Filtering reads a little past the edge, where a glyph of an earlier page may be left.
        rim = GRID // 2
        cell = self.page.shelves.reserve(frame.w + 2 * rim, frame.h + 2 * rim)
        whole = Frame(frame.left - rim, frame.top - rim, cell.w, cell.h)
        self.atlas.fresh.append((cell, painted(shape, em, whole)))
        used = Cell(cell.x + rim, cell.y + rim, frame.w, frame.h)
        return (*(length / em for length in frame), *used.corners(self.atlas.side))
