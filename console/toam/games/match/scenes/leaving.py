"""A contestant leaves: with the room's thanks, or retired as champion."""

from toam.games.match.rules.view import MatchView
from toam.rules.messages import joined
from toam.screens.audience.drawing.palette import blend
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.pictures import beside_portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign
from toam.screens.audience.parts.widgets import emblem, headline


def farewell(shot: Shot[MatchView]) -> None:
    leaver, colours, whole = shot.view.leaver, shot.colours, above_strip(shot)
    assert leaver is not None
    rays(shot, whole.centre, blend(colours.gold, colours.accent, 0.3))
    room = beside_portrait(shot, sign(shot, whole.middle(1500, 720)).inset(10, 16), leaver.name)
    stars, thanks, name, winnings = room.stack(110, 100, 220, 100, gap=6)
    for n, box in enumerate(stars.columns(5, 10, stars.h)):
        with shot.entering(box, shot.changed(lambda view: view.leaver)):
            emblem(shot, shot.kit.star, box.inset(abs(n - 2) * stars.h * 0.1), colours.gold)
    shot.canvas.text(shot.say("farewell"), thanks, 80, colours.text, heavy=True)
    headline(shot, leaver.name, name, 190)
    parting = "leaves-with" if leaver.winnings else "a-big-hand"
    words = shot.say(parting, amount=shot.money(leaver.winnings))
    shot.canvas.text(words, winnings, 72, colours.text)


def retirement(shot: Shot[MatchView]) -> None:
    leaver, colours, whole = shot.view.leaver, shot.colours, above_strip(shot)
    assert leaver is not None
    celebrate(shot, whole.centre)
    crown, area = whole.middle(1400).cut_top(150, 6)
    emblem(shot, shot.kit.crown, crown, colours.gold)
    name, sums, total = beside_portrait(shot, sign(shot, area), leaver.name).stack(120, 80, 240)
    shot.canvas.text(shot.say("retires", name=leaver.name), name, 88, colours.text, heavy=True)
    multiple = leaver.winnings // max(leaver.before, 1)
    product = joined(" × ", shot.money(leaver.before), str(multiple))
    shot.canvas.text(shot.text(product), sums, 64, colours.text)
    headline(shot, shot.counted(leaver.before, leaver.winnings), total, 220, lines=1)
    burst(shot)
