"""A pack as its file has it, each value with its place. Every format is read into this."""

import re
import unicodedata
from pathlib import Path

from msgspec import Struct, field

from toam.formats.text import BadFile
from toam.packs.findings import Place

MOST_QUESTIONS = 50_000

# Soft hyphens, zero-width spaces and direction marks come along, unseen, with pasted text.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


class Entry(Struct, frozen=True):
    place: Place
    text: str = ""
    fault: str = ""
    """Why the text is not what its writer typed, to follow "the answer" or the like."""


class DraftRiddlegram(Struct, frozen=True):
    text: Entry
    answer: Entry
    exact: Entry


class DraftCategory(Struct, frozen=True):
    """A sheet can give `general` and `note` on any of the category's rows."""

    name: Entry
    general: list[Entry] = field(default_factory=list)
    note: list[Entry] = field(default_factory=list)
    riddlegrams: list[DraftRiddlegram] = field(default_factory=list)


class DraftStatement(Struct, frozen=True):
    text: Entry
    answer: Entry


class DraftSpecial(Struct, frozen=True):
    name: Entry
    value: Entry
    sidebar: Entry


class Draft:
    def __init__(self, path: Path, questions_before: int) -> None:
        self.path = path
        self.questions = questions_before
        self.categories: list[DraftCategory] = []
        self.statements: list[DraftStatement] = []
        self.special: DraftSpecial | None = None

    def add_category(self, name: Entry) -> DraftCategory:
        self.categories.append(DraftCategory(name))
        self._keep_within_limit(len(self.categories), "categories")
        return self.categories[-1]

    def add_riddlegram(self, category: DraftCategory, riddlegram: DraftRiddlegram) -> None:
        self._count_question()
        category.riddlegrams.append(riddlegram)

    def add_statement(self, statement: DraftStatement) -> None:
        self._count_question()
        self.statements.append(statement)

    def _count_question(self) -> None:
        self.questions += 1
        self._keep_within_limit(self.questions, "questions")

    def _keep_within_limit(self, count: int, things: str) -> None:
        if count > MOST_QUESTIONS:
            raise BadFile(self.path, f"more than the limit of {MOST_QUESTIONS:,} {things} in all.")
