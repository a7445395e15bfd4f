"""Works out what to hand over tonight and why. The report's JSON is these fields."""

from decimal import Decimal
from pathlib import Path

from msgspec import Struct

from toam.evening.rules.game import Evening
from toam.formats.findings import BadFile
from toam.problem import Problem
from toam.reports.ledger import Ledger, Remark, Ruling
from toam.reports.room import RoomOwed, RoomRound, room_goods_by_lot, room_results
from toam.reports.rounds import RoundResult, goods_by_lot, round_results
from toam.reports.verify import Verification
from toam.rules.dues import CENT, Due, due_for_score
from toam.rules.room.facts import MOST_TABLES
from toam.rules.views import Standing
from toam.store.carry import CARRIED_FROM, carried_money
from toam.store.database import Damaged
from toam.store.saved_show import SavedShow, marks


class Line(Struct, frozen=True):
    step: int
    reason: str
    amount: int


class Owed(Struct, frozen=True):
    place: int | None  # None for someone who withdrew or never played
    name: str
    winnings: int
    lines: list[Line]
    left_out: tuple[tuple[str, int], ...]  # parts of the winnings that are not paid, and why
    played: bool

    @property
    def label(self) -> str:
        return Standing(self.place, self.name, self.winnings, self.played).label


class Report(Struct, frozen=True):
    game: str
    title: str
    date: str  # as an evening file gave it
    fingerprint: str
    carried_from: str | None  # the earlier night's fingerprint
    finished: bool
    verified: bool  # every step is what the rules give
    marks: tuple[str, ...]
    steps: int
    games: int
    currency: str  # of the scores
    prize_currency: str  # of what is to pay
    winnings: dict[str, int]
    to_pay: dict[str, Decimal]
    total_to_pay: Decimal
    goods: dict[str, tuple[str, ...]]
    room: list[RoomOwed]
    rounds: list[RoundResult]
    room_rounds: list[RoomRound]
    lots: list[Remark]
    contestants: list[Owed]
    corrections: list[Remark]
    notes: list[Remark]
    rulings: list[Ruling]

    @property
    def room_winners(self) -> list[RoomOwed]:
        return [each for each in self.room if each.to_pay or each.goods]

    @property
    def names(self) -> tuple[str, ...]:
        """Returns those that its sentences may hold. A single phone goes by its number there."""
        return (*self.winnings, *(each.name for each in self.room[:MOST_TABLES]))

    @property
    def has_a_stage(self) -> bool:
        return bool(self.contestants or not self.room)


def _scores_as_money(show: SavedShow, ledger: Ledger) -> dict[int, Due]:
    carried = carried_money(show.setup)
    goods = [event for _, event in ledger.events("special") if event.about]
    return {
        each.who: due_for_score(
            each.score, carried.get(each.who, 0), [e for e in goods if e.who == each.who]
        )
        for each in show.last.state.everyone()
    }


def read_report(path: Path) -> Report:
    """Raises Problem, rather than give a figure that its lines do not bear out."""
    show = SavedShow(path)
    check = Verification(show.stored)
    try:
        return _report(show, check)
    except Exception as error:  # a file that has been edited may fail in any way
        if check.agrees or isinstance(error, Damaged):
            raise
        why = error if isinstance(error, _Unbalanced) else "its figures cannot be worked out"
        raise BadFile(
            path, f"this file fails verify, and {why}. To find the step, run: toam verify {path}"
        ) from None


class _Unbalanced(Problem):
    pass


def _report(show: SavedShow, check: Verification) -> Report:
    game, state, ledger = show.game, show.last.state, check.ledger
    # Past a step that does not replay, there is only the file's own word.
    for step in show.records(start=check.steps):
        ledger.add(step)
    lines: dict[int | None, list[Line]] = {}
    for number, event in ledger.events("pay"):
        if event.amount:
            lines.setdefault(event.who, []).append(Line(number, event.text, event.amount))
    evening = game if isinstance(game, Evening) else None
    dues = evening.dues(state) if evening else _scores_as_money(show, ledger)
    ids = {each.name: each.who for each in state.everyone()}
    contestants = [
        Owed(e.place, e.name, e.amount, lines.pop(who, []), dues[who].left_out, e.played)
        for e in state.standings()
        for who in [ids[e.name]]
    ]
    wrong = [e.name for e in contestants if sum(line.amount for line in e.lines) != e.winnings]
    if wrong or lines:
        whose = f"to {wrong[0]} do not add up to their winnings" if wrong else "go astray"
        raise _Unbalanced(f"the payments {whose}")
    to_pay = {e.name: dues[ids[e.name]].money.quantize(CENT) for e in contestants}
    lots = ledger.lots()
    if evening:
        lots += (Remark(show.last.number, "lot", text) for text in goods_by_lot(evening, state))
    room, room_rounds = room_results(show)
    lots += (Remark(show.last.number, "lot", text) for text in room_goods_by_lot(room))
    return Report(
        game=show.setup.game,
        title=show.game.title,
        date=evening.table.rules.date if evening else "",
        fingerprint=show.stored.fingerprint,
        carried_from=show.setup.asked_for.get(CARRIED_FROM),
        finished=show.over,
        verified=check.agrees,
        marks=marks(show.setup),
        steps=show.last.number + 1,
        games=state.games,
        currency=show.game.currency,
        prize_currency=evening.prize_currency if evening else game.currency,
        winnings={each.name: each.winnings for each in contestants},
        to_pay=to_pay,
        total_to_pay=sum((*to_pay.values(), *(each.to_pay for each in room)), Decimal("0.00")),
        goods={e.name: dues[ids[e.name]].goods for e in contestants},
        rounds=round_results(evening, state) if evening else [],
        room=room,
        room_rounds=room_rounds,
        lots=lots,
        contestants=contestants,
        corrections=ledger.corrections(),
        notes=ledger.notes(),
        rulings=ledger.rulings(game.table.pack),
    )
