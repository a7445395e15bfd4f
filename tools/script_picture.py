"""Draws each script beside Pango's drawing of it: `python -m tools.script_picture`."""

from pathlib import Path

from PIL import Image

from toam.look.load import load_look
from toam.screens.gl import prepare

PICTURE = Path(__file__).parents[1] / "docs/images/scripts.webp"
COLUMN, ROW, MARGIN = 1120, 124, 40


def main() -> None:
    prepare(headless=True)
    from tests.screens.audience.lettering import LINES, Slate, by_pango

    with Slate(load_look(None), 4096) as slate:
        rows = [(slate.line("The big screen"), slate.line("Pango"))]
        rows += [(slate.line(line[0]), by_pango(*line)) for line in LINES.values()]
    sheet = Image.new("RGB", (2 * COLUMN + MARGIN, len(rows) * ROW + MARGIN))
    for row, pictures in enumerate(rows):
        for column, picture in enumerate(pictures):
            top = MARGIN // 2 + row * ROW + (ROW - picture.height) // 2
            sheet.paste(picture, (MARGIN + column * COLUMN, top))
    sheet.reduce(2).save(PICTURE, quality=88)


if __name__ == "__main__":
    main()
