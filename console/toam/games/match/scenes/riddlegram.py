"""One riddlegram at a time, and its solution."""

from toam.games.match.rules.view import MatchView, RiddlegramView, ShowdownView
from toam.games.match.scenes.board import award_extra
from toam.games.match.scenes.podiums import name_at
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.parts.header import HEIGHT, header
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.widgets import emblem, halo, pill, plate, tile
from toam.screens.box import Box

BANNER = 104


def quoted(riddlegram: RiddlegramView) -> str:
    return f"“{riddlegram.text}”" if riddlegram.exact else riddlegram.text


def showdown_header(shot: Shot[MatchView], showdown: ShowdownView, height: float = HEIGHT) -> Box:
    tie = showdown.number > showdown.length
    progress = "Tie-breaker" if tie else f"{showdown.number} of {showdown.length}"
    return header(
        shot, above_strip(shot), showdown.spare_from or showdown.category, progress, height
    )


def reading_plate(shot: Shot[MatchView], box: Box, showdown: ShowdownView, size: float) -> None:
    """It never fades in: the buzzers open as it appears."""
    room = plate(shot, box).inset(box.h * 0.06, box.h * 0.03)
    shot.canvas.text(quoted(showdown.riddlegrams[showdown.current]), room, size, shot.colours.text)


def asked(shot: Shot[MatchView]) -> None:
    view, showdown, colours = shot.view, shot.view.showdown, shot.colours
    assert showdown is not None
    banner, area = showdown_header(shot, showdown).cut_bottom(BANNER, 18)
    reading_plate(shot, area, showdown, 124)
    if view.recognised is None:
        stakes = filter(None, (shot.money(showdown.award.cash), award_extra(showdown.award)))
        text = f"Playing for {' + '.join(stakes)}"
        pill(
            shot, banner.middle(120 + 23 * len(text), 80), text, colours.deep, 46, ink=colours.gold
        )
        return
    side = banner.columns(2, 24)[view.recognised]
    halo(shot, side.inset(20, 8))
    with shot.entering(side, shot.changed(lambda view: view.recognised)):
        pill(shot, side, name_at(view, view.recognised), colours.gold, rim=colours.text)


def _verdict(view: MatchView, showdown: ShowdownView) -> str:
    scorer = name_at(view, showdown.riddlegrams[showdown.current].scorer)
    if showdown.verdict != "nobody":
        return f"{showdown.verdict.capitalize()}! A point to {scorer}"
    if showdown.codes and showdown.drawn is not None:
        return f"Equally near {showdown.drawn}: nobody scores"
    return "Nobody scores"


def solution(shot: Shot[MatchView]) -> None:
    view, showdown, colours = shot.view, shot.view.showdown, shot.colours
    assert showdown is not None
    banner, area = showdown_header(shot, showdown).cut_bottom(BANNER, 18)
    if showdown.written:
        line, area = area.cut_bottom(BANNER, 14)
        wrote = f"{name_at(view, view.recognised)} wrote “{showdown.written}”"
        shot.canvas.text(wrote, plate(shot, line, colours.deep).inset(16, 0), 56, colours.text)
    question, answer = area.stack(4, 5, gap=16)
    reading_plate(shot, question, showdown, 72)
    arriving = shot.arriving
    with shot.entering(answer, arriving):
        room = tile(shot, answer, colours.gold, colours.text).inset(16, 6)
        shot.canvas.text(
            showdown.riddlegrams[showdown.current].solution, room, 130, colours.ink, heavy=True
        )
    words = _verdict(view, showdown)
    banner = banner.middle(300 + 28 * len(words))
    with shot.entering(banner, arriving, 0.15, Once.RISE):
        ink = {"right": colours.right, "wrong": colours.wrong}.get(showdown.verdict, colours.text)
        room = plate(shot, banner, colours.deep, ink)
        if showdown.verdict != "nobody":
            mark, room = room.inset(20, 4).cut_left(80, 12)
            emblem(
                shot, shot.kit.tick if showdown.verdict == "right" else shot.kit.cross, mark, ink
            )
        shot.canvas.text(words, room, 60, ink, heavy=True)
