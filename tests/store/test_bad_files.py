import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.store.helpers import Night, Played, alter, eventually, sql, toam


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    with Night.start(tmp_path_factory.mktemp("good") / "show.toam") as night:
        return night.play(40).path


def foreign_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE accounts (name);")


def cut(end):
    return lambda path: path.write_bytes(path.read_bytes()[:end])


def overwrite(old, new):
    def spoil(path):
        assert old in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old, new))

    return spoil


SPOILED = {
    "newer": (lambda path: sql(path, "PRAGMA user_version = 99"), "from a newer toam"),
    "foreign database": (foreign_database, "not a toam show file"),
    "text": (lambda path: path.write_text("category,riddlegram\n" * 20), "not a toam show file"),
    "empty": (cut(0), "empty"),
    "only a header": (cut(100), "damaged"),
    "half": (cut(40_960), "damaged"),
    "a byte short": (cut(-1), "damaged"),
    "an amount": (lambda p: alter(p, 20, "state", lambda s: s.update(free=9)), "step 20"),
    "a rule": (overwrite(b'"instant":50000', b'"instant":90000'), "damaged"),
    "not text": (overwrite(b'"number":20,', b'"number":\xff\xfe,'), "step 20"),
    "a step gone": (lambda path: sql(path, "DELETE FROM steps WHERE number = 20"), "damaged"),
    "no steps": (lambda path: sql(path, "DELETE FROM steps"), "damaged"),
    "no setup": (lambda path: sql(path, "DROP TABLE setup"), "damaged"),
}


@pytest.mark.parametrize("kind", SPOILED)
def test_a_bad_file_is_refused_by_every_command_and_left_untouched(kind, good, tmp_path):
    spoil, cause = SPOILED[kind]
    path = tmp_path / "show.toam"
    shutil.copy(good, path)
    spoil(path)
    before = path.read_bytes()
    for command in (("play", "--screens", "none", "--show"), ("report",), ("shows",)):
        result = toam(*command, path)
        assert (result.status, result.out) == (2, "")
        assert f"{path}: " in result.err and cause in result.err
    assert toam("play", "--screens", "none", "--new", "--carry", path).status == 2
    assert toam("demo", "--screens", "none", "--show", path).status == 2
    assert toam("verify", path).status in (1, 2)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_the_loss_of_any_one_page_is_noticed(good, tmp_path):
    data, path = good.read_bytes(), tmp_path / "show.toam"
    for start in range(0, len(data), 4096):
        spoiled = data[:start] + bytes(4096) + data[start + 4096 :]
        path.write_bytes(spoiled)
        assert toam("shows", path).status == 2, start
        assert path.read_bytes() == spoiled


def test_what_is_no_file_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in (("pipe", "not a show file"), (".", "folder"), ("gone", "no such file")):
        result = toam("verify", tmp_path / name)
        assert result.status == 2 and cause in result.err


@pytest.mark.parametrize("name", ["no-folder/show.toam", "x" * 300])
def test_a_show_that_cannot_be_made_leaves_nothing(name, tmp_path):
    result = toam("demo", "--screens", "none", "--show", tmp_path / name)
    assert result.status == 2 and "cannot be written" in result.err
    assert not list(tmp_path.iterdir())


def test_only_the_owner_can_read_a_show_or_its_mirror(tmp_path):
    umask = os.umask(0)
    try:
        with Night.start(tmp_path / "show.toam", mirror=tmp_path / "stick") as night:
            night.play(3)
    finally:
        os.umask(umask)
    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert tmp_path / "stick" / "show.toam" in files
    assert {stat.S_IMODE(each.stat().st_mode) for each in files} == {0o600}

    night.path.chmod(0o644)  # as after a copy from a stick
    with Night.resume(night.path):
        assert stat.S_IMODE(night.path.stat().st_mode) == 0o600


@pytest.mark.slow
def test_a_second_console_is_refused_until_the_first_has_died(tmp_path):
    path, link, stick = tmp_path / "show.toam", tmp_path / "link.toam", tmp_path / "stick"
    link.symlink_to(path)
    with Played("--players", "Ada,Ben", "--show", path, "--mirror", stick) as first:
        first.sees("--")
        first.press("c")
        first.sees("has control")
        eventually(lambda: "2 steps" in toam("report", stick / path.name).out)
        for name in (path, link, stick / path.name):
            second = toam("play", "--screens", "none", "--show", name)
            assert second.status == 2 and "another console is running" in second.err
        assert toam("verify", path).status == 0
    with Night.resume(link) as night:
        assert night.view.phase == "category"


def test_a_deleted_shows_journal_does_not_spoil_a_new_show_of_that_name(good, tmp_path):
    old, path = tmp_path / "old.toam", tmp_path / "show.toam"
    shutil.copy(good, old)
    with closing(sqlite3.connect(old)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # so that the journal is written at once
        connection.execute("UPDATE steps SET seal = ''")
        shutil.copy(f"{old}-journal", f"{path}-journal")
    with Night.start(path, seed=2) as night:
        night.play(3)
    assert "through 4 steps" in toam("verify", path).out
