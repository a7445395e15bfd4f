"""The fixed things that an evening is played with, and the game that each round makes of them."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec import convert, field
from msgspec.structs import replace

from toam.evening.rules.plan import AnyItem, Plan, Round
from toam.evening.rules.state import Ids, State
from toam.rules.game import AnyGame, GameTable, Terms
from toam.rules.moves import Rulebook
from toam.rules.questions import Pack
from toam.rules.settings import Section, Settings
from toam.rules.setup import Roster

T = TypeVar("T")
MOST_REMEMBERED = 64
NOBODY = Roster()


class Table(GameTable[Plan, Section], frozen=True):
    games: dict[str, type[AnyGame]] = field(default_factory=dict)
    # Saves working the same thing out at every move. A table with another pack needs its own.
    memo: dict[Hashable, Any] = field(default_factory=dict)

    def _remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self.memo:
            if len(self.memo) > MOST_REMEMBERED:
                self.memo.clear()
            self.memo[key] = work_out()
        found: T = self.memo[key]
        return found

    def item(self, state: State) -> AnyItem | None:
        order = self.rules.order
        return order[state.item] if 0 <= state.item < len(order) else None

    def round(self, state: State) -> Round:
        item = self.item(state)
        assert isinstance(item, Round)
        return item

    def settings(self, item: Round) -> Settings:
        def read() -> Settings:
            settings = convert(item.rules, self.games[item.game].settings_type)
            return replace(settings, currency=self.rules.currency)

        return self._remembered(id(item), read)

    def question_numbers(self) -> dict[str, int]:
        """A question keeps its number when a pack is added."""

        def number() -> dict[str, int]:
            riddlegrams = (r.text for each in self.pack.categories for r in each.riddlegrams)
            numbers = {text: 2 * n for n, text in enumerate(riddlegrams)}
            return numbers | {s.text: 2 * n + 1 for n, s in enumerate(self.pack.statements)}

        return self._remembered("numbers", number)

    def unasked(self, item: Round, asked: Ids) -> Pack:
        """E8."""

        def leave_out() -> Pack:
            numbers, used = self.question_numbers(), set(asked)
            pack = self.games[item.game].questions(self.pack)
            showdown = self.settings(item).pack_use.showdown
            return pack.keeping(lambda text: numbers[text] not in used, showdown)

        return self._remembered((id(item), asked), leave_out)

    def game_for(self, item: Round, asked: Ids, label: str, roster: Roster = NOBODY) -> AnyGame:
        kind = self.games[item.game]
        table = kind.table_type(
            self.settings(item),
            kind.stage_type(),
            self.unasked(item, asked),
            self.draws.within(label),
            self.revision,
            self.step,
            Terms(item.games, item.heats, item.categories),
        )
        return kind(table, roster)

    def game(self, state: State, roster: Roster = NOBODY) -> AnyGame:
        """The present sitting's, with draws that no other repeats (E8)."""
        asked = state.sitting.asked_before if state.sitting else state.asked
        label = f"round/{len(state.rounds)}/{state.rounds[-1].sittings}"
        return self.game_for(self.round(state), asked, label, roster)


BOOK: Rulebook[Table, State] = Rulebook({"over": "the evening is over"})
