"""Reads the questions in the rows of a file's sheets."""

import difflib
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from toam.formats.findings import Place
from toam.formats.text import quoted
from toam.packs.draft import Draft, DraftQuestion, Value
from toam.packs.drafting import FILES, Filer, draft_question, settle
from toam.packs.sheets.header import ASKED, HEADINGS, Header, letter_of
from toam.packs.sheets.rows import LIKELY_CHANGED, RETYPE, Placed, Row, Sheet, damage
from toam.packs.tables import (
    Table,
    first_rows,
    header_of,
    how_to_name,
    likeliest_header,
    questions_above,
    tables_of_each,
)
from toam.packs.times import TIMES
from toam.rules.words import listed

_MOST_NAMED = 20


def read_sheets(sheets: Iterable[Sheet], draft: Draft) -> None:
    headless, found_table = [], False
    filled = [(sheet, list(sheet.rows)) for sheet in sheets]
    found = tables_of_each([rows for _, rows in filled], draft.layout)
    for (sheet, rows), tables in zip(filled, found, strict=True):
        reader = _SheetReader(sheet, draft)
        if sheet.hidden:
            if tables:
                cause = "this sheet is hidden, so its questions are left out."
                draft.findings.warn(Place(draft.path, sheet.name), cause)
        elif tables and not tables[0].header.missing:
            found_table = True
            if above := questions_above(rows, tables[0]):
                cause = "rows above the headings are not read. Put any questions below them."
                draft.findings.doubt(reader.place(above[0]), cause)
            reader.read(tables)
        elif rows:
            headless.append((reader, rows, tables[0] if tables else None))
    for reader, rows, table in headless:
        reader.refuse(rows, table, beside_others=found_table)


class _SheetReader:
    def __init__(self, sheet: Sheet, draft: Draft) -> None:
        self.sheet, self.draft, self.findings = sheet, draft, draft.findings
        self.filer = Filer(draft, sheet.name)
        self.pictures = dict(sheet.pictures)  # those that no question has taken yet

    def place(self, row: Row) -> Place:
        return Place(self.draft.path, self.sheet.name, row.number, row.line)

    def refuse(self, rows: list[Row], table: Table | None, beside_others: bool) -> None:
        """Says that the sheet has no table, and how to name its columns."""
        top = table.top if table and table.top else likeliest_header(rows)
        header = table.header if table else header_of(top)
        named = [quoted(column) for _, column in self.draft.layout.used_columns]
        if named and not table:
            cause = f"no row has the columns {listed(named)}."
        elif table or header.columns.keys() & {*ASKED, "answer"}:
            cause = f"the header has no {' or '.join(map(quoted, header.missing))} column."
        else:
            cause = 'no row has the headings "question" and "answer".'
        if beside_others and (header.everyday or len(header.columns) < 2):
            self.findings.doubt(Place(self.draft.path, self.sheet.name), f"left out, as {cause}")
            return
        rows = rows[rows.index(top) :]
        shown, advice = first_rows(rows, bool(top.number)), how_to_name(self.draft.path, rows)
        self.findings.error(self.place(top), f"{cause} It begins: {shown}. {advice}", secret=shown)

    def read(self, tables: list[Table]) -> None:
        for table in tables:
            self.check_header(table)
            every = [table.top, *table.rows] if table.top else table.rows
            widths = Counter(row.width for row in every if len(row.cells) > 1).most_common(1)
            usual = widths[0][0] if widths else 0
            drafted = [self.question(row, table, usual) for row in table.rows]
            questions = [each for each in drafted if not each.is_blank]
            settle(self.draft, questions, table.header.counts_from)
            self.filer.file(drafted, expected="category" in table.header.columns)
        for number in self.pictures:
            cause = "a picture here is on no question's row, so it is left out."
            self.findings.doubt(Place(self.draft.path, self.sheet.name, number), cause)

    def check_header(self, table: Table) -> None:
        header, place = table.header, self.place(table.top or table.rows[0])
        if table.remark:
            self.findings.doubt(place, table.remark)
        read = {header.headings[column] for column in header.read}
        absent = sorted(HEADINGS.keys() - header.columns.keys() - {"question", "type"})
        filled = {column for row in table.rows for column in row.cells}
        unread = []
        for column in sorted((filled | header.texts.keys()) - header.read - header.unused):
            heading = header.headings.get(column, "")
            name = quoted(header.texts[column]) if column in header.texts else letter_of(column)
            if heading in read:
                self.findings.error(place, f"two columns are named {quoted(heading)}. Rename one.")
            elif close := difflib.get_close_matches(heading, absent, n=1, cutoff=0.8):
                advice = f' Did you mean "{close[0]}"?' * (close[0] != heading)
                self.findings.doubt(place, f"the column {name} is not read.{advice}")
            elif not table.top or not 0 < table.top.width <= column:  # That is its row's fault.
                unread.append(name)
        if unread:
            more = [f"{len(unread) - _MOST_NAMED:,} more"] * (len(unread) > _MOST_NAMED)
            names = listed(unread[:_MOST_NAMED] + more)
            are = f"columns {names} are" if unread[1:] else f"column {names} is"
            self.findings.doubt(place, f"the {are} not read.")

    def question(self, row: Row, table: Table, usual_width: int) -> DraftQuestion:
        header, place = table.header, self.place(row)
        with self.draft.one_row() as faults:
            wanted = header.read
            if not self.is_in_line(row, table, usual_width):
                # It may still begin a category, which the next rows continue.
                wanted = {0} if header.columns.get("category") == 0 else set()
            cells = {
                column: replace(cell, fault=cell.fault or damage(cell.text.strip()))
                for column, cell in row.cells.items()
                if column in wanted
            }
            question = draft_question(self.draft, place, header, cells)
            if not question.is_blank:
                self.add_pictures(question, header, self.pictures.pop(row.number, []))
        question.spoilt = bool(faults)
        for name, entry in (*question.given.items(), *(("choice", e) for e in question.offered)):
            changed = not entry.fault and LIKELY_CHANGED.fullmatch(entry.text)
            if changed and name not in TIMES + FILES:
                what = question.called if name == "text" else name
                cause = f"the {what} {quoted(entry.text)} may be a spreadsheet's doing."
                self.findings.warn(place, f"{cause} If so: {RETYPE}")
        name = question["category"].text
        if name.isdigit() and header.headings[header.columns["category"]] == "round":
            question.given["category"] = Value(place, f"Round {name}")
        return question

    def add_pictures(self, question: DraftQuestion, header: Header, placed: list[Placed]) -> None:
        own, answers = header.columns.get("picture"), header.columns.get("answer picture")
        for each in placed:
            name = "answer picture" if answers is not None and each.column == answers else "picture"
            if answers is not None and each.column not in {own, answers} - {None}:
                cause = "a picture is in neither picture column, so it could be the answer's."
                self.findings.error(question.place, f"{cause} Anchor it to a cell of its column.")
            elif question[name].is_given:
                cause = f"there is more than one {name} on this row. Move or delete the others."
                self.findings.error(question.place, cause)
            else:
                question.given[name] = Value(question.place, each.link, picture=each.data)

    def is_in_line(self, row: Row, table: Table, usual_width: int) -> bool:
        """A separator inside an unquoted text moves the rest of its row along by a column."""
        place, mark, header = self.place(row), self.sheet.separator, table.header
        width = table.top.width if table.top else usual_width
        advice = f"Put quotation marks around any text that holds {mark!r}."
        if row.fault or (width and max(row.cells, default=0) >= width):
            than = "the header" if table.top else "the other rows"
            self.findings.error(place, row.fault or f"has more cells than {than}. {advice}")
            return False
        texts = (header.columns.get(name, 0) for name in ("category", *ASKED, "answer"))
        last = max(texts)
        if row.cuts and row.cuts[0] > last:
            later = (header.columns.get(name, 0) for name in ("accept", "fact"))
            others = (*later, *header.choices.values(), *header.wrong)
            last = min((column for column in others if column >= row.cuts[0]), default=last)
        cut = row.cuts and row.cuts[0] <= last
        if last < max(row.cells, default=0) and (cut or row.width > max(usual_width, width)):
            cause = f"a text seems to be cut at a {mark!r}, which moves the answer. {advice}"
            self.findings.error(
                place, f"{cause} If the cells are right, delete the stray space or {mark!r}."
            )
        return True
