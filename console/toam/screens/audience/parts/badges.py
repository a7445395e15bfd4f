"""The letters and the colour that stand for a contestant who has no photograph."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import regex

from toam.look.colours import Colour
from toam.rules.views import View
from toam.screens.audience.parts.shot import Shot

Letters = tuple[str, ...]  # each is whole, with its marks
_WORD = regex.compile(r"[\p{L}\p{N}][\w'’]*")
# In Thai and Lao, some vowels are written before the consonant that they belong to.
_LETTER = regex.compile(r"\p{Logical_Order_Exception}?\X")
EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Extended_Pictographic}|.\ufe0f")
_ARTICLE = regex.compile(r"^ال(?=\w{3})")  # "the", with which most teams' names begin
_CASELESS = regex.compile(r"(?![\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}])\p{Lo}")
NON_JOINER = "\u200c"


class Badge(NamedTuple):
    letters: Letters
    face: Colour


Badges = Mapping[str, Badge]  # by name


def unjoined(letters: Letters) -> str:
    """Where there are no capitals, as in Arabic, a space keeps initials from making a word."""
    return (" " if any(map(_CASELESS.match, letters)) else "").join(letters)


def _letters(shot: Shot[View], word: str) -> list[str]:
    if shot.look.words.locale.language == "ar":
        word = _ARTICLE.sub("", word)
    return [each.rstrip(NON_JOINER) for each in _LETTER.findall(word)]


def _initials(shot: Shot[View], name: str) -> Letters:
    """A name that starts with an emoji is known by that."""
    words = [] if EMOJI.match(name) else _WORD.findall(name)
    first, *rest = words or [name]
    initials = _letters(shot, first)[:1] or [""]
    if rest:
        initials += rest[-1][-2:] if rest[-1].isdecimal() else _letters(shot, rest[-1])[:1]
    return tuple(map(shot.capitals, initials))


def letters_for(shot: Shot[View], names: Sequence[str]) -> list[Letters]:
    """Returns each name's initials. Where those are shared, a letter of the name is added."""
    initials = [_initials(shot, name) for name in names]
    shared, given = Counter(initials), set(initials)
    letters = []
    for name, own in zip(names, initials, strict=True):
        if shared[own] > 1:
            others = (e for word in reversed(name.split()) for e in _letters(shot, word)[1:])
            longer = ((*own, e.lower()) for e in others if e[:1].isalnum() or EMOJI.match(e))
            own = next((each for each in longer if each not in given), own)
            given.add(own)
        letters.append(own)
    return letters


def badges_for(shot: Shot[View], names: Sequence[str]) -> Badges:
    """Returns badges that tell apart people who are seen together. Neighbours differ in colour."""
    colours = shot.colours
    faces = (colours.red, colours.green, colours.blue, colours.yellow)
    return {
        name: Badge(letters, faces[n % len(faces)])
        for n, (name, letters) in enumerate(zip(names, letters_for(shot, names), strict=True))
    }
