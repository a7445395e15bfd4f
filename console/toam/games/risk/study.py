"""What is counted in a round of Five-Card Risk."""

from toam.games.risk.rules.view import RiskView
from toam.games.study import Outcome, Study


def _watch(view: RiskView, outcome: Outcome) -> None:
    if view.phase != "over" or not view.cards:
        return
    counts, paid = outcome.counts, outcome.paid
    podiums = [each for each in view.podiums if each]
    statuses = [each.status for each in podiums]
    turned = sum(map(bool, view.cards.cards))
    counts["statements"] = sum(len(each.marks) for each in podiums)
    counts["winning_cards"] = turned - ("bust" in statuses)
    counts["top_score"] = max(each.score for each in podiums)
    counts["blitz"] = "blitz" in statuses
    counts["all_bust"] = set(statuses) == {"bust"}
    counts["top_value"] = any(each.value == max(view.values) for each in podiums)
    for each in podiums:
        answers = each.value * sum(each.marks)
        paid["answers"] += answers
        paid[each.status] += each.stake - each.wager
        paid["opening"] += each.score - answers - (each.stake - each.wager)


STUDY = Study(
    unit="round",
    payout="The payout is the three final scores together. Every round starts from zero.",
    sums={"top_score": "Top score only"},
    uses={"statements": "Statements", "winning_cards": "Winning cards"},
    bonuses={
        "blitz": "Blitz",
        "top_value": "Somebody's line has the top value",
        "all_bust": "All three lose their wagers",
    },
    sources={
        "opening": "Opening money",
        "answers": "Right answers",
        "frozen": "Freezes",
        "blitz": "Blitzes",
        "bust": "Wagers lost",
    },
    watch=_watch,
    pack_unit="Statements",
)
