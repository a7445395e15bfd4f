"""A report as a spreadsheet or a web page."""

import csv
import io
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from toam.formats.pages import render_page
from toam.formats.text import BadFile, printable
from toam.reports.report import Report
from toam.reports.wording import cautions, extent
from toam.rules.views import money
from toam.store.folder import SUFFIX

# Totals have a column of their own, so that summing the amounts counts nothing twice.
COLUMNS = (
    "kind", "step", "contestant", "amount", "winnings", "text",
    "question", "buzz", "margin_ms", "changed", "undone",
)  # fmt: skip
FORMULA_STARTS = tuple("=+-@＝＋－＠")
SIGNATURE_BYTES = 100  # that every report of one kind begins with


def write_csv(report: Report, path: Path) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in _rows(report):
        writer.writerow({column: _cell(value) for column, value in row.items()})
    _write(path, text.getvalue().encode("utf-8-sig"))  # without the mark, Excel garbles accents


def _rows(report: Report) -> Iterator[Mapping[str, object]]:
    about = (
        f"{report.title}: {extent(report)}",
        f"Fingerprint: {report.fingerprint}",
        f"Amounts are in {report.currency or 'points'}",
        *cautions(report.marks, report.finished, report.carried_from),
    )
    yield from ({"kind": "show", "text": text} for text in about)
    for owed in report.contestants:
        for line in owed.lines:
            paid = {"contestant": owed.name, "amount": line.amount, "text": line.reason}
            yield {"kind": "payment", "step": line.step, **paid}
        yield {"kind": "total", "contestant": owed.name, "winnings": owed.winnings}
    for each in (*report.corrections, *report.notes):
        yield {"kind": each.kind, "step": each.step, "text": each.text, "undone": each.undone}
    for ruling in report.rulings:
        yield {
            "kind": "ruling",
            "step": ruling.step,
            "text": ruling.text,
            "question": ruling.question,
            "buzz": ruling.buzz and str(ruling.buzz),
            "margin_ms": ruling.buzz and ruling.buzz.margin_ms,
            "changed": ruling.changed,
            "undone": ruling.undone,
        }


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else ""
    if not isinstance(value, str) or not value:
        return value
    text = printable(value)
    # With no letter in it, a name such as 007 or 1/2 would become a number or a date.
    is_safe = not text.lstrip().startswith(FORMULA_STARTS) and any(map(str.isalpha, text))
    return text if is_safe else f"'{text}"


def write_html(report: Report, path: Path) -> None:
    page = render_page(
        Path(__file__).with_name("report.html"),
        report=report,
        extent=extent(report),
        cautions=cautions(report.marks, report.finished, report.carried_from),
        money=partial(money, currency=report.currency),
    )
    _write(path, page.encode())


def _write(path: Path, data: bytes) -> None:
    """Only an earlier report of the same kind is replaced."""
    if path.suffix.lower() == SUFFIX:
        raise BadFile(path, "that is a show file's name. Choose another for the report.")
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(SIGNATURE_BYTES) not in (b"", data[:SIGNATURE_BYTES]):
                    raise BadFile(path, "exists, and is not such a report. Choose another name.")
        path.write_bytes(data)
    except OSError as error:
        raise BadFile(path, f"cannot be written: {error.strerror}.") from None
