"""Builds the audience's view, field by field, so that no secret can slip into it.

A simulation builds one after every move, so this avoids generators and repeated work.
"""

from itertools import product
from typing import Literal

from toam.games.match.rules import grid
from toam.games.match.rules.bonus import STEPS, prize_step
from toam.games.match.rules.phases import ASKING, QUESTION_IS_UP
from toam.games.match.rules.showdown import current
from toam.games.match.rules.state import Bonus, Showdown, State, Table, Trip
from toam.games.match.rules.view import (
    BonusView,
    GridView,
    LeaverView,
    MatchView,
    SeatView,
    ShowdownView,
)
from toam.rules.media import Media
from toam.rules.posed import pose, shown_spelled_out
from toam.rules.questions import media_of

NO_CONTROL = ("opening", "seating", "farewell", "retirement", "over")
EVERY_BOX = tuple(product(range(3), range(4)))
Scorers = tuple[int | None, ...]  # the seat that won each riddlegram so far


def points(state: State, seat: int) -> int:
    showdown = state.showdown
    return showdown.points(seat) if showdown and state.phase != "choice" else 0


def audience_view(table: Table, state: State) -> MatchView:
    phase, showdown, leaver = state.phase, state.showdown, state.leaver
    categories, terms = table.pack.categories, table.terms
    board = showdown.board if showdown and phase == "award" else state.board
    scorers = tuple([mark.scorer for mark in showdown.marks]) if showdown else ()
    is_heat, (prize, name, value) = table.is_heat, table.special_announced
    return MatchView(
        phase=phase,
        currency=table.rules.currency,
        games=state.games,
        standings=state.shown_standings(),
        media=_media(table, state, showdown) if showdown and phase in QUESTION_IS_UP else None,
        podiums=_podiums(state, () if phase == "choice" else scorers, is_heat),
        waiting=tuple([each.name for each in state.line]) if state.line else (),
        control=None if phase in NO_CONTROL else state.control,
        recognised=showdown.recognised if showdown and phase in ("ruling", "solution") else None,
        free=state.free,
        strikes_to_leave=0 if is_heat else table.rules.match.strikes_to_leave,
        last_game=state.last_game or bool(terms and 1 < terms.games == state.games + 1),
        prices=table.rules.grid.prices,
        board=tuple([categories[index].name for index in board]),
        special_prize=prize,
        special_name=name,
        special_value=value,
        showdown=_showdown(table, state, showdown, scorers) if showdown else None,
        grid=_grid(table, state, state.trip) if state.trip else None,
        bonus=_bonus(table, state, state.bonus) if state.bonus else None,
        leaver=LeaverView(leaver.name, leaver.before, leaver.winnings) if leaver else None,
    )


def _media(table: Table, state: State, showdown: Showdown) -> Media | None:
    question = table.riddlegram(showdown.riddlegrams[current(state)])
    return media_of(question, state.phase == "solution", playing=state.phase in ("buzz", "codes"))


def _podiums(state: State, scorers: Scorers, is_heat: bool) -> tuple[SeatView | None, ...]:
    champion, podiums = None if is_heat else state.champion, []
    for seat, each in enumerate(state.seats):
        points, is_champion = scorers.count(seat), seat == champion
        podiums.append(
            SeatView(each.name, each.cash, points, each.strikes, each.score, is_champion)
            if each
            else None
        )
    return tuple(podiums)


def _showdown(table: Table, state: State, showdown: Showdown, scorers: Scorers) -> ShowdownView:
    rules, marks, index = table.rules.showdown, showdown.marks, current(state)
    buzzcodes = rules.recognise == "buzzcodes"
    together = buzzcodes and index < rules.riddlegrams
    shown = range(rules.riddlegrams) if together else range(index, index + 1)
    riddlegrams, sent, pictures = [], [], []
    for each in () if state.phase == "award" else shown:
        question = table.riddlegram(showdown.riddlegrams[each])
        riddlegrams.append(pose(question, each < len(marks)))
        if buzzcodes:
            sent.append(showdown.sent_for(each) if showdown.written else ())
            pictures.append(question.picture.digest if question.picture else "")
    verdict: Literal["", "right", "wrong", "nobody"] = ""
    if marks and state.phase not in ASKING:
        mark = marks[-1]
        right = mark.scorer == mark.recognised
        verdict = "nobody" if mark.scorer is None else "right" if right else "wrong"
    picked, up = showdown.board[showdown.place], showdown.riddlegrams[index]
    read_out = showdown.written and state.phase == "solution"
    played = showdown.written_by(showdown.recognised, index) if read_out else None
    return ShowdownView(
        category=table.pack.categories[picked].name,
        place=showdown.place,
        award=showdown.award,
        length=rules.riddlegrams,
        number=index + 1,
        riddlegrams=tuple(riddlegrams),
        current=index if together else 0,
        buzzcodes=buzzcodes,
        codes=showdown.codes,
        drawn=showdown.drawn,
        verdict=verdict,
        spare_from="" if up[0] == picked else table.pack.categories[up[0]].name,
        winner=showdown.winner,
        paid=showdown.paid,
        sweep=showdown.sweep,
        highest_code=rules.highest_code,
        written=shown_spelled_out(table.riddlegram(up), played.answer) if played else "",
        scorers=scorers,
        sent=tuple(sent),
        pictures=tuple(pictures),
    )


def _grid(table: Table, state: State, trip: Trip) -> GridView:
    boxes = [["", "", "", ""], ["", "", "", ""], ["", "", "", ""]]
    for column, row in EVERY_BOX if state.phase in ("uncovered", "sidebar") else trip.called:
        boxes[column][row] = grid.face_at(trip, column, row)
    is_open = [False] * 3 if trip.ending else map(grid.is_open, grid.showing(trip))
    return GridView(
        boxes=tuple(map(tuple, boxes)),
        called=trip.called,
        open_columns=tuple(is_open),
        blocker=trip.blocker,
        theme=trip.theme,
        special=trip.special,
        ending=trip.ending,
        matched=trip.matched,
        instant=table.rules.match.instant if trip.instant else 0,
        special_won=trip.special_won,
    )


def _bonus(table: Table, state: State, bonus: Bonus) -> BonusView:
    rules, step = table.rules.three_in_a_row, prize_step(table, state)
    return BonusView(
        cells=tuple([digit if digit in bonus.called else 0 for digit in bonus.cells]),
        called=bonus.called,
        line=bonus.line,
        opened=tuple([(digit, bonus.prizes[digit - 1]) for digit in bonus.opened]),
        opens_left=rules.opens - len(bonus.opened),
        digit_price=rules.digit_price,
        lowest=step * STEPS[0],
        highest=step * STEPS[-1],
        quick_line=rules.quick_line if bonus.line and len(bonus.called) == 3 else 0,
        prize=bonus.prize,
        cash_left=bonus.cash_left,
    )
