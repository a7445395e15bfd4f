"""Finds the tables in a sheet, by their own headings or by those that the producer has named."""

import re
from collections import Counter
from itertools import islice, takewhile
from pathlib import Path

import regex
from msgspec import Struct

from toam.formats.scalars import keyword
from toam.formats.text import quoted
from toam.packs.layout import Layout
from toam.packs.sheets.header import ASKED, Header, bare, is_unused, letter_of
from toam.packs.sheets.rows import Row
from toam.rules.characters import is_unspaced, length

_ROWS_SHOWN, _CELLS_SHOWN, _ROWS_JUDGED = 3, 8, 6
_LETTERS_IN_A_WORD = 2.5  # roughly, where no spaces part them
_LETTERS = {letter_of(column): column for column in range(26 * 27)}
_TELLING = {*ASKED, "category", "answer", "exact", "accept", "fact", "general", "note"}


class Table(Struct):
    top: Row | None  # with none, the columns were named by their letters
    header: Header
    rows: list[Row]
    remark: str = ""  # what was assumed of its first row


def header_of(row: Row, named: dict[int, str] | None = None) -> Header:
    return Header({column: cell.text for column, cell in row.cells.items()}, named)


def find_tables(rows: list[Row], layout: Layout) -> list[Table]:
    used = layout.used_columns
    tables = _as_named(rows, Layout(used)) if used else _as_headed(rows)
    if unused := [word for name, word in layout.columns if is_unused(name)]:
        for table in tables:
            _leave_unread(table, unused)
    return [each for each in tables if each.header.missing] or tables


def tables_of_each(sheets: list[list[Row]], layout: Layout) -> list[list[Table]]:
    """A sheet need not have a named heading that another sheet has, if it can do without."""
    found = [find_tables(rows, layout) for rows in sheets]
    words = [word for _, word in layout.used_columns]
    if all(found) or not words or any(each.upper() in _LETTERS for each in words):
        return found
    own = [max((set(_headed(e, words)) for e in rows), key=len, default=set()) for rows in sheets]
    if set[str]().union(*own) != set(words):
        return found
    for n, (rows, has) in enumerate(zip(sheets, own, strict=True)):
        columns = tuple(each for each in layout.columns if each[1] in has or is_unused(each[0]))
        tables = found[n] or find_tables(rows, Layout(columns))
        if tables and not tables[0].header.missing:
            found[n] = tables
    return found


def _leave_unread(table: Table, words: list[str]) -> None:
    """A table need not have the column, since the sheets of a workbook may differ."""
    at, header = _headed(table.top, words) if table.top else {}, table.header
    columns = (at.get(each, _LETTERS.get(each.upper())) for each in words)
    unused = {each: "unused" for each in columns if each is not None}
    table.header = Header(header.texts, {**unused, **header.named})


def _as_headed(rows: list[Row]) -> list[Table]:
    tables: list[Table] = []
    for row in rows:
        header = header_of(row)
        if not header.missing and (not tables or _starts_another(tables[-1], row, header)):
            tables.append(Table(row, header, []))
        elif tables:
            tables[-1].rows.append(row)
    return tables


def questions_above(rows: list[Row], table: Table) -> list[Row]:
    """Sorting a sheet can move its header down among the questions. A title fills fewer cells."""
    columns = table.header.columns
    asked = next(columns[name] for name in ASKED if name in columns)
    above = takewhile(lambda row: row is not table.top, rows if table.top else ())
    return [row for row in above if columns["answer"] in row.cells and not _is_short(row, asked)]


def _starts_another(table: Table, row: Row, header: Header) -> bool:
    """In mid-table, "Clue" and "Solution" are more likely a question and its answer."""
    if header.headings == table.header.headings:
        return True
    if any(text.endswith("?") for n, text in header.texts.items() if n not in header.read):
        return False
    above = table.rows[-1] if table.rows else table.top
    sure = not header.everyday or len(header.columns.keys() & _TELLING) > 2
    return sure or above is None or above.number != row.number - 1


def _as_named(rows: list[Row], layout: Layout) -> list[Table]:
    """A word is a heading if the header has it, and failing that a column's letter."""
    words = [column for _, column in layout.columns]
    headings = [word for word in words if word.upper() not in _LETTERS]
    first = _first_full(rows)
    for number, row in enumerate(rows if headings else rows[: first + _ROWS_JUDGED]):
        at = _headed(row, words)
        # Letters alone are headings only where all of them are, as with Q and A.
        by_heading = at.keys() >= set(headings or words) and (headings or number <= first)
        if by_heading or (not headings and _has_known_headings(row, layout)):
            named = {at.get(e, _LETTERS.get(e.upper(), 0)): name for name, e in layout.columns}
            header = header_of(row, named)
            rest = [each for each in rows[number + 1 :] if each.cells != row.cells]
            return [Table(row, header, rest)]
    if headings or not any(len(row.cells) > 1 for row in rows):
        return []
    named = {_LETTERS[column.upper()]: name for name, column in layout.columns}
    header = Header({}, named)
    asked = next((header.columns[name] for name in ASKED if name in header.columns), 0)
    rows = rows[first:]
    if _is_unlike_the_rest(rows, asked):
        remark = "this row is taken for headings. If it is a question, put a row of headings above."
        return [Table(rows[0], header_of(rows[0], named), rows[1:], remark)]
    remark = "this row is read as a question. If it is headings, name a column by its heading."
    return [Table(None, header, rows, remark if _is_short(rows[0], asked) else "")]


def _headed(row: Row, words: list[str]) -> dict[str, int]:
    """Returns the column in which the row has each of the words."""
    found: dict[str, int] = {}
    for same in bare, keyword:
        at = {same(cell.text): column for column, cell in reversed(row.cells.items())}
        found |= {word: at[same(word)] for word in words if same(word) and same(word) in at}
    return found


def _has_known_headings(row: Row, layout: Layout) -> bool:
    header = header_of(row)
    own = Header(dict(enumerate(name for name, _ in layout.columns))).columns
    return not header.missing or bool(header.columns.keys() & own.keys() & {*ASKED, "answer"})


def _first_full(rows: list[Row]) -> int:
    """A title above a table fills only one cell."""
    return next((number for number, row in enumerate(rows) if len(row.cells) > 1), 0)


def _is_short(row: Row, column: int) -> bool:
    text = row.cells[column].text if column in row.cells else ""
    words = length(text) / _LETTERS_IN_A_WORD if is_unspaced(text) else len(text.split())
    return words < 3 and not re.search(r"[?？؟\d]", text)


def _is_unlike_the_rest(rows: list[Row], asked: int) -> bool:
    rest = rows[1:_ROWS_JUDGED]
    return bool(rest) and _is_short(rows[0], asked) and not any(_is_short(e, asked) for e in rest)


def likeliest_header(rows: list[Row]) -> Row:
    def fit(row: Row) -> tuple[int, int]:
        return len(header_of(row).columns.keys() & {*ASKED, "answer"}), min(len(row.cells), 2)

    return max(rows, key=fit)


def first_rows(rows: list[Row], by_letter: bool) -> str:
    """Returns a table's first rows for a message."""

    def cells(row: Row) -> str:
        shown = islice(sorted(row.cells.items()), _CELLS_SHOWN)
        return ", ".join(f"{letter_of(n)} " * by_letter + quoted(e.text) for n, e in shown)

    return " / ".join(map(cells, rows[:_ROWS_SHOWN]))


def how_to_name(path: Path, rows: list[Row]) -> str:
    """The example takes the wordiest column for the question, as a start for the producer."""
    sizes = Counter[int]()
    for row in rows[1:_ROWS_JUDGED] or rows:
        sizes.update({column: len(cell.text) for column, cell in row.cells.items()})
    known = header_of(rows[0]).columns
    called = next((name for name in ASKED if name in known), "question")
    asked = known.get(called, max(sizes, key=sizes.__getitem__, default=0))
    answer = known.get("answer", min((n for n in sizes if n > asked), default=asked + 1))
    names = [letter_of(asked), letter_of(answer)]
    if known.keys() & {called, "answer"} or _is_unlike_the_rest(rows, asked):
        texts = [rows[0].cells[n].text.strip() for n in (asked, answer) if n in rows[0].cells]
        names = (
            texts
            if len(texts) == 2 and all(regex.fullmatch(r"\w{1,30}", e) for e in texts)
            else names
        )
    return (
        "Say which column is which, by its heading or letter, as in"
        f" --columns {called}={names[0]},answer={names[1]} or, in an evening,"
        f" {{file: {path.name}, columns: {{{called}: {names[0]}, answer: {names[1]}}}}}."
    )
