"""Who is owed what and why, with every ruling and correction. Its JSON is these fields."""

from pathlib import Path

from msgspec import Struct

from toam.problem import Problem
from toam.reports.ledger import Ledger, Remark, Ruling
from toam.rules.views import rank
from toam.store.carry import CARRIED_FROM
from toam.store.saved_show import SavedShow, marks


class Line(Struct, frozen=True):
    step: int
    reason: str
    amount: int


class Owed(Struct, frozen=True):
    place: int
    name: str
    winnings: int
    lines: list[Line]


class Report(Struct, frozen=True):
    game: str
    title: str
    fingerprint: str
    carried_from: str | None  # the earlier night's fingerprint
    finished: bool
    marks: tuple[str, ...]
    steps: int
    games: int
    currency: str
    winnings: dict[str, int]
    contestants: list[Owed]
    corrections: list[Remark]
    notes: list[Remark]
    rulings: list[Ruling]


def read_report(path: Path) -> Report:
    """Raises Problem, rather than give a figure that its lines do not bear out."""
    show, ledger = SavedShow(path), Ledger()
    for step in show.records():
        ledger.add(step)
    lines: dict[int | None, list[Line]] = {}
    for number, event in ledger.payments():
        lines.setdefault(event.who, []).append(Line(number, event.text, event.amount))
    accounts = {each.name: each for each in show.game.accounts(show.last.state)}
    contestants = [
        Owed(each.place, each.name, each.amount, lines.pop(accounts[each.name].who, []))
        for each in rank({name: account.amount for name, account in accounts.items()})
    ]
    wrong = [e.name for e in contestants if sum(line.amount for line in e.lines) != e.winnings]
    if wrong or lines:
        whose = f"to {wrong[0]} do not add up to their winnings" if wrong else "go astray"
        raise Problem(f"{path}: the payments {whose}. To find the step, run: toam verify {path}")
    return Report(
        game=show.setup.game,
        title=show.game.title,
        fingerprint=show.stored.fingerprint,
        carried_from=show.setup.asked_for.get(CARRIED_FROM),
        finished=show.over,
        marks=marks(show.setup),
        steps=show.last.number + 1,
        games=show.game.audience(show.last.state).games,
        currency=show.game.currency,
        winnings={each.name: each.winnings for each in contestants},
        contestants=contestants,
        corrections=ledger.corrections(),
        notes=ledger.notes(),
        rulings=ledger.rulings(),
    )
