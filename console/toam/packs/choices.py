"""Finds the right one of a row's choices, which its answer may give by letter or number."""

import re
from collections import Counter

from msgspec.structs import replace

from toam.formats.scalars import keyword
from toam.formats.text import quoted
from toam.packs.draft import Draft, DraftQuestion, Value
from toam.packs.labels import latin_letter
from toam.packs.sheets.header import CHOICE_WORDS
from toam.rules.words import gist

_KEY = re.compile(rf"(?P<named>(?:{CHOICE_WORDS})[ _-]?)?\(?(?P<key>[0-9a-j])\)?")
_BETWEEN_KEYS = re.compile(r" ?[,;.&] ?| and | or ")
_LABEL = re.compile(r"\(?([1-9a-j])(?:\) ?|[.:] | [-–] )(?=\S)", re.IGNORECASE)
_A_NUMBER = re.compile(r"\W?\d|(?:zero|one|two|three|four|five|six)\b", re.IGNORECASE)
_FEWEST_TO_BE_A_HABIT = 4
_HOW_TO_SAY = "Give --counts-from 0 or 1. In an evening, that is {{file: {}, counts-from: 0}} or 1."


class _Row:
    """Holds the ways in which one row's answer can be read."""

    def __init__(self, question: DraftQuestion) -> None:
        self.question, self.answer = question, question["answer"]
        self.labels, self.choices = list(question.choices), list(question.choices.values())
        self.last = max(number for number, each in enumerate(self.choices, 1) if each.text)
        self.written = self._written()
        parts = _BETWEEN_KEYS.split(keyword(self.answer.text)[:100].removesuffix(".0"))
        keys = [found for part in parts if (found := _KEY.fullmatch(latin_letter(part)))]
        self.keys = keys if len(keys) == len(parts) else []
        self.numbers = [int(e["key"]) for e in self.keys if e["key"].isdigit() and not e["named"]]
        if not (self.by_key(0) or self.by_key(1)):
            self.keys, self.numbers = [], []

    def _written(self) -> Value | None:
        text = self.answer.text
        for same in str, keyword, gist:
            if found := [e for e in self.choices if e.text and same(e.text) == same(text)]:
                return found[0] if len({each.text for each in found}) == 1 else None
        # With "B) Cow", the letter and the words must agree.
        label = _LABEL.match(text)
        choice = label and self._at(label[1].lower(), named=True, first=1)
        return (
            choice if label and choice and gist(choice.text) == gist(text[label.end() :]) else None
        )

    def _at(self, key: str, named: bool, first: int) -> Value | None:
        if key in self.labels and (named or key.isalpha()):
            place = self.labels.index(key)
        elif key.isalpha():
            place = ord(key) - ord("a") if self.labels[0].isdigit() else -1
        else:
            place = int(key) - (1 if named else first)
        return self.choices[place] if 0 <= place < self.last and self.choices[place].text else None

    def by_key(self, first: int) -> list[Value]:
        """Returns the choices that the answer names, if the first is numbered `first`."""
        found = [self._at(each["key"], bool(each["named"]), first) for each in self.keys]
        return [each for each in found if each] if all(found) else []

    def take(self, right: list[Value]) -> None:
        if not right:
            self.refuse("is not one of the row's choices. Write it out in full.")
            return
        self.question.given["answer"] = replace(right[0], place=self.answer.place, fault="")
        self.question.accept += tuple(right[1:])

    def refuse(self, cause: str) -> None:
        fault = f"{quoted(self.answer.text)} {cause}"
        self.question.given["answer"] = replace(self.answer, fault=fault)


def take_right_choices(draft: Draft, questions: list[DraftQuestion], first: int | None) -> None:
    """Puts the right choice's own words in place of each answer. `first` is counts-from."""
    offering = [each for each in questions if each.offered]
    for each in offering:
        _drop_labels(each)
    rows = [_Row(each) for each in offering if each["answer"].text and not each["answer"].fault]
    if _are_only_wrong_ones(rows):
        cause = "no answer is among its row's choices, so these are read as the wrong ones."
        draft.findings.doubt(rows[0].question.place, cause)
        for each in offering:
            each.wrong, each.choices = (*each.wrong, *each.offered), {}
        return
    keyed = _by_key(draft, rows, told=first is not None)
    if first is None and (first := _first_number(draft, keyed)) is None:
        for row in keyed:
            row.question.spoilt |= bool(row.numbers)
    in_words = any(row.written and not row.keys for row in rows)
    for row in rows:
        right = row.by_key(first or 0) if row in keyed else [row.written] if row.written else []
        if row.numbers and row in keyed and first is None:
            row.take(right or row.by_key(1))  # It is not played, but the rest of it is checked.
        elif row in keyed and row.written and in_words and right != [row.written]:
            row.refuse('could be a choice or its place. Write it as "option B" or the like.')
        else:
            row.take(right)
    _doubt_a_habit(draft, rows)


def _drop_labels(question: DraftQuestion) -> None:
    """The screen letters the choices itself, so "A) Duck" is "Duck"."""
    labels = [_LABEL.match(each.text) for each in question.offered]
    keys = "".join(each[1].lower() if each else "?" for each in labels)
    if len(keys) > 1 and keys in ("abcdefghij"[: len(keys)], "123456789"[: len(keys)]):
        question.choices = {
            key: replace(each, text=_LABEL.sub("", each.text, count=1))
            for key, each in question.choices.items()
        }


def _are_only_wrong_ones(rows: list[_Row]) -> bool:
    short = (len(row.answer.text) < 2 or _KEY.match(keyword(row.answer.text)[:9]) for row in rows)
    unmatched = not any(row.written or row.keys for row in rows)
    return len(rows) >= _FEWEST_TO_BE_A_HABIT and unmatched and not all(short)


def _by_key(draft: Draft, rows: list[_Row], told: bool) -> dict[_Row, None]:
    """Where "2" or "A" is also the text of a choice, the table's other rows say which is meant."""
    in_words = sum(bool(row.written and not row.keys) for row in rows)
    only_keys = Counter(bool(row.numbers) for row in rows if row.keys and not row.written)

    def is_keyed(row: _Row) -> bool:
        alike = only_keys[bool(row.numbers)]
        if row.numbers and not told and in_words > alike:  # Among sums, it may be a wrong sum.
            return not row.written and not any(_A_NUMBER.match(each.text) for each in row.choices)
        return bool(alike or (row.numbers and told and not in_words))

    keyed = dict.fromkeys(row for row in rows if row.keys and is_keyed(row))
    if rows and not keyed and all(row.numbers and row.written for row in rows):
        cause = "each answer is read as the words of a choice, and not as a choice's number."
        draft.findings.doubt(rows[0].answer.place, f"{cause} For numbers, give counts-from.")
    return keyed


def _first_number(draft: Draft, rows: dict[_Row, None]) -> int | None:
    """A 0 shows that they count from 0, and a last choice's number that they count from 1."""
    numbered = [row for row in rows if row.numbers]
    zero = next((row for row in numbered if 0 in row.numbers), None)
    last = next((row for row in numbered if row.last in row.numbers), None)
    unwritten = [row for row in numbered if not row.written]
    if unwritten and 2 * len(unwritten) < len(numbered):  # One slip must not change every sum.
        answer = unwritten[0].answer
        cause = "this answer is none of its row's choices, though most are. Mend it."
        advice = f"Or are they all the choices' numbers? {_HOW_TO_SAY.format(draft.path.name)}"
        draft.findings.error(answer.place, f"{cause} {advice}")
        return None
    if not numbered or bool(zero) != bool(last):
        return 0 if zero else 1
    if zero and last:
        row, where = zero, last.answer.place.seen_from(zero.answer.place)
        example = f"This row has a 0, but {where} has its last choice's number."
    else:
        row = numbered[0]
        one, other = (" or ".join(quoted(e.text) for e in row.by_key(n)) or "none" for n in (0, 1))
        example = f"Here {quoted(row.answer.text)} is {one} from 0, and {other} from 1."
    cause = "the answers are the choices' numbers, which could count from 0 or from 1."
    advice = _HOW_TO_SAY.format(draft.path.name)
    draft.findings.error(row.answer.place, f"{cause} {example} {advice}", secret=example)
    return None


def _doubt_a_habit(draft: Draft, rows: list[_Row]) -> None:
    places = [
        texts.index(right.text)
        for row in rows
        if (right := row.question["answer"]).text
        in (texts := [e.text for e in row.question.offered])
        and not right.fault
        and {keyword(each) for each in texts} != {"true", "false"}
    ]
    if len(places) >= _FEWEST_TO_BE_A_HABIT and len(set(places)) == 1:
        cause = (
            f"the right choice is always {chr(ord('A') + places[0])}, and choices keep their order."
        )
        advice = 'To have them mixed, use the columns "answer", "wrong 1", "wrong 2" and so on.'
        draft.findings.warn(rows[0].question.place, f"{cause} {advice}")
