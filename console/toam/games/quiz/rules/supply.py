"""Which rounds a quiz has, and which question each asks next."""

from collections.abc import Collection, Iterator
from itertools import islice

from toam.games.quiz.rules.state import State, Table
from toam.rules.messages import Text, message, series_with_and
from toam.rules.questions import Pack, Question
from toam.rules.words import listed

UNNAMED = "Quiz"


def count_rounds(table: Table) -> int:
    if table.rules.by_lot or table.rules.categories:
        return 1
    pack = table.pack
    return len(pack.categories) + (sum(map(len, pack.by_category)) < len(pack.questions))


def round_name(table: Table, number: int) -> str:
    rules, categories = table.rules, table.pack.categories
    if rules.name or rules.by_lot or rules.categories:
        return rules.name or " and ".join(rules.named_categories) or UNNAMED
    return categories[number].name if number < len(categories) else UNNAMED


def shown_name(table: Table, number: int) -> Text:
    """A name that the producer did not type is put into the show's language."""
    name, categories = round_name(table, number), table.rules.named_categories
    if table.rules.stock_name:
        return table.rules.stock_name
    if name in (listed([*categories]), " and ".join(categories)):
        return series_with_and(*categories)
    return message("quiz") if name == UNNAMED else name


def _places(pack: Pack, names: Collection[str]) -> set[int]:
    wanted = {name.casefold() for name in names}
    every = enumerate(pack.categories) if names else ()
    return {n for n, e in every if wanted & {e.name.casefold(), e.part_of.casefold()}}


def missing_categories(table: Table) -> list[str]:
    """Returns those that the settings name in vain, once the show has its questions."""
    names = table.rules.named_categories if table.pack.questions else ()
    return [name for name in names if not _places(table.pack, [name])]


def _in_order(table: Table, number: int) -> list[Question]:
    """A later pack's category of the same name only makes up the number of questions."""
    pack, names = table.pack, table.rules.named_categories
    if not names:
        own = number if number < len(pack.categories) else None
        return [each for each in pack.questions if each.category == own]
    first: set[int | None] = set()
    for name in names:
        sources = {n: q.source for n in _places(pack, [name]) for q in pack.by_category[n][:1]}
        first |= {n for n, source in sources.items() if source == min(sources.values())}
    spare = _places(pack, names) - first if table.rules.questions else set()
    return [each for places in (first, spare) for each in pack.questions if each.category in places]


def planned(table: Table, state: State) -> list[Question]:
    """Returns the questions of a round that is not drawn by lot. Each keeps its number."""
    own = {each.from_pack for each in state.markings_of(state.contest)}
    used = set(state.asked) - own
    return [e for e in _in_order(table, state.round) if e.id not in used][: table.rules.questions]


def _left(table: Table, state: State) -> Iterator[int]:
    """Yields the places in the pack of those that may still be drawn (E8)."""
    pack, kinds, used = table.pack, table.rules.need.kinds, {*state.asked, *table.lost}
    kept_out = _places(pack, table.terms.kept_out if table.terms else ())
    for place, each in enumerate(pack.questions):
        if each.kind in kinds and each.id not in used and each.category not in kept_out:
            yield place


def can_swap(table: Table, state: State) -> bool:
    """Says whether a fresh question could take the place of the one that is up."""
    in_time = table.rules.qualifier or state.phase != "reveal"
    return table.rules.by_lot and in_time and any(True for _ in _left(table, state))


def draw(table: Table, state: State) -> Question:
    questions, label = table.pack.questions, state.contest.partition("/")[0]
    places = table.rules.need.preferred(questions, _left(table, state))
    return questions[table.draws.one_of(f"{label}/{len(state.asked)}", places)]


def count_asked(state: State) -> int:
    return max((state.number, *(each.number for each in state.markings_of(state.contest))))


def count_questions(table: Table, state: State) -> int:
    """Counts the whole round's, as far as the packs have them."""
    if not table.rules.by_lot:
        return len(planned(table, state))
    asked, wanted = count_asked(state), table.rules.draws
    return asked + len([*islice(_left(table, state), max(0, wanted - asked))])


def has_more(table: Table, state: State) -> bool:
    if table.rules.by_lot:
        return count_asked(state) < count_questions(table, state)
    return _next_planned(table, state) is not None


def _next_planned(table: Table, state: State) -> tuple[int, Question] | None:
    to_come = islice(enumerate(planned(table, state), 1), count_asked(state), None)
    return next(((n, each) for n, each in to_come if each.id not in table.lost), None)


def next_question(table: Table, state: State) -> tuple[int, Question]:
    """Returns its number too. There must be one."""
    if table.rules.by_lot:
        return count_asked(state) + 1, draw(table, state)
    found = _next_planned(table, state)
    assert found
    return found
