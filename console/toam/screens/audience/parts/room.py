"""The way to join, and the audience's leaders: beside a scene, or in its place."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from toam.rules.views import Standing, View
from toam.screens.audience.drawing.typeset import Align
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.poll import WIDE
from toam.screens.audience.parts.qr import CAPTION, qr_code
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, sign
from toam.screens.audience.parts.widgets import headline, plate, tile
from toam.screens.box import Box
from toam.show.views import RoomView

SIDE = 0.24  # of the width
LEADERS_BESIDE = 3


def draw_with(shot: Shot[View], scene: Callable[[Shot[View]], None]) -> None:
    room, wide = shot.frame.room, shot.viewport.safe.w > WIDE
    if room and room.board:
        _leaderboard(shot, room)
    elif room and room.at_ease and (_inviting(shot, room) or (room.leaders and wide)):
        narrower = copy(shot.viewport)
        side, narrower.safe = shot.viewport.safe.cut_right(shot.viewport.safe.w * SIDE, 24)
        scene(replace(shot, viewport=narrower))
        _beside(shot, side, room)
    else:
        scene(shot)


def _inviting(shot: Shot[View], room: RoomView) -> bool:
    return bool(room.url) and shot.view.phase != "over"


def invitation(shot: Shot[View], box: Box, room: RoomView) -> None:
    top, box = box.middle(h=box.w + CAPTION + 130).cut_top(76)
    count, code = box.cut_bottom(54)
    headline(shot, shot.say("play-along"), top, 68, lines=1)
    qr_code(shot, room.url, code)
    joined = shot.say("playing-along" if room.present else "no-app", count=room.present)
    headline(shot, joined, count, 40, shot.colours.text, lines=1)


def _leader(shot: Shot[View], box: Box, leader: Standing, narrow: bool) -> None:
    colours, first = shot.colours, leader.place == 1
    room = tile(shot, box, colours.gold, colours.text) if first else plate(shot, box)
    ink, gold = (colours.ink, colours.ink) if first else (colours.text, colours.gold)
    place, room = room.cut_left(40 if narrow else 90, 8)
    shot.canvas.text(str(leader.place), place, 64, gold, heavy=True, lines=1)
    if narrow:
        name, points = room.stack(5, 4)
    else:
        points, name = room.cut_right(room.w * 0.26, 12)
    shot.canvas.text(leader.name, name, 64, ink, heavy=True, align="left", lines=1)
    align: Align = "left" if narrow else "right"
    amount = shot.look.words.amounts.number(leader.amount)
    shot.canvas.text(amount, points, 64, gold, heavy=True, align=align, lines=1)


def _leaders(shot: Shot[View], area: Box, leaders: Sequence[Standing], narrow: bool) -> None:
    for box, leader in zip(area.rows(len(leaders), 6, 112), leaders, strict=True):
        _leader(shot, box, leader, narrow)


def _beside(shot: Shot[View], side: Box, room: RoomView) -> None:
    inviting = _inviting(shot, room)
    if leaders := room.leaders[: LEADERS_BESIDE if inviting else 2 * LEADERS_BESIDE]:
        height = 56 + 112 * len(leaders)
        area, side = side.cut_bottom(height, 6) if inviting else (side.middle(h=height), side)
        top, area = area.cut_top(56)
        headline(shot, shot.say("best-in-the-room"), top, 46, lines=1)
        _leaders(shot, area, leaders, narrow=True)
    if inviting:
        invitation(shot, side, room)


def _leaderboard(shot: Shot[View], room: RoomView) -> None:
    rays(shot, shot.viewport.stage.centre)
    area = above_footer(shot) if shot.frame.rehearsal else shot.viewport.safe
    if _inviting(shot, room):
        side, area = area.cut_right(area.w * 0.3, 36)
        invitation(shot, side, room)
    top, area = area.middle(1200).cut_top(120, 6)
    headline(shot, shot.say("best-in-the-room"), top, 110, lines=1)
    if room.leaders:
        _leaders(shot, area, room.leaders, narrow=False)
    else:
        headline(shot, shot.say("all-to-play-for"), sign(shot, area.middle(h=560)), 130)
