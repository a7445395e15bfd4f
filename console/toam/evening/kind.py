"""An evening of the games that are registered, for the registry."""

from collections.abc import Mapping
from functools import partial

from toam.evening.computer_players import EveningPlayers
from toam.evening.rules.game import Evening
from toam.evening.rules.state import state_type
from toam.games.kind import GameKind


def kind_for(kinds: Mapping[str, GameKind]) -> GameKind:
    games = tuple(kind.game for kind in kinds.values())
    evening = type("Evening", (Evening,), {"games": games, "state_type": state_type(games)})
    return GameKind(evening, partial(EveningPlayers.of, dict(kinds)), folder="toam.evening")
