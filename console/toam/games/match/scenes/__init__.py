"""Which scene each phase gets."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from toam.games.match.rules.phases import QUESTION_IS_UP
from toam.games.match.rules.view import MatchView, Phase
from toam.games.match.rules.wording import special_prize
from toam.games.match.scenes import board, bonus, buzzcodes, how_to, leaving, showdown, trip, wins
from toam.games.match.scenes.podiums import strip
from toam.screens.audience.parts import titles
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import ribbons

HOW_TO_PICTURES = how_to.PICTURES


def _no_spare(shot: Shot[MatchView]) -> None:
    titles.notice(shot, shot.say("a-tie"), shot.say("tie-breaker-coming"))


def _sidebar(shot: Shot[MatchView]) -> None:
    titles.notice(shot, shot.say("sidebar-game"), shot.text(special_prize(shot.view)))


def _ruling(shot: Shot[MatchView]) -> None:
    assert shot.view.showdown is not None
    (buzzcodes.draw if shot.view.showdown.codes else showdown.asked)(shot)


SCENES: dict[Phase, Callable[[Shot[MatchView]], None]] = {
    "category": board.categories,
    "award": board.award,
    "buzz": showdown.asked,
    "codes": buzzcodes.all_together,
    "ruling": _ruling,
    "solution": showdown.solution,
    "no-spare": _no_spare,
    "result": board.result,
    "choice": board.choice,
    "special": wins.special,
    "grid": trip.grid,
    "trip-over": trip.grid,
    "match": wins.match,
    "uncovered": trip.grid,
    "sidebar": _sidebar,
    "digits": bonus.three_in_a_row,
    "prizes": bonus.three_in_a_row,
    "kept": bonus.three_in_a_row,
    "payout": wins.payout,
    "farewell": leaving.farewell,
    "retirement": leaving.retirement,
}


def draw(shot: Shot[MatchView]) -> None:
    view = shot.view
    if view.phase in ("opening", "seating"):
        names = [each.name if each else None for each in view.podiums]
        titles.opening(shot, names, view.waiting)
    elif view.phase == "over":
        titles.standings(shot)
    else:
        if view.phase in QUESTION_IS_UP and buzzcodes.need_the_whole_screen(shot):
            frame = structs.replace(shot.frame, room=None)
            shot = replace(shot, frame=frame, view=structs.replace(view, round=None))
        SCENES[view.phase](shot)
        strip(shot)
        ribbons(shot)
    shot.canvas.preload(map(shot.photo_of, view.waiting[:1]))
