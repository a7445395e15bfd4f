"""The good news: the special symbol, a match, and the payout."""

from toam.games.match.rules.view import GridView, MatchView
from toam.games.match.rules.wording import special_prize
from toam.games.match.scenes import trip
from toam.games.match.scenes.podiums import earlier
from toam.screens.audience.drawing.fit import LEADING
from toam.screens.audience.drawing.motion import Cycle, Loop
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.pictures import beside_portrait, is_pictured
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign_board, sign_bulbs
from toam.screens.audience.parts.widgets import THROBBING, figure, headline, pill, plate, tile
from toam.screens.box import Box

ON_THE_GRID = 1.1  # seconds for which the third box is seen in its place


def special(shot: Shot[MatchView]) -> None:
    colours, whole = shot.colours, above_strip(shot)
    rays(shot, (whole.x + whole.w * 0.2, whole.centre[1] + 70))
    area = header(shot, whole, shot.say("special-symbol")).inset(8, 30)
    box, words = area.cut_left(area.w * 0.4, 40)
    box = box.square()
    with shot.entering(box, shot.arriving, cycle=THROBBING):
        shot.canvas.picture(shot.kit.special, tile(shot, box, colours.text).inset(30))
    how, prize = plate(shot, words).inset(10, 30).stack(1, 2)
    shot.canvas.text(shot.say("find-it-for"), how, 64, colours.text)
    shot.canvas.text(
        special_prize(shot.look.words, shot.view), prize, 180, colours.gold, heavy=True
    )


def _extras(shot: Shot[MatchView], area: Box, view: GridView) -> Box:
    colours = shot.colours
    if view.special_won:
        box, area = area.cut_bottom(84, 12)
        words = shot.say("special-won", prize=special_prize(shot.look.words, shot.view))
        with shot.entering(box, shot.arriving, ON_THE_GRID + 0.6):
            pill(shot, box.middle(160 + 26 * len(words)), words, colours.raised)
    if view.instant:
        box, area = area.cut_bottom(190, 14)
        with shot.entering(box, shot.arriving, ON_THE_GRID + 0.4, cycle=THROBBING):
            room = tile(shot, box.middle(1000), colours.gold, colours.text)
            amount = shot.counted(
                0 if shot.arriving else view.instant, view.instant, ON_THE_GRID + 0.4
            )
            words = shot.say("instant-bonus", amount=amount).upper()
            shot.canvas.text(words, room, 150, colours.ink, heavy=True, lines=1)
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
    winner = shot.view.name_at(shot.view.control)
    top, area = _extras(shot, whole, view).stack(1, 1.7, gap=6)
    words = shot.say("instant-match" if view.instant else "a-match").upper()
    banner = top.inset(40, 4)
    size = min(230, banner.h / LEADING)
    if is_pictured(shot, winner):
        banner = banner.middle(banner.h + 40 + size * shot.canvas.width(words, heavy=True))
        with shot.entering(banner, shot.arriving, ON_THE_GRID):
            banner = beside_portrait(shot, banner, winner, 0.2).inset(10, 0)
    with shot.entering(banner, shot.arriving, ON_THE_GRID, cycle=THROBBING):
        headline(shot, words, banner, size, lines=1)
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
    boxes = parts.columns(2 if bonus.cash_left else 1, 130, 520)
    figure(shot, boxes[0], shot.say("prize"), shot.money(bonus.prize))
    if bonus.cash_left:
        headline(shot, "+", Box.around(*parts.centre, 120, 160), 140)
        figure(shot, boxes[1], shot.say("cash-left"), shot.money(bonus.cash_left))
    name, total = beside_portrait(shot, sign_board(shot, area), each.name).stack(1, 2.4)
    shot.canvas.text(
        shot.say("has-now-won", name=each.name), name, 72, shot.colours.text, heavy=True
    )
    winnings = shot.counted(earlier(shot, seat, each).winnings, each.winnings, 0.3)
    headline(shot, winnings, total, 230, lines=1)
    sign_bulbs(shot, area)
