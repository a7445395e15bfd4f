"""A question's lettered choices, and the two answers to a statement."""

from math import ceil

from toam.rules.posed import PosedQuestion, shown_letter
from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import emblem, halo, pill, plate, tile
from toam.screens.box import Box

COLOURS = ("blue", "red", "yellow", "green", "text", "ink")  # the pages' question.css has the same
GAP = 10
MARGIN = 14


def _disc(size: float) -> float:
    return max(size * 1.3, 56)


def text_width(width: float, across: int, size: float) -> float:
    """Returns the room for one choice's words, when so many stand side by side."""
    return (width + GAP) / across - GAP - _disc(size) - 3.4 * MARGIN


def lettered_choices(
    shot: Shot[View], box: Box, question: PosedQuestion, across: int, size: float
) -> None:
    """Draws them in rows. Once the answer is out, it is gold and ticked, and the rest are dull."""
    colours, count = shot.colours, len(question.choices)
    rows = box.rows(ceil(count / across), GAP)
    cells = [cell for row in rows for cell in row.columns(across, GAP)]
    if question.right is not None:
        halo(shot, cells[question.right])
    for n, (cell, choice) in enumerate(zip(cells, question.choices, strict=False)):
        is_right, face, ink = n == question.right, getattr(colours, COLOURS[n]), colours.text
        side, room = cell.inset(MARGIN + 4, 5).cut_start(_disc(size), MARGIN - 2)
        with shot.entering(cell, is_right and shot.arriving):
            if is_right:
                tile(shot, cell, colours.gold, colours.text)
                ink = colours.ink
            elif question.right is None:
                plate(shot, cell, colours.raised, colours.silver)
            else:
                plate(shot, cell, colours.deep, colours.dull)
                face, ink = colours.deep, colours.quiet
            letter = shot.text(shown_letter(n))
            pill(shot, side.square(), letter, face, max(size, 34), colours.silver)
            if is_right and shot.canvas.width(choice) * size < room.w - side.w:
                mark, room = room.cut_end(side.w)
                emblem(shot, shot.kit.tick, mark.square().inset(4), colours.green)
            shot.canvas.text(choice, room, size, ink, align=room.start)


def truth_tile(shot: Shot[View], box: Box, option: bool, chosen: bool | None, told: bool) -> None:
    """Draws TRUE or FALSE. It is dull if the other is `chosen`, and glows if it is `told` right."""
    colours, word = shot.colours, shot.shout("is-true" if option else "is-false")
    if chosen not in (None, option):
        room = plate(shot, box, colours.deep, colours.dull)
        shot.canvas.text(word, room, 72, colours.quiet, heavy=True)
        return
    if told:
        halo(shot, box)
    face = colours.green if option else colours.red
    with shot.entering(box, told and shot.arriving):
        shot.canvas.text(word, tile(shot, box, face), 110, colours.on(face), heavy=True, lines=1)
