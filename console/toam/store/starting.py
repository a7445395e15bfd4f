"""Begins a new show."""

import hashlib
import secrets
from pathlib import Path

import msgspec
from msgspec.structs import replace

from toam.games.registry import DEFAULT_GAME, EVENING, build_game, kind_of, load_rules
from toam.problem import Problem
from toam.rules.characters import tidy
from toam.rules.history import first_step
from toam.rules.moves import Refusal
from toam.rules.names import name_key
from toam.rules.questions import Pack
from toam.rules.setup import Arrival, Roster, Setup
from toam.store.carry import CARRIED_FROM, Carried, carry_from, making_room, with_tonight
from toam.store.journal import Journal
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.show import Show
from toam.store.starting_evening import new_evening
from toam.store.used import used_in


def make_seed(chosen: int | None) -> str:
    if chosen is None:
        return secrets.token_hex(32)
    return hashlib.sha256(f"chosen seed {chosen}".encode()).hexdigest()


def arrivals(players: tuple[str, ...], scores: tuple[tuple[str, int], ...]) -> list[Arrival]:
    players, brought = tuple(map(tidy, players)), {tidy(name): score for name, score in scores}
    seen: dict[str, int] = {}
    for number, name in enumerate(players or brought):
        if seen.setdefault(name_key(name), number) != number:
            raise Problem(f"There is already a contestant called {name}.")
    if len(brought) < len(scores):
        raise Problem("scores: a name is given twice.")
    if players and (strangers := [name for name in brought if name not in players]):
        raise Problem(f"scores: {strangers[0]} is not one of the players.")
    return [Arrival(name, brought.get(name, 0)) for name in players or brought]


def new_setup(request: Request, timed: bool = True) -> Setup:
    """Everything is checked here, before the first screen. Raises Problem.

    An evening that is not `timed` lacks the estimates of its items, which take seconds to make.
    """
    carried = carry_from(request.carry) if request.carry else None
    game = (
        EVENING if request.evening else request.game or (carried.game if carried else DEFAULT_GAME)
    )
    if game == EVENING and not request.evening:
        raise Problem("An evening needs its running order: give --evening FILE, or name a --game.")
    setup = Setup(
        game=game,
        seed=make_seed(request.seed),
        rules={},
        revision=kind_of(game).game.revision,
        pack=Pack(),
        tables=request.numbered_tables(request.tables or 0),
        notation=request.notation,
        made_up=request.made_up,
        used_before=tuple(sorted({*(carried.used if carried else ()), *used_in(request.used)})),
        chosen_seed=request.seed is not None,
        practice_money=carried is not None and carried.practice,
        asked_for=request.spelled() | ({CARRIED_FROM: carried.fingerprint} if carried else {}),
    )
    tonight = arrivals(request.players, request.scores)
    for text in (each.name for each in (*tonight, *(carried.roster.arrivals if carried else ()))):
        _check_drawable(text, request)
    if request.evening:
        return new_evening(request.evening, request, setup, tonight, carried, timed)
    return _new_game(request, setup, tonight, carried)


def _check_drawable(text: str, request: Request) -> None:
    if why := request.undrawable(text):
        raise Problem(f"The big screen cannot show '{text}': {why}")


def _new_game(
    request: Request, setup: Setup, tonight: list[Arrival], carried: Carried | None
) -> Setup:
    game, themes = setup.game, kind_of(setup.game).game.settings_type.themes
    rules = load_rules(request.rules)[game]
    if carried and carried.game not in (game, EVENING):
        raise Problem(f"{request.carry}: that show played {carried.game}, not {game}.")
    if carried and carried.rules.currency.startswith(" "):
        unit = carried.rules.currency.strip()
        raise Problem(
            f"{request.carry}: its scores are in {unit}, which only an evening can carry."
        )
    if carried and not request.rules:
        same_currency = replace(rules, currency=carried.rules.currency)
        rules = carried.rules if carried.game == game else same_currency
    if carried and rules.currency != carried.rules.currency:
        raise Problem(
            f"{request.rules}: its currency is '{rules.currency}', but the scores carried from "
            f"{request.carry} are in '{carried.rules.currency}'. Give the rules that currency, "
            "or leave out --rules to keep that night's."
        )
    if request.theme:
        if not themes:
            raise Problem(f"--theme: {game} has no themes to choose from.")
        if request.theme not in themes:
            raise Problem(f"--theme: there is no theme called '{request.theme}'.")
        rules = rules.with_theme(request.theme)
    _check_drawable(rules.currency, request)
    rules = rules if request.packs else rules.for_the_starter_pack()
    roster = with_tonight(carried.roster if carried else Roster(), tonight)
    setup = replace(setup, rules=msgspec.to_builtins(rules), roster=roster)
    if refusal := _refusal(setup):
        setup = replace(setup, roster=making_room(roster, tonight))
        if _refusal(setup):
            raise Problem(f"--players: {refusal}")
    pack = Shelf.of(setup, request.undrawable).read(request.packs, request.layouts)
    return replace(setup, pack=pack)


def _refusal(setup: Setup) -> str:
    try:
        build_game(setup).start()
    except Refusal as refusal:
        return str(refusal)
    return ""


def create_show(setup: Setup, path: Path | None, mirror: Path | None = None) -> Show:
    game = build_game(setup)
    return Show(setup, game, Journal.create(path, setup, first_step(game), mirror))
