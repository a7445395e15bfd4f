"""The opening and each round's title, with the way to join and the tables as they are taken."""

from toam.games.quiz.rules import wording
from toam.games.quiz.rules.view import QuizView
from toam.games.quiz.scenes.table_lights import Light, table_lights
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.layouts import LABEL, label
from toam.screens.audience.parts.room import invitation
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credit
from toam.screens.audience.parts.titles import above_fingerprint, above_footer, show_title, sign
from toam.screens.audience.parts.widgets import headline, plate
from toam.screens.box import Box

FEW_TABLES = 8


def _all_on_paper(view: QuizView) -> bool:
    return 0 < view.tables == len(view.paper)


def _beside_invitation(shot: Shot[QuizView], area: Box) -> Box:
    room = shot.frame.room
    if not (room and room.url) or _all_on_paper(shot.view):
        return area
    side, area = area.cut_end(area.w * (0.27 if room.wifi else 0.34), 30)
    invitation(shot, side, room)
    return area


def _above_tables(shot: Shot[QuizView], area: Box, share: float) -> Box:
    """Lights each table that has been taken, in at most this share of the area."""
    view, room = shot.view, shot.frame.room
    if not (room and room.tables) or _all_on_paper(view):
        return area
    taken = [bool(each.phones) or n in view.paper for n, each in enumerate(room.tables)]
    box, area = area.cut_bottom(area.h * share * (0.8 if len(taken) <= FEW_TABLES else 1), 10)
    top, box = box.cut_top(56, 6)
    words = shot.say("quiz-tables-taken", count=sum(taken), total=len(taken))
    headline(shot, words, top, 48, shot.colours.text, lines=1)
    lights = zip(room.tables, taken, strict=True)
    table_lights(shot, box, [Light(shot.text(e.name), "on" if lit else "off") for e, lit in lights])
    return area


def opening(shot: Shot[QuizView]) -> None:
    rays(shot, shot.viewport.area.centre)
    area = _above_tables(shot, _beside_invitation(shot, above_fingerprint(shot)), 0.56)
    if _all_on_paper(shot.view):
        row, area = area.cut_bottom(120, 14)
        headline(shot, shot.say("quiz-pens-ready"), row, 84, shot.colours.text, lines=1)
    show_title(shot, area.middle(h=640), shot.frame.title)


def _terms(shot: Shot[QuizView], area: Box) -> Box:
    """Says what the round is played for, along the bottom. Returns the room above."""
    view, room = shot.view, shot.frame.room
    by_hands = view.qualifier and not view.tables and not (room and room.url)
    lines = [shot.text(each) for each in wording.terms(view, by_hands)]
    height = 48 if room and room.tables else 76
    box, area = area.cut_bottom(height * len(lines) + 24, 12)
    inside = plate(shot, box.middle(1240), shot.colours.deep)
    for row, line in zip(inside.rows(len(lines)), lines, strict=True):
        shot.canvas.text(line, row, 60, shot.colours.text, lines=1)
    return area


def round_title(shot: Shot[QuizView]) -> None:
    view = shot.view
    rays(shot, shot.viewport.area.centre)
    area = above_footer(shot) if shot.frame.rehearsal else shot.viewport.safe
    area = _beside_invitation(shot, area)
    if sponsor := view.round and view.round.sponsor:
        row, area = area.cut_bottom(124, 10)
        credit(shot, row.middle(720), sponsor)
    area = _above_tables(shot, area, 0.26 if sponsor else 0.36)
    area = _terms(shot, area.middle(h=820))
    if above := shot.text(wording.over_the_title(view)):
        row, area = area.cut_top(LABEL, 6)
        label(shot, row, above)
    room = sign(shot, area.middle(1400))
    with shot.entering(room, shot.arriving):
        headline(
            shot, shot.say("win-a-place") if view.qualifier else shot.text(view.name), room, 190
        )
