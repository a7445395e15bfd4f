"""Five-Card Risk in a few steps, with the amounts in force."""

from toam.games.risk.rules.deck import HAND
from toam.games.risk.rules.state import Table
from toam.rules.how_to_play import HowToStep


def how_to_play(table: Table) -> tuple[HowToStep, ...]:
    rules, values = table.rules, table.rules.values
    wagers = {"least": rules.least_wager} | ({"most": rules.most_wager} if rules.most_wager else {})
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
            "You each face one statement. A right answer adds your value, and a wrong one costs"
            " nothing."
            if rules.statements == 1
            else "You each face {count} statements. A right answer adds your value, and a"
            " wrong one costs nothing.",
            words={"count": rules.statements},
        ),
        HowToStep(
            "wager",
            "Wager in secret",
            "Five cards lie face down, and we tell you which ones lose. Wager from {least} to"
            " {most}."
            if rules.most_wager
            else "Five cards lie face down, and we tell you which ones lose. Wager from {least} to"
            " all that you have.",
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
