"""The two podiums in the strip: name, photograph, and the figures in play."""

from msgspec.structs import replace

from toam.games.match.rules.view import MatchView, SeatView
from toam.games.match.scenes.lights import signal, was_too_soon
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import (
    Desk,
    Stature,
    earlier,
    empty_podium,
    podium,
    podium_boxes,
    strip_logo,
    with_portrait,
)
from toam.screens.audience.parts.widgets import draw_name, emblem, pill, plate
from toam.screens.box import Box

ANSWERING = ("buzz", "codes", "ruling", "solution", "no-spare")
SCORING = (*ANSWERING, "result")
AFTER_THE_MATCH = ("sidebar", "digits", "prizes", "kept", "payout")


def _stature(shot: Shot[MatchView], seat: int) -> tuple[Stature, str]:
    """Returns how the podium is lit, and the key of the words on its tab."""
    view = shot.view
    if view.phase == "ruling" and view.recognised == seat:
        return "lit", "nearer" if view.showdown and view.showdown.codes else "buzzed-in"
    if signal(shot, seat) == "locked":
        return "plain", "locked-out"
    if was_too_soon(shot, seat):
        return "plain", "too-soon"
    showdown = view.showdown if view.phase == "codes" else None
    if showdown and showdown.sent and all(showdown.sent_by(seat)):
        return "marked", "locked-in"
    if view.phase in ANSWERING or view.control != seat:
        return "plain", ""
    if view.phase == "match":
        return "lit", "winner"
    return "marked", "in-control"


def _strikes(shot: Shot[MatchView], box: Box, each: SeatView, was: SeatView) -> None:
    colours = shot.colours
    for n, socket in enumerate(box.columns(shot.view.strikes_to_leave, 2)):
        socket, struck = socket.square(), n < each.strikes
        pill(shot, socket, "", colours.text if struck else colours.ink, rim=colours.dull)
        with shot.entering(socket, was.strikes <= n < each.strikes):
            cross = socket.inset(socket.w * 0.17)
            emblem(
                shot,
                shot.kit.cross,
                cross,
                colours.red if struck else colours.dull,
                1 if struck else 0.3,
            )


def _points(shot: Shot[MatchView], room: Box, each: SeatView, was: SeatView) -> Box:
    """Takes the end of the room, and returns the rest."""
    colours = shot.colours
    worded = shot.view.currency.startswith(" ")  # the scores may then be called points too
    box, rest = room.cut_end(136 if worded else 112, 12)
    with shot.entering(box, each.points > was.points):
        inside = plate(shot, box.inset(0, 4), colours.ink, colours.silver).inset(-6, 0)
        label, number = inside.cut_bottom(39)
        shot.canvas.text(str(each.points), number, 64, colours.text, heavy=True)
        words = shot.say("showdown-label" if worded else "points-label", count=each.points)
        shot.canvas.text(words, label, 34, colours.quiet, lines=1)
    return rest


def _figures(shot: Shot[MatchView], desk: Desk, each: SeatView, was: SeatView) -> None:
    """Draws only the figures in play: a showdown's count, and money that there is some of."""
    canvas, colours, view = shot.canvas, shot.colours, shot.view
    if view.phase in SCORING:
        desk = desk._replace(room=_points(shot, desk.room, each, was))
    desk = with_portrait(shot, desk, each.name)
    top, bottom = desk.rows(shot, each.name) if each.cash or each.winnings else [desk.room] * 2
    if view.strikes_to_leave and view.phase != "farewell":
        strikes, top = top.cut_end(min(50 * view.strikes_to_leave, top.w * 0.25), 8)
        _strikes(shot, strikes, each, was)
    if each.champion and top.w > 8 * latin_length(shot, each.name):
        crown, top = top.cut_start(min(50, top.w * 0.14), 8)
        ink = colours.red if desk.name == colours.ink else colours.gold
        emblem(shot, shot.kit.crown, crown, ink)
    draw_name(shot, each.name, top, 72, desk.name, top.start)
    won = shot.say("won", amount=shot.counted(was.winnings, each.winnings))
    if not each.cash:
        canvas.text(
            won * bool(each.winnings), bottom, 56, desk.figure, heavy=True, align=bottom.start
        )
        return
    cash = shot.counted(was.cash, each.cash)
    needed = 34 * (canvas.width(won) + canvas.width(cash, heavy=True))
    if each.winnings and needed * 0.8 < bottom.w:
        box, bottom = bottom.cut_end((bottom.w - 10) * 34 * canvas.width(won) / needed, 10)
        canvas.text(won, box, 38, desk.name, align=box.end, lines=1)
    canvas.text(cash, bottom, 56, desk.figure, heavy=True, align=bottom.start, lines=1)


def strip(shot: Shot[MatchView]) -> None:
    view = shot.view
    for seat, (box, each) in enumerate(zip(podium_boxes(shot, 2), view.podiums, strict=True)):
        if each is None:
            empty_podium(shot, box)
            continue
        if view.phase in AFTER_THE_MATCH and seat != view.control:
            each = replace(each, cash=0)  # it lapses with the game
        stature, tab = _stature(shot, seat)
        face = shot.colours.red if tab in ("locked-out", "too-soon") else None
        desk = podium(shot, box, stature, tab and shot.shout(tab), face)
        _figures(shot, desk, each, earlier(shot.before, seat, each))
    strip_logo(shot, 2)
