"""Beginning a new show."""

import hashlib
import secrets
from pathlib import Path

import msgspec
from msgspec.structs import replace

from toam.games.registry import DEFAULT_GAME, build_game, kind_of, load_rules
from toam.problem import Problem
from toam.rules.history import first_step
from toam.rules.moves import Refusal
from toam.rules.questions import Pack
from toam.rules.setup import Entrant, Roster, Setup
from toam.store.carry import CARRIED_FROM, carry_from, making_room, with_tonight
from toam.store.journal import Journal
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.show import Show


def make_seed(chosen: int | None) -> str:
    if chosen is None:
        return secrets.token_hex(32)
    return hashlib.sha256(f"chosen seed {chosen}".encode()).hexdigest()


def entrants(players: tuple[str, ...], scores: tuple[tuple[str, int], ...]) -> list[Entrant]:
    brought = dict(scores)
    if len(brought) < len(scores):
        raise Problem("scores: a name is given twice.")
    if players and (strangers := [name for name in brought if name not in players]):
        raise Problem(f"scores: {strangers[0]} is not one of the players.")
    return [Entrant(name, brought.get(name, 0)) for name in players or brought]


def new_setup(request: Request) -> Setup:
    """Everything is checked here, before the first screen. Raises Problem."""
    carried = carry_from(request.carry) if request.carry else None
    game = request.game or (carried.game if carried else DEFAULT_GAME)
    themes = kind_of(game).game.themes
    if carried and carried.game != game:
        raise Problem(f"{request.carry}: that show played {carried.game}, not {game}.")
    rules = carried.rules if carried and not request.rules else load_rules(request.rules)[game]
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
    tonight = entrants(request.players, request.scores)
    roster = with_tonight(carried.roster if carried else Roster(), tonight)
    for text in (*(each.name for each in roster.entrants), rules.currency):
        if why := request.undrawable(text):
            raise Problem(f"The big screen cannot show '{text}': {why}")
    setup = Setup(
        game=game,
        seed=make_seed(request.seed),
        rules=msgspec.to_builtins(rules),
        revision=kind_of(game).game.revision,
        pack=Pack(),
        roster=roster,
        used_before=carried.used if carried else (),
        chosen_seed=request.seed is not None,
        practice_money=carried is not None and carried.practice,
        asked_for=request.spelled() | ({CARRIED_FROM: carried.fingerprint} if carried else {}),
    )
    if refusal := _refusal(setup):
        setup = replace(setup, roster=making_room(roster, tonight))
        if _refusal(setup):
            raise Problem(f"--players: {refusal}")
    return replace(setup, pack=Shelf.of(setup, request.undrawable).read(request.packs))


def _refusal(setup: Setup) -> str:
    try:
        build_game(setup).start()
    except Refusal as refusal:
        return str(refusal)
    return ""


def create_show(setup: Setup, path: Path | None, mirror: Path | None = None) -> Show:
    game = build_game(setup)
    return Show(setup, game, Journal.create(path, setup, first_step(game), mirror))
