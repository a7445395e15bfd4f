import pytest


@pytest.fixture(autouse=True)
def shows(tmp_path, monkeypatch):
    """Where `toam play` keeps shows."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "toam" / "shows"
