"""A QR code in a terminal, two modules to a character."""

from itertools import zip_longest

from rich.text import Text

from toam.formats.qr import qr_rows

BLOCKS = {("0", "0"): " ", ("1", "0"): "▀", ("0", "1"): "▄", ("1", "1"): "█"}
BORDERS = (4, 3, 2)


def code_lines(link: str, width: int, height: int) -> list[Text]:
    """With the widest border that fits, or no lines if none does."""
    for border in BORDERS:
        rows = qr_rows(link, border)
        if len(rows) <= min(width, 2 * height):
            pairs = zip_longest(rows[::2], rows[1::2], fillvalue="0" * len(rows))
            texts = ("".join(BLOCKS[both] for both in zip(*pair, strict=True)) for pair in pairs)
            return [Text(text, "black on bright_white") for text in texts]
    return []
