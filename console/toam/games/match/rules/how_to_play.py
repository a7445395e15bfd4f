"""Three on a Match in a few steps, with the amounts in force."""

from toam.games.match.rules.state import Table
from toam.rules.how_to_play import HowToStep

RECOGNITION = {
    "buzzers": "Buzz first and solve it for a point. Get it wrong, and the point is your rival’s.",
    "buzzcodes": "Write your answer and a number. Whoever is nearer the drawn number answers.",
}


def how_to_play(table: Table) -> tuple[HowToStep, ...]:
    rules = table.rules
    left, middle, right = rules.grid.prices
    return (
        HowToStep(
            "riddlegram",
            "Solve the riddlegrams",
            "A riddlegram is a familiar phrase in other words. "
            + RECOGNITION[rules.showdown.recognise],
        ),
        HowToStep(
            "award",
            "Win the showdown",
            "Each showdown point pays {point}. The best of {count} also takes the category’s"
            " hidden award: {least} to {most}.",
            {"point": rules.showdown.point, "least": rules.awards.least, "most": rules.awards.most},
            {"count": rules.showdown.riddlegrams},
        ),
        HowToStep(
            "grid",
            "Make a match",
            "Spend your cash on boxes at {left}, {middle} and {right}. Find the same picture in all"
            " three columns to win the game, and {cash}.",
            {"left": left, "middle": middle, "right": right, "cash": rules.match.cash},
        ),
        HowToStep(
            "digits",
            "Three in a Row",
            "The winner calls digits at {price} each. Line up three to choose a prize of {least}"
            " or more.",
            {"price": rules.three_in_a_row.digit_price, "least": rules.three_in_a_row.prize_step},
        ),
    )
