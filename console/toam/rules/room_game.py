"""What a game supplies if the room plays it, and not the stage."""

from abc import abstractmethod
from typing import Any, ClassVar, Self, TypeVar

from msgspec import Struct

from toam.rules.contestants import Contestant, GameState
from toam.rules.game import Game, T
from toam.rules.menus import MenuItem
from toam.rules.messages import Text
from toam.rules.moves import Move
from toam.rules.questions import Question
from toam.rules.settings import Settings


class Seated(Contestant, frozen=True):
    phone: int | None = None  # their entrant's number, if they won their seat from the room


class RoomGameState(GameState[Seated], frozen=True):
    """`line` is those who have this round's seats, and `gone` is every other contestant.

    An evening keeps those two, `room` and `asked` itself, and lends them to the round. So all that
    must outlast a round is in `room`.
    """

    asked: tuple[str, ...] = ()


class RoomGameSettings(Settings, frozen=True):
    name: str = ""  # the round's

    @property
    def stock_name(self) -> Text:
        """Returns the round's name in the show's language, if a short item has named it."""
        return ""

    @property
    @abstractmethod
    def most_seats(self) -> int: ...

    @property
    @abstractmethod
    def draws(self) -> int:
        """Says how many questions the round takes by lot."""

    @property
    @abstractmethod
    def has_the_scores(self) -> bool:
        """Says whether a show with this round gives nothing for the room's other calls (Q1)."""

    @abstractmethod
    def details(self, count: int) -> tuple[str, ...]:
        """Returns what the run sheet says of the round, which has this many questions."""

    @abstractmethod
    def for_a_round(self, name: str, categories: tuple[str, ...], say: str) -> Self:
        """With no categories, its questions are drawn by lot."""


class PlannedRound(Struct, frozen=True):
    name: str
    shown_name: Text  # on the guests' paper
    say: str
    questions: tuple[Question, ...]  # in order; there are none if they are drawn by lot
    size: int
    wanted: int  # it is more than the size if the round's categories are too short


R = TypeVar("R", bound=RoomGameState)


class RoomGame(Game[T, R], frozen=True):
    """In an evening, Next takes it from its opening to the round's start, and `over` ends it."""

    podiums = 0
    lasting: ClassVar[frozenset[str]]  # the verbs of the moves that can be made after its round

    @abstractmethod
    def lasting_menus(self, state: R) -> dict[int, MenuItem]:
        """Returns the items that stay in the menu all evening, as `Menus.own`."""

    @abstractmethod
    def reminders(self, state: R) -> tuple[str, ...]:
        """Returns the warnings that the host is given all evening."""

    @abstractmethod
    def is_seating(self, state: R) -> bool:
        """Says whether someone who joins now takes one of the round's seats."""

    @abstractmethod
    def on_leaving(self, state: R) -> str:
        """Tells the host what a skip or a jump would do to the round."""

    @abstractmethod
    def seconds_for(self, state: R, move: Move) -> int:
        """Returns how long a real show spends before that move, for the run sheet."""

    @abstractmethod
    def planned_rounds(self, asked: tuple[str, ...] = ()) -> tuple[PlannedRound, ...]:
        """`asked` has the ids of the questions that earlier rounds will have taken."""


AnyRoomGame = RoomGame[Any, Any]
