"""Five-Card Risk on the stream overlay."""

from msgspec.structs import replace

from toam.games.risk.rules.view import CardsView, RiskView, SeatView, StatementView
from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.views import Wording

HEADINGS = {"lines": "pick-a-line", "spin": "spin", "bust": "bust", "blitz": "blitz"}
STAKES = {"in": "stake", "frozen": "frozen-at", "blitz": "blitz-pays"}
ASKING = {"wagers": "your-wager", "decide": "freeze-or-risk"}
RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUITS = str.maketrans("SHDC", "♠♥♦♣")


def captions(view: RiskView, words: Wording) -> Captions:
    if view.phase == "over":
        alone = len(view.winners) == 1
        return standings(view, words, words.say("wins", name=view.winners[0]) if alone else "")
    if view.cards:
        scene = _cards(view, words, view.cards)
    elif view.statement and view.turn is not None and (player := view.podiums[view.turn]):
        scene = _statement(view, words, view.statement, player)
    else:
        scene = Captions(words.say(HEADINGS[view.phase]) if view.phase in HEADINGS else "")
    plates = (each and _plate(view, words, seat, each) for seat, each in enumerate(view.podiums))
    return replace(scene, plates=tuple(plates))


def _detail(view: RiskView, words: Wording, each: SeatView) -> str:
    if each.status == "withdrawn":
        return words.say("withdrawn")
    if each.status == "bust":
        return words.say("loses", amount=words.money(each.wager, view.currency))
    if each.status:
        return f"{words.say(STAKES[each.status])} {words.money(each.stake, view.currency)}"
    if view.cards:
        return ""
    if each.value:
        return words.say("each", amount=words.money(each.value, view.currency))
    return each.line and words.say(f"line-{each.line}")


def _plate(view: RiskView, words: Wording, seat: int, each: SeatView) -> Nameplate:
    tag = words.say("locked-in") if each.locked and view.phase in ASKING else ""
    lit = each.status == "blitz" or (view.turn == seat and not view.cards)
    score = words.money(each.score, view.currency)
    return Nameplate(each.name, score, _detail(view, words, each), tag, lit)


def _statement(
    view: RiskView, words: Wording, statement: StatementView, player: SeatView
) -> Captions:
    say = words.say
    progress = say("progress", number=statement.number, total=statement.out_of)
    asked = Captions(say("asked-true-or-false", name=player.name), statement.text, progress)
    if statement.truth is None:
        said = say("exact-words", text=say("is-true" if statement.said else "is-false"))
        locked = "" if statement.said is None else f"{say('locked-in')}: {said}"
        return replace(asked, verdict=locked)
    told = replace(asked, answer=say("is-true" if statement.truth else "is-false"))
    if statement.said is None:
        return told
    if statement.said == statement.truth:
        amount = words.money(player.value, view.currency)
        return replace(told, verdict=say("answered-right", amount=amount), tone="right")
    return replace(told, verdict=say("answered-wrong"), tone="wrong")


def _card(words: Wording, card: str) -> str:
    if card == "JOKER":
        return words.say("joker")
    rank = card[:-1]
    return (words.say(RANKS[rank]) if rank in RANKS else rank) + card[-1].translate(SUITS)


def _cards(view: RiskView, words: Wording, cards: CardsView) -> Captions:
    showing = " · ".join(_card(words, card) for card in cards.cards if card)
    text = showing or f"{words.say('you-lose-on')} {words.say(f'loses-{cards.theme}')}"
    heading = words.say(HEADINGS.get(view.phase, f"theme-{cards.theme}"))
    return Captions(heading, text, words.say(ASKING[view.phase]) if view.phase in ASKING else "")
