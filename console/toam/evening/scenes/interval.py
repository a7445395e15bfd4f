"""The interval: a countdown, under slides that go round."""

from toam.evening.rules.view import EveningView
from toam.evening.scenes import slides
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.header import seconds_left
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, sign, turns
from toam.screens.audience.parts.widgets import headline, tile
from toam.screens.box import Box

DIGIT, COLON = 0.56, 0.3  # their widths, in ems


def _digits(shot: Shot[EveningView], box: Box, seconds: int) -> None:
    """Each has a place of its own, so that none shifts as the others change."""
    face = f"{seconds // 60}:{seconds % 60:02}"
    ems = [COLON if each == ":" else DIGIT for each in face]
    size = min(box.h / 1.14, box.w / sum(ems))
    room = box.middle(size * sum(ems))
    for letter, em in zip(face, ems, strict=True):
        place, room = room.cut_left(size * em)
        headline(shot, letter, place, size, lines=1)


def _alone(shot: Shot[EveningView], area: Box, seconds: int) -> None:
    top, area = area.middle(1400, 880).cut_top(190, 10)
    headline(shot, shot.say("interval"), top, 170, lines=1)
    room = sign(shot, area).inset(10, 10)
    if seconds:
        label, room = room.cut_top(100)
        shot.canvas.text(shot.say("back-in"), label, 80, shot.colours.text, heavy=True)
        _digits(shot, room, seconds)
    else:
        headline(shot, shot.say("take-your-seats"), room, 170)


def _band(shot: Shot[EveningView], box: Box, seconds: int) -> None:
    colours = shot.colours
    if not seconds:
        room = tile(shot, box, colours.gold, colours.text)
        shot.canvas.text(shot.say("take-your-seats"), room, 96, colours.ink, heavy=True, lines=1)
        return
    label, clock = tile(shot, box, colours.raised).inset(20, -6).columns(2, 20)
    shot.canvas.text(shot.say("back-in"), label, 76, colours.text, heavy=True, lines=1)
    _digits(shot, clock, seconds)


def interval(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.stage.centre)
    area = above_footer(shot) if shot.frame.rehearsal else shot.viewport.safe
    seconds, every = seconds_left(shot) if shot.frame.clock else 0, shot.view.slides
    if not every:
        _alone(shot, area, seconds)
        return
    band, area = area.cut_bottom(150, 18)
    lap, number = divmod(turns(shot, slides.SECONDS), len(every))
    slides.draw_slide(shot, area, every[number], lap)
    _band(shot, band.middle(1000), seconds)
    slides.preload(shot, [every[(number + 1) % len(every)]])
