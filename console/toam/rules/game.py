"""What a game supplies to the console."""

from collections.abc import Iterable
from typing import Any, Protocol, Self, TypeVar

from msgspec import Struct

from toam.rules.controls import LETTERS, Ask, Controls, Folder, Lamps, Option, Pictures, Prompt
from toam.rules.draws import BadStage
from toam.rules.moves import Log, Move, Refusal
from toam.rules.names import stock_name
from toam.rules.questions import Pack
from toam.rules.setup import Roster
from toam.rules.views import View

S = TypeVar("S")


class Account(Struct, frozen=True):
    who: int  # as events name them; it survives a change of name
    name: str
    amount: int


class Menus(Struct, frozen=True):
    """The host's ways out of a mishap. Those that the rules refuse just now are not shown."""

    corrections: tuple[Option | Folder, ...]
    contestants: tuple[Option | Folder, ...]
    show: tuple[Option | Folder, ...]


class Game(Protocol[S]):
    """One show's rules, questions and draws. Every method is a pure function of the state."""

    @property
    def title(self) -> str: ...

    @property
    def revision(self) -> int:
        """Raised whenever the same moves could give another state or other events."""

    @property
    def state_type(self) -> type[S]: ...

    @property
    def currency(self) -> str: ...

    @property
    def headers(self) -> tuple[int, ...]:
        """The price on each header lamp that the game uses."""

    def with_pack(self, pack: Pack) -> Self:
        """The same game with more questions. The move `restock` then brings them in."""

    def start(self) -> tuple[S, Log]: ...

    def apply(self, state: S, move: Move) -> tuple[S, Log]:
        """Raises Refusal."""

    def controls(self, state: S) -> Controls: ...

    def menus(self, state: S) -> Menus: ...

    def audience(self, state: S) -> View: ...

    def prompt(self, state: S, pictures: Pictures = LETTERS) -> Prompt: ...

    def lamps(self, state: S) -> Lamps: ...

    def facts(self, state: S) -> dict[str, Any]:
        """What a rehearsal script can expect."""

    def accounts(self, state: S) -> tuple[Account, ...]: ...

    def roster(self, state: S) -> Roster:
        """Who would come back on the next night."""

    def over(self, state: S) -> bool: ...


RESTOCK = Move("restock")
REUSE = Move("reuse")
RUN_OUT = (
    Option("Bring in the added questions", RESTOCK, "#"),
    Option("Go round the pack again (questions repeat)", REUSE, "*", confirm=True),
)


def join_option(taken: Iterable[str]) -> Option:
    name = Ask("Name", "text", default=stock_name(taken))
    return Option("Add a contestant", Move("join"), asks=(name,))


def rename_folder(names: Iterable[str]) -> Folder:
    asks = (Ask("New name", "text"),)
    return Folder("Rename", tuple(Option(n, Move("rename", (n, "to")), asks=asks) for n in names))


def allowed(game: Game[S], state: S, option: Option) -> bool:
    """Whether the rules would take this option. Trying is safe, since moves are pure."""
    if option.asks:
        return True
    try:
        game.apply(state, option.move)
    except Refusal:
        return False
    except BadStage:
        pass  # the script's fault, to be reported only if the move is really made
    return True


def legal_options(game: Game[S], state: S) -> list[Option]:
    """Every move of ordinary play that is open now, to the host or to a contestant."""
    offered = (
        option for desk in game.controls(state).decisions for option in (*desk.options, desk.entry)
    )
    return [option for option in offered if option and allowed(game, state, option)]
