"""Turns drafts into a pack, and notes all that would go wrong on air."""

from collections import defaultdict

from msgspec.structs import replace

from toam.formats.decoders import Decoders
from toam.formats.findings import Findings, Place
from toam.formats.text import Undrawable, quoted
from toam.packs.check_question import QuestionChecker
from toam.packs.check_values import ValueChecker
from toam.packs.draft import Draft, DraftCategory, DraftQuestion, DraftSpecial, Value
from toam.rules import limits
from toam.rules.questions import CHOICE, GIST_DIGITS, TYPED, Category, Pack, Question, Special
from toam.rules.room.typed import Notation
from toam.rules.words import counted, gist


class Checker:
    """One checker sees all of a show's files, so that it finds duplicates between them."""

    def __init__(
        self, findings: Findings, per_category: int, drawable: Undrawable | None, notation: Notation
    ) -> None:
        self.findings, self.per_category = findings, per_category
        self.values = ValueChecker(findings, drawable, notation)
        self.seen: dict[tuple[str, str], Value] = {}
        self.special_at: Place | None = None
        self.places: dict[str, Place] = {}

    def pack(self, draft: Draft, source: int, decoders: Decoders) -> Pack:
        """Leaves out each row that has an error, and each category whose own cells have one."""
        members: dict[DraftCategory | None, list[DraftQuestion]] = defaultdict(list)
        for each in draft.questions:
            members[each.category].append(each)
        categories: list[Category] = []
        places: dict[DraftCategory | None, int | None] = {None: None}
        for drafted in draft.categories:
            if category := self.category(draft, drafted, members[drafted]):
                places[drafted] = len(categories)
                categories.append(category)
        unwanted = {each[:GIST_DIGITS] for each in draft.layout.leave_out}
        checker, questions = QuestionChecker(draft, self.values, decoders), []
        for each in draft.questions:
            with draft.one_row() as faults:
                question = checker.question(each)
            sound = not (faults or each.spoilt) and each.category in places
            if sound and question.id[:GIST_DIGITS] not in unwanted and self.is_new(each, question):
                self.places.setdefault(question.id, each.place)
                questions.append(replace(question, category=places[each.category], source=source))
        special = self.special(draft.special) if draft.special else None
        return Pack(tuple(questions), tuple(categories), special).keeping(lambda each: True)

    def category(
        self, draft: Draft, drafted: DraftCategory, members: list[DraftQuestion]
    ) -> Category | None:
        if not members:
            cause = f"{quoted(drafted.name.text)} has no questions under it, so it is left out."
            self.findings.warn(drafted.name.place, cause)
            return None
        with draft.one_row() as faults:
            name = self.values.text(drafted.name, "category's name", limits.CATEGORY_LENGTH)
            # One yes is enough: a column of tick boxes says no wherever nobody ticked.
            general = True in [self.values.flag(entry, "general") for entry in drafted.general]
            category = Category(name, general, self.note(drafted.note))
        if faults:
            last = draft.bad_rows.pop()
            cause = f"{last.cause} Its whole category depends on that."
            draft.bad_rows.append(replace(last, cause=cause))
        if any(each.called == "riddlegram" for each in members):
            with draft.one_row():
                self.showdown(drafted.name, sum(each.kind in (TYPED, CHOICE) for each in members))
        return None if faults else category

    def showdown(self, name: Value, size: int) -> None:
        """Riddlegrams are written for a showdown. Other categories may be a quiz's rounds."""
        self.warn_of_a_repeat(name, "category", gist(name.text))
        category = f"the category {quoted(name.text)}"
        if size < self.per_category:
            cause = f"{category} has {counted(size, 'riddlegram')}"
            self.findings.error(name.place, f"{cause}; a showdown needs {self.per_category}.")
        elif size == self.per_category:
            self.findings.warn(name.place, f"{category} has no spare, for a tie.")

    def note(self, entries: list[Value]) -> str:
        given = [entry for entry in entries if entry.text]
        for entry in given[1:]:
            if entry.text != given[0].text:
                first = given[0].place.seen_from(entry.place)
                cause = f'"note" is for the whole category, and differs from {first}.'
                self.findings.error(entry.place, cause)
        return self.values.text(given[0], "note", limits.NOTE_LENGTH) if given else ""

    def is_new(self, drafted: DraftQuestion, question: Question) -> bool:
        """A copy is left out, unless it is a riddlegram or statement that one file has twice."""
        text, identity = Value(drafted["text"].place, question.text), question.id[:GIST_DIGITS]
        first = self.seen.setdefault((identity, question.answer.casefold()), text)
        is_new = first is text or (
            drafted.called != "question" and first.place.file == text.place.file
        )
        repeated = self.warn_of_a_repeat(text, drafted.called, identity, is_new)
        if question.riddlegram and not repeated:
            self.warn_of_a_repeat(drafted["answer"], "answer", gist(question.answer))
        return is_new

    def warn_of_a_repeat(self, entry: Value, what: str, key: str, stays: bool = True) -> bool:
        first = self.seen.setdefault((what if what in ("category", "answer") else "", key), entry)
        if first is not entry:
            where, fate = first.place.seen_from(entry.place), "" if stays else ", and is left out"
            cause = f"the {what} {quoted(entry.text)} is a duplicate of {where}{fate}."
            self.findings.warn(entry.place, cause)
        return first is not entry

    def special(self, draft: DraftSpecial) -> Special:
        place, values = draft.name.place, self.values
        if self.special_at:
            self.findings.warn(place, f"the special prize of {self.special_at} is used, not this.")
        self.special_at = self.special_at or place
        name = draft.name.text and values.text(draft.name, "prize's name", limits.PRIZE_NAME_LENGTH)
        sidebar = values.flag(draft.sidebar, "sidebar")
        value = values.amount(draft.value, "prize's value", limits.LARGEST_AMOUNT)
        if sidebar and value is not None:
            cause = "a sidebar game has no value: the host enters what it paid."
            self.findings.error(draft.value.place, cause)
        return Special(name, value, sidebar)
