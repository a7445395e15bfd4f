"""A QR code, over its address."""

import re
from functools import partial

from PIL import Image, ImageOps

from toam.look.pictures import Picture
from toam.rules.views import View
from toam.screens.audience.drawing.palette import WHITE
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import plate
from toam.screens.box import Box

RIM = 10
QUIET_ZONE = 4  # modules
CAPTION = 64
SHORT_ADDRESS = re.compile(r"https?://(?:www\.)?([!-~]{1,36}?)/?")


def _modules(text: str) -> Image.Image:
    import segno  # It is slow to load, and most scenes have no code.

    code = segno.make_qr(text, error="m", encoding="utf-8")
    side = len(code.matrix)
    dark = Image.frombytes("L", (side, side), b"".join(code.matrix))
    return ImageOps.expand(dark, QUIET_ZONE).point(lambda level: 0 if level else 255)


def qr_picture(text: str) -> Picture:
    return Picture(f"QR code for {text}", partial(_modules, text))


def qr_code(shot: Shot[View], text: str, box: Box, label: str = "") -> None:
    """Draws it black on white, over its label or address if that is short enough."""
    side = min(box.w, box.h - CAPTION)
    caption, card = box.middle(side, side + CAPTION).cut_bottom(CAPTION - 8, 8)
    shot.canvas.panel(shot.kit.plate, card, (WHITE, shot.colours.gold, WHITE), 0.5)
    shot.canvas.photo(qr_picture(text), card.inset(RIM), radius=14)
    address = SHORT_ADDRESS.fullmatch(text)
    words = label or (address[1] if address else shot.say("scan"))
    room = plate(shot, caption, shot.colours.deep, shot.colours.dull)
    if 34 * 0.8 * shot.canvas.width(words) > room.w:
        words = shot.say("scan")
    shot.canvas.text(words, room, 40, shot.colours.text, lines=1)
