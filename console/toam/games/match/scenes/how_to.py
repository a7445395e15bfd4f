"""A picture for each step of how to play."""

from toam.games.match.rules.view import ROWS
from toam.rules.how_to_play import HowToStep
from toam.rules.messages import price_tag
from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import bar, emblem, pill, plate, tile
from toam.screens.audience.parts.word_tiles import word_tiles
from toam.screens.box import Box

MATCHED = ((0, 2), (1, 0), (2, 1))  # column and row


def _riddlegram(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    riddle, means, answer = box.stack(3, 1.3, 2.4, gap=8)
    word_tiles(shot, shot.say("example-riddlegram"), riddle)
    shot.canvas.text(shot.say("example-means"), means, 48, colours.quiet, lines=1)
    room = tile(shot, answer, colours.gold, colours.text)
    shot.canvas.text(shot.say("example-answer"), room, 96, colours.ink, heavy=True, lines=1)


def _question(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    asked, buzzer = box.stack(2, 3, gap=20)
    shot.canvas.text(shot.say("question-mark"), plate(shot, asked), 170, colours.gold, heavy=True)
    pill(shot, buzzer.square(), "!", colours.red)


def _award(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    for n, row in enumerate(box.stack(2, 3, 2, gap=12)):
        if n == 1:
            room, most = tile(shot, row, colours.gold, colours.text), step.amounts["most"]
            shot.canvas.text(shot.money(most), room, 150, colours.ink, heavy=True, lines=1)
        else:
            room = tile(shot, row.inset(50, 0), colours.raised)
            shot.canvas.text(shot.say("question-mark"), room, 100, colours.text, heavy=True)


def _grid(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    for column, price in enumerate(("left", "middle", "right")):
        boxes = box.from_left(3, 10)[column].rows(len(ROWS), 10)
        for row, place in enumerate(boxes):
            face = getattr(colours, ROWS[row])
            if (column, row) in MATCHED:
                shot.canvas.picture(shot.kit.pictures["themes"][0], tile(shot, place, colours.text))
            else:
                room = tile(shot, place, face)
                words = shot.text(price_tag(step.amounts[price], shot.view.currency))
                shot.canvas.text(words, room, 60, colours.on(face), heavy=True)


def _digits(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    cells = [cell for row in box.rows(3, 10) for cell in row.from_left(3, 10)]
    digits, line = "4  729 5 ", range(3, 6)
    for n, cell in enumerate(cells):
        tile(shot, cell, colours.gold if n in line else colours.panel)
    bar(shot, box.middle(box.w * 0.7, 36), colours.red, colours.text)
    for cell, digit in zip(cells, digits, strict=True):
        if digit == " ":
            emblem(shot, shot.kit.star, cell.middle(70, 70), colours.raised)
        else:
            pill(shot, cell.square().inset(22), digit, colours.text)


PICTURES = {
    "riddlegram": _riddlegram,
    "question": _question,
    "award": _award,
    "grid": _grid,
    "digits": _digits,
}
