"""A night whose tables, names and answers are in many scripts, from the phones to the report."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace
from rich.console import Console

from tests.bidi import as_seen
from tests.quiz.nights import QuizNight, quiz, row
from toam.cli.main import main
from toam.games.quiz.rules.moves import CORRECT_POINTS
from toam.rules.characters import has_right_to_left
from toam.rules.room.answers import Answer
from toam.rules.room.scores import RoomScores, check_answers
from toam.show.room.sent import AskName
from toam.store.saved_show import SavedShow
from toam.terminal.page import Page

FAMILY = "👨‍👩‍👧‍👦"
FALCONS, LI, OWLS = "الصقور", "李明", "🦉" + FAMILY * 39
ROWS = [row("עולם", "समय?", "काल"), row("עולם", "ما عاصمة مصر؟", "القاهرة")]
ISOLATE = re.compile("[\u2066-\u2069]")


@pytest.fixture
def night(tmp_path):
    tables = [f"\u200f{FALCONS}", LI, OWLS]
    with QuizNight.begin(tmp_path, [quiz("עולם")], tables=tables, rows=ROWS) as night:
        yield night


def played(night):
    night.ask(**{FALCONS: "काल।", LI: "कल", OWLS: FAMILY * 120})
    assert night.phase == "closed" and "कल" in night.notes
    night.play_to("reveal").ask(**{FALCONS: "القاهـرة", LI: "القاهرة\u200f"})
    return night.play_to("scores")


def test_the_host_reads_each_choice_once(tmp_path):
    rows = [row("עולם", "ما عاصمة مصر؟", "القاهرة", ("عمّان", "القاهرة", "دمشق"))]
    with QuizNight.begin(tmp_path, [quiz("עולם")], rows=rows) as night:
        page = Page(Console(), 80, 24).lines(night.play_to("question").host, None)
    assert "".join(each.plain for each in page).count("دمشق") == 1


def test_the_host_reads_each_score_after_its_table_on_a_monitor_and_in_a_terminal(night):
    assert played(night).points == {FALCONS: 200, LI: 100}
    expected = f"{FALCONS[::-1]} with 200 and {LI} with 100"
    assert expected in as_seen(night.host.say)
    lines = [each.plain for each in Page(Console(), 80, 24).lines(night.host, None)]
    assert any(expected in as_seen(each) for each in lines) and not ISOLATE.search("".join(lines))


def test_no_direction_mark_is_stored_or_exported(night, tmp_path, capsys):
    played(night).play_to("over").check()
    show, sheet = night.path, tmp_path / "night.csv"
    printed = []
    for options in ["--json"], [], ["--csv", str(sheet)]:
        with pytest.raises(SystemExit, match="0"):
            main(["report", str(show), *options])
        printed.append(capsys.readouterr().out)
    records = repr(list(SavedShow(show).records())) + printed[0] + sheet.read_text("utf-8")
    assert OWLS in records and not re.search(r"[\u200e\u200f\u2066-\u2069]|u20(0[ef]|6)", records)
    assert f"  1. {FALCONS[::-1]}: 200 points" in map(as_seen, printed[1].splitlines())


def test_a_phone_may_ask_for_any_name_that_looks_like_nobody_elses(night):
    def refused(name):
        return bool(night.phones.send(**{LI: AskName(name)})[0])

    assert not refused(FAMILY * 24) and not refused("علی\u200cرضا")
    assert all(map(refused, (FAMILY * 25, "الصـقور", "\u200d", "Z" + "\u0301" * 30)))


def test_the_guests_paper_is_in_the_shows_language_and_direction(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = Path(__file__).parents[2] / "examples"
    look = ("--look", str(examples / "looks" / "arabic.yaml"))
    for command in (
        (
            "paper",
            "--evening",
            str(examples / "evenings" / "arabic.yaml"),
            "--sheets",
            "sheets.html",
        ),
        ("pack", "cards", "--slips", "1", *look, "--html", "cards.html"),
    ):
        with pytest.raises(SystemExit, match="0"):
            main(list(command))
    sheets, cards = (Path(f"{each}.html").read_text("utf-8") for each in ("sheets", "cards"))
    assert '<html lang="ar" dir="rtl">' in sheets and '<div lang="ar" dir="rtl">' in cards
    for paper in sheets[sheets.index("<section") :], cards[cards.index('<div lang="ar"') :]:
        read = re.sub("<[^>]*>", " ", paper)
        assert has_right_to_left(read) and not re.search("[A-Za-z]{2}", read)


@pytest.mark.parametrize("unseen", ["\u200b", "\ufe0f", "\u3164", "\u0e49"])
def test_an_answer_with_nothing_to_see_is_refused_but_one_that_is_stored_stands(night, unseen):
    night.keys("C")
    assert all(night.answer(**{LI: unseen}))
    (question,) = night.console.live.room.box._asking.open.values()
    stored = {question.key: [Answer(1, unseen, 500)]}  # as 0.3.0 let a phone send it
    check_answers(RoomScores(), [replace(question, status="closed")], stored, 3)


def test_a_name_that_ends_in_a_digit_keeps_it_in_every_sentence_for_the_crew(tmp_path, capsys):
    sara = "سارة 2"
    with QuizNight.begin(tmp_path, [quiz("עולם")], tables=[sara, LI], rows=ROWS) as night:
        night.ask(**{sara: "काल"}).console.move(CORRECT_POINTS(1, 50))
        night.console.publish()
        lines = [night.host.recent[0]]
        lines += (each.plain for each in Page(Console(), 120, 50).lines(night.host, None))
        night.check()
    page = tmp_path / "night.html"
    for command in ["verify"], ["report"], ["report", "--html", str(page)]:
        with pytest.raises(SystemExit, match="0"):
            main([*command, str(night.path)])
    lines += (capsys.readouterr().out + page.read_text("utf-8")).splitlines()
    seen = [as_seen(each) for each in lines if "is corrected" in each]
    assert len(seen) == 5 and all(f"score of {sara[::-1]} is" in each for each in seen)
