"""A producer's pictures in frames, and contestants' portraits."""

from toam.rules.views import View
from toam.screens.audience.drawing.canvas import ROUND
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill
from toam.screens.box import Box

RIM = 10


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
