import pytest

from tests.screens.x_servers import two_monitors
from toam.screens.probe import probe

pytestmark = pytest.mark.slow


def test_it_finds_opengl_and_the_monitors(tmp_path, monkeypatch):
    with two_monitors(tmp_path) as display:
        monkeypatch.setenv("DISPLAY", display.name)
        found = probe()
        display.run("xrandr", "--output", "DUMMY1", "--off")
        assert probe().monitors[1] == "DUMMY1 (dark until the show starts)"
    assert found.opengl.startswith("OpenGL ES 3.1")
    assert (found.error, found.monitors) == ("", ("DUMMY0 800x600", "DUMMY1 640x480"))


def test_with_nothing_at_all_it_gives_the_fix(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "2.0")
    found = probe()
    assert (found.opengl, found.monitors) == (None, ())
    assert "sudo apt install" in found.error
