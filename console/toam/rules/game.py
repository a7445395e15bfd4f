"""What a game's rules supply to the console."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from toam.rules.captions import Captions, Nameplate, standings
from toam.rules.contestants import GameState
from toam.rules.controls import Controls
from toam.rules.draws import BadFixedDraw, Draws
from toam.rules.events import Log
from toam.rules.forms import Choice, Form
from toam.rules.how_to_play import HowToStep
from toam.rules.menus import Menus
from toam.rules.messages import Text, title_of
from toam.rules.moves import Move, Refusal, Rulebook
from toam.rules.questions import Pack
from toam.rules.room.answers import no_answers
from toam.rules.room.asking import RoomPart, RoomPlace
from toam.rules.room.facts import RoomFacts
from toam.rules.room.names import MadeUpNames
from toam.rules.room.places import RoomRoundResult, room_places
from toam.rules.settings import Section, Settings
from toam.rules.setup import Arrival, Roster, Setup
from toam.rules.standard import seated, standard_menus
from toam.rules.table import AnyTable, GameTable
from toam.rules.telling import NO_PICTURES, PictureNames, Prompt, Telling
from toam.rules.views import View

S = TypeVar("S", bound=GameState[Any])
T = TypeVar("T", bound=AnyTable)


class Won(Struct, frozen=True):
    """What one move made final, by contestants' ids. An evening's cuts go by it."""

    games: tuple[int, ...] = ()
    points: dict[int, int] = {}  # they settle a tie at a cut


class Game(Struct, Generic[T, S], frozen=True):
    """One show's rules, questions and draws. Every method is a pure function of the state.

    A game must give `name`, `title`, `book`, `state_type`, `controls` and `audience`.
    """

    table: T
    arrivals: Roster

    name: ClassVar[str]  # as typed after --game, and in a rules file
    title: ClassVar[str]
    revision: ClassVar[int] = 4  # raised whenever the same moves could give other facts
    podiums: ClassVar[int] = 2
    winner_stays_on: ClassVar[bool] = False  # it has a waiting line, and any number of games
    book: ClassVar[Rulebook[Any, Any]]
    settings_type: ClassVar[type[Settings]] = Settings
    fixed_type: ClassVar[type[Section]] = Section
    table_type: ClassVar[type[AnyTable]] = GameTable
    state_type: ClassVar[type[GameState[Any]]]

    @abstractmethod
    def controls(self, state: S) -> Controls:
        """Returns the forms, race, clock and lamps of this moment."""

    @abstractmethod
    def audience(self, state: S) -> View:
        """Returns all that the audience may know, which its scenes then draw."""

    # These have defaults that work.

    def tell(self, state: S, pictures: PictureNames = NO_PICTURES) -> Telling:
        """Returns the phase in words, for the overlay, the phones and the host."""
        if not state.over:
            return Telling(Captions(self.shown_title(), plates=self.nameplates(state)))
        closing = Prompt("Final standings", "Read out the standings, and thank everyone.")
        return Telling(standings(self.audience(state)), closing)

    def nameplates(self, state: S) -> tuple[Nameplate | None, ...]:
        """Returns each podium's name and score, for the `plates` of a game's captions."""
        lit = self.controls(state).lamps.podiums
        return tuple(
            Nameplate(each.name, self.table.amount(each.score), lit=seat in lit) if each else None
            for seat, each in enumerate(state.seats)
        )

    def start(self) -> tuple[S, Log]:
        opening: Any = self.state_type("opening")
        return seated(self.table, opening, self.arrivals, self.podiums)

    def menus(self, state: S) -> Menus:
        return standard_menus(self.table, state)

    def room(self, state: S) -> RoomPart:
        return RoomPart()

    def room_places(self, state: S) -> tuple[RoomPlace, ...]:
        """Returns the room's entrants, best first, with any prizes as things stand."""
        return room_places(state.room, self.table.room)

    def room_rounds(self, state: S) -> tuple[RoomRoundResult, ...]:
        return ()

    def room_earned(self, state: S) -> dict[int, int]:
        """Returns what each entrant has from the contest's question whose answer is up."""
        return {}

    def paper_forms(self, state: S) -> tuple[Form, ...]:
        """Returns a form for each table whose paper can be marked now. None holds a secret."""
        return ()

    def paper_switches(self, state: S) -> tuple[Choice, ...]:
        """Returns a choice for each table, which puts it on paper or takes it off."""
        return ()

    def how_to_play(self) -> tuple[HowToStep, ...]:
        return (HowToStep("", self.shown_title(), ""),)

    def won(self, before: S, after: S, log: Log) -> Won:
        """Unless a game says otherwise, its top score wins as it ends."""
        if not (after.games and any(event.kind == "over" for event in log)):
            return Won()
        return Won(tuple(after.find(e.name).who for e in after.standings() if e.place == 1))

    def roster(self, state: S) -> Roster:
        """Returns who would come back on the next night, with what they would bring."""
        playing = (Arrival(each.name, each.score) for each in (*state.seats, *state.line) if each)
        return Roster((*playing, *(Arrival(e.name, e.score, status="left") for e in state.gone)))

    # The console calls these, and a game leaves them alone.

    @classmethod
    def of(cls, setup: Setup) -> Self:
        rules = convert(setup.rules, cls.settings_type, str_keys=True)
        fixed = convert(setup.fixed, cls.fixed_type)
        draws = Draws(bytes.fromhex(setup.seed))
        room = RoomFacts(
            setup.tables,
            setup.notation.at(setup.revision),
            (setup.made_up or MadeUpNames()).numbered,
        )
        table: Any = cls.table_type(rules, fixed, setup.pack, draws, cls.revision, room=room)
        return cls(table, setup.roster)

    def shown_title(self) -> Text:
        return title_of(self.name, self.title)

    @property
    def currency(self) -> str:
        return str(self.table.rules.currency)

    def with_table(self, **changes: Any) -> Self:
        return replace(self, table=replace(self.table, **changes))

    def with_room(self, **changes: Any) -> Self:
        return self.with_table(room=replace(self.table.room, **changes))

    def with_pack(self, pack: Pack) -> Self:
        """Returns the game with more questions, which the move `restock` then brings in."""
        # A special prize was announced with the show, and stays.
        more = self.table.pack.plus(replace(pack, special=None))
        return self.with_table(pack=more)

    def apply(self, state: S, move: Move, step: int = 0) -> tuple[S, Log]:
        """Returns the next state and what happened. Raises Refusal."""
        return self.book.apply(replace(self.table, step=step) if step else self.table, state, move)


AnyGame = Game[Any, Any]


def allowed(game: AnyGame, state: Any, move: Move) -> bool:
    """Says whether the rules would take this move. Trying is safe, since moves are pure."""
    try:
        # No refusal depends on the room's answers, which are slow to mark.
        game.with_room(answers_at=no_answers).apply(state, move)
    except Refusal:
        return False
    except BadFixedDraw:
        pass  # the script's fault, to be reported only if the move is really made
    return True
