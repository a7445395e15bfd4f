"""What the host says in each phase of the quiz, and what only the host may know."""

from collections.abc import Iterable

from msgspec.structs import replace

from toam.games.quiz.rules import paper, seats, supply
from toam.games.quiz.rules.controls import counted_answer
from toam.games.quiz.rules.marking import near_answers
from toam.games.quiz.rules.state import State, Table
from toam.games.quiz.rules.view import QuizView, Result
from toam.games.quiz.rules.wording import winning_guesses
from toam.rules.direction import introduced, isolated
from toam.rules.posed import answer_in_full
from toam.rules.questions import NEAREST, TRUE_OR_FALSE
from toam.rules.room.scores import Marking
from toam.rules.telling import Prompt
from toam.rules.words import counted, listed

MOST_NEAR = 8  # that are listed at once
LEADERS = 3


def _intro(table: Table, state: State, view: QuizView, name: str) -> Prompt:
    count, places = counted(view.questions, table.rules.need.noun), counted(view.seats, "seat")
    if view.qualifier:
        say = (
            f"Phones out, and scan the code! You have {count} to call true or false, with "
            f"{view.seconds} seconds each, for {places}. Most right wins, and then the quickest."
        )
        if len(view.paper) == view.tables > 0:
            say = f"Pens ready! You have {count} to call true or false, for {places}."
        return Prompt(name, say, notes=("With no phones, go straight to the seats.",))
    said = {
        f"Now for {name}: {count}.": True,
        "The quicker you are, the more you score.": view.speed,
        "The answers come at the end.": view.at_end,
        f"There {'is' if view.seats == 1 else 'are'} {places} on the stage to be won.": view.seats,
    }
    notes = [f"On paper: {paper.names(table, view.paper)}."] if view.paper else []
    if asked := supply.count_asked(state):
        notes.append(f"This round goes on where it was left, after question {asked}.")
    say = isolated(table.rules.say) or " ".join(text for text, holds in said.items() if holds)
    return Prompt(name, say, notes=tuple(notes))


def _near(table: Table, marking: Marking) -> tuple[str, ...]:
    near = near_answers(table, marking)
    shown = [*map(counted_answer, near[:MOST_NEAR])]
    more = [f"{len(near) - MOST_NEAR:,} more"] * (len(near) > MOST_NEAR)
    return (f"These come close: {listed(shown + more)}.",) if near else ()


def _by_number(table: Table, tables: Iterable[int]) -> str:
    """Lists them as they are keyed in, with the name of any that is not called by its number."""
    names = ((str(who + 1), table.room.name(who)) for who in tables)
    return (
        ", ".join(n if n in name.split() else f"{n} {isolated(name)}" for n, name in names)
        or "none"
    )


def _on_paper(table: Table, state: State, marking: Marking) -> list[str]:
    if not (tables := paper.to_mark(table, state, marking)):
        return []
    ruling = marking.ruling
    due = _by_number(table, (n for n in tables if n not in (*ruling.ticked, *ruling.numbers)))
    if table.question_of(marking).kind != NEAREST:
        return [f"Ticked: {_by_number(table, ruling.ticked)}.", f"Not ticked: {due}."]
    keyed = " · ".join(f"{who + 1}: {each}" for who, each in sorted(ruling.numbers.items()))
    return [f"Key in each table, and then the number that it wrote. Still to do: {due}.", keyed]


def _how_they_did(view: QuizView, result: Result) -> str:
    if names := [isolated(name) for each in winning_guesses(view) for name in each.names]:
        others = [f"{result.right - len(names):,} more"] * (result.right > len(names))
        return f"Closest: {listed([*names, *others])}."
    return f"{result.right:,} of {result.answered:,} had it right." if result.answered else ""


def _question(table: Table, state: State, view: QuizView, name: str) -> Prompt:
    marking = table.marking_up(state)
    question, heading = table.question_of(marking), f"{name}: {view.number} of {view.questions}"
    answer, is_statement = answer_in_full(question), question.kind == TRUE_OR_FALSE
    notes = ["It has been thrown out, and scores nothing."] * view.thrown_out
    if view.result:
        say = f"That is {answer.lower()}!" if is_statement else f"The answer is: {answer}."
        how = _how_they_did(view, view.result)
        notes += (isolated(question.text), how, *_on_paper(table, state, marking))
        return Prompt(heading, say, notes=tuple(filter(None, notes)), fact=question.fact)
    lead = "True or false:" * is_statement + "Nearest wins." * (question.kind == NEAREST)
    say = introduced(lead, question.text)
    told = Prompt(heading, say, answer, tuple(notes), accept=question.accept, fact=question.fact)
    if state.phase == "question":
        return told
    near = _near(table, marking)
    say = "Rule on the answers that come close." if near else "That question is closed."
    return replace(told, say=say, notes=(*notes, isolated(question.text)), fact="", given=near)


def _seats(table: Table, state: State, name: str) -> Prompt:
    empty = f"{counted(seats.count_empty(table, state), 'seat')} to fill."
    for first in seats.in_line(table, state)[:1]:
        merit = seats.merit_in_words(table, first)
        say = f"Look at your phones! The next seat goes to someone with {merit}."
        if table.room.tables:
            winner = table.room.name(first.who)
            say = f"The next seat goes to {winner}, with {merit}. Send someone up!"
        how = "The menu's Contestants can seat them under a name that you type."
        return Prompt(name, say, notes=(empty, how))
    if seats.count_empty(table, state):
        return Prompt(name, f"{empty} Type each name, or go on.")
    return Prompt(name, "Please welcome our new contestants!")


def _totals(table: Table, state: State, name: str) -> Prompt:
    totals, worth = (
        state.record(state.contest).totals,
        paper.worth_of_each(table, state, state.contest),
    )
    keyed = " · ".join(f"{who + 1}: {each // (worth or 1)}" for who, each in sorted(totals.items()))
    due = (n for n in paper.to_total(table, state, state.contest) if n not in totals)
    notes = (
        "Key in each table, and then how many it had right. That takes the place of its ticks.",
        f"With no total: {_by_number(table, due)}.",
        *filter(None, [keyed]),
    )
    return Prompt(f"{name}: totals", "Add up the papers, and tell me your totals.", notes=notes)


def _leaders(view: QuizView) -> str:
    top = [
        f"{isolated(each.name)} with {each.points:,}"
        for each in view.leaders[:LEADERS]
        if each.points
    ]
    return f"At the top: {listed(top)}." if top else "Nobody has scored."


def prompt(table: Table, state: State, view: QuizView) -> Prompt:
    name = isolated(supply.round_name(table, state.round))
    match state.phase:
        case "opening":
            how = "Phones out, and scan the code" + (
                ", then choose your table." if view.tables else "."
            )
            return Prompt("Opening titles", f"Welcome to the quiz! {how}")
        case "intro":
            return _intro(table, state, view, name)
        case "hand-in":
            swap = " Tables on paper, swap your sheets." * bool(view.paper)
            return Prompt(name, f"That was the last question.{swap} Now for the answers.")
        case "totals":
            return _totals(table, state, name)
        case "scores":
            return Prompt(f"{name}: scores", _leaders(view))
        case "seats":
            return _seats(table, state, name)
        case "over":
            return Prompt("Final standings", f"{_leaders(view)} Thank you all for playing.")
    return _question(table, state, view, name)
