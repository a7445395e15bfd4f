"""Five-Card Risk on the stream overlay."""

from msgspec.structs import replace

from toam.games.risk.rules.view import CardsView, RiskView, SeatView, StatementView
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.views import money

HEADINGS = {
    "lines": "Pick a line", "spin": "Spin the reels!", "bust": "Bust! That card loses",
    "blitz": "Blitz!",
}  # fmt: skip
STAKES = {
    "in": "Stake {stake}", "frozen": "Frozen at {stake}", "bust": "Loses {wager}",
    "blitz": "Blitz pays {stake}", "withdrawn": "Withdrawn",
}  # fmt: skip
SUITS = str.maketrans("SHDC", "♠♥♦♣")


def captions(view: RiskView) -> Captions:
    if view.phase == "over":
        alone = len(view.winners) == 1
        return standings(view, f"{view.winners[0]} wins!") if alone else standings(view)
    if view.cards:
        scene = _cards(view, view.cards)
    elif view.statement and view.turn is not None and (player := view.podiums[view.turn]):
        scene = _statement(view, view.statement, player)
    else:
        scene = Captions(HEADINGS.get(view.phase, ""))
    plates = (each and _plate(view, seat, each) for seat, each in enumerate(view.podiums))
    return replace(scene, plates=tuple(plates))


def _plate(view: RiskView, seat: int, each: SeatView) -> Nameplate:
    stake, wager, value = (money(n, view.currency) for n in (each.stake, each.wager, each.value))
    if view.cards or each.status:
        detail = STAKES.get(each.status, "").format(stake=stake, wager=wager)
    else:
        detail = f"{value} each" if each.value else each.line.capitalize()
    locked = each.locked and view.phase in ("wagers", "decide")
    lit = each.status == "blitz" or (view.turn == seat and not view.cards)
    return Nameplate(each.name, money(each.score, view.currency), detail, "Locked in" * locked, lit)


def _statement(view: RiskView, statement: StatementView, player: SeatView) -> Captions:
    progress = f"{statement.number} of {statement.out_of}"
    asked = Captions(f"{player.name}: true or false?", statement.text, progress)
    if statement.truth is None:
        said = statement.said
        return asked if said is None else replace(asked, verdict=f"Locked in: “{said}”")
    told = replace(asked, answer=str(statement.truth))
    if statement.said is None:
        return told
    if statement.said == statement.truth:
        return replace(told, verdict=f"Right! +{money(player.value, view.currency)}", tone="right")
    return replace(told, verdict="Wrong!", tone="wrong")


def _cards(view: RiskView, cards: CardsView) -> Captions:
    showing = " · ".join(card.translate(SUITS) for card in cards.cards if card)
    asking = {"wagers": "Your wager?", "decide": "Freeze or risk?"}.get(view.phase, "")
    text = showing or f"You lose on {cards.loses}, or a joker"
    return Captions(HEADINGS.get(view.phase, cards.title), text, asking)
