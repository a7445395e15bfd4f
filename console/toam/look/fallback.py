"""Chooses the font for each character: the look's own first, and then the computer's."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

import regex
from icu import Script

from toam.look.fonts import Font
from toam.look.system_fonts import CJK, EMOJI, installed, what_to_install
from toam.rules.characters import PRIVATE_USE

# Spaces, joiners and direction marks take up room or steer the layout, but need no glyph.
_UNSEEN = regex.compile(r"[\p{White_Space}\p{Default_Ignorable_Code_Point}]")
_ASKS_FOR_COLOUR = regex.compile(
    r"\p{Emoji_Presentation}(?!\uFE0E)|\p{Emoji}[\uFE0F\u20E3\p{Emoji_Modifier}]"
)
# These are signs, such as a heart, that are in colour unless the look's own font has them.
_PICTOGRAPH = regex.compile(r"(?=[\u2600-\U0001FFFF])\p{Extended_Pictographic}(?!\uFE0E)")
EAST_ASIAN = frozenset({"Hani", "Hira", "Kana", "Hang", "Bopo"})
_OF_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")


@lru_cache(maxsize=4096)
def script_of(character: str) -> str:
    """Returns its ISO 15924 code, or nothing for a digit or sign that all scripts share."""
    code: str = Script.getScript(ord(character[0])).getShortName()
    return "" if code in _OF_NO_SCRIPT else code


def _family(script: str) -> str:
    if script in EAST_ASIAN:
        return CJK
    name: str = Script(Script.getCode(script)[0]).getName() if script else ""
    return name.replace("_", "") if name and script != "Latn" else "-"


def needs_no_glyph(character: str) -> bool:
    return not _UNSEEN.sub("", character)


def is_emoji(character: str, font: Font) -> bool:
    """Says whether this font draws it in colours of its own."""
    return font.in_colour and bool(
        _ASKS_FOR_COLOUR.match(character) or _PICTOGRAPH.match(character)
    )


@lru_cache(maxsize=8192)
def font_for(character: str, own: tuple[Font, ...], script: str = "") -> Font | None:
    """Returns the first that has all of a whole character. `script` is that of its neighbours."""
    needed = _UNSEEN.sub("", character) or " "
    if _ASKS_FOR_COLOUR.match(character):
        order: Iterable[Font] = chain(_in_colour(chain(own, installed(EMOJI))), own)
    elif _PICTOGRAPH.match(character):
        order = chain(own, _in_colour(installed(EMOJI)))
    else:
        order = own
    is_private = PRIVATE_USE.match(character)
    others = () if is_private else _system_fonts_in_ink(script_of(character) or script)
    return next((font for font in chain(order, others) if font.has(needed)), None)


def _in_colour(fonts: Iterable[Font]) -> Iterable[Font]:
    return (font for font in fonts if font.in_colour)


def _system_fonts_in_ink(script: str) -> Iterable[Font]:
    """It is a generator, so that the computer's fonts are not even listed until one is wanted."""
    yield from (font for font in installed(_family(script)) if not font.in_colour)


def font_to_install(characters: str) -> str:
    """Says how to get the fonts that would draw these."""

    def family(character: str) -> str:
        is_picture = _PICTOGRAPH.match(character) or _ASKS_FOR_COLOUR.match(character)
        return EMOJI if is_picture else _family(script_of(character)).strip("-")

    return what_to_install(*map(family, characters))


def undrawable(text: str, own: Sequence[Font]) -> str | None:
    if text.isascii() and text.isprintable():  # every look ends with the stock font
        return None
    fonts, different = tuple(own), dict.fromkeys(unicodedata.normalize("NFC", text))
    return next(filter(None, (_why_undrawable(each, fonts) for each in different)), None)


@lru_cache(maxsize=8192)
def _why_undrawable(character: str, own: tuple[Font, ...]) -> str | None:
    code = f"U+{ord(character):04X}"
    if needs_no_glyph(character):
        return None
    if unicodedata.category(character) in ("Cc", "Cs"):
        return f"{code} is a control code, which cannot be drawn: delete it"
    if font_for(character, own):
        return None
    if PRIVATE_USE.match(character):
        return f"{code} is one font's own symbol: delete it, or name that font in a look file"
    return (
        f"no font on this computer has “{character}” ({code}):"
        f" {font_to_install(character)}, or name one in a look file"
    )
