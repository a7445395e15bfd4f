"""What the host monitor says. All but the answer comes from the audience's view."""

from msgspec.structs import replace

from toam.games.risk.rules.audience import audience_view
from toam.games.risk.rules.board import question_up, statements_left, truth_of
from toam.games.risk.rules.deck import THEMES, card_name
from toam.games.risk.rules.state import State, Table
from toam.games.risk.rules.view import CardsView, RiskView, SeatView, StatementView
from toam.rules.controls import EMPTY_SEAT, Pictures, Prompt, Seat

SCRIPT = {
    "opening": ("Opening titles", "Welcome the audience and the contestants."),
    "seating": ("Seating", "Type the next contestant's name."),
    "lines": ("Lines", "Each contestant picks a line of the slot machine."),
    "spin": ("The spin", "Everyone has a line. Spin the reels!"),
    "spun": ("The values", "Tell each contestant what their questions are worth."),
    "no-statement": ("No statements left", "Add a pack from the menu, or go round again."),
    "theme": ("The theme", "Five cards lie face down."),
    "wagers": ("Wagers", "Collect each wager in secret."),
    "wagered": ("The wagers", "Read out the wagers, then turn the first card."),
    "decide": ("Freeze or risk", "The stakes double. Everyone still in: freeze, or risk it?"),
    "decided": ("The choices", "Read out who froze and who risks."),
    "bust": ("A losing card", "Everyone still in loses their wager."),
    "blitz": ("Blitz", "Five winning cards: a blitz!"),
    "over": ("Final standings", "Thank everyone for playing."),
}


def prompt(table: Table, state: State, pictures: Pictures) -> Prompt:
    view = audience_view(table, state)
    if view.statement:
        said = _statement(table, state, view.statement)
    else:
        said = Prompt(*SCRIPT[state.phase])
    if view.standings:
        rows = tuple((s.label, table.money(s.amount)) for s in view.standings)
        said = replace(said, sketch=rows)
    elif view.cards:
        said = _cards(view, view.cards, said)
    elif state.phase == "spun":
        slots = tuple(pictures.slots["abc".index(symbol)] for symbol in view.slots)
        said = replace(said, sketch=(slots[:3], slots[3:6], slots[6:]))
    seats = tuple(
        Seat(each.name, _figures(table, each), seat == view.turn) if each else EMPTY_SEAT
        for seat, each in enumerate(view.podiums)
    )
    return replace(said, seats=seats, warnings=_warnings(table, state))


def _warnings(table: Table, state: State) -> tuple[str, ...]:
    left = statements_left(table, state)
    warnings = ["The pack has gone round: statements may repeat."] if state.lap else []
    if left <= len(state.seats) * table.rules.statements:
        warnings.append(f"The pack is running low. Statements left: {left}.")
    return tuple(warnings)


def _statement(table: Table, state: State, shown: StatementView) -> Prompt:
    question = question_up(state)
    heading = f"{state.at(question.seat).name}: statement {shown.number} of {shown.out_of}"
    if shown.truth is None and shown.said is not None:
        heading += f" · locked in as {str(shown.said).lower()}"
    elif shown.said is not None:
        heading += " · right" if shown.said == shown.truth else " · wrong"
    return Prompt(heading, f"True or false: {shown.text}", str(truth_of(table, question)))


def _cards(view: RiskView, cards: CardsView, said: Prompt) -> Prompt:
    theme = next(theme for name, theme in THEMES.items() if name == cards.theme)
    extra = f" The extra card: {cards.extra_rank}." if cards.extra_rank else ""
    notes = [f"{cards.title}: a joker loses, and so does {cards.loses}.{extra}"]
    if view.phase not in ("bust", "blitz", "over"):
        chance = theme.chance([card for card in cards.cards if card], cards.extra_rank)
        notes.append(f"The next card wins with chance {chance} ({float(chance):.1%}).")
    sketch = (tuple(card_name(card) if card else "·" for card in cards.cards),)
    return replace(said, notes=tuple(notes), sketch=sketch)


def _figures(table: Table, podium: SeatView) -> str:
    parts = [f"score {table.money(podium.score)}"]
    if podium.wager:
        parts += [f"wager {table.money(podium.wager)}", f"stake {table.money(podium.stake)}"]
    elif podium.line:
        parts.append(f"{podium.line} line")
        parts += [f"{table.money(podium.value)} a question"] if podium.value else []
    status = "locked in" if podium.locked else podium.status
    return " · ".join(filter(None, (*parts, status)))
