"""Text alone on black, as the screens draw it and as Pango does."""

import os
import subprocess
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageFilter
from pyglet import gl

from toam.look import stock
from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import Atlas
from toam.screens.audience.drawing.canvas import Canvas
from toam.screens.audience.drawing.glyphs import Glyphs
from toam.screens.audience.drawing.grid import Grid
from toam.screens.audience.drawing.painter import Painter, Pieces
from toam.screens.audience.drawing.plan import joined
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.box import Box
from toam.screens.gl import Surface

SIZE = 64
WHITE = (255, 255, 255)
# Each line, the font that Pango is to fall back to, and its language.
LINES = {
    "Latin": ("Zoë Nguyễn’s office, № 5: AVATAR or x\u0301?", "Noto Sans", "en"),
    "Arabic": ("ما هي (القاهرة) عام 1952؟ مُعَلِّم لا", "Noto Sans Arabic", "ar"),
    "Persian": ("علی\u200cرضا پژمان، ۱۴۰۳", "Noto Sans Arabic", "fa"),
    "Hebrew": ("שָׁלוֹם, Ada: מה קרה בשנת 1948?", "Noto Sans Hebrew", "he"),
    "Devanagari": ("क्षत्रिय प्रिया की हिन्दी सर्वश्रेष्ठ है।", "Noto Sans Devanagari", "hi"),
    "Thai": ("น้ำตาลที่ปู่ซื้อราคากี่บาท", "Noto Sans Thai", "th"),
    "Chinese": ("李明：这条直路通往哪里？骨", "Noto Sans CJK SC", "zh-cn"),
    "Japanese": ("東京タワーの高さは？直す、骨", "Noto Sans CJK JP", "ja"),
    # Pango raises a Latin font's question mark after Korean, so this has none.
    "Korean": ("대한민국의 수도는 어디입니까", "Noto Sans CJK KR", "ko"),
    "Emoji": ("🦉🇯🇵👍🏽👩‍🚀❤️", "Noto Color Emoji", "en"),
}


class Slate(Surface):
    def __init__(self, look, side=2048):
        super().__init__(1920, 1080)
        atlas, self._viewport = Atlas(side), Viewport(1920, 1080)
        self.glyphs, self._album = Glyphs(look, atlas), Album(look, print, waits=True)
        self._painter, self._pieces = Painter(atlas), Pieces()
        self._painter.aim(self._viewport)

    def set(self, text, width=1900, height=300, size=SIZE, **how):
        canvas = Canvas(self.glyphs, self._album, Grid(self._viewport.whole), 0, 0, still=True)
        canvas.shadowed_from = 9999
        canvas.text(text, Box(10, 10, width, height), size, WHITE, **how)
        return canvas

    def picture(self, canvas):
        self.use()
        gl.glViewport(0, 0, 1920, 1080)
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._painter.paste_everything()
        self._painter.begin()
        self._pieces.hold(joined(canvas.pieces))
        self._painter.blend(self._pieces)
        return inked(self.image())

    def line(self, text, **how):
        return self.picture(self.set(text, **how))


def inked(picture):
    picture = picture.convert("RGB")
    return picture.crop(picture.convert("L").point(lambda level: level > 40).getbbox())


def by_pango(text, fallback, language):
    """Pango does its own ordering, choice of font and shaping, with the system's libraries."""
    with TemporaryDirectory() as name:
        settings, picture = Path(name, "fonts.conf"), Path(name, "line.png")
        settings.write_text(
            f"<fontconfig><dir>{escape(str(stock.TEXT_FONT.parent))}</dir><selectfont><rejectfont>"
            "<glob>*.woff</glob></rejectfont></selectfont>"
            "<include>/etc/fonts/fonts.conf</include></fontconfig>"
        )
        Path(name, "line.txt").write_text(text)
        command = (
            "pango-view", "-q", f"--font=Fira Sans Condensed,{fallback} Semi-Bold {SIZE}px",
            f"--language={language}", "--hinting=none", "--hint-metrics=off", "--antialias=gray",
            "--subpixel-positions", "--background=black", "--foreground=white", "--margin=40",
            "-o", picture, Path(name, "line.txt"),
        )  # fmt: skip
        subprocess.run(command, env=os.environ | {"FONTCONFIG_FILE": str(settings)}, check=True)
        return inked(Image.open(BytesIO(picture.read_bytes())))


def unlikeness(one, other):
    """Returns the worst difference, from 0 to 255, over any patch about the size of a dot."""
    if any(abs(a - b) > 2 + a / 100 for a, b in zip(one.size, other.size, strict=True)):
        return 255
    soft = (each.resize(one.size).filter(ImageFilter.GaussianBlur(3)) for each in (one, other))
    return max(high for _, high in ImageChops.difference(*soft).getextrema())
