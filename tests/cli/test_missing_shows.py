"""The real `toam play`, when the card or the stick has lost something."""

import shlex
import shutil

import pytest

from tests.hardware.fake_controller import FakeController
from tests.store.helpers import Night, Played, eventually, toam
from toam.store.folder import next_show_path, shows_folder
from toam.store.last_played import note_for
from toam.store.saved_show import SavedShow

pytestmark = pytest.mark.slow
PLAYERS = ("--players", "Ada,Ben")


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def pull(stick):
    stick.rename(stick.with_name("pocket"))


def put_back(stick):
    stick.with_name("pocket").rename(stick)


def notes():
    return sorted(shows_folder().parent.glob("last-played*"))


def killed_in_play(*arguments, mirrored=None):
    """Returns the line that gives the show's fingerprint."""
    with Played(*PLAYERS, *arguments) as console:
        fingerprint = console.sees("Fingerprint")
        console.sees("--")
        console.press("c1c")
        console.sees("picks")
        if mirrored:
            eventually(lambda: mirrored.exists() and SavedShow(mirrored).last.number >= 2)
    return fingerprint


def carries_on(console, fingerprint):
    console.sees("Resuming")
    assert console.sees("Fingerprint") == fingerprint


@pytest.mark.parametrize("again", [(), ("--show", "stick/friday.toam", *PLAYERS)])
def test_a_missing_show_is_waited_for_even_with_an_empty_mount_point(stick, again):
    friday = killed_in_play("--show", "stick/friday.toam")
    pull(stick)
    stick.mkdir()
    assert "will wait" in toam("shows").out
    with Played(*again) as console:
        assert "friday.toam" in console.sees("The last show is missing")
        console.press("c1cd91c0bc")  # nothing that a host presses by habit starts another
        console.sees("Press C to confirm, or B to cancel: Start another")
        put_back(stick)
        carries_on(console, friday)
    assert not list(shows_folder().glob("*.toam"))


def test_the_keypad_alone_starts_another_which_the_same_command_then_resumes(stick, tmp_path):
    (tmp_path / "rig.yaml").write_text(f"controller: {{port: {tmp_path / 'keypad'}}}")
    friday = killed_in_play("--show", "stick/friday.toam", "--rig", "rig.yaml")
    pull(stick)
    with (
        FakeController(tmp_path / "keypad") as pad,
        Played("--show", stick / "friday.toam") as console,
    ):
        console.sees("0 then C: Start another show")
        pad.key("0")
        console.sees("Press C to confirm")
        pad.key("C")
        console.sees("Starting")
        another = console.sees("Fingerprint")
        [path] = shows_folder().glob("*.toam")
        console.sees("--")
        pad.key("C")
        eventually(lambda: SavedShow(path).last.number)
    with Played("--show", "stick/friday.toam") as console:
        carries_on(console, another)
    put_back(stick)
    with Played("--show", "stick/friday.toam") as console:
        console.sees("8 then C: Carry on stick/friday.toam")
        console.press("8c")
        carries_on(console, friday)


def test_new_starts_another_and_the_missing_one_is_still_known_afterwards(stick):
    friday = killed_in_play("--show", "stick/friday.toam")
    pull(stick)
    stick.mkdir()
    assert killed_in_play("--new") != friday
    with Played("--show", "stick/friday.toam") as console:
        console.sees("is missing")
        put_back(stick)
        carries_on(console, friday)


def test_a_closed_show_that_has_gone_is_not_waited_for(stick):
    with Night.start(stick / "friday.toam") as night:
        night.play(2)
    night = Night.resume(stick / "friday.toam")
    night.move("end")
    night.show.journal.close()
    with Played("--show", "stick/friday.toam") as console:
        console.sees("--")
        assert console.stop() == 0
    pull(stick)
    with Played() as console:
        assert console.sees(".toam").startswith("Starting")


@pytest.mark.parametrize("loss", ["deleted", "damaged", "folder", "card"])
def test_a_lost_show_file_carries_on_from_the_mirror(stick, tmp_path, loss):
    (card := tmp_path / "card").mkdir()
    command = ("--show", "card/friday.toam", "--mirror", "stick")
    friday = killed_in_play(*command, mirrored=stick / "friday.toam")
    (card / "friday.toam").unlink()
    if loss == "damaged":
        (card / "friday.toam").write_text("?")
    if loss in ("folder", "card"):
        shutil.rmtree(card)
    if loss == "card":
        shutil.rmtree(shows_folder().parent)
    with Played(*command, *PLAYERS) as console:
        carries_on(console, friday)
        console.sees("Carrying on from the mirror")
        console.press("c")
        eventually(lambda: SavedShow(stick / "friday.toam").last.state.phase == "buzz")
    assert [path.name for path in stick.glob("*.toam")] == ["friday.toam"]


def test_with_a_new_card_the_mirror_alone_names_the_show(stick):
    path = next_show_path()
    fingerprint = killed_in_play("--mirror", "stick", mirrored=stick / path.name)
    shutil.rmtree(shows_folder().parent)
    with Played("--mirror", "stick") as console:
        carries_on(console, fingerprint)
        console.sees("Carrying on from the mirror")
        eventually(lambda: path.exists() and SavedShow(path).last.number >= 2)


def test_a_different_show_at_the_same_path_is_played_only_if_the_host_says_so(stick):
    friday = killed_in_play("--show", "stick/friday.toam")
    pull(stick)
    stick.mkdir()
    with Night.start(stick / "friday.toam") as other, Played() as console:
        console.sees("is not the unfinished show that was played there")
        other.console.close()
        console.press("7c")
        console.sees("Resuming")
        assert other.show.journal.fingerprint in console.sees("Fingerprint") != friday


def test_an_older_copy_of_the_show_is_named_as_one(stick):
    with Night.start(path := stick / "friday.toam"):
        older = path.read_bytes()
    with Played("--show", path) as console:
        console.sees("--")
        console.press("c1c")
        console.sees("picks")
        assert console.stop() == 0
    path.write_bytes(older)
    with Played() as console:
        console.sees("is an older copy")


def test_one_damaged_copy_of_the_notes_loses_nothing_and_with_two_the_host_is_asked():
    with Night.start(next_show_path()) as abandoned:
        pass
    friday = killed_in_play("--show", "stick/friday.toam")
    (shows_folder().parent / "last-played.json").write_text('{"show": "/sti')
    with Played() as console:
        carries_on(console, friday)
    for file in notes():
        file.write_bytes(b"\xff")
    with Played() as console:
        console.sees("the last show played is not known")
        console.sees(f"7 then C: Carry on {abandoned.path}")


def test_the_host_is_told_while_the_show_cannot_be_noted(stick):
    killed_in_play()
    for file in (blocked := notes()):
        file.unlink()
        file.mkdir()
    with Played("--show", "stick/friday.toam") as console:
        assert f"--show {stick}/friday.toam" in console.sees("could not be noted")
        blocked[0].rmdir()
        eventually(lambda: note_for(None))
    assert note_for(None).show == str(stick / "friday.toam")


@pytest.mark.parametrize("option, text", [("look", "title: Quiz"), ("rig", "lockout_ms: 100")])
def test_a_remembered_file_on_a_missing_stick_is_waited_for_or_done_without(stick, option, text):
    (stick / "file.yaml").write_text(text)
    fingerprint = killed_in_play(f"--{option}", "stick/file.yaml")
    pull(stick)
    with Played() as console:
        console.sees(f"The show's {option} is missing")
        put_back(stick)
        carries_on(console, fingerprint)
    pull(stick)
    with Played() as console:
        console.sees(f"0 then C: Go on without the {option}")
        console.press("0c")
        carries_on(console, fingerprint)


def test_the_command_printed_on_closing_resumes_from_anywhere(stick):
    with Played("--new", "--show", "Ada's $5 night.toam", "--mirror", "stick") as console:
        fingerprint = console.sees("Fingerprint")
        console.sees("--")
        assert console.stop() == 0
        words = shlex.split(console.sees("To carry it on").partition(": ")[2])
    shutil.rmtree(shows_folder().parent)
    assert words[:2] == ["toam", "play"] and str(stick) in words
    with Played(*words[2:], cwd=stick) as console:
        carries_on(console, fingerprint)


def test_a_new_card_tells_the_host_of_the_show_on_a_mirror_that_comes_late(stick):
    command = ("--show", "friday.toam", "--mirror", "stick/shows")
    killed_in_play(*command, mirrored=stick / "shows/friday.toam")
    pull(stick)
    shutil.rmtree(shows_folder().parent)
    for lost in stick.parent.glob("*friday*"):
        lost.unlink()
    with Played(*command) as console:
        console.sees("--")
        put_back(stick)
        assert "stick/shows/friday.toam" in console.sees("Another is unfinished")


def test_after_a_show_in_between_the_unfinished_one_is_pointed_out(stick):
    killed_in_play("--show", "stick/friday.toam")
    night = Night.start(stick / "saturday.toam")
    night.move("end")
    night.show.journal.close()
    with Played("--show", night.path) as console:
        console.sees("--")
        assert console.stop() == 0
    with Played() as console:
        assert "friday.toam" in console.sees("Another is unfinished")
