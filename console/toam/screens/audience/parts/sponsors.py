"""A sponsor's credit."""

from toam.rules.views import Sponsor, View
from toam.rules.words import gist
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.pictures import framed
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import draw_name, plate
from toam.screens.box import Box

LABEL = 40
LONG_NAME = 20  # letters, past which it is given two lines
WIDEST_LOGO = 300  # any larger, and it would take one of the album's few large pockets


def sponsor_of(shot: Shot[View], category: str) -> Sponsor | None:
    return shot.look.sponsors.get(gist(category)) if shot.look.sponsors else None


def credited(shot: Shot[View], title: str, sponsor: Sponsor | None, ems: float) -> str:
    """Returns the title with its sponsor, if there is room for both."""
    both = shot.say("with-sponsor", title=title, sponsor=sponsor.name) if sponsor else title
    return both if shot.canvas.width(both, heavy=True) <= ems else title


def credit(shot: Shot[View], box: Box, sponsor: Sponsor) -> None:
    """Draws a plate with their logo beside their name, or over it in a tall box."""
    canvas, colours = shot.canvas, shot.colours
    plate(shot, box, colours.deep, colours.silver)
    room = box.inset(20, 24 if box.h > 300 else 8)
    if photo := canvas.find_photo(sponsor.logo, room.middle(WIDEST_LOGO, WIDEST_LOGO)):
        if room.h > room.w * 0.36:
            roomy = latin_length(shot, sponsor.name) > LONG_NAME or box.h > 300
            room, logo = room.cut_bottom(LABEL * (3 if roomy else 2.3), 2)
        else:
            width = min(WIDEST_LOGO, room.w * 0.36, room.h * photo.cell.w / photo.cell.h)
            logo, room = room.cut_start(max(width, 60), 12)
        framed(shot, sponsor.logo, logo.inset(0, 3).middle(WIDEST_LOGO, WIDEST_LOGO))
    label, name = room.middle(h=3 * LABEL).cut_top(LABEL)
    canvas.text(shot.say("sponsored-by"), label, 34, colours.text, lines=1)
    draw_name(shot, sponsor.name, name, 64, colours.gold)
