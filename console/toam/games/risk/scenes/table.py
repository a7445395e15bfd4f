"""The card table: the theme, the five cards, and what each contestant has at stake."""

from toam.games.risk.rules.view import CardsView, RiskView, SeatView
from toam.games.risk.scenes import cards
from toam.games.risk.scenes.podiums import seated
from toam.rules.views import View
from toam.screens.audience.drawing.motion import Cycle, Loop, Once
from toam.screens.audience.drawing.palette import blend
from toam.screens.audience.parts.celebration import burst, celebrate
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import TAB, above_strip, earlier, podium_boxes
from toam.screens.audience.parts.widgets import (
    THROBBING,
    emblem,
    halo,
    headline,
    pill,
    plate,
    tile,
)  # fmt: skip
from toam.screens.box import Box

ICE = (160, 222, 255)


def _losers(shot: Shot[RiskView], area: Box, view: CardsView) -> Box:
    """Takes up to half the area, from its end. Returns what is left."""
    signs = [*view.losing_ranks, *view.losing_suit, "JOKER"]
    row, rest = area.cut_end(min(area.w / 2, len(signs) * (area.h * cards.SHAPE + 8)), 16)
    for box, sign in zip(row.columns(len(signs), 8), signs, strict=True):
        cards.token(shot, cards.card_shaped(box), sign)
    return rest


def _banner(shot: Shot[RiskView], box: Box, view: CardsView) -> None:
    colours, bust = shot.colours, shot.view.phase == "bust"
    face = colours.red if bust else colours.raised
    with shot.entering(box, bust and shot.arriving):
        room, ink = tile(shot, box, face).inset(14, 4), colours.on(face)
        if shot.view.phase == "theme":
            shot.canvas.text(shot.say(f"theme-{view.theme}"), room, 84, ink, heavy=True)
            return
        label, room = _losers(shot, room, view).cut_end(190, 10)
        shot.canvas.text(shot.say("these-lose"), label, 40, ink, align=label.end, lines=1)
        title = shot.say("bust") if bust else shot.say(f"theme-{view.theme}")
        shot.canvas.text(title, room, 76, ink, heavy=True, align=room.start, lines=1)


def _five(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    colours = shot.colours
    turning = shot.hidden and shot.view.phase in ("wagered", "decided")
    was = shot.before.cards if shot.before else None
    felt = blend(colours.green, colours.ink, 0.25)
    room = plate(shot, area, felt).inset(0, 14)
    if view.extra_rank:
        box, room = room.cut_start(room.w * 0.12, 30)
        label, card = box.middle(h=box.w / cards.SHAPE + 50).cut_top(44, 6)
        shot.canvas.text(shot.say("showing"), label, 36, colours.on(felt), lines=1)
        cards.token(shot, cards.card_shaped(card), view.extra_rank)
    shown = sum(map(bool, view.cards))
    for n, box in enumerate(room.from_left(5, room.w * 0.022, room.h * cards.SHAPE + 24)):
        box = cards.card_shaped(box)
        if view.cards[n]:
            if n == shown - 1 and not turning:
                halo(shot, box.inset(2), colours.red if shot.view.phase == "bust" else colours.gold)
            with shot.turning(box, was is not None and not was.cards[n]):
                cards.face(shot, box, view.cards[n])
        elif turning and n == shown:
            with shot.turning(box):
                cards.back(shot, box)
        else:
            with shot.entering(box, was is None, Once.RISE):
                cards.back(shot, box)


def _theme(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    colours = shot.colours
    label, words = _losers(shot, plate(shot, area).inset(10, 10), view).stack(1, 2)
    shot.canvas.text(shot.say("you-lose-on"), label, 44, colours.text, align=label.start)
    losers = shot.say(f"loses-{view.theme}")
    shot.canvas.text(losers, words, 76, colours.gold, heavy=True, align=words.start)


def wager_limits(shot: Shot[View], least: int, most: int | None) -> str:
    key = "wager-range" if most else "wager-least"
    return shot.say(key, least=shot.money(least), most=shot.money(most or 0))


def _secret(shot: Shot[RiskView], box: Box, each: SeatView, view: CardsView) -> None:
    colours = shot.colours
    if each.locked or shot.hidden:
        lock, room = tile(shot, box, colours.raised).inset(10, 6).cut_start(box.w * 0.2, 10)
        emblem(shot, shot.kit.padlock, lock, colours.gold)
        shot.canvas.text(shot.say("locked-in"), room, 72, colours.text, heavy=True, lines=1)
        return
    top, bottom = plate(shot, box, colours.deep, colours.silver).inset(0, 2).stack(1, 1)
    shot.canvas.text(shot.say("your-wager"), top, 72, colours.text, heavy=True)
    limits = wager_limits(shot, view.least_wager, view.most_wager)
    shot.canvas.text(limits, bottom, 40, colours.gold)


def _stake(shot: Shot[RiskView], box: Box, each: SeatView, was: SeatView) -> None:
    colours, phase = shot.colours, shot.view.phase
    amount = shot.counted(was.stake or each.stake, each.stake)
    if each.status == "bust":
        face, label, amount = colours.red, "loses-the-wager", shot.money(-each.wager)
    elif each.status == "frozen":
        face, label = ICE, "frozen-at"
    elif each.status == "blitz":
        face, label = colours.gold, "blitz-pays"
    else:
        labels = {"wagered": "wager", "decide": "freeze-or-risk", "decided": "risks"}
        face, label = colours.raised, labels.get(phase, "stake")
    top, bottom = tile(shot, box, face).inset(0, 2).stack(1, 2.1)
    ink = colours.on(face)
    if each.locked and phase == "decide":
        pill(shot, top.middle(250), shot.shout("locked-in"), colours.gold, 34)
    else:
        shot.canvas.text(shot.shout(label), top, 42, ink, heavy=True, lines=1)
    gold = colours.gold if face == colours.raised else ink
    shot.canvas.text(amount, bottom, 104, gold, heavy=True, lines=1)


def _contestants(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    """Each one's tile stands over their podium. Secrets turn over together."""
    phases = ("wagers", "decide") if shot.hidden else ("wagered", "decided")
    together = shot.view.phase in phases and (shot.hidden or shot.arriving)
    podiums = podium_boxes(shot, len(shot.view.podiums))
    for seat, each in seated(shot.view):
        box, was = podiums[seat]._replace(y=area.y, h=area.h), earlier(shot.before, seat, each)
        if each.status == "withdrawn":
            continue
        with shot.turning(box, together and was.status in ("", "in")):
            if each.status:
                _stake(shot, box, each, was)
            else:
                _secret(shot, box, each, view)


def _blitz(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    celebrate(shot, area.centre)
    title, row = area.stack(5, 6)
    with shot.entering(title, shot.arriving, cycle=THROBBING):
        headline(shot, shot.shout("blitz"), title.inset(0, 4), 260, lines=1)
    boxes = row.inset(0, 8).from_left(5, 28, row.h * cards.SHAPE)
    for n, (box, card) in enumerate(zip(boxes, view.cards, strict=True)):
        fifth, sway = n == len(boxes) - 1, Cycle(Loop.SWAY, 2, n / 5, 0.04)
        with shot.entering(box, shot.arriving and fifth, Once.TURN_UP, sway):
            cards.face(shot, cards.card_shaped(box), card)


def table(shot: Shot[RiskView]) -> None:
    phase, view, whole = shot.view.phase, shot.view.cards, above_strip(shot)
    assert view is not None
    if not shot.frame.rehearsal:  # no podium has a tab here, so their row is free
        whole = whole._replace(h=whole.h + TAB - 6)
    bottom, area = whole.cut_bottom(184, 16)
    if phase == "blitz":
        _blitz(shot, area, view)
    else:
        banner, area = area.cut_top(124, 16)
        _five(shot, area, view)
        _banner(shot, banner, view)
    (_theme if phase == "theme" else _contestants)(shot, bottom, view)
    if phase == "blitz":
        burst(shot)
