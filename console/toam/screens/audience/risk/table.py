"""The card table: the theme, the five cards, and what each contestant has at stake."""

from toam.rules.risk.view import CardsView, PodiumView, RiskView
from toam.screens.audience.drawing.box import Box
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.drawing.palette import blend
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import TAB, above_strip
from toam.screens.audience.parts.studio import celebrate
from toam.screens.audience.parts.widgets import (
    THROBBING, emblem, halo, headline, pill, plate, tile,
)  # fmt: skip
from toam.screens.audience.risk import cards
from toam.screens.audience.risk.podiums import earlier, seated


def _losers(shot: Shot[RiskView], area: Box, view: CardsView, align_right: bool = False) -> None:
    signs = [*view.losing_ranks, *view.losing_suit, "JOKER"]
    if align_right:
        area = area.cut_right(min(area.w, len(signs) * (area.h * cards.SHAPE + 8)))[0]
    for box, sign in zip(area.columns(len(signs), 8, area.h * cards.SHAPE), signs, strict=True):
        cards.token(shot, cards.card_shaped(box), sign)


def _banner(shot: Shot[RiskView], box: Box, view: CardsView) -> None:
    phase, colours = shot.view.phase, shot.colours
    if phase in ("bust", "blitz"):
        with shot.entering(box, shot.changed(lambda view: view.phase), 0.2, cycle=THROBBING):
            words, ink = ("BLITZ!", colours.gold) if phase == "blitz" else ("BUST!", colours.wrong)
            headline(shot, words, box.inset(0, -8), 130, ink, lines=1)
        return
    room = tile(shot, box, colours.raised).inset(8, 4)
    if phase == "theme":
        shot.canvas.text(view.title, room, 80, colours.text, heavy=True)
        return
    losers, room = room.cut_right(room.w * 0.38, 20)
    _losers(shot, losers, view, align_right=True)
    shot.canvas.text(view.title, room, 72, colours.text, heavy=True, align="left")


def _five(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    colours, coming = shot.colours, shot.coming.cards or view
    was = shot.before and shot.before.cards
    felt = blend(colours.green, colours.ink, 0.25)
    room = plate(shot, area, felt).inset(0, 14)
    if view.extra_rank:
        box, room = room.cut_left(room.w * 0.12, 30)
        label, card = box.middle(h=box.w / cards.SHAPE + 50).cut_top(44, 6)
        shot.canvas.text("Showing", label, 36, colours.on(felt), lines=1)
        cards.token(shot, cards.card_shaped(card), view.extra_rank)
    shown = sum(map(bool, view.cards))
    for n, box in enumerate(room.columns(5, room.w * 0.022, room.h * cards.SHAPE + 24)):
        box = cards.card_shaped(box)
        if view.cards[n]:
            if n == shown - 1:
                halo(shot, box.inset(6), colours.red if shot.view.phase == "bust" else colours.gold)
            with shot.turning(box, was is not None and not was.cards[n]):
                cards.face(shot, box, view.cards[n])
        elif coming.cards[n]:
            with shot.turning(box):
                cards.back(shot, box)
        else:
            with shot.entering(box, was is None, n * 0.12, Once.RISE):
                cards.back(shot, box)


def _theme(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    room = plate(shot, area).inset(10, 10)
    losers, words = room.cut_right(min(room.w * 0.45, 560), 30)
    label, words = words.stack(1, 2)
    shot.canvas.text("These cards lose", label, 44, shot.colours.text, align="left")
    loses = view.loses[:1].upper() + view.loses[1:]
    shot.canvas.text(loses, words, 76, shot.colours.gold, heavy=True, align="left")
    _losers(shot, losers, view, align_right=True)


def _secret(shot: Shot[RiskView], box: Box, each: PodiumView, view: CardsView) -> None:
    colours = shot.colours
    if each.locked:
        lock, room = tile(shot, box, colours.raised).inset(10, 6).cut_left(box.w * 0.2, 10)
        emblem(shot, shot.kit.padlock, lock, colours.gold)
        shot.canvas.text("Locked in", room, 72, colours.text, heavy=True, lines=1)
        return
    top, bottom = plate(shot, box, colours.deep, colours.silver).inset(0, 8).stack(3, 2)
    shot.canvas.text("Your wager?", top, 72, colours.text, heavy=True)
    shot.canvas.text(f"At least {shot.money(view.least_wager)}", bottom, 40, colours.gold)


def _stake(shot: Shot[RiskView], box: Box, each: PodiumView, was: PodiumView) -> None:
    colours, phase = shot.colours, shot.view.phase
    amount = shot.counted(was.stake or each.stake, each.stake, 0.3)
    if each.status == "bust":
        face, label, amount = colours.red, "LOSES THE WAGER", shot.money(-each.wager)
    elif each.status == "frozen":
        face, label = blend(colours.blue, colours.text, 0.75), "FROZEN AT"
    elif each.status == "blitz":
        face, label = colours.gold, "BLITZ PAYS"
    else:
        labels = {"wagered": "WAGER", "decide": "FREEZE OR RISK?", "decided": "RISKS"}
        face, label = colours.raised, labels.get(phase, "STAKE")
    top, bottom = tile(shot, box, face).inset(0, 2).stack(1, 2.1)
    ink = colours.on(face)
    if each.locked and phase == "decide":
        pill(shot, top.middle(250), "LOCKED IN", colours.gold, 34)
    else:
        shot.canvas.text(label, top, 42, ink, heavy=True, lines=1)
    gold = colours.gold if face == colours.raised else ink
    shot.canvas.text(amount, bottom, 104, gold, heavy=True, lines=1)


def _contestants(shot: Shot[RiskView], area: Box, view: CardsView) -> None:
    """Each one's tile stands over their podium. Secrets turn over together."""
    phase = shot.coming.phase
    together = (
        phase in ("wagered", "decided") and shot.before is not None and shot.before.phase != phase
    )
    for seat, each in seated(shot.view):
        box, was = area.columns(3, 24)[seat], earlier(shot, seat, each)
        if each.status == "withdrawn":
            continue
        with shot.turning(box, together and was.status in ("", "in")):
            if each.status:
                _stake(shot, box, each, was)
            else:
                _secret(shot, box, each, view)


def table(shot: Shot[RiskView]) -> None:
    view, whole = shot.view.cards, above_strip(shot)
    assert view is not None
    if not shot.frame.rehearsal:  # no podium has a tab here, so their row is free
        whole = whole._replace(h=whole.h + TAB - 6)
    if shot.view.phase == "blitz":
        celebrate(shot, whole.centre)
    banner, area = whole.cut_top(124, 16)
    bottom, area = area.cut_bottom(184, 16)
    _five(shot, area, view)
    _banner(shot, banner, view)
    (_theme if shot.view.phase == "theme" else _contestants)(shot, bottom, view)
