"""Gives the page a spreadsheet's first rows, over which to say which column is which."""

from collections import Counter
from pathlib import Path

from toam.formats.files import decode, read_bytes
from toam.packs.layout import AS_IT_STANDS
from toam.packs.load import LARGEST_FILE, SHEETS, WORKBOOKS
from toam.packs.sheets.delimited import read_delimited
from toam.packs.sheets.header import letter_of
from toam.packs.sheets.rows import Row, Sheet
from toam.packs.sheets.workbook import LARGEST_WORKBOOK, read_workbook
from toam.packs.tables import find_tables, header_of, likeliest_header
from toam.prepare.views import FirstRowsOf, SheetColumn
from toam.rules.characters import cut
from toam.rules.posed import LETTERS

ROWS, MOST_COLUMNS, LONGEST_CELL = 6, 40, 80
COLUMNS = {
    "question": "Question",
    "answer": "Answer",
    "category": "Category",
    **{f"option {each.lower()}": f"Choice {each}" for each in LETTERS},
    **{f"wrong {n}": f"Wrong {n}" for n in range(1, len(LETTERS))},
    "picture": "Picture",
    "answer picture": "Answer’s picture",
    "clip": "Clip",
    "start": "Clip’s start",
    "length": "Clip’s length",
    "accept": "Also accept",
    "fact": "Fact",
    "type": "Kind of question",
    "points": "Points",
    "seconds": "Seconds",
    "riddlegram": "Riddlegram",
    "statement": "Statement",
}


def sheets_of(file: Path, suffix: str) -> list[Sheet]:
    """Raises BadFile. A pack that is no table has none."""
    if suffix.lower() in WORKBOOKS:
        return read_workbook(file, read_bytes(file, LARGEST_WORKBOOK))
    if suffix.lower() in SHEETS:
        return [read_delimited(file, decode(file, read_bytes(file, LARGEST_FILE))[0])]
    return []


def first_rows(file: Path) -> list[FirstRowsOf]:
    """The sheet that is likeliest to hold questions under strange headings comes first."""
    sheets = [(e.name, list(e.rows)) for e in sheets_of(file, file.suffix) if not e.hidden]
    sheets.sort(key=lambda each: -_full_rows(each[1]))
    return [_first_rows_of(name, rows) for name, rows in sheets if _full_rows(rows)]


def _full_rows(rows: list[Row]) -> int:
    return sum(len(row.cells) > 1 for row in rows)


def _are_headings(rows: list[Row]) -> bool:
    """Headings are a few words each, with no question or figure among them."""
    texts = [cell.text.strip() for cell in rows[0].cells.values()]
    is_plain = not any(
        len(e.split()) > 3 or e.endswith(("?", "？", "؟", "。")) or e.isdigit() for e in texts
    )
    return is_plain and len(rows) > 1


def _first_rows_of(sheet: str, rows: list[Row]) -> FirstRowsOf:
    tables = find_tables(rows, AS_IT_STANDS)
    top = (tables and tables[0].top) or likeliest_header(rows)
    first, header = rows[rows.index(top) :][:ROWS], header_of(top)
    holds = {column: name for name, column in header.columns.items()}
    holds |= {
        n: f"option {e.lower()}" for e, n in zip(LETTERS, header.choices.values(), strict=False)
    }
    holds |= {column: f"wrong {n}" for n, column in enumerate(header.wrong, 1)}
    times = Counter(text.strip().casefold() for text in header.texts.values())
    has_headings = bool(tables) or _are_headings(first)

    def column(n: int) -> SheetColumn:
        heading = " ".join(header.texts.get(n, "").split())
        is_clear = has_headings and len(heading) > 2 and times[heading.casefold()] == 1
        cells = (cut(row.cells[n].text, LONGEST_CELL) if n in row.cells else "" for row in first)
        word = heading if is_clear else letter_of(n)
        return SheetColumn(letter_of(n), word, holds.get(n, ""), tuple(cells))

    filled = sorted({n for row in rows[rows.index(top) :] for n in row.cells})
    numbers = tuple(row.number for row in first)
    return FirstRowsOf(sheet, numbers, tuple(map(column, filled[:MOST_COLUMNS])))
