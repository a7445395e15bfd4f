"""The games that the console plays. This is the only list of them outside the screens."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct, field, to_builtins

from toam.files.settings import read_settings
from toam.players.crew import Crew
from toam.players.match import MatchCrew
from toam.players.risk import RiskCrew
from toam.problem import Problem
from toam.rules.amounts import Section
from toam.rules.game import Game
from toam.rules.match.game import ThreeOnAMatch
from toam.rules.match.settings import MatchRules, MatchStage
from toam.rules.moves import Move
from toam.rules.questions import Pack
from toam.rules.risk.game import FiveCardRisk
from toam.rules.risk.settings import RiskRules, RiskStage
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
    crew: Callable[[Setup], Crew]


GAMES = {
    "three-on-a-match": GameKind(
        ThreeOnAMatch.of,
        ThreeOnAMatch.parse,
        MatchStage,
        lambda pack: Pack(categories=pack.categories, special=pack.special),
        "riddlegrams",
        lambda setup: MatchCrew(),
    ),
    "five-card-risk": GameKind(
        FiveCardRisk.of,
        FiveCardRisk.parse,
        RiskStage,
        lambda pack: Pack(statements=pack.statements),
        "statements",
        lambda setup: RiskCrew({each.text: each.answer for each in setup.pack.statements}),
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
