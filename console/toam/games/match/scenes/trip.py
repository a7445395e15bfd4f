"""A trip to the grid: its boxes and header lamps, and the panel beside it."""

from toam.games.match.rules.moves import BOX
from toam.games.match.rules.view import IMAGES, ROWS, GridView, MatchView
from toam.look.colours import Colour
from toam.rules.messages import price_tag, scored
from toam.screens.audience.drawing.atlas import Cell
from toam.screens.audience.drawing.palette import blend
from toam.screens.audience.parts.header import HEIGHT, clock
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.strip import above_strip, earlier
from toam.screens.audience.parts.widgets import THROBBING, emblem, figure, halo, pill, plate, tile
from toam.screens.box import Box

BLOCKERS = ("stop", "no-match", "wild")


def picture_of(shot: Shot[MatchView], view: GridView, face: str) -> Cell:
    if face not in IMAGES:
        return shot.kit.pictures[face][0]
    themes = shot.kit.pictures["themes"]
    return themes[(view.theme * len(IMAGES) + IMAGES.index(face)) % len(themes)]


def matched_face(view: GridView) -> str:
    return next(face for c, r in view.matched if (face := view.boxes[c][r]) != "wild")


def row_colour(shot: Shot[MatchView], row: int) -> Colour:
    colour: Colour = getattr(shot.colours, ROWS[row])
    return colour


def _row_name(shot: Shot[MatchView], row: int) -> str:
    return shot.say(f"row-{ROWS[row]}")


def _price(shot: Shot[MatchView], column: int) -> str:
    return shot.text(price_tag(shot.view.prices[column], shot.view.currency))


def box_name(shot: Shot[MatchView], column: int, row: int) -> str:
    return shot.say("box-name", price=_price(shot, column), colour=_row_name(shot, row))


def _covered(shot: Shot[MatchView], box: Box, column: int, row: int, live: bool) -> None:
    colours, face = shot.colours, row_colour(shot, row)
    if live:
        if shot.hidden or shot.frame.called:  # another box has the spotlight
            face = blend(face, colours.ink, 0.66 if colours.on(face) == colours.ink else 0.45)
        price = _price(shot, column)
        shot.canvas.text(price, tile(shot, box, face), 76, colours.on(face), heavy=True, lines=1)
    else:
        room = tile(shot, box, blend(face, colours.deep, 0.62), colours.dull)
        emblem(shot, shot.kit.star, room.middle(h=64), face, 0.45)


def _uncovered(shot: Shot[MatchView], box: Box, view: GridView, column: int, row: int) -> None:
    colours, face = shot.colours, view.boxes[column][row]
    paper = (
        colours.text if (column, row) in view.called else blend(colours.text, colours.panel, 0.42)
    )
    rim = colours.gold if (column, row) in view.matched else row_colour(shot, row)
    room = tile(shot, box, paper, rim).inset(0, 4)
    if face in ("no-match", "wild"):
        room, words = room.middle(250).cut_start(min(room.h, room.w * 0.4), 10)
        shot.canvas.text(shot.shout(f"blocker-{face}"), words, 44, colours.ink, heavy=True)
    shot.canvas.picture(picture_of(shot, view, face), room)


def _called(shot: Shot[MatchView], column: int, row: int) -> bool:
    return shot.frame.called == BOX(shot.view.prices[column], ROWS[row])


def _box(shot: Shot[MatchView], box: Box, view: GridView, column: int, row: int) -> None:
    was = shot.before.grid if shot.before else None
    if view.boxes[column][row]:
        just = shot.fresh and was is not None and not was.boxes[column][row]
        with shot.turning(box, just):
            _uncovered(shot, box, view, column, row)
        return
    if not _called(shot, column, row):
        _covered(shot, box, column, row, view.open_columns[column])
        return
    box = box.inset(-8)
    halo(shot, box.inset(-6), shot.colours.text)
    with shot.turning(box) if shot.hidden else shot.entering(box, when=False, cycle=THROBBING):
        face = row_colour(shot, row)
        room = tile(shot, box, face, shot.colours.text).inset(4, 0)
        shot.canvas.text(box_name(shot, column, row), room, 56, shot.colours.on(face), heavy=True)


def _header_lamp(shot: Shot[MatchView], box: Box, price: str, lit: bool) -> None:
    colours = shot.colours
    if lit:
        halo(shot, box.inset(26, 10))
        pill(shot, box, price, blend(colours.gold, colours.text, 0.3), rim=colours.text)
    else:
        pill(shot, box, price, colours.ink, rim=colours.dull, ink=colours.quiet)


def _boxes(shot: Shot[MatchView], area: Box, view: GridView) -> None:
    lamps, area = plate(shot, area, shot.colours.deep).inset(-8, 8).cut_top(92, 14)
    names, area = area.cut_start(min(170, area.w * 0.16), 12)
    for row, box in enumerate(names.rows(4, 10)):
        colour = row_colour(shot, row)
        pill(shot, box.middle(h=60), _row_name(shot, row), colour, 36, shot.colours.silver)
    cells: dict[tuple[int, int], Box] = {}
    for column, upright in enumerate(area.from_left(3, 12)):
        lamp = Box(upright.x, lamps.y, upright.w, lamps.h).inset(10, 0)
        _header_lamp(shot, lamp, _price(shot, column), view.open_columns[column])
        cells |= {(column, row): box for row, box in enumerate(upright.rows(4, 10))}
    for place in view.matched:
        halo(shot, cells[place])
    # A lit box goes last, so that its light falls on its neighbours.
    for column, row in sorted(cells, key=lambda place: _called(shot, *place)):
        _box(shot, cells[column, row], view, column, row)


def _in_play(shot: Shot[MatchView], box: Box, view: GridView) -> None:
    colours = shot.colours
    room = plate(shot, box).inset(-10, 8)
    blocker, room = room.cut_bottom(min(90, room.h * 0.3), 10)
    label, room = room.cut_top(44, 4)
    shot.canvas.text(shot.say("find-three"), label, 38, colours.text, lines=1)
    faces = ["special" if view.special else "a", *IMAGES[1:]]
    rows = room.rows(2, 8) if room.h > room.w * 0.5 else [room.middle(h=room.w / 4)]
    cells = [cell for row in rows for cell in row.columns(4 // len(rows), 8, row.h * 1.3)]
    for cell, face in zip(cells, faces, strict=True):
        shot.canvas.picture(
            picture_of(shot, view, face), tile(shot, cell, colours.text).inset(0, 2)
        )
    sign, words = blocker.middle(330).cut_start(blocker.h * 0.85, 12)
    shot.canvas.picture(shot.kit.pictures[view.blocker][0], sign)
    warning = shot.say("blocker-in-play", blocker=shot.say(f"blocker-{view.blocker}"))
    shot.canvas.text(warning, words, 36, colours.text, align=words.start)


def _call_out(shot: Shot[MatchView], box: Box, view: GridView, words: str, face: str) -> None:
    colours, glad = shot.colours, face == "wild" or view.ending == "match"
    with shot.entering(box, shot.changed(lambda view: view.grid and view.grid.called)):
        fill = colours.gold if glad else colours.text
        room = tile(shot, box, fill, colours.text if glad else colours.red).inset(0, 16)
        room, picture = room.cut_bottom(room.h * 0.3, 8)
        if face:
            shot.canvas.picture(picture_of(shot, view, face), picture)
        else:
            emblem(shot, shot.kit.cross, picture.inset(20), colours.red)
        shot.canvas.text(words, room.inset(8, 0), 88, colours.ink, heavy=True)


def _beside(shot: Shot[MatchView], area: Box, view: GridView) -> None:
    seat = shot.view.control or 0
    each = shot.view.podiums[seat]
    assert each is not None
    if shot.frame.clock is not None:
        top, area = area.cut_top(HEIGHT, 12)
        clock(shot, top.square())
    purse, area = area.cut_top(190, 14)
    cash = shot.counted(earlier(shot.before, seat, each).cash, each.cash)
    label = scored(shot.view.currency, "cash" if view.ending else "cash-to-spend")
    figure(shot, purse, shot.text(label), cash)
    if shot.view.free:
        free, area = area.cut_top(68, 14)
        pill(shot, free, shot.shout("free-boxes", count=shot.view.free), shot.colours.green)
    last = view.boxes[view.called[-1][0]][view.called[-1][1]] if view.called else ""
    if view.ending == "match":
        _call_out(shot, area, view, shot.say("ending-match"), matched_face(view))
    elif view.ending:
        _call_out(
            shot,
            area,
            view,
            shot.say(f"ending-{view.ending}"),
            "stop" if view.ending == "stop" else "",
        )
    elif last in BLOCKERS:
        found = shot.say("blocker-found", blocker=shot.say(f"blocker-{last}"))
        _call_out(shot, area, view, found, last)
    else:
        _in_play(shot, area, view)


def grid(shot: Shot[MatchView]) -> None:
    view = shot.view.grid
    assert view is not None
    whole = above_strip(shot)
    side, area = whole.cut_end(whole.w * 0.255, 24)
    _boxes(shot, area, view)
    _beside(shot, side, view)
