"""The nearest guesses, as pins on a line that runs through the answer."""

from collections.abc import Sequence
from decimal import Decimal
from math import atan2, dist
from typing import NamedTuple

from toam.rules.views import View
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.drawing.palette import WHITE
from toam.screens.audience.parts.lengths import shortened
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import bar, emblem, halo, plate, tile
from toam.screens.box import Box

HEIGHT = 356
CARD_WIDTH, CARD_HEIGHT = 236, 132
FLAG_HEIGHT = 104
GROUPED_FROM = 10_000  # so that a year has no comma
MOST_PLACES = 12
OUTLYING = 3  # times as far out as the middle guess; any further is pinned to the end of the line


class Pin(NamedTuple):
    value: Decimal
    who: str
    wins: bool


def _in_digits(shot: Shot[View], value: Decimal, answer: Decimal) -> str:
    amounts, size = shot.look.words.amounts, abs(value)
    places = min(len(f"{size:f}".partition(".")[2].rstrip("0")), MOST_PLACES)
    if abs(answer) < GROUPED_FROM:
        amounts = amounts._replace(grouping="0")
    return "−" * (value < 0) + amounts.number(size, places)


def _shares(answer: Decimal, pins: Sequence[Pin]) -> list[float]:
    """Returns how far along the line the answer lies, and then each pin, from 0 to 1."""
    offs = [each.value - answer for each in pins]
    misses = sorted(abs(off) for off in offs if off)
    reach = OUTLYING * misses[(len(misses) - 1) // 2] if misses else Decimal(1)
    offs = [Decimal(0), *(max(-reach, min(reach, off)) for off in offs)]
    low, high = min(offs), max(offs)
    return [float((off - low) / (high - low)) if high > low else 0.5 for off in offs]


def _stem(
    shot: Shot[View], start: tuple[float, float], end: tuple[float, float], wins: bool
) -> None:
    angle, width = atan2(end[1] - start[1], end[0] - start[0]), 8 if wins else 5
    with shot.canvas.moving(start):
        stroke = Box(start[0], start[1] - width / 2, dist(start, end), width)
        bar(shot, stroke, shot.colours.gold if wins else shot.colours.silver, angle=angle)


def _card(shot: Shot[View], box: Box, pin: Pin, answer: Decimal) -> None:
    colours = shot.colours
    if pin.wins:
        halo(shot, box)
    with shot.entering(box, shot.arriving, Once.RISE):
        if pin.wins:
            tile(shot, box, colours.green, colours.text)
        else:
            plate(shot, box, colours.raised, colours.silver)
        ink = colours.on(colours.green) if pin.wins else colours.text
        name, room = box.inset(14, 10).cut_bottom(44)
        if pin.wins:
            mark, room = room.cut_start(44, 2)
            emblem(shot, shot.kit.crown, mark, colours.gold)
        digits = shortened(shot, _in_digits(shot, pin.value, answer), room.w)
        shot.canvas.text(digits, room, 60, ink, heavy=True, lines=1)
        shot.canvas.text(shortened(shot, pin.who, name.w), name, 38, ink, lines=1)


def guesses_line(shot: Shot[View], box: Box, answer: Decimal, closest: Sequence[Pin]) -> None:
    """Draws as many as there is room for. They are given closest first."""
    colours = shot.colours
    plate(shot, box, colours.deep, colours.dull)
    room = box.inset(20, 14)
    pins = sorted(closest[: int(room.w / CARD_WIDTH)])
    top, cards = room.cut_top(FLAG_HEIGHT)[0], room.cut_bottom(CARD_HEIGHT)[0]
    line = Box(room.x, top.bottom + 16, room.w, 10)
    at_answer, *xs = (line.x + 40 + share * (line.w - 80) for share in _shares(answer, pins))
    y, places = line.centre[1], cards.from_left(len(pins), 10, 1.5 * CARD_WIDTH)
    bar(shot, line, colours.silver)
    for x, place, pin in zip(xs, places, pins, strict=True):
        _stem(shot, (x, y), (place.centre[0], place.y + 6), pin.wins)
    _stem(shot, (at_answer, y + 20), (at_answer, top.bottom - 6), wins=True)
    for x, pin in sorted(zip(xs, pins, strict=True), key=lambda each: each[1].wins):
        inks = (colours.green if pin.wins else colours.raised, colours.text, WHITE)
        shot.canvas.stamp(shot.kit.round.cell, Box.around(x, y, 36, 36), inks)
    for place, pin in zip(places, pins, strict=True):
        _card(shot, place, pin, answer)
    digits = _in_digits(shot, answer, answer)
    width = min(top.w, 90 + 84 * shot.canvas.width(digits, heavy=True))
    flag = top._replace(x=max(top.x, min(at_answer - width / 2, top.right - width)), w=width)
    with shot.entering(flag, shot.arriving):
        inside = tile(shot, flag, colours.gold, colours.text)
        shot.canvas.text(digits, inside, 84, colours.ink, heavy=True, lines=1)
