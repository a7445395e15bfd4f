"""The page to publish."""

import re
import shutil
from base64 import b64decode
from decimal import Decimal
from html import unescape
from io import BytesIO

import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTFont
from msgspec.structs import replace
from PIL import Image

from tests.cli.running import ROOT
from tests.quiz import nights
from toam.cli.main import main
from toam.demo import virtual
from toam.look.fonts import Font
from toam.look.load import load_look
from toam.look.system_fonts import installed
from toam.reports.report import read_report
from toam.reports.results import results_of
from toam.reports.results_page import _woff
from toam.reports.room import RoomOwed
from toam.screens.audience.drawing.shaping import Typeface
from toam.store.request import Request
from toam.store.saved_show import SavedShow
from toam.store.starting import create_show, new_setup

EVENING = f"""
title: Förderverein <i>Quiz</i>
date: 6. März 2027
look: look.yaml
players: [Jörg, "<b>Ada</b>", Вера]
tables: ["<script>x</script>", Die Eulen, Lehrer & Co]
packs: [{ROOT / "examples" / "packs" / "quiz.csv"}, starter]
currency: points
prizes: {{currency: €, places: [1500, 50], room: [Ein Korb]}}
order:
  - {{play: quiz, categories: [Around the World], sponsor: {{name: Kino, logo: kino.png}}}}
  - {{play: five-card-risk, sponsor: kino}}
  - prizes
"""
LOOK = """
language: de
logo: logo.png
colours: {panel: "#102030"}
sponsors: {Around the World: Bäckerei, No Such Category: Nobody Ltd}
"""


def played(file, **asked):
    show = create_show(new_setup(Request(seed=4, demo=True, **asked)), file)
    for _ in virtual.frames(show, 1):
        pass
    return file


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    (folder / "evening.yaml").write_text(EVENING, "utf-8")
    (folder / "look.yaml").write_text(LOOK, "utf-8")
    for name in ("logo.png", "kino.png"):
        Image.new("RGB", (60, 30), "orange").save(folder / name)
    return played(folder / "night.toam", evening=folder / "evening.yaml")


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    return played(tmp_path_factory.mktemp("quiz") / "quiz.toam", game="quiz")


@pytest.fixture
def publish(tmp_path, capsys):
    def run(show, *options):
        """Returns the page, the text that a reader sees, and the warnings."""
        with pytest.raises(SystemExit, match="0"):
            main(["report", str(show), "--results", str(tmp_path / "r.html"), *map(str, options)])
        page = (tmp_path / "r.html").read_text("utf-8")
        text = unescape(re.sub(r"<[^>]*>", " ", page.partition("<body>")[2]))
        return page, " ".join(text.split()), capsys.readouterr().err

    return run


def test_an_evenings_page_has_its_winners_prizes_and_sponsors_in_its_language(evening, publish):
    page, text, warnings = publish(evening)
    report = read_report(evening)
    assert text.startswith("Förderverein <i>Quiz</i> 6. März 2027 Das war nur eine Probe.")
    assert f"Sieg des Abends {report.contestants[0].name} 1.500 €" in text
    assert f"2. Platz {report.contestants[1].name} 50 €" in text
    assert re.search(f"im Saal 1 {report.room[0].name} (Ein Korb )?{report.room[0].score} P", text)
    assert text.endswith("Sponsoren Kino Bäckerei Danke fürs Mitspielen!") and "Ein Korb" in text
    assert 'lang="de"' in page and "rgb(16, 32, 48)" in page and page.count("<img") == 2
    assert not warnings


def test_it_needs_nothing_outside_itself_and_peoples_text_stays_text(evening, publish):
    page, text, _ = publish(evening)
    assert set(re.findall(r"""(?:src="|href="|url\()(\w*)""", page)) == {"data"}
    assert all(each in text for each in ("<b>Ada</b>", "<script>x</script>", "Lehrer & Co"))
    assert not re.search("<(script|b|i)>", page) and str(evening.parent) not in page
    fonts = [TTFont(BytesIO(b64decode(e))) for e in re.findall(r"woff;base64,([^)]*)", page)]
    assert len(fonts) == 2 and all(set(map(ord, text)) <= set(e.getBestCmap()) for e in fonts)
    assert len(page) < 100_000


def test_a_looks_own_arabic_font_still_joins_its_letters(evening, publish, tmp_path):
    (tmp_path / "look.yaml").write_text(f"language: ar\nfont: {next(installed('Arab')).file}")
    page, _, _ = publish(evening, "--look", str(tmp_path / "look.yaml"))
    font = TTFont(BytesIO(b64decode(re.findall(r"woff;base64,([^)]*)", page)[0])))
    features = {each.FeatureTag for each in font["GSUB"].table.FeatureList.FeatureRecord}
    assert {"init", "medi", "fina"} <= features and 'dir="rtl"' in page


@pytest.mark.parametrize(
    ("script", "name"),
    [("Thai", "น้ำ"), ("Bengali", "সোমা"), ("Khmer", "សឿន"), ("Devanagari", "क्षत्रिय")],
)
def test_a_font_that_is_cut_down_shapes_a_name_as_the_whole_one_does(script, name):
    def widths(font):
        return [each.advance for each in Typeface((font,), "en", False).shaped(name).line(0, 99)]

    whole = next(installed(script))
    cut = TTFont(BytesIO(b64decode(_woff(whole.file, set(name)).partition(",")[2])))
    cut.flavor = None
    cut.save(written := BytesIO())
    assert widths(Font(whole.file, hb.Blob(written.getvalue()))) == widths(whole)


def test_it_has_no_question_or_answer(evening, publish):
    text, questions = publish(evening)[1], SavedShow(evening).game.table.pack.questions
    secrets = {part for each in questions for part in (each.text, each.answer) if len(part) > 5}
    assert "Canberra" in secrets and not [each for each in secrets if each in text]


def test_a_moved_folder_keeps_its_look_and_a_lost_look_costs_only_that(evening, publish, tmp_path):
    moved = shutil.move(evening.parent, tmp_path / "stick" / evening.parent.name)
    try:
        page, _, warnings = publish(moved / evening.name)
        assert page.count("<img") == 2 and not warnings
        alone = shutil.copy(moved / evening.name, tmp_path / "alone.toam")
        page, text, warnings = publish(alone)
        assert "Tonight’s winner" in text and "€1,500" in text and "our sponsor Kino" in text
        assert "stock look, in English" in warnings and "logo of Kino" in warnings
        assert "Sieg des Abends" in publish(alone, "--look", moved / "look.yaml")[1]
    finally:
        shutil.move(moved, evening.parent)


def test_a_single_games_prize_is_its_score(publish, tmp_path):
    show = played(tmp_path / "risk.toam", game="five-card-risk")
    winner = read_report(show).contestants[0]
    text = publish(show)[1]
    assert text.startswith("Five-Card Risk The results") and "Score" not in text
    assert f"Tonight’s winner {winner.name} CY${winner.winnings:,} " in text


def test_a_quiz_alone_puts_the_room_on_the_rostrum(quiz, publish):
    winner = read_report(quiz).room[0]
    assert re.search(f"Tonight’s winners? {winner.name} {winner.score:,} points", publish(quiz)[1])


def test_an_unfinished_show_names_no_winner_and_gives_no_prize(evening, publish, tmp_path):
    setup = new_setup(Request(evening=evening.with_name("evening.yaml"), seed=4, demo=True))
    show = create_show(setup, tmp_path / "early.toam")
    assert "noch nicht zu Ende" in publish(tmp_path / "early.toam")[1]
    for frame, _ in virtual.frames(show, 1):
        if frame.audience.view.phase == "prize-giving":
            text = publish(tmp_path / "early.toam")[1]
            break
    assert "noch nicht zu Ende" in text and "Jörg" in text and "Die Eulen" in text
    assert not re.search("Sieg|€|Korb", text)


def test_a_name_is_published_only_while_the_crew_approves_it(publish, tmp_path):
    night = nights.QuizNight.begin(tmp_path, [nights.quiz("Capitals", questions=1), "standings"])
    night.ask(Owls="Paris", Bats="Lyon").keys("C C")
    night.phones.ask("Owls", "Wise Guys")
    night.phones.ask("Bats", "Rude")
    for keys, name in ("", "Owls"), ("D582 1C DB", "Wise Guys"), ("D584 1C DB", "Owls"):
        night.keys(keys)
        text = publish(tmp_path / "show.toam")[1]
        assert re.findall("Owls|Wise Guys|Bats|Rude", text) == [name, "Bats"]


@pytest.mark.parametrize("stored", ["format-1/hamper", "format-2/evening"])
def test_a_show_from_an_earlier_release_has_a_page(stored, publish, tmp_path):
    show = shutil.copy(ROOT / "tests" / "fixtures" / f"{stored}.toam", tmp_path / "old.toam")
    report, text = read_report(show), publish(show)[1]
    assert all(each.name in text for each in report.contestants if each.played)
    assert all(won in text for each in report.goods.values() for won in each if report.finished)


def test_of_a_hall_of_phones_only_the_leaders_and_prize_winners_are_named(quiz):
    def ranking(places):
        room = [
            RoomOwed(f"Guest {n}", place, 500 - place, Decimal(n == 150), ())
            for n, place in enumerate(places)
        ]
        report = replace(read_report(quiz), room=room)
        return results_of(report, SavedShow(quiz).game, load_look(None)).rankings[0]

    spread, level = ranking(range(1, 201)), ranking([1] * 200)
    assert [each.place for _, each in spread.rostrum] == [1, 2, 3]
    assert [each.place for each in spread.rest] == [*range(4, 11), 151]
    assert (level.rostrum, len(level.rest), level.note) == ([], 26, "and 174 more")


@pytest.mark.parametrize("earlier", ["--html", "--csv"])
def test_it_replaces_no_other_kind_of_file(quiz, tmp_path, capsys, earlier):
    for option, status in ((earlier, "0"), ("--results", "[12]")):
        with pytest.raises(SystemExit, match=status):
            main(["report", str(quiz), option, str(tmp_path / "r.html")])
    assert "Choose another name" in capsys.readouterr().err
