"""A contestant's phone."""

from toam.games.risk.rules.moves import ANSWER, FREEZE, LINE, RISK, WAGER
from toam.games.risk.rules.view import LINES, CardsView, RiskView, SeatView, StatementView
from toam.rules.controls import Tile
from toam.rules.phone import Choice, Choose, PhonePage, Wager
from toam.rules.views import money

WATCH = "Watch the big screen."
SUITS = str.maketrans("SHDC", "♠♥♦♣")


def phone_page(view: RiskView, seat: int | None) -> PhonePage:
    me = None if seat is None else view.podiums[seat]
    if view.phase == "over":
        won = me is not None and me.name in view.winners
        say = f"The round goes to {' and '.join(view.winners)}." if view.winners else ""
        return PhonePage("You win!" if won else "Final standings", say, tone="gold" if won else "")
    if view.statement:
        return _statement(view, view.statement, seat)
    if me is None or me.status == "withdrawn" or view.phase in ("opening", "seating"):
        return PhonePage("Five-Card Risk", WATCH)
    if view.cards:
        return _cards(view, view.cards, me)
    if not me.line:
        lines = (Choice(e.capitalize(), LINE(me.name, e), slots=LINES[e]) for e in LINES)
        return PhonePage("Pick a line", form=Choose(tuple(lines)))
    worth = f"Each of your questions is worth {money(me.value, view.currency)}."
    return PhonePage(f"You have the {me.line} line", worth if me.value else "Wait for the spin.")


def _statement(view: RiskView, shown: StatementView, seat: int | None) -> PhonePage:
    asked = view.podiums[view.turn or 0]
    assert asked is not None
    count, mine = f"{shown.number} of {shown.out_of}", seat == view.turn
    if shown.truth is not None:
        right, truth = shown.said == shown.truth, f"That is {str(shown.truth).lower()}."
        if not mine:
            return PhonePage(f"{asked.name} is {'right' if right else 'wrong'}", shown.text, truth)
        heading = "You are right" if right else "You are wrong"
        return PhonePage(heading, shown.text, truth, tone="right" if right else "wrong")
    if not mine:
        return PhonePage(f"{asked.name}: {count}", shown.text)
    choices = tuple(
        Choice(str(truth), ANSWER(str(truth).lower()), chosen=shown.said == truth)
        for truth in (True, False)
    )
    heading = f"{count}, for {money(asked.value, view.currency)}"
    note = "" if shown.said is None else "You can change it until the host shows the truth."
    return PhonePage(heading, shown.text, note, Choose(choices, final=False))


def _cards(view: RiskView, cards: CardsView, me: SeatView) -> PhonePage:
    def cash(amount: int) -> str:
        return money(amount, view.currency)

    extra = f" The extra card: {cards.extra_rank}." if cards.extra_rank else ""
    loses = f"A joker loses, and so does {cards.loses}.{extra}"
    hand = (tuple(Tile(e.translate(SUITS) or "?", face_up=bool(e)) for e in cards.cards),)
    if me.locked:
        heading = f"Your {'wager' if view.phase == 'wagers' else 'choice'} is in"
        return PhonePage(heading, "It stays secret until all are in.", sketch=hand)
    if view.phase == "wagers":
        most = min(me.score, cards.most_wager or me.score)
        least, step = cards.least_wager, cards.wager_step
        all_in = me.score - most < step
        form = Wager(WAGER.begun(me.name), least, most - most % step, step, all_in, view.currency)
        return PhonePage("Your secret wager", note=loses, form=form)
    if view.phase == "decide" and me.status == "in":
        choices = (
            Choice("Freeze", FREEZE(me.name), f"Gain {cash(me.stake - me.wager)}, and stop"),
            Choice(
                "Risk", RISK(me.name), f"Play for {cash(2 * me.stake)}, or lose {cash(me.wager)}"
            ),
        )
        choose = Choose(choices, secret=True)
        return PhonePage("Freeze or risk?", note=loses, form=choose, sketch=hand)
    gain = f"You gain {cash(me.stake - me.wager)}."
    match me.status:
        case "frozen":
            return PhonePage("You froze", gain, sketch=hand)
        case "blitz":
            return PhonePage("A blitz!", gain, tone="gold", sketch=hand)
        case "bust":
            lost = f"You lose {cash(me.wager)}."
            return PhonePage("A losing card", lost, tone="wrong", sketch=hand)
    stake = f"Your stake is {cash(me.stake)}." if me.stake else "Wagers come next."
    return PhonePage(cards.title, stake, loses, sketch=hand)
