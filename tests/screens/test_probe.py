import pytest

from tests.screens.puppet import windows
from tests.screens.x_servers import RIGHT, two_monitors, until
from toam.screens.probe import probe
from toam_hardware.rig import Screens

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


def test_it_counts_frames_on_the_audiences_monitor_but_never_over_a_show(tmp_path, monkeypatch):
    with two_monitors(tmp_path) as display:
        monkeypatch.setenv("DISPLAY", display.name)
        rate = probe(Screens()).rate
        with windows(display):
            assert probe(Screens()).rate is None
    assert rate.size == RIGHT[2:] and rate.frames > 0 and 50 < rate.hertz < 90


def test_a_4k_monitor_is_sent_1080p_for_as_long_as_the_show_is_on(tmp_path):
    with two_monitors(tmp_path) as display:
        timings = (297, 3840, 4016, 4104, 4400, 2160, 2168, 2178, 2250)
        display.run("xrandr", "--newmode", "3840x2160", *timings)
        display.run("xrandr", "--addmode", "DUMMY1", "1920x1080")
        display.plug_in("DUMMY1", (800, 0, 3840, 2160))
        found = display.outputs()
        assert found["DUMMY1"] == (800, 0, 3840, 2160)
        with windows(display):
            until(lambda: display.area("audience") == display.outputs()["DUMMY1"])
            assert display.outputs()["DUMMY1"][3] <= 1080
            assert display.outputs()["DUMMY0"] == found["DUMMY0"]
        assert display.outputs() == found
