"""One question of a showdown at a time, and its answer."""

from decimal import Decimal

from toam.games.match.rules.view import MatchView, ShowdownView
from toam.games.match.rules.wording import award_in_full, progress
from toam.games.match.scenes.lights import LAMPS, tower
from toam.rules.messages import scored
from toam.screens.audience.drawing.fit import SMALLEST
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.parts.badges import badges_for
from toam.screens.audience.parts.header import HEIGHT, header
from toam.screens.audience.parts.lengths import latin_length
from toam.screens.audience.parts.pictures import is_pictured, portrait
from toam.screens.audience.parts.question import draw_question
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credit, credited, sponsor_of
from toam.screens.audience.parts.strip import TAB, above_strip
from toam.screens.audience.parts.widgets import emblem, halo, pill, plate
from toam.screens.box import Box

BANNER = 104
SLIM = 84  # the header and the banner, where a question needs the room
TOWER = 84
SIGNAL = 64
PORTRAIT = 182  # it rises over a corner of the board, and stops short of the words


def showdown_header(shot: Shot[MatchView], showdown: ShowdownView, height: float = HEIGHT) -> Box:
    title, area = showdown.spare_from or showdown.category, above_strip(shot)
    if showdown.buzzcodes or height == SLIM:  # these scenes have no room for a sponsor's own plate
        title = credited(shot, title, sponsor_of(shot, showdown.category), area.w / 75)
    return header(shot, area, title, shot.text(progress(showdown)), height)


def _margin(shot: Shot[MatchView]) -> str:
    buzzers = shot.frame.buzzers
    if not (shot.look.show_margin and buzzers and buzzers.margin_ms is not None):
        return ""
    if buzzers.margin_ms == 0:
        return shot.say("dead-heat")
    seconds = Decimal(str(buzzers.margin_ms)) / 1000
    # With as many places as it takes for a win not to read as nothing.
    places = max(3, -seconds.adjusted())
    return shot.say("first-by", seconds=shot.look.words.amounts.number(seconds, places))


def _signal(shot: Shot[MatchView], row: Box) -> None:
    """Draws words for the lamps, on the bottom edge of the board."""
    colours, buzzers = shot.colours, shot.frame.buzzers
    if shot.view.phase != "buzz" or buzzers is None:
        words, face = _margin(shot), colours.gold
    elif buzzers.open:
        words, face = shot.say("buzzers-open"), colours.right
    else:
        words, face = shot.say("buzzers-closed"), colours.panel
    if words:
        box = row.middle(90 + 40 * shot.canvas.width(words, heavy=True))
        pill(shot, box, words, face, 40, colours.text)


def _stake(shot: Shot[MatchView], box: Box, showdown: ShowdownView) -> None:
    colours = shot.colours
    amount = shot.text(award_in_full(showdown.award, shot.view.currency))
    label, value = plate(shot, box, colours.deep).cut_top(38)
    shot.canvas.text(shot.say("playing-for"), label, 34, colours.text, lines=1)
    shot.canvas.text(amount, value, 56, colours.gold, heavy=True, lines=1)


def _tally(shot: Shot[MatchView], box: Box, showdown: ShowdownView) -> None:
    """Draws a place for each riddlegram, which goes to whoever took its point."""
    colours, first = shot.colours, max(0, showdown.number - showdown.length)
    places = plate(shot, box, colours.deep).inset(0, 3).columns(showdown.length, 10, BANNER)
    badges = badges_for(shot, [each.name for each in shot.view.podiums if each])
    for n, place in enumerate(places, first):
        disc = place.square()
        if n >= len(showdown.scorers):
            current = n == showdown.number - 1
            face, rim = (colours.gold, colours.text) if current else (colours.ink, colours.dull)
            pill(shot, disc, shot.say("question-mark") * current, face, rim=rim)
        elif name := shot.view.name_at(showdown.scorers[n]):
            # Neither red nor green, which would be taken for a ruling.
            face = colours.text if showdown.scorers[n] else colours.blue
            portrait(shot, disc, name, badge=badges[name]._replace(face=face))
        else:
            pill(shot, disc, "–", colours.panel, rim=colours.dull)


def _buzzed(shot: Shot[MatchView], box: Box, seat: int) -> None:
    name = shot.view.name_at(seat)
    arriving = shot.changed(lambda view: view.recognised)
    if is_pictured(shot, name):
        side, box = (Box.cut_right if seat else Box.cut_left)(box, PORTRAIT, 6)
        disc = side._replace(y=side.bottom - PORTRAIT, h=PORTRAIT)
        with shot.entering(disc, arriving):
            portrait(shot, disc, name)
    halo(shot, box.inset(26, 12))
    with shot.entering(box, arriving):
        pill(shot, box, name, shot.colours.gold, rim=shot.colours.text, may_cut=(name,))


def _asked_in_full(shot: Shot[MatchView], showdown: ShowdownView) -> None:
    """A picture, a clip or choices take the place of the board and the banner."""
    area = room = showdown_header(shot, showdown, SLIM)
    for seat, cut in enumerate((Box.cut_left, Box.cut_right)):
        side, room = cut(room, area.w * 0.037, 16)
        tower(shot, side.middle(h=LAMPS * 100), seat)
    draw_question(shot, room, showdown.up)
    _signal(shot, Box(area.x, area.bottom + 10, area.w, TAB).middle(area.w * 0.24))


def asked(shot: Shot[MatchView]) -> None:
    """The board stays just where it is at the buzz, since its winner may still be reading."""
    view, showdown, colours = shot.view, shot.view.showdown, shot.colours
    assert showdown is not None
    if not showdown.up.is_only_text:
        _asked_in_full(shot, showdown)
        return
    banner, board = showdown_header(shot, showdown).cut_bottom(BANNER, SIGNAL / 2 + 8)
    shot.canvas.stretch(shot.kit.tile, board, (colours.deep, colours.gold, colours.text), 0.75)
    room = board.inset(26, 28)
    for seat, cut in enumerate((Box.cut_left, Box.cut_right)):
        side, room = cut(room, TOWER, 20)
        pictured = view.recognised == seat and is_pictured(shot, view.name_at(seat))
        tower(shot, side, seat, LAMPS - pictured)
    draw_question(shot, room._replace(h=room.h - 12), showdown.up)
    _signal(shot, Box.around(board.centre[0], board.bottom, board.w * 0.55, SIGNAL))
    sponsor = sponsor_of(shot, showdown.category) or (view.round and view.round.sponsor)
    for seat, box in enumerate(banner.from_left(2, 24)):
        if seat == view.recognised:
            _buzzed(shot, box, seat)
        elif seat == 0:
            _stake(shot, box, showdown)
        elif sponsor:
            credit(shot, box, sponsor)
        else:
            _tally(shot, box, showdown)


def _verdict(shot: Shot[MatchView], showdown: ShowdownView) -> str:
    if showdown.verdict != "nobody":
        scorer = shot.view.name_at(showdown.scorers[-1])
        return shot.text(scored(shot.view.currency, f"point-for-{showdown.verdict}", name=scorer))
    if showdown.codes and showdown.drawn is not None:
        return shot.say("equally-near", number=showdown.drawn)
    return shot.say("nobody-scores")


def solution(shot: Shot[MatchView]) -> None:
    view, showdown, colours = shot.view, shot.view.showdown, shot.colours
    assert showdown is not None
    header_height, line_height = (HEIGHT, BANNER) if showdown.up.is_only_text else (SLIM, SLIM)
    banner, area = showdown_header(shot, showdown, header_height).cut_bottom(line_height, 14)
    if showdown.written:
        name, written = view.name_at(view.recognised), shot.text(showdown.written)
        wrote = shot.say("wrote", name=name, text=showdown.written)
        if showdown.up.is_only_text or shot.canvas.width(wrote) * SMALLEST > banner.w * 1.8:
            line, area = area.cut_bottom(line_height, 14)
        else:
            line, banner = banner.cut_start(banner.w * 0.62, 14)
        plate(shot, line, colours.deep)
        shot.canvas.text(wrote, line.inset(28, 3), 56, colours.text, may_cut=(name, written))
    draw_question(shot, area, showdown.up)
    words = _verdict(shot, showdown)
    banner = banner.middle(300 + 28 * latin_length(shot, words))
    with shot.entering(banner, shot.arriving, Once.RISE):
        ink = {"right": colours.right, "wrong": colours.wrong}.get(showdown.verdict, colours.text)
        room = plate(shot, banner, colours.deep, ink)
        if showdown.verdict != "nobody":
            mark, room = room.inset(20, 4).cut_start(80, 12)
            emblem(
                shot, shot.kit.tick if showdown.verdict == "right" else shot.kit.cross, mark, ink
            )
        room, names = room._replace(y=banner.y + 3, h=banner.h - 6), map(view.name_at, (0, 1))
        shot.canvas.text(words, room, 60, ink, heavy=True, may_cut=(*names,))
