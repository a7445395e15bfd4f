"""A question's picture on its way from the disk to the big screen and the host's monitor."""

import threading

import pytest

from tests.packs.media_samples import BLUE, RED, show_with, write_photo
from tests.screens.x_servers import until
from tests.show.crew import Crew
from toam.launcher.evening_look import look_for
from toam.packs import media_files
from toam.screens.audience.big_screen import BigScreen
from toam.screens.gl import Surface
from toam.screens.host.monitor import HostMonitor

pytestmark = pytest.mark.slow
SIZE = (480, 270)


def is_red_over_blue(image):
    """Says whether the picture is there, the right way up."""
    colours = list(image.convert("RGB").get_flattened_data())
    return colours.count(RED) > 300 < colours.count(BLUE) and colours.index(RED) < colours.index(
        BLUE
    )


@pytest.fixture
def asked(tmp_path, look):
    file = write_photo(tmp_path / "a.png", (1280, 960))
    show = show_with(tmp_path, lambda reader, n: {"picture": reader.picture("a.png")})
    return Crew(show).until("buzz"), look_for(show, look), file


def test_the_big_screen_draws_on_while_it_is_read_and_says_when_it_is_there(asked, monkeypatch):
    (crew, look, _), disk, content = asked, threading.Event(), media_files._content
    monkeypatch.setattr(media_files, "_content", lambda *which: disk.wait() and content(*which))
    with Surface(*SIZE) as surface:
        screen = BigScreen(look, *SIZE, print)

        def draw():
            screen.draw(crew.screen, crew.clock() + 1)
            assert bool(screen.picture_shown) == is_red_over_blue(surface.image())
            return screen.picture_shown

        try:
            assert not any(draw() for _ in range(3))
        finally:
            disk.set()
        until(draw)
        assert screen.picture_shown == crew.view.media.picture
    with Surface(*SIZE) as surface:
        HostMonitor(look, *SIZE).draw(crew.host, 0)
        assert is_red_over_blue(surface.image())


def test_a_changed_picture_is_not_shown_until_it_is_put_back(asked):
    crew, look, file = asked
    content, reports = file.read_bytes(), []
    write_photo(file, (1280, 960), (BLUE, RED))
    with Surface(*SIZE):
        screen = BigScreen(look, *SIZE, reports.append)

        def draw():
            screen.draw(crew.screen, crew.clock() + 1)
            return screen.picture_shown

        until(lambda: draw() or not screen.loading)
        assert (screen.picture_shown, reports) == ("", [])
        file.write_bytes(content)
        assert look.media.find(crew.view.media.picture)
        crew.keys("D71")
        until(draw)
