"""Recognises the row that names a sheet's columns, in toam's words or in everyday ones."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from unicodedata import normalize

import regex

from toam.packs.labels import ANSWER_WORDS, CATEGORY_WORDS, QUESTION_WORDS

# The headings of each column, without spaces. Where a sheet has two, the earlier here is read.
# Not "notes": a column of that name holds a producer's remarks, which the host must not read out.
HEADINGS = {
    "category": f"category categories categoryname topic subject theme round {CATEGORY_WORDS}",
    "riddlegram": "riddlegram riddlegrams",
    "statement": "statement statements",
    "question": f"questiontext question questions clue clues prompt text q {QUESTION_WORDS}",
    "answer": "answer correctanswer correctanswers rightanswer correctoption correctchoice"
    " correctresponse solution correct correctindex answerindex answers response"
    f" trueorfalse true/false {ANSWER_WORDS}",
    "options": "options choices",
    "exact": "exact",
    "accept": "accept alsoaccept acceptedanswers",
    "fact": "fact funfact",
    "general": "general generalknowledge",
    "note": "note",
    "type": "questiontype type kind",
    "picture": "picture image photo pictures images photos picturefile imagefile imagelink"
    " imageurl questionpicture questionimage",
    "answer picture": "answerpicture answerimage answerphoto",
    "clip": "clip music audio sound clips audiofile soundfile musicfile audioclip video",
    "start": "start clipstart starttime",
    "length": "length cliplength duration",
    "points": "points",
    "seconds": "seconds timelimit timeinseconds",
}
ASKED = ("riddlegram", "statement", "question")  # the columns that can hold a question's text
CHOICE_WORDS = "answer|option|opt|choice|alternative"

_COLUMN_OF = {
    heading: name for name, each in HEADINGS.items() for heading in normalize("NFKC", each).split()
}
_ORDER = {heading: number for number, heading in enumerate(_COLUMN_OF)}
_NOISE = regex.compile(r"\(.*|\s[-–]\s.*|^\W+|[^\w#/]|[_\ufe0f]", regex.DOTALL)
_CHOICE = re.compile(rf"(?:{CHOICE_WORDS})([0-9a-j])|([1-9a-f])")
_SET_APART = re.compile(rf"({CHOICE_WORDS})\W+(\w)\W*", re.IGNORECASE)  # as in Option (A)
_UNUSED = re.compile(r"unused\d*")  # what a producer calls a column that is not to be read
_WRONG = re.compile(
    rf"(?:(?:wrong|incorrect)(?:{CHOICE_WORDS})?|distractor)(?:s|s?/?(?P<one>[0-9a-f]))?"
)


@lru_cache(maxsize=512)
def bare(heading: str) -> str:
    """`ANSWER:`, `Answer (true/false)` and `Answer - 75 letters` are all `answer`."""
    heading = normalize("NFKC", heading[:100])
    apart = _SET_APART.fullmatch(heading)
    return ("".join(apart.groups()) if apart else _NOISE.sub("", heading)).lower()


def holds(heading: str) -> str:
    """Returns what a column with this bare heading holds, or nothing."""
    if choice := _CHOICE.fullmatch(heading):
        return f"option {choice[1] or choice[2]}"
    return _COLUMN_OF.get(heading) or (heading if _WRONG.fullmatch(heading) else "")


def is_a_heading(text: str) -> bool:
    return bool(holds(bare(text)))


def is_unused(name: str) -> bool:
    return bool(_UNUSED.fullmatch(bare(name)))


def letter_of(column: int) -> str:
    """Returns what a spreadsheet calls the column. The first is number 0."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class Header:
    """Works out what a row would mean as a header. It is one if nothing is `missing`.

    `named` has the producer's own word for some columns, which outranks any heading.
    """

    def __init__(self, texts: Mapping[int, str], named: Mapping[int, str] | None = None) -> None:
        self.texts, self.named = texts, named or {}
        self.headings = {column: bare(text) for column, text in texts.items()}
        if named:
            taken = {holds(bare(name)) for name in named.values()}
            taken |= {holds(self.headings.get(n, "")) for n in named if is_unused(named[n])}
            taken |= set(ASKED) if taken & set(ASKED) else set()
            self.headings = {n: "" if holds(e) in taken else e for n, e in self.headings.items()}
            self.headings |= {column: bare(name) for column, name in named.items()}
        at = {heading: column for column, heading in reversed(self.headings.items())}
        known = sorted(at.keys() & _COLUMN_OF.keys(), key=_ORDER.__getitem__, reverse=True)
        self.columns = columns = {_COLUMN_OF[heading]: at[heading] for heading in known}
        if "q" in at and "a" in at and "b" not in at:
            columns.setdefault("answer", at["a"])
        # Everyday headings do not say which game a question is for.
        self.everyday = not columns.keys() & {"riddlegram", "statement"}
        if not self.everyday:
            columns.pop("question", None)
        if "clip" not in columns:
            columns.pop("start", None)
            columns.pop("length", None)
        needed = ("question", "answer") if self.everyday else ("answer",)
        self.missing = [name for name in needed if name not in columns]
        # One archive of Jeopardy! keeps that show's terms: the clue is the "answer".
        as_headed = self.named.keys() == self.unused
        archived = as_headed and at.keys() & {"dailydouble", "dailydoublevalue"}
        if archived and at.keys() >= {"answer", "question"} and at["answer"] < at["question"]:
            columns["question"], columns["answer"] = at["answer"], at["question"]

    @cached_property
    def choices(self) -> dict[str, int]:
        """Returns the columns of a multiple-choice sheet, in order, by their number or letter."""
        found = ((_CHOICE.fullmatch(e), column) for column, e in reversed(self.headings.items()))
        choices = {match[1] or match[2]: column for match, column in found if match}
        return dict(sorted(choices.items())) if len(choices) > 1 else {}

    @cached_property
    def wrong(self) -> dict[int, bool]:
        """Returns the columns of wrong answers, and whether each may hold a list of them."""
        found = {column: _WRONG.fullmatch(heading) for column, heading in self.headings.items()}
        columns = {column: match for column, match in found.items() if match}
        return {column: not match["one"] and len(columns) == 1 for column, match in columns.items()}

    @cached_property
    def read(self) -> set[int]:
        return {*self.columns.values(), *self.choices.values(), *self.wrong}

    @property
    def unused(self) -> set[int]:
        return {column for column, name in self.named.items() if is_unused(name)}

    @property
    def counts_from(self) -> int | None:
        """Returns the first choice's number, where the headings leave no doubt of it."""
        if "0" in self.choices:
            return 0
        # These are the templates of Kahoot and Blooket, and of Quizizz.
        templates = (
            {"answer1", "timelimit", "correctanswer"},
            {"option1", "questiontext", "questiontype", "timeinseconds"},
        )
        return 1 if any(each <= set(self.headings.values()) for each in templates) else None
