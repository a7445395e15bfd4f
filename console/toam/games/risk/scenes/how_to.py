"""A picture for each step of how to play."""

from toam.games.risk.scenes import cards
from toam.games.risk.scenes.table import wager_limits
from toam.rules.how_to_play import HowToStep
from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import emblem, plate, tile
from toam.screens.box import Box

LINES = (((0, 0, 0), "alike"), ((1, 1, 2), "pair"), ((2, 0, 1), "different"))


def _slots(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    for row, (symbols, worth) in zip(box.rows(3, 14), LINES, strict=True):
        reels, value = row.cut_start(row.w * 0.58, 14)
        room = tile(shot, reels.middle(h=reels.w / 2.6), colours.text)
        for place, symbol in zip(room.inset(0, 6).from_left(3, 8), symbols, strict=True):
            shot.canvas.picture(shot.kit.pictures["slots"][symbol], place)
        shot.canvas.text(shot.money(step.amounts[worth]), value, 88, colours.gold, heavy=True)


def _statement(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours, kit = shot.colours, shot.kit
    options = (("is-true", colours.green, kit.tick), ("is-false", colours.red, kit.cross))
    for row, (word, face, sign) in zip(box.inset(20, 0).rows(2, 24, 220), options, strict=True):
        mark, room = tile(shot, row, face).inset(10, 20).cut_start(130, 10)
        emblem(shot, sign, mark, colours.on(face))
        shot.canvas.text(shot.shout(word), room, 130, colours.on(face), heavy=True, lines=1)


def _hand(shot: Shot[View], row: Box, faces: tuple[str, ...]) -> list[Box]:
    places = row.from_left(5, 8)
    for place, face in zip(places, (*faces, "", "", "", "", ""), strict=False):
        if face:
            cards.token(shot, cards.card_shaped(place), face)
        else:
            cards.back(shot, cards.card_shaped(place))
    return places


def _wager(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    row, below = box.rows(2, 20, 230)
    _hand(shot, row, ())
    lock, room = tile(shot, below, colours.raised).inset(6, 8).cut_start(110, 12)
    emblem(shot, shot.kit.padlock, lock, colours.gold)
    limits = wager_limits(shot, step.amounts["least"], step.amounts.get("most"))
    shot.canvas.text(limits, room, 84, colours.text, heavy=True)


def _cards(shot: Shot[View], box: Box, step: HowToStep) -> None:
    colours = shot.colours
    row, doubles, choices = box.middle(h=500).stack(4, 1.6, 3, gap=12)
    for n, place in enumerate(_hand(shot, row, ("7", "2", "9")), 1):
        under = place._replace(y=doubles.y, h=doubles.h)
        shot.canvas.text(f"×{2**n}", under, 64, colours.gold, heavy=True, lines=1)
    freeze, risk = choices.columns(2, 16)
    room = plate(shot, freeze, colours.blue, colours.text)
    shot.canvas.text(shot.say("freeze"), room, 84, colours.on(colours.blue), heavy=True, lines=1)
    room = plate(shot, risk, colours.red, colours.text)
    shot.canvas.text(shot.say("risk"), room, 84, colours.on(colours.red), heavy=True, lines=1)


PICTURES = {"slots": _slots, "statement": _statement, "wager": _wager, "cards": _cards}
