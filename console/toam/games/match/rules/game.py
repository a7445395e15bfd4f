"""Three on a Match, as the console plays it."""

from typing import Any, Literal, Self

from msgspec import Struct, convert
from msgspec.structs import replace

from toam.games.match.rules import contestants, grid  # noqa: F401  (contestants registers its moves)
from toam.games.match.rules.audience import NO_CONTROL, audience_view, points
from toam.games.match.rules.controls import controls, menus
from toam.games.match.rules.prompt import WAITING_FOR, prompt
from toam.games.match.rules.seating import open_show
from toam.games.match.rules.settings import MatchRules, MatchStage
from toam.games.match.rules.state import BOOK, Contestant, State, Table
from toam.games.match.rules.view import MatchView
from toam.rules.controls import LETTERS, Controls, Lamps, Pictures, Prompt
from toam.rules.draws import Draws
from toam.rules.game import Account, Menus
from toam.rules.moves import Log, Move
from toam.rules.questions import Pack
from toam.rules.setup import Entrant, Roster, Setup


class ThreeOnAMatch(Struct, frozen=True):
    table: Table
    entrants: Roster

    title = "Three on a Match"
    revision = 1
    state_type = State

    @classmethod
    def of(cls, setup: Setup) -> Self:
        rules, stage = convert(setup.rules, MatchRules), convert(setup.stage, MatchStage)
        return cls(Table(rules, setup.pack, Draws(bytes.fromhex(setup.seed)), stage), setup.roster)

    @staticmethod
    def parse(text: str) -> Move | None:
        return BOOK.parse(text)

    @property
    def currency(self) -> str:
        return self.table.rules.currency

    @property
    def headers(self) -> tuple[int, ...]:
        return self.table.rules.grid.prices

    def with_pack(self, pack: Pack) -> Self:
        # The special symbol's prize was announced with the show, and stays.
        more = self.table.pack.plus(Pack(categories=pack.categories))
        return replace(self, table=replace(self.table, pack=more))

    def start(self) -> tuple[State, Log]:
        return open_show(self.table, self.entrants)

    def apply(self, state: State, move: Move) -> tuple[State, Log]:
        return BOOK.apply(self.table, state, move, WAITING_FOR.get(state.phase, "press Next"))

    def controls(self, state: State) -> Controls:
        return controls(self.table, state)

    def menus(self, state: State) -> Menus:
        return menus(self.table, state)

    def audience(self, state: State) -> MatchView:
        return audience_view(self.table, state)

    def prompt(self, state: State, pictures: Pictures = LETTERS) -> Prompt:
        return prompt(self.table, state, pictures)

    def lamps(self, state: State) -> Lamps:
        if state.phase == "grid" and state.trip:
            faces = grid.showing(state.trip)
            return Lamps(headers=tuple(c for c in range(3) if grid.is_open(faces[c])))
        recognised = _recognised(state)
        return Lamps() if recognised is None else Lamps(podiums=(recognised,))

    def facts(self, state: State) -> dict[str, Any]:
        seated = [(seat, each) for seat, each in enumerate(state.seats) if each]
        recognised = _recognised(state)
        return {
            "phase": state.phase,
            "control": None if state.phase in NO_CONTROL else state.at(state.control).name,
            "turn": None if recognised is None else state.at(recognised).name,
            "seats": [each and each.name for each in state.seats],
            "cash": {each.name: each.cash for _, each in seated},
            "points": {each.name: points(state, seat) for seat, each in seated},
            "winnings": {each.name: each.winnings for each in state.everyone()},
            "strikes": {each.name: each.strikes for each in state.everyone()},
            "free": state.free,
            "blocker": state.trip.blocker if state.trip and state.phase == "grid" else None,
        }

    def accounts(self, state: State) -> tuple[Account, ...]:
        return tuple(Account(each.who, each.name, each.winnings) for each in state.everyone())

    def roster(self, state: State) -> Roster:
        def status(each: Contestant) -> Literal["playing", "left", "retired"]:
            return "retired" if each.retired else "left" if each in state.gone else "playing"

        entrants = tuple(
            Entrant(e.name, e.winnings, e.strikes, status(e)) for e in state.everyone()
        )
        champion = "" if state.champion is None else state.at(state.champion).name
        return Roster(entrants, champion, state.run)

    def over(self, state: State) -> bool:
        return state.phase == "over"


def _recognised(state: State) -> int | None:
    return state.showdown.recognised if state.showdown and state.phase == "ruling" else None
