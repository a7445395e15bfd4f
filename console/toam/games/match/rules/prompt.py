"""Adds to the telling what only the host may know, or the audience's view does not hold."""

from msgspec.structs import replace

from toam.games.match.rules.board import describe_award
from toam.games.match.rules.phases import QUESTION_IS_UP
from toam.games.match.rules.showdown import current, under_way
from toam.games.match.rules.state import State, Table
from toam.games.match.rules.supply import categories_left
from toam.games.match.rules.trip import FACE_WORDS
from toam.games.match.rules.view import GridView, MatchView, SeatView, ShowdownView
from toam.rules.direction import isolated
from toam.rules.posed import answer_in_full, spelled_out
from toam.rules.telling import EMPTY_SEAT, Offstage, Prompt, Seat, Telling
from toam.rules.words import counted

LOW_PACK = 8


def added_to(table: Table, state: State, view: MatchView, told: Telling) -> Telling:
    prompt = told.prompt
    if view.showdown:
        prompt = _showdown(table, state, view.showdown, prompt)
    elif view.grid:
        prompt = _grid(table, view, view.grid, prompt)
    last = ("This game is the last.",) if state.last_game and state.phase != "over" else ()
    seats = (
        _seat(table, view, n, each) if each else EMPTY_SEAT for n, each in enumerate(view.podiums)
    )
    prompt = replace(
        prompt, seats=tuple(seats), notes=prompt.notes + last, warnings=_warnings(table, state)
    )
    return replace(told, prompt=prompt, offstage=_offstage(table, state))


def _offstage(table: Table, state: State) -> Offstage:
    most = table.rules.match.strikes_to_leave
    withdrawn = (each.who for each in state.gone if each.strikes < most and not each.retired)
    return Offstage(tuple(each.who for each in state.line), withdrawn=tuple(withdrawn))


def _seat(table: Table, view: MatchView, seat: int, each: SeatView) -> Seat:
    on_points = view.showdown and view.phase != "choice"
    in_points = view.currency.startswith(" ")
    count = f"{each.points} in the showdown" if in_points else counted(each.points, "point")
    in_hand = f"{'in hand' if in_points else 'cash'} {table.money(each.cash)} · "
    return Seat(
        each.name + (" (champion)" if each.champion else ""),
        f"{in_hand if on_points else ''}"
        f"strikes {each.strikes} · winnings {table.money(each.winnings)}",
        count if on_points else table.money(each.cash),
        "In control" if seat == view.control else "",
        buzzed=seat == view.recognised and view.phase == "ruling",
    )


def _warnings(table: Table, state: State) -> tuple[str, ...]:
    left = categories_left(table, state)
    warnings = ["The pack has gone round: questions may repeat."] if state.supply.lap else []
    if left <= LOW_PACK and state.phase != "over":
        warnings.append(f"The pack is running low. Categories left: {left}.")
    return tuple(warnings)


def _showdown(table: Table, state: State, shown: ShowdownView, prompt: Prompt) -> Prompt:
    showdown = under_way(state)
    ref = showdown.riddlegrams[current(state)]
    note = isolated(table.pack.categories[ref[0]].note)
    if state.phase == "award":
        say = f"{shown.category}, for {describe_award(table, shown.award)}. {note}"
        return replace(prompt, say=say.strip())
    if state.phase not in QUESTION_IS_UP:
        return prompt
    question, notes = table.riddlegram(ref), list(prompt.notes)
    text = f"“{question.text}”" if shown.up.exact else isolated(question.text)
    if question.exact:
        notes.append("A title or quotation: only its exact words are right.")
    if shown.spare_from:
        notes.append(f"A spare from {shown.spare_from}. {note}".strip())
    if shown.codes:
        notes.append(f"Codes {shown.codes[0]} and {shown.codes[1]}; the draw is {shown.drawn}.")
    played = showdown.written_by(showdown.recognised, current(state))
    if state.phase == "solution":
        notes = [text]
    elif state.phase == "ruling" and played:
        wrote = f"“{spelled_out(question, played.answer)}”" if played.answer else "no answer."
        prompt = replace(prompt, say=f"{state.at(played.seat).name} wrote {wrote}")
        notes.insert(0, text)
    return replace(
        prompt,
        answer=answer_in_full(question),
        notes=tuple(notes),
        accept=question.accept,
        fact=question.fact,
    )


def _grid(table: Table, view: MatchView, grid: GridView, prompt: Prompt) -> Prompt:
    if view.phase == "grid":
        return replace(prompt, notes=(f"The blocker is {FACE_WORDS[grid.blocker]}.",))
    if view.phase != "match":
        return prompt
    name, cash = view.name_at(view.control), table.money(table.rules.match.cash)
    say = f"{name} makes a match and adds {cash}!"
    if grid.instant:
        say += f" It is instant, for {table.money(grid.instant)}!"
    if grid.special_won:
        say += f" The special symbol wins {view.special_prize}!"
    return replace(prompt, say=say)
