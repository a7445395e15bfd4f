"""Moves, what they cause, and the table that says which move does what."""

import re
from collections.abc import Callable, Collection
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

# The kinds of word that a move takes, as patterns.
NAME = r"(.+?)"
WORD = r"(\S+)"
NUMBER = r"(-?[0-9]{1,18})"


class Move(Struct, frozen=True, array_like=True):
    verb: str
    args: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.args)))


NEXT = Move("next")
TIMEOUT = Move("timeout")
LAST = Move("last")
END = Move("end")


class Refusal(Exception):
    """An illegal move. The text is for the host."""


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened in front of the audience. It never holds a secret.

    Four kinds mean something to the record: "pay" changes contestant `who`'s winnings by `amount`
    for the reason in `text`; "asked" uses up the question in `about`; "right" and "wrong" are
    rulings on it; and "correction" is the host's own doing.
    """

    kind: str
    text: str
    who: int | None = None
    amount: int = 0
    about: str = ""
    reveals: str = ""  # what the audience can no longer unsee


Log = list[Event]


class Part(Struct, frozen=True, omit_defaults=True, gc=False):
    """A piece of a game's state. Stored shows leave defaults out, so never change one."""


class Phased(Protocol):
    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=Phased)
Handler = TypeVar("Handler", bound=Callable[..., object])


class Rulebook(Generic[S]):
    """A game's moves. A handler takes (table, state, log, *words) and returns the next state."""

    def __init__(self) -> None:
        self._handlers: dict[tuple[str, str | None], Callable[..., S]] = {}
        self._words: dict[str, tuple[str, ...]] = {}

    def move(
        self, verb: str, *words: str, during: Collection[str] | None = None
    ) -> Callable[[Handler], Handler]:
        """Register a handler for these phases, or for all."""

        def register(handler: Handler) -> Handler:
            self._words[verb] = words
            for phase in during or (None,):
                self._handlers[verb, phase] = handler  # type: ignore[assignment]
            return handler

        return register

    def apply(self, table: object, state: S, move: Move, waiting_for: str) -> tuple[S, Log]:
        handlers = self._handlers
        handler = handlers.get((move.verb, state.phase)) or handlers.get((move.verb, None))
        if handler is None:
            raise Refusal(f"Not now: {waiting_for}.")
        log: Log = []
        return handler(table, state, log, *move.args), log

    def parse(self, text: str) -> Move | None:
        """The move that `text` spells, if it spells one of this game's."""
        verb, _, rest = " ".join(text.split()).partition(" ")
        words = self._words.get(verb)
        found = None if words is None else re.fullmatch(" ".join(words), rest)
        if words is None or found is None:
            return None
        pairs = zip(words, found.groups(), strict=True)
        return Move(verb, tuple(int(value) if kind == NUMBER else value for kind, value in pairs))


T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
