"""Computer players play a whole evening, with no console."""

import hashlib
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from toam.evening.rules.game import Evening
from toam.evening.rules.state import State
from toam.games.computer_players import ComputerPlayers
from toam.games.registry import kind_of
from toam.problem import Problem
from toam.rules.draws import Draws
from toam.rules.events import Log

MOST_MOVES = 10_000  # in one game; a hundred is usual
TRIALS = 20  # for the estimates that are stored with a show


def play_out(evening: Evening, players: ComputerPlayers, seed: str) -> Iterator[tuple[State, Log]]:
    """After each move. The seed decides every draw and every choice."""
    draws, luck = Draws(hashlib.sha256(seed.encode()).digest()), Random(seed)
    evening = replace(evening, table=replace(evening.table, draws=draws))
    state, _ = evening.start()
    moves, where = 0, (state.item, state.games)
    while not evening.over(state):
        state, log = evening.apply(state, players.choose(evening.audience(state), luck))
        moves, where = (moves + 1) * (where == (state.item, state.games)), (state.item, state.games)
        if moves > MOST_MOVES:
            raise Problem(
                f"Under these rules a game of {evening.table.round(state).name} was still going "
                f"after {MOST_MOVES:,} moves. Check that its awards can pay for a match."
            )
        yield state, log


def estimate_seconds(evening: Evening) -> tuple[int, ...]:
    """How long each item takes on average, at the stated pace."""
    players = kind_of(evening.name).computer_players(evening.table.pack)
    seconds = [0] * len(evening.table.rules.order)
    for trial in range(TRIALS):
        item, paced = 0, 0
        for state, _ in play_out(evening, players, f"estimate/{trial}"):
            seconds[item] += state.paced - paced
            item, paced = state.item, state.paced
    return tuple(total // TRIALS for total in seconds)
