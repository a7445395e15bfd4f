"""Every check names a question that is within its limits, and yet too wide to be read."""

import re
from pathlib import Path

import pytest

from tests.packs.helpers import as_csv
from tests.prepare.producer import Served
from tests.reports.budget.helpers import run

LETTERS = "甲乙丙丁戊己"
EVENING = "packs: [wide.csv]\norder: [{play: quiz, categories: [地理]}]"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("toam.planning.check.TRIALS_FOR_CHANCES", 2)


def write(of_text, of_choice, filler="城"):
    """Writes a short question, and then one of these lengths in row 3."""
    rows = [["category", "question", "answer", *(f"wrong {n}" for n in range(1, 6))]]
    rows.append(["地理", "日本的首都？", "东京", "大阪"])
    rows.append(["地理", filler * of_text, *(e + filler * (of_choice - 1) for e in LETTERS)])
    Path("wide.csv").write_text(as_csv(rows), "utf-8")


def pack_check(capsys):
    status, said = run(capsys, "pack", "check", "wide.csv")[:2]
    assert status == 0
    return " ".join(said.split())


def test_the_warning_gives_the_place_and_cuts_that_are_just_enough(capsys):
    write(300, 120)
    said = pack_check(capsys)
    assert "warning: wide.csv, row 3: the question's characters are too wide to be read" in said
    assert "1 warning" in said and "城" not in said
    text, choice, narrow_text, narrow_choice = map(int, re.findall(r"characters to (\d+)", said))
    write(text + 5, choice + 2)
    assert "on the big screen. Cut" in pack_check(capsys)
    write(text, choice)
    assert "on a 4:3 screen. For one, cut" in pack_check(capsys)
    write(narrow_text, narrow_choice)
    assert "warning:" not in pack_check(capsys)


def test_only_what_is_long_is_to_be_cut(capsys):
    write(12, 120)
    said = pack_check(capsys)
    assert "cut each choice from as many as 120" in said and "the question from" not in said


@pytest.mark.parametrize(("filler", "of_choice"), [("城", 16), ("í", 120)])
def test_the_longest_question_passes_if_it_can_be_read(capsys, filler, of_choice):
    write(300, of_choice, filler)
    assert "warning:" not in pack_check(capsys)


def test_an_evenings_check_and_the_producers_page_say_so_too(capsys, tmp_path):
    write(300, 120)
    Path("evening.yaml").write_text(EVENING, "utf-8")
    said = " ".join(run(capsys, "evening", "check", "evening.yaml")[1].split())
    assert "wide.csv, row 3: the question's characters are too wide" in said
    with Served(tmp_path / "evening.yaml") as served:
        remarks = served.tab().review()["remarks"]
    [remark] = [each for each in remarks if "too wide" in each["text"]]
    assert (remark["field"], remark["where"]) == ("wide.csv", "Row 3") and not remark["is_error"]
