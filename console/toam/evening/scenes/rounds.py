"""Before play: a round's title, and the next heat or group."""

from toam.evening.rules.view import EveningView
from toam.screens.audience.parts import people
from toam.screens.audience.parts.celebration import rays
from toam.screens.audience.parts.layouts import LABEL, crowd, label, under_heading
from toam.screens.audience.parts.people import Portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credit
from toam.screens.audience.parts.titles import above_footer, body, sign
from toam.screens.audience.parts.widgets import headline
from toam.screens.box import Box


def round_name(shot: Shot[EveningView]) -> str:
    return shot.text(shot.view.round.shown_name) if shot.view.round else ""


def sitting_name(shot: Shot[EveningView]) -> str:
    view = shot.view
    if view.sittings < 2:
        return ""
    return shot.say("heat" if view.heats else "group", number=view.sitting, total=view.sittings)


def players(view: EveningView) -> list[Portrait]:
    return [Portrait(each.name, each.photo) for each in view.people]


def round_title(shot: Shot[EveningView]) -> None:
    view, name = shot.view, round_name(shot)
    rays(shot, (shot.viewport.area.w / 2, 240))
    top, area = body(shot).cut_top(400 if len(view.people) <= 16 else 350, 20)
    if view.round and view.round.sponsor:
        side, top = top.cut_end(top.w * 0.3, 16)
        credit(shot, side.middle(h=None if view.round.sponsor.logo else 180), view.round.sponsor)
    room = sign(shot, top.middle(1500))
    if (game := shot.text(view.game_title)) != name:
        row, room = room.cut_bottom(LABEL)
        label(shot, row.inset(0, 3), game)
    with shot.entering(room, shot.arriving):
        headline(shot, name, room, 190)
    crowd(shot, area, players(view))


def line_up(shot: Shot[EveningView]) -> None:
    view = shot.view
    rays(shot, shot.viewport.area.centre)
    area = under_heading(shot, sitting_name(shot) or shot.say("to-the-podiums"), round_name(shot))
    if len(view.people) <= people.MOST_CARDS:
        area = area.read_from("left")  # in the order of their podiums
    if len(view.people) != 2:
        crowd(shot, area, players(view))
        return
    people.cards(shot, area, players(view), gap=190)
    headline(shot, shot.say("versus"), Box.around(*area.centre, 170, 170), 140, lines=1)
    above_footer(shot)


def no_questions(shot: Shot[EveningView]) -> None:
    rays(shot, shot.viewport.area.centre)
    top, bottom = sign(shot, above_footer(shot).middle(1400, 640)).inset(0, 20).stack(3, 2)
    headline(shot, round_name(shot), top, 170)
    shot.canvas.text(shot.say("questions-coming"), bottom, 72, shot.colours.text)
