"""Reads and writes users' files."""

import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from toam.formats.findings import BadFile
from toam.formats.text import quoted

MEGABYTE = 1_000_000
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CODE_PAGES = {
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "mac-roman": "Mac Roman",
}
# A lone accent could pass for a letter of these, so they are tried only where whole words could.
_OTHER_SCRIPTS = {
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp874": "Windows-874 (Thai)",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "gb18030": "GB18030 (Simplified Chinese)",
    "big5hkscs": "Big5 (Traditional Chinese)",
}


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except IsADirectoryError:
        raise BadFile(path, "this is a folder, not a file.") from None
    except (FileNotFoundError, ValueError):  # the second for a name that no file can have
        raise BadFile(path, "there is no such file.") from None
    except OSError as error:
        raise BadFile(path, f"cannot be read: {error.strerror}.") from None
    if len(data) > largest:
        raise BadFile(path, f"larger than the limit of {largest // MEGABYTE} MB.")
    return data


def write_private(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read, in place of any that is there."""
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(data)
            return
        # A new file, since others may have the old one open, and a full disk must not empty it.
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
            draft = Path(folder, "new")
            draft.touch(0o600)
            draft.write_bytes(data)
            draft.replace(path.resolve())
    except OSError as error:
        raise BadFile(path, f"cannot be written: {error.strerror}.") from None


def decode(path: Path, data: bytes, hint: bytes = b"") -> tuple[str, str]:
    """Returns the text, and the name of its code page if that had to be guessed.

    `hint` is some ASCII words in the language to expect.
    """
    if b"\0" not in data:
        with suppress(UnicodeError):
            return data.decode("utf-8-sig"), ""
    import chardet  # It is slow to load, and most files are UTF-8.

    code_pages = _CODE_PAGES | (_OTHER_SCRIPTS if re.search(rb"[\x80-\xff]{3}", data) else {})
    found = chardet.detect(
        data + hint,
        max_bytes=len(data + hint) or 1,
        include_encodings=[*_UNICODE, *code_pages],
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise BadFile(path, "this is not readable text. Save it as UTF-8.")
    return text, "" if text.isascii() else code_pages.get(encoding, "")


def accented_words(text: str) -> list[str]:
    parts = re.split(r"[\0-@\[-`{-\x7f]+", text)
    return [word for word in dict.fromkeys(parts) if not word.isascii()]


def guessed(code_page: str, samples: Iterable[str]) -> str:
    """Describes a file that is not Unicode, so that a wrong guess is seen at a glance."""
    shown = ", ".join(map(quoted, islice(samples, 6)))
    return (
        f"not saved as Unicode, so it was read as {code_page}{shown and ': '}{shown}."
        " If that looks wrong, save the file as UTF-8."
    )
