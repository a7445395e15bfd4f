"""An evening's pictures through the real command: where they are found, and when they have gone."""

import pytest
from PIL import Image

from tests.cli.running import toam
from tests.store.helpers import Played

pytestmark = pytest.mark.slow
EVENING = """
title: Roof Night
look: look.yaml
players: [{name: Ada, photo: ada.png}, Ben]
order:
  - slide: {picture: art/roof.png}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "stick"
    (folder / "art").mkdir(parents=True)
    (folder / "evening.yaml").write_text(EVENING)
    (folder / "look.yaml").write_text("reduced-motion: true\n")
    for name in ("ada.png", "art/roof.png"):
        Image.new("RGB", (40, 30), "red").save(folder / name)
    return folder


def start_and_kill():
    with Played("--evening", "stick/evening.yaml") as console:
        console.sees("Opening titles")


def test_shots_find_a_slides_picture_from_the_evenings_folder(tmp_path):
    done = toam("demo", "--evening", "stick/evening.yaml", "--shots", "shots")
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(next(tmp_path.glob("shots/*-evening-slide-audience.png"))) as shot:
        assert shot.getpixel((960, 540))[:3] == (255, 0, 0)


def test_the_host_is_told_at_a_resume_of_a_picture_that_has_gone(folder):
    start_and_kill()
    (folder / "art" / "roof.png").unlink()
    with Played() as console:
        console.sees("Resuming")
        assert "ada.png" not in console.sees("art/roof.png")


def test_an_evening_whose_folder_has_moved_is_resumed_from_the_new_one(folder):
    start_and_kill()
    moved = folder.rename("elsewhere")
    (moved / "ada.png").unlink()
    with Played("--evening", "elsewhere/evening.yaml") as console:
        console.sees("Resuming")
        told = console.sees("ada.png")
        assert "elsewhere" in told and "roof.png" not in told


def test_another_evening_is_not_taken_for_one_that_has_moved(folder):
    start_and_kill()
    moved = folder.rename("elsewhere")
    (moved / "evening.yaml").write_text(EVENING.replace("Roof Night", "Harvest Supper"))
    done = toam("play", "--evening", "elsewhere/evening.yaml", "--screens", "none", timeout=60)
    assert done.returncode and "was started with --evening" in done.stderr
