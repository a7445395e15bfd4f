"""Buzzcode play: the board with all the questions, and the draw on a number line."""

from math import ceil, sin, tau

from msgspec.structs import replace

from toam.games.match.rules.view import MatchView, ShowdownView
from toam.games.match.scenes.showdown import SLIM, showdown_header
from toam.rules.messages import joined
from toam.rules.posed import PosedQuestion
from toam.screens.audience.drawing.motion import AT_REST, Cycle, Loop, Motion, Once
from toam.screens.audience.drawing.palette import BLACK
from toam.screens.audience.parts.clip import sound_bars
from toam.screens.audience.parts.direction import reading
from toam.screens.audience.parts.lengths import latin_length, shortened
from toam.screens.audience.parts.question import as_asked, draw_question
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.widgets import bar, halo, pill, plate
from toam.screens.box import Box

BALL = 132
FLAG = 72
SWEEP = 1.2  # seconds for the ball to go there and back
# Roughly how many letters of the smallest size go in a unit of width.
LETTERS_A_UNIT = 0.072
CROWDED = 900  # letters, in all that are up together
WORDY = 420  # letters, in one question with its choices
DISC = 60
ROW_DISC, ROW_SIZE = 76, 60


def _shown(shot: Shot[MatchView], question: PosedQuestion) -> str:
    return shot.text(question.answer) or as_asked(shot, question)


def _is_wordy(shot: Shot[MatchView], question: PosedQuestion) -> bool:
    """Every choice is given as much room as the longest."""
    longest = max((latin_length(shot, each) for each in question.choices), default=0)
    return latin_length(shot, question.text) + len(question.choices) * longest > WORDY


def need_the_whole_screen(shot: Shot[MatchView]) -> bool:
    """Says whether the questions are so long that the ribbons must give way."""
    up = shot.view.showdown.riddlegrams if shot.view.showdown else ()
    letters = sum(latin_length(shot, each.text) for each in up)
    return letters > CROWDED or any(_is_wordy(shot, each) for each in up)


def all_together(shot: Shot[MatchView]) -> None:
    showdown = shot.view.showdown
    assert showdown is not None
    if showdown.codes:
        _draw(shot, showdown, showdown.codes)
        return
    area = showdown_header(shot, showdown, SLIM)
    if len(showdown.riddlegrams) == 1:
        draw_question(shot, area, showdown.up)
    elif rows := _rows_for_all(shot, area, showdown):
        _in_rows(shot, rows, showdown)
    else:
        side, area = area.cut_end(DISC + 20 if _is_wordy(shot, showdown.up) else area.w * 0.29, 22)
        _beside(shot, side, showdown)
        draw_question(shot, area, showdown.up)


def _number_and_room(row: Box, disc: float) -> tuple[Box, Box]:
    margin = 10 if disc == DISC else 18
    return row.inset(margin, 6).cut_start(min(disc, row.h - 12), margin)


def _row(shot: Shot[MatchView], box: Box, showdown: ShowdownView, n: int, disc: float) -> Box:
    """Draws one question's plate and number. Returns the room beside the number."""
    colours, current = shot.colours, n == showdown.current
    settled = showdown.riddlegrams[n].answer
    face = colours.raised if current else colours.deep if settled else colours.panel
    plate(shot, box, face, colours.gold if current else colours.dull)
    badge, room = _number_and_room(reading(shot, box, showdown.riddlegrams[n].text), disc)
    pill(shot, badge.square(), str(n + 1), colours.gold if current else colours.deep)
    return room


def _rows_for_all(shot: Shot[MatchView], area: Box, showdown: ShowdownView) -> list[Box]:
    """Returns a row for each question, or none if they cannot all be read together."""
    per_line, questions = (area.w - 130) * LETTERS_A_UNIT, showdown.riddlegrams
    if not all(each.is_only_text for each in questions):
        return []
    lines = [
        max(1.5, ceil(latin_length(shot, _shown(shot, each)) / per_line)) + 0.8
        for each in questions
    ]
    rows = area.stack(*lines, gap=6)
    crushed = any(
        shot.canvas.crushes(_shown(shot, each), _number_and_room(row, ROW_DISC)[1], ROW_SIZE)
        for row, each in zip(rows, questions, strict=True)
        if not each.answer
    )
    return [] if crushed else rows


def _in_rows(shot: Shot[MatchView], rows: list[Box], showdown: ShowdownView) -> None:
    halo(shot, rows[showdown.current])
    for n, (box, question) in enumerate(zip(rows, showdown.riddlegrams, strict=True)):
        room, words = _row(shot, box, showdown, n, ROW_DISC), _shown(shot, question)
        ink = shot.colours.gold if question.answer else shot.colours.text
        shot.canvas.text(words, room, ROW_SIZE, ink, align=room.start, may_cut=(words,))


def _beside(shot: Shot[MatchView], area: Box, showdown: ShowdownView) -> None:
    """Lists them all in brief. Each is shown in full, and its clip played, when its turn comes."""
    rows = area.rows(len(showdown.riddlegrams), 6)
    halo(shot, rows[showdown.current])
    for n, (box, question) in enumerate(zip(rows, showdown.riddlegrams, strict=True)):
        room = _row(shot, box, showdown, n, DISC)
        if room.w < DISC:
            continue
        if showdown.pictures[n] or question.has_clip:
            small, room = room.cut_start(min(room.h * 1.3, room.w * 0.38), 10)
            if showdown.pictures[n]:
                shot.canvas.photo(
                    showdown.pictures[n], small.inset(0, 3).middle(280, 280), radius=8
                )
            else:
                sound_bars(shot, small, playing=False)
        words = shortened(shot, _shown(shot, question), room.w * (room.h // 39) * 0.8)
        ink = shot.colours.gold if question.answer else shot.colours.text
        shot.canvas.text(words, room, 38, ink, align=room.start, may_cut=(words,))


def draw(shot: Shot[MatchView]) -> None:
    showdown = shot.view.showdown
    assert showdown is not None and showdown.codes is not None
    _draw(shot, showdown, showdown.codes)


def _draw(shot: Shot[MatchView], showdown: ShowdownView, codes: tuple[int, int]) -> None:
    canvas, colours = shot.canvas, shot.colours
    area, height = showdown_header(shot, showdown), BALL + 2 * FLAG + 64
    if showdown.up.has_picture:
        bottom, top = area.cut_end(area.w * 0.5, 16)
        bottom = bottom.middle(h=height)
    else:
        bottom, top = area.cut_bottom(height, 16)
    # The answers have been written by now, and the draw is what there is to watch.
    reminder = replace(showdown.up, choices=(), has_clip=False, in_tiles=False)
    draw_question(shot, top, reminder, is_over=True)
    room = plate(shot, bottom, colours.deep).inset(0, 4)
    highest = showdown.highest_code
    upper, middle, lower = room.stack(FLAG, BALL, FLAG, gap=8)
    low, middle = middle.cut_left(70)
    high, middle = middle.cut_right(70)
    canvas.text("1", low, 44, colours.quiet, heavy=True)
    canvas.text(str(highest), high, 44, colours.quiet, heavy=True, lines=1)
    track = middle.inset(BALL / 2 + 4, BALL / 2 - 9)

    def along(number: int) -> float:
        return track.x + track.w * (number - 1) / (highest - 1)

    bar(shot, track.inset(-9, 0), colours.raised, colours.silver)
    y = track.centre[1]
    for seat, row in enumerate((upper, lower)):
        nearer = not shot.hidden and shot.view.recognised == seat
        x, ink = along(codes[seat]), colours.gold if nearer else colours.silver
        canvas.stamp(shot.kit.solid, Box(x - 4, y, 8, row.centre[1] - y), (ink, BLACK, BLACK))
        if nearer and showdown.drawn is not None:
            left, right = sorted((x, along(showdown.drawn)))
            bar(shot, Box(left - 11, y - 11, right - left + 22, 22), colours.gold)
        name = shot.view.name_at(seat)
        words = shot.text(joined(": ", name, str(codes[seat])))
        width = min(80 + 24 * latin_length(shot, words), row.w)
        flag = Box(min(max(x - width / 2, row.x), row.right - width), row.y, width, row.h)
        pill(
            shot, flag, words, colours.gold if nearer else colours.raised, rim=ink, may_cut=(name,)
        )
    if showdown.drawn is None or shot.hidden:
        ball = Box.around(*track.centre, BALL, BALL)
        with canvas.moving(ball.centre, cycle=Cycle(Loop.SWEEP, SWEEP, 0.0, track.w / 2)):
            pill(shot, ball, shot.say("question-mark"), colours.red)
        return
    ball = Box.around(along(showdown.drawn), y, BALL, BALL)
    swept_to = track.centre[0] + sin(shot.frame.revealed / SWEEP * tau) * track.w / 2
    landing = Motion(Once.GLIDE, 0.0, 0.4, swept_to - ball.centre[0])
    with canvas.moving(ball.centre, landing if shot.arriving else AT_REST):
        pill(shot, ball, str(showdown.drawn), colours.red)
