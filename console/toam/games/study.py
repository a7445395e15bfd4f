"""What a game supplies to be simulated, and the loop that plays it."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from toam.games.computer_players import ComputerPlayers
from toam.games.registry import build_game
from toam.problem import Problem
from toam.rules.setup import Setup

MOST_MOVES = 10_000  # in one game; a hundred is usual


class Outcome(Struct):
    """One game."""

    payout: int = 0
    counts: Counter[str] = field(default_factory=Counter)  # questions used, and bonuses
    paid: Counter[str] = field(default_factory=Counter)  # the payout, by source


class Study(Struct, frozen=True, kw_only=True):
    """Each dictionary gives the label for a key of an Outcome."""

    unit: str  # what one game is called
    payout: str  # what the payout is, and how the games are played
    sums: dict[str, str] = {}  # amounts of money in `counts`
    uses: dict[str, str]  # the first is what a pack is measured in
    bonuses: dict[str, str]
    sources: dict[str, str]
    watch: Callable[[Any, Outcome], None]  # notes what each new audience view shows
    # Games that a show plays before it is a fair sample of a long run. None: each stands alone.
    warm_up: Callable[[Setup], int] | None = None
    pack_unit: str
    pack_extra: int = 0  # how many more of them must be in the pack than get used


def play(study: Study, setup: Setup, crew: ComputerPlayers, label: str) -> Iterator[Outcome]:
    """Games without end. The setup's seed and the label decide every draw and every choice."""
    for number in count():
        seed = hashlib.sha256(f"{setup.seed}/{label}/{number}".encode()).hexdigest()
        games = _show(study, replace(setup, seed=seed), crew)
        yield from games if study.warm_up else islice(games, 1)


def _show(study: Study, setup: Setup, crew: ComputerPlayers) -> Iterator[Outcome]:
    game, luck = build_game(setup), Random(setup.seed)
    state, _ = game.start()
    view = game.audience(state)
    while True:
        outcome, played = Outcome(), view.games
        for _ in range(MOST_MOVES):
            state, log = game.apply(state, crew.choose(view, luck))
            view = game.audience(state)
            for event in log:
                if event.kind == "pay":
                    outcome.payout += event.amount
            study.watch(view, outcome)
            if view.games > played:
                break
        else:
            raise Problem(
                f"Under these rules a {study.unit} was still going after {MOST_MOVES:,} moves."
                " Check that the awards and points can pay for the boxes of a match."
            )
        yield outcome
