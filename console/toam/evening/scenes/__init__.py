"""Which scene each of an evening's own phases gets."""

from toam.evening.rules.view import EveningView
from toam.screens.audience.parts import titles
from toam.screens.audience.parts.shot import Shot


def draw(shot: Shot[EveningView]) -> None:
    view = shot.view
    if view.standings:
        titles.standings(shot)
    else:
        titles.notice(shot, view.title, ", ".join(each.name for each in view.people))
