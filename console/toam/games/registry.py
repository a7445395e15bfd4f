"""The games that the console plays. This is the only list of them outside the screens."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct, field, to_builtins

from toam.formats.settings import read_settings
from toam.games.computer_players import ComputerPlayers
from toam.games.match.computer_players import MatchPlayers
from toam.games.match.rules.game import ThreeOnAMatch
from toam.games.match.rules.settings import MatchRules, MatchStage
from toam.games.risk.computer_players import RiskPlayers
from toam.games.risk.rules.game import FiveCardRisk
from toam.games.risk.rules.settings import RiskRules, RiskStage
from toam.problem import Problem
from toam.rules.amounts import Section
from toam.rules.game import Game
from toam.rules.moves import Move
from toam.rules.questions import Pack
from toam.rules.setup import Setup


class RulesFile(Section, frozen=True):
    three_on_a_match: MatchRules = field(default_factory=MatchRules)
    five_card_risk: RiskRules = field(default_factory=RiskRules)

    def section(self, game: str) -> dict[str, Any]:
        settings: dict[str, Any] = to_builtins(self)[game]
        return settings


class GameKind(Struct, frozen=True):
    build: Callable[[Setup], Game[Any]]
    parse: Callable[[str], Move | None]
    stage_type: type[Section]
    questions: Callable[[Pack], Pack]  # the part of a pack that it plays
    needs: str  # what that part is called
    crew: Callable[[Setup], ComputerPlayers]


GAMES = {
    "three-on-a-match": GameKind(
        ThreeOnAMatch.of,
        ThreeOnAMatch.parse,
        MatchStage,
        lambda pack: Pack(categories=pack.categories, special=pack.special),
        "riddlegrams",
        lambda setup: MatchPlayers(),
    ),
    "five-card-risk": GameKind(
        FiveCardRisk.of,
        FiveCardRisk.parse,
        RiskStage,
        lambda pack: Pack(statements=pack.statements),
        "statements",
        lambda setup: RiskPlayers({each.text: each.answer for each in setup.pack.statements}),
    ),
}
DEFAULT_GAME = "three-on-a-match"


def kind_of(name: str) -> GameKind:
    if name not in GAMES:
        raise Problem(f"There is no game called '{name}'. The games are {' and '.join(GAMES)}.")
    return GAMES[name]


def build_game(setup: Setup) -> Game[Any]:
    return kind_of(setup.game).build(setup)


def load_rules(path: Path | None) -> RulesFile:
    return read_settings(path, RulesFile) if path else RulesFile()
