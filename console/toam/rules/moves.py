"""Moves, the ones that every game has, and the table that says which move does what."""

import re
from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import cached_property
from typing import (
    Annotated,
    Any,
    Generic,
    Protocol,
    Self,
    TypeVar,
    TypeVarTuple,
    get_args,
    overload,
)

from msgspec import Struct

from toam.rules.events import Log
from toam.rules.signals import Signals

# The kinds of word that a move takes, each with the pattern that reads it from a script.
Name = Annotated[str, r"(.+?)"]
Word = Annotated[str, r"(\S+)"]
Number = Annotated[int, r"(-?[0-9]{1,18})"]
Words = TypeVarTuple("Words")


class Move(Struct, frozen=True, array_like=True):
    verb: str
    args: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.args)))


class Verb(Generic[*Words]):
    """A kind of move that takes words: `BOX = Verb[Number, Word]("box")`, then `BOX(30, "red")`."""

    __orig_class__: Any  # Python sets it to the subscripted class

    def __init__(self, verb: str) -> None:
        self.verb = verb

    @cached_property
    def words(self) -> tuple[tuple[type, str], ...]:
        """Returns each one's type and pattern."""
        return tuple(map(get_args, get_args(self.__orig_class__)))

    def __call__(self, *words: *Words) -> Move:
        return Move(self.verb, words)  # type: ignore[arg-type]

    def begun(self, *words: str | int) -> Move:
        """A move whose last words the host will key in."""
        return Move(self.verb, words)


NEXT = Move("next")
TIMEOUT = Move("timeout")
LAST = Move("last")
PLAY_ON = Move("play-on")
END = Move("end")
RESTOCK = Move("restock")  # brings in questions that were added during the show
REUSE = Move("reuse")
SPOIL = Move("spoil")
RESHUFFLE = Move("reshuffle")
JOIN = Verb[Name]("join")
RENAME = Verb[Name, Annotated[str, "(to)"], Name]("rename")
REJOIN = Verb[Name]("rejoin")
WITHDRAW = Verb[Name]("withdraw")
SET = Verb[Name, Word, Number]("set")


NOT_NOW = "page-not-now"


class Refusal(Exception):
    """An illegal move. The text is for the host, and a contestant's phone is given the phrase."""

    def __init__(self, text: str, phrase: str = NOT_NOW) -> None:
        super().__init__(text)
        self.phrase = phrase


class Part(Struct, frozen=True, omit_defaults=True, gc=False):
    """A piece of a game's state. Stored shows leave defaults out, so never change one."""


class PhaseTraits(Struct, frozen=True):
    seconds: int = 0  # that a real show spends on each of its moves, for the run sheet
    waiting_for: str = "press Next"  # tells the host why a move of another phase was refused
    asking: bool = False  # a question is up, so nothing may cover it


_PLAIN_PHASE = PhaseTraits()
_NO_SIGNALS = Signals()


class Phased(Protocol):
    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=Phased)
T = TypeVar("T")
Plain = Callable[[T, S, Log], S]
Worded = Callable[[T, S, Log, *Words], S]
Phases = Collection[str] | None


class Rulebook(Generic[T, S]):
    """A game's moves. A handler takes (table, state, log, *words) and returns the next state."""

    def __init__(self, phases: Mapping[str, PhaseTraits], signals: Signals = _NO_SIGNALS) -> None:
        self.signals = signals
        self._phases = phases
        self._handlers: dict[tuple[str, str | None], Callable[..., S]] = {}
        self._words: dict[str, tuple[tuple[type, str], ...]] = {}

    def traits(self, phase: str) -> PhaseTraits:
        return self._phases.get(phase, _PLAIN_PHASE)

    def pace(self) -> dict[str, int]:
        return {phase: each.seconds for phase, each in self._phases.items() if each.seconds}

    def with_signals(self, signals: Signals) -> Self:
        book = copy(self)
        book.signals = self.signals.plus(signals)
        return book

    @overload
    def on(self, move: Move, during: Phases = None) -> Callable[[Plain[T, S]], Plain[T, S]]: ...

    @overload
    def on(
        self, move: Verb[*Words], during: Phases = None
    ) -> Callable[[Worded[T, S, *Words]], Worded[T, S, *Words]]: ...

    def on(self, move: Any, during: Phases = None) -> Any:
        """Register a handler for these phases, or for all."""

        def register(handler: Callable[..., S]) -> Callable[..., S]:
            self._words[move.verb] = move.words if isinstance(move, Verb) else ()
            for phase in during or (None,):
                self._handlers[move.verb, phase] = handler
            return handler

        return register

    def takes(self, phase: str, move: Move) -> bool:
        return (move.verb, phase) in self._handlers or (move.verb, None) in self._handlers

    def apply(self, table: T, state: S, move: Move) -> tuple[S, Log]:
        handlers = self._handlers
        handler = handlers.get((move.verb, state.phase)) or handlers.get((move.verb, None))
        if handler is None:
            raise Refusal(f"Not now: {self.traits(state.phase).waiting_for}.")
        if [*map(type, move.args)] != [kind for kind, _ in self._words[move.verb]]:
            raise Refusal(f"Those are not the words that `{move.verb}` takes.")
        log: Log = []
        return handler(table, state, log, *move.args), log

    def parse(self, text: str) -> Move | None:
        """Returns the move that `text` spells, if it spells one of this game's."""
        verb, _, rest = " ".join(text.split()).partition(" ")
        words = self._words.get(verb)
        found = None if words is None else re.fullmatch(" ".join(p for _, p in words), rest)
        if words is None or found is None:
            return None
        return Move(
            verb, tuple(kind(w) for (kind, _), w in zip(words, found.groups(), strict=True))
        )


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
