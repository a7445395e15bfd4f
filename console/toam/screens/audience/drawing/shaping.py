"""Turns text into glyphs. ICU gives its directions and breaks, and HarfBuzz shapes each run.

Lengths are in ems, with y downwards. Places in a text count its code points.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import icu
import regex
import uharfbuzz as hb

from toam.look.fallback import EAST_ASIAN, font_for, is_emoji, needs_no_glyph, script_of
from toam.look.fonts import Font
from toam.look.words import Words
from toam.rules.characters import characters, has_right_to_left

LEAST_SPACE = 0.24  # heavy, outlined words run together with less
TALLEST, DEEPEST = 1.5, 0.7  # no room is made for a pile of marks that goes further
SPACES = re.compile(r"[^\S\xa0\u2007\u202f]+")  # a no-break space is kept, as in 1 000 €
STEERS_DIRECTION = re.compile("[\u061c\u200f\u202b\u202e\u2066-\u2068]")
# These scripts put no spaces between words. Each figure is the most that a name is likely to have.
_UNSPACED = {
    regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+"): 6,
    regex.compile(r"\p{Thai}+"): 14,
}


@lru_cache(maxsize=256)
def clean(text: str) -> str:
    """A soft hyphen is dropped, since a line that ended at one would need it drawn."""
    return SPACES.sub(" ", unicodedata.normalize("NFC", text.replace("\xad", ""))).strip()


class Shape(NamedTuple):
    """It is one of a font's glyphs, wherever it is used."""

    font: Font
    number: int
    in_colour: bool


class Glyph(NamedTuple):
    place: int  # where the characters that it stands for begin
    shape: Shape
    advance: float
    across: float  # from the pen, as for a mark that sits on its letter
    down: float


class Style(NamedTuple):
    """A run is a stretch of text that has one style, and so can be shaped in one go."""

    level: int  # of the bidirectional algorithm, where an odd one is right to left
    script: str
    font: Font
    in_colour: bool


class Run(NamedTuple):
    start: int
    style: Style
    glyphs: list[Glyph]  # from left to right


@lru_cache(maxsize=4096)
def ink_of(shape: Shape) -> tuple[float, float, float, float]:
    """Returns the left, top, right and bottom of what it covers, from its pen."""
    found, unit = shape.font.shaper.get_glyph_extents(shape.number), shape.font.units_per_em
    left, up, width, height = found or (0, 0, 0, 0)
    return left / unit, -up / unit, (left + width) / unit, -(up + height) / unit


class Paragraph:
    """It is shaped once, and can then be cut into lines of any width."""

    def __init__(self, text: str, runs: list[Run], breaks: list[int]) -> None:
        self.text = text
        self.runs = runs  # from left to right, which is also their order in any one line
        self.breaks = breaks  # where a line may begin or end, from 0 to the text's length
        self.east_asian = any(run.style.script in EAST_ASIAN for run in runs)
        self.is_wide = self.east_asian or any(run.style.in_colour for run in runs)
        advances, self.top, self.bottom = [0.0] * len(text), 0.0, 0.0
        for run in runs:
            for place, shape, advance, _, down in run.glyphs:
                advances[place] += advance
                if not (shape.in_colour or text[place].isascii()):
                    _, top, _, bottom = ink_of(shape)
                    self.top, self.bottom = (
                        min(self.top, top + down),
                        max(self.bottom, bottom + down),
                    )
        self.top, self.bottom = max(self.top, -TALLEST), min(self.bottom, DEEPEST)
        self.reach = [0.0, *accumulate(advances)]  # the width of all that is before each place
        self.width = self.reach[-1]

    def between_characters(self, start: int, end: int) -> list[int]:
        """Returns where it can be cut with no character or ligature split, up to `end`."""
        whole = accumulate(map(len, characters(self.text[start:end])), initial=start)
        glyphs = {glyph.place for run in self.runs for glyph in run.glyphs}
        return [place for place in whole if place > start and (place in glyphs or place == end)]

    def line(self, start: int, end: int) -> list[Glyph]:
        """Returns that part's glyphs from left to right, without any space at its end."""
        end = start + len(self.text[start:end].rstrip(" "))
        return [glyph for run in self.runs for glyph in run.glyphs if start <= glyph.place < end]


class Typeface:
    """A look's fonts in their order, in a show's language. Use it from one thread at a time."""

    def __init__(self, fonts: tuple[Font, ...], language: str, right_to_left: bool) -> None:
        self._fonts, self._language, self._right_to_left = fonts, language, right_to_left
        self._breaker = cache(_line_breaker)
        self.shaped = lru_cache(maxsize=512)(self._shaped)
        self.cap_height = -ink_of(self.shaped("H").runs[0].glyphs[0].shape)[1]

    @classmethod
    def for_words(cls, fonts: tuple[Font, ...], words: Words) -> "Typeface":
        return cls(fonts, words.language, words.right_to_left)

    def runs_right_to_left(self, text: str) -> bool:
        bidi = self._ordered(text)
        return bool(bidi and bidi.getParaLevel() % 2)

    def _ordered(self, text: str) -> icu.Bidi | None:
        """Its first letter gives the direction. If all are in isolates, the show's is taken."""
        if not (has_right_to_left(text) or STEERS_DIRECTION.search(text)):
            return None
        bidi = icu.Bidi()
        default = icu.Bidi.DEFAULT_RTL if self._right_to_left else icu.Bidi.DEFAULT_LTR
        bidi.setPara(icu.UnicodeString(text), default)
        return bidi

    def _shaped(self, text: str) -> Paragraph:
        bidi, units = self._ordered(text), _in_utf_16(text)
        if text.isascii() and self._fonts[0].characters.issuperset(text):
            stretches = [(Style(0, "Latn", self._fonts[0], False), len(text))]
        else:
            levels = [*map(bidi.getLevelAt, units[:-1])] if bidi else [0] * len(text)
            grouped = groupby(self._styles(text, levels), itemgetter(0))
            stretches = [(style, sum(size for _, size in each)) for style, each in grouped]
        language = self._language_of({style.script for style, _ in stretches})
        edges = pairwise(accumulate((size for _, size in stretches), initial=0))
        runs = [
            Run(start, style, _shape(text[start:end], start, style, language))
            for (style, _), (start, end) in zip(stretches, edges, strict=True)
        ]
        if bidi:
            runs.sort(key=lambda run: bidi.getVisualIndex(units[run.start]))
        breaker = self._breaker(language)
        breaker.setText(text)
        places = {unit: place for place, unit in enumerate(units)}
        breaks, within = map(places.__getitem__, breaker), _within_names(text)
        return Paragraph(text, runs, [0, *(each for each in breaks if each not in within)])

    def _styles(self, text: str, levels: list[int]) -> Iterator[tuple[Style, int]]:
        """Yields each character's, with its length. A sign or a space joins the script before."""
        script, font, place = next(filter(None, map(script_of, text)), "Latn"), self._fonts[0], 0
        for character in characters(text):
            script = script_of(character) or script
            # If no one font has a letter together with its marks, each is taken where it is found.
            for part in [character] if font_for(character, self._fonts, script) else character:
                if not (needs_no_glyph(part) and font.has(" ") and not font.in_colour):
                    font = font_for(part, self._fonts, script) or self._fonts[0]
                yield Style(levels[place], script, font, is_emoji(part, font)), len(part)
            place += len(character)

    def _language_of(self, scripts: set[str]) -> str:
        """Chinese, Japanese and Korean each write some of the same characters in their own way."""
        if scripts & {"Hira", "Kana"}:
            return "ja"
        if "Hang" in scripts:
            return "ko"
        if "Hani" in scripts and self._language.partition("-")[0] not in ("zh", "ja", "ko", "yue"):
            return "zh-Hans"
        return self._language


def _in_utf_16(text: str) -> Sequence[int]:
    """Returns each place as ICU counts it, for which an emoji is two."""
    if max(text, default="") <= "\uffff":
        return range(len(text) + 1)
    return [*accumulate((1 + (each > "\uffff") for each in text), initial=0)]


def _count_letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _within_names(text: str) -> set[int]:
    """A little Chinese, Japanese or Thai in another script's sentence is a name, kept whole."""
    if text.isascii():
        return set()
    places = set[int]()
    for unspaced, longest in _UNSPACED.items():
        found = [*unspaced.finditer(text)]
        if found and 2 * sum(_count_letters(each[0]) for each in found) <= _count_letters(text):
            names = (each for each in found if len(each[0]) <= longest)
            places.update(*(range(each.start() + 1, each.end()) for each in names))
    return places


def _line_breaker(language: str) -> icu.BreakIterator:
    """Korean is broken at its spaces, as on television, and not between any two syllables."""
    name = "ko@lw=phrase" if language == "ko" else language.replace("-", "_")
    return icu.BreakIterator.createLineInstance(icu.Locale(name))


def _shape(text: str, start: int, style: Style, language: str) -> list[Glyph]:
    if not text:
        return []
    font, unit = style.font, style.font.units_per_em
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text.translate(font.stand_ins))])
    buffer.direction = "rtl" if style.level % 2 else "ltr"
    buffer.script, buffer.language = style.script, language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font.shaper, buffer)
    glyphs = []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        place, advance = info.cluster, position.x_advance / unit
        if text[place] in " \xa0" and advance:
            advance = max(advance, LEAST_SPACE)
        shape = Shape(font, info.codepoint, style.in_colour)
        across, down = position.x_offset / unit, -position.y_offset / unit
        glyphs.append(Glyph(start + place, shape, advance, across, down))
    return glyphs
