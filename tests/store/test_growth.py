"""The file grows in proportion to the steps, and an older file is upgraded safely."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.helpers import GAMES, MATCH, RISK, Night, sql, toam
from toam.bench import storage
from toam.store.parts import difference
from toam.store.rows import FORMAT
from toam.store.show_file import ShowFile

OLD = Path(__file__).parents[1] / "fixtures" / "format-1" / f"{MATCH}.toam"


def seals(path):
    return [row.seal for row in ShowFile(path).intact_rows()]


def format_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_last_steps_of_a_long_show_take_no_more_room_than_the_first(
    game, tmp_path, monkeypatch
):
    monkeypatch.setattr(storage, "QUESTIONS", 1500)
    monkeypatch.setattr(storage, "PAST_CONTESTANTS", 600)
    paths = storage.write_shows(game, tmp_path, (0, 500, 5000))
    empty, short, long = (path.stat().st_size for path in paths)
    assert long - empty < 12 * (short - empty)
    [(in_parts,)] = sql(paths[-1], "SELECT sum(length(json)) FROM parts")
    assert in_parts < 100 * 5000
    assert toam("verify", paths[-1]).status == 0


def asked_in(night):
    steps = map(night.show.record, range(night.step + 1))
    return [event.question for step in steps for event in step.events if event.kind == "asked"]


def risk_to_the_packs_end(path, revision_for):
    """Every statement is swapped, and each ten steps are played by the revision that is given."""
    with Night.start(path, RISK) as night:
        night.play_to("answer")
        while night.view.phase == "answer":
            night.show.game = night.show.game.with_table(revision=revision_for(night.step // 10))
            night.move("spoil")
        return asked_in(night), len(night.show.pack.questions)


def test_statements_are_drawn_alike_and_once_each_whenever_the_show_was_upgraded(tmp_path):
    old, statements = risk_to_the_packs_end(tmp_path / "old.toam", lambda tens: 3)
    assert len(set(old)) == len(old) == statements
    assert risk_to_the_packs_end(tmp_path / "new.toam", lambda tens: 4)[0] == old
    assert risk_to_the_packs_end(tmp_path / "both.toam", lambda tens: 3 + (tens > 5))[0] == old
    sizes = [len(ShowFile(tmp_path / "new.toam").row(n).state) for n in (30, statements)]
    assert sizes[1] <= sizes[0] + 8


@pytest.mark.parametrize("folder", ["format-1", "format-2", "format-3"])
def test_a_stored_show_repeats_no_statement_as_it_plays_on(folder, tmp_path):
    path = shutil.copy(OLD.parents[1] / folder / f"{RISK}.toam", tmp_path)
    with Night.resume(Path(path)) as night:
        night.play_to("answer").move("undo")
        seen = asked_in(night)[:-1]
        night.play_to("answer")
        before = len(asked_in(night))
        while night.view.phase == "answer":
            night.move("spoil")
        seen += asked_in(night)[before - 1 :]
        assert sorted(seen) == sorted(night.show.pack.by_id)
    assert toam("verify", path).status == 0


def test_a_show_that_later_rules_have_played_is_not_carried_on(tmp_path):
    with Night.start(tmp_path / "show.toam", RISK) as night:
        night.show.game = night.show.game.with_table(revision=night.show.game.revision + 1)
        night.play(3)
    before = night.path.read_bytes()
    result = toam("play", "--show", night.path, "--screens", "none")
    assert result.status == 2 and "played by a newer toam" in result.err
    assert night.path.read_bytes() == before


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text('ab,"é', max_size=40), max_size=12), st.randoms(use_true_random=False))
def test_an_edit_gives_back_exactly_the_new_text(words, luck):
    old, new = "".join(words), "".join(luck.choices([*words, "new"], k=len(words)))
    pieces = difference(old, new)
    assert "".join(p if isinstance(p, str) else old[p[0] : p[1]] for p in pieces) == new


def test_moving_one_name_in_a_long_line_is_a_small_edit():
    line = [f'{{"who":{n},"name":"Guest {n}"}}' for n in range(3000)]
    assert len(difference(",".join(line), ",".join([*line[1:], line[0]]))) <= 4


@pytest.mark.parametrize(
    "forged",
    [
        "'+[\"' || digest || '\",1,[[0,9]]]'",
        "'+[\"missing\",1,[[0,9]]]'",
        "'+[\"missing\",1,[[0,99999999999]]]'",
        "'+nonsense'",
    ],
)
def test_a_spoiled_edit_fails_at_its_step(forged, tmp_path):
    with Night.start(tmp_path / "show.toam", players=tuple(f"P{n}" for n in range(90))) as night:
        night.move("withdraw", "P5")
    edits = sql(night.path, f"UPDATE parts SET json = {forged} WHERE json LIKE '+%' RETURNING 1")
    assert edits
    assert "FAILED at step 1" in toam("verify", night.path).out


def test_an_old_file_is_upgraded_by_its_next_step_and_never_by_reading(tmp_path):
    path = Path(shutil.copy(OLD, tmp_path))
    for command in ("verify", "report", "shows"):
        toam(command, path)
    Night.resume(path).show.journal.close()
    assert path.read_bytes() == OLD.read_bytes()
    before = seals(path), ShowFile(path).fingerprint
    with Night.resume(path) as night:
        night.play()
    assert (format_of(path), seals(path)[:-1], ShowFile(path).fingerprint) == (FORMAT, *before)


@pytest.mark.slow
def test_a_kill_in_mid_upgrade_leaves_the_old_file(tmp_path):
    path = Path(shutil.copy(OLD, tmp_path))
    script = f"""
import os, pathlib
from toam.store import database, rows
def many():
    yield from (rows.Row(9000 + n, "x" * 4000, "", "{{}}", None, "") for n in range(2000))
    os.kill(os.getpid(), {int(signal.SIGKILL)})
database.append(database.connect(pathlib.Path({str(path)!r})), many())
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGKILL
    assert path.stat().st_size > OLD.stat().st_size
    assert toam("shows", path).status == 0
    assert path.read_bytes() == OLD.read_bytes()
