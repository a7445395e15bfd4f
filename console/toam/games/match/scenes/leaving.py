"""A contestant leaves: struck out, or retired."""

from toam.games.match.rules.view import MatchView
from toam.screens.audience.parts.celebration import burst, celebrate
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.titles import sign
from toam.screens.audience.parts.widgets import emblem, headline, plate


def farewell(shot: Shot[MatchView]) -> None:
    leaver, colours = shot.view.leaver, shot.colours
    assert leaver is not None
    room = plate(shot, above_strip(shot).middle(1400, 680)).inset(20, 30)
    strikes, thanks, name, winnings = room.stack(170, 90, 200, 90, gap=8)
    for n, box in enumerate(strikes.columns(shot.view.strikes_to_leave, 24, 170)):
        with shot.entering(box, shot.changed(lambda view: view.leaver), n * 0.35):
            emblem(shot, shot.kit.cross, box, colours.red)
    shot.canvas.text("Thank you for playing", thanks, 72, colours.text)
    headline(shot, leaver.name, name, 180)
    parting = f"You leave with {shot.money(leaver.winnings)}"
    shot.canvas.text(
        parting if leaver.winnings else "A big hand, please!", winnings, 72, colours.text
    )


def retirement(shot: Shot[MatchView]) -> None:
    leaver, colours, whole = shot.view.leaver, shot.colours, above_strip(shot)
    assert leaver is not None
    celebrate(shot, whole.centre)
    crown, area = whole.middle(1400).cut_top(150, 6)
    emblem(shot, shot.kit.crown, crown, colours.gold)
    name, sums, total = sign(shot, area).stack(120, 80, 240)
    shot.canvas.text(f"{leaver.name} retires as champion!", name, 88, colours.text, heavy=True)
    multiple = leaver.winnings // max(leaver.before, 1)
    shot.canvas.text(f"{shot.money(leaver.before)} × {multiple}", sums, 64, colours.text)
    headline(shot, shot.counted(leaver.before, leaver.winnings, 0.6), total, 220, lines=1)
    burst(shot)
