"""Small fonts, made for a test."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def write_font(file, characters, colour=None, weight=None):
    """Each character is a square. With a colour, it is layered as Windows's emoji are.

    With a weight, it is a variable font that has that one by default.
    """
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    square, names = pen.glyph(), [".notdef", "square", "layer"]
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupGlyf(dict.fromkeys(names, square))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    if weight:
        builder.setupFvar([("wght", 100, weight, 900, "Weight")], [])
    if colour:
        builder.setupCOLR({"square": [("layer", 0)]})
        builder.setupCPAL([[(*(level / 255 for level in colour), 1.0)]])
    file.parent.mkdir(parents=True, exist_ok=True)
    builder.save(file)
    return file
