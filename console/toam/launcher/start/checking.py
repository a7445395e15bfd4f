"""Copies a chosen evening to the card, checks it, and words its problems with no answer in them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import convert

from toam.evening.playing_out import trials
from toam.evening.rules.plan import Plan, RoomRound
from toam.formats.fence import Fence, fenced, real
from toam.formats.findings import BadInput, Finding
from toam.formats.memory import Memory, remembering
from toam.formats.zips import is_zip
from toam.launcher.obstacles import unquoted
from toam.launcher.start.sticks import Listed
from toam.planning.check import check_evening
from toam.planning.saving import copy_here
from toam.problem import Problem
from toam.rules.words import counted
from toam.store.request import Request
from toam.store.unpacking import evening_file

MOST_SHOWN = 3


@dataclass(frozen=True)
class Vetted:
    request: Request | None  # None if it cannot be played
    verdict: str
    problems: tuple[str, ...] = ()
    wants_phones: bool = False


def vet(listed: Listed, request: Request, memory: Memory) -> Vetted:
    """What it decodes is left in the `memory`, so that the show can start without doing so."""
    with remembering(memory):
        try:
            copy = _copy_of(listed)
        except Problem as problem:
            return Vetted(None, "It cannot be played.", problem_lines(problem, listed.file.parent))
        request = replace(request, evening=copy)
        checked = check_evening(request, lambda setup, _: trials(setup))  # the host is waiting
        # A show goes on without a pack's bad rows, and in spite of what only playing it reveals.
        unread = check_evening(request, trying=None).errors if checked.errors else ()
    packs, setup = checked.packs, checked.setup
    # A pack's warnings may quote answers. Its notices are those that matter, without them.
    private = set(packs.warnings if packs else ())
    warnings = [e for e in checked.warnings if e not in private] + [
        *(packs.notices if packs else ())
    ]
    problems = _lines([*checked.errors, *warnings], copy.parent)
    fatal = [each for each in unread if not _is_about_questions(each)]
    if fatal or not (setup and packs) or packs.bad_files:
        return Vetted(None, "It cannot be played until it is mended.", problems)
    plan = convert(setup.rules, Plan)
    billing = ", ".join(filter(None, (plan.title, plan.date)))
    count = len(checked.errors) + len(warnings)
    verdict = f"It can be played, but has {counted(count, 'problem')}." if count else "It is ready."
    phones = any(isinstance(each, RoomRound) for each in plan.order)
    return Vetted(request, f"{billing}\n{verdict}", problems, phones)


def _copy_of(listed: Listed) -> Path:
    if is_zip(listed.file):
        return evening_file(listed.file)
    with fenced(Fence(real(listed.top))):
        return copy_here(listed.file)


def _is_about_questions(finding: Finding) -> bool:
    named_at = (*finding.named_at, finding.place)[0]
    return finding.among_answers or [key.lower() for key in named_at.keys] == ["packs"]


def problem_lines(problem: Exception, folder: Path) -> tuple[str, ...]:
    if isinstance(problem, BadInput):
        return _lines(problem.findings, folder)
    return (unquoted(str(problem)).replace(f"{folder}{os.sep}", ""),)


def _lines(findings: Iterable[Finding], folder: Path) -> tuple[str, ...]:
    lines = [_line(each).replace(f"{folder}{os.sep}", "") for each in findings]
    if len(lines) > MOST_SHOWN + 1:
        lines[MOST_SHOWN:] = [
            f"And {len(lines) - MOST_SHOWN} more. The producer's page lists them."
        ]
    return tuple(lines)


def _line(finding: Finding) -> str:
    """What is quoted from a pack may be a question, and nobody has said who can see this."""
    cause = finding.for_anyone().cause
    in_a_pack = finding.among_answers or (finding.named_at and _is_about_questions(finding))
    return f"{finding.place}: {unquoted(cause) if in_a_pack else cause}"
