"""What a game puts on the stream overlay. It is made from the audience's view alone."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from toam.rules.views import Standing, View, Wording

MOST_ROWS = 8


class Nameplate(Struct, frozen=True):
    name: str
    score: str
    detail: str = ""  # lesser figures
    tag: str = ""  # "In control", "Locked in"
    lit: bool = False


class Row(Struct, frozen=True):
    place: str
    name: str
    figure: str = ""


class Ranking(Struct, frozen=True):
    title: str
    rows: tuple[Row, ...]
    more: str = ""  # counts those who do not fit


class Captions(Struct, frozen=True):
    heading: str = ""
    text: str = ""  # the question, or what else the scene says
    aside: str = ""  # beside the heading: "2 of 5"
    answer: str = ""
    verdict: str = ""
    tone: Literal["", "right", "wrong"] = ""  # of the verdict
    buzz: tuple[str, str] | None = None  # ("Buzzed in", "Ada")
    plates: tuple[Nameplate | None, ...] = ()  # by podium
    ranking: Ranking | None = None
    at_zero: str = ""  # takes the place of `text` once the clock has run out


def ranking(words: Wording, title: str, everyone: Iterable[Row]) -> Ranking:
    rows = tuple(everyone)
    left_out = len(rows) - MOST_ROWS
    more = words.say("and-more", count=left_out) if left_out > 0 else ""
    return Ranking(title, rows[:MOST_ROWS], more)


def standings(view: View, words: Wording, title: str = "") -> Captions:
    def row(each: Standing) -> Row:
        return Row(str(each.place or "–"), each.name, words.money(each.amount, view.currency))

    title = title or words.say("final-standings")
    return Captions(ranking=ranking(words, title, map(row, view.standings)))
