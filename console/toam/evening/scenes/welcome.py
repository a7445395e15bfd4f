"""The evening's opening, and a contestant's entrance."""

from toam.evening.rules.view import EveningView
from toam.evening.scenes.paragraphs import paragraphs
from toam.evening.scenes.slides import SECONDS
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.layouts import label
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.pictures import framed
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import (
    above_fingerprint,
    above_footer,
    show_title,
    sign,
    turns,
)
from toam.screens.audience.parts.widgets import headline, plate

ONE_PAGE = 200  # so many Latin letters about a contestant never need a second


def opening(shot: Shot[EveningView]) -> None:
    rays(shot, (shot.viewport.area.w / 2, 400))
    area = above_fingerprint(shot).inset(0, 10)
    if shot.view.date:
        row, area = area.cut_bottom(110, 14)
        headline(shot, shot.view.date, row, 84, shot.colours.text, lines=1)
    show_title(shot, area, shot.view.title)


def entrance(shot: Shot[EveningView]) -> None:
    person, area = shot.view.people[0], above_footer(shot)
    arriving = shot.changed(lambda view: (view.phase, view.people))
    rays(shot, area.centre)
    about, photo = " ".join(person.about.split()), person.photo or shot.photo_of(person.name)
    turn = turns(shot, SECONDS) if latin_length(shot, about) > ONE_PAGE else 0
    if shot.canvas.has_photo(photo, area):
        picture, area = area.cut_start(area.w * 0.46, 36)
        with shot.entering(picture, arriving):
            framed(shot, photo, picture)
        area = area.middle(h=780 if about else 420)
        if about:
            line, area = area.cut_bottom(min(380, 200 + 2 * latin_length(shot, about)), 16)
            with shot.entering(line, arriving, Once.RISE):
                paragraphs(shot, about, plate(shot, line).inset(6, 8), 88, turn)
    else:
        area = sign(shot, area.middle(1500, 800)).inset(10, 24)
        if about:
            line, area = area.cut_bottom(area.h * 0.4)
            paragraphs(shot, about, line, 76, turn)
    row, name = area.cut_top(84, 6)
    label(shot, row, shot.say("please-welcome"))
    with shot.entering(name, arriving):
        headline(shot, person.name, name, 230, lines=3)
