"""How to play: the present step, with its picture, over a row of all the steps."""

from collections.abc import Callable, Mapping
from importlib import import_module

from toam.evening.rules.view import EveningView
from toam.evening.scenes.paragraphs import paragraphs
from toam.games.registry import GAMES
from toam.rules.how_to_play import HowToStep
from toam.rules.views import View
from toam.screens.audience.parts.layouts import LABEL, UNDER_LABEL, label
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer
from toam.screens.audience.parts.widgets import emblem, halo, headline, plate, tile
from toam.screens.box import Box

Illustration = Callable[[Shot[View], Box, HowToStep], None]


def _pictures(folder: str) -> Mapping[str, Illustration]:
    """A game's scenes may have them, as `HOW_TO_PICTURES`."""
    return getattr(import_module(f"{folder}.scenes"), "HOW_TO_PICTURES", {})


def _prize(shot: Shot[View], box: Box, step: HowToStep) -> None:
    crown, gifts = box.stack(2, 3)
    emblem(shot, shot.kit.crown, crown, shot.colours.gold)
    for n, place in enumerate(gifts.columns(3)):
        emblem(shot, shot.kit.star, place.inset(10 if n == 1 else 40), shot.colours.gold)


def _unpictured(shot: Shot[View], box: Box, step: HowToStep) -> None:
    emblem(shot, shot.kit.star, box.inset(60), shot.colours.gold)


def _steps(shot: Shot[EveningView], row: Box) -> None:
    view, colours = shot.view, shot.colours
    for n, (box, step) in enumerate(zip(row.columns(len(view.steps), 14), view.steps, strict=True)):
        if n == view.page:
            halo(shot, box)
            room, ink = tile(shot, box, colours.gold, colours.text), colours.ink
        else:
            room, ink = plate(shot, box, colours.deep, colours.dull), colours.quiet
        number, room = room.cut_start(36, 6)
        shot.canvas.text(str(n + 1), number, 64, ink, heavy=True, lines=1)
        shot.canvas.text(shot.text(step.title), room, 40, ink, heavy=n == view.page)


def how_to_play(shot: Shot[EveningView]) -> None:
    view, step = shot.view, shot.view.steps[shot.view.page]
    area = above_footer(shot) if shot.frame.rehearsal else shot.viewport.safe
    ribbon, area = area.cut_top(LABEL, UNDER_LABEL)
    label(shot, ribbon, shot.say("how-to-play", game=view.game_title))
    top, area = area.cut_top(126, 6)
    row, area = area.cut_bottom(116, 22)
    picture, words = area.columns(2, 24)
    kind = GAMES.get(view.round.game) if view.round else None
    pictures = {"prize": _prize, **(_pictures(kind.folder) if kind else {})}
    new = shot.changed(lambda view: (view.phase, view.page))
    with shot.entering(top, new):
        headline(shot, shot.text(step.title), top, 112, lines=1)
    # The plates stay from page to page, and hide the backdrop while what is on them fades in.
    room = plate(shot, picture, shot.colours.deep).inset(0, 14).middle(760)
    page = plate(shot, words).inset(6, 12)
    with shot.entering(picture, new):
        pictures.get(step.picture, _unpictured)(shot, room, step)
    with shot.entering(words, new):
        paragraphs(shot, shot.text(step.text), page, 76)
    _steps(shot, row)
