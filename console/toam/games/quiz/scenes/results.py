"""The end of a round: the wait for its answers, the leaderboard, and who goes up to the stage."""

from toam.games.quiz.rules import wording
from toam.games.quiz.rules.view import QuizView
from toam.screens.audience.parts import titles
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.layouts import crowd, under_heading
from toam.screens.audience.parts.leaderboard import Placing, leaderboard
from toam.screens.audience.parts.people import Portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import draw_name, headline


def between(shot: Shot[QuizView]) -> None:
    rays(shot, shot.viewport.area.centre)
    title, detail = map(shot.text, wording.waiting(shot.view))
    room = titles.sign(shot, titles.above_footer(shot).middle(1400, 700)).inset(0, 24)
    name, top, bottom = room.stack(1, 3, 2)
    draw_name(shot, shot.text(shot.view.name), name, 64, shot.colours.text)
    with shot.entering(top, shot.arriving):
        headline(shot, title, top, 170)
    shot.canvas.text(detail, bottom, 72, shot.colours.text)


def _unlisted(shot: Shot[QuizView]) -> str:
    more = shot.view.entrants - len(shot.view.leaders)
    return shot.say("and-more", count=more) if more > 0 else ""


def scores(shot: Shot[QuizView]) -> None:
    view = shot.view
    rays(shot, shot.viewport.area.centre)
    area = under_heading(shot, shot.say("quiz-leaderboard"), shot.text(wording.after_round(view)))
    placings = [Placing(e.place, e.name, e.points, e.gained, e.was) for e in view.leaders]
    leaderboard(shot, area, placings, _unlisted(shot))


def final_scores(shot: Shot[QuizView]) -> None:
    view = shot.view
    celebrate(shot, shot.viewport.area.centre)
    area = under_heading(shot, shot.text(wording.closing(view)), shot.say("thanks-for-playing"))
    if view.leaders:
        placings = [Placing(each.place, each.name, each.points) for each in view.leaders]
        leaderboard(shot, area, placings, titles.seal_note(shot))
    else:
        titles.show_title(shot, area, shot.frame.title)
        titles.above_footer(shot, titles.seal_note(shot))
    burst(shot)


def seats(shot: Shot[QuizView]) -> None:
    """The entrant that has the offer of a seat is lit, and those who have taken one are named."""
    view = shot.view
    entries = [Portrait(name) for name in view.seated]
    if view.offer and len(entries) < view.seats:
        entries.append(Portrait(view.offer.name, lit=True))
    (celebrate if entries else rays)(shot, shot.viewport.area.centre)
    entries += [Portrait(shot.say("your-seat"), vacant=True)] * (view.seats - len(entries))
    area = under_heading(shot, shot.text(wording.seating(view)), shot.text(view.name))
    crowd(shot, area, entries)
