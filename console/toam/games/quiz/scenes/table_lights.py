"""A light for each table: by name while there are few, then by number, and then as a bulb."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.drawing.palette import WHITE
from toam.screens.audience.parts.lengths import shortened
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import emblem, plate, tile
from toam.screens.box import Box

Glow = Literal["off", "on", "right"]
GAP = 6
LOWEST, TALLEST = 48, 110  # a light with lettering
NARROWEST_NAME, WIDEST_NAME = 190, 420
NARROWEST_NUMBER = 54
MOST_ROWS = 3  # along the bottom of a scene


class Light(NamedTuple):
    name: str
    glow: Glow


def _face(shot: Shot[View], glow: Glow) -> Colour:
    return {"off": shot.colours.deep, "on": shot.colours.gold, "right": shot.colours.green}[glow]


def _cells(area: Box, count: int, across: int, widest: float, tallest: float) -> list[Box]:
    """Returns rows of nearly equal length, each centred."""
    down = ceil(count / across)
    across = ceil(count / down)
    width = area.columns(across, GAP, widest)[0].w
    rows = enumerate(area.rows(down, GAP, tallest))
    return [
        box for n, row in rows for box in row.columns(min(across, count - n * across), GAP, width)
    ]


def _lettered(shot: Shot[View], box: Box, words: str, glow: Glow) -> None:
    colours, face = shot.colours, _face(shot, glow)
    if glow == "off":
        plate(shot, box, face, colours.dull)
    else:
        tile(shot, box, face, colours.text)
    ink = colours.quiet if glow == "off" else colours.on(face)
    room = box.inset(min(14, box.w / 9), 4)
    if glow == "right" and 34 * shot.canvas.width(words, heavy=True) < room.w - 48:
        mark, room = room.cut_start(min(room.h, 44) - 8, 4)
        emblem(shot, shot.kit.tick, mark, ink)
    lines = 2 if room.h > 80 else 1
    words = words if words.isdecimal() else shortened(shot, words, 1.15 * room.w * lines)
    shot.canvas.text(words, room, max(34, box.h * 0.5), ink, heavy=True, lines=lines)


def _bulbs(shot: Shot[View], area: Box, lights: Sequence[Light]) -> None:
    plate(shot, area, shot.colours.ink, shot.colours.dull)
    area = area.inset(16, 8)

    def side(down: int) -> float:
        return min(area.h / down, area.w / ceil(len(lights) / down))

    down = max(range(1, len(lights) + 1), key=side)
    size = side(down) - GAP
    cells = _cells(area, len(lights), ceil(len(lights) / down), size, size)
    for box, light in zip(cells, lights, strict=True):
        rim = shot.colours.dull if light.glow == "off" else shot.colours.text
        inks = (_face(shot, light.glow), rim, WHITE)
        shot.canvas.stamp(shot.kit.round.cell, box.inset(-size * 0.16), inks)


def strip_height(width: float, count: int) -> float:
    """Returns the height that these lights need along the bottom of a scene."""
    rows = ceil(count / int(width / (NARROWEST_NAME + GAP)))
    if rows > MOST_ROWS:
        rows = min(MOST_ROWS, ceil(count / int(width / (NARROWEST_NUMBER + GAP))))
    return 72 if rows <= 1 else rows * (LOWEST + GAP) - GAP


def table_lights(shot: Shot[View], area: Box, lights: Sequence[Light]) -> None:
    count, most_rows = len(lights), int((area.h + GAP) / (LOWEST + GAP) + 0.01)

    def fitting(least: float) -> list[int]:
        columns = range(1, int((area.w + GAP) / (least + GAP)) + 1)
        return [across for across in columns if across * most_rows >= count]

    def roomiest(ways: list[int], shape: float) -> int:
        return max(ways, key=lambda n: min(area.w / n / shape, area.h / ceil(count / n)))

    if ways := fitting(NARROWEST_NAME):
        cells = _cells(area, count, roomiest(ways, 4), WIDEST_NAME, TALLEST)
        words = [each.name for each in lights]
    elif ways := fitting(NARROWEST_NUMBER * (1 if count < 100 else 1.3)):
        cells = _cells(area, count, roomiest(ways, 1.3), 1.4 * TALLEST, TALLEST)
        words = [str(number) for number in range(1, count + 1)]
    else:
        _bulbs(shot, area, lights)
        return
    for box, text, light in zip(cells, words, lights, strict=True):
        _lettered(shot, box, text, light.glow)
