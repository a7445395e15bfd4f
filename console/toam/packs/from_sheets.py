"""Finding the tables in a file's sheets, and the questions in their rows."""

import difflib
import re
from collections.abc import Iterable

from toam.formats.scalars import keyword
from toam.formats.text import quoted
from toam.packs.draft import Draft, DraftCategory, DraftRiddlegram, DraftStatement, Entry, tidy
from toam.packs.findings import Findings, Place
from toam.packs.sheets.header import COLUMNS, column_name, known_columns, missing_columns
from toam.packs.sheets.rows import RETYPE, Cell, Row, Sheet, failed_formula, turned_into

_NEEDED = "category, riddlegram and answer, or statement and answer"

# Saving as CSV, or pasting values, leaves a spreadsheet's damage behind as ordinary text.
_MONTH = "(Jan|Feb|M[aä]r|Mrz|Apr|Ma[iy]|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])"
_SURE_DATE = re.compile(rf"\d\d?-{_MONTH}(-\d\d)?|{_MONTH}-\d\d|\d\d\. {_MONTH}(?<!Mai)")
_SURE_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d{2,3}")
_SURE_ERROR = re.compile(r"#(NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|N/A)|Err:5\d\d")
_LIKELY_CHANGED = re.compile(r"\d\d?[/.]\d\d?[/.]20\d\d|20\d\d-\d\d-\d\d|\d\d?:\d\d:00( [AP]M)?")


def read_sheets(sheets: Iterable[Sheet], draft: Draft, findings: Findings) -> None:
    headless = []
    found_table = False
    for sheet in sheets:
        place = Place(draft.path, sheet.name)
        if sheet.hidden:
            if any(not missing_columns(_names(row)) for row in sheet.rows):
                findings.warn(place, "this sheet is hidden, so its questions are left out.")
            continue
        reader = _SheetReader(place, draft, findings)
        if reader.read(sheet):
            found_table = True
        elif reader.passed_over:
            headless.append(place)
    for place in headless:
        if found_table:
            findings.warn(place, f"left out, as no row names the columns {_NEEDED}.")
        else:
            findings.error(place, f"no header row. One row must name the columns {_NEEDED}.")


def _names(row: Row) -> set[str]:
    return known_columns(cell.text for cell in row.cells.values())


class _SheetReader:
    def __init__(self, place: Place, draft: Draft, findings: Findings) -> None:
        self.place = place
        self.draft = draft
        self.findings = findings
        self.columns: dict[str, int] = {}
        self.categories: dict[str, DraftCategory] = {}
        self.category: DraftCategory | None = None
        self.passed_over = False

    def read(self, sheet: Sheet) -> bool:
        """Whether the sheet has a header, whole or not."""
        partial: tuple[Place, list[str]] | None = None
        for row in sheet.rows:
            place = Place(self.place.file, self.place.sheet, row.number, row.line)
            names = _names(row)
            if not missing_columns(names):
                self.header(row, place)
            elif self.columns and row.fault:
                self.findings.error(place, row.fault)
            elif self.columns:
                self.question(row, place)
            else:
                self.passed_over = True
                if len(names) > 1 and not partial:
                    partial = place, missing_columns(names)
        if partial and not self.columns:
            lacking = " or ".join(map(quoted, partial[1]))
            self.findings.error(partial[0], f"the header has no {lacking} column.")
        self.drop_footer()
        return bool(self.columns or partial)

    def header(self, row: Row, place: Place) -> None:
        self.columns = {}
        absent = sorted(set(COLUMNS) - _names(row))
        for column, cell in row.cells.items():
            name = column_name(cell.text)
            if name in self.columns:
                self.findings.error(place, f"two columns are named {quoted(name)}. Rename one.")
            elif name in COLUMNS:
                self.columns[name] = column
            elif close := difflib.get_close_matches(name, absent, n=1, cutoff=0.8):
                cause = f'the column {quoted(cell.text)} is not read. Did you mean "{close[0]}"?'
                self.findings.warn(place, cause)

    def entry(self, row: Row, place: Place, name: str) -> Entry:
        cell = row.cells.get(self.columns.get(name, -1))
        if cell is None:
            return Entry(place)
        text = tidy(cell.text)
        if not cell.fault:
            cell = self.suspect(Cell(text), place, name)
        return Entry(place, text, cell.fault)

    def suspect(self, cell: Cell, place: Place, name: str) -> Cell:
        if _SURE_DATE.fullmatch(cell.text):
            return turned_into("date", cell.text)
        if _SURE_NUMBER.fullmatch(cell.text):
            return turned_into("number", cell.text)
        if _SURE_ERROR.fullmatch(cell.text):
            return failed_formula(cell.text)
        if _LIKELY_CHANGED.fullmatch(cell.text):
            cause = f"the {name} {quoted(cell.text)} may be a spreadsheet's doing. If so: {RETYPE}"
            self.findings.warn(place, cause)
        return cell

    def question(self, row: Row, place: Place) -> None:
        entries = {name: self.entry(row, place, name) for name in COLUMNS}
        text, statement, answer = entries["riddlegram"], entries["statement"], entries["answer"]
        if statement.text and text.text:
            self.findings.error(place, "a row holds a riddlegram or a statement, not both.")
        elif statement.text or "riddlegram" not in self.columns:
            if statement.text or answer.text:
                self.draft.add_statement(DraftStatement(statement, answer))
        elif entries["category"].text or text.text or answer.text or entries["note"].text:
            category = self.category_named(entries["category"])
            category.general.append(entries["general"])
            category.note.append(entries["note"])
            if text.text or answer.text:
                self.draft.add_riddlegram(category, DraftRiddlegram(text, answer, entries["exact"]))

    def category_named(self, name: Entry) -> DraftCategory:
        """An empty cell continues the category above; a name seen before rejoins its category."""
        if name.text or self.category is None:
            key = keyword(name.text)
            if key not in self.categories:
                self.categories[key] = self.draft.add_category(name)
            self.category = self.categories[key]
        return self.category

    def drop_footer(self) -> None:
        """A remark under the table is no category, though it stands in that column."""
        while len(self.categories) > 1 and not self.draft.categories[-1].riddlegrams:
            self.categories.popitem()
            name = self.draft.categories.pop().name
            cause = f"{quoted(name.text)} has no riddlegrams under it, so it is left out."
            self.findings.warn(name.place, cause)
