"""The prizes from last place up, the winner, and the finale."""

from collections.abc import Sequence

from toam.evening.rules.telling import place_heading
from toam.evening.rules.view import ON_THE_ROSTRUM, Award, EveningView
from toam.evening.scenes.results import order_note, standing_entries
from toam.rules.messages import joined
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.parts import people, titles
from toam.screens.audience.parts.badges import Badge, badges_for
from toam.screens.audience.parts.celebration import burst, celebrate, rays
from toam.screens.audience.parts.layouts import LABEL, UNDER_LABEL, crowd, label, under_heading
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.people import Portrait
from toam.screens.audience.parts.pictures import beside_logo, portrait
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import draw_name, emblem, headline, pill, tile
from toam.screens.box import Box

GOODS_LETTERS = 90
ROSTRUM_TURNS = 2  # it stays up for as long as this many pages of standings


def _goods(shot: Shot[EveningView], award: Award) -> str:
    every = shot.text(joined(" + ", *award.goods))
    if len(award.goods) == 1 or latin_length(shot, every) <= GOODS_LETTERS:
        return every
    return shot.say("more-prizes", prize=award.goods[0], count=len(award.goods) - 1)


def _entries(shot: Shot[EveningView], awards: Sequence[Award]) -> list[Portrait]:
    """Lists the prizes with no scores, which would be taken for prizes."""
    return [
        Portrait(
            each.person.name,
            each.person.photo or shot.photo_of(each.person.name),
            shot.look.words.money(each.money, shot.view.prize_currency) if each.money else "",
            _goods(shot, each),
        )
        for each in awards
    ]


def _one(shot: Shot[EveningView], area: Box, entry: Portrait, first: bool, new: bool) -> None:
    colours = shot.colours
    if entry.figure or entry.detail:
        box, area = area.cut_bottom(290 if entry.figure and entry.detail else 230, 24)
        with shot.entering(box, new):
            room = tile(shot, box.middle(1200), colours.gold, colours.text)
            if entry.figure and entry.detail:
                below, room = room.cut_bottom(100)
                draw_name(shot, entry.detail, below, 72, colours.ink)
            shot.canvas.text(entry.figure or entry.detail, room, 170, colours.ink, heavy=True)
    area = area.middle(1500, 520)
    with shot.entering(area, new):
        room = (titles.sign(shot, area) if first else tile(shot, area, colours.raised)).inset(8, 8)
        if shot.canvas.has_photo(entry.photo, room):
            disc, room = room.cut_start(room.h, 24)
            portrait(shot, disc, entry.name, entry.photo)
        else:
            for cut in (Box.cut_left, Box.cut_right):
                side, room = cut(room, 150, 16)
                emblem(shot, shot.kit.crown if first else shot.kit.star, side, colours.gold)
        headline(shot, entry.name, room, 230, lines=3)


def prize_giving(shot: Shot[EveningView]) -> None:
    if shot.hidden:  # Only the winner is waited for.
        rays(shot, shot.viewport.area.centre)
        area = under_heading(shot, shot.say("place", place=1))
        _one(shot, area, Portrait(shot.say("question-mark")), first=True, new=False)
        titles.above_footer(shot)
        return
    awards = shot.view.awards[-1] if shot.view.awards else ()
    places, entries = {each.place for each in awards}, _entries(shot, awards)
    (celebrate if places == {1} else rays)(shot, shot.viewport.area.centre)
    whose = shot.say("the-room") if shot.view.of_room else ""
    if len(places) != 1:
        ranked = [e._replace(place=str(a.place)) for e, a in zip(entries, awards, strict=True)]
        crowd(shot, under_heading(shot, shot.say("thanks-for-playing"), whose), ranked)
        return
    place, new = awards[0].place, shot.changed(lambda view: view.awards)
    heading = shot.text(place_heading(shot.view, awards))
    if whose:
        score = shot.look.words.money(awards[0].person.amount, " points")
        whose = shot.text(joined(" · ", whose, score)) if place > 1 else score
    area = under_heading(shot, heading, whose)
    if len(awards) == 1:
        _one(shot, area, entries[0], place == 1, new)
        titles.above_footer(shot)
    else:
        crowd(shot, area, [each._replace(lit=place == 1) for each in entries])
    if place == 1:
        burst(shot, new)


def _step(shot: Shot[EveningView], column: Box, place: int, entry: Portrait, badge: Badge) -> None:
    """Draws a contestant on a block whose height tells their place."""
    colours = shot.colours
    block, room = column.cut_bottom(column.h * (0.54 - 0.06 * place), 4)
    face = colours.gold if place == 1 else colours.raised
    inside = tile(shot, block, face, colours.text if place == 1 else None).inset(-8, 4)
    ink = colours.on(face)
    # The number gives way to a long prize.
    long = latin_length(shot, entry.detail) > (24 if entry.figure else 48)
    number, inside = inside.cut_top(inside.h * 0.4 if not long else 0)
    if not (entry.figure or entry.detail):
        number = block.inset(30)
    if not long:
        pill(shot, number.middle(h=170).square(), str(place), colours.deep)
    if entry.figure and entry.detail:
        top, inside = inside.cut_top(inside.h * (0.25 if long else 0.5))
        shot.canvas.text(entry.figure, top, 110, ink, heavy=True, lines=1)
    words = entry.detail or entry.figure
    shot.canvas.text(words, inside, 110, ink, heavy=True, may_cut=(entry.detail,))
    name, room = room.cut_bottom(100)
    headline(shot, entry.name, name, 88, colours.text, may_cut=(entry.name,))
    portrait(shot, room.cut_bottom(min(room.h, 230))[0], entry.name, entry.photo, badge)


def finale(shot: Shot[EveningView]) -> None:
    """The rostrum takes turns with the standings, if they have anyone else."""
    view, leaders, seal = shot.view, shot.view.leaders(), titles.seal_note(shot)
    celebrate(shot, shot.viewport.area.centre)
    if not view.standings:
        row, area = titles.above_footer(shot, seal).inset(0, 30).cut_bottom(150, 30)
        titles.show_title(shot, area, view.title)
        headline(shot, shot.say("good-night"), row, 120, shot.colours.text, lines=1)
        return
    top, area = titles.body(shot).cut_top(204)
    ribbon, heading = beside_logo(shot, top).cut_top(LABEL, UNDER_LABEL)
    headline(shot, shot.say("good-night"), heading, 118, lines=1)
    others = len(view.standings) > len(leaders)
    pages = people.paged(shot, area, standing_entries(shot)) if others else []
    first = ROSTRUM_TURNS * bool(leaders)
    number = titles.page_now(shot, first + len(pages)) - first
    note = order_note(shot) if number >= 0 else ""
    label(shot, ribbon, note or shot.look.title or shot.text(view.title))
    if number >= 0:
        people.rows(shot, pages[number])
        titles.above_footer(shot, titles.page_note(shot, number, len(pages)), seal)
        return
    columns = area.from_left(len(leaders), 16, 540)
    badges = badges_for(shot, [each.person.name for each in leaders])
    if len(leaders) == ON_THE_ROSTRUM:
        columns[:2] = columns[1], columns[0]
    for column, award, entry in zip(columns, leaders, _entries(shot, leaders), strict=True):
        with shot.entering(column, shot.arriving, Once.RISE):
            _step(shot, column, award.place, entry, badges[entry.name])
    titles.above_footer(shot, seal)
    burst(shot)
