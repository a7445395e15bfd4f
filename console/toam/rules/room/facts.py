"""What the rules are told of the room, beyond what a state holds."""

from collections.abc import Callable

from msgspec import Struct

from toam.rules.names import NUMBERED
from toam.rules.room.answers import AnswersAt, no_answers
from toam.rules.room.typed import Notation

MOST_TABLES = 200


class RoomFacts(Struct, frozen=True):
    tables: tuple[str, ...] = ()  # with none, the entrants are single phones
    notation: Notation = Notation()
    numbered: str = NUMBERED  # how the show words a stock name
    answers_at: AnswersAt = no_answers
    # The crew's say over names is no part of a state, so only views and prompts may use this.
    named: Callable[[int], str] = lambda who: ""

    def label(self, who: int) -> str:
        """Returns what the record calls an entrant, which never changes."""
        return self.tables[who] if who < len(self.tables) else f"phone {who + 1}"

    def name(self, who: int) -> str:
        """Returns the name that is fit for the big screen."""
        return self.named(who) or self.label(who)
