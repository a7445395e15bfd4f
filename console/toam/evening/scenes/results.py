"""After play: a result, the standings, and who goes through."""

from toam.evening.rules.view import EveningView
from toam.evening.scenes.rounds import players, round_name, sitting_name
from toam.rules.messages import series
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.layouts import crowd, under_heading
from toam.screens.audience.parts.leaderboard import Placing, leaderboard
from toam.screens.audience.parts.lengths import in_handfuls
from toam.screens.audience.parts.people import Portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, page_now, sign
from toam.screens.audience.parts.widgets import headline, plate
from toam.screens.box import Box

THANKED_AT_ONCE = 130  # letters


def round_result(shot: Shot[EveningView]) -> None:
    view = shot.view
    winners = [each.name for each in view.people if each.winner]
    (celebrate if winners else rays)(shot, shot.viewport.area.centre)
    title = shot.say("wins", name=winners[0]) if len(winners) == 1 else shot.say("well-played")
    area = under_heading(shot, title, sitting_name(shot) or round_name(shot))
    entries = [Portrait(e.name, e.photo, shot.money(e.amount), lit=e.winner) for e in view.people]
    crowd(shot, area, entries)


def standing_entries(shot: Shot[EveningView]) -> list[Portrait]:
    """Nobody is lit while everyone is level."""
    everyone = shot.view.standings
    led = any(each.place != 1 for each in everyone)
    return [
        Portrait(
            e.name, "", shot.money(e.amount), place=str(e.place or "–"), lit=led and e.place == 1
        )
        for e in everyone
    ]


def order_note(shot: Shot[EveningView]) -> str:
    """After a cut, a lower score may stand above a higher one (E6)."""
    amounts = [each.amount for each in shot.view.standings if each.place]
    in_order = amounts == sorted(amounts, reverse=True)
    return "" if in_order else shot.say("stayed-in-longer")


def standings(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.area.centre)
    if shot.view.of_room:
        placings = [Placing(e.place or 0, e.name, e.amount) for e in shot.view.standings]
        leaderboard(shot, under_heading(shot, shot.say("quiz-leaderboard")), placings)
        return
    area = under_heading(shot, shot.say("standings"))
    if shot.view.standings:
        crowd(shot, area, standing_entries(shot), order_note(shot))
    else:
        headline(shot, shot.say("all-to-play-for"), sign(shot, area.middle(1300, 560)), 150)
        above_footer(shot)


def _thanks(shot: Shot[EveningView], box: Box) -> None:
    """Everyone is named, in turn if they are many."""
    pages = in_handfuls(shot, (each.name for each in shot.view.out), THANKED_AT_ONCE)
    top, names = plate(shot, box).inset(10, 4).cut_top(54)
    shot.canvas.text(shot.say("thanks-to"), top, 46, shot.colours.gold, heavy=True)
    named = series(*pages[page_now(shot, len(pages))])
    shot.canvas.text(shot.text(named), names, 64, shot.colours.text)


def going_through(shot: Shot[EveningView]) -> None:
    view = shot.view
    celebrate(shot, shot.viewport.area.centre)
    area = under_heading(shot, shot.say("going-through"), round_name(shot))
    if view.out:
        box, area = area.cut_bottom(180, 20)
        _thanks(shot, box)
    crowd(shot, area, players(view), shot.say("tie-by-lot") if view.by_lot else "")
    burst(shot)
