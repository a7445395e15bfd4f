"""Tells when two typed answers are the same, and reads a typed number (Q4)."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import ClassVar

import regex
from msgspec import Struct

from toam.rules.characters import in_ascii_digits, in_one_typing, legible, tidy
from toam.rules.repertoire import STAND_INS

MOST_DIGITS = 24
ANY_SCRIPT_FROM = 4  # the revision of the rules
_SAME = {"-": "‐‑‒–—−", "'": "‘’`´ʼ", "/": "⁄", "o": "ø", "l": "ł", "d": "đ", "h": "ħ", "i": "ı"}
_PLAIN = {ord(form): plain for plain, forms in _SAME.items() for form in forms}
_PLAIN |= {ord("½"): " 1/2", ord("¼"): " 1/4", ord("¾"): " 3/4"}
_PLAIN |= {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_SCRIPTS_SIGNS = str.maketrans({"٪": "%", "،": ",", "־": "-", "〜": "~", "・": " "})
_LATIN_ACCENTS = re.compile("(?<=[a-zæøłđħı])[\u0300-\u036f]+")
_SYMBOLS = "#%&@*§‰†"  # Unicode counts these as punctuation.
_ARTICLE = re.compile(r"""[\s"'“„«(]*(?:the|an?)\s+(?=[\s"'“„«(]*\w)""")
# Digits with whatever is between them. A sign or a point counts unless it follows a word.
_FIGURES = re.compile(r"((?:(?<![\w.,-])-?[.,]?)?\d+(?:[\W_]+\d+)*)")
_DASH_AFTER_A_MARK = regex.compile(r"(?<=\p{L}\p{M}+)[-.,](?=\d)")  # as in अपोलो-11
_FLAGS_TAGS = range(0xE0020, 0xE0080)
# A sign that begins an answer may stand apart from its digits, as in "- 5" and "-£5".
_LOOSE_SIGN = re.compile(r"^([-+]) ?([$£€¥₹]?) ?(?=[.,]?\d)")


class Notation(Struct, frozen=True):
    """How the show's language writes a number."""

    point: str = "."
    thousands: str = ","

    knows_any_script: ClassVar[bool] = True

    def at(self, revision: int) -> "Notation":
        """A show is marked to its end as it was begun, or a correction would undo the wrong sum."""
        return self if revision >= ANY_SCRIPT_FROM else _EarlierNotation(self.point, self.thousands)

    def read(self, typed: str) -> Decimal | None:
        """Returns nothing unless the whole text is one number. Spaces may part its thousands."""
        text = _signed(_plain(typed, self))
        spaced = _value(text, Notation(self.point, " "))
        number = _value(text, self) if spaced is None else spaced
        return number if sum(map(str.isdecimal, text)) <= MOST_DIGITS else None

    def written(self, number: Decimal) -> str:
        digits = f"{number:f}"
        digits = digits.rstrip("0").removesuffix(".") if "." in digits else digits
        return digits.replace(".", self.point) if number else "0"


class _EarlierNotation(Notation, frozen=True):
    knows_any_script: ClassVar[bool] = False


ENGLISH = Notation()


def as_written(typed: str, revision: int = ANY_SCRIPT_FROM, gap: str = " ") -> str:
    """Returns an answer that is fit to keep and to show, with `gap` for each control in it."""
    if revision >= ANY_SCRIPT_FROM:
        return tidy(legible(tidy(typed), gap))
    if gap:
        return tidy("".join(each if each.isprintable() else gap for each in typed))
    return "".join(filter(str.isprintable, unicodedata.normalize("NFC", " ".join(typed.split()))))


def _plain(text: str, notation: Notation) -> str:
    if text.isascii():
        return " ".join(text.lower().replace("`", "'").split())
    if notation.knows_any_script:
        text = in_ascii_digits(in_one_typing(text)).translate(_SCRIPTS_SIGNS)
        # Arabic's own separators are never in doubt, whatever the show's language.
        text = text.replace("٫", notation.point).replace("٬", notation.thousands)
    apart = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))
    seen = (e for e in apart if _is_seen(e, notation))
    plain = " ".join(unicodedata.normalize("NFC", "".join(seen)).translate(_PLAIN).split())
    return _DASH_AFTER_A_MARK.sub(" ", plain) if notation.knows_any_script else plain


def _is_seen(character: str, notation: Notation) -> bool:
    is_hidden = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    return not is_hidden or _is_a_newer_symbol(character, notation)


def _is_a_newer_symbol(character: str, notation: Notation) -> bool:
    code = ord(character)
    return notation.knows_any_script and (code in _FLAGS_TAGS or code in STAND_INS)


def _signed(text: str) -> str:
    """Puts a leading minus sign against its digits, and drops a plus sign."""
    return _LOOSE_SIGN.sub(lambda found: found[2] + found[1].strip("+"), text)


@lru_cache(maxsize=8)
def _number(notation: Notation) -> re.Pattern[str]:
    point, mark = re.escape(notation.point), re.escape(_plain(notation.thousands, notation) or " ")
    # India's languages part lakhs and crores after two digits.
    grouped = rf"[1-9]\d{{0,2}}(?:{mark}\d{{3}})+|[1-9]\d?(?:{mark}\d\d)+{mark}\d{{3}}"
    return re.compile(rf"(-?)({grouped}|\d+|(?={point}))(?:{point}(\d+))?")


def _value(text: str, notation: Notation) -> Decimal | None:
    if not (found := _number(notation).fullmatch(text)):
        return None
    return Decimal(f"{found[1]}0{''.join(filter(str.isdecimal, found[2]))}.{found[3] or 0}")


def _figures(text: str, notation: Notation) -> str:
    if (number := _value(text, notation)) is not None:
        return notation.written(number)
    parts = re.split(r"(\d+(?:[.,]\d+)*)", text)
    values = (None if part.isdecimal() else _value(part, notation) for part in parts)
    return "".join(
        part and (part.replace(" ", "") or " ") if value is None else notation.written(value)
        for part, value in zip(parts, values, strict=True)
    )


def _counts(character: str, notation: Notation) -> bool:
    kind = unicodedata.category(character)[0]
    return kind not in "PZC" or character in _SYMBOLS or _is_a_newer_symbol(character, notation)


def _bare(text: str, notation: Notation) -> str:
    parts = _FIGURES.split(text)
    kept = (
        _figures(part, notation) if n % 2 else "".join(e for e in part if _counts(e, notation))
        for n, part in enumerate(parts)
    )
    return "".join(kept) or text.replace(" ", "")


def words_of(typed: str, notation: Notation) -> list[str]:
    return [_bare(word, notation) for word in re.split(r"[ -]", _plain(typed, notation)) if word]


@lru_cache(maxsize=16_384)
def spellings(typed: str, notation: Notation) -> tuple[str, ...]:
    """Returns what counts of it, and lastly the same without any leading article.

    Two answers are the same if they have one of these in common.
    """
    text = _signed(_plain(typed, notation))
    article = _ARTICLE.match(text)
    return tuple(
        _bare(each, notation) for each in (text, *[text[e.end() :] for e in [article] if e])
    )
