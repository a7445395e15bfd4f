"""The words on the big screen, in the show's language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import TypeVar, cast

from babel import Locale
from msgspec import Struct
from msgspec.structs import replace

from toam.formats.settings import read_settings
from toam.look import stock
from toam.look.amounts import NO_BREAK, Amounts
from toam.rules.characters import has_right_to_left
from toam.rules.direction import RIGHT_TO_LEFT_MARK, isolated, left_to_right
from toam.rules.messages import IN_POINTS, Amount, Joined, Message, Text
from toam.rules.room.names import MadeUpNames

# The whole of the template language: a name in braces stands for a value.
PLACEHOLDER = re.compile(r"\{([a-z]+)\}")
NAME_LISTS = ("made-up-first", "made-up-second", "computer-names")
V = TypeVar("V")
_ENGLISH = Locale("en")
_SPACE_AT_PUNCTUATION = re.compile(r" (?=[?!:;%]|»(?![\w{]))|(?<![\w}.?!]«)(?<=«) ")
Typed = dict[str, str | dict[str, str]]
Forms = Mapping[str, str]  # by number or plural category; there is always an "other"


def forms_of(typed: str | Forms) -> Forms:
    """Returns each form as one line, in which French punctuation stays with its word."""
    forms = {"other": typed} if isinstance(typed, str) else typed
    lines = ((form, " ".join(text.split())) for form, text in forms.items())
    return {form: _SPACE_AT_PUNCTUATION.sub(NO_BREAK, line) for form, line in lines}


@cache
def shipped(language: str) -> Mapping[str, Forms]:
    """Returns a stock language's phrases, or none if it does not come with the console."""
    file = stock.ASSETS / "words" / f"{language}.yaml"
    typed = read_settings(file, Typed) if file.is_file() else {}
    return {key: forms_of(each) for key, each in typed.items()}


def _spelt_for(locale: Locale) -> Mapping[str, Forms]:
    """Returns the stock phrases of its language. Switzerland and Liechtenstein write no ß."""
    phrases = shipped(locale.language)
    if locale.territory not in ("CH", "LI"):
        return phrases
    return {
        key: {form: text.replace("ß", "ss") for form, text in forms.items()}
        for key, forms in phrases.items()
    }


@dataclass(init=False)
class Words:
    """Each phrase is the producer's own, or else the language's, or else English.

    Where two directions of writing could meet, each value in a phrase is isolated from the rest.
    """

    locale: Locale
    right_to_left: bool
    amounts: Amounts
    phrases: Mapping[str, Forms]

    def __init__(
        self, language: str = "en", own: Mapping[str, Forms] | None = None,
        amounts: Amounts | None = None,
    ) -> None:  # fmt: skip
        self.locale = Locale.parse(language)
        self.right_to_left = self.locale.text_direction == "rtl"
        self.amounts = amounts or Amounts.usual_in(self.locale)
        own = own or {}
        # Whoever has reworded a phrase, but not its form for points, wants their own words.
        also = {key + IN_POINTS: forms for key, forms in own.items() if forms != shipped("en")[key]}
        also = {key: forms for key, forms in also.items() if key in shipped("en")}
        self.phrases = {**shipped("en"), **_spelt_for(self.locale), **also, **own}

    @property
    def language(self) -> str:
        """Returns its code as a page's `lang` takes it."""
        return str(self.locale).replace("_", "-")

    @property
    def direction(self) -> str:
        """Returns it as a page's `dir` takes it."""
        return "rtl" if self.right_to_left else "ltr"

    def text(self, text: Text) -> str:
        match text:
            case Message(key, _, otherwise) if otherwise and key not in self.phrases:
                return otherwise
            case Message(key, values):
                return self.say(key, **dict(values))
            case Amount(size, currency):
                return self.money(size, currency)
            case Joined(parts, between):
                if between == ": " and self.locale.language == "fr":
                    between = NO_BREAK + between
                return self._led(between.join(filter(None, map(self._apart, parts))))
        return text

    def _apart(self, text: Text) -> str:
        return isolated(self.text(text), self.right_to_left)

    def _led(self, text: str) -> str:
        """Gives the language's direction to a line that has no letters outside its isolates."""
        return RIGHT_TO_LEFT_MARK + text if self.right_to_left and text else text

    def worded(self, view: V) -> V:
        """Returns the view with every message in it put into words, as a page is sent it."""
        return cast(V, self._worded(view))

    def _worded(self, part: object) -> object:
        if isinstance(part, Message | Amount | Joined):
            return self.text(part)
        if isinstance(part, Struct):
            fields = part.__struct_fields__
            return replace(part, **{name: self._worded(getattr(part, name)) for name in fields})
        if isinstance(part, dict):
            return {key: self._worded(each) for key, each in part.items()}
        return tuple(map(self._worded, part)) if type(part) is tuple else part

    def say(self, key: str, /, **given: Text | int) -> str:
        """A `count` picks the plural form, and a `place` the ordinal one."""
        values = {name: e if isinstance(e, int) else self._apart(e) for name, e in given.items()}
        forms, count, place = self.phrases[key], values.get("count"), values.get("place")
        text = forms["other"]
        if isinstance(number := place or count, int) and len(forms) > 1:
            locale = _ENGLISH if forms == shipped("en")[key] else self.locale
            category = locale.ordinal_form(number) if place else locale.plural_form(number)
            text = forms.get(str(number), forms.get(category, text))
        if isinstance(count, int):
            values["count"] = self.amounts.number(count)
        is_wordless = self.right_to_left and not any(map(str.isalpha, PLACEHOLDER.sub("", text)))
        return self._led(_filled(text, values)) if is_wordless else _filled(text, values)

    def money(self, amount: int | Decimal, currency: str, is_gain: bool = False) -> str:
        """A currency that begins with a space is a word, and follows the number.

        In any direction of writing, a plus or minus sign is on the left of the digits.
        """
        sign, size = "−" if amount < 0 else "+" * is_gain, abs(Decimal(amount))
        whole = size == int(size)
        number = self.amounts.number(size, 0 if whole else 2)
        if currency == " points" and whole:
            text = self.say("score-in-points", count=int(size))
            if sign and number not in text:  # A form such as "one point" has no place for it.
                text = _filled(self.phrases["score-in-points"]["other"], {"count": number})
        elif currency == " points":
            text = _filled(self.phrases["score-in-points"]["other"], {"count": number})
        elif currency.startswith(" "):
            text = number + (currency.removesuffix("s") if size == 1 else currency)
        else:
            text = self.amounts.with_sign(number, currency)
        if has_right_to_left(text):
            return text.replace(number, left_to_right(sign + number), 1) if sign else text
        if not self.right_to_left or sign + text == number:
            return sign + text
        before, _, after = text.partition(number)
        if before or not (unit := after.lstrip()):
            return left_to_right(sign + text)
        # The number is to be read first, so its currency goes on its left.
        gap = after.removesuffix(unit)
        return self._led(left_to_right(sign + number) + gap + left_to_right(unit))

    def wording(self) -> str:
        """Returns all of its phrases, run together."""
        return "".join(text for forms in self.phrases.values() for text in forms.values())

    def made_up_names(self) -> MadeUpNames:
        first, second = self.names("made-up-first"), self.names("made-up-second")
        return MadeUpNames(first, second, self.phrases["unnamed-player"]["other"])

    def names(self, key: str) -> tuple[str, ...]:
        """Returns the words of one of the `NAME_LISTS`."""
        return tuple(self.phrases[key]["other"].split())


def _filled(text: str, values: Mapping[str, str | int]) -> str:
    if not values:
        return text
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


@cache
def english() -> Words:
    """Returns the stock words, which are the crew's whatever the show's language."""
    return Words()
