"""A report and a verification, as lines for the terminal."""

from collections.abc import Iterator, Sequence

from toam.reports.ledger import Remark
from toam.reports.report import Report
from toam.reports.verify import Finding, Verification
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


def extent(report: Report) -> str:
    return f"{counted(report.games, 'game')} played, in {counted(report.steps, 'step')}"


def _remarks(heading: str, remarks: Sequence[Remark]) -> Iterator[str]:
    yield ""
    yield heading if remarks else f"{heading}: none"
    for each in remarks:
        yield f"  step {each.step:<5} {each.kind:<10}  {each.text}{' [undone]' * each.undone}"


def report_lines(report: Report) -> Iterator[str]:
    yield f"{report.title}: {extent(report)}"
    yield f"Fingerprint: {report.fingerprint}"
    yield from cautions(report.marks, report.finished, report.carried_from)
    for owed in report.contestants:
        yield ""
        yield f"{owed.place}. {owed.name}: {money(owed.winnings, report.currency)}"
        for line in owed.lines:
            yield f"  step {line.step:<5} {money(line.amount, report.currency):>12}  {line.reason}"
    yield from _remarks("Corrections", report.corrections)
    if report.notes:
        yield from _remarks("Notes", report.notes)
    yield ""
    yield "Rulings" if report.rulings else "Rulings: none"
    for each in report.rulings:
        buzz = f" (buzz: {each.buzz})" if each.buzz else ""
        yield f"  step {each.step:<5} {each.text}{buzz}{' [undone]' * each.undone}"
        for detail in filter(None, (each.question, each.changed)):
            yield f"{'':15}{detail}"


def verification_lines(check: Verification, digits: str | None) -> Iterator[str]:
    setup, finished = check.stored.setup, check.finished
    yield check.game.title
    yield f"Fingerprint: {check.stored.fingerprint}"
    yield from cautions(marks(setup), finished, setup.asked_for.get(CARRIED_FROM))
    heading = f"Corrections before step {check.fault.step}" if check.fault else "Corrections"
    yield from _remarks(heading, check.ledger.corrections())
    yield ""
    if digits is None:
        yield "Compare the fingerprint with the opening screen's, or give that as --fingerprint."
    elif check.has_fingerprint(digits):
        yield f"The fingerprint matches{'' if len(digits) == 32 else ', as far as it was given'}."
    else:
        yield "FAILED: the fingerprint does not match. This is another seed, rules or questions."
    if other := check.other_rules:
        made = "an earlier" if (other.revision or 0) < check.game.revision else "a later"
        yield (
            f"NOT VERIFIED: step {other.step} was stored under {made} revision of the rules code "
            f"({other.revision}; this is {check.game.revision}), and plays differently now: "
            f"{_difference(other, finished)}. Verify it with the toam release that ran the show."
        )
    if check.fault:
        yield f"FAILED at step {check.fault.step}: {_difference(check.fault, finished)}."
    elif check.agrees and (digits is None or check.has_fingerprint(digits)):
        if finished:
            yield f"Last seal, which stands for the whole history: {readable(check.seal)}"
        steps = counted(check.steps, "step")
        yield f"Verified: every draw, move and seal agrees, through {steps}."


def _difference(finding: Finding, finished: bool | None) -> str:
    difference = finding.difference
    text = f"{difference.field} {difference.cause}"
    if finished and difference.values:
        text += " (stored {!r}, replayed {!r})".format(*difference.values)
    return text
