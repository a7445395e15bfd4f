"""Five-Card Risk, as the console plays it."""

from typing import Any, Self

from msgspec import Struct, convert
from msgspec.structs import replace

from toam.games.risk.rules.audience import audience_view, locked
from toam.games.risk.rules.contestants import open_show
from toam.games.risk.rules.controls import controls, menus
from toam.games.risk.rules.prompt import WAITING_FOR, prompt
from toam.games.risk.rules.settings import RiskRules, RiskStage
from toam.games.risk.rules.state import BOOK, State, Table
from toam.games.risk.rules.view import RiskView
from toam.rules.controls import LETTERS, Controls, Lamps, Pictures, Prompt
from toam.rules.draws import Draws
from toam.rules.game import Account, Menus
from toam.rules.moves import Log, Move
from toam.rules.questions import Pack
from toam.rules.setup import Entrant, Roster, Setup


class FiveCardRisk(Struct, frozen=True):
    table: Table
    entrants: Roster

    title = "Five-Card Risk"
    revision = 1
    state_type = State

    @classmethod
    def of(cls, setup: Setup) -> Self:
        rules, stage = convert(setup.rules, RiskRules), convert(setup.stage, RiskStage)
        return cls(Table(rules, setup.pack, Draws(bytes.fromhex(setup.seed)), stage), setup.roster)

    @staticmethod
    def parse(text: str) -> Move | None:
        return BOOK.parse(text)

    @property
    def currency(self) -> str:
        return self.table.rules.currency

    @property
    def headers(self) -> tuple[int, ...]:
        return ()

    def with_pack(self, pack: Pack) -> Self:
        return replace(self, table=replace(self.table, pack=self.table.pack.plus(pack)))

    def start(self) -> tuple[State, Log]:
        return open_show(self.entrants)

    def apply(self, state: State, move: Move) -> tuple[State, Log]:
        return BOOK.apply(self.table, state, move, WAITING_FOR.get(state.phase, "press Next"))

    def controls(self, state: State) -> Controls:
        return controls(self.table, state)

    def menus(self, state: State) -> Menus:
        return menus(self.table, state)

    def audience(self, state: State) -> RiskView:
        return audience_view(self.table, state)

    def prompt(self, state: State, pictures: Pictures = LETTERS) -> Prompt:
        return prompt(self.table, state, pictures)

    def lamps(self, state: State) -> Lamps:
        return Lamps(podiums=tuple(seat for seat, each in state.playing() if locked(state, each)))

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "phase": state.phase,
            "turn": state.question and state.at(state.question.seat).name,
            "seats": [each and each.name for each in state.seats],
            "score": {each.name: each.score for each in state.everyone()},
            "value": {each.name: each.value for _, each in state.playing()},
            "stake": {each.name: each.stake for _, each in state.still_in()},
            "winners": list(state.winners()) if self.over(state) else [],
        }

    def accounts(self, state: State) -> tuple[Account, ...]:
        return tuple(Account(each.who, each.name, each.score) for each in state.everyone())

    def roster(self, state: State) -> Roster:
        playing = [each for _, each in state.playing()]
        return Roster(
            tuple(
                Entrant(each.name, each.score, status="playing" if each in playing else "left")
                for each in state.everyone()
            )
        )

    def over(self, state: State) -> bool:
        return state.phase == "over"
