"""The room answers each statement, and calls each card."""

from toam.games.risk.rules.board import truth_of
from toam.games.risk.rules.deck import THEMES
from toam.games.risk.rules.moves import ANSWER, FREEZE, RISK, WAGER
from toam.games.risk.rules.state import Hand, State, Table, Turn
from toam.games.risk.rules.wording import shown_card, shown_rank
from toam.rules.forms import Choice
from toam.rules.messages import Text, message, series
from toam.rules.room.asking import TRUE_OR_FALSE, RoomPart, RoomQuestion, room_form

CARD_POINTS = 50  # on average, whichever way a card is called
CHOOSING, CHOSEN = ("wagers", "decide"), ("wagered", "decided")


def room_part(table: Table, state: State) -> RoomPart:
    return RoomPart(_questions(table, state), at_ease=state.phase in ("opening", "seating", "over"))


def _questions(table: Table, state: State) -> tuple[RoomQuestion, ...]:
    if state.question and state.phase in ("answer", "locked", "truth"):
        return (_statement(table, state, state.question),)
    if state.hand is None or state.phase == "over":
        return ()
    hand = state.hand
    comes = state.phase in CHOOSING or (state.phase in CHOSEN and bool(state.still_in()))
    return tuple(_card(state, hand, n) for n in range(max(0, hand.turned - 1), hand.turned + comes))


def _statement(table: Table, state: State, turn: Turn) -> RoomQuestion:
    statement, told = table.statements[turn.statement], state.phase == "truth"
    return RoomQuestion(
        form=room_form(statement.id, message("true-or-false"), statement.text, TRUE_OR_FALSE),
        spot=f"statement/{state.round}/{turn.seat}/{len(state.at(turn.seat).marks) - told}",
        status="closed" if told else "locked" if state.phase == "locked" else "open",
        right=int(not truth_of(table, turn)) if told else None,
        from_pack=statement.id,
        sways=(ANSWER.verb,),
    )


def _card(state: State, hand: Hand, index: int) -> RoomQuestion:
    theme, before, turned = THEMES[hand.theme], hand.cards[:index], index < hand.turned
    chance = theme.chance(before, hand.extra_rank)
    wins, loses = (round(round(CARD_POINTS / each), -1) for each in (chance, 1 - chance))
    choices = (
        Choice("Wins", shown_as=message("card-wins"), points=wins, colour="green"),
        Choice("Loses", shown_as=message("card-loses"), points=loses, colour="red"),
    )
    about, heading = " ".join((hand.theme, *before)), message("call-card", number=index + 1)
    return RoomQuestion(
        form=room_form(about, heading, _about_card(hand, index), choices),
        spot=f"card/{state.round}/{index}",
        status="closed" if turned else "locked" if state.phase in CHOSEN else "open",
        right=int(not theme.wins(hand.cards[index], before, hand.extra_rank)) if turned else None,
        sways=() if turned else (WAGER.verb, FREEZE.verb, RISK.verb),
    )


def _about_card(hand: Hand, index: int) -> Text:
    if index < hand.turned:
        return message("card-was", number=index + 1, card=shown_card(hand.cards[index]))
    if (theme := THEMES[hand.theme]).pairs:
        ranks = dict.fromkeys(theme.losing_ranks(hand.cards[:index], hand.extra_rank))
        return message("card-loses-on-ranks", ranks=series(*map(shown_rank, ranks)))
    return message("card-loses-on", cards=message(f"loses-{hand.theme}"))
