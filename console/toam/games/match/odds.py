"""Exact chances, counted from the game's own grids and lines, beside what the rules pay."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, product
from math import prod
from typing import Literal

from msgspec import Struct

from toam.formats.tables import Table
from toam.games.match.rules import grid
from toam.games.match.rules.bonus import DIGITS, LINES, find_line
from toam.games.match.rules.settings import MatchRules
from toam.games.match.rules.state import Trip
from toam.games.odds import CHANCE_HEAD, Odds, chance_row
from toam.rules.views import money

Blocker = Literal["stop", "no-match", "wild"]
_BLOCKERS: dict[Blocker, str] = {
    "stop": "the stop sign",
    "no-match": "no match",
    "wild": "the wild",
}


class Chances(Struct, frozen=True):
    instant_match: dict[Blocker, Fraction]
    instant_match_with_special_symbol: dict[Blocker, Fraction]
    line_in_digits: dict[int, Fraction]
    award: dict[str, Fraction]


def match_odds(rules: MatchRules) -> Odds:
    plain, special = (
        {blocker: instant_match(blocker, special=special) for blocker in _BLOCKERS}
        for special in (False, True)
    )
    award = {
        "doubler": Fraction(rules.awards.doubler_percent, 100),
        "free_boxes": Fraction(rules.awards.free_percent, 100),
    }
    chances = Chances(plain, special, line_in_digits(), award)
    return Odds(chances, list(_tables(chances, rules)))


def instant_match(blocker: Blocker, *, special: bool) -> Fraction:
    """That one box from each column is a match."""
    top_row = tuple((column, 0) for column in range(3))
    grids = matches = 0
    for layout in grid.layouts(special, ()):
        # Only the top boxes count, so one order stands for all that begin as it does.
        tops = [Counter(order[0] for order in orders) for orders in layout]
        samples = [{order[0]: order for order in orders}.values() for orders in layout]
        for columns in product(*samples):
            trip = Trip(columns, blocker, 0, special, top_row)
            ways = prod(top[order[0]] for top, order in zip(tops, columns, strict=True))
            grids += ways
            matches += ways if grid.find_match(trip, grid.showing(trip)) else 0
    return Fraction(matches, grids)


def line_in_digits() -> dict[int, Fraction]:
    """That so many digits hold a line, from the fewest that can to the fewest that must."""
    chances: dict[int, Fraction] = {}
    count = len(LINES[0])
    while 1 not in chances.values():
        lines = [bool(find_line(places)) for places in combinations(range(len(DIGITS)), count)]
        chances[count] = Fraction(sum(lines), len(lines))
        count += 1
    return chances


def _tables(odds: Chances, rules: MatchRules) -> Iterator[Table]:
    def sum_of(amount: int) -> str:
        return money(amount, rules.currency)

    doubler, free = odds.award["doubler"], odds.award["free_boxes"]
    yield Table(
        "An award has",
        CHANCE_HEAD,
        [chance_row("A doubler", doubler), chance_row("Free boxes", free)],
    )

    plain, special = odds.instant_match, odds.instant_match_with_special_symbol
    rows = [chance_row(f"With {words}", plain[blocker]) for blocker, words in _BLOCKERS.items()]
    rows += [
        chance_row(f"With {words} and the special symbol", special[blocker])
        for blocker, words in _BLOCKERS.items()
        if special[blocker] != plain[blocker]
    ]
    note = f"One box in each column. It pays {sum_of(rules.match.instant)}."
    if special == plain:
        note += " The special symbol does not change these chances."
    yield Table("An instant match", CHANCE_HEAD, rows, note)

    bonus = rules.three_in_a_row
    bought = min(rules.match.cash // bonus.digit_price, max(odds.line_in_digits))
    yield Table(
        "A line in Three in a Row",
        CHANCE_HEAD,
        [chance_row(f"In {count} digits", chance) for count, chance in odds.line_in_digits.items()],
        f"A line in the first three pays {sum_of(bonus.quick_line)}. The"
        f" {sum_of(rules.match.cash)} for a match buys {bought} of these digits by itself.",
    )
