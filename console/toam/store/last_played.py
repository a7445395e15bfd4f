"""Which show `toam play` ran last, and with what, so that the bare command carries it on."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from toam.store.folder import newest_in_folder, shows_folder


class LastPlayed(Struct, frozen=True):
    """Absolute paths, except that the rig may be a stock one's name."""

    show: str
    rig: str | None = None
    look: str | None = None
    mirror: str | None = None


def _file() -> Path:
    return shows_folder().parent / "last-played.json"


def _last_played() -> LastPlayed | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(_file().read_bytes(), type=LastPlayed)
    return None


def latest_show() -> Path | None:
    last = _last_played()
    return Path(last.show) if last else newest_in_folder()


def remember(show: Path, rig: str | None, look: Path | None, mirror: Path | None) -> None:
    def absolute(path: Path | None) -> str | None:
        return None if path is None else str(path.absolute())

    if rig and Path(rig).is_file():
        rig = absolute(Path(rig))
    played = LastPlayed(str(show.absolute()), rig, absolute(look), absolute(mirror))
    draft = _file().with_suffix(f".{os.getpid()}")
    # Without it the show still runs, and its own command line still resumes it.
    with suppress(OSError, UnicodeError):
        draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(played))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(_file())


def as_last_time(
    show: Path, rig: str | None, look: Path | None, mirror: Path | None
) -> tuple[str | None, Path | None, Path | None]:
    """For a resume: each that was not given now is the one that this show last ran with."""
    last = _last_played()
    if last is None or Path(last.show) != show.absolute():
        return rig, look, mirror
    look = look or (Path(last.look) if last.look and Path(last.look).is_file() else None)
    return rig or last.rig, look, mirror or (Path(last.mirror) if last.mirror else None)
