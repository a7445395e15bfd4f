"""Exact chances, counted from the engine's own deck, grids and lines."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod
from typing import Literal, get_args

from msgspec import Struct

from toam.games.match.rules import grid
from toam.games.match.rules.bonus import DIGITS, LINES, find_line
from toam.games.match.rules.settings import MatchRules
from toam.games.match.rules.state import Trip
from toam.games.risk.rules import view
from toam.games.risk.rules.deck import HAND, RANKS, THEMES, Theme, unseen_cards
from toam.games.risk.rules.slots import playable_grids, symbols_on

Blocker = Literal["stop", "no-match", "wild"]
Hand = tuple[tuple[str, ...], str, Fraction]  # the cards showing, the extra rank, and how likely


class Odds(Struct, frozen=True):
    themes: dict[str, list[Fraction]]  # of 1 to 5 winning cards
    slot_line: dict[str, Fraction]
    instant_match: dict[str, Fraction]  # by blocker
    instant_match_with_special_symbol: dict[str, Fraction]
    line_in_digits: dict[int, Fraction]
    award: dict[str, Fraction]


def work_out(rules: MatchRules) -> Odds:
    plain, special = (
        {blocker: instant_match(blocker, special=special) for blocker in get_args(Blocker)}
        for special in (False, True)
    )
    return Odds(
        themes={name: winning_cards(theme) for name, theme in THEMES.items()},
        slot_line=slot_line(),
        instant_match=plain,
        instant_match_with_special_symbol=special,
        line_in_digits=line_in_digits(),
        award={
            "doubler": Fraction(rules.awards.doubler_percent, 100),
            "free_boxes": Fraction(rules.awards.free_percent, 100),
        },
    )


def winning_cards(theme: Theme) -> list[Fraction]:
    """That the first card wins, the first two do, and so on."""
    extras = RANKS if theme.pairs else ("",)
    hands: list[Hand] = [((), extra, Fraction(1, len(extras))) for extra in extras]
    chances = [_next_wins(theme, hands)]
    while len(chances) < HAND:
        # Hands that leave the same ranks losing have the same future, so one stands for them all.
        alike: dict[frozenset[str], Hand] = {}
        for showing, extra, odds in hands:
            unseen = unseen_cards(showing)
            each = odds / len(unseen)
            for hand in ((*showing, c) for c in unseen if theme.wins(c, showing, extra)):
                losing = frozenset(theme.losing_ranks(hand, extra))
                alike[losing] = (hand, extra, each + (alike[losing][2] if losing in alike else 0))
        hands = list(alike.values())
        chances.append(_next_wins(theme, hands))
    return chances


def _next_wins(theme: Theme, hands: list[Hand]) -> Fraction:
    return sum((odds * theme.chance(showing, extra) for showing, extra, odds in hands), Fraction())


def slot_line() -> dict[str, Fraction]:
    """What a line picked by lot holds."""
    held = Counter(symbols_on(slots, line) for slots in playable_grids() for line in view.LINES)
    kinds = {"different": 3, "pair": 2, "alike": 1}
    return {kind: Fraction(held[symbols], held.total()) for kind, symbols in kinds.items()}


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
