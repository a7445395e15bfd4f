"""A show's own disk and its mirror, each full, slow, hung or pulled."""

import resource
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.helpers import Night, Played, alter, eventually, report_of, toam
from toam.rules.questions import Category, Pack, Riddlegram
from toam.show.commands import AddPack
from toam.store import database, journal, writer
from toam.store.mirror import bring_back
from toam.store.question_shelf import Shelf
from toam.store.show_file import ShowFile

UNLIMITED = resource.RLIM_INFINITY


@pytest.fixture
def path(tmp_path):
    return tmp_path / "show.toam"


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


def holds(copy, night):
    return f"through {night.step + 1} steps" in toam("verify", copy).out


class Disk:
    """Stands between the console and the files of one folder."""

    def __init__(self, monkeypatch, folder):
        self.answering, self.full = threading.Event(), False
        self.answering.set()
        append, check_header = database.append, database.check_header

        def appending(connection, rows):
            if connection.execute("PRAGMA database_list").fetchall()[0][2].startswith(str(folder)):
                self.answering.wait()
                if self.full:
                    raise sqlite3.OperationalError("database or disk is full")
            append(connection, rows)

        def opening(path):
            if folder in path.parents:
                self.answering.wait()
            check_header(path)

        monkeypatch.setattr(database, "append", appending)
        monkeypatch.setattr(database, "check_header", opening)


def fill_the_disk(console):
    """The system itself then refuses every write to a file."""
    resource.prlimit(console.process.pid, resource.RLIMIT_FSIZE, (0, UNLIMITED))


def test_on_a_full_disk_the_real_show_goes_on_says_so_and_catches_up(path):
    with Played("--players", "Ada,Ben", "--show", path) as console:
        console.sees("--")
        fill_the_disk(console)
        console.press("c")
        console.sees("NOT being saved")
        console.press("1c")
        console.sees("picks")
        assert ShowFile(path).last_number == 0
        resource.prlimit(console.process.pid, resource.RLIMIT_FSIZE, (UNLIMITED, UNLIMITED))
        eventually(lambda: ShowFile(path).last_number == 2)
    assert "through 3 steps" in toam("verify", path).out


def test_closing_on_a_full_disk_says_what_is_lost_and_gives_the_figures(path):
    with Played("--scores", "Ada=1200,Ben=0", "--show", path) as console:
        console.sees("--")
        fill_the_disk(console)
        console.press("c")
        console.sees("NOT being saved")
        assert console.stop() == 2
        console.sees("could not be written")
        console.sees("Ada: 1,200")
    assert toam("verify", path).status == 0


def test_a_long_outage_loses_nothing_and_undo_works_through_it(path, monkeypatch):
    disk = Disk(monkeypatch, path.parent)
    with Night.start(path) as night:
        before = night.play(5).view
        disk.full = True
        night.play(220)
        assert "NOT being saved (database or disk is full)" in night.warnings
        while night.show.last.depth > 5:
            night.move("undo")
        assert night.view == before
        disk.full = False
        eventually(lambda: "saved" not in night.warnings)
        assert holds(path, night)


def test_a_hung_disk_holds_up_one_move_and_no_more(path, monkeypatch):
    disk = Disk(monkeypatch, path.parent)
    with Night.start(path) as night:
        disk.answering.clear()
        night.play()
        assert "NOT being saved (the disk is not answering)" in night.warnings
        monkeypatch.setattr(writer, "PATIENCE", 3600)
        night.play(10)
        disk.answering.set()
        eventually(lambda: "saved" not in night.warnings)
        assert holds(path, night)


def test_a_file_that_takes_the_shows_place_is_moved_aside_unchanged(path, tmp_path):
    with Night.start(tmp_path / "other.toam", seed=2) as other:
        other.play(2)
    before = other.path.read_bytes()
    with Night.start(path) as night:
        night.play(2)
        other.path.replace(path)
        night.play(2)
        assert holds(path, night)
        assert (tmp_path / "show-displaced-1.toam").read_bytes() == before


def test_a_reader_that_holds_the_file_does_not_stop_the_show(path):
    with Night.start(path) as night, closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchall()
        night.play(3)
        assert "NOT being saved" in night.warnings
        reader.rollback()
        eventually(lambda: holds(path, night))


def test_the_mirror_is_resumed_when_the_card_has_died(path, stick):
    with Played("--players", "Ada,Ben", "--show", path, "--mirror", stick) as console:
        console.sees("--")
        console.press("c1c")
        console.sees("picks")
        eventually(lambda: "3 steps" in toam("report", stick / path.name).out)
    expected = report_of(path)
    path.unlink()
    assert report_of(stick / path.name) == expected
    with Played("--players", "Ada,Ben", "--show", stick / path.name, "--mirror", stick) as console:
        console.sees("Resuming")
        console.sees("picks")
        console.press("c")
        console.sees("Riddlegram 1")
        assert console.stop() == 0
    assert "through 4 steps" in toam("verify", stick / path.name).out


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_hung_stick_never_holds_up_the_show(from_the_start, path, stick, monkeypatch):
    disk = Disk(monkeypatch, stick)
    if from_the_start:
        disk.answering.clear()
    with Night.start(path, mirror=stick) as night:
        night.play(3)
        disk.answering.clear()
        night.play(20)
        assert holds(path, night)
        eventually(lambda: "Mirror is not being written (the disk is not" in night.warnings)
        disk.answering.set()
        eventually(lambda: "Mirror is not being written" not in night.warnings)
        assert holds(stick / path.name, night)


def test_a_hung_stick_holds_up_no_resume_menu_or_closing(path, stick, monkeypatch):
    with Night.start(path, mirror=stick) as night:
        night.play(3)
    disk = Disk(monkeypatch, stick)
    disk.answering.clear()
    monkeypatch.setattr(journal, "MIRROR_PATIENCE", 0.05)
    monkeypatch.setattr(journal, "CLOSING_PATIENCE", 0.5)
    monkeypatch.setattr(Path, "glob", lambda *_: disk.answering.wait() and [])
    with Night.resume(path, stick) as night:
        night.play(3)
        packs = Shelf.of(night.show.setup, lambda text: None, [stick]).nearby()
        assert [name for name, _ in packs] == ["The starter pack"]
    assert holds(path, night)
    disk.answering.set()


def test_a_slow_stick_is_brought_up_to_date_before_the_console_closes(path, stick, monkeypatch):
    disk = Disk(monkeypatch, stick)
    with Night.start(path, mirror=stick) as night:
        disk.answering.clear()
        night.play(10)
        threading.Timer(0.3, disk.answering.set).start()
    assert holds(stick / path.name, night)


def test_a_pulled_stick_catches_up_when_it_is_put_back(path, stick, tmp_path):
    with Night.start(path, mirror=stick) as night:
        night.play(3)
        eventually(lambda: night.show.journal.mirror_writer.written == 3)
        stick.rename(tmp_path / "pocket")
        night.play(220)  # so that some must be read back from the card
        eventually(lambda: "Mirror is not being written (its folder is not" in night.warnings)
        assert not stick.exists()
        (tmp_path / "pocket").rename(stick)
        eventually(lambda: "Mirror is not being written" not in night.warnings)
        assert holds(stick / path.name, night)
    assert [each.name for each in stick.glob("*.toam")] == [path.name]


def test_a_stick_that_comes_late_gets_the_whole_show(path, tmp_path):
    folder = tmp_path / "media" / "stick"
    with Night.start(path, mirror=folder) as night:
        night.play(5)
        eventually(lambda: "Mirror is not being written" in night.warnings)
        folder.mkdir(parents=True)
        eventually(lambda: holds(folder / path.name, night))


def test_nothing_on_the_stick_is_replaced_not_even_a_damaged_copy(path, stick):
    stick.mkdir()
    (stick / "show.toam").write_text("somebody's notes")
    with Night.start(stick / "show-2.toam", seed=2):
        pass
    with Night.start(path, mirror=stick) as night:
        night.play(5)
    alter(stick / "show-3.toam", 2, "state", lambda state: state.update(free=9))
    before = {each: each.read_bytes() for each in stick.glob("*.toam")}
    with Night.resume(path, stick) as night:
        night.play()
    assert holds(stick / "show-4.toam", night)
    assert {each: each.read_bytes() for each in before} == before


def test_steps_that_only_reached_the_mirror_are_resumed_even_on_a_full_card(
    stick, tmp_path, monkeypatch
):
    (card := tmp_path / "card").mkdir()
    disk, path = Disk(monkeypatch, card), card / "show.toam"
    with Night.start(path, mirror=stick) as night:
        night.play(3)
        disk.full = True
        sums = tuple(Riddlegram(f"{n} and {n}", str(2 * n)) for n in range(5))
        night.console.do(AddPack(Pack((Category("Doubles", sums),)), "doubles.yaml"))
        night.play(6)
    assert ShowFile(path).last_number == 3
    with Night.resume(path, stick) as resumed:
        assert (resumed.step, resumed.view) == (night.step, night.view)
        assert resumed.show.pack == night.show.pack
        eventually(lambda: "NOT being saved" in resumed.warnings)
        disk.full = False
        eventually(lambda: holds(path, night))


def test_a_mirror_that_went_another_way_is_not_taken_for_this_show(path, stick):
    with Night.start(path) as night:
        night.play()
    stick.mkdir()
    with Night.resume(Path(shutil.copy(path, stick))) as other:
        other.move("category", 1)
        other.play(4)
    with Night.resume(path) as night:
        night.move("category", 2)
    with Night.resume(path, stick) as resumed:
        assert resumed.view == night.view
    assert holds(stick / "show.toam", night) and holds(stick / "show-undecided-1.toam", other)


@pytest.mark.parametrize("damaged", [False, True])
def test_a_lost_or_damaged_show_is_brought_back_from_its_mirror(damaged, path, stick):
    with Night.start(path, mirror=stick) as night:
        night.play(5)
    path.write_text("ruined") if damaged else path.unlink()
    assert bring_back(path, stick, "another show's fingerprint") is None
    assert bring_back(path, stick, night.show.journal.fingerprint) == stick / path.name
    assert holds(path, night)
    assert [kept.read_text() for kept in path.parent.glob("*-damaged-*")] == ["ruined"] * damaged
