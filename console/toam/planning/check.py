"""Finds every problem in an evening, and in the files that it names."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from babel import Locale
from msgspec import convert, structs

from toam.evening.file import EveningFile
from toam.evening.playing_out import Trial, estimate_seconds, trials
from toam.evening.reading import EveningSource
from toam.evening.rules.plan import Plan
from toam.formats.decoders import Decoders
from toam.formats.findings import BadInput, Finding, Findings, Place, in_reading_order
from toam.formats.notices import listening
from toam.formats.pictures import check_image_file
from toam.formats.settings import SettingsFile
from toam.formats.sounds import why_unplayable
from toam.games.registry import EVENING
from toam.look.load import load_look
from toam.look.look import Look
from toam.look.requests import in_the_look
from toam.packs.listing import too_short, used_up
from toam.packs.load import Checked as CheckedPacks
from toam.packs.load import files_for, load_packs, pack_names
from toam.planning.doubts import doubts
from toam.planning.legibility import too_wide
from toam.planning.starter_language import english_questions
from toam.problem import Problem
from toam.reports.budget.supplies import Supply, supplies
from toam.rules.moves import Refusal
from toam.rules.questions import Pack
from toam.rules.setup import Setup
from toam.store.request import Request
from toam.store.starting import arrivals, make_seed
from toam.store.starting_evening import draft_evening, packs_for
from toam.store.used import used_in

TRIALS_FOR_CHANCES = 200
Trying = Callable[[Setup, int | None], list[Trial]]  # as `trials` is


@dataclass
class Checked:
    """With an error, the rest is only what could be read."""

    errors: Sequence[Finding] = ()
    warnings: Sequence[Finding] = ()
    plan: Plan | None = None  # None if the evening could not be played out
    names: Sequence[str] = ()
    tried: Sequence[Trial] = ()
    supplies: Sequence[Supply] = ()
    used_up: Sequence[str] = ()  # what is left out of the packs, as used or too short
    setup: Setup | None = None
    packs: CheckedPacks | None = None


@contextmanager
def _trying_media(source: EveningSource) -> Iterator[None]:
    """Notes their faults at the end. A file that is not there at all has been noted already."""
    uses = [(name, keys[-1] == "music") for keys, name in source.media]
    with Decoders() as decoders:
        trying = {
            (name, tune): decoders.begin(_unreadable, source.locate(name), tune)
            for name, tune in dict.fromkeys(uses)
        }
        yield
        for (keys, name), use in zip(source.media, uses, strict=True):
            if cause := trying[use].result():
                source.file.fault(f"{name} {cause}", *keys)


def _unreadable(path: Path, tune: bool) -> str:
    if tune:
        return why_unplayable(path) or ""
    try:
        check_image_file(path)
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    except ValueError as error:
        return str(error)
    return ""


def _look(source: EveningSource) -> Look:
    try:
        return load_look(source.look)
    except Problem as problem:
        source.file.include(problem, "look")
        return load_look(None)


def _doubts(
    file: SettingsFile[EveningFile],
    setup: Setup,
    tried: Sequence[Trial],
    supplied: Sequence[Supply],
) -> Findings:
    found = doubts(file, setup, tried)
    for each in supplied:
        if each.have < each.need:
            found.error(file.place("packs"), f"too few questions: {each}")
    return found


def check_evening(request: Request, trying: Trying | None = trials) -> Checked:
    """Nothing is raised: a file that cannot be read at all is one more error.

    With no way of `trying` the evening, it is only read, which is quick.
    """
    assert request.evening
    notices: list[Finding] = []
    try:
        with listening(notices.append):
            return _check(request, notices, trying)
    except BadInput as bad:
        return Checked(bad.findings, notices)
    except Problem as problem:
        return Checked([Finding(Place(request.evening), str(problem))], notices)
    except Refusal as refusal:
        return Checked([Finding(Place(request.evening), f"--players: {refusal}")], notices)


def _check(request: Request, notices: list[Finding], trying: Trying | None) -> Checked:
    assert request.evening
    source = EveningSource(request.evening)
    look = _look(source)
    request = in_the_look(request, look)
    source.undrawable, guesses = request.undrawable, list(notices)
    blank = Setup(
        game=EVENING, seed=make_seed(0), rules={}, pack=Pack(), used_before=used_in(request.used)
    )
    blank = structs.replace(blank, notation=request.notation)
    setup = draft_evening(source, request, blank, arrivals(request.players, ()), None)
    plan, found = convert(setup.rules, Plan), Findings()
    with _trying_media(source):
        # Read again, for its warnings and for as much as can be read of a faulty one.
        paths, layouts = packs_for(source, request)
        packs = load_packs(
            files_for(plan.need, paths),
            layouts=layouts,
            per_category=plan.per_category,
            drawable=request.undrawable,
            notation=request.notation,
        )
    left = packs.pack.without(setup.used_before)
    # A show would go on without a bad row, and would keep any answer out of its messages.
    source.file.faults[:] = [each for each in source.file.faults if not each.among_answers]
    if packs.errors:
        marked = (structs.replace(each, among_answers=True) for each in packs.errors)
        source.file.include(BadInput(marked), "packs")
    checked = Checked(names=[each.name for each in setup.roster.arrivals], setup=setup, packs=packs)
    checked.used_up = [*used_up(packs.pack, left, packs.names), *too_short(left, plan.per_category)]
    usual: list[Trial] = []
    try:
        if trying:
            usual = trying(setup, None)
            checked.plan = structs.replace(plan, seconds=estimate_seconds(usual))
            checked.tried = trying(setup, TRIALS_FOR_CHANCES)
            checked.supplies = supplies(plan, left, usual) if packs.pack.questions else ()
            found = _doubts(source.file, setup, checked.tried, checked.supplies)
    except Problem as problem:
        source.file.include(problem, "rules")
    if cause := english_questions(look.words.locale, plan, left, packs.names, usual):
        found.warn(source.file.place("packs"), cause)
    if source.file.faults:  # A faulty round plays nobody, which is no fault of the players.
        players = source.file.place("players")
        found.warnings = [each for each in found.warnings if each.place != players]
    checked.errors = in_reading_order(source.file.faults + found.errors)
    in_the_packs = in_reading_order((*packs.warnings, *too_wide(packs, look)))
    checked.warnings = [*guesses, *in_reading_order(found.warnings), *in_the_packs]
    return checked


@contextmanager
def checking_media(request: Request) -> Iterator[None]:
    """Tries an evening's pictures and tunes while it is set up inside. Raises BadInput at the end.

    Whatever else is wrong with the file is left for the setting up to tell.
    """
    source = None
    with listening(lambda notice: None), suppress(Problem):
        if request.evening:
            source = EveningSource(request.evening)
            source.read_plan([*source.players()], request.rules)
    if source is None:
        yield
        return
    source.file.faults.clear()
    with _trying_media(source):
        yield
    source.file.checked()


def after_playing_out(
    file: SettingsFile[EveningFile], setup: Setup, tried: Sequence[Trial],
    language: str = "en", packs: Sequence[Path] = (),
) -> list[Finding]:  # fmt: skip
    """Returns what to warn the host of. Raises Problem if the rules never let a game end."""
    plan = convert(setup.rules, Plan)
    found = _doubts(file, setup, tried, supplies(plan, setup.pack, tried))
    if cause := english_questions(Locale(language), plan, setup.pack, pack_names(packs), tried):
        found.warn(file.place("packs"), cause)
    every = in_reading_order(found.errors + found.warnings)
    return [structs.replace(each, cause=f"warning: {each.cause}") for each in every]
