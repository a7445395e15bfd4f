"""What is counted in a game of Three on a Match."""

from toam.games.match.rules.game import ThreeOnAMatch
from toam.games.match.rules.supply import BOARD_SIZE
from toam.games.match.rules.view import MatchView
from toam.games.study import Outcome, Study
from toam.rules.setup import Setup


def _watch(view: MatchView, outcome: Outcome) -> None:
    counts, paid = outcome.counts, outcome.paid
    match view.phase:
        case "solution" if view.showdown:
            counts["riddlegrams"] += 1
            counts["tie_breakers"] += view.showdown.number > view.showdown.length
        case "result" if view.showdown:
            counts["showdowns"] += 1
            counts["doubler"] += view.showdown.award.doubler
            counts["sweep"] += view.showdown.sweep
        case "uncovered":
            counts["trips"] += 1
        case "match" if view.grid:
            counts["instant_match"] += len(view.grid.called) == 3
            counts["special_symbol"] += view.grid.special_won
            paid["instant_match"] = view.grid.instant
            # Nothing else has gone to winnings yet.
            paid["special_symbol"] = outcome.payout - view.grid.instant
        case "payout" if view.bonus:
            counts["line"] += bool(view.bonus.line)
            counts["quick_line"] += bool(view.bonus.line) and len(view.bonus.called) == 3
            paid["quick_line"] = view.bonus.quick_line
            paid["prize"] = view.bonus.prize
            paid["cash"] = view.bonus.cash_left
        case "retirement" if view.leaver:
            counts["retirement"] += 1
            paid["retirement"] = view.leaver.winnings - view.leaver.before


def _warm_up(setup: Setup) -> int:
    """Ten times as long as a contestant stays, so that the first two have left no trace."""
    return 20 * ThreeOnAMatch.of(setup).table.rules.match.strikes_to_leave


STUDY = Study(
    unit="game",
    payout="The payout is all that a game adds to winnings. Games are played as one long series,"
    " with champions, runs and strikes carried on.",
    uses={
        "showdowns": "Showdowns",
        "riddlegrams": "Riddlegrams",
        "tie_breakers": "Of which tie-breakers",
        "trips": "Trips to the grid",
    },
    bonuses={
        "instant_match": "Instant match",
        "quick_line": "Line in the first three digits",
        "special_symbol": "Special symbol",
        "retirement": "Retirement",
        "line": "Any line in Three in a Row",
        "doubler": "Doubler",
        "sweep": "Showdown swept",
    },
    sources={
        "prize": "Three in a Row prizes",
        "instant_match": "Instant matches",
        "quick_line": "Lines in the first three digits",
        "retirement": "Retirements",
        "special_symbol": "Special symbols",
        "cash": "Cash left over",
    },
    watch=_watch,
    warm_up=_warm_up,
    pack_unit="Categories",
    pack_extra=BOARD_SIZE - 1,
)
