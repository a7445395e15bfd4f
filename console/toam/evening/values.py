"""Times, currencies and files, as people type them in an evening file."""

import os
import re
import unicodedata
from pathlib import Path, PureWindowsPath

import regex

from toam.formats.text import printable, quoted
from toam.rules.characters import in_ascii_figures

_WORD = regex.compile(r"[\p{L}\p{M}]{3}")
TIME = re.compile(
    r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])(?::00)?)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE
)


def read_time(text: str) -> int | None:
    """Returns minutes after midnight."""
    found = TIME.fullmatch(in_ascii_figures(text).strip())
    if not found or int(found[1]) > (12 if found[3] else 23):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3].lower() == "p") if found[3] else int(found[1])
    return 60 * hour + int(found[2] or 0)


def currency_sign(typed: str) -> str:
    """Puts a space before a word, by which `money` knows that it follows the number."""
    sign = typed.strip()
    if any(unicodedata.category(each) == "Sc" for each in sign):
        return sign
    if re.search(r"[^\W\d_]{5}[.,;!]+$", sign):  # too long to be short for anything
        sign = sign.rstrip(".,;!")
    is_word = (len(sign) > 1 and sign.replace(" ", "").isalpha()) or _WORD.search(sign)
    return f" {sign}" if is_word else sign


def why_not_found(folder: Path, name: str) -> str:
    """Returns nothing if the file is there. An evening is often written on another computer."""
    path = folder / name
    if os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises for some bad names)
        return ""
    if printable(name) != name:
        return f"{quoted(name)} has lost a \\ to its double quotation marks. Write / instead."
    if PureWindowsPath(name).drive:
        advice = f"Copy it beside the evening file, and write only {quoted(path.name)}."
        return f"{name} is on a Windows drive, not on this computer. {advice}"
    beside = path.parent.glob("*") if os.path.isdir(path.parent) else ()  # noqa: PTH112
    alike = (e.name for e in beside if path.stem.casefold() == e.stem.casefold() and e.is_file())
    advice = f" Did you mean {quoted(twin)}?" if (twin := min(alike, default="")) else ""
    return f"there is no file {path}.{advice}"
