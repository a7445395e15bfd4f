"""The quiz's part of the host's menu. A long list is worked out only once it is opened."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec.structs import replace

from toam.games.quiz.rules import moves, paper, seats, supply
from toam.games.quiz.rules.controls import (
    counted_answer,
    marking_form,
    number_field,
    paper_switch,
    total_form,
)
from toam.games.quiz.rules.marking import Group, choices_of, typed_groups
from toam.games.quiz.rules.state import QUESTION_IS_UP, State, Table
from toam.rules.characters import cut
from toam.rules.forms import Choice, Field, fill_in
from toam.rules.menus import Folder, MenuItem, Menus, folder
from toam.rules.moves import END, SPOIL
from toam.rules.questions import NEAREST, TYPED
from toam.rules.room.asking import SEAT
from toam.rules.room.scores import Contest, Marking

ON_A_PAGE = 9
LONGEST_TEXT = 48


def _later(label: str, *makers: Callable[[], MenuItem]) -> Folder:
    return Folder(label, makers, lambda make: make())


def _in_nines(
    table: Table,
    label: str,
    entrants: Callable[[], Sequence[int]],
    places: range,
    item: Callable[[int], MenuItem],
) -> Folder:
    """Nests a long list, so that any of thousands is only a few keys away."""
    if len(places) <= ON_A_PAGE:
        return Folder(label, places, lambda place: item(entrants()[place]))
    size = ON_A_PAGE
    while size * ON_A_PAGE < len(places):
        size *= ON_A_PAGE

    def part(start: int) -> Folder:
        some = places[start : start + size]
        ends = dict.fromkeys(table.room.name(entrants()[n]) for n in (some[0], some[-1]))
        return _in_nines(table, " to ".join(ends), entrants, some, item)

    return Folder(label, range(0, len(places), size), part)


def _entrants(table: Table, state: State, label: str, item: Callable[[int], MenuItem]) -> Folder:
    """Lists the tables by number, or single phones by name."""
    if tables := range(len(table.room.tables)):
        return _in_nines(table, label, lambda: tables, tables, item)
    scores = state.room
    by_name = cache(lambda: sorted(scores.entrants(), key=lambda n: table.room.name(n).casefold()))
    count = scores.answered.count("1") - sum(map(scores.has_answered, scores.removed))
    return _in_nines(table, label, by_name, range(count), item)


def _scores(table: Table, state: State) -> Folder:
    def item(who: int) -> MenuItem:
        name, now = table.room.name(who), state.room.points_of(who)
        begun = moves.CORRECT_POINTS.begun(who + 1)
        return fill_in(f"{name} (now {now:,})", begun, Field(f"{name}'s score"))

    return _entrants(table, state, "Correct a score in the room", item)


def _right_answers(table: Table, marking: Marking) -> MenuItem:
    question, key, label = table.question_of(marking), marking.question, "Change the right answer"
    begun = moves.CHANGE_ANSWER.begun(key)
    if question.kind == NEAREST:
        return fill_in(label, begun, number_field(table, "The right number"))

    def choice(text: str) -> Choice:
        return Choice(f"Make “{text}” right", moves.CHANGE_ANSWER(key, text), confirm=True)

    def given(group: Group | None) -> MenuItem:
        if group is None:
            return fill_in("Type it", begun, Field("The right answer", "text"))
        named = f"Make {counted_answer(group)} the answer"
        return replace(choice(group.text), label="Make this the answer", secret_label=named)

    if question.kind == TYPED:
        return folder(label, (None, *typed_groups(table, marking)), given)
    return folder(label, choices_of(question), choice)


def _typed_answers(table: Table, marking: Marking) -> MenuItem:
    def item(group: Group) -> Choice:
        verb, move = ("Reject", moves.REJECT) if group.accepted else ("Accept", moves.ACCEPT)
        named = f"{verb} {counted_answer(group)}"
        return Choice(
            "Rule on this", move(marking.question, group.text), "", True, secret_label=named
        )

    if table.question_of(marking).kind != TYPED:
        return None
    groups = (each for each in typed_groups(table, marking) if each.accepted or not each.right)
    return folder("Accept or reject an answer", groups, item)


def _question(table: Table, state: State, marking: Marking, label: str = "") -> Folder:
    text, key = table.question_of(marking).text, marking.question
    text = cut(text, LONGEST_TEXT, "…")
    out, named = marking.ruling.thrown_out, paper.titled(state, marking)
    verb, move = ("Put back", moves.PUT_BACK) if out else ("Throw out", moves.THROW_OUT)
    return _later(
        label or f"{marking.number}. {text}" + " (thrown out)" * out,
        lambda: Choice(f"{verb} {named}", move(key), confirm=True),
        partial(_right_answers, table, marking),
        partial(_typed_answers, table, marking),
        lambda: marking_form(table, marking) if paper.to_mark(table, state, marking) else None,
    )


def _questions(table: Table, state: State) -> Folder:
    def of_round(record: Contest) -> Folder:
        return folder(
            record.title, state.markings_of(record.name), partial(_question, table, state)
        )

    return folder("Correct a question of the room's", reversed(state.room.contests), of_round)


def _totals(table: Table, state: State) -> Folder:
    def of_round(record: Contest) -> MenuItem:
        tables = paper.to_total(table, state, record.name)
        checked = Choice("They are all checked", moves.TOTALS_CHECKED(record.name))
        return Folder(record.title, (total_form(table, record.name) if tables else None, checked))

    rounds = reversed(state.room.contests if table.room.tables else ())
    return folder("Tables' totals, from paper", rounds, of_round)


def _paper(table: Table, state: State) -> MenuItem:
    def item(who: int) -> Choice:
        switch = paper_switch(table, state, who)
        return replace(
            switch, label=f"{switch.label}: {'back to phones' if switch.chosen else 'to paper'}"
        )

    can_change = table.room.tables and not state.room.no_phones
    return _entrants(table, state, "Put a table on paper, or off", item) if can_change else None


def lasting_menus(table: Table, state: State) -> dict[int, MenuItem]:
    if state.over:
        return {}
    makers = {46: _questions, 47: _scores, 48: _totals, 49: _paper}
    return {keys: make(table, state) for keys, make in makers.items()}


def menus(table: Table, state: State) -> Menus:
    own, noun = lasting_menus(table, state), table.rules.need.noun
    for first in seats.in_line(table, state)[:1]:
        begun = SEAT.begun(first.who)
        own[59] = fill_in("Seat them under another name", begun, Field("Name", "text"))
    found = Menus(figures=own.get(47), end=Choice("End the show", END, confirm=True), own=own)
    if state.phase not in QUESTION_IS_UP:
        return found
    marking = table.marking_up(state)
    ruling: MenuItem = _question(table, state, marking, f"This {noun}")
    if table.rules.qualifier:
        ruling = Choice("Overrule the pack on this statement", moves.OVERRULE, confirm=True)
    swaps = supply.can_swap(table, state) or table.rules.qualifier
    spoil = f"Swap this {noun} for a fresh one" if swaps else f"Throw this {noun} out, and go on"
    return replace(found, ruling=ruling, spoil=Choice(spoil, SPOIL, confirm=True))
