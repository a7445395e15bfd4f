"""What a game puts on the stream overlay. It is made from the audience's view alone."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from toam.rules.views import Standing, View, money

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


def ranking(title: str, everyone: Iterable[Row]) -> Ranking:
    rows = tuple(everyone)
    left_out = len(rows) - MOST_ROWS
    return Ranking(title, rows[:MOST_ROWS], f"and {left_out:,} more" if left_out > 0 else "")


def standings(view: View, title: str = "Final standings") -> Captions:
    def row(each: Standing) -> Row:
        return Row(str(each.place or "–"), each.name, money(each.amount, view.currency))

    return Captions(ranking=ranking(title, map(row, view.standings)))
