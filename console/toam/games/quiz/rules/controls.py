"""What each of the host's keys offers, and the forms on which paper is marked."""

from msgspec.structs import replace

from toam.games.quiz.rules import moves, paper, play, seats, supply
from toam.games.quiz.rules.marking import Group, near_answers
from toam.games.quiz.rules.state import State, Table
from toam.rules.controls import Clock, Controls, on_next
from toam.rules.direction import isolated
from toam.rules.forms import Choice, Field, Form, fill_in
from toam.rules.menus import ADD_CONTESTANT
from toam.rules.moves import NEXT, TIMEOUT
from toam.rules.questions import NEAREST
from toam.rules.room.asking import SEAT
from toam.rules.room.scores import Marking
from toam.rules.room.typed import as_written

NEXT_LABELS = {
    "reveal": "Show the answer",
    "hand-in": "That was the last question",
    "totals": "On to the tables' totals",
    "scores": "Show the scores",
    "seats": "On to the seats",
}


def counted_answer(group: Group) -> str:
    return f"“{isolated(as_written(group.text))}” ({group.count:,})"


def number_field(table: Table, label: str) -> Field:
    return Field(label, "decimal", point=table.room.notation.point)


def _table_field(table: Table, label: str) -> Field:
    return Field(label, least=1, most=len(table.room.tables))


def _going_on(table: Table, state: State) -> str:
    if table.terms:
        return table.terms.then
    following = state.round + 1
    is_last = following >= supply.count_rounds(table)
    return "The final standings" if is_last else f"On to: {supply.round_name(table, following)}"


def _next(table: Table, state: State) -> Choice:
    phase, noun = play.comes_next(table, state), table.rules.need.noun
    asking = f"{'Next' if supply.count_asked(state) else 'First'} {noun}"
    label = NEXT_LABELS.get(phase, asking)
    return Choice("Next answer" if phase == state.phase == "reveal" else label, NEXT, "C")


def _near(table: Table, state: State) -> tuple[Choice, ...]:
    marking, going_on = table.marking_up(state), _next(table, state)
    if not (near := near_answers(table, marking)):
        return (going_on,)
    key, first, named = marking.question, near[0].text, counted_answer(near[0])
    return (
        Choice("Accept this one", moves.ACCEPT(key, first), "A", secret_label=f"Accept {named}"),
        Choice("Reject this one", moves.REJECT(key, first), "B", secret_label=f"Reject {named}"),
        Choice("Accept all that are left", moves.ACCEPT_NEAR(key), "#"),
        replace(going_on, label=f"Reject all that are left. {going_on.label}"),
    )


def marking_form(table: Table, marking: Marking) -> Form:
    if table.question_of(marking).kind == NEAREST:
        fields = _table_field(table, "Table"), number_field(table, "Their number")
        return fill_in("Key in a table's number", moves.KEY_NUMBER.begun(marking.question), *fields)
    field = _table_field(table, "A table that was right")
    return fill_in("Tick or untick a table", moves.TICK_OR_UNTICK.begun(marking.question), field)


def total_form(table: Table, contest: str) -> Form:
    fields = _table_field(table, "Table"), Field("How many right")
    return fill_in("Key in a table's total", moves.KEY_TOTAL.begun(contest), *fields)


def _between_questions(table: Table, state: State) -> Controls:
    choices, forms = [_next(table, state)], []
    marking = table.marking_up(state) if state.phase == "reveal" else None
    if marking and paper.to_mark(table, state, marking):
        forms.append(marking_form(table, marking))
        if table.question_of(marking).kind != NEAREST and not table.rules.qualifier:
            choices.append(Choice("Tick every table", moves.TICK_ALL(marking.question), "#"))
    if table.rules.qualifier and play.has_more(table, state):
        choices.append(Choice("Go straight to the seats", moves.TO_THE_SEATS, "#", confirm=True))
    return Controls((*forms, Form(tuple(choices))))


def _seats(table: Table, state: State) -> Controls:
    for first in seats.in_line(table, state)[:1]:
        name = seats.free_name(table, state, first.who)
        choices = (
            Choice(f"Seat them as “{name}”", SEAT(first.who, name), "A", confirm=True),
            Choice("Pass over them for the next in line", moves.NEXT_IN_LINE, "B", confirm=True),
            Choice("Go on, and leave the seats empty", moves.LEAVE_EMPTY, "C", confirm=True),
        )
        return Controls((Form(choices),))
    typed = (ADD_CONTESTANT,) if seats.count_empty(table, state) else ()
    return Controls((*typed, *on_next(_going_on(table, state)).forms))


def controls(table: Table, state: State) -> Controls:
    match state.phase:
        case "opening":
            return on_next("Start the quiz")
        case "question":
            label = "Close it now" + ", and show the answer" * (not table.reveals_at_end(state))
            close = Choice(label, moves.CLOSE_QUESTION, "C", confirm=True)
            seconds = table.seconds_for(table.pack.by_id[state.question])
            return Controls((Form((close,)),), clock=Clock(seconds, "at once", TIMEOUT))
        case "closed":
            return Controls((Form(_near(table, state)),))
        case "totals":
            going_on = on_next(NEXT_LABELS["scores"]).forms
            return Controls((total_form(table, state.contest), *going_on))
        case "scores":
            return on_next(NEXT_LABELS["seats"] if table.rules.seats else _going_on(table, state))
        case "seats":
            return _seats(table, state)
        case "over":
            return Controls()
    return _between_questions(table, state)


def paper_mark(table: Table, marking: Marking, who: int) -> Choice | Form:
    """Returns the way to mark one table on one question."""
    name, key = table.room.name(who), marking.question
    if table.question_of(marking).kind != NEAREST:
        ticked = who in marking.ruling.ticked
        return Choice(name, (moves.UNTICK if ticked else moves.TICK)(key, who + 1), chosen=ticked)
    form = fill_in(name, moves.KEY_NUMBER.begun(key, who + 1), number_field(table, "Their number"))
    note = marking.ruling.numbers.get(who, "").replace(".", table.room.notation.point)
    return replace(form, note=note)


def paper_total(table: Table, state: State, contest: str, who: int, worth: int) -> Form:
    begun, total = moves.KEY_TOTAL.begun(contest, who + 1), state.record(contest).totals.get(who)
    form = fill_in(table.room.name(who), begun, Field("How many right"))
    return replace(form, note="" if total is None else str(total // worth))


def paper_forms(table: Table, state: State) -> tuple[Form, ...]:
    """They are for the answer that is up, or else for the latest round that can have totals."""
    if state.over:
        return ()
    if state.phase == "reveal":
        marking = table.marking_up(state)
        marks = (paper_mark(table, marking, who) for who in paper.to_mark(table, state, marking))
        forms = (e if isinstance(e, Form) else Form((e,), label=e.label) for e in marks)
        heading = f"Marking {paper.titled(state, marking)}"
        return tuple(replace(each, heading=heading, on_keypad=False) for each in forms)
    for record in reversed(state.room.contests if table.room.tables else ()):
        if tables := paper.to_total(table, state, record.name):
            worth, heading = (
                paper.worth_of_each(table, state, record.name),
                f"Totals for {record.title}",
            )
            totals = (paper_total(table, state, record.name, who, worth) for who in tables)
            return tuple(replace(each, heading=heading, on_keypad=False) for each in totals)
    return ()


def paper_switch(table: Table, state: State, who: int) -> Choice:
    on_paper = state.room.on_paper(who)
    move = (moves.OFF_PAPER if on_paper else moves.ON_PAPER)(who + 1)
    return Choice(table.room.name(who), move, chosen=on_paper)
