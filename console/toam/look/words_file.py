"""Reads and checks a look file's `language`, `amounts` and `words`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from babel import Locale

from toam.formats.findings import Finding
from toam.formats.notices import tell
from toam.formats.settings import SettingsFile
from toam.formats.text import Undrawable, quoted, suggestion
from toam.formats.yaml_tree import fold
from toam.look.amounts import Amounts
from toam.look.file import AmountsEntry, LookFile
from toam.look.languages import locale_of, translations
from toam.look.words import NAME_LISTS, PLACEHOLDER, Forms, Typed, Words, forms_of, shipped
from toam.problem import Problem
from toam.rules.characters import length
from toam.rules.room.names import FEWEST_WORDS, LONGEST_WORD
from toam.rules.words import counted, listed

# A phrase may be this many times as long as its English, and may always have this many letters.
STRETCH, LETTERS = 3, 60
MOST_KEYS_NAMED = 5
PATTERN = re.compile(r"\{sign\} ?\{number\}|\{number\} ?\{sign\}")


def read_words(
    look: SettingsFile[LookFile], locate: Callable[[str], Path], undrawable: Undrawable
) -> Words:
    """Faults are left in `look`."""
    locale, typed = _locale(look), look.value.words
    own: dict[str, Forms] = {}
    if why := undrawable(Words(str(locale)).wording()):
        look.fault(why, "language")
    if isinstance(typed, dict):
        own = _Checker(look, locale, undrawable).phrases(typed, "words")
    elif typed:
        try:
            file = SettingsFile(locate(typed), Typed)
            own = _changed(_Checker(file, locale, undrawable).phrases(file.value))
            file.checked()
        except Problem as problem:
            look.include(problem, "words")
    words = Words(str(locale), own, _amounts(look, locale, undrawable))
    if locale.language not in ("en", *translations()) and (cause := _left_in_english(words, own)):
        tell(Finding(look.place("language"), cause))
    return words


def _changed(phrases: dict[str, Forms]) -> dict[str, Forms]:
    """In a copy of the English file, the untouched lines must not replace a translation.

    In a file that is mostly translated, a line that reads as English was meant to.
    """
    changed = {key: forms for key, forms in phrases.items() if forms != shipped("en")[key]}
    return changed if len(phrases) - len(changed) > len(shipped("en")) / 2 else phrases


def _left_in_english(words: Words, own: dict[str, Forms]) -> str | None:
    left = [
        key
        for key, forms in shipped("en").items()
        if key not in own
        and words.phrases[key] == forms
        and re.search("[a-z]{2}", PLACEHOLDER.sub("", forms["other"]), re.IGNORECASE)
    ]
    if not left:
        return None
    language = Locale(words.locale.language).english_name
    if not own:
        return (
            f"{language} does not come with the console, so the words will be in English. It has "
            f"{listed(list(translations().values()))}. For another, translate words.yaml."
        )
    named = left if len(left) <= MOST_KEYS_NAMED else [*left[:MOST_KEYS_NAMED], "others"]
    phrases = counted(len(left), "phrase")
    return f"your words have no {language} for {phrases}, which will be English: {listed(named)}."


def _locale(look: SettingsFile[LookFile]) -> Locale:
    try:
        return locale_of(look.value.language.strip() or "en")
    except ValueError as error:
        look.fault(str(error), "language")
        return Locale("en")


def _amounts(look: SettingsFile[LookFile], locale: Locale, undrawable: Undrawable) -> Amounts:
    typed, amounts = look.value.amounts, Amounts.usual_in(locale)
    given = {key: getattr(typed, key) for key in AmountsEntry.__struct_fields__}
    amounts = amounts._replace(**{key: each for key, each in given.items() if each is not None})
    # Whoever groups with one of these two marks writes decimals with the other.
    if amounts.thousands == amounts.decimal and None in (typed.thousands, typed.decimal):
        other = "." if amounts.decimal == "," else ","
        amounts = amounts._replace(**{"decimal" if typed.thousands else "thousands": other})
    if not PATTERN.fullmatch(amounts.pattern):
        cause = 'should be "{sign}{number}" or "{number}{sign}", with or without a space between'
        look.fault(cause, "amounts", "pattern")
    if amounts.thousands == amounts.decimal:
        look.fault("thousands and decimals need different marks", "amounts")
    for key in ("thousands", "decimal"):
        mark = getattr(amounts, key).strip()
        if why := "cannot be a letter or a digit" if mark.isalnum() else undrawable(mark):
            look.fault(why, "amounts", key)
    return amounts


class _Checker:
    def __init__(self, file: SettingsFile[Any], locale: Locale, undrawable: Undrawable) -> None:
        self._fault, self._locale, self._undrawable = file.fault, locale, undrawable

    def phrases(self, given: Typed, *keys: str) -> dict[str, Forms]:
        phrases: dict[str, Forms] = {}
        for typed, phrase in given.items():
            key = fold(typed)
            if key not in shipped("en"):
                advice = suggestion(key, shipped("en"))
                advice = advice if advice.endswith("?") else "`toam init` lists them in words.yaml."
                self._fault(f"no such key. {advice}", *keys, typed)
            elif key in phrases:
                self._fault("is given twice", *keys, typed)
            else:
                phrases[key] = self._forms(key, phrase, *keys, typed)
        return phrases

    def _forms(self, key: str, phrase: str | dict[str, str], *keys: str) -> Forms:
        english = shipped("en")[key]
        names = {name for text in english.values() for name in PLACEHOLDER.findall(text)}
        has_a_number = len(english) > 1 or "count" in names
        rule = self._locale.ordinal_form if "place" in names else self._locale.plural_form
        # English's own forms pass too, so that a copy of its file can be changed bit by bit.
        categories = sorted({*rule.tags, *filter(str.isalpha, english)})
        forms = {fold(form): text for form, text in forms_of(phrase).items()}
        if isinstance(phrase, dict) and not has_a_number:
            cause = "has no number in it, so it takes one phrase. Put that in quotation marks"
            self._fault(cause, *keys)
            return english
        if "other" not in forms:
            self._fault("needs an `other` form, for every number not listed", *keys)
        for typed, (form, text) in zip(forms_of(phrase), forms.items(), strict=False):
            place = keys if isinstance(phrase, str) else (*keys, typed)
            if not (form.isdecimal() or form in categories):
                self._fault(f"should be a number, or one of: {', '.join(categories)}", *place)
            longest = max(LETTERS, STRETCH * max(map(len, english.values())))
            if length(text) > longest:
                self._fault(f"can have {longest} characters, not {length(text)}", *place)
            elif why := _unfit(key, text, names) or self._undrawable(text):
                self._fault(why, *place)
        return forms


def _unfit(key: str, text: str, names: set[str]) -> str | None:
    wrong = _wrong_placeholder(text, names)
    return wrong or (_unfit_for_names(text.split()) if key in NAME_LISTS else None)


def _unfit_for_names(words: list[str]) -> str | None:
    if len(set(words)) < FEWEST_WORDS:
        return f"needs {FEWEST_WORDS} different words or more, with spaces between them"
    longest = max(words, key=length)
    too_long = f"{quoted(longest)} is too long. A word can have {LONGEST_WORD} letters."
    return too_long if length(longest) > LONGEST_WORD else None


def _wrong_placeholder(text: str, names: set[str]) -> str | None:
    rest = PLACEHOLDER.sub(lambda found: "" if found[1] in names else found[0], text)
    if stray := re.search(r"\{[^{}]*\}|[{}]", rest):
        known = ", ".join(f"{{{name}}}" for name in sorted(names))
        return f"{quoted(stray[0])} is not a placeholder here. It has {known or 'none'}."
    return None
