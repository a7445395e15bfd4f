"""The slot machine, with each contestant's line marked, and its pay table."""

from toam.games.risk.rules.view import LINES, RiskView
from toam.games.risk.scenes.art import SMEAR
from toam.games.risk.scenes.podiums import badge, seat_colour, seated
from toam.screens.audience.drawing.inks import FULL_COLOUR
from toam.screens.audience.drawing.motion import Cycle, Loop, Motion, Once
from toam.screens.audience.drawing.palette import BLACK, WHITE
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign
from toam.screens.audience.parts.widgets import bar, emblem, halo, headline, plate, tile
from toam.screens.box import Box

SYMBOLS = "abc"
KINDS = (("all-different", "abc"), ("a-pair", "aab"), ("three-alike", "aaa"))
LANDING = 0.3
BADGE = 50


def _symbol(shot: Shot[RiskView], box: Box, symbol: str) -> None:
    shot.canvas.stamp(
        shot.kit.pictures["slots"][SYMBOLS.index(symbol)], box.square().inset(13), FULL_COLOUR
    )


def _spinning(shot: Shot[RiskView], reel: Box, column: int) -> None:
    """Draws the same loop whatever the result, blurred so that passing symbols do not flicker."""
    step = reel.h / 3
    rolling = Cycle(Loop.ROLL, (0.75, 0.8, 0.72)[column], column / 3, reel.h)
    with shot.canvas.moving(reel.centre, cycle=rolling, window=(reel.y, reel.bottom)):
        for n in range(-3, 4):
            x, y, w, h = Box(reel.x, reel.y + n * step, reel.w, step).square().inset(13)
            box = Box(x, y + h - h * SMEAR, w, h * SMEAR)
            shot.canvas.stamp(shot.kit.painted[f"smear {(n + column) % 3}"], box, FULL_COLOUR)


def _reel(shot: Shot[RiskView], reel: Box, column: int) -> None:
    canvas, frame = shot.canvas, shot.frame
    stops = frame.started + (frame.revealed - frame.started) * (column + 1) / 3
    spun_now = shot.before is not None and not shot.before.slots
    slots = shot.view.slots
    if slots and slots[column] != "?":
        landing = Motion(
            Once.LAND if spun_now else Once.NONE, stops - frame.revealed, LANDING, reel.h / 3
        )
        with canvas.moving(reel.centre, landing, window=(reel.y, reel.bottom)):
            for row, box in enumerate(reel.rows(3)):
                _symbol(shot, box, slots[row * 3 + column])
    elif shot.hidden and not canvas.still:
        _spinning(shot, reel, column)
    else:
        for box in reel.rows(3):
            emblem(shot, shot.kit.star, box.square().inset(34), shot.colours.gold)


def _paylines(shot: Shot[RiskView], window: Box, reels: list[Box]) -> None:
    """Draws a stripe through each picked line, ending in its contestant's number."""
    for line, slots in LINES.items():
        seats = [seat for seat, each in seated(shot.view) if each.line == line]
        across = slots[1] - slots[0] == 1
        x, y = reels[slots[0] % 3].rows(3)[slots[0] // 3].centre
        for n, seat in enumerate(seats):
            shift = n - (len(seats) - 1) / 2
            if across:
                stripe = Box(window.x - 6, y + shift * BADGE - 8, window.w + 30, 16)
                end = Box.around(window.right + 44, stripe.centre[1], BADGE, BADGE)
            else:
                stripe = Box(x + shift * BADGE - 8, window.y - 6, 16, window.h + 30)
                end = Box.around(stripe.centre[0], window.bottom + 40, BADGE, BADGE)
            bar(shot, stripe, seat_colour(shot, seat), shot.colours.text)
            badge(shot, end, seat)


def _cabinet(shot: Shot[RiskView], area: Box) -> None:
    canvas, colours = shot.canvas, shot.colours
    room = sign(shot, area, colours.deep).inset(-30, -6)
    window = Box(room.x + 138, room.y + 56, room.w - 138 - 72, room.h - 56 - 70)
    reels = window.columns(3, 12)
    names = [shot.shout(f"line-{line}") for line in LINES]
    for n, reel in enumerate(reels):
        row = window.rows(3)[n]
        canvas.text(
            names[n],
            Box(room.x, row.y, 126, row.h),
            36,
            colours.gold,
            heavy=True,
            align="right",
            lines=1,
        )
        canvas.text(
            names[n + 3],
            Box(reel.x, room.y, reel.w, 50),
            36,
            colours.gold,
            heavy=True,
            lines=1,
        )
        canvas.stretch(shot.kit.plate, reel.inset(-5), (colours.text, colours.gold, WHITE), 0.22)
        canvas.block(shot.kit.solid, reel.inset(0, 2), colours.text)
        canvas.stamp(shot.kit.painted["drum"], reel, (BLACK, BLACK, BLACK))
    _paylines(shot, window, reels)
    for column, reel in enumerate(reels):
        _reel(shot, reel, column)


def _pay_table(shot: Shot[RiskView], area: Box) -> None:
    view, colours = shot.view, shot.colours
    for kind, box in enumerate(reversed(area.rows(3, 16))):
        (name, symbols), value = KINDS[kind], view.values[kind]
        winners = [
            seat
            for seat, each in seated(view)
            if view.slots
            and each.line
            and len({view.slots[n] for n in LINES[each.line]}) == 3 - kind
        ]
        if winners:
            halo(shot, box)
        room = tile(shot, box, colours.raised) if winners else plate(shot, box)
        top, bottom = room.inset(0, 4).stack(2, 3)
        sample, top = top.cut_end(170, 8)
        shot.canvas.text(shot.say(name), top, 44, colours.text, align=top.start, lines=1)
        for cell, symbol in zip(sample.from_left(3, 4), symbols, strict=True):
            shot.canvas.picture(shot.kit.pictures["slots"][SYMBOLS.index(symbol)], cell)
        for seat in reversed(winners):
            spot, bottom = bottom.cut_end(BADGE + 4, 3)
            with shot.entering(spot, shot.changed(lambda view: view.slots)):
                badge(shot, spot, seat)
        shot.canvas.text(
            shot.money(value), bottom, 88, colours.gold, heavy=True, align=bottom.start, lines=1
        )


def machine(shot: Shot[RiskView]) -> None:
    whole = above_strip(shot)
    cabinet, side = whole.cut_start(whole.w * 0.63, 30)
    _cabinet(shot, cabinet)
    title, side = side.cut_top(130, 14)
    key = {"lines": "pick-a-line", "spin": "spin"}.get(shot.view.phase, "each-question-pays")
    headline(shot, shot.say(key), title, 96, lines=1)
    _pay_table(shot, side)
