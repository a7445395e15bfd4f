"""Words a report and a verification as lines for the terminal."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial

from toam.reports.ledger import Remark
from toam.reports.replay import Difference
from toam.reports.report import Report
from toam.reports.rounds import RoundResult
from toam.reports.verify import Verification
from toam.rules.direction import in_english_order, isolated
from toam.rules.dues import Due
from toam.rules.views import money
from toam.rules.words import counted
from toam.store.carry import CARRIED_FROM
from toam.store.rows import readable
from toam.store.saved_show import marks

CAUTIONS = {
    "rehearsal": "This was a rehearsal: its script could fix any draw.",
    "demo": "This was a demo, played by the computer.",
    "chosen seed": "This show had a chosen seed, so its draws could be known beforehand.",
    "practice money": "What it brought forward was won in a demo, a rehearsal or on a chosen seed.",
}


def cautions(show_marks: Sequence[str], finished: bool | None, carried: str | None) -> list[str]:
    lines = [CAUTIONS[mark] for mark in show_marks]
    if finished is False:
        lines.append("This show is unfinished, so its figures are not final.")
    if carried:
        lines.append(f"It carries on from the show with fingerprint {carried}.")
    return lines


def report_cautions(report: Report) -> list[str]:
    unverified = "This file FAILS `toam verify`. Run that before you pay anyone."
    lines = cautions(report.marks, report.finished, report.carried_from)
    return lines if report.verified else [unverified, *lines]


def plain(amount: Decimal) -> int | Decimal:
    """A whole amount is written without its hundredths."""
    return amount if amount % 1 else int(amount)


def heading(report: Report) -> str:
    return ", ".join(filter(None, (report.title, report.date)))


def round_heading(result: RoundResult) -> str:
    game = f" ({result.title})" * (result.title != result.name)
    return f"{result.name}{game}{', still under way' * result.under_way}"


def extent(report: Report) -> str:
    return f"{counted(report.games, 'game')} played, in {counted(report.steps, 'step')}"


def _remarks(title: str, remarks: Sequence[Remark]) -> Iterator[str]:
    yield ""
    yield title if remarks else f"{title}: none"
    for each in remarks:
        yield f"  step {each.step:<5} {each.kind:<10}  {each.text}{' [undone]' * each.undone}"


def _room_lines(report: Report) -> Iterator[str]:
    if report.room:
        yield ""
        yield "The room"
    for each in report.room:
        yield f"  {each.place}. {isolated(each.name)}: {money(each.score, ' points')}"
    for number, result in enumerate(report.room_rounds, 1):
        yield ""
        yield f"The room's round {number}: {result.name}"
        yield from (
            f"  {isolated(name)}: {money(n, ' points')}" for name, n in result.scores.items()
        )
        for line in result.questions:
            yield f"  Question {line.number}, {line.outcome}: {line.question}"


def report_lines(report: Report) -> Iterator[str]:
    return map(partial(in_english_order, names=report.names), _report_lines(report))


def _report_lines(report: Report) -> Iterator[str]:
    yield f"{heading(report)}: {extent(report)}"
    yield f"Fingerprint: {report.fingerprint}"
    yield from report_cautions(report)
    yield ""
    yield "To pay tonight"
    for name, amount in report.to_pay.items():
        due = Due(amount, report.goods[name]).in_words(report.prize_currency)
        yield f"  {isolated(name)}: {due}"
    for won in report.room_winners:
        due = Due(won.to_pay, won.goods).in_words(report.prize_currency)
        yield f"  {isolated(won.name)}, in the room: {due}"
    yield f"In all: {money(report.total_to_pay, report.prize_currency)}"
    for number, result in enumerate(report.rounds, 1):
        yield ""
        yield f"Round {number}: {round_heading(result)}"
        for name, score in result.scores.items():
            mark = " (won)" * (name in result.winners)
            yield f"  {isolated(name)}: {money(score, report.currency)}{mark}"
        if not result.players:
            yield "  Nobody played."
    yield from _room_lines(report)
    if report.lots:
        yield from _remarks("Settled by lot", report.lots)
    if report.has_a_stage:
        yield ""
        yield "Standings, and how each score was made"
    for owed in report.contestants:
        yield ""
        yield f"{owed.label}: {money(owed.winnings, report.currency)}"
        for line in owed.lines:
            yield f"  step {line.step:<5} {money(line.amount, report.currency):>12}  {line.reason}"
        for reason, part in owed.left_out:
            yield f"  {'not to pay':<10} {money(part, report.currency):>12}  {reason}"
    yield from _remarks("Corrections", report.corrections)
    if report.notes:
        yield from _remarks("Notes", report.notes)
    if report.has_a_stage:
        yield ""
        yield "Rulings" if report.rulings else "Rulings: none"
    for each in report.rulings:
        buzz = f" (buzz: {each.buzz})" if each.buzz else ""
        yield f"  step {each.step:<5} {each.text}{buzz}{' [undone]' * each.undone}"
        for detail in filter(None, (each.question, each.changed)):
            yield f"{'':15}{detail}"


def verification_lines(check: Verification) -> Iterator[str]:
    return map(partial(in_english_order, names=check.names), _verification_lines(check))


def _verification_lines(check: Verification) -> Iterator[str]:
    setup, finished = check.stored.setup, check.finished
    yield check.game.title
    yield f"Fingerprint: {check.stored.fingerprint}"
    if check.called_number:
        yield f"The room's number, which went into every draw: {check.called_number}"
    yield from cautions(marks(setup), finished, setup.asked_for.get(CARRIED_FROM))
    before = f" before step {check.steps}" if check.fault else ""
    if lots := check.ledger.lots():
        yield from _remarks(f"Settled by lot{before}", lots)
    yield from _remarks(f"Corrections{before}", check.ledger.corrections())
    yield from filter(None, [check.ledger.overrides()])
    yield ""
    if not check.fingerprint:
        yield "Compare the fingerprint with the opening screen's, or give that as --fingerprint."
    elif check.has_fingerprint:
        yield f"The fingerprint matches{_as_far_as(check.fingerprint)}."
    else:
        yield "FAILED: the fingerprint does not match. This is another seed, rules or questions."
    if check.fault:
        yield f"FAILED at step {check.steps}: {_difference(check.fault, finished)}."
        return
    if check.seal:
        yield from _seal_lines(check)
    elif check.agrees:
        yield "To be sure that nothing is cut off the end, give the closing seal as --seal."
    if check.agrees:
        if finished:
            yield f"Last seal, which stands for the whole history: {readable(check.last_seal)}"
        if finished and check.closing_seal != check.last_seal:
            yield f"Before it was closed, the screen showed: {readable(check.closing_seal)}"
        but = f" The seal covers them only to step {check.sealed_at}." if check.after_seal else ""
        steps = counted(check.steps, "step")
        yield f"Verified: every draw, move and seal agrees, through {steps}.{but}"


def _as_far_as(digits: str) -> str:
    return "" if len(digits) == 32 else ", as far as it was given"


def _seal_lines(check: Verification) -> Iterator[str]:
    if check.sealed_at is None:
        yield "FAILED: the seal is not in this file. Its end is cut off, or its history is changed."
    elif not check.after_seal:
        yield f"The seal matches{_as_far_as(check.seal)}, and nothing was changed after it."
    else:
        yield f"The seal matches step {check.sealed_at}, but the show WAS CHANGED AFTER IT:"
        for step in check.after_seal:
            texts = "; ".join(event.text for event in step.events if event.text)
            yield f"  step {step.number:<5} {texts or 'Play went on'}"


def _difference(difference: Difference, finished: bool | None) -> str:
    text = f"{difference.field} {difference.cause}"
    if finished and difference.values:
        text += " (stored {!r}, replayed {!r})".format(*difference.values)
    return text
