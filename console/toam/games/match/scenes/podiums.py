"""The two podiums in the strip: name, cash, winnings, strikes and points."""

from toam.games.match.rules.view import MatchView, SeatView
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import Decision, Stature, empty_podium, podium, podium_boxes
from toam.screens.audience.parts.widgets import emblem, pill, plate
from toam.screens.box import Box

ANSWERING = ("buzz", "codes", "ruling", "solution", "no-spare")


def name_at(view: MatchView, seat: int | None) -> str:
    each = None if seat is None else view.podiums[seat]
    return each.name if each else ""


def earlier(shot: Shot[MatchView], seat: int, each: SeatView) -> SeatView:
    """The same contestant before this move, for money to count from."""
    was = shot.before.podiums[seat] if shot.before else None
    return was if was and was.name == each.name else each


def _stature(view: MatchView, seat: int) -> tuple[Stature, str]:
    if view.phase == "ruling" and view.recognised == seat:
        return "lit", "NEARER" if view.showdown and view.showdown.codes else "BUZZED IN"
    showdown = view.showdown if view.phase == "codes" else None
    if showdown and all(seat in each.sent for each in showdown.riddlegrams[showdown.current :]):
        return "marked", "LOCKED IN"
    if view.phase in ANSWERING or view.control != seat:
        return "plain", ""
    if view.phase == "match":
        return "lit", "WINNER"
    return "marked", "IN CONTROL"


def _strikes(shot: Shot[MatchView], box: Box, each: SeatView, was: SeatView) -> None:
    colours = shot.colours
    for n, socket in enumerate(box.columns(shot.view.strikes_to_leave, 2)):
        socket, struck = socket.square(), n < each.strikes
        pill(shot, socket, "", colours.text if struck else colours.ink, rim=colours.dull)
        with shot.entering(socket, was.strikes <= n < each.strikes, 0.4):
            cross = socket.inset(socket.w * 0.17)
            emblem(
                shot,
                shot.kit.cross,
                cross,
                colours.red if struck else colours.dull,
                1 if struck else 0.3,
            )


def _figures(shot: Shot[MatchView], desk: Decision, each: SeatView, was: SeatView) -> None:
    canvas, colours = shot.canvas, shot.colours
    worded = shot.view.currency.startswith(" ")  # the scores may then be called points too
    box, room = desk.room.inset(0, 4).cut_right(136 if worded else 112, 12)
    with shot.entering(box, each.points > was.points):
        label, number = plate(shot, box, colours.ink, colours.silver).inset(-6, 0).cut_bottom(39)
        canvas.text(str(each.points), number, 64, colours.text, heavy=True)
        canvas.text("showdown" if worded else "points", label, 34, colours.quiet, lines=1)
    top, bottom = (row._replace(w=room.w) for row in desk.rows(each.name))
    count = shot.view.strikes_to_leave
    strikes, top = top.cut_right(min(54 * count, 160), 8)
    _strikes(shot, strikes, each, was)
    if each.champion:
        crown, top = top.cut_left(50, 8)
        emblem(
            shot, shot.kit.crown, crown, colours.red if desk.name == colours.ink else colours.gold
        )
    canvas.text(each.name, top, 56, desk.name, heavy=True, align="left")
    if each.winnings:
        won, bottom = bottom.cut_right(bottom.w * 0.56, 10)
        winnings = shot.counted(was.winnings, each.winnings, 0.3)
        canvas.text(f"Won {winnings}", won, 38, desk.name, align="right")
    cash = shot.counted(was.cash, each.cash)
    canvas.text(cash, bottom, 56, desk.figure, heavy=True, align="left")


def strip(shot: Shot[MatchView]) -> None:
    view = shot.view
    for seat, (box, each) in enumerate(zip(podium_boxes(shot, 2), view.podiums, strict=True)):
        if each is None:
            empty_podium(shot, box)
        else:
            desk = podium(shot, box, *_stature(view, seat))
            _figures(shot, desk, each, earlier(shot, seat, each))
