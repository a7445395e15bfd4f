"""The good news: the special symbol, a match, and the payout."""

from toam.games.match.rules.view import GridView, MatchView
from toam.games.match.scenes import trip
from toam.games.match.scenes.podiums import earlier
from toam.screens.audience.drawing.motion import Cycle, Loop
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign
from toam.screens.audience.parts.widgets import THROBBING, figure, headline, pill, plate, tile
from toam.screens.box import Box

ON_THE_GRID = 1.1  # seconds for which the third box is seen in its place


def special(shot: Shot[MatchView]) -> None:
    colours, whole = shot.colours, above_strip(shot)
    rays(shot, (whole.x + whole.w * 0.2, whole.centre[1] + 70))
    area = header(shot, whole, "The special symbol").inset(8, 30)
    box, words = area.cut_left(area.w * 0.4, 40)
    box = box.square()
    with shot.entering(box, shot.arriving, cycle=THROBBING):
        shot.canvas.picture(shot.kit.special, tile(shot, box, colours.text).inset(30))
    how, prize = plate(shot, words).inset(10, 30).stack(1, 2)
    shot.canvas.text("Find it in all three columns for", how, 64, colours.text)
    shot.canvas.text(shot.view.special_prize, prize, 180, colours.gold, heavy=True)


def _extras(shot: Shot[MatchView], area: Box, view: GridView) -> Box:
    colours = shot.colours
    if view.special_won:
        box, area = area.cut_bottom(84, 12)
        words = f"Special symbol: {shot.view.special_prize}"
        with shot.entering(box, shot.arriving, ON_THE_GRID + 0.6):
            pill(shot, box.middle(160 + 26 * len(words)), words, colours.raised)
    if view.instant:
        box, area = area.cut_bottom(190, 14)
        with shot.entering(box, shot.arriving, ON_THE_GRID + 0.4, cycle=THROBBING):
            room = tile(shot, box.middle(1000), colours.gold, colours.text)
            amount = shot.counted(
                0 if shot.arriving else view.instant, view.instant, ON_THE_GRID + 0.4
            )
            shot.canvas.text(f"{amount} BONUS", room, 150, colours.ink, heavy=True, lines=1)
    return area


def match(shot: Shot[MatchView]) -> None:
    view = shot.view.grid
    assert view is not None
    if shot.hidden or (shot.arriving and not shot.past(ON_THE_GRID)):
        trip.grid(shot)
    else:
        _three_alike(shot, view)
    burst(shot)


def _three_alike(shot: Shot[MatchView], view: GridView) -> None:
    whole = above_strip(shot)
    celebrate(shot, whole.centre)
    top, area = _extras(shot, whole, view).stack(1, 1.7, gap=6)
    with shot.entering(top, shot.arriving, ON_THE_GRID, cycle=THROBBING):
        headline(
            shot,
            "INSTANT MATCH!" if view.instant else "IT’S A MATCH!",
            top.inset(30, 4),
            230,
            lines=1,
        )
    area = area.inset(0, 14)
    for n, (box, (column, row)) in enumerate(
        zip(area.columns(3, 44, min(area.h, 400)), sorted(view.matched), strict=True)
    ):
        box = box.square()
        with shot.entering(
            box, shot.arriving, ON_THE_GRID + n * 0.1, cycle=Cycle(Loop.SWAY, 2, n / 3, 0.04)
        ):
            room = tile(shot, box, shot.colours.text).inset(box.h * 0.04)
            shot.canvas.picture(trip.picture_of(shot, view, view.boxes[column][row]), room)


def payout(shot: Shot[MatchView]) -> None:
    view, bonus, whole = shot.view, shot.view.bonus, above_strip(shot)
    seat = view.control or 0
    each = view.podiums[seat]
    assert bonus is not None and each is not None
    celebrate(shot, whole.centre)
    parts, area = whole.middle(1400).cut_top(190, 30)
    left, right = parts.columns(2, 130, 520)
    figure(shot, left, "Prize", shot.money(bonus.prize))
    headline(shot, "+", Box.around(*parts.centre, 120, 160), 140)
    figure(shot, right, "Cash left", shot.money(bonus.cash_left))
    name, total = sign(shot, area).stack(1, 2.4)
    shot.canvas.text(f"{each.name} has now won", name, 72, shot.colours.text, heavy=True)
    winnings = shot.counted(earlier(shot, seat, each).winnings, each.winnings, 0.3)
    headline(shot, winnings, total, 230, lines=1)
