"""A question while the room answers it, and then its answer and how the room did."""

from math import ceil

from msgspec.structs import replace

from toam.games.quiz.rules import wording
from toam.games.quiz.rules.view import QuizView, Result
from toam.games.quiz.scenes import guesses
from toam.games.quiz.scenes.split import Share, split_chart
from toam.games.quiz.scenes.table_lights import Light, strip_height, table_lights
from toam.rules.posed import PosedQuestion, shown_letter, truth_in_words
from toam.rules.questions import TRUE_OR_FALSE
from toam.screens.audience.drawing.fit import SMALLEST, narrowest
from toam.screens.audience.drawing.motion import Once
from toam.screens.audience.parts.choices import COLOURS, truth_tile
from toam.screens.audience.parts.direction import reading
from toam.screens.audience.parts.header import header
from toam.screens.audience.parts.question import draw_question
from toam.screens.audience.parts.room_ribbon import address
from toam.screens.audience.parts.shot import Shot
from toam.screens.audience.parts.sponsors import credited
from toam.screens.audience.parts.strip import TAB, rehearsal_tag
from toam.screens.audience.parts.widgets import bar, emblem, pill, plate
from toam.screens.box import Box

HEADER = 96
GAP = 12
TRUTH = 140
FACT_LINES = 6
CHART = 0.25  # of the width
# A fuller question takes the lights' space, and its reveal drops the wrong choices.
CROWDED = 0.34
# A long fact and the guesses may leave no room to repeat the question.
UNREADABLE, LEAST_QUESTION = 1.5, 60


def _under_header(shot: Shot[QuizView]) -> Box:
    view, area = shot.view, shot.viewport.safe
    sponsor = view.round.sponsor if view.round else None
    title = credited(shot, shot.text(view.name), sponsor, area.w / 80)
    return header(shot, area, title, shot.text(wording.progress(view)), HEADER)


def _truth(statement: PosedQuestion) -> bool | None:
    return statement.answer == truth_in_words(True) if statement.answer else None


def _pose(shot: Shot[QuizView], box: Box, question: PosedQuestion) -> None:
    if question.kind == TRUE_OR_FALSE:
        row, box = box.cut_bottom(min(TRUTH, box.h * 0.25), GAP + 4)
        truth = _truth(question)
        for place, option in zip(row.columns(2, 20), (True, False), strict=True):
            truth_tile(shot, place, option, truth, told=truth is not None)
    draw_question(shot, box, question)


def _above_lights(shot: Shot[QuizView], area: Box, lights: list[Light]) -> Box:
    strip, area = area.cut_bottom(strip_height(area.w, len(lights)), GAP)
    table_lights(shot, strip, lights)
    return area


def _phones_in(shot: Shot[QuizView], box: Box, answered: int, present: int) -> None:
    track = box.middle(h=30)
    bar(shot, track, shot.colours.deep, shot.colours.silver)
    if answered:
        length = track.h + (track.w - track.h) * answered / max(present, answered)
        bar(shot, track.cut_start(length)[0], shot.colours.gold, shot.colours.text)


def _note(shot: Shot[QuizView], box: Box, text: str) -> None:
    room = plate(shot, box, shot.colours.deep, shot.colours.dull)
    shot.canvas.text(text, room, 40, shot.colours.text, lines=1)


def _above_answers(shot: Shot[QuizView], area: Box) -> Box:
    """Says what to do, and shows who has done it. Returns the room above."""
    view, room, colours = shot.view, shot.frame.room, shot.colours
    on_phones = [n for n in range(view.tables) if n not in view.paper]
    assert view.question
    if room and room.tables and on_phones and _fullness(shot, area, view.question) < CROWDED:
        lights = [Light(shot.text(e.name), "on" if e.answered else "off") for e in room.tables]
        area = _above_lights(shot, area, lights)
    row, area = area.cut_bottom(TAB + 12, GAP)
    row = rehearsal_tag(shot, row)
    if room and room.questions and (on_phones or not view.tables):
        answered, total = room.questions[-1].answered, len(on_phones) or room.present
        box, row = row.cut_end(min(340, row.w * 0.24), GAP)
        _note(shot, box, shot.say("quiz-answered", count=answered, total=max(total, answered)))
        if not view.tables:
            box, row = row.cut_end(row.w * 0.3, GAP)
            if answered or not room.url:
                _phones_in(shot, box, answered, total)
            else:
                _note(shot, box, address(room))
    words = shot.text(wording.instruction(view))
    if view.phase == "question":
        _note(shot, row, words)
    else:
        with shot.entering(row, shot.arriving, Once.RISE):
            pill(shot, row, words, colours.red, 40)
    return area


def asking(shot: Shot[QuizView]) -> None:
    assert shot.view.question
    _pose(shot, _above_answers(shot, _under_header(shot)), shot.view.question)


def _above_fact(shot: Shot[QuizView], area: Box, fact: str) -> Box:
    canvas, width = shot.canvas, area.w - 140
    size = next(
        (e for e in (52, 44) if canvas.count_lines(fact, width, e) <= 1 + (e < 52)), SMALLEST
    )
    lines = canvas.count_lines(fact, width, size)
    if lines > FACT_LINES:  # It is narrowed, to leave room for the answer.
        lines = max(FACT_LINES, ceil(lines * narrowest(canvas.shaped(fact)) * 1.06))
    box, area = area.cut_bottom(lines * size * canvas.leading(fact) + 26, GAP)
    with shot.entering(box, shot.arriving, Once.RISE):
        plate(shot, box, shot.colours.raised, shot.colours.silver)
        star, room = reading(shot, box, fact).inset(28, 10).cut_start(56, 12)
        emblem(shot, shot.kit.star, star, shot.colours.gold)
        canvas.text(fact, room, size, shot.colours.text)
    return area


def _shares(shot: Shot[QuizView], question: PosedQuestion, result: Result) -> list[Share]:
    """What a table on paper chose is not known, so with none on phones there is no split."""
    colours = shot.colours
    if question.choices and any(result.split):
        return [
            Share(
                shot.text(shown_letter(n)), getattr(colours, COLOURS[n]), count, n == question.right
            )
            for n, count in enumerate(result.split)
        ]
    if any(result.split):
        true, false = result.split
        return [
            Share(shot.say("is-true"), colours.green, true, _truth(question) is True),
            Share(shot.say("is-false"), colours.red, false, _truth(question) is False),
        ]
    wrong = result.answered - result.right
    return [Share("", colours.right, result.right, True), Share("", colours.wrong, wrong, False)]


def _fullness(shot: Shot[QuizView], box: Box, question: PosedQuestion) -> float:
    """Returns the share of the box that the question's words would fill at their smallest."""
    longest = max(map(shot.canvas.width, question.choices), default=0)
    ems = shot.canvas.width(question.text) + len(question.choices) * (longest + 10)
    beside = 0.6 if question.has_picture or question.has_clip else 1
    return ems * SMALLEST**2 * shot.canvas.leading(question.text) / (beside * box.w * box.h)


def _pins(shot: Shot[QuizView], result: Result) -> list[guesses.Pin]:
    winning = wording.winning_guesses(shot.view)
    return [
        guesses.Pin(each.number, shot.text(wording.guessed_by(each)), each in winning)
        for each in result.guesses
    ]


def reveal(shot: Shot[QuizView]) -> None:
    view, room = shot.view, shot.frame.room
    question, result, area = view.question, view.result, _under_header(shot)
    assert question and result
    if shot.frame.rehearsal or view.thrown_out:
        row, area = area.cut_bottom(TAB + 12, GAP)
        row = rehearsal_tag(shot, row)
        if view.thrown_out:
            pill(shot, row, shot.say("quiz-thrown-out"), shot.colours.red, 40)
    if result.target is not None and result.guesses:
        area = _above_fact(shot, area, result.fact) if result.fact else area
        box, area = area.cut_bottom(guesses.HEIGHT, GAP)
        guesses.guesses_line(shot, box, result.target, _pins(shot, result))
        if area.h > LEAST_QUESTION and _fullness(shot, area, question) < UNREADABLE:
            draw_question(shot, area, replace(question, answer=""), is_over=True)
        return
    counted = wording.has_a_count(view)
    spare = Box(0, 0, area.w * (1 - CHART), area.h - 160 - 120 * bool(result.fact))
    if room and room.tables and counted and _fullness(shot, spare, question) < CROWDED:
        tables = enumerate(room.tables)
        lights = [
            Light(shot.text(e.name), "right" if n in result.winners else "off") for n, e in tables
        ]
        area = _above_lights(shot, area, lights)
    area = _above_fact(shot, area, result.fact) if result.fact else area
    if counted:
        side, area = area.cut_end(area.w * CHART, GAP + 4)
        split_chart(
            shot, side, _shares(shot, question, result), shot.text(wording.how_many(result))
        )
    if _fullness(shot, area, question) >= CROWDED:
        question = replace(question, choices=())
    _pose(shot, area, question)
