"""Nothing is lost: not to an edit, a second hand, a full disk or a kill."""

import errno
import os
import re
import shutil
import subprocess
from itertools import count
from zipfile import ZipFile

import pytest

from tests.cli.running import TOAM
from tests.manual.pages import ROOT
from tests.prepare.producer import Refused, Tab, contents
from toam.formats.yaml_edits import YamlText
from toam.look.stock import ASSETS

pytestmark = pytest.mark.slow
EXAMPLES = [*(ROOT / "examples/evenings").glob("*.yaml"), *ASSETS.glob("patterns/*.yaml")]
EXAMPLES += [ASSETS / each for each in ("evening.yaml", "quiz.yaml") if (ASSETS / each).exists()]
FOX = (ASSETS / "images/fox.png").read_bytes()
SHEET = b"Frage;Antwort;picture\nWas ist das hier?;Ein Fuchs;fox.png\nWie viel ist 2+2?;Vier;\n"
TITLE = ("evening", "title")


@pytest.fixture
def folder(tmp_path):
    (night := tmp_path / "night").mkdir()
    for name in "evening.yaml", "look.yaml", "rules.yaml":
        shutil.copy(ASSETS / name, night)
    return night


def texts(value, at):
    if isinstance(value, str):
        yield at, value
    for key, each in (
        enumerate(value) if isinstance(value, list) else getattr(value, "items", tuple)()
    ):
        yield from texts(each, (*at, key))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_an_example_opens_and_saves_unchanged(serve, tmp_path, example):
    shutil.copytree(ROOT / "examples", tmp_path / "all")
    for each in *ASSETS.glob("*.yaml"), example:
        shutil.copy(each, tmp_path / "all/evenings")
    before, file = contents(tmp_path), tmp_path / "all/evenings" / example.name
    tab = serve(file).tab()
    assert [e for e in tab.errors().values() if "pack.xlsx" not in e] == []
    assert not (file.parent / ".toam").exists()
    shown = tab.view["files"]["evening"]
    fields = [
        (at, each)
        for at, each in texts(shown, ("evening",))
        if not {"look", "rules", "file", "categories", "tables"} & set(at)
    ]
    if "tables" in shown:  # Their names are one field, as their number is.
        fields.append((("evening", "tables"), shown["tables"]))
    tab.ask("Edit", label="All", steps=[{"type": "Put", "at": e, "value": v} for e, v in fields])
    tab.put(*TITLE, value="Other: #1")
    tab.step("Move", "evening", "order", source=0, target=3)
    assert contents(tmp_path) != before
    tab.put(*TITLE, value=shown["title"])
    tab.step("Move", "evening", "order", source=3, target=0)
    assert contents(tmp_path) == before


def test_the_zip_has_the_files_as_they_are(serve, folder, tmp_path):
    (tmp_path / "night.zip").write_bytes(serve(folder).tab().fetch("Make", what="zip"))
    with ZipFile(tmp_path / "night.zip") as saved:
        assert {name: saved.read(name) for name in saved.namelist()} == contents(folder)


def test_comments_and_keys_with_no_form_outlast_every_kind_of_change(serve, folder):
    with (folder / "look.yaml").open("a") as look:
        look.write("amounts: {thousands: '.'}  # as at home\nmine: 1\n")
    before, tab = contents(folder), serve(folder).tab()
    tab.put(*TITLE, value="")
    tab.step("Remove", "evening", "players", 7)
    tab.put("evening", "players", 0, "about", value="Plays to win")
    tab.put("evening", "order", 3, "standings", "minutes", value="4")
    tab.step("Remove", "evening", "order", 0)
    tab.step("Insert", "evening", "order", place=1, value={"slide": {"title": "Hello"}})
    tab.put("look", "colours", "gold", value="#ffd45e")
    tab.put("rules", "three-on-a-match", "clocks", "buzz", value="12")
    tab.add({"fragen.csv": SHEET, "fox.png": FOX})
    after = contents(folder)
    for name, typed in before.items():
        assert all(each in after[name] for each in re.findall(rb"# .*", typed))
    assert b"amounts: {thousands: '.'}  # as at home\nmine: 1\n" in after["look.yaml"]
    assert after["rules.yaml"] == before["rules.yaml"].replace(b"buzz: 15", b"buzz: 12")
    assert tab.view["files"]["evening"]["players"][0] == {"name": "Ada", "about": "Plays to win"}
    while tab.view["undo"]:
        tab.ask("Undo")
    assert contents(folder) == before
    while tab.view["redo"]:
        tab.ask("Redo")
    assert contents(folder) == after


def test_a_removed_file_comes_back_even_after_a_restart(serve, folder):
    first = serve(folder)
    tab = first.tab()
    tab.add({"fragen.csv": SHEET, "fox.png": FOX})
    with_it = contents(folder)
    tab.step("Remove", "evening", "packs", 0)
    assert contents(folder).keys() == {"evening.yaml", "look.yaml", "rules.yaml"}
    first.close()
    serve(folder).tab().ask("Undo")
    assert contents(folder) == with_it


def test_another_evening_in_the_folder_keeps_its_files(serve, folder):
    tab = serve(folder).tab()
    tab.add({"fragen.csv": SHEET, "fox.png": FOX})
    shutil.copy(folder / "evening.yaml", folder / "april.yaml")
    before = contents(folder)
    tab.step("Remove", "evening", "packs", 0)
    assert contents(folder).keys() == before.keys()
    tab.ask("Begin", pattern="both")
    assert contents(folder).keys() == before.keys()


def test_a_zip_overwrites_only_the_evening_that_is_open(serve, folder, tmp_path):
    tab = serve(folder).tab()
    saved = tab.fetch("Make", what="zip")
    tab.put("look", "language", value="de")
    tab.ask("OpenZip", upload=tab.send("night.zip", saved))
    assert (folder / "look.yaml").read_bytes() == (ASSETS / "look.yaml").read_bytes()

    (other := tmp_path / "documents").mkdir()
    (other / "rules.yaml").write_text("# of the allotments")
    tab = serve(other).tab()
    with pytest.raises(Refused, match=r"would overwrite your own rules\.yaml"):
        tab.ask("OpenZip", upload=tab.send("night.zip", saved))
    assert contents(other) == {"rules.yaml": b"# of the allotments"}
    shutil.copy(folder / "rules.yaml", other)
    tab.ask("OpenZip", upload=tab.send("night.zip", saved))
    tab.ask("Begin", pattern="both")
    assert (other / "rules.yaml").exists()


def test_a_picture_that_takes_anothers_place_says_so(serve, folder):
    tab = serve(folder).tab()
    assert "replacing" not in tab.add({"fragen.csv": SHEET, "fox.png": FOX})
    assert "replacing 1 file of the same name" in tab.add({"Fox.png": FOX + b" "})


def test_a_newer_copy_keeps_the_columns_the_pictures_and_what_was_left_out(serve, folder):
    tab, pack = serve(folder).tab(), ("evening", "packs", 0)
    tab.add({"fragen.csv": SHEET, "FOX.png": FOX})
    assert tab.review()["packs"][0]["needs_columns"]
    tab.put(*pack, "columns", value={"question": "Frage", "answer": "Antwort"})
    tab.put(*pack, "leave-out", value=[tab.ask("ListQuestions", pack=0)["questions"][1]["id"]])
    tab.add({"fragen (1).csv": SHEET + b"Wer bin ich denn?;Ich;\n"}, pack=0)
    own, starter = tab.review()["packs"]
    assert own["about"] == "3 questions: 3 typed. Of those, 1 with a picture and 1 left out."
    assert starter["is_starter"]


def test_typing_in_one_field_is_one_step_to_undo(serve, folder):
    before, tab = contents(folder), serve(folder).tab()
    for text in "Q", "Qu", "Quiz":
        tab.ask(
            "Edit", label="Title", typing=True, steps=[{"type": "Put", "at": TITLE, "value": text}]
        )
    tab.ask("Undo")
    assert contents(folder) == before


def test_a_change_that_is_sent_again_is_made_once(serve, folder):
    tab, steps = serve(folder).tab(), [{"type": "Remove", "at": ["evening", "players", 0]}]
    for _ in range(2):
        tab.ask("Edit", serial=50, label="Remove", steps=steps)
    assert tab.view["files"]["evening"]["players"][0] == {"name": "Ben"}


def test_a_second_tab_cannot_change_what_it_has_not_seen(serve, folder):
    served = serve(folder)
    one, other = served.tab(), served.tab()
    seen = other.view["edition"]
    one.step("Move", "evening", "order", source=0, target=1)
    moved = contents(folder)
    with pytest.raises(Refused, match="changed meanwhile"):
        other.step("Remove", "evening", "order", 0, seen=seen)
    assert contents(folder) == moved
    assert "how-to-play" in other.view["files"]["evening"]["order"][0]
    other.put(*TITLE, value="Now it has")


def test_a_change_by_hand_is_shown_and_is_never_overwritten(serve, folder):
    tab, file = serve(folder).tab(), folder / "evening.yaml"
    tab.put(*TITLE, value="Mine")
    file.write_text(by_hand := file.read_text().replace("Mine", "Theirs"))
    with pytest.raises(Refused, match="changed meanwhile"):
        tab.put(*TITLE, value="Mine again")
    with pytest.raises(Refused, match="the change would be lost"):
        tab.ask("Undo")
    assert (file.read_text(), tab.view["files"]["evening"]["title"]) == (by_hand, "Theirs")

    file.write_text(broken := by_hand.replace("Theirs", "a: b: c"))
    tab.until(lambda view: view["files"]["evening"] is None)
    assert "holds a colon" in tab.errors()[("evening",)]
    with pytest.raises(Refused, match="cannot be read"):
        tab.put(*TITLE, value="Mended")
    assert file.read_text() == broken


def test_a_spreadsheet_or_picture_saved_in_the_folder_is_read_again(serve, folder):
    tab = serve(folder).tab()
    tab.add({"q.csv": b"question,answer,picture\nWhat is this?,A fox,fox.png\n"})
    assert "is missing" in tab.errors()["evening", "packs", 0]
    (folder / "questions/q/Fox.PNG").write_bytes(FOX)
    tab.until(lambda view: view["review"]["packs"][0]["count"] == 1)
    with (folder / "questions/q/q.csv").open("a") as sheet:
        sheet.write("And what is this one?,Nothing,\n")
    tab.until(lambda view: view["review"]["packs"][0]["count"] == 2)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_disk_that_fails_at_any_moment_leaves_the_last_good_files(
    serve, folder, monkeypatch, call
):
    before, tab, real = contents(folder), serve(folder).tab(), getattr(os, call)
    for failing in count():
        calls = count()

        def flaky(*given, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*given)

        monkeypatch.setattr(os, call, flaky)
        try:
            tab.add({"fragen.csv": SHEET, "fox.png": FOX})
            break
        except Refused as refusal:
            assert "The disk is full" in str(refusal)
            assert contents(folder) == before
            assert not tab.view["undo"]
    assert failing > 5
    assert contents(folder)["questions/fragen/fox.png"] == FOX


def test_the_command_prints_its_link_and_a_kill_loses_nothing_that_was_saved(tmp_path):
    folder = tmp_path / "new/night"
    command = [*TOAM, "prepare", folder, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        try:
            link = next(line.strip() for line in running.stdout if "http" in line)
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/prepare#(\w{4}-){4}\w{4}", link)
            with Tab(link) as tab:
                tab.ask("Begin", pattern="table-quiz")
                tab.put(*TITLE, value="Saved")
        finally:
            running.kill()
    file = folder / "evening.yaml"
    assert YamlText(file, file.read_text("utf-8")).value["title"] == "Saved"
