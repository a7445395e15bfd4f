"""The folder where shows are kept when no file is named."""

from datetime import date
from pathlib import Path

from platformdirs import user_data_path

from toam.problem import Problem

SUFFIX = ".toam"


def shows_folder() -> Path:
    return user_data_path("toam", appauthor=False) / "shows"


def _numbered() -> dict[int, Path]:
    # By number and not by date, since a Pi with no network does not know the time.
    paths = sorted(shows_folder().glob(f"*{SUFFIX}"))
    starts = ((path.name.partition("-")[0], path) for path in paths)
    return {int(start): path for start, path in starts if start.isdecimal()}


def newest_in_folder() -> Path | None:
    shows = _numbered()
    return shows[max(shows)] if shows else None


def next_show_path() -> Path:
    folder = shows_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(f"{folder}: shows cannot be kept here: {error.strerror}.") from None
    return folder / f"{max(_numbered(), default=0) + 1:04}-{date.today()}{SUFFIX}"
