"""CSV and TSV, with whichever separator the header row uses."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from toam.packs.sheets.header import known_columns, missing_columns
from toam.packs.sheets.rows import Cell, CellCount, Row, Sheet

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 1000
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_BAD_QUOTES = (
    "the quotation marks do not pair up. A cell that starts with one must end with one,"
    " and any inside it are written twice."
)


def read_delimited(path: Path, text: str) -> Sheet:
    opening = list(islice(io.StringIO(text, newline=None), _HEADER_WITHIN))
    separator = max(
        _SEPARATORS,
        key=lambda mark: max((len(_columns(line, mark)) for line in opening), default=0),
    )
    # Excel can end a file with a million rows of nothing but separators.
    text = text.rstrip(f"{separator} \r\n")
    # A space after a closing quotation mark is a stray one, not more text.
    text = re.sub(rf'" +(?=[{separator}\r\n]|\Z)', '"', text)
    # Google Sheets quotes nothing in a TSV, so there a mark can be part of the text.
    literal = separator == "\t" and any(cells is None for _, cells in _records(text, "\t", False))
    return Sheet("", _rows(path, text, separator, literal))


def _columns(line: str, separator: str) -> set[str]:
    return known_columns(cell.strip(' "\n') for cell in line[:10_000].split(separator))


def _records(text: str, separator: str, literal: bool) -> Iterator[tuple[int, list[str] | None]]:
    """Each record's first line and its cells, or None if it cannot be split into cells."""
    reader = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    while True:
        line = reader.line_num + 1
        try:
            yield line, next(reader)
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _rows(path: Path, text: str, separator: str, literal: bool) -> Iterator[Row]:
    count = CellCount(path)
    width = 0
    for number, (line, texts) in enumerate(_records(text, separator, literal), 1):
        cells = {n: _cell(text) for n, text in enumerate(texts or ()) if text.strip()}
        count.add(len(cells) or 1, gaps=len(texts or ()))
        if texts is None:
            yield Row(number, {}, line, _BAD_QUOTES)
        elif cells:
            fault = ""
            if not missing_columns(known_columns(cell.text for cell in cells.values())):
                width = len(texts)
            elif width and max(cells) >= width:
                fault = (
                    "has more cells than the header."
                    f" Put quotation marks around any text that holds {separator!r}."
                )
            yield Row(number, cells, line, fault)


def _cell(text: str) -> Cell:
    """Some programs write 007 as ="007", so that a spreadsheet will keep the zeros."""
    found = _KEPT_AS_TEXT.fullmatch(text)
    return Cell(found[1] if found else text)
