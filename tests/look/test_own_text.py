"""What people have typed is never translated, even when it reads like one of the stock phrases."""

import pytest
from msgspec import json

from tests.evening.evenings import write_evening
from tests.show.crew import Crew
from tests.show.tables import Phones, next_question
from toam.cli.main import main
from toam.host.menus import Services
from toam.launcher.evening_look import look_for
from toam.look.load import load_look
from toam.look.requests import in_the_look
from toam.look.words import Words
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.overlay.stream import overlay_view


@pytest.fixture
def look_with(tmp_path):
    def read(text="language: de"):
        (tmp_path / "look.yaml").write_text(text, "utf-8")
        return load_look(tmp_path / "look.yaml")

    return read


def test_a_typed_name_stays_and_a_stock_name_is_in_the_shows_words(look_with):
    look = look_with()
    crew = Crew(players=("Player 1",), stage={"control": []}, services=Services(words=look.words))
    crew.keys("CA")
    plates = overlay_view(crew.console, look).captions.plates
    assert [each.name for each in plates] == ["Player 1", "Gast 2"]
    assert "Gast 2" in crew.host.podiums[1].name


@pytest.mark.parametrize(
    ("phrase", "name"), [("Gast {number}", "Gast 3"), ("Gast 2", "Player 2"), ("", "Player 2")]
)
def test_the_keypad_always_has_a_name_to_offer(look_with, phrase, name):
    words = look_with(f"words: {{unnamed-player: '{phrase}'}}").words
    crew = Crew(players=("Gast 2",), stage={"control": []}, services=Services(words=words))
    crew.keys("CA")
    assert crew.facts["seats"] == ["Gast 2", name]


def test_a_table_whose_name_is_taken_is_seated_under_a_stock_name_in_the_shows_words(
    look_with, tmp_path
):
    order = [{"qualifier": {"statements": 1, "seats": 1}}, {"play": "five-card-risk"}]
    evening = write_evening(tmp_path, order, ["Eulen", "Ben"], tables=["Eulen", "Lerchen"])
    request = in_the_look(Request(evening=evening, seed=1), look_with())
    crew = Crew(create_show(new_setup(request), None))
    phones = Phones(crew.console)
    phones.sit(0, "ann")
    next_question(crew.console)
    phones.answer(ann=int(not crew.show.pack.by_id[crew.view.question.id].is_true))
    assert crew.until("seats").view.offer.name == "Gast 3"


def test_a_demo_in_another_language_has_that_languages_names(tmp_path, capsys):
    (tmp_path / "look.yaml").write_text("language: de")
    with pytest.raises(SystemExit, match="0"):
        main(
            [
                "demo",
                "--game",
                "five-card-risk",
                "--screens",
                "none",
                "--look",
                f"{tmp_path}/look.yaml",
            ]
        )
    said = capsys.readouterr().out
    assert all(name in said for name in Words("de").names("computer-names")[:3])


@pytest.mark.parametrize(
    ("title", "name", "shown"),
    [
        ("", "", ("Spieleabend", "Drei Gleiche")),
        ("Game Night", "Three on a Match", ("Game Night", "Three on a Match")),
        ("Interval", "Heat 1 of 2", ("Interval", "Heat 1 of 2")),
    ],
)
def test_an_evenings_titles_are_translated_only_if_they_were_left_out(
    look_with, tmp_path, title, name, shown
):
    item = {"play": "three-on-a-match"} | ({"name": name} if name else {})
    evening = {"players": ["Ada", "Ben"], "order": [item]} | ({"title": title} if title else {})
    (file := tmp_path / "evening.yaml").write_bytes(json.encode(evening))
    crew = Crew(create_show(new_setup(Request(evening=file, seed=1)), None))
    crew.keys("C")
    view = overlay_view(crew.console, look_for(crew.show, look_with(), file))
    assert (view.title, view.round) == shown
