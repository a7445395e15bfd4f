"""Drafts questions from cells under headings, whether a sheet, a mapping or a text gave them."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from toam.formats.findings import Place
from toam.formats.scalars import keyword
from toam.formats.text import quoted
from toam.packs.choices import take_right_choices
from toam.packs.draft import Draft, DraftCategory, DraftQuestion, Value, visible
from toam.packs.kinds import sort_by_kind
from toam.packs.sheets.header import ASKED, Header
from toam.packs.sheets.rows import Cell
from toam.packs.times import read_times
from toam.rules.characters import cut, tidy
from toam.rules.limits import CATEGORY_LENGTH
from toam.rules.questions import TRUE_OR_FALSE

FILES = ("picture", "answer picture", "clip")
_LONGEST_LIST = 5000
_COMMAS = "are parted by commas, which could be part of one. Put | or ; between them."


def draft_question(
    draft: Draft, place: Place, header: Header, cells: Mapping[int, Cell]
) -> DraftQuestion:
    def at(cell: Cell) -> Place:
        return replace(place, line=cell.line) if cell.line else place

    def value(cell: Cell) -> Value:
        return replace(draft.entry(at(cell), cell.text, cell.fault), is_number=cell.is_number)

    def several(cell: Cell | None, *, are_choices: bool) -> tuple[Value, ...]:
        if cell is None:
            return ()
        if parts := cell.parts or (are_choices and _bracketed(cell.text)):
            return tuple(map(value, parts))
        whole = value(replace(cell, text=re.sub(r"[\r\n]+", "|", cell.text.strip())))
        # Bars part the answers, or semicolons if there is no bar. A comma never does.
        texts = re.split("[|｜]" if re.search("[|｜]", whole.text) else "[;؛；]", whole.text)
        if are_choices and len(texts) == 1 and re.search(r",(?!\d{3}\b)|[،，、]", whole.text):
            draft.findings.error(whole.place, f"the choices {_COMMAS}")
        return (whole,) if whole.fault else tuple(Value(whole.place, e.strip()) for e in texts)

    filled = {name: cells[column] for name, column in header.columns.items() if column in cells}
    accept = several(filled.pop("accept", None), are_choices=False)
    options = several(filled.pop("options", None), are_choices=True)
    given = {
        name: Value(at(cell), visible(cell.text), cell.fault) if name in FILES else value(cell)
        for name, cell in filled.items()
    }
    asked = [name for name in ASKED if name in header.columns]
    used = [name for name in asked if name in given and given[name].text]
    if len(used) > 1:
        draft.findings.error(place, "a row holds a riddlegram or a statement, not both.")
    called = (*used, *asked, "question")[0]
    if called in given:
        given["text"] = given.pop(called)
    if header.headings.get(header.columns.get("answer", -1)) in ("trueorfalse", "true/false"):
        called = "statement" if called == "question" else called
    choices = {key: value(cells.get(column, Cell(""))) for key, column in header.choices.items()}
    if any(each.text for each in options):
        choices = {chr(ord("a") + number): each for number, each in enumerate(options[:26])}
    wrong = (
        each
        for column, is_a_list in header.wrong.items()
        if column in cells
        for each in (
            several(cells[column], are_choices=True) if is_a_list else [value(cells[column])]
        )
    )
    return DraftQuestion(
        place, called, given, choices, tuple(e for e in wrong if e.is_given), accept
    )


def _bracketed(text: str) -> tuple[Cell, ...]:
    """A program that saves a list in a cell writes it as ['Rome', 'Oslo']."""
    if text.lstrip().startswith("[") and len(text) < _LONGEST_LIST:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return tuple(Cell(str(each)) for each in ast.literal_eval(text.strip())) or (Cell(""),)
    return ()


def settle(draft: Draft, questions: list[DraftQuestion], counts_from: int | None = None) -> None:
    """Adds one table's questions to the draft, with what only the whole table can tell of each."""
    if draft.layout.counts_from is not None:
        counts_from = draft.layout.counts_from
    take_right_choices(draft, questions, counts_from)
    sort_by_kind(draft, questions)
    read_times(questions)
    draft.questions += questions


class Filer:
    """Puts the questions of one sheet or list into their categories."""

    def __init__(self, draft: Draft, sheet: str = "") -> None:
        self.draft = draft
        self.categories: dict[str, DraftCategory] = {}
        self.current: DraftCategory | None = None
        has_a_name = sheet and not re.fullmatch(r"[^\d ]+1", sheet)  # Not Sheet1.
        self.own_name = tidy(sheet if has_a_name else cut(draft.path.stem, CATEGORY_LENGTH))

    def named(self, name: Value) -> DraftCategory:
        """A name that has been seen before rejoins its category."""
        if (key := keyword(name.text)) not in self.categories:
            self.categories[key] = DraftCategory(name)
            self.draft.categories.append(self.categories[key])
        return self.categories[key]

    def file(
        self, rows: list[DraftQuestion], *, carry_on: bool = True, expected: bool = False
    ) -> None:
        """With `carry_on`, a row that names no category continues the one above.

        Rows with none at all take the sheet's name, though statements by themselves need none.
        That is worth saying if a category was `expected`, as it is where there is a column for it.
        """
        only_statements = all(row.kind == TRUE_OR_FALSE for row in rows if not row.is_blank)
        for row in rows:
            if row["category"].text:
                self.current = self.named(row["category"])
            elif self.current is None or not carry_on:
                if row.is_blank or only_statements or row.called == "statement":
                    continue
                nameless = expected and row.called == "riddlegram"  # which is an error
                self.current = self.named(Value(row.place, "" if nameless else self.own_name))
                if expected and not nameless:
                    cause = f"no category is named, so these are in {quoted(self.own_name)}."
                    self.draft.findings.doubt(row.place, cause)
            row.category = self.current
            self.current.general.append(row["general"])
            self.current.note.append(row["note"])
