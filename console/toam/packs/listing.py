"""A pack in words, for the terminal."""

from collections.abc import Callable, Iterator

from toam.rules.questions import Pack, Special
from toam.rules.words import counted


def summary(pack: Pack, lasts: Callable[[Pack], str]) -> Iterator[str]:
    """What a pack holds. `lasts` says how far its categories, or its statements, will go."""
    if categories := len(pack.categories):
        general = sum(category.general for category in pack.categories)
        riddlegrams = sum(len(category.riddlegrams) for category in pack.categories)
        holds = f"{counted(categories, 'category', 'categories')} ({general:,} general)"
        yield f"{holds}, {counted(riddlegrams, 'riddlegram')}: {lasts(Pack(pack.categories))}"
    if statements := len(pack.statements):
        yield f"{counted(statements, 'statement')}: {lasts(Pack(statements=pack.statements))}"
    if pack.special:
        yield f"The special symbol wins: {prize(pack.special)}."


def prize(special: Special) -> str:
    if special.sidebar:
        return f"a sidebar game: {special.name}" if special.name else "a sidebar game"
    if special.name and special.value == 0:
        return special.name
    worth = "the rules' amount" if special.value is None else f"{special.value:,}"
    return f"{special.name}, worth {worth}" if special.name else worth


def contents(pack: Pack, showdown: int) -> Iterator[str]:
    for category in pack.categories:
        yield category.name + (" (general knowledge)" if category.general else "")
        if category.note:
            yield f"  Note: {category.note}"
        for number, each in enumerate(category.riddlegrams, 1):
            label = f"{number}." if number <= showdown else "spare"
            text = f'"{each.text}"' if each.exact else each.text
            yield f"  {label:>5} {text}  ->  {each.answer}"
            if each.accept:
                yield f"        Accept: {' | '.join(each.accept)}"
            if each.fact:
                yield f"        Fact: {each.fact}"
        yield ""
    if pack.statements:
        yield "Statements"
        for statement in pack.statements:
            yield f"  {statement.answer!s:>5} {statement.text}"
            if statement.fact:
                yield f"        Fact: {statement.fact}"
        yield ""
