from tests.screens.test_sound import sound_card
from tests.screens.x_servers import two_monitors
from toam.screens.probe import probe


def test_it_finds_opengl_the_monitors_and_the_sound_device(tmp_path, monkeypatch):
    (tmp_path / "card").mkdir()
    for name, value in sound_card(tmp_path).items():
        monkeypatch.setenv(name, value)
    with two_monitors(tmp_path) as display:
        monkeypatch.setenv("DISPLAY", display.name)
        found = probe()
    assert found.opengl.startswith("OpenGL ES 3.1")
    assert (found.error, found.monitors) == ("", ("DUMMY0 800x600", "DUMMY1 640x480"))
    assert "Wave" in found.sound


def test_with_nothing_at_all_it_gives_the_fix(tmp_path, monkeypatch):
    for name, value in sound_card(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "2.0")
    found = probe()
    assert (found.opengl, found.monitors, found.sound) == (None, (), None)
    assert "sudo apt install" in found.error
