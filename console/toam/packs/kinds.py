"""Decides which kind each question of a table is."""

import difflib
import re

from msgspec.structs import replace

from toam.formats.scalars import TRUTHS, keyword
from toam.formats.text import quoted
from toam.packs.draft import Draft, DraftQuestion
from toam.packs.sheets.header import bare
from toam.rules.questions import CHOICE, NEAREST, TRUE_OR_FALSE, TYPED, Kind

_WORDS: dict[Kind, str] = {
    TYPED: "typed text open openended freetext shortanswer fillintheblank",
    CHOICE: "choice multiple multiplechoice multichoice singlechoice checkbox mc mcq",
    TRUE_OR_FALSE: "trueorfalse true/false truefalse boolean statement tf t/f",
    NEAREST: "nearest nearestwins closest",
}
_KIND_OF = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_KINDS = "typed, choice, true or false, or nearest"
_BOTH = {"true", "false"}
# One of these alone may well be a typed answer, as "faux" is in English.
_TRANSLATED = (
    {"vrai", "faux"}, {"wahr", "falsch"}, {"verdadero", "falso"}, {"صح", "خطأ"}, {"صحيح", "خطأ"},
)  # fmt: skip


def sort_by_kind(draft: Draft, questions: list[DraftQuestion]) -> None:
    """A row's type decides, and failing that its choices, and failing those its answer."""
    undecided, unknown = [], set[str]()
    for each in questions:
        choices = {keyword(e.text) for e in (*each.offered, *each.wrong)}
        with draft.one_row() as faults:
            stated = _stated(draft, each, unknown)
        each.spoilt |= bool(faults)
        if bare(each["type"].text) == "fillintheblank" and each.offered:  # as Quizizz lists them
            right = [each["answer"]] * each["answer"].is_given + each.offered
            each.given["answer"], each.choices = right[0], {}
            each.accept += tuple(right[1:])
        both = choices and choices | {keyword(each["answer"].text)} == _BOTH
        if each.called == "statement" or (both and stated in (None, CHOICE)):
            each.kind = TRUE_OR_FALSE if stated in (None, CHOICE) else stated
        elif stated or choices:
            each.kind = stated or CHOICE
        elif each.called == "question":
            undecided.append(each)
    open_to_doubt = set(undecided)
    mixed = any(e.kind != TRUE_OR_FALSE and e not in open_to_doubt for e in questions)
    answers = {keyword(each["answer"].text) for each in undecided} - {""}
    truths = not mixed and _are_truths(answers)
    sure = _BOTH.union(*(pair for pair in _TRANSLATED if pair <= answers))
    for each in undecided:
        if truths or keyword(each["answer"].text) in sure:
            each.kind = TRUE_OR_FALSE
    # One export of Jeopardy! wraps every clue in these marks.
    if all(e.called == "question" and re.fullmatch("'.+'", e["text"].text) for e in questions):
        for each in questions:
            each.given["text"] = replace(each["text"], text=each["text"].text[1:-1])


def _stated(draft: Draft, question: DraftQuestion, unknown: set[str]) -> Kind | None:
    typed = question["type"]
    word = bare(typed.text)
    if not word or word in _KIND_OF:
        return _KIND_OF.get(word)
    cause = f"the type {quoted(typed.text)} is not {_KINDS}"
    if difflib.get_close_matches(word, ("nearest", "choice", "typed", "trueorfalse"), cutoff=0.8):
        draft.findings.error(typed.place, f"{cause}.")
    elif word not in unknown:
        unknown.add(word)
        draft.findings.doubt(typed.place, f"{cause}, so it is not read.")
    return None


def _are_truths(answers: set[str]) -> bool:
    """A slip such as "ture" is an error in its row, and does not change the kind of the rest."""
    words = {each for each in answers if each in TRUTHS and not each.isdigit()}
    slips = (
        any(sorted(each) == sorted(word) for word in ("yes", *_BOTH))
        or difflib.get_close_matches(each[:20], _BOTH, cutoff=0.8)
        for each in answers - TRUTHS.keys()
    )
    return answers == {"0", "1"} or (bool(words) and all(slips))
