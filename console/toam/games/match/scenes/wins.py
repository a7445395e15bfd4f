"""The good news: the special symbol, a match, and the payout."""

from toam.games.match.rules.view import GridView, MatchView
from toam.games.match.rules.wording import special_prize
from toam.games.match.scenes import trip
from toam.rules.messages import scored
from toam.screens.audience.drawing.fit import LEADING
from toam.screens.audience.drawing.motion import Cycle, Loop, Once
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.pictures import beside_portrait, is_pictured
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip, earlier
from toam.screens.audience.parts.titles import sign_board, sign_bulbs
from toam.screens.audience.parts.widgets import THROBBING, figure, headline, pill, plate, tile
from toam.screens.box import Box


def special(shot: Shot[MatchView]) -> None:
    colours, whole = shot.colours, above_strip(shot)
    rays(shot, (whole.cut_start(whole.w * 0.4)[0].centre[0], whole.centre[1] + 70))
    area = header(shot, whole, shot.say("special-symbol")).inset(8, 30)
    box, words = area.cut_start(area.w * 0.4, 40)
    box = box.square()
    with shot.entering(box, shot.arriving, cycle=THROBBING):
        shot.canvas.picture(
            shot.kit.pictures["special"][0], tile(shot, box, colours.text).inset(30)
        )
    how, prize = plate(shot, words).inset(10, 30).stack(1, 2)
    shot.canvas.text(shot.say("find-it-for"), how, 64, colours.text)
    shot.canvas.text(shot.text(special_prize(shot.view)), prize, 180, colours.gold, heavy=True)


def _extras(shot: Shot[MatchView], area: Box, view: GridView) -> Box:
    colours = shot.colours
    if view.special_won:
        box, area = area.cut_bottom(84, 12)
        words = shot.say("special-won", prize=shot.text(special_prize(shot.view)))
        label = box.middle(160 + 26 * latin_length(shot, words))
        with shot.entering(box, shot.arriving):
            pill(shot, label, words, colours.raised, may_cut=(shot.view.special_name,))
    if view.instant:
        box, area = area.cut_bottom(190, 14)
        with shot.entering(box, shot.arriving, cycle=THROBBING):
            room = tile(shot, box.middle(1000), colours.gold, colours.text)
            amount = shot.counted(0 if shot.arriving else view.instant, view.instant)
            words = shot.shout("instant-bonus", amount=amount)
            shot.canvas.text(words, room, 150, colours.ink, heavy=True, lines=1)
    return area


def match(shot: Shot[MatchView]) -> None:
    """Shows the three boxes, each with its name. The one that was called last opens here."""
    view, whole = shot.view.grid, above_strip(shot)
    assert view is not None
    celebrate(shot, whole.centre)
    winner = shot.view.name_at(shot.view.control)
    top, area = _extras(shot, whole, view).stack(1, 1.7, gap=6)
    words = shot.shout("instant-match" if view.instant else "a-match")
    banner = top.inset(40, 4)
    size = min(230, banner.h / LEADING)
    if is_pictured(shot, winner):
        banner = banner.middle(banner.h + 40 + size * shot.canvas.width(words, heavy=True))
        with shot.entering(banner, shot.arriving):
            banner = beside_portrait(shot, banner, winner, 0.2).inset(10, 0)
    with shot.entering(banner, shot.arriving, cycle=THROBBING):
        headline(shot, words, banner, size, lines=1)
    boxes = area.inset(0, 14).from_left(3, 44, min(area.h - 28, 400))
    for n, (box, (column, row)) in enumerate(zip(boxes, sorted(view.matched), strict=True)):
        box, last = box.square(), (column, row) == view.called[-1]
        opening = Once.TURN_UP if last else Once.POP
        with shot.entering(box, shot.arriving, opening, Cycle(Loop.SWAY, 2, n / 3, 0.04)):
            name, room = tile(shot, box, shot.colours.text).inset(0, box.h * 0.03).cut_bottom(54, 4)
            shot.canvas.picture(trip.picture_of(shot, view, view.boxes[column][row]), room)
            called = trip.box_name(shot, column, row)
            wanted = 34 * shot.canvas.width(called, heavy=True) + name.h * 0.7
            name = Box.around(*name.centre, min(max(wanted, name.w), box.w), name.h)
            pill(shot, name, called, trip.row_colour(shot, row), 34)
    burst(shot)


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
        label = shot.text(scored(view.currency, "cash-left"))
        figure(shot, boxes[1], label, shot.money(bonus.cash_left))
    name, total = beside_portrait(shot, sign_board(shot, area), each.name).stack(1, 2.4)
    shot.canvas.text(
        shot.say("has-now-won", name=each.name), name, 72, shot.colours.text, heavy=True
    )
    winnings = shot.counted(earlier(shot.before, seat, each).winnings, each.winnings)
    headline(shot, winnings, total, 230, lines=1)
    sign_bulbs(shot, area)
