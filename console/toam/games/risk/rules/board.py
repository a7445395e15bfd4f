"""The true-or-false board (R1 to R6)."""

from msgspec.structs import replace

from toam.games.risk.rules.cards import deal
from toam.games.risk.rules.moves import ANSWER, LINE, OVERRULE
from toam.games.risk.rules.slots import playable_grids, symbols_on
from toam.games.risk.rules.state import BOOK, State, Table, Turn
from toam.games.risk.rules.used import also_using, count_used, nth_unused, unused
from toam.games.risk.rules.view import LINES
from toam.rules.events import Event, Log
from toam.rules.moves import (
    NEXT,
    RESTOCK,
    REUSE,
    SPOIL,
    Refusal,
)


@BOOK.on(NEXT, during=["opening"])
def start_round(table: Table, state: State, log: Log) -> State:
    if None in state.seats:
        return replace(state, phase="seating")
    log.append(Event("game", f"Everyone gets {table.money(table.rules.opening)}"))
    for seat, _ in state.playing():
        state = state.round_paying(table, log, seat, table.rules.opening, "opening money")
    return replace(state, phase="lines")


@BOOK.on(LINE, during=["lines"])
def pick_line(table: Table, state: State, log: Log, name: str, line: str) -> State:
    seat = state.seat_of(name)
    if line not in LINES:
        raise Refusal(f"The lines are {', '.join(LINES)}.")
    if state.at(seat).line:
        raise Refusal(f"{name} has already picked a line.")
    log.append(Event("lock", f"{name} picks the {line} line", state.at(seat).who))
    return after_line(state.seating(seat, replace(state.at(seat), line=line)))


def after_line(state: State) -> State:
    return replace(state, phase="spin") if all(p.line for _, p in state.playing()) else state


@BOOK.on(NEXT, during=["spin"])
def spin(table: Table, state: State, log: Log) -> State:
    slots = table.fixed_for(state).slots.replace(" ", "") or table.draws.one_of(
        f"slots/{state.round}", playable_grids()
    )
    values = table.rules.values
    by_symbols = {1: values.alike, 2: values.pair, 3: values.different}
    for seat, player in state.playing():
        state = state.seating(
            seat, replace(player, value=by_symbols[symbols_on(slots, player.line)])
        )
    log.append(Event("spin", "The reels spin", reveals="the spin"))
    return replace(state, phase="spun", slots=slots)


@BOOK.on(NEXT, during=["spun"])
def first_question(table: Table, state: State, log: Log) -> State:
    order = sorted((player.score, seat) for seat, player in state.playing())
    return ask(table, replace(state, order=tuple(seat for _, seat in order)), log)


def _unasked(table: Table, state: State) -> list[int]:
    left = unused(state.used, len(table.statements))
    if not table.lost:
        return left
    return [n for n in left if table.statements[n].id not in table.lost]


def statements_left(table: Table, state: State) -> int:
    if table.lost:
        return len(_unasked(table, state))
    return len(table.statements) - count_used(state.used)


def _to_draw_from(table: Table, state: State) -> list[int]:
    """The round's own categories come first, and then the packs in their order of preference."""
    left, statements = _unasked(table, state), table.statements
    if names := table.terms.categories if table.terms else ():
        wanted = {n for n, each in enumerate(table.pack.categories) if each.name in names}
        left = [n for n in left if statements[n].category in wanted] or left
    return left if table.pack.is_of_one_rank else table.rules.need.preferred(statements, left)


def _draw_statement(table: Table, state: State) -> int | None:
    """Returns the place of the next statement, unless none is left."""
    asked, every = count_used(state.used), len(table.statements)
    label = f"statement/{state.lap}/{asked}"
    if table.lost or (table.terms and table.terms.categories) or not table.pack.is_of_one_rank:
        left = _to_draw_from(table, state)
        return table.draws.one_of(label, left) if left else None
    # All are equally likely, so the same draw needs no list of them.
    if asked >= every:
        return None
    return nth_unused(state.used, every, table.draws.below(label, every - asked))


@BOOK.on(NEXT, during=["truth"])
def ask(table: Table, state: State, log: Log) -> State:
    """Puts the next statement up, or deals the cards when all have had theirs."""
    playing = dict(state.playing())
    due = [
        s for s in state.order if s in playing and len(playing[s].marks) < table.rules.statements
    ]
    if not due:
        return deal(table, replace(state, question=None), log)
    if (index := _draw_statement(table, state)) is None:
        return replace(state, phase="no-statement", question=None)
    text, asked = f"A statement for {playing[due[0]].name}", table.statements[index].id
    log.append(Event("asked", text, question=asked, reveals="a statement"))
    used = also_using(state.used, index, table.revision)
    return replace(state, phase="answer", question=Turn(due[0], index), used=used)


@BOOK.on(RESTOCK, during=["no-statement"])
def restock(table: Table, state: State, log: Log) -> State:
    if not statements_left(table, state):
        raise Refusal("There is no statement left.")
    return ask(table, state, log)


@BOOK.on(REUSE, during=["no-statement"])
def reuse(table: Table, state: State, log: Log) -> State:
    log.append(Event("correction", "The pack goes round again: statements will repeat"))
    return ask(table, replace(state, used=(), lap=state.lap + 1), log)


def question_up(state: State) -> Turn:
    assert state.question is not None
    return state.question


def truth_of(table: Table, question: Turn) -> bool:
    return table.statements[question.statement].is_true != question.overruled


def _mark(table: Table, state: State, log: Log, question: Turn) -> State:
    right, player = question.said == truth_of(table, question), state.at(question.seat)
    verdict = "right" if right else "wrong"
    text = f"{player.name} says {str(question.said).lower()}, and is {verdict}"
    asked = table.statements[question.statement].id
    log.append(
        Event(
            verdict,
            text,
            player.who,
            player.value * right,
            question=asked,
            reveals="the statement's truth",
        )
    )
    state = state.seating(question.seat, replace(player, marks=(*player.marks, right)))
    if right:
        state = state.round_paying(table, log, question.seat, player.value, "a right answer")
    return replace(state, phase="truth", question=question)


def _unmark(table: Table, state: State, log: Log) -> State:
    seat = question_up(state).seat
    player = state.at(seat)
    state = state.seating(seat, replace(player, marks=player.marks[:-1]))
    if not player.marks[-1]:
        return state
    if player.score - player.value < table.rules.least_wager:
        raise Refusal(f"That would leave {player.name} too little to wager.")
    return state.round_paying(table, log, seat, -player.value, "a right answer taken back")


@BOOK.on(ANSWER, during=["answer", "locked"])
def answer(table: Table, state: State, log: Log, word: str) -> State:
    if word not in ("true", "false"):
        raise Refusal("The answer is true or false.")
    question = replace(question_up(state), said=word == "true")
    if table.revision == 1:  # which showed the truth at once
        return _mark(table, state, log, question)
    player = state.at(question.seat)
    if question == state.question:
        raise Refusal(f"{player.name} is locked in as {word}. Next reveals the truth.")
    log.append(Event("lock", f"{player.name} says {word}", player.who))
    return replace(state, phase="locked", question=question)


@BOOK.on(NEXT, during=["locked"])
def reveal_truth(table: Table, state: State, log: Log) -> State:
    return _mark(table, state, log, question_up(state))


@BOOK.on(OVERRULE, during=["truth"])
def overrule(table: Table, state: State, log: Log) -> State:
    question = replace(question_up(state), overruled=not question_up(state).overruled)
    text = f"The host overrules the pack: the statement is {str(truth_of(table, question)).lower()}"
    log.append(Event("correction", text, question=table.statements[question.statement].id))
    return _mark(table, _unmark(table, state, log), log, question)


@BOOK.on(SPOIL, during=["answer", "locked", "truth"])
def swap_statement(table: Table, state: State, log: Log) -> State:
    asked = table.statements[question_up(state).statement].id
    log.append(
        Event("correction", "A spoiled statement is swapped for a fresh one", question=asked)
    )
    return ask(table, _unmark(table, state, log) if state.phase == "truth" else state, log)
