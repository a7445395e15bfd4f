"""Small files that stand for vast ones are refused, or read without being expanded."""

import pytest

from tests.packs.helpers import (
    EXPECTED,
    SAMPLES,
    clean_rows,
    edited,
    load,
    load_workbook,
    only,
    workbook,
)
from toam.bench.packs import write_pack
from toam.packs import load as loading
from toam.packs.load import load_packs

SHEET = "xl/worksheets/sheet1.xml"


def test_a_file_over_the_size_limit(tmp_path):
    assert "limit of 20 MB" in only(load(tmp_path / "p.csv", b"x" * 20_000_001).errors)


@pytest.mark.parametrize("suffix", [".csv", ".yaml", ".xlsx", ".ods"])
def test_the_limit_on_questions_counts_all_files(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(loading, "MOST_QUESTIONS", 70)
    path = tmp_path / f"p{suffix}"
    write_pack(path, 70)
    assert not load_packs([path]).errors
    assert "limit of 70 questions" in only(load_packs([SAMPLES / "clean.csv", path]).errors)


def test_an_alias_bomb(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    text = "\n".join(["a0: &a0 [x]", *levels, "categories: *a29"])
    assert "aliases repeat more than" in only(load(tmp_path / "p.yaml", text).errors)


@pytest.mark.parametrize(
    ("padding", "times", "message"),
    [(" ", 100_000_001, "unpacks to more than"), ("<row/>", 3_000_001, "XML elements")],
)
@pytest.mark.slow
def test_a_workbook_that_unpacks_to_too_much(tmp_path, padding, times, message):
    data = edited("libreoffice.xlsx", SHEET, lambda xml: xml + padding * times)
    assert message in only(load(tmp_path / "p.xlsx", data).errors)


def test_an_entity_bomb(tmp_path):
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    xml = f'<!DOCTYPE a [<!ENTITY e0 "hahaha">{entities}]><a>&e11;</a>'
    data = edited("libreoffice.ods", "content.xml", lambda _: xml)
    assert "damaged" in only(load(tmp_path / "p.ods", data).errors)


@pytest.mark.slow
def test_a_stray_cell_in_the_far_corner_is_harmless(tmp_path):
    book = workbook(Quiz=clean_rows())
    book["Quiz"]["XFD1048576"] = "x"
    checked = load_workbook(tmp_path, book)
    assert (checked.pack, checked.errors) == (EXPECTED, ())


@pytest.mark.slow
def test_a_row_far_beyond_any_sheet(tmp_path):
    row = '<row r="999999999999"><c><v>1</v></c></row></sheetData>'
    data = edited("libreoffice.xlsx", SHEET, lambda xml: xml.replace("</sheetData>", row))
    assert "damaged" in only(load(tmp_path / "p.xlsx", data).errors)


def with_repeats(rows, columns, content):
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}">{content}</table:table-cell>'
        "</table:table-row></table:table>"
    )
    return edited("libreoffice.ods", "content.xml", lambda x: x.replace("</table:table>", row, 1))


def test_empty_repeats_cost_nothing(tmp_path):
    checked = load(tmp_path / "p.ods", with_repeats(10**12, 10**12, ""))
    assert (checked.pack, checked.errors) == (EXPECTED, ())


@pytest.mark.parametrize(("rows", "columns"), [(10**12, 1), (1, 10**12), (10_000, 10_000)])
def test_filled_repeats_are_refused(tmp_path, rows, columns):
    checked = load(tmp_path / "p.ods", with_repeats(rows, columns, "<text:p>x</text:p>"))
    assert "limit of 1,000,000 cells" in only(checked.errors)


def test_one_long_text_used_over_and_over_is_refused(tmp_path):
    long = "x" * 100_000
    data = with_repeats(10_000, 1, f"<text:p>{long}</text:p>")
    assert "limit of 1,000,000 cells" in only(load(tmp_path / "p.ods", data).errors)
    text = f"a: &a {long}\nstatements: [{'{text: *a}, ' * 10_000}]"
    assert "aliases repeat more than" in only(load(tmp_path / "p.yaml", text).errors)
