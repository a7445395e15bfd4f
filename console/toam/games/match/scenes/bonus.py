"""Three in a Row: calling digits, the line, and the prizes behind them."""

from math import atan2, dist

from toam.games.match.rules.moves import DIGIT, OPEN
from toam.games.match.rules.view import BonusView, MatchView
from toam.screens.audience.drawing.motion import AT_REST, STEADY, Cycle, Loop, Motion, Once
from toam.screens.audience.parts.celebration import burst, celebrate
from toam.screens.audience.parts.shot import ENTRANCE, Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign
from toam.screens.audience.parts.widgets import (
    THROBBING,
    bar,
    emblem,
    figure,
    halo,
    headline,
    pill,
    plate,
    tile,
)  # fmt: skip
from toam.screens.box import Box


def _was(shot: Shot[MatchView], bonus: BonusView) -> BonusView:
    return (shot.before and shot.before.bonus) or bonus


def _line(shot: Shot[MatchView], cells: list[Box], bonus: BonusView) -> None:
    start, end = cells[min(bonus.line)].centre, cells[max(bonus.line)].centre
    angle = atan2(end[1] - start[1], end[0] - start[0])
    drawing = shot.fresh and not _was(shot, bonus).line
    move = Motion(Once.STRETCH, 0.0, ENTRANCE) if drawing else AT_REST
    with shot.canvas.moving(start, move):
        stroke = Box(start[0] - 24, start[1] - 24, dist(start, end) + 48, 48)
        bar(shot, stroke, shot.colours.red, shot.colours.text, angle)


def _ball(shot: Shot[MatchView], box: Box, bonus: BonusView, digit: int) -> None:
    colours, prizes = shot.colours, dict(bonus.opened)
    if digit in prizes:
        held = digit == bonus.opened[-1][0]
        with shot.turning(box, digit not in dict(_was(shot, bonus).opened)):
            face, rim = (colours.green, colours.text) if held else (colours.deep, colours.dull)
            number, prize = tile(shot, box.inset(16, 24), face, rim).inset(-6, 4).stack(1, 2)
            ink = colours.on(face) if held else colours.quiet
            shot.canvas.text(str(digit), number, 48, ink, heavy=True)
            shot.canvas.text(shot.money(prizes[digit]), prize, 64, ink, heavy=True)
        return
    lit = shot.frame.called == OPEN(digit)
    turning = lit and shot.hidden
    ball = box.square().inset(30)
    with shot.turning(box, turning or digit not in _was(shot, bonus).called):
        pill(shot, ball, str(digit), colours.red if lit else colours.text)


def _star(shot: Shot[MatchView], box: Box, bonus: BonusView, index: int) -> None:
    """While a digit is on its way, every place where it might be twinkles."""
    if shot.hidden and not bonus.line:
        with shot.canvas.moving(box.centre, cycle=Cycle(Loop.GLOW, 0.5, index * 0.38, 0.7)):
            emblem(shot, shot.kit.star, box, shot.colours.gold)
    else:
        emblem(shot, shot.kit.star, box, shot.colours.raised)


def _board(shot: Shot[MatchView], area: Box, bonus: BonusView) -> None:
    colours = shot.colours
    room = plate(shot, area, colours.deep).inset(-8, 10)
    cells = [cell for row in room.rows(3, 10) for cell in row.from_left(3, 10)]
    for index, (box, digit) in enumerate(zip(cells, bonus.cells, strict=True)):
        with shot.turning(box, bool(digit) and digit not in _was(shot, bonus).called):
            face = (
                colours.gold if index in bonus.line else colours.raised if digit else colours.panel
            )
            inside = tile(shot, box, face)
            if not digit:
                _star(shot, inside.middle(96), bonus, index)
    if bonus.line:
        _line(shot, cells, bonus)
    for box, digit in zip(cells, bonus.cells, strict=True):
        if digit:
            _ball(shot, box, bonus, digit)


def _to_call(shot: Shot[MatchView], area: Box, bonus: BonusView) -> None:
    colours = shot.colours
    label, room = plate(shot, area).inset(0, 12).cut_top(70, 10)
    price = shot.money(bonus.digit_price)
    shot.canvas.text(shot.say("call-a-digit", amount=price), label, 56, colours.text, heavy=True)
    balls = [ball.square() for row in room.rows(2, 12, 150) for ball in row.from_left(5, 10)]
    for digit, ball in enumerate(balls[:9], 1):
        ball = ball._replace(x=ball.x + (balls[1].x - balls[0].x) / 2 * (digit > 5))
        lit = shot.frame.called == DIGIT(digit)
        if digit in bonus.called:
            pill(shot, ball, "", colours.ink, rim=colours.dull)
            continue
        with shot.entering(ball, when=False, cycle=THROBBING if lit else STEADY):
            pill(shot, ball, str(digit), colours.red if lit else colours.text)


def _on_offer(shot: Shot[MatchView], area: Box, bonus: BonusView) -> None:
    colours = shot.colours
    if not bonus.opened:
        top, bottom = plate(shot, area).inset(0, 16).stack(3, 2)
        headline(shot, shot.say("a-line"), top, 130, lines=1)
        shot.canvas.text(shot.say("open-a-digit"), bottom, 56, colours.text)
        return
    prize, question, chances = plate(shot, area).inset(0, 16).stack(10, 4, 3)
    with shot.entering(prize, len(bonus.opened) > len(_was(shot, bonus).opened)):
        headline(shot, shot.money(bonus.opened[-1][1]), prize, 190, lines=1)
    shot.canvas.text(shot.say("keep-or-open"), question, 60, colours.text, heavy=True, lines=1)
    shot.canvas.text(shot.say("more-chances", count=bonus.opens_left), chances, 44, colours.text)


def _kept(shot: Shot[MatchView], area: Box, bonus: BonusView) -> None:
    name = shot.view.name_at(shot.view.control)
    halo(shot, area)
    with shot.entering(area, shot.arriving):
        room = tile(shot, area, shot.colours.gold, shot.colours.text)
        who, prize = room.inset(0, 16).stack(2, 3)
        words = shot.say("keeps" if bonus.line else "no-line", name=name)
        shot.canvas.text(words, who, 72, shot.colours.ink, heavy=True)
        shot.canvas.text(shot.money(bonus.prize), prize, 190, shot.colours.ink, heavy=True, lines=1)


def _jackpot(shot: Shot[MatchView], area: Box, bonus: BonusView) -> None:
    colours, was = shot.colours, _was(shot, bonus)
    title, area = area.cut_top(190, 6)
    with shot.entering(title, not was.line, cycle=THROBBING):
        headline(shot, shot.say("jackpot"), title.inset(20, 0), 170, lines=1)
    prompt, area = area.cut_bottom(70, 16)
    why, amount = sign(shot, area, colours.gold).inset(0, 16).stack(1, 2)
    shot.canvas.text(shot.say("quick-line"), why, 64, colours.ink, heavy=True)
    paid = shot.counted(was.quick_line, bonus.quick_line)
    shot.canvas.text(paid, amount, 200, colours.ink, heavy=True, lines=1)
    pill(shot, prompt.middle(640), shot.say("now-open-a-digit"), colours.deep)


def three_in_a_row(shot: Shot[MatchView]) -> None:
    phase, bonus, whole = shot.view.phase, shot.view.bonus, above_strip(shot)
    assert bonus is not None
    board, side = whole.cut_start(min(whole.w * 0.54, 840), 32)
    jackpot = bool(bonus.quick_line) and not bonus.opened
    festive = jackpot or (phase == "kept" and bool(bonus.line))
    if festive:
        celebrate(shot, side.centre)
    _board(shot, board, bonus)
    if jackpot:
        _jackpot(shot, side, bonus)
    else:
        title, side = side.cut_top(130, 10)
        headline(shot, shot.shout("three-in-a-row"), title, 116, lines=1)
        bottom, side = side.cut_bottom(190, 20)
        {"digits": _to_call, "prizes": _on_offer, "kept": _kept}[phase](shot, side, bonus)
        span = shot.say(
            "prize-range", least=shot.money(bonus.lowest), most=shot.money(bonus.highest)
        )
        figure(shot, bottom, shot.say("prizes-run-from"), span, 84)
    if festive:
        burst(shot)
