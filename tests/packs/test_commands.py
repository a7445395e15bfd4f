import html
import json
import re
import subprocess

import openpyxl
import pytest
from typer.testing import CliRunner

from tests.packs.helpers import CLEAN, SAMPLES
from toam.cli.pack import app
from toam.packs.load import load_packs
from toam.problem import Problem


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_both_templates_hold_one_playable_pack(tmp_path):
    for name in "a.xlsx", "a.yaml":
        assert run("new", name).exit_code == 0
        assert run("check", name).stdout.splitlines() == [
            "33 questions: 21 typed, 9 true or false, 2 choice and 1 nearest.",
            "4 categories (1 general), 23 questions: too few to be sure of one game of Three on"
            " a Match, which needs 10 categories.",
            "9 statements: enough for 1 round of Five-Card Risk on 99 evenings in 100."
            " For 2, have 18 statements.",
            "No problems found.",
        ]
    assert load_packs([tmp_path / "a.xlsx"]).pack == load_packs([tmp_path / "a.yaml"]).pack


def test_the_templates_cells_and_columns_are_text():
    run("new", "a.xlsx")
    sheet = openpyxl.load_workbook("a.xlsx")["Riddlegrams"]
    assert {sheet.column_dimensions[letter].number_format for letter in "ABCDEF"} == {"@"}
    assert {cell.number_format for row in sheet.iter_rows(min_row=7) for cell in row} == {"@"}


def test_new_never_overwrites(tmp_path):
    (tmp_path / "a.yaml").write_text("mine")
    with pytest.raises(Problem, match="already exists"):
        run("new", "a.yaml")
    assert (tmp_path / "a.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "message"), [("a.doc", "name the new pack"), ("gone/a.yaml", "cannot be written")]
)
def test_new_explains_a_name_it_cannot_use(name, message):
    with pytest.raises(Problem, match=message):
        run("new", name)


def test_check_fails_on_errors_but_not_on_warnings(tmp_path):
    pack = tmp_path / "p.csv"
    pack.write_text(CLEAN.replace("Breeze", "Wind"), encoding="utf-8")
    result = run("check", "p.csv")
    assert (result.exit_code, result.stdout[:22]) == (0, "warning: p.csv, row 2:")
    pack.write_text(CLEAN.replace("Jaws", "\U00030000"), encoding="utf-8")
    result = run("check", "p.csv")
    assert result.exit_code == 1
    assert 'error: p.csv, row 3: the answer "\U00030000" cannot be drawn' in result.stdout


def test_the_rules_set_the_size_of_a_showdown(tmp_path):
    (tmp_path / "p.csv").write_text("\n".join(CLEAN.splitlines()[:5]), encoding="utf-8")
    (tmp_path / "rules.yaml").write_text("three-on-a-match: {showdown: {riddlegrams: 3}}")
    assert run("check", "p.csv").exit_code == 1
    assert run("check", "p.csv", "--rules", "rules.yaml").exit_code == 0


def test_show_prints_the_pack():
    expected = json.loads((SAMPLES / "expected.json").read_bytes())
    for category in expected["categories"]:
        category["riddlegrams"] = [each | {"kind": "typed"} for each in category["riddlegrams"]]
    assert json.loads(run("show", SAMPLES / "excel-europe.csv", "--json").stdout) == expected
    lines = [line.strip() for line in run("show", SAMPLES / "clean.csv").stdout.splitlines()]
    assert '2. "Mandibles"  ->  Jaws' in lines
    assert "spare Bond’s Digits  ->  007" in lines


@pytest.mark.parametrize("command", [["check"], ["show"], ["show", "--json"]])
def test_a_pack_cannot_steer_the_terminal(tmp_path, command):
    (tmp_path / "p.csv").write_text(CLEAN.replace("Jaws", "\x1b]0;Ja\x9bws"), encoding="utf-8")
    result = run(*command, "p.csv")
    assert result.exit_code == 1
    assert "�]0;Ja�ws" in result.output
    assert not re.search("[\x1b\x9b]", result.output)


def test_cards_are_not_made_from_a_faulty_pack_or_over_one(tmp_path):
    assert run("cards", "gone.csv", "--html", "c.html").exit_code == 1
    assert not (tmp_path / "c.html").exists()
    (tmp_path / "p.csv").write_text(CLEAN, encoding="utf-8")
    with pytest.raises(Problem, match="not a web page"):
        run("cards", "--html", "p.csv")
    assert (tmp_path / "p.csv").read_text(encoding="utf-8") == CLEAN


BUZZCODES = "three-on-a-match: {showdown: {recognise: buzzcodes}}"


@pytest.mark.parametrize(
    ("options", "slips"),
    [
        ((), 0),
        (("--slips", "3"), 3),
        (("--rules", "r.yaml"), 4),
        (("--rules", "r.yaml", "--slips", "0"), 0),
    ],
)
def test_slips_are_printed_only_for_buzzcodes_or_when_asked_for(tmp_path, options, slips):
    (tmp_path / "p.csv").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "r.yaml").write_text(BUZZCODES)
    assert run("cards", "p.csv", "--html", "c.html", *options).exit_code == 0
    page = (tmp_path / "c.html").read_text(encoding="utf-8")
    assert page.count("<th>Tie</th>") == slips
    assert ("blank slips" in page) == bool(slips)


@pytest.mark.slow
def test_printed_cards_hold_the_answers_as_text_and_the_slips_hold_none(tmp_path):
    markup = "<script>1</script> & <b>"
    (tmp_path / "p.csv").write_text(CLEAN.replace("Jaws", markup), encoding="utf-8")
    (tmp_path / "r.yaml").write_text(BUZZCODES)
    assert run("cards", "p.csv", "--html", "c.html", "--rules", "r.yaml").exit_code == 0
    assert html.escape(markup) in (tmp_path / "c.html").read_text(encoding="utf-8")
    browser = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking"]
    browser += [f"--user-data-dir={tmp_path / 'profile'}", "--no-pdf-header-footer"]
    subprocess.run([*browser, "--print-to-pdf=c.pdf", "c.html"], check=True, capture_output=True)
    printed = subprocess.check_output(["pdftotext", "c.pdf", "-"], encoding="utf-8")
    cards, slips = (" ".join(page.split()) for page in printed.rstrip("\f").split("\f"))
    assert markup in cards
    assert slips.count("from 1 to 100") == 4
    for answer in "Gone with the Wind", "Amélie", "24/7", "007":
        assert answer in cards
        assert answer not in slips
