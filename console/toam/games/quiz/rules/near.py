"""Finds the typed answers that come close enough to be put to the host (Q4)."""

import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

import regex

from toam.games.quiz.rules.simplified import SIMPLIFIED
from toam.rules.characters import in_one_typing, is_unspaced
from toam.rules.room.typed import Notation, spellings, words_of

ALIKE = 0.72  # the share of letters in common, in order
SHORTEST_WORD = 3
_MINOR = frozenset(("the", "a", "an", "and", "&", "of", "de", "van", "von", "der", "die", "das"))
# Vowel points and other marks, the tone of an emoji's skin, and Japanese's long vowel.
_OFTEN_LEFT_OUT = regex.compile(r"[\p{M}\U0001f3fb-\U0001f3ffーฯ]|\bال(?=\w\w)")
_OFTEN_SWAPPED = str.maketrans("ٱىیےکةۀہھךםןףץ", "ايييكههههכמנפצ")
_OFTEN_SWAPPED |= {kana: kana - 0x60 for kana in range(ord("ァ"), ord("ヶ") + 1)}
# A Hangul vowel in its standing form joins no syllable, so a slip costs one letter and not three.
_OFTEN_SWAPPED |= {0x1161 + number: 0x314F + number for number in range(21)}
_OFTEN_SWAPPED |= SIMPLIFIED
_EDGE_OF_A_NUMBER = regex.compile(r"(?<=\d)(?=\p{Lo})|(?<=\p{Lo})(?=\d)")  # as in 1945年


def _is_slip(given: str, right: str) -> bool:
    letters = ["".join(filter(str.isalnum, each)) for each in (given, right)]
    if letters[0] == letters[1]:
        return True
    if not any(map(str.isalpha, right)):  # Another number is no slip.
        return False
    if sorted(given) == sorted(right):
        return True
    one_letter = len(given) == len(right) > 2 and sum(map(str.__ne__, given, right)) == 1
    matcher = SequenceMatcher(None, given, right, autojunk=False)
    return one_letter or (matcher.quick_ratio() >= ALIKE and matcher.ratio() >= ALIKE)


def _is_part(some: list[str], whole: list[str]) -> bool:
    """Says whether each of the words is among the others, as a surname is in a name."""
    main = [word for word in some if len(word) >= SHORTEST_WORD or word.isdecimal()]
    if not main:  # A name as short as Li must be spelt right.
        return bool(some) and set(some) <= set(whole)
    return all(any(_is_slip(word, each) for each in whole) for word in main)


def _loosely(text: str) -> str:
    """Sets aside what writers of one word often differ in. Hangul comes apart into its letters."""
    apart = unicodedata.normalize("NFD", in_one_typing(text))
    return _EDGE_OF_A_NUMBER.sub(" ", _OFTEN_LEFT_OUT.sub("", apart)).translate(_OFTEN_SWAPPED)


def _is_within(one: str, other: str) -> bool:
    """Finds a part of a name, such as 夏目 in 夏目漱石, where no space sets it off."""
    part, whole = sorted((one, other), key=len)
    return is_unspaced(part) and sum(map(str.isalnum, part)) > 1 and part in whole


@lru_cache(maxsize=16_384)
def comes_close(given: str, right: str, notation: Notation) -> bool:
    if not notation.knows_any_script or (given + right).isascii():
        return _is_alike(given, right, notation)
    loose = _loosely(given), _loosely(right)
    if not any(map(str.isalnum, in_one_typing(given + right))):  # One emoji is no slip for another.
        return loose[0] == loose[1]
    return (
        _is_alike(given, right, notation)
        or _is_alike(*loose, notation)
        or _is_within(spellings(given, notation)[-1], spellings(right, notation)[-1])
    )


def _is_alike(given: str, right: str, notation: Notation) -> bool:
    if _is_slip(spellings(given, notation)[-1], spellings(right, notation)[-1]):
        return True
    one, other = ([w for w in words_of(e, notation) if w not in _MINOR] for e in (given, right))
    return len(one) + len(other) > 2 and (_is_part(one, other) or _is_part(other, one))
