"""Before play: a round's title, the next heat or group, and the qualifier's seats."""

from toam.evening.rules.view import EveningView
from toam.evening.scenes import people
from toam.evening.scenes.layouts import LABEL, crowd, label, under_heading
from toam.evening.scenes.people import Entry
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.titles import above_footer, body, sign
from toam.screens.audience.parts.widgets import headline
from toam.screens.box import Box


def round_name(view: EveningView) -> str:
    return view.round.name if view.round else ""


def sitting_name(view: EveningView) -> str:
    if view.sittings < 2:
        return ""
    if view.heats:
        return f"Heat {view.sitting} of {view.sittings}"
    return f"Group {view.sitting} of {view.sittings}"


def players(view: EveningView) -> list[Entry]:
    return [Entry(each.name, each.photo) for each in view.people]


def round_title(shot: Shot[EveningView]) -> None:
    view, name = shot.view, round_name(shot.view)
    rays(shot, (shot.viewport.stage.w / 2, 240))
    top, area = body(shot).cut_top(400 if len(view.people) <= 16 else 350, 20)
    room = sign(shot, top.middle(1500))
    if view.game_title != name:
        row, room = room.cut_bottom(LABEL)
        label(shot, row.inset(0, 3), view.game_title)
    with shot.entering(room, shot.arriving):
        headline(shot, name, room, 190)
    crowd(shot, area, players(view))


def line_up(shot: Shot[EveningView]) -> None:
    view = shot.view
    rays(shot, shot.viewport.stage.centre)
    area = under_heading(shot, sitting_name(view) or "To the podiums!", round_name(view))
    if len(view.people) != 2:
        crowd(shot, area, players(view))
        return
    people.cards(shot, area, players(view), gap=190)
    headline(shot, "vs", Box.around(*area.centre, 170, 170), 140, lines=1)
    above_footer(shot)


def no_questions(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.stage.centre)
    top, bottom = sign(shot, above_footer(shot).middle(1400, 640)).inset(0, 20).stack(3, 2)
    headline(shot, round_name(shot.view), top, 170)
    shot.canvas.text("The next questions are on their way", bottom, 72, shot.colours.text)


def qualifier(shot: Shot[EveningView]) -> None:
    view = shot.view
    rays(shot, shot.viewport.stage.centre)
    vacant = [Entry("Your seat?", vacant=True)] * (view.seats - len(view.people))
    title = "Who will play?" if vacant else "Our new contestants"
    crowd(shot, under_heading(shot, title, "The qualifier"), players(view) + vacant)
