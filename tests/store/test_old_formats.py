"""A show from an earlier release takes on the present format only as it is played on."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.helpers import Night, alter, reseal, sql, toam
from toam.store.request import Request
from toam.store.rows import FORMAT
from toam.store.saved_show import SavedShow
from toam.store.starting import new_setup

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Resumes a show and makes one move, but dies just before one of its copies commits that.
DIES_IN_A_COMMIT = """
import os, signal, sys, threading
from pathlib import Path
from toam.rules.history import UNDO
from toam.store import database
from toam.store.resuming import resume_show

def connect(path, real=database.connect):
    def watch(statement):
        if statement == "COMMIT" and threading.current_thread().name == sys.argv[3]:
            os.kill(os.getpid(), signal.SIGKILL)
    connection = real(path)
    connection.set_trace_callback(watch)
    return connection

database.connect = connect
show = resume_show(Path(sys.argv[1]), Path(sys.argv[2]))
show.commit(show.prepare(UNDO))
show.journal.close()
"""


def stored(name, folder):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(FIXTURES / f"{name}.toam", folder))


def format_of(path):
    [(number,)] = sql(path, "PRAGMA user_version")
    return number


def rows_of(path):
    return sql(path, "SELECT json FROM setup") + sql(path, "SELECT * FROM steps ORDER BY number")


@pytest.mark.parametrize("old", [1, 2, 3])
@pytest.mark.parametrize("killed", ["show file", "mirror"])
def test_a_kill_in_the_first_new_commit_leaves_each_copy_whole(old, killed, tmp_path):
    path, copy = (stored(f"format-{old}/five-card-risk", tmp_path / each) for each in "ab")
    before = rows_of(path)
    command = [sys.executable, "-c", DIES_IN_A_COMMIT, path, copy.parent, killed]
    assert subprocess.run(command, check=False).returncode == -signal.SIGKILL
    assert (format_of(copy), rows_of(copy)) == (old, before)
    was_saved = killed == "mirror"
    assert format_of(path) == (FORMAT if was_saved else old)
    assert len(rows_of(path)) == len(before) + was_saved

    with Night.resume(path, mirror=copy.parent) as night:
        night.move("end")
    assert rows_of(path) == rows_of(copy) and rows_of(path)[: len(before)] == before
    assert format_of(path) == format_of(copy) == FORMAT
    assert toam("verify", copy).status == 0


def test_an_old_show_that_only_the_mirror_has_is_written_again(tmp_path):
    copy = stored("format-2/five-card-risk", tmp_path / "stick")
    before, path = rows_of(copy), tmp_path / copy.name
    with Night.resume(path, mirror=copy.parent) as night:
        night.move("end")
    assert rows_of(path)[: len(before)] == before
    assert toam("verify", path).status == 0


@pytest.mark.parametrize("name", ["format-1/three-on-a-match", "format-2/evening"])
def test_the_next_night_leaves_out_what_an_old_show_asked(name, tmp_path):
    path = stored(name, tmp_path)
    records = (json.loads(text) for (text,) in sql(path, "SELECT record FROM steps"))
    asked = {e["about"] for each in records for e in each["events"] if e["kind"] == "asked"}
    with Night.resume(path) as night:
        night.move("end")
        night.play_to("over")
    fresh, next_night = (
        {each.text for each in new_setup(Request("three-on-a-match", carry=carry)).pack.questions}
        for carry in (None, path)
    )
    assert asked & fresh and next_night and not asked & next_night


def test_an_old_evening_that_went_round_its_packs_and_had_one_added_plays_on(tmp_path):
    """One of its questions is in the pack twice, and another is typed in two ways."""
    path = stored("format-2/gone-round", tmp_path)
    with Night.resume(path) as night:
        assert night.show.state.sitting.brought_back == len(night.show.pack.questions)
        night.play_to("solution").move("end")
    assert toam("verify", path, "--fingerprint", "1051 ab16 1fd3 0d82").status == 0


def test_an_old_step_of_the_wrong_shape_fails_verify_with_no_traceback(tmp_path):
    path = stored("format-2/void-game", tmp_path)
    number = SavedShow(path).last.number - 1
    alter(path, number, "state", lambda state: state.update(sitting={"asked_before": [10**6]}))
    reseal(path)
    result = toam("verify", path)
    assert result.status == 1 and "cannot be read" in result.out
