"""The way to join, and the audience's leaders: beside a scene, or in its place."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from toam.rules.views import Standing, View
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.leaderboard import Placing, leaderboard
from toam.screens.audience.parts.qr import CAPTION, qr_code
from toam.screens.audience.parts.room_ribbon import WIDE
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import body
from toam.screens.audience.parts.widgets import headline, plate, tile
from toam.screens.box import Box
from toam.show.views import RoomView

SIDE = 0.24  # of the width
LINE = 50
LEADERS_BESIDE = 3
RIM = 20


def draw_with(shot: Shot[View], scene: Callable[[Shot[View]], None]) -> None:
    room, wide = shot.frame.room, shot.viewport.safe.w > WIDE
    if room and room.board:
        _leaderboard(shot, room)
    elif room and room.at_ease and (_inviting(shot, room) or (_unseen(shot, room) and wide)):
        narrower = copy(shot.viewport)
        side, narrower.safe = shot.viewport.safe.cut_end(shot.viewport.safe.w * SIDE, 24)
        scene(replace(shot, viewport=narrower))
        _beside(shot, side, room)
    else:
        scene(shot)


def _unseen(shot: Shot[View], room: RoomView) -> Sequence[Standing]:
    """Returns the leaders, unless the scene itself has them."""
    return () if set(room.leaders) & set(shot.view.standings) else room.leaders


def _inviting(shot: Shot[View], room: RoomView) -> bool:
    return bool(room.url) and shot.view.phase != "over"


def invitation(shot: Shot[View], box: Box, room: RoomView) -> None:
    joined = shot.say("playing-along" if room.present else "no-app", count=room.present)
    # On a network with no internet, a phone may leave for mobile data unless it is told to stay.
    stay, play = shot.say("stay-connected"), shot.say("play-along")
    if wifi := room.wifi:
        from segno.helpers import make_wifi_data  # It is slow to load.

        first, second = box.columns(2, 40) if box.w > 0.75 * box.h else box.rows(2, 8)
        code = make_wifi_data(wifi.name, wifi.password or None, "WPA" if wifi.password else None)
        _code(shot, first, shot.say("join-the-wifi"), code, wifi.name, stay)
        _code(shot, second, play, room.url, "", joined)
    else:
        _code(shot, box, play, room.url, "", joined, stay)


def _code(shot: Shot[View], box: Box, title: str, text: str, label: str, *lines: str) -> None:
    below = LINE * len(lines)
    top, box = box.middle(h=min(box.h, box.w + CAPTION + 76 + below)).cut_top(76)
    under, code = box.cut_bottom(below)
    headline(shot, title, top, 68, lines=1)
    qr_code(shot, text, code, label)
    for row, line in zip(under.rows(len(lines)), lines, strict=True):
        headline(shot, line, row, 40, shot.colours.text, lines=1)


def _leader(shot: Shot[View], box: Box, leader: Standing) -> None:
    colours, first = shot.colours, leader.place == 1
    room = tile(shot, box, colours.gold, colours.text) if first else plate(shot, box)
    ink, gold = (colours.ink, colours.ink) if first else (colours.text, colours.gold)
    place, room = room.cut_start(40, 8)
    shot.canvas.text(str(leader.place), place, 64, gold, heavy=True, lines=1)
    name, points = room.stack(5, 4)
    shot.canvas.text(
        leader.name, name, 64, ink, heavy=True, align=name.start, lines=1, may_cut=(leader.name,)
    )
    amount = shot.look.words.amounts.number(leader.amount)
    shot.canvas.text(amount, points, 64, gold, heavy=True, align=points.start, lines=1)


def _beside(shot: Shot[View], side: Box, room: RoomView) -> None:
    inviting = _inviting(shot, room)
    space = (0 if room.wifi else LEADERS_BESIDE) if inviting else 2 * LEADERS_BESIDE
    if leaders := _unseen(shot, room)[:space]:
        height = 56 + 112 * len(leaders) + 2 * RIM
        area, side = side.cut_bottom(height, 6) if inviting else (side.middle(h=height), side)
        top, area = area.cut_top(56)
        headline(shot, shot.say("best-in-the-room"), top, 46, lines=1)
        # With a plate behind them, the rows need not be drawn again as rays and confetti pass.
        plate(shot, area, shot.colours.ink)
        for box, leader in zip(area.inset(RIM).rows(len(leaders), 6, 112), leaders, strict=True):
            _leader(shot, box, leader)
    if inviting:
        invitation(shot, side, room)


def _leaderboard(shot: Shot[View], room: RoomView) -> None:
    rays(shot, shot.viewport.area.centre)
    area = body(shot)
    if _inviting(shot, room):
        side, area = area.cut_end(area.w * 0.3, 36)
        invitation(shot, side, room)
    top, area = area.cut_top(120, 6)
    headline(shot, shot.say("best-in-the-room"), top, 110, lines=1)
    leaderboard(shot, area, [Placing(e.place or 0, e.name, e.amount) for e in room.leaders])
