"""Builds an OSC message in a receiver's own words, like `/cue/1{podium}/start` or `/text {who}`."""

import re
from collections.abc import Iterable, Mapping

from pythonosc.osc_message_builder import OscMessageBuilder

from toam.formats.text import quoted, suggestion
from toam.rules.characters import is_legible
from toam.rules.direction import without_direction_marks
from toam.studio.facts import BLANK, Fact

_WORD = re.compile(r"""["“][^"”]*["”](?!\S)|'[^']*'(?!\S)|\S+""")
_FACT = re.compile(r"\{([^{}]*)\}")
_QUOTES = "\"“'"


def osc_message(address: str, arguments: Iterable[Fact | float]) -> bytes:
    builder = OscMessageBuilder(address)
    for argument in arguments:
        builder.add_arg(
            without_direction_marks(argument) if isinstance(argument, str) else argument
        )
    return builder.build().dgram


class Wording:
    def __init__(self, text: str) -> None:
        """Raises ValueError with the cause."""
        self._address, *self._words = _WORD.findall(text) or [""]
        if not re.fullmatch(r"/[!-~]+", self._address) or not is_legible(text):
            raise ValueError(f"{quoted(text)} should begin with an OSC address, such as /go")
        for name in _FACT.findall(text):
            if name not in BLANK:
                raise ValueError(
                    f"there is no fact called {quoted(name)}. {suggestion(name, BLANK)}"
                )
        for name in _FACT.findall(self._address):
            # Otherwise a contestant called * would fire every cue.
            if isinstance(BLANK[name], str):
                raise ValueError(f"{{{name}}} is text, so put it after the address and a space")
        if re.search("[{}]", _FACT.sub("", text)):
            raise ValueError(f"{quoted(text)} has a bracket with no partner")
        if any(each[0] in _QUOTES and not re.fullmatch(".+[\"”']", each) for each in self._words):
            raise ValueError(f"{quoted(text)} has a quotation mark with no partner")

    def message(self, facts: Mapping[str, Fact]) -> bytes:
        return osc_message(_filled(self._address, facts), (_value(w, facts) for w in self._words))


def _filled(text: str, facts: Mapping[str, Fact]) -> str:
    return _FACT.sub(lambda found: str(facts[found[1]]), text)


def _value(word: str, facts: Mapping[str, Fact]) -> Fact | float:
    if found := _FACT.fullmatch(word):
        return facts[found[1]]
    if re.fullmatch(r"-?[0-9]{1,18}", word):
        return int(word)
    if re.fullmatch(r"-?[0-9]{0,18}\.[0-9]+", word):
        return float(word)
    return _filled(word[1:-1] if word[0] in _QUOTES else word, facts)
