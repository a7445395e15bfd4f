"""Five-Card Risk in a few steps, with the amounts in force."""

from toam.games.risk.rules.deck import HAND
from toam.games.risk.rules.state import Table
from toam.rules.how_to_play import HowToStep


def how_to_play(table: Table) -> tuple[HowToStep, ...]:
    rules, values = table.rules, table.rules.values
    wagers, limit = {"least": rules.least_wager}, "all that you have"
    if rules.most_wager:
        wagers["most"], limit = rules.most_wager, "{most}"
    return (
        HowToStep(
            "slots",
            "Pick a line",
            "Everyone gets {opening}. One spin sets what your questions are worth: {different},"
            " {pair} for a pair, or {alike} for three alike.",
            {
                "opening": rules.opening,
                "different": values.different,
                "pair": values.pair,
                "alike": values.alike,
            },
        ),
        HowToStep(
            "statement",
            "True or false?",
            "Statements each: {statements}. A right answer adds your value, and a wrong one costs"
            " nothing.",
            words={"statements": rules.statements},
        ),
        HowToStep(
            "wager",
            "Wager in secret",
            "Five cards lie face down, and we tell you which ones lose. Wager from {least} to "
            + limit
            + ".",
            wagers,
        ),
        HowToStep(
            "cards",
            "Freeze or risk",
            "Each winning card doubles your stake. Freeze to keep it, because a losing card takes"
            " it all. Five in a row turn {least} into {blitz}.",
            {"least": rules.least_wager, "blitz": rules.least_wager * 2**HAND},
        ),
    )
