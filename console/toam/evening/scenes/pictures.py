"""A producer's pictures in frames, contestants' portraits, and QR codes."""

import re
from functools import partial

import segno
from PIL import Image, ImageOps

from toam.look.pictures import Picture
from toam.rules.views import View
from toam.screens.audience.drawing.canvas import ROUND
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill, plate
from toam.screens.box import Box

RIM = 10
QUIET_ZONE = 4  # modules
CAPTION = 64
SHORT_ADDRESS = re.compile(r"https?://(?:www\.)?([!-~]{1,36}?)/?")


def framed(shot: Shot[View], name: str, box: Box) -> None:
    """Whole, in a frame of its own shape. A see-through logo gets a ground that it shows on."""
    canvas, colours = shot.canvas, shot.colours
    if (photo := canvas.find_photo(name, box)) is None:
        return
    rim = RIM if photo.opaque else 4 * RIM
    room, shape = box.inset(rim), photo.cell.w / photo.cell.h
    room = room.middle(room.h * shape, room.w / shape)
    ground = colours.deep if photo.opaque or photo.pale else WHITE
    canvas.panel(shot.kit.plate, room.inset(-rim), (ground, colours.gold, WHITE), 0.5)
    if ground == WHITE:  # a plate is shaded, and a logo is made for plain white
        canvas.stretch(shot.kit.card, room.inset(RIM - rim), (WHITE, BLACK, BLACK), 0.4)
    canvas.photo(name, room, radius=14)


def portrait(shot: Shot[View], box: Box, name: str, photo: str) -> None:
    """A disc with their photograph, or else their initial."""
    colours, disc = shot.colours, box.square()
    room = disc.inset(disc.w * 0.05)
    if found := shot.canvas.find_photo(photo, room):
        pill(shot, disc, "", colours.deep if found.opaque or found.pale else colours.text)
        shot.canvas.photo(photo, room, fill=True, radius=ROUND)
        return
    faces = (colours.red, colours.green, colours.blue)
    initial = next((letter for letter in name if letter.isalnum()), name[:1])
    pill(shot, disc, initial.upper(), faces[sum(map(ord, name)) % len(faces)])


def _modules(text: str) -> Image.Image:
    code = segno.make_qr(text, error="m", encoding="utf-8")
    side = len(code.matrix)
    dark = Image.frombytes("L", (side, side), b"".join(code.matrix))
    return ImageOps.expand(dark, QUIET_ZONE).point(lambda level: 0 if level else 255)


def qr_picture(text: str) -> Picture:
    return Picture(f"QR code for {text}", partial(_modules, text))


def qr_code(shot: Shot[View], text: str, box: Box) -> None:
    """Black on white whatever the look, over its address if that is short enough to type."""
    side = min(box.w, box.h - CAPTION)
    caption, card = box.middle(side, side + CAPTION).cut_bottom(CAPTION - 8, 8)
    shot.canvas.panel(shot.kit.plate, card, (WHITE, shot.colours.gold, WHITE), 0.5)
    shot.canvas.photo(qr_picture(text), card.inset(RIM), radius=14)
    address = SHORT_ADDRESS.fullmatch(text)
    words = address[1] if address else "Scan with your phone"
    room = plate(shot, caption, shot.colours.deep, shot.colours.dull)
    if 34 * 0.8 * shot.canvas.width(words) > room.w:
        words = "Scan with your phone"
    shot.canvas.text(words, room, 40, shot.colours.text, lines=1)
