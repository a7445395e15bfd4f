"""A picture for each step of how to play."""

from decimal import Decimal

from toam.games.quiz.scenes.guesses import HEIGHT, Pin, guesses_line
from toam.games.quiz.scenes.table_lights import Light, table_lights
from toam.rules.how_to_play import HowToStep
from toam.rules.posed import shown_letter
from toam.rules.views import View
from toam.screens.audience.parts.choices import COLOURS
from toam.screens.audience.parts.qr import qr_code
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import bar, emblem, pill, plate, tile
from toam.screens.box import Box


def _join(shot: Shot[View], box: Box, step: HowToStep) -> None:
    room = shot.frame.room
    if room and room.url:
        qr_code(shot, room.url, box)
    elif room and room.tables:
        table_lights(shot, box.inset(24, 0), [Light(each.name, "on") for each in room.tables])
    else:
        _answer(shot, box, step)


def _answer(shot: Shot[View], box: Box, step: HowToStep) -> None:
    """Draws a phone, with the second of four choices taken."""
    colours = shot.colours
    screen = plate(shot, box.middle(box.h * 0.62), colours.ink, colours.silver).inset(-10, 24)
    for n, row in enumerate(screen.rows(4, 12)):
        taken = n == 1
        tile(shot, row, colours.gold if taken else colours.raised, colours.silver)
        disc, rest = row.inset(16).cut_start(row.h - 32, 16)
        pill(
            shot, disc, shot.text(shown_letter(n)), getattr(colours, COLOURS[n]), rim=colours.silver
        )
        bar(shot, rest.inset(8, 0).middle(h=14), colours.ink if taken else colours.silver)


def _points(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours, kit = shot.colours, shot.kit
    earned = f"+{shot.look.words.money(step.amounts['points'], '')}"
    rows = box.inset(20, 0).rows(2, 24, 220)
    verdicts = ((kit.tick, colours.green, earned), (kit.cross, colours.raised, "0"))
    for row, (sign, face, words) in zip(rows, verdicts, strict=True):
        mark, room = tile(shot, row, face).inset(10, 20).cut_start(130, 10)
        emblem(shot, sign, mark, colours.on(face))
        shot.canvas.text(words, room, 130, colours.on(face), heavy=True, lines=1)


def _nearest(shot: Shot[View], box: Box, step: HowToStep) -> None:
    given = enumerate((47, 58, 35), 1)
    pins = [Pin(Decimal(e), shot.say("table-number", number=n), n == 1) for n, e in given]
    guesses_line(shot, box.inset(10, 0).middle(h=HEIGHT), Decimal(50), pins)


def _seats(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    crown, box = box.inset(24, 10).cut_top(box.h * 0.36)
    emblem(shot, shot.kit.crown, crown, colours.gold)
    for place, column in zip((2, 1, 3), box.from_left(3, 10), strict=True):
        face = colours.gold if place == 1 else colours.raised
        room = tile(shot, column.cut_bottom(column.h * (1.2 - 0.2 * place))[0], face)
        shot.canvas.text(str(place), room, 150, colours.on(face), heavy=True, lines=1)


PICTURES = {
    "join": _join,
    "answer": _answer,
    "points": _points,
    "nearest": _nearest,
    "seats": _seats,
}
