"""Writes a report as a spreadsheet or a web page."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from toam.formats.findings import BadFile
from toam.formats.pages import render_page
from toam.formats.text import printable
from toam.reports.report import Report
from toam.reports.wording import extent, heading, plain, report_cautions, round_heading
from toam.rules.names import is_stock_name
from toam.rules.views import money
from toam.store.folder import SUFFIX

# Totals have a column of their own, so that summing the amounts counts nothing twice.
COLUMNS = (
    "kind", "step", "contestant", "amount", "winnings", "text",
    "question", "buzz", "margin_ms", "changed", "undone", "place", "to_pay", "goods",
    "round", "score", "number", "answered", "right",
)  # fmt: skip
FORMULA_STARTS = tuple("=+-@#＝＋－＠")
TYPED_BY_PEOPLE = ("contestant", "question", "goods", "round")
# Words that a spreadsheet reads as values, in the languages that it may be set to.
VALUE_WORDS = """
    true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar sant falskt sand
    falsk sann usann tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanliş yanlış
    истина ложь inf infinity nan
    """.casefold().split()
MOST_WORDS_IN_A_DATE = 5  # as in "lunes, 5 de enero de 2026 9:00 pm"
SIGNATURE_BYTES = 100  # that every report of one kind begins with


def write_csv(report: Report, path: Path) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in _rows(report):
        writer.writerow({column: _cell(column, value) for column, value in row.items()})
    marked = text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
    write_report_file(path, marked)


def _rows(report: Report) -> Iterator[Mapping[str, object]]:
    about = (
        f"{heading(report)}: {extent(report)}",
        f"Fingerprint: {report.fingerprint}",
        f"Amounts are in {report.currency.strip() or 'points'}",
        f"To pay in all: {money(report.total_to_pay, report.prize_currency)}",
        *report_cautions(report),
    )
    yield from ({"kind": "show", "text": text} for text in about)
    for owed in report.contestants:
        for line in owed.lines:
            paid = {"contestant": owed.name, "amount": line.amount, "text": line.reason}
            yield {"kind": "payment", "step": line.step, **paid}
        yield {
            "kind": "total",
            "contestant": owed.name,
            "winnings": owed.winnings,
            "text": "; ".join(f"{why} ({amount:,})" for why, amount in owed.left_out),
            "place": owed.place,
            "to_pay": plain(report.to_pay[owed.name]),
        }
        for goods in report.goods[owed.name]:
            yield {"kind": "goods", "contestant": owed.name, "goods": goods}
    for result in report.rounds:
        yield {"kind": "round", "round": result.name, "text": round_heading(result)}
        for name, score in result.scores.items():
            entry = {"contestant": name, "score": score, "text": "won" * (name in result.winners)}
            yield {"kind": "result", "round": result.name, **entry}
    yield from _room_rows(report)
    for each in (*report.lots, *report.corrections, *report.notes):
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


def _room_rows(report: Report) -> Iterator[Mapping[str, object]]:
    for each in report.room:
        owed = {"place": each.place, "score": each.score, "to_pay": plain(each.to_pay)}
        yield {"kind": "room", "contestant": each.name, **owed}
        yield from ({"kind": "goods", "contestant": each.name, "goods": e} for e in each.goods)
    for result in report.room_rounds:
        for name, score in result.scores.items():
            yield {"kind": "room result", "round": result.name, "contestant": name, "score": score}
        for line in result.questions:
            asked = {"round": result.name, "number": line.number, "question": line.question}
            counts = {"answered": line.answered, "right": line.right, "text": line.outcome}
            yield {"kind": "question", **asked, **counts}


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else ""
    if not isinstance(value, str) or not value:
        return value
    text = printable(value)
    risky = column in TYPED_BY_PEOPLE and _may_be_a_value(text)
    return f"'{text}" if risky or text.lstrip().startswith(FORMULA_STARTS) else text


def _may_be_a_value(text: str) -> bool:
    """Says whether a spreadsheet in any language may convert it, as it would 007, Jan 5 or TRUE."""
    if is_stock_name(text) or re.fullmatch(r"Table \d+", text):
        return False
    short = len(re.findall(r"[^\W\d_]+", text)) <= MOST_WORDS_IN_A_DATE and "?" not in text
    return (short and any(map(str.isdigit, text))) or text.strip().casefold() in VALUE_WORDS


def write_html(report: Report, path: Path) -> None:
    page = render_page(
        Path(__file__).with_name("report.html"),
        report=report,
        names=report.names,
        extent=extent(report),
        cautions=report_cautions(report),
        round_heading=round_heading,
        points=partial(money, currency=""),
        prize=partial(money, currency=report.prize_currency),
        money=partial(money, currency=report.currency),
    )
    write_report_file(path, page.encode())


def write_report_file(path: Path, data: bytes) -> None:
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
