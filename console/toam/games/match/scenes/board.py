"""Around a showdown: the category board, the award, the result and the winner's choice."""

from toam.games.match.rules.moves import CATEGORY
from toam.games.match.rules.view import MatchView
from toam.games.match.rules.wording import award_extra
from toam.rules.messages import joined, message, scored
from toam.rules.moves import TIMEOUT
from toam.screens.audience.parts.celebration import celebrate, rays
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.pictures import beside_portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credit, credited, sponsor_of
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.widgets import (
    THROBBING,
    draw_name,
    emblem,
    halo,
    headline,
    pill,
    plate,
    tile,
)  # fmt: skip
from toam.screens.box import Box


def _places(shot: Shot[MatchView], area: Box) -> list[Box]:
    return area.inset(8, 24).from_left(len(shot.view.board), 36, 620)


def _category(shot: Shot[MatchView], box: Box, place: int, lit: bool, passed: bool = False) -> None:
    colours = shot.colours
    if passed:
        room, ink = plate(shot, box, colours.deep, colours.dull), colours.quiet
    elif lit:
        room, ink = tile(shot, box, colours.gold, colours.text), colours.ink
    else:
        room, ink = tile(shot, box, colours.raised), colours.text
    badge, room = room.inset(4, 22).cut_top(min(110, room.h * 0.2), 6)
    face = colours.deep if passed or lit else colours.gold
    pill(shot, badge.square(), str(place + 1), face, rim=colours.dull if passed else None)
    if not passed and (sponsor := sponsor_of(shot, shot.view.board[place])):
        row, room = room.cut_bottom(210 if sponsor.logo else 136, 4)
        credit(shot, box.inset(20, 0)._replace(y=row.y + 18, h=row.h), sponsor)
    shot.canvas.text(shot.view.board[place], room, 88, ink, heavy=True)


def categories(shot: Shot[MatchView]) -> None:
    view, called = shot.view, shot.frame.called
    name, aside = view.name_at(view.control), shot.say("last-game") if view.last_game else ""
    area = header(shot, above_strip(shot), shot.say("pick-a-category", name=name), aside, name=name)
    if not view.board:
        headline(shot, shot.say("new-categories"), area, 130)
    arriving = shot.changed(lambda view: (view.phase, view.board))
    for place, box in enumerate(_places(shot, area)):
        lit = called == CATEGORY(place + 1) or (
            shot.hidden and called == TIMEOUT and place == len(view.board) - 1
        )
        if shot.hidden and lit:
            with shot.turning(box):
                _category(shot, box, place, lit=True)
            continue
        if lit:
            halo(shot, box)
        with shot.entering(box, arriving and not shot.hidden):
            _category(shot, box, place, lit)


def award(shot: Shot[MatchView]) -> None:
    showdown, colours = shot.view.showdown, shot.colours
    assert showdown is not None
    whole = above_strip(shot)
    rays(shot, _places(shot, whole)[showdown.place].centre)
    title = credited(shot, showdown.category, sponsor_of(shot, showdown.category), whole.w / 55)
    for place, box in enumerate(_places(shot, header(shot, whole, title))):
        if place != showdown.place:
            _category(shot, box, place, lit=False, passed=True)
            continue
        with shot.turning(box, shot.arriving):
            label, room = tile(shot, box, colours.gold, colours.text).inset(0, 30).cut_top(70)
            shot.canvas.text(shot.say("playing-for"), label, 60, colours.ink, heavy=True)
            extra, amount = room.cut_bottom(104)
            if words := shot.text(award_extra(showdown.award)):
                pill(shot, extra, shot.capitals(f"+ {words}"), colours.red, 56, colours.text)
            cash = shot.money(showdown.award.cash)
            shot.canvas.text(
                cash,
                (amount if words else room).inset(12, 0),
                230,
                colours.ink,
                heavy=True,
                lines=1,
            )


def result(shot: Shot[MatchView]) -> None:
    view, showdown, colours = shot.view, shot.view.showdown, shot.colours
    assert showdown is not None
    whole = above_strip(shot)
    (celebrate if showdown.sweep else rays)(shot, whole.from_left(2)[showdown.winner or 0].centre)
    winner = view.name_at(showdown.winner)
    area = header(shot, whole, shot.say("wins-the-showdown", name=winner), name=winner)
    for seat, box in enumerate(area.inset(8, 24).from_left(2, 48, 760)):
        each, won = view.podiums[seat], seat == showdown.winner
        if each is None:
            continue
        box = box if won else box.inset(40)
        with shot.entering(box, shot.arriving):
            room = tile(shot, box, colours.gold, colours.text) if won else plate(shot, box)
            sweep = message("clean-sweep") if showdown.sweep else None
            extras = shot.capitals(shot.text(joined(" · ", sweep, award_extra(showdown.award))))
            room = room.inset(0, 14)
            if won and extras:
                ribbon, room = room.cut_bottom(72, 8)
                ribbon = ribbon.middle(70 + 45 * shot.canvas.width(extras, heavy=True))
                pill(shot, ribbon, extras, colours.red, rim=colours.text)
            who, paid = room.stack(200, 200)
            name, points = beside_portrait(shot, who, each.name).stack(11, 7)
            ink, gold = (colours.ink, colours.ink) if won else (colours.text, colours.gold)
            draw_name(shot, each.name, name, 92, ink)
            count = shot.text(scored(view.currency, "points", count=each.points))
            shot.canvas.text(count, points, 56, ink)
            amount = showdown.paid[seat]
            gain = shot.counted(0 if shot.arriving else amount, amount, is_gain=True)
            shot.canvas.text(gain, paid, 200, gold, heavy=True, lines=1)


def choice(shot: Shot[MatchView]) -> None:
    view, colours = shot.view, shot.colours
    each = view.podiums[view.control or 0]
    assert each is not None
    area = header(shot, above_strip(shot), shot.say("your-choice", name=each.name), name=each.name)
    purse, area = area.inset(8, 10).cut_bottom(110, 20)
    key, free = "to-spend-with-free" if view.free else "to-spend", view.free
    spending = shot.say(key, amount=shot.money(each.cash), boxes=shot.say("free-boxes", count=free))
    headline(shot, spending, purse, 84, lines=1)
    between = Box.around(*area.centre, 124, 124)
    with shot.entering(between, when=False, cycle=THROBBING):
        pill(shot, between, shot.say("either-or"), colours.gold, 56)
    options = (shot.say("go-to-the-grid"), shot.say("another-category"))
    for n, box in enumerate(area.columns(2, 160, 680)):
        with shot.entering(box, shot.arriving):
            picture, words = tile(shot, box, colours.raised).inset(0, 20).stack(3, 2, gap=10)
            shot.canvas.text(options[n], words.inset(16, 0), 80, colours.text, heavy=True)
            (_little_board if n else _little_grid)(shot, picture.middle(360))


def _little_grid(shot: Shot[MatchView], box: Box) -> None:
    colours = shot.colours
    faces = (colours.red, colours.green, colours.yellow, colours.blue)
    for row, face in zip(box.rows(4, 4), faces, strict=True):
        for cell in row.columns(3, 4):
            tile(shot, cell, face)


def _little_board(shot: Shot[MatchView], box: Box) -> None:
    for cell in box.inset(0, 24).columns(3, 10):
        emblem(shot, shot.kit.star, tile(shot, cell, shot.colours.deep), shot.colours.gold)
