"""A show as a list of steps that is only ever added to. Even an undo is one more step."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toam.rules.game import Game
from toam.rules.moves import Event, Move, Refusal
from toam.rules.questions import Pack

START = Move("start")
UNDO = Move("undo")
REDO = Move("redo")
NOTE = Move("note")  # changes nothing in the game
ADD_PACK = Move("add-pack")
CLOSE = Move("close")  # the console was closed after the show's end


class Buzz(Struct, frozen=True, omit_defaults=True):
    """How a contestant came to be recognised."""

    winner: str
    margin_ms: float | None = None  # None until the other presses; 0 is a dead heat
    early: tuple[tuple[str, float], ...] = ()  # who pressed too soon, and by how many ms
    override: bool = False  # the host chose, not the buzzers

    def __str__(self) -> str:
        if self.override:
            text = f"{self.winner} by the host's override"
        elif self.margin_ms is None:
            text = f"{self.winner}, unopposed"
        elif self.margin_ms == 0:
            text = f"{self.winner} by lot, after a dead heat"
        else:
            text = f"{self.winner} by {self.margin_ms:.{1 if self.margin_ms >= 1 else 3}f} ms"
        early = (f"{name} was {ms:.0f} ms early" for name, ms in self.early)
        return "; ".join((text if self.winner else "Nobody", *early))


class ConsoleSettings(Struct, frozen=True, omit_defaults=True):
    """The console's own settings, which a resume restores and an undo leaves alone."""

    holding: bool = False
    volume: int = 8  # of 10
    muted: bool = False
    swaps: int = 0
    rewired: tuple[tuple[str, str], ...] = ()  # buttons exchanged with spares, in order


class Step(Struct, frozen=True, kw_only=True):
    number: int
    move: Move
    events: tuple[Event, ...]
    state: Any
    revision: int  # of the rules code that made it
    origin: int  # the step whose move produced this state
    back: int | None = None  # the origin of the state that an undo returns to
    forward: int | None = None  # the step that a redo returns to
    depth: int = 0  # how many moves stand
    studio: ConsoleSettings = ConsoleSettings()
    buzz: Buzz | None = None
    pack: Pack | None = None


Lookup = Callable[[int], Step]


def first_step(game: Game[Any]) -> Step:
    state, log = game.start()
    return Step(
        number=0, move=START, events=tuple(log), state=state, revision=game.revision, origin=0
    )


def next_step(game: Game[Any], last: Step, move: Move, lookup: Lookup) -> Step:
    """Raises Refusal."""
    step = replace(
        last,
        number=last.number + 1,
        move=move,
        events=(),
        revision=game.revision,
        buzz=None,
        pack=None,
    )
    if move in (NOTE, ADD_PACK, CLOSE):
        return step
    if move == UNDO:
        if last.back is None:
            raise Refusal("There is nothing to undo.")
        event = Event("undo", f"Undone: {summary(lookup(last.origin))}")
        return replace(_return_to(step, lookup(last.back), event), forward=last.number)
    if move == REDO:
        if last.forward is None:
            raise Refusal("There is nothing to redo.")
        target = lookup(last.forward)
        return _return_to(step, target, Event("redo", f"Redone: {summary(lookup(target.origin))}"))
    state, log = game.apply(last.state, move)
    return replace(
        step,
        events=tuple(log),
        state=state,
        origin=step.number,
        back=last.origin,
        forward=None,
        depth=last.depth + 1,
    )


def _return_to(step: Step, target: Step, event: Event) -> Step:
    return replace(
        step,
        events=(event,),
        state=target.state,
        origin=target.origin,
        back=target.back,
        forward=target.forward,
        depth=target.depth,
    )


def summary(step: Step) -> str:
    """From its events, which are public, since the move itself may be a secret wager."""
    return next((event.text for event in step.events if event.text), "Next")
