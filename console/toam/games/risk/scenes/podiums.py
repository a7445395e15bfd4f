"""The podiums in the strip: name, score and answers."""

from toam.games.risk.rules.view import RiskView, SeatView
from toam.look.colours import Colour
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import (
    Stature,
    earlier,
    empty_podium,
    podium,
    podium_boxes,
    strip_logo,
    with_portrait,
)
from toam.screens.audience.parts.widgets import draw_name, emblem, pill
from toam.screens.box import Box

MOST_MARKS = 5


def seated(view: RiskView) -> list[tuple[int, SeatView]]:
    return [(seat, each) for seat, each in enumerate(view.podiums) if each]


def seat_colour(shot: Shot[RiskView], seat: int) -> Colour:
    return (shot.colours.red, shot.colours.green, shot.colours.blue)[seat]


def badge(shot: Shot[RiskView], box: Box, seat: int) -> None:
    pill(shot, box.square(), str(seat + 1), seat_colour(shot, seat), rim=shot.colours.text)


def _stature(shot: Shot[RiskView], seat: int, each: SeatView) -> tuple[Stature, str]:
    view = shot.view
    if view.cards is not None:
        if each.status == "blitz":
            return "lit", ""
        return "marked" if each.status == "in" else "plain", ""
    if each.value and each.status != "withdrawn":
        tab = shot.say("each", amount=shot.money(each.value))
        return "lit" if view.turn == seat else "plain", tab
    return "marked" if view.turn == seat else "plain", each.line and shot.shout(f"line-{each.line}")


def _marks(shot: Shot[RiskView], box: Box, marks: tuple[bool, ...], known: int) -> None:
    colours = shot.colours
    for n, (socket, right) in enumerate(zip(box.columns(len(marks)), marks, strict=True)):
        socket = socket.square()
        with shot.entering(socket, n >= known):
            pill(shot, socket, "", colours.ink, rim=colours.dull)
            cell, ink = (shot.kit.tick, colours.right) if right else (shot.kit.cross, colours.wrong)
            emblem(shot, cell, socket.inset(socket.w * 0.18), ink)


def strip(shot: Shot[RiskView]) -> None:
    view, colours = shot.view, shot.colours
    boxes = podium_boxes(shot, len(view.podiums))
    for seat, (box, each) in enumerate(zip(boxes, view.podiums, strict=True)):
        if each is None:
            empty_podium(shot, box)
            continue
        was = earlier(shot.before, seat, each)
        stature, tab = _stature(shot, seat, each)
        desk = podium(shot, box, stature, tab, None if stature == "lit" else colours.panel)
        top, bottom = with_portrait(shot, desk, each.name).rows(shot, each.name)
        number, top = top.cut_start(52, 10)
        badge(shot, number, seat)
        draw_name(shot, each.name, top, 56, desk.name, top.start)
        if view.cards is None and (marks := each.marks[-MOST_MARKS:]):
            spare = bottom.w - 24 * shot.canvas.width(shot.money(each.score), heavy=True)
            width = min(48 * len(marks), bottom.w * 0.45, max(spare, 60))
            room, bottom = bottom.cut_end(width, 6)
            _marks(shot, room, marks, len(marks) - len(each.marks) + len(was.marks))
        score = (
            shot.say("withdrawn")
            if each.status == "withdrawn"
            else shot.counted(was.score, each.score)
        )
        shot.canvas.text(score, bottom, 56, desk.figure, heavy=True, align=bottom.start, lines=1)
    strip_logo(shot, len(boxes))
