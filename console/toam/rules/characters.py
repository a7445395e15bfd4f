"""Text as a reader sees it: whole characters, and the direction in which they run.

What decides a stored result is spelt out in code points, since Unicode revises its properties.
"""

import unicodedata

import regex

from toam.rules.repertoire import with_stand_ins

# No real character has more code points than this. A family emoji has seven, or eleven with skin.
MOST_CODE_POINTS = 16
_BEYOND_ANY_LIMIT = 100_000
_CHARACTER = regex.compile(r"\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_UNSPACED = regex.compile(
    r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
    r"\u3005-\u3007\u3041-\u30fa\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # kana and Han
    r"\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]"  # A Korean name has no space in it either.
)
# Soft hyphens, zero-width spaces and direction marks come along, unseen, with pasted text.
# An override is not among them: it is there to make a text look like another.
_STRAY = regex.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
_UNSEEN = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    r"\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0001\U000e0100-\U000e01ef"
)
_TAGS = r"\U000e0020-\U000e007f"  # They tell Scotland's flag from England's.
_PILE = regex.compile(
    rf"[\p{{M}}\u200c\uff9e\uff9f\U0001f3fb-\U0001f3ff{_TAGS}]{{{MOST_CODE_POINTS}}}"
)
_IGNORABLE = regex.compile(f"[{_UNSEEN}]")
_VISIBLE = regex.compile(rf"[^\s\p{{M}}\p{{Cc}}{_UNSEEN}{_TAGS}\u2800]")
# Joiners are not among these, since they shape Persian and make emoji families.
_ILLEGIBLE = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Co}\p{Noncharacter_Code_Point}\xad\u061c\u200b\u200e\u200f\u2028-\u202e"
    r"\u2060-\u206f\ufeff\ufff0-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e001f]"
)
# These mean nothing but what one font makes of them, such as a logo or a rare Japanese name.
PRIVATE_USE = regex.compile(r"\p{Co}")
# Half and full widths, presentation forms and radicals are other codes for the same letters.
_OTHER_CODES = regex.compile(
    "[\u2f00-\u2fd5\ufb1d-\ufdff\ufe10-\ufe19\ufe30-\ufefc\uff01-\uffee"
    "℃℉Ⅰ-ⅿ㎀-㎞]+"  # East Asian keyboards offer these first.
)
_OTHER_TYPINGS = (
    (regex.compile("\u0640"), ""),  # A tatweel only stretches an Arabic word.
    (regex.compile("(?<=[ぁ-ヾ])゛"), "\u3099"),
    (regex.compile("(?<=[ぁ-ヾ])゜"), "\u309a"),
    # Thai can be keyed in several orders that all look alike.
    (regex.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32"), "\\1\u0e33"),
    (regex.compile("([\u0e48-\u0e4c])([\u0e31\u0e34-\u0e37])"), r"\2\1"),
    (regex.compile("\u0e33([\u0e48-\u0e4b])"), "\\1\u0e33"),
    (regex.compile("เเ"), "แ"),
    # These Devanagari vowels can be built from parts, and look no different.
    (regex.compile("अ\u093e"), "आ"),
    (regex.compile("अ\u094b|आ\u0947"), "ओ"),
    (regex.compile("अ\u094c|आ\u0948"), "औ"),
    (regex.compile("ए\u0947"), "ऐ"),
)
_ARABIC_FIGURES = str.maketrans("٫٬،٪", ".,,%")
_DIGIT = regex.compile(r"[\d--[0-9]]", regex.V1)


def characters(text: str) -> list[str]:
    """Splits text so that a letter keeps its marks, and a flag or a family stays one emoji."""
    return _CHARACTER.findall(text)


def length(text: str) -> int:
    """Counts whole characters, for a limit. In a pile that is no real one, every part counts."""
    if text.isascii() or len(text) > _BEYOND_ANY_LIMIT:
        return len(text)
    return sum(1 if len(each) <= MOST_CODE_POINTS else len(each) for each in characters(text))


def cut(text: str, most: int, ending: str = "") -> str:
    """Returns at most so many whole characters. If any are lost, `ending` is among that many."""
    start = text[: (most + 1) * MOST_CODE_POINTS]
    whole = characters(start)
    if len(whole) <= most and start == text:
        return text
    return "".join(whole[:-1][: most - len(ending)]) + ending


def without_last(text: str) -> str:
    return "".join(characters(text)[:-1])


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_unspaced(text: str) -> bool:
    """Says whether it has letters of a script that runs its words together."""
    return not text.isascii() and _UNSPACED.search(text) is not None


def without_strays(text: str) -> str:
    return text if text.isascii() else _STRAY.sub("", text)


def tidy(text: str) -> str:
    """Returns the text as one line, with single spaces, composed accents and no stray marks."""
    line = " ".join(without_strays(text).split())
    # To put a pile of marks in order takes the square of its height, and it will be refused.
    return line if line.isascii() or _PILE.search(line) else unicodedata.normalize("NFC", line)


def is_legible(text: str) -> bool:
    """Says whether it is free of controls, direction marks, damage and piles of marks."""
    if text.isascii():
        return text.isprintable()
    return not (_ILLEGIBLE.search(text) or _PILE.search(text))


def legible(text: str, instead: str = "") -> str:
    """Replaces each code point that has no place in a line of text."""
    return _ILLEGIBLE.sub(instead, text)


def is_blank(text: str) -> bool:
    """Says whether a reader would see nothing there, or only marks with no letter to sit on."""
    return not _VISIBLE.search(text)


def in_one_typing(text: str) -> str:
    """Gives one form to the different ways in which keyboards send the very same word.

    It is for comparing, and not for showing.
    """
    if text.isascii() or _PILE.search(text := with_stand_ins(text)):
        return text
    text = _OTHER_CODES.sub(lambda e: unicodedata.normalize("NFKC", e[0]), _IGNORABLE.sub("", text))
    for typing, usual in _OTHER_TYPINGS:
        text = typing.sub(usual, text)
    return unicodedata.normalize("NFC", text)


def in_ascii_digits(text: str) -> str:
    if text.isascii():
        return text
    return _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], digit[0])), text)


def in_ascii_figures(text: str) -> str:
    """Returns a number from any keyboard in the digits and marks of an English one."""
    return in_ascii_digits(in_one_typing(text)).translate(_ARABIC_FIGURES)
