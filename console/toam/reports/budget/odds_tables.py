"""The exact odds in words, beside what the rules in force pay for them."""

from collections.abc import Iterator
from fractions import Fraction

from toam.games.match.rules.settings import MatchRules
from toam.games.risk.rules.deck import HAND, THEMES
from toam.games.risk.rules.settings import RiskRules
from toam.reports.budget.odds import Odds
from toam.reports.budget.tables import Table, percent
from toam.rules.views import money

_HEAD = ("Exactly", "About")
_BLOCKERS = {"stop": "the stop sign", "no-match": "no match", "wild": "the wild"}


def _row(label: str, chance: Fraction) -> tuple[str, ...]:
    return label, str(chance), percent(float(chance))


def match_tables(odds: Odds, rules: MatchRules) -> Iterator[Table]:
    def sum_of(amount: int) -> str:
        return money(amount, rules.currency)

    doubler, free = odds.award["doubler"], odds.award["free_boxes"]
    yield Table("An award has", _HEAD, [_row("A doubler", doubler), _row("Free boxes", free)])

    plain, special = odds.instant_match, odds.instant_match_with_special_symbol
    rows = [_row(f"With {words}", plain[blocker]) for blocker, words in _BLOCKERS.items()]
    rows += [
        _row(f"With {words} and the special symbol", special[blocker])
        for blocker, words in _BLOCKERS.items()
        if special[blocker] != plain[blocker]
    ]
    note = f"One box in each column. It pays {sum_of(rules.match.instant)}."
    if special == plain:
        note += " The special symbol does not change these chances."
    yield Table("An instant match", _HEAD, rows, note)

    bonus = rules.three_in_a_row
    bought = min(rules.match.cash // bonus.digit_price, max(odds.line_in_digits))
    yield Table(
        "A line in Three in a Row",
        _HEAD,
        [_row(f"In {count} digits", chance) for count, chance in odds.line_in_digits.items()],
        f"A line in the first three pays {sum_of(bonus.quick_line)}. The"
        f" {sum_of(rules.match.cash)} for a match buys {bought} of these digits by itself.",
    )


def risk_tables(odds: Odds, rules: RiskRules) -> Iterator[Table]:
    values = rules.values
    kinds = {
        "different": ("Three different", values.different),
        "pair": ("A pair", values.pair),
        "alike": ("Three alike", values.alike),
    }
    yield Table(
        "A slot line has",
        (*_HEAD, "A question pays"),
        [
            (*_row(label, odds.slot_line[kind]), money(value, rules.currency))
            for kind, (label, value) in kinds.items()
        ],
    )

    counts = [str(count) for count in range(1, HAND + 1)]
    themes = [(theme.title, odds.themes[name]) for name, theme in THEMES.items()]
    rows = []
    for title, chances in themes:
        rows += [(title, *map(str, chances)), ("", *(percent(float(each)) for each in chances))]
    played = f"These rules always play {THEMES[rules.theme].title}." if rules.theme else ""
    yield Table("Winning cards", counts, rows, played)
    yield Table(
        "Return, stopping at card",
        counts,
        [
            (title, *(f"×{float(each * 2**count):.2f}" for count, each in enumerate(chances, 1)))
            for title, chances in themes
        ],
        "What a wager comes back as, on average. Above ×1, the cards cost the show money.",
    )
