"""A producer's logo and pictures, and contestants' portraits."""

from toam.rules.views import View
from toam.screens.audience.drawing.canvas import ROUND
from toam.screens.audience.drawing.fit import SMALLEST
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.parts.badges import EMOJI, Badge, badges_for, unjoined
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import pill
from toam.screens.box import Box

RIM = 10
BESIDE = 330  # the largest portrait that the album's small pockets serve


def framed(shot: Shot[View], name: str, box: Box) -> None:
    """Draws it whole, in a frame of its shape. A see-through logo gets a ground to show on."""
    canvas, colours = shot.canvas, shot.colours
    if (photo := canvas.find_photo(name, box)) is None:
        return
    rim = min(RIM if photo.opaque else 4 * RIM, min(box.w, box.h) / 7)
    room, shape = box.inset(rim), photo.cell.w / photo.cell.h
    room = room.middle(room.h * shape, room.w / shape)
    ground = colours.deep if photo.opaque or photo.pale else WHITE
    scale = min(0.5, rim / 20)
    canvas.panel(shot.kit.plate, room.inset(-rim), (ground, colours.gold, WHITE), scale)
    if ground == WHITE:  # a plate is shaded, and a logo is made for plain white
        canvas.stretch(shot.kit.card, room.inset(-0.75 * rim), (WHITE, BLACK, BLACK), 0.8 * scale)
    canvas.photo(name, room, radius=28 * scale)


def portrait(
    shot: Shot[View], box: Box, name: str, photo: str = "", badge: Badge | None = None
) -> None:
    """Draws a disc with their photograph, or else their badge."""
    colours, disc, photo = shot.colours, box.square(), photo or shot.photo_of(name)
    room = disc.inset(disc.w * 0.05)
    if found := shot.canvas.find_photo(photo, room):
        pill(shot, disc, "", colours.deep if found.opaque or found.pale else colours.text)
        shot.canvas.photo(photo, room, fill=True, radius=ROUND)
        return
    letters, face = badge or badges_for(shot, [name])[name]
    count = min(len(letters), 3, max(1, int(disc.w / SMALLEST / 0.8)))  # as many as can be read
    while count > 1 and SMALLEST * shot.canvas.width(unjoined(letters[:count]), True) > disc.w:
        count -= 1
    shown, share = unjoined(letters[:count]), (0.7, 0.48, 0.36)[count - 1]
    if EMOJI.match(shown):  # it may be square, and its corners must stay in the disc
        share = min(share, 0.5)
    pill(shot, disc, shown, face, max(SMALLEST, disc.h * share))


def is_pictured(shot: Shot[View], name: str) -> bool:
    return shot.canvas.has_photo(shot.photo_of(name), Box(0, 0, 1, 1))


def beside_portrait(shot: Shot[View], room: Box, name: str, share: float = 0.3) -> Box:
    """Puts their photograph, if there is one, at the start. Returns the room that is left."""
    if not is_pictured(shot, name):
        return room
    disc, room = room.cut_start(min(room.h, room.w * share, BESIDE), 14)
    portrait(shot, disc, name)
    return room


def beside_logo(shot: Shot[View], row: Box) -> Box:
    """Puts the producer's logo, if there is one, at the start. Returns the middle of the row."""
    if (cell := shot.kit.logo) is None:
        return row
    width = min(row.h * cell.w / cell.h, row.w * 0.17)
    logo(shot, row.cut_start(width)[0])
    return row.inset(width + 20, 0)


def logo(shot: Shot[View], box: Box) -> None:
    """Draws the producer's logo. One in dark lettering is put on a white card."""
    cell, picture = shot.kit.logo, shot.look.logo
    assert cell is not None and picture is not None
    if picture.needs_a_pale_ground:
        rim, shape = min(box.w, box.h) * 0.08, cell.w / cell.h
        box = box.inset(rim)
        box = box.middle(box.h * shape, box.w / shape)
        shot.canvas.panel(shot.kit.card, box.inset(-rim), (WHITE, BLACK, BLACK), min(0.6, rim / 30))
    shot.canvas.picture(cell, box)
