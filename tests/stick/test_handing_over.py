"""Once the start screen says that a stick is safe to pull, nothing is left to be written to it."""

import os
import threading
from pathlib import Path

import pytest

from tests.store.helpers import Disk, Night, holds
from toam.launcher.start.handing_over import Handover
from toam.store import journal
from toam.store.last_played import Played


@pytest.fixture
def ended(tmp_path):
    """The show was played with its stick out, and the stick is now back."""
    with Night.start(tmp_path / "show.toam") as night:
        night.play(5).move("end")
        night.play_to("over")
    stick = tmp_path / "BLUE"
    stick.mkdir()
    return night, stick, Handover.of(Played(str(night.path), mirror=str(stick / "toam shows")))


def test_every_file_and_folder_that_was_written_is_flushed(ended, monkeypatch):
    _, stick, handover = ended
    flushed, fsync = set(), os.fsync

    def noting(descriptor):
        flushed.add(Path(f"/proc/self/fd/{descriptor}").resolve())
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", noting)
    handover.save_in(stick)
    assert flushed >= {stick, *stick.rglob("*"), stick / "toam shows/show.toam"}


def test_a_slow_sticks_copy_of_the_show_is_waited_for(ended, monkeypatch):
    night, stick, handover = ended
    for patience in ("CLOSING_PATIENCE", "MIRROR_PATIENCE"):
        monkeypatch.setattr(journal, patience, 0.01)
    disk = Disk(monkeypatch, stick)
    disk.answering.clear()
    saving = threading.Thread(target=handover.save_in, args=(stick,), daemon=True)
    saving.start()
    saving.join(0.5)
    said_early = handover.played.results_in
    disk.answering.set()
    saving.join()
    assert not said_early and handover.played.results_in == str(stick)
    assert holds(stick / "toam shows/show.toam", night)
