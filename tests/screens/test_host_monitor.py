from itertools import combinations

import pytest
from msgspec import json
from msgspec.structs import replace
from PIL import Image

from tests.screens.views import FRAME, GRID, LONGEST, TYPICAL
from toam.demo.virtual import frames
from toam.games.registry import GAMES
from toam.problem import Problem
from toam.screens.gl import Surface
from toam.screens.host import panels
from toam.screens.host.layout import Layout
from toam.screens.host.marks import Words
from toam.screens.host.monitor import HostMonitor
from toam.screens.shots import Shots
from toam.show.views import HostView
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

SIZES = [(640, 480), (800, 480), (1024, 768), (1280, 720), (883, 795), (1080, 1920), (3840, 2160)]


def lines(look, view, size):
    return [mark for mark in Layout(look, *size).marks(view, 120) if isinstance(mark, Words)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("view", [TYPICAL, LONGEST, GRID, replace(LONGEST, sketch=GRID.sketch)])
def test_everything_is_there_inside_the_window_with_nothing_overlapping(look, view, size):
    words = lines(look, view, size)
    for box, _, text, pixels in words:
        assert 0 <= box.x <= box.right <= size[0] and 0 <= box.y <= box.bottom <= size[1], text
        assert pixels >= min(size) / 80, text
    for one, other in combinations(words, 2):
        across = min(one.box.right, other.box.right) - max(one.box.x, other.box.x)
        down = min(one.box.bottom, other.box.bottom) - max(one.box.y, other.box.y)
        assert min(across, down) < 0.01, (one.text, other.text)
    page = "".join(line.text for line in words).replace(" ", "")
    for text in (
        *(view.title, view.heading, view.say, view.answer, view.entry or "", view.message),
        *(*view.notes, *view.warnings, view.recent[0]),
        *(cell for row in view.sketch for cell in row),
        *(hint.key + hint.label for hint in view.keys),
        *(podium.name + podium.figures for podium in view.podiums),
        *(lamp.label for lamp in view.lamps),
        *(status.text for status in view.health),
    ):
        assert text.replace(" ", "") in page
    assert ("REHEARSAL" in page) == view.rehearsal


def test_the_pixels_follow_the_answer_the_lamps_and_the_clock(look):
    def picture(view, now=0):
        monitor.draw(view, now)
        return surface.image()

    def count(image, colour):
        return sum(n for n, found in image.getcolors(1 << 20) if found == colour)

    with Surface(960, 540) as surface:
        monitor = HostMonitor(look, 960, 540)
        first = picture(TYPICAL)
        assert count(first, panels.DEEP_GREEN) > 10_000
        assert count(picture(replace(TYPICAL, answer="")), panels.DEEP_GREEN) < 10
        dark = replace(TYPICAL, lamps=tuple(replace(lamp, lit=False) for lamp in TYPICAL.lamps))
        assert count(picture(dark), panels.AMBER) < count(first, panels.AMBER) - 50
        assert picture(TYPICAL, 0.9) == first != picture(TYPICAL, 1.1)


def test_any_amount_of_resizing_leaves_the_picture_as_it_was(look):
    with Surface(640, 480) as surface:
        monitor = HostMonitor(look, 640, 480)
        monitor.draw(LONGEST, 0)
        first = surface.image()
        alphabet = "".join(map(chr, range(0x410, 0x450)))
        for width in (1, 50, *range(2000, 5000, 300)):  # enough to fill the sheet of glyphs
            monitor.resize(width, width // 2)
            monitor.draw(replace(LONGEST, say=alphabet, answer=alphabet), 0)
            monitor.draw(HostView(title="", say=alphabet + "".join(map(chr, range(192, 330)))), 0)
        monitor.resize(640, 480)
        monitor.draw(LONGEST, 0)
        assert surface.image() == first


def test_shots_are_numbered_and_named_for_their_scene(look, tmp_path):
    shots = Shots(look, tmp_path / "new", "", (640, 360))
    shots.save(FRAME, 5)
    shots.save(replace(FRAME, audience=replace(FRAME.audience, holding=True)), 5)
    host, audience = shots.host(FRAME, 5), shots.audience(FRAME, 5)
    shots.close()
    files = sorted((tmp_path / "new").iterdir())
    assert [file.name[:5] for file in files] == ["0001-", "0001-", "0002-", "0002-"]
    assert files[0].name.endswith("opening-audience.png")
    assert files[3].name.endswith("holding-host.png")
    with Image.open(files[1]) as saved:
        assert saved.tobytes() == host.tobytes() != audience.tobytes()


def test_shots_say_when_their_folder_cannot_be_made(look, tmp_path):
    (tmp_path / "file").touch()
    shots = Shots(look, tmp_path / "file", "", (320, 180))
    with pytest.raises(Problem, match="file: cannot save pictures"):
        shots.save(FRAME, 0)
    shots.close()


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_show_tells_its_host_can_be_drawn(look, game):
    show = create_show(new_setup(Request(game=game, players=("Ada", "Ben", "Cy"), seed=1)), None)
    views = {frame.host for frame, _ in frames(show, 2)}
    assert len(views) > 40
    assert look.undrawable("".join(json.encode(view).decode() for view in views)) is None
