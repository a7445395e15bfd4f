"""Three on a Match on the stream overlay."""

from msgspec.structs import replace

from toam.games.match.rules.view import MatchView, SeatView, ShowdownView
from toam.games.match.rules.wording import award_in_full, progress, quoted, special_prize
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.views import Wording

RIDDLEGRAM_IS_UP = ("buzz", "codes", "ruling", "solution")
ENDINGS = {"": "find-three", "match": "a-match"}


def captions(view: MatchView, words: Wording) -> Captions:
    if view.phase == "over":
        return standings(view, words)
    plates = tuple(_plate(view, words, n, e) if e else None for n, e in enumerate(view.podiums))
    if view.showdown and view.phase in RIDDLEGRAM_IS_UP:
        return replace(_riddlegram(view, words, view.showdown), plates=plates)
    return Captions(*_announcement(view, words), plates=plates)


def _plate(view: MatchView, words: Wording, seat: int, each: SeatView) -> Nameplate:
    details = (
        view.showdown and view.phase != "choice" and words.say("points", count=each.points),
        each.strikes and words.say("strikes", count=each.strikes),
        each.winnings and words.say("won", amount=words.money(each.winnings, view.currency)),
    )
    in_control = view.control == seat and view.phase not in (*RIDDLEGRAM_IS_UP, "no-spare")
    won = in_control and view.phase == "match"
    tag = "winner" if won else "in-control" if in_control else "champion" * each.champion
    return Nameplate(
        each.name,
        words.money(each.cash, view.currency),
        " · ".join(detail for detail in details if detail),
        tag and words.say(tag),
        lit=won or (view.phase == "ruling" and view.recognised == seat),
    )


def _riddlegram(view: MatchView, words: Wording, showdown: ShowdownView) -> Captions:
    current, title = (
        showdown.riddlegrams[showdown.current],
        showdown.spare_from or showdown.category,
    )
    asked = Captions(title, quoted(words, current), progress(words, showdown))
    if view.phase == "ruling":
        how = words.say("nearer" if showdown.codes else "buzzed-in")
        return replace(asked, buzz=(how, view.name_at(view.recognised)))
    if view.phase != "solution":
        return asked
    if showdown.verdict in ("right", "wrong"):
        verdict = words.say(f"point-for-{showdown.verdict}", name=view.name_at(current.scorer))
        return replace(asked, answer=current.solution, verdict=verdict, tone=showdown.verdict)
    return replace(asked, answer=current.solution, verdict=words.say("nobody-scores"))


def _announcement(view: MatchView, words: Wording) -> tuple[str, str]:
    """A heading, and what goes under it."""
    name, say = view.name_at(view.control), words.say
    showdown, grid, bonus, leaver = view.showdown, view.grid, view.bonus, view.leaver

    def money(amount: int) -> str:
        return words.money(amount, view.currency)

    match view.phase:
        case "category" if view.board:
            return say("pick-a-category", name=name), " · ".join(view.board)
        case "award" if showdown:
            award = award_in_full(words, showdown.award, view.currency)
            return showdown.category, f"{say('playing-for')} {award}"
        case "no-spare":
            return say("a-tie"), say("tie-breaker-coming")
        case "result" if showdown:
            return say("wins-the-showdown", name=view.name_at(showdown.winner)), ""
        case "choice":
            return say("your-choice", name=name), say("grid-or-category")
        case "special":
            return say("special-symbol"), special_prize(words, view)
        case "sidebar":
            return say("sidebar-game"), special_prize(words, view)
        case "grid" | "trip-over" | "match" | "uncovered" if grid:
            instant = say("instant-bonus", amount=money(grid.instant)) if grid.instant else ""
            return say(ENDINGS.get(grid.ending, f"ending-{grid.ending}")), instant
        case "digits" if bonus:
            return say("three-in-a-row"), say("call-a-digit", amount=money(bonus.digit_price))
        case "prizes" if bonus and bonus.opened:
            return say("keep-or-open"), money(bonus.opened[-1][1])
        case "prizes":
            return say("a-line"), say("open-a-digit")
        case "kept" | "payout" if bonus:
            return say("wins-a-prize", name=name), money(bonus.prize + bonus.cash_left)
        case "farewell" if leaver:
            return say("farewell"), leaver.name
        case "retirement" if leaver:
            return say("retires", name=leaver.name), money(leaver.winnings)
    return "", ""
