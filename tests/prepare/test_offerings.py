"""Whatever the page offers to make, draw or print can be."""

import multiprocessing
from io import BytesIO

import pytest
from msgspec import defstruct
from PIL import Image

from tests.prepare.producer import Refused
from tests.screens.x_servers import one_monitor
from toam.evening.file import EveningFile
from toam.look.stock import ASSETS
from toam.prepare.beginning import PATTERNS, pattern_text
from toam.prepare.forms import forms

FOX = (ASSETS / "images/fox.png").read_bytes()
ORDER = ("evening", "order")


def estimated(tab):
    tab.review()
    return tab.until(lambda view: not view["review"]["is_estimating"])["review"]


def test_a_new_key_has_a_field_with_no_other_description(monkeypatch):
    longer = defstruct("EveningFile", [("door_price", int, 5)], bases=(EveningFile,))
    monkeypatch.setattr("toam.prepare.forms.EveningFile", longer)
    field = forms.__wrapped__()["evening"].part("door-price")
    assert (field.label, field.control, field.default) == ("Door price", "number", "5")


@pytest.mark.slow
def test_every_pattern_item_palette_and_paper_is_sound(serve, tmp_path):
    tab = serve(tmp_path).tab()
    offered = tab.ask("GetForms")
    for pattern in PATTERNS:
        tab.ask("Begin", pattern=pattern)
        review = estimated(tab)
        assert (tab.errors(), review["items"][0]["time"]) == ({}, "19:30")
        assert review["cost"].startswith("The most that the night can cost is £75.")
        assert all(b"<html" in tab.fetch("Make", what=each) for each in review["papers"])
    tab.step("Insert", *ORDER, place=10, value=[item for _, item in offered["new_items"]])
    for palette in offered["palettes"]:
        tab.put("look", "colours", value=palette["colours"])
        assert tab.errors() == {}
    tab.add({"blank.xlsx": tab.fetch("Make", what="workbook")})
    assert tab.errors() == {} and tab.review()["packs"][0]["count"] > 10


@pytest.mark.slow
def test_each_problem_is_given_the_keys_of_its_field(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="game-show")
    wrong = {
        ("evening", "starts"): "teatime",
        ("evening", "prizes", "places", 1): "£2k",
        (*ORDER, 0, "slide", "text"): "x" * 601,
        (*ORDER, 4, "interval", "minutes"): "soon",
        ("look", "colours", "gold"): "shiny",
        ("rules", "five-card-risk", "statements"): "9",
    }
    for at, value in wrong.items():
        tab.put(*at, value=value)
    assert tab.errors().keys() == wrong.keys()
    with pytest.raises(Refused, match="Mend 6 things first"):
        tab.ask("Make", what="zip")


@pytest.mark.slow
def test_a_round_that_changes_its_game_drops_the_keys_that_no_longer_fit(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="game-show")
    tab.put(*ORDER, 2, "play", value="quiz")
    assert tab.view["files"]["evening"]["order"][2] == {"play": "quiz", "name": "The heats"}


@pytest.mark.slow
def test_pictures_of_one_name_go_to_the_folders_that_their_rows_give(serve, tmp_path):
    tab, whale = serve(tmp_path).tab(), (ASSETS / "images/whale.png").read_bytes()
    tab.ask("Begin", pattern="both")
    sheet = b"question,answer,picture\nWhat is this?,Fox,Land/1.png\nWhat is that?,Whale,sea/1.png"
    with pytest.raises(Refused, match="More than one file is called"):
        tab.add({"q.csv": sheet, "1.png": FOX})
    tab.add({"/Quiz/q.csv": sheet, "/Quiz/sea/1.png": whale, "/Quiz/land/1.png": FOX})
    assert tab.errors() == {}
    assert (tmp_path / "questions/q/Land/1.png").read_bytes() == FOX


@pytest.mark.slow
def test_a_copy_with_no_record_of_the_night_leaves_out_all_its_own_questions(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="table-quiz")
    tab.add({"Pasted.txt": b"Round 1: Rivers\n1. Which runs through Cairo?\nAnswer: The Nile\n"})
    tab.put(*ORDER, 2, "categories", value=tab.review()["packs"][0]["categories"])
    assert "1 question marked as used" in tab.ask("CopyEvening", upload=None, shows=[])
    assert [each["is_used"] for each in tab.ask("ListQuestions", pack=0)["questions"]] == [True]
    assert tab.errors() == {}


@pytest.mark.slow
def test_every_item_and_every_kind_of_question_is_drawn_in_each_game(serve, tmp_path):
    tab, pictures = serve(tmp_path).tab(), []
    tab.ask("Begin", pattern="game-show")
    tab.step("Insert", *ORDER, 4, "interval", "slides", place=0, value={"title": "The bar"})
    scenes = [{}, {"item": 4, "slide": 0}, *({"item": n} for n in (0, 1, 2, 4, 6))]
    for kind in "riddlegram", "true or false":
        one = tab.ask("ListQuestions", pack=0, search=kind)["questions"][0]["id"]
        scenes += [{"question": one, "revealed": each} for each in (False, True)]
    for scene in scenes:
        pictures.append(tab.fetch("Draw", **scene))
    assert len(set(pictures)) == len(scenes)
    assert {Image.open(BytesIO(each)).size for each in pictures} == {(1280, 720)}


@pytest.mark.slow
def test_without_opengl_all_but_the_previews_works(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("__EGL_VENDOR_LIBRARY_FILENAMES", str(tmp_path / "none.json"))
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="table-quiz")
    with pytest.raises(Refused, match="lacks OpenGL"):
        tab.ask("Draw")
    assert tab.fetch("Make", what="zip").startswith(b"PK")


@pytest.mark.slow
def test_the_page_goes_on_and_closes_after_its_drawing_process_has_died(serve, tmp_path):
    tab, others = serve(tmp_path).tab(), set(multiprocessing.active_children())
    tab.ask("Begin", pattern="table-quiz")
    tab.ask("Draw")
    for each in set(multiprocessing.active_children()) - others:
        each.kill()
    with pytest.raises(Refused, match="All the rest works"):
        tab.ask("Draw", item=0)
    assert tab.fetch("Make", what="zip").startswith(b"PK")


@pytest.mark.slow
def test_clearing_a_sponsors_name_takes_the_sponsor_out(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="table-quiz")
    for name in "Corner Books", "":
        tab.put(*ORDER, 2, "sponsor", "name", value=name)
    assert (tmp_path / "evening.yaml").read_bytes() == pattern_text("table-quiz")


@pytest.mark.slow
def test_a_practice_opens_a_window_and_leaves_no_show_to_resume(serve, tmp_path, monkeypatch):
    served = serve(tmp_path / "night", can_practise=True)
    tab = served.tab()
    tab.ask("Begin", pattern="table-quiz")
    with pytest.raises(Refused, match="needs a screen"):
        tab.ask("Practise", watching=False)
    with one_monitor() as display:
        monkeypatch.setenv("DISPLAY", display.name)
        assert "opening" in tab.ask("Practise", watching=False)
        assert display.window("audience")
        with pytest.raises(Refused, match="open already"):
            tab.ask("Practise", watching=True)
        served.close()
    assert [each for each in tmp_path.rglob("*.toam") if each.is_file()] == []
