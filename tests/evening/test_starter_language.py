"""The producer of a translated show is told when the starter's English would be asked in it."""

from pathlib import Path

import pytest

from tests.evening.test_planning import write_pack
from tests.manual.pages import ROOT
from tests.prepare.producer import Served
from tests.reports.budget.helpers import run
from toam.look.load import load_look
from toam.look.words import shipped

RISK = "players: [Ada, Ben, Cy]\norder: [play: five-card-risk]"
NAMED = "order: [{play: quiz, categories: [Word Play]}]"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("toam.planning.check.TRIALS_FOR_CHANCES", 2)


@pytest.mark.parametrize(
    ("language", "packs", "statements", "order", "warning"),
    [
        ("es-MX", "starter", 9, RISK, "in Spanish, but the starter questions are in English"),
        ("de", "starter, s.csv", 9, RISK, "Put a pack of your own first."),
        ("de", "s.csv, starter", 6, RISK, "write this many more statements: 3."),
        ("de", "s.csv, starter", 9, NAMED, 'will be asked from "Word Play".'),
        ("de", "s.csv, starter", 9, RISK, None),
        ("de", "starter", 9, "players: [Ada, Ben]\norder: [slide: Hallo]", None),
        ("en-GB", "starter", 9, RISK, None),
    ],
)
def test_the_check_says_so(capsys, language, packs, statements, order, warning):
    write_pack(0, statements)
    Path("look.yaml").write_text(f"language: {language}")
    Path("night.yaml").write_text(f"look: look.yaml\npacks: [{packs}]\n{order}")
    status, said = run(capsys, "evening", "check", "night.yaml")[:2]
    assert status == 0
    assert warning in " ".join(said.split()) if warning else "English" not in said


def test_the_arabic_example_needs_no_starter_question(capsys):
    status, said = run(capsys, "evening", "check", ROOT / "examples/evenings/arabic.yaml")[:2]
    assert status == 0 and "warning" not in said


def test_the_producers_page_says_so_once_the_language_is_chosen(tmp_path):
    Path("evening.yaml").write_text(RISK)
    with Served(tmp_path / "evening.yaml") as served:
        tab = served.tab()
        tab.put("look", "language", value="fr")
        [remark] = [each for each in tab.review()["remarks"] if "English" in each["text"]]
    assert remark["at"] == ["evening", "packs"] and not remark["is_error"]
    assert remark["text"].startswith("The show is in French")


@pytest.mark.parametrize(("code", "words"), [("fr-CA", "fr"), ("it", "en")])
def test_init_starts_from_a_language(capsys, code, words):
    said = run(capsys, "init", "night", "--language", code)[1]
    assert "German (de)" in said and ("translate words.yaml" in said) == (words == "en")
    assert str(load_look(Path("night/look.yaml")).words.locale) == code.replace("-", "_")
    assert shipped(words)["interval"]["other"] in Path("night/words.yaml").read_text("utf-8")
