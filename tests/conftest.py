import pytest


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """No test may find, resume or leave a show among the developer's own."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("DISPLAY", raising=False)
    # Nor may it play through the developer's speakers.
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-sound-server")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
