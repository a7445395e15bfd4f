"""A font file, as HarfBuzz reads it."""

from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

# Word processors put in marks that many fonts lack. The first look-alike that a font has is drawn.
_LOOK_ALIKES = {"\u2010": "-", "\u2011": "-", "\u2012": "–-", "′": "ʹ'", "″": 'ʺ"'}
_LOOK_ALIKES |= dict.fromkeys("\u115f\u1160\u3164\uffa0", " ")  # Korean keyboards' blanks
REGULAR_WEIGHT, BOLD_WEIGHT = 400, 700


class Font:
    """Any thread may use it, since nothing about it changes."""

    def __init__(self, file: Path, data: hb.Blob, bold: bool = False) -> None:
        """Raises ValueError. `bold` is for a font that has all its weights in one file."""
        face = hb.Face(data)
        self.file = file
        self.shaper = hb.Font(face)
        self.units_per_em: int = face.upem
        self.in_colour: bool = face.has_color_png or face.has_color_paint or face.has_color_layers
        # HarfBuzz does not complain of a table that is cut off or damaged: it takes it for empty.
        tables = {tag for tag in face.table_tags if face.reference_table(tag)}
        has_shapes = tables & {"CFF ", "CFF2", "CBDT", "sbix"} or tables >= {"glyf", "loca"}
        if not (has_shapes and tables >= {"head", "hmtx"} and face.unicodes):
            raise ValueError("is not a usable TrueType or OpenType font")
        weights = (axis.default_value for axis in face.axis_infos if axis.tag == "wght")
        if bold or any(each < REGULAR_WEIGHT for each in weights):  # Many begin as a hairline.
            self.shaper.set_variations({"wght": BOLD_WEIGHT})
        self.stand_ins = {
            ord(mark): ord(other)
            for mark, others in _LOOK_ALIKES.items()
            for other in reversed(others)
            if not self._glyph(ord(mark)) and self._glyph(ord(other))
        }

    def _glyph(self, code: int) -> int | None:
        glyph: int | None = self.shaper.get_nominal_glyph(code)
        return glyph

    def has(self, text: str) -> bool:
        return all(code in self.stand_ins or self._glyph(code) for code in map(ord, text))

    @property
    def is_only_for_emoji(self) -> bool:
        """Says so of a font whose digits and spaces are there only to make up emoji."""
        return self.in_colour and not self.has("A")

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.shaper.face.unicodes))


def read_font(file: Path) -> Font:
    """Reads it whole, since its stick may be pulled out. Raises ValueError or OSError."""
    return Font(file, hb.Blob(file.read_bytes()))
