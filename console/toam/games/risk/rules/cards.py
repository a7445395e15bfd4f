"""The cards (R7 to R14)."""

from typing import Literal

from msgspec.structs import replace

from toam.games.risk.rules.deck import DECK, HAND, RANKS, THEMES, card_name, unseen_cards
from toam.games.risk.rules.moves import FREEZE, RISK, WAGER
from toam.games.risk.rules.state import BOOK, Hand, Player, State, Table
from toam.rules.events import Event, Log
from toam.rules.moves import NEXT, RESHUFFLE, Refusal


def dealt(state: State) -> Hand:
    assert state.hand is not None
    return state.hand


def deal(table: Table, state: State, log: Log) -> State:
    draws, fixed, label = table.draws, table.fixed_for(state), f"cards/{state.round}"
    cards = fixed.cards.split() or draws.shuffled(label, DECK)[:HAND]
    drawn = draws.one_of(f"{label}/theme", list(THEMES))
    theme = fixed.theme or table.rules.theme or drawn
    extra = (fixed.rank or draws.one_of(f"{label}/rank", RANKS)) if THEMES[theme].pairs else ""
    log.append(Event("theme", f"The theme is {THEMES[theme].title}", reveals="the theme"))
    return replace(state, phase="theme", hand=Hand(theme, tuple(cards), extra))


@BOOK.on(NEXT, during=["theme"])
def call_for_wagers(table: Table, state: State, log: Log) -> State:
    return replace(state, phase="wagers")


def all_in(table: Table, player: Player) -> int:
    most = min(player.score, table.rules.most_wager or player.score)
    return most - most % table.rules.wager_step


@BOOK.on(WAGER, during=["wagers"])
def wager(table: Table, state: State, log: Log, name: str, amount: int) -> State:
    seat, rules = state.seat_of(name), table.rules
    player = state.at(seat)
    if player.wager:
        raise Refusal(f"{name} has already wagered.", "page-already-in")
    if not rules.least_wager <= amount <= all_in(table, player) or amount % rules.wager_step:
        least, most = table.money(rules.least_wager), table.money(all_in(table, player))
        step = table.money(rules.wager_step)
        raise Refusal(
            f"{name} can wager from {least} to {most}, in steps of {step}.", "page-out-of-range"
        )
    log.append(Event("lock", f"{name}'s wager is in", player.who))
    return after_wager(table, state.seating(seat, replace(player, wager=amount)), log)


def after_wager(table: Table, state: State, log: Log) -> State:
    if not all(player.wager for _, player in state.playing()):
        return state
    wagers = ", ".join(f"{p.name} {table.money(p.wager)}" for _, p in state.playing())
    log.append(Event("wagers", f"Wagers: {wagers}", reveals="the wagers"))
    for seat, player in state.playing():
        state = state.seating(seat, replace(player, stake=player.wager, status="in"))
    return replace(state, phase="wagered")


@BOOK.on(NEXT, during=["wagered", "decided"])
def turn_card(table: Table, state: State, log: Log) -> State:
    if not state.still_in():
        return finish(table, state, log)
    hand = dealt(state)
    card = hand.cards[hand.turned]
    wins = THEMES[hand.theme].wins(card, hand.showing, hand.extra_rank)
    hand = replace(hand, turned=hand.turned + 1)
    state = replace(state, hand=hand)
    text = f"Card {hand.turned}: {card_name(card)} {'wins' if wins else 'loses'}"
    log.append(Event("card", text, reveals=f"card {hand.turned}"))
    if not wins:
        log.append(Event("bust", ""))
        for seat, player in state.still_in():
            state = state.seating(seat, replace(player, stake=0, status="bust"))
            state = state.round_paying(
                table, log, seat, -player.wager, f"wager lost on card {hand.turned}"
            )
        return replace(state, phase="bust")
    for seat, player in state.still_in():
        state = state.seating(seat, replace(player, stake=player.stake * 2))
    if hand.turned < HAND:
        log.append(Event("double", ""))
        return replace(state, phase="decide")
    best = max((player for _, player in state.still_in()), key=lambda player: player.stake)
    log.append(Event("jackpot", "A blitz", best.who, best.stake, about="blitz"))
    for seat, _ in state.still_in():
        state = _cash_in(table, state, log, seat, "blitz")
    return replace(state, phase="blitz")


def _cash_in(
    table: Table, state: State, log: Log, seat: int, status: Literal["frozen", "blitz"]
) -> State:
    player = state.at(seat)
    how = "a blitz" if status == "blitz" else f"froze after card {dealt(state).turned}"
    reason = f"{how}, {table.money(player.stake)} for a wager of {table.money(player.wager)}"
    state = state.seating(seat, replace(player, status=status))
    return state.round_paying(table, log, seat, player.stake - player.wager, reason)


def _choose(
    table: Table, state: State, log: Log, name: str, choice: Literal["freeze", "risk"]
) -> State:
    seat = state.seat_of(name)
    player = state.at(seat)
    if player.status != "in":
        raise Refusal(f"{name} is out of the cards.")
    if player.choice:
        raise Refusal(f"{name} has already chosen.", "page-already-in")
    log.append(Event("lock", f"{name}'s choice is in", player.who))
    return after_choice(table, state.seating(seat, replace(player, choice=choice)), log)


@BOOK.on(FREEZE, during=["decide"])
def freeze(table: Table, state: State, log: Log, name: str) -> State:
    return _choose(table, state, log, name, "freeze")


@BOOK.on(RISK, during=["decide"])
def risk(table: Table, state: State, log: Log, name: str) -> State:
    return _choose(table, state, log, name, "risk")


def after_choice(table: Table, state: State, log: Log) -> State:
    choosers = state.still_in()
    if not all(player.choice for _, player in choosers):
        return state
    choices = ", ".join(f"{player.name} {player.choice}s" for _, player in choosers)
    log.append(Event("choices", choices, reveals="the choices"))
    for seat, player in choosers:
        state = state.seating(seat, replace(player, choice=""))
        if player.choice == "freeze":
            state = _cash_in(table, state, log, seat, "frozen")
    return replace(state, phase="decided")


@BOOK.on(NEXT, during=["bust", "blitz"])
def finish(table: Table, state: State, log: Log) -> State:
    log.append(Event("over", f"The round goes to {' and '.join(state.winners())}"))
    return replace(state, phase="over", games=state.games + 1)


@BOOK.on(RESHUFFLE, during=["theme", "wagers", "wagered", "decide", "decided"])
def redeal(table: Table, state: State, log: Log) -> State:
    """The cards that were fairly turned stay as they are."""
    hand = dealt(state)
    label = f"cards/{state.round}/redeal/{table.redraw(hand.redeals)}"
    cards = (*hand.showing, *table.draws.shuffled(label, unseen_cards(hand.showing)))[:HAND]
    log.append(Event("correction", "The face-down cards are dealt again"))
    return replace(state, hand=replace(hand, cards=cards, redeals=hand.redeals + 1))
