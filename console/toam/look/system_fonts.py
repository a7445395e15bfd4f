"""The fonts that are installed on this computer, which fill in what a look's own fonts lack."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import platformdirs
import uharfbuzz as hb

from toam.look.fonts import Font

ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
EMOJI, CJK = "Emoji", "CJK"
# Debian's package for each, and how the name of one of its files begins.
_PACKAGES = {
    EMOJI: ("fonts-noto-color-emoji", "NotoColorEmoji"),
    CJK: ("fonts-noto-cjk", "NotoSansCJK"),
}
_OTHER_SCRIPTS = ("fonts-noto-core", "NotoSansArabic")
_GENERAL = ("NotoSans-", "NotoSansSymbols", "NotoSansMath")
_BOLD = re.compile("bold|bd$", re.IGNORECASE)
_UNUSUAL = re.compile("italic|oblique|mono|serif", re.IGNORECASE)


def _folders() -> list[Path]:
    if sys.platform == "win32":
        shared = [Path(os.environ["WINDIR"], "Fonts")]
    elif sys.platform == "darwin":
        shared = [Path("/System/Library/Fonts"), Path("/Library/Fonts")]
    else:
        folders = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
        shared = [Path(each, "fonts") for each in folders]
    return [*shared, platformdirs.user_fonts_path()]


@cache
def _files() -> list[Path]:
    """Leaves out macOS's LastResort, which has a placeholder for every character."""
    return sorted(
        Path(folder, name)
        for top in _folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(ENDINGS) and not name.startswith("LastResort")
    )


@cache
def _best_first(script: str) -> list[Path]:
    """Goes by the files' names, since to open hundreds on an SD card would take seconds."""
    wanted = ("NotoColorEmoji",) if script == EMOJI else (f"NotoSans{script}", *_GENERAL)

    def rank(file: Path) -> tuple[int, ...]:
        name = file.stem
        family = next((n for n, each in enumerate(wanted) if name.startswith(each)), len(wanted))
        return family, bool(_UNUSUAL.search(name)), not _BOLD.search(name), len(name)

    return sorted(_files(), key=rank)


@cache
def _opened(file: Path) -> Font | None:
    try:
        return Font(file, hb.Blob.from_file_path(file), bold=True)
    except (hb.HarfBuzzError, ValueError):
        return None


def installed(script: str) -> Iterator[Font]:
    """Yields them all, opening each in its turn. `script` is as Noto's names have it."""
    return filter(None, map(_opened, _best_first(script)))


def _has_noto(script: str) -> bool:
    _, file_name = _PACKAGES.get(script, _OTHER_SCRIPTS)
    return any(file.stem.startswith(file_name) for file in _files())


def what_to_install(*scripts: str) -> str:
    if not (lacking := [each for each in scripts if not _has_noto(each)]):
        return "install a font that has it"
    if sys.platform == "linux":
        packages = dict.fromkeys(_PACKAGES.get(each, _OTHER_SCRIPTS)[0] for each in lacking)
        return f"install Noto with `sudo apt install {' '.join(packages)}`"
    else:
        families = ("Noto Color Emoji" if e == EMOJI else f"Noto Sans {e}".strip() for e in lacking)
        return f"install {', '.join(dict.fromkeys(families))} from fonts.google.com/noto"
