"""Three on a Match on the stream overlay."""

from msgspec.structs import replace

from toam.games.match.rules.view import MatchView, SeatView, ShowdownView
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.views import money
from toam.rules.words import counted

RIDDLEGRAM_IS_UP = ("buzz", "codes", "ruling", "solution")
ENDINGS = {
    "": "Find three alike", "stop": "Trip over", "out-of-reach": "Out of reach",
    "timeout": "Out of time", "match": "It’s a match!",
}  # fmt: skip


def captions(view: MatchView) -> Captions:
    if view.phase == "over":
        return standings(view)
    plates = tuple(_plate(view, n, each) if each else None for n, each in enumerate(view.podiums))
    if view.showdown and view.phase in RIDDLEGRAM_IS_UP:
        return replace(_riddlegram(view, view.showdown), plates=plates)
    return Captions(*_announcement(view), plates=plates)


def _name(view: MatchView, seat: int | None) -> str:
    each = None if seat is None else view.podiums[seat]
    return each.name if each else ""


def _plate(view: MatchView, seat: int, each: SeatView) -> Nameplate:
    details = (
        view.showdown and view.phase != "choice" and counted(each.points, "point"),
        each.strikes and counted(each.strikes, "strike"),
        each.winnings and f"Won {money(each.winnings, view.currency)}",
    )
    in_control = view.control == seat and view.phase not in (*RIDDLEGRAM_IS_UP, "no-spare")
    won = in_control and view.phase == "match"
    return Nameplate(
        each.name,
        money(each.cash, view.currency),
        " · ".join(detail for detail in details if detail),
        "Winner" if won else "In control" if in_control else "Champion" * each.champion,
        lit=won or (view.phase == "ruling" and view.recognised == seat),
    )


def _riddlegram(view: MatchView, showdown: ShowdownView) -> Captions:
    current, tie = showdown.riddlegrams[showdown.current], showdown.number > showdown.length
    asked = Captions(
        showdown.spare_from or showdown.category,
        f"“{current.text}”" if current.exact else current.text,
        "Tie-breaker" if tie else f"{showdown.number} of {showdown.length}",
    )
    if view.phase == "ruling":
        how = "Nearer" if showdown.codes else "Buzzed in"
        return replace(asked, buzz=(how, _name(view, view.recognised)))
    if view.phase != "solution":
        return asked
    if showdown.verdict in ("right", "wrong"):
        verdict = f"{showdown.verdict.capitalize()}! A point to {_name(view, current.scorer)}"
        return replace(asked, answer=current.solution, verdict=verdict, tone=showdown.verdict)
    return replace(asked, answer=current.solution, verdict="Nobody scores")


def _announcement(view: MatchView) -> tuple[str, str]:
    """A heading, and what goes under it."""
    name, currency = _name(view, view.control), view.currency
    showdown, grid, bonus, leaver = view.showdown, view.grid, view.bonus, view.leaver
    match view.phase:
        case "category" if view.board:
            return f"{name}, pick a category", " · ".join(view.board)
        case "award" if showdown:
            award = showdown.award
            free = f" + {counted(award.free, 'free box', 'free boxes')}" if award.free else ""
            extra = " + doubler" if award.doubler else free
            return showdown.category, f"Playing for {money(award.cash, currency)}{extra}"
        case "no-spare":
            return "It’s a tie!", "A tie-breaker is on its way"
        case "result" if showdown:
            return f"{_name(view, showdown.winner)} wins the showdown!", ""
        case "choice":
            return f"{name}, it’s your choice", "Go to the grid, or another category?"
        case "special":
            return "The special symbol", view.special_prize
        case "sidebar":
            return "Sidebar game", view.special_prize
        case "grid" | "trip-over" | "match" | "uncovered" if grid:
            return ENDINGS[grid.ending], f"{money(grid.instant, currency)} bonus" * bool(
                grid.instant
            )
        case "digits" if bonus:
            return "Three in a Row", f"Call a digit for {money(bonus.digit_price, currency)}"
        case "prizes" if bonus and bonus.opened:
            return "Keep it, or open another?", money(bonus.opened[-1][1], currency)
        case "prizes":
            return "That’s a line!", "Open any digit for its prize"
        case "kept" | "payout" if bonus:
            return f"{name} wins", money(bonus.prize + bonus.cash_left, currency)
        case "farewell" if leaver:
            return "Thank you for playing", leaver.name
        case "retirement" if leaver:
            return f"{leaver.name} retires as champion!", money(leaver.winnings, currency)
    return "", ""
