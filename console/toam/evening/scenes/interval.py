"""The interval: a countdown, under slides that go round."""

from toam.evening.rules.view import EveningView
from toam.evening.scenes import slides
from toam.screens.audience.drawing.fit import SMALLEST
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.header import seconds_left
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, sign, turns
from toam.screens.audience.parts.widgets import headline, tile
from toam.screens.box import Box

DIGIT = 0.56  # its width, in ems
UNIT = 0.42  # the size of "min" and "s", beside that of the digits


def _time_left(shot: Shot[EveningView], box: Box, seconds: int) -> None:
    """Writes it with units, since 19:58 reads as a time of day. No digit shifts as it runs."""
    minutes, seconds = divmod(seconds, 60)
    parts = [(str(minutes), "minutes-unit")] * bool(minutes)
    parts.append((f"{seconds:0{2 if minutes else 1}}", "seconds-unit"))
    cells: list[tuple[str, float, float]] = []  # each one's text, width in ems and size
    for number, key in parts:
        digits = number if box.start == "left" else reversed(number)  # a number is not mirrored
        cells += [(digit, DIGIT, 1.0) for digit in digits]
        cells.append((shot.say(key), UNIT * shot.canvas.width(shot.say(key), True) + 0.24, UNIT))
    ems = sum(width for _, width, _ in cells)
    size = min(box.h / 1.14, box.w / ems)
    room = box.middle(size * ems, size * 1.14)
    for text, width, share in cells:
        place, room = room.cut_start(size * width)
        place = place.cut_top(size * 0.5 * (1 - share))[1]  # on the digits' line
        ink = shot.colours.gold if share == 1 else shot.colours.text
        headline(shot, text, place, max(SMALLEST, size * share), ink, lines=1)


def _alone(shot: Shot[EveningView], area: Box, seconds: int) -> None:
    top, area = area.middle(1400, 880).cut_top(190, 10)
    headline(shot, shot.say("interval"), top, 170, lines=1)
    room = sign(shot, area).inset(10, 10)
    if seconds:
        label, room = room.cut_top(100)
        shot.canvas.text(shot.say("back-in"), label, 80, shot.colours.text, heavy=True)
        _time_left(shot, room, seconds)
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
    _time_left(shot, clock, seconds)


def interval(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.area.centre)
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
