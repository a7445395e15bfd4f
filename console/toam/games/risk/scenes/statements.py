"""A true-or-false statement, and its truth."""

from toam.games.risk.rules.view import RiskView
from toam.screens.audience.parts.choices import truth_tile
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.question import draw_question
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip
from toam.screens.audience.parts.widgets import emblem, plate
from toam.screens.box import Box

PANORAMA = 2.4  # a picture's width over its height


def _verdict(shot: Shot[RiskView], box: Box, right: bool, value: int) -> None:
    ink = shot.colours.right if right else shot.colours.wrong
    with shot.entering(box, shot.arriving):
        mark, room = plate(shot, box, shot.colours.deep, ink).cut_start(box.w * 0.2, 10)
        emblem(shot, shot.kit.tick if right else shot.kit.cross, mark, ink)
        words = shot.say("answered-right" if right else "answered-wrong", amount=shot.money(value))
        shot.canvas.text(words, room, 72, ink, heavy=True)


def statement(shot: Shot[RiskView]) -> None:
    view, colours = shot.view.statement, shot.colours
    each = shot.view.podiums[shot.view.turn or 0]
    assert view is not None and each is not None
    title = shot.say("asked-true-or-false", name=each.name)
    progress = shot.say("progress", number=view.number, total=view.out_of)
    media = shot.view.media
    if media and media.picture and media.shape < PANORAMA:  # it needs all the height that there is
        area = header(shot, above_strip(shot), title, progress, 84, each.name)
        side, area = area.cut_end(area.w * 0.24, 22)
        true, between, false = side.rows(3, 18, 190)
    else:
        area = header(shot, above_strip(shot), title, progress, name=each.name)
        row, area = area.cut_bottom(160, 22)
        true, between, false = row.columns(3, 24)
    draw_question(shot, area, view.question)
    chosen = view.said if view.truth is None else view.truth
    for box, option in ((true, True), (false, False)):
        truth_tile(shot, box, option, chosen, told=view.truth is not None)
    if view.truth is not None and view.said is not None:
        _verdict(shot, between, view.said == view.truth, each.value)
    elif view.said is not None:
        with shot.entering(between, shot.changed(lambda view: view.statement)):
            label, word = plate(shot, between, colours.deep).stack(1, 2)
            shot.canvas.text(shot.say("locked-in"), label, 38, colours.text)
            said = shot.say("exact-words", text=shot.say("is-true" if view.said else "is-false"))
            shot.canvas.text(said, word, 80, colours.gold, heavy=True, lines=1)
    else:
        label, value = plate(shot, between, colours.deep).stack(1, 2)
        shot.canvas.text(shot.say("playing-for"), label, 38, colours.text)
        shot.canvas.text(shot.money(each.value), value, 80, colours.gold, heavy=True, lines=1)
