"""Users' files as text, and users' text made safe to print."""

import difflib
import re
import stat
from collections.abc import Callable, Iterable
from pathlib import Path

import charset_normalizer

from toam.problem import Problem

MEGABYTE = 1_000_000
Undrawable = Callable[[str], str | None]  # why the big screen cannot draw a text, or None

_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control and direction marks become U+FFFD.

    Tabs and line breaks become spaces. Rich's markup is another matter: use `rich.text.Text`.
    """
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r\n" else "\ufffd", text)


def quoted(text: str) -> str:
    """The start of a user's text, for a message."""
    return f'"{printable(text if len(text) <= 50 else text[:49] + "…")}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that steers a mistyped word towards the known ones."""
    words = list(known)
    close = difflib.get_close_matches(word[:50].lower(), words, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"The choices are: {', '.join(words)}."


class BadFile(Problem):
    """A file that cannot be used, with the place and the cause kept apart."""

    def __init__(self, path: Path, cause: str, line: int = 0, keys: str = "") -> None:
        place = [str(path), f"line {line}" if line else "", keys]
        super().__init__(printable(f"{', '.join(filter(None, place))}: {cause}"))
        self.cause = cause
        self.line = line


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile(path, "this is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except FileNotFoundError:
        raise BadFile(path, "there is no such file.") from None
    except OSError as error:
        raise BadFile(path, f"cannot be read: {error.strerror}.") from None
    if len(data) > largest:
        raise BadFile(path, f"larger than the limit of {largest // MEGABYTE} MB.")
    return data


def decode(path: Path, data: bytes) -> str:
    # Quiz text is full of symbols, so the library's taste in text must neither refuse a file
    # (the threshold) nor prefer "â‚¬10" to "€10" (the choice of UTF-8 where that fits).
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10.0
    )
    best = min(readings, key=lambda r: "utf_8" not in r.could_be_from_charset, default=None)
    if best is None or "\0" in str(best):
        raise BadFile(path, "this is not readable text. Save it as UTF-8.")
    return str(best)
