"""Writes a pack out in the words of its own files, as text or as JSON."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import to_builtins

from toam.formats.text import quoted
from toam.rules.direction import isolated
from toam.rules.media import Clip, Picture
from toam.rules.posed import answer_in_full, lettered
from toam.rules.questions import (
    CHOICE,
    KINDS,
    TRUE_OR_FALSE,
    TYPED,
    Kind,
    Need,
    Pack,
    Question,
    Special,
)
from toam.rules.words import counted, listed

_MOST_NAMED = 12


def _showdowns(per_category: int) -> Need:
    return Need((TYPED, CHOICE), per_category=per_category)


def _named(names: Iterable[str]) -> str:
    shown = [quoted(name) for name in dict.fromkeys(names)]
    more = [f"{len(shown) - _MOST_NAMED:,} more"] if shown[_MOST_NAMED:] else []
    return listed(shown[:_MOST_NAMED] + more)


def summary(pack: Pack, per_category: int, lasts: Callable[[Kind], str]) -> Iterator[str]:
    """Says what a pack holds. `lasts` says how far its questions of one kind will go."""
    if any(not each.riddlegram and each.kind != TRUE_OR_FALSE for each in pack.questions):
        sizes = ((kind.replace("-", " "), len(pack.by_kind[kind])) for kind in KINDS)
        kinds = listed([f"{size:,} {kind}" for kind, size in sizes if size])
        yield f"{counted(len(pack.questions), 'question')}: {kinds}."
    files = Counter(type(each) for question in pack.questions for each in question.files)
    if files:
        media = (counted(size, kind.__name__.lower()) for kind, size in files.items())
        yield f"The questions have {listed(list(media))}."
    dealt = _showdowns(per_category).playable(pack)
    if categories := len(dealt.categories):
        general = sum(category.general for category in dealt.categories)
        holds = f"{counted(categories, 'category', 'categories')} ({general:,} general)"
        noun = "riddlegram" if all(each.riddlegram for each in dealt.questions) else "question"
        yield f"{holds}, {counted(len(dealt.questions), noun)}: {lasts(TYPED)}"
    yield from too_short(pack, per_category)
    if statements := len(pack.by_kind[TRUE_OR_FALSE]):
        yield f"{counted(statements, 'statement')}: {lasts(TRUE_OR_FALSE)}"
    if pack.special:
        yield f"The special symbol wins: {prize(pack.special)}."


def too_short(pack: Pack, per_category: int) -> Iterator[str]:
    taken = _showdowns(per_category).taken_from(pack)
    groups = zip(taken.categories, taken.by_category, strict=True)
    if names := _named(each.name for each, group in groups if len(group) < per_category):
        needs = f"A showdown needs {per_category} typed or choice questions"
        yield f"{needs}, so it cannot be played with {names}."


def used_up(pack: Pack, left: Pack, names: Sequence[str]) -> Iterator[str]:
    """Says what each of the packs, by their `names`, has lost to earlier shows."""
    had, has = (Counter(each.source for each in one.questions) for one in (pack, left))
    for source in (each for each in had if has[each] < had[each]):
        gone = _categories_of(pack, source).keys() - _categories_of(left, source)
        emptied = _named(name for name in _categories_of(pack, source) if name in gone)
        used = f"{had[source] - has[source]:,} of the {counted(had[source], 'question')}"
        rest = f" Used up: {emptied}." if emptied else ""
        yield (
            f"Earlier shows have used {used} in {names[source]}, which leaves {has[source]:,}."
            + (rest if has[source] else " It is used up.")
        )


def _categories_of(pack: Pack, source: int) -> dict[str, None]:
    places = (each.category for each in pack.questions if each.source == source)
    return dict.fromkeys(pack.categories[place].name for place in places if place is not None)


def prize(special: Special) -> str:
    if special.sidebar:
        return f"a sidebar game: {special.name}" if special.name else "a sidebar game"
    if special.name and special.value == 0:
        return special.name
    worth = "the rules' amount" if special.value is None else f"{special.value:,}"
    return f"{special.name}, worth {worth}" if special.name else worth


def before_the_spares(questions: Sequence[Question], per_category: int) -> int:
    """Only a category that is just one showdown of riddlegrams has spares to mark."""
    is_one = _showdowns(per_category).parts(len(questions)) <= 1
    return per_category if is_one and all(e.riddlegram for e in questions) else len(questions)


def are_statements(questions: Sequence[Question]) -> bool:
    return all(each.kind == TRUE_OR_FALSE for each in questions)


def clip_in_words(clip: Clip) -> str:
    minutes, seconds = divmod(round(clip.start, 2), 60)
    start = f"{minutes:.0f}:{'0' * (seconds < 10)}{seconds:g}"
    return f"from {start}, for {clip.seconds:g} s"


def contents(pack: Pack, per_category: int) -> Iterator[str]:
    for category, questions in zip(pack.categories, pack.by_category, strict=True):
        yield category.name + (" (general knowledge)" if category.general else "")
        if category.note:
            yield f"  Note: {category.note}"
        regular = before_the_spares(questions, per_category)
        for number, each in enumerate(questions, 1):
            label = f"{number}." if number <= regular else "spare"
            text = f'"{isolated(each.text)}"' if each.exact else isolated(each.text)
            nearest = " (nearest)" if each.kind == "nearest" else ""
            yield f"  {label:>5} {text}  ->  {answer_in_full(each)}{nearest}"
            yield from _extras(each)
        yield ""
    if statements := [each for each in pack.questions if each.category is None]:
        yield "Statements"
        for each in statements:
            yield f"  {each.answer:>5} {each.text}"
            yield from _extras(each)
        yield ""


def _extras(question: Question) -> Iterator[str]:
    clip = question.clip
    lines = {
        "Choices": " | ".join(lettered(n, each) for n, each in enumerate(question.choices)),
        "Picture": _where(question.picture),
        "Answer picture": _where(question.answer_picture),
        "Clip": clip and f"{clip.file}, {clip_in_words(clip)}",
        "Accept": " | ".join(question.accept),
        "Fact": question.fact,
        "Points": "" if question.points is None else f"{question.points:,}",
        "Seconds": question.seconds,
    }
    yield from (f"        {name}: {text}" for name, text in lines.items() if text)


def _where(picture: Picture | None) -> str:
    if picture and picture.placed:
        return f"placed in {picture.file} ({picture.width} by {picture.height})"
    return picture.file if picture else ""


def in_file_shape(pack: Pack) -> dict[str, object]:
    """Saved as JSON or YAML, this is read back as the same questions, less any placed pictures."""
    categories = [
        {
            "name": category.name,
            "riddlegrams": [_question(each) for each in questions if each.kind != TRUE_OR_FALSE],
            "general": category.general,
            "note": category.note,
        }
        for category, questions in zip(pack.categories, pack.by_category, strict=True)
        if not are_statements(questions)
    ]
    statements = [
        {"text": each.text, "answer": each.is_true, **_optional(each)}
        | ({} if each.category is None else {"category": pack.categories[each.category].name})
        for each in pack.by_kind[TRUE_OR_FALSE]
    ]
    special = {"special": to_builtins(pack.special)} if pack.special else {}
    return {"categories": categories, "statements": statements, **special}


def _question(each: Question) -> dict[str, object]:
    always = {"text": each.text, "answer": each.answer, "exact": each.exact, "kind": each.kind}
    return always | ({} if each.riddlegram else {"riddlegram": False}) | _optional(each)


def _optional(question: Question) -> dict[str, object]:
    clip = question.clip
    keys: dict[str, object] = {
        "choices": question.choices,
        "picture": _where(question.picture),
        "answer_picture": _where(question.answer_picture),
        "clip": clip and clip.file,
        "start": clip and clip.start,
        "length": clip and clip.length,
        "accept": question.accept,
        "fact": question.fact,
        "seconds": question.seconds,
    }
    points = {} if question.points is None else {"points": question.points}
    return {key: value for key, value in keys.items() if value} | points
