"""Begins a new evening."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from toam.evening.playing_out import estimate_seconds, make_sure_it_ends, trials
from toam.evening.reading import EveningSource
from toam.evening.rules.plan import AnyItem, Plan, Profile, RoomRound, Round
from toam.formats.findings import BadInput, Place, findings_of
from toam.formats.text import quoted, suggestion
from toam.games.registry import kind_of
from toam.packs.layout import Layout
from toam.problem import Problem
from toam.rules.moves import Refusal
from toam.rules.names import name_key
from toam.rules.questions import Pack
from toam.rules.setup import Arrival, Roster, Setup
from toam.rules.words import gist
from toam.store.carry import Carried, with_tonight
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.used import used_in


def _roster(tonight: list[Arrival], carried: Carried | None) -> Roster:
    """Tonight's players come first. Anyone else who is carried keeps their score, and sits out."""
    earlier = carried.roster.arrivals if carried else ()
    # Only the scores come along: a game's other figures belong to that game.
    back = tuple(
        Arrival(e.name, e.amount, status="left" if tonight else "playing") for e in earlier
    )
    arrivals = with_tonight(Roster(back), tonight).arrivals
    return Roster(tuple(sorted(arrivals, key=lambda each: each.status != "playing")))


def _check_questions(source: EveningSource, plan: Plan, pack: Pack, any_used: bool) -> Plan:
    """Categories are given the names that they have in the pack."""
    names, order = {gist(each.name): each.name for each in pack.categories}, list(plan.order)
    for n, item in enumerate(order):
        if not isinstance(item, Round | RoomRound):
            continue
        need = msgspec.convert(item.rules, kind_of(item.game).game.settings_type).need
        questions = need.taken_from(pack)
        if not need.is_met_by(pack):
            source.file.fault(f"the packs have no {need.noun}s for this round.", "order", n)
        playable = {gist(each.whole_name) for each in need.playable(pack).categories}
        for name in item.categories:
            if gist(name) in {gist(each.name) for each in questions.categories} - playable:
                cause = f"{quoted(name)} has fewer than the {need.per_category} questions it needs."
                source.file.fault(f"for this round, {cause}", "order", n, "categories")
            elif gist(name) not in playable:
                advice = suggestion(name, [each.name for each in questions.categories])
                unless = ", or earlier shows have used it up" * any_used
                cause = f"this round has no category {quoted(name)}{unless}. {advice}"
                source.file.fault(cause.strip(), "order", n, "categories")
        found = (names[gist(name)] for name in item.categories if gist(name) in names)
        order[n] = replace(item, categories=tuple(found))
    _check_kept_out(source, order)
    return replace(plan, order=tuple(order))


def _check_kept_out(source: EveningSource, order: list[AnyItem]) -> None:
    """A category that a round of the room's names is kept out of every round on the stage."""
    kept = {name for each in order if isinstance(each, RoomRound) for name in each.categories}
    for n, item in enumerate(order):
        for name in sorted(kept.intersection(item.categories if isinstance(item, Round) else ())):
            cause = f"{quoted(name)} is the room's, and so is kept out of every other round."
            source.file.fault(cause, "order", n, "categories")


def _check_resets(source: EveningSource, plan: Plan, roster: Roster) -> None:
    """With no prizes the scores are money, which no round may take away (E2)."""
    latecomer = len(roster.arrivals)
    arrivals = enumerate(roster.arrivals)
    with_money = {who for who, each in arrivals if each.amount > plan.carried.get(who, 0)}
    for n, item in enumerate(() if plan.stage_prizes else plan.order):
        if not isinstance(item, Round):
            continue
        players = set(item.named if item.who == "named" else range(latecomer + 1))
        if item.scores == "reset" and players & with_money:
            cause = (
                "with no `prizes` the scores are money, and `reset` could take away money won"
                " earlier. Give the evening `prizes`, or write `scores: added`."
            )
            source.file.fault(cause, "order", n, "scores")
        with_money |= players


def packs_for(
    source: EveningSource, request: Request
) -> tuple[tuple[Path, ...], dict[Path, Layout]]:
    """Returns the files with their layouts. Any on the command line stand in for the evening's."""
    return (request.packs, request.layouts) if request.packs else (source.packs, source.layouts())


def draft_evening(
    source: EveningSource,
    request: Request,
    setup: Setup,
    given: list[Arrival],
    carried: Carried | None,
) -> Setup:
    """Fills in `setup` as far as the file allows, and leaves its faults in `source.file`.

    `given` are the contestants on the command line.
    """
    players = source.players()
    scores = {name_key(each.name): each for each in given}
    listed = [scores.pop(name_key(name), Arrival(name)) for name in players]
    tonight = given if request.players else [*listed, *scores.values()]
    if players and scores and not request.players:
        raise Problem(f"--scores: {next(iter(scores.values())).name} is not one of the players.")
    roster = _roster(tonight, carried)
    names = [each.name for each in roster.arrivals]
    profiles = {name_key(name): each for name, each in players.items() if each != Profile()}
    brought = {each.name for each in carried.roster.arrivals if each.amount} if carried else set()
    plan = replace(
        source.read_plan(names, request.rules),
        profiles={n: profiles[name_key(e)] for n, e in enumerate(names) if name_key(e) in profiles},
        carried={n: each.amount for n, each in enumerate(roster.arrivals) if each.name in brought},
    )
    _check_resets(source, plan, roster)
    setup = replace(setup, tables=setup.tables or source.tables(request.numbered_tables))
    if carried and plan.currency != carried.rules.currency:
        if source.typed.currency is not None:
            was = carried.rules.currency.strip()
            source.file.fault(f"the scores carried from {request.carry} are in {was}.", "currency")
        plan = replace(plan, currency=carried.rules.currency)
    setup, pack = replace(setup, roster=roster, rules=msgspec.to_builtins(plan)), Pack()
    for path in source.used:
        try:
            setup = replace(
                setup, used_before=tuple(sorted({*setup.used_before, *used_in([path])}))
            )
        except Problem as problem:
            source.file.include(problem, "used")
    try:
        pack = Shelf.of(setup, request.undrawable).read(*packs_for(source, request))
        plan = _check_questions(source, plan, pack, bool(setup.used_before))
    except Problem as problem:
        source.file.include(problem, "packs")
    return replace(setup, rules=msgspec.to_builtins(plan), pack=pack)


def new_evening(
    path: Path,
    request: Request,
    setup: Setup,
    given: list[Arrival],
    carried: Carried | None,
    timed: bool,
) -> Setup:
    for option, value in (("--game", request.game), ("--theme", request.theme)):
        if value:
            raise Problem(f"{option} does not go with --evening: each round names its own.")
    source = EveningSource(path, request.undrawable)
    setup = draft_evening(source, request, setup, given, carried)
    source.file.checked()
    try:
        if not timed:
            make_sure_it_ends(setup)
            return setup
        seconds = estimate_seconds(trials(setup))
    except Refusal as refusal:
        raise Problem(f"--players: {refusal}") from None
    except Problem as problem:
        raise BadInput(findings_of(problem, Place(path))) from None
    plan = replace(msgspec.convert(setup.rules, Plan), seconds=seconds)
    return replace(setup, rules=msgspec.to_builtins(plan))
