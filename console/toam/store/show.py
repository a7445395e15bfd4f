"""Joins a game to its history. Moves go in, and each is committed before anything sees it."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from toam.problem import Problem
from toam.rules.events import Event
from toam.rules.game import AnyGame
from toam.rules.history import (
    ADD_PACK,
    CLOSE,
    CONSOLES_OWN,
    NOTE,
    Buzz,
    ConsoleSettings,
    Step,
    answers_in,
    next_step,
    pack_added,
)
from toam.rules.moves import Move, Refusal
from toam.rules.questions import Pack
from toam.rules.room.answers import RoomRecord
from toam.rules.running_order import RunningOrder
from toam.rules.setup import Setup
from toam.rules.timing import StepTime
from toam.store.journal import Journal
from toam.store.old_formats.room import OldRoom
from toam.store.rows import readable, to_record, to_step


class Show:
    def __init__(self, setup: Setup, game: AnyGame, journal: Journal) -> None:
        self.setup = setup
        self.journal = journal
        self.fingerprint = journal.fingerprint
        self.pending = journal.memory.pending
        self.called_number = ""  # what the room has called out, until the first Next stores it
        self.estimates: tuple[int, ...] = ()  # of each item's seconds, if its setup has none
        self.time: Callable[[], StepTime | None] = lambda: None
        self.is_revealing: Callable[[], bool] = lambda: False
        self.entrant_name: Callable[[int], str] = lambda who: ""
        self._first_game = game.with_room(named=lambda who: self.entrant_name(who))
        self._load()

    def _load(self) -> None:
        self.game = self._first_game.with_room(answers_at=answers_in(self.step))
        self.pack = self.setup.pack
        for pack in self.journal.added:
            self._take(pack)
        self._old_room = OldRoom(
            lambda: (row.record for row in self.journal.memory.all_from(0)),
            lambda number: to_step(self.journal.row(number), self.game),
            lambda: self.game,
        )
        self.last = self._old_room.upgraded(to_step(self.journal.last, self.game))

    def _take(self, pack: Pack) -> None:
        self.game = self.game.with_pack(pack)
        self.pack = self.pack.plus(pack)

    @property
    def state(self) -> Any:
        return self.last.state

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def closing_seal(self) -> str:
        """This stands for the whole history, once the show is over. Closing does not change it."""
        if not self.over:
            return ""
        closed = self.last.move == CLOSE
        return readable(
            (self.journal.row(self.last.number - 1) if closed else self.journal.last).seal
        )

    def step(self, number: int) -> Step:
        try:
            return self._old_room.upgraded(to_step(self.journal.row(number), self.game))
        except (Problem, msgspec.DecodeError) as error:
            raise Refusal(f"That step cannot be read. {error}") from None

    def record(self, number: int) -> Step:
        """Returns the step without its state, which is quicker to read. Raises Problem."""
        return to_record(self.journal.row(number))

    def prepare(self, move: Move, room: RoomRecord | UnsetType = UNSET) -> Step:
        """Returns the step that this move would make. Raises Refusal, and changes nothing."""
        step = next_step(self.game, self.last, move, self.step, self.called_number, room)
        if step.origin != step.number and self.is_revealing():
            step = replace(step, mid_reveal=True)
        return replace(step, time=self.time()) if isinstance(self.game, RunningOrder) else step

    def commit(self, step: Step, wait: bool = True) -> None:
        # A state that could not be read back would leave the file unfit to resume.
        msgspec.json.decode(msgspec.json.encode(step.state), type=self.game.state_type)
        self.journal.append(step, wait)
        self.last = step

    def note(
        self, text: str = "", settings: ConsoleSettings | None = None, buzz: Buzz | None = None
    ) -> None:
        events = (Event(CONSOLES_OWN, text),) if text else ()
        step = self.prepare(NOTE)
        self.commit(replace(step, events=events, settings=settings or step.settings, buzz=buzz))

    def save_pending(self) -> None:
        """Returns once what is pending is on the disk, or the disk is in trouble."""
        self.journal.save()

    def choose_version(self, seal: str, take: bool) -> None:
        """The console's own settings stay as they are, whichever is chosen. Raises Refusal."""
        version, settings = self.journal.versions.waiting(), self.last.settings
        if version is None or version.rows[-1].seal != seal:
            raise Refusal("That version is no longer on offer.")
        other = to_record(version.rows[-1])
        asked = self.journal.versions.moved_on(version)
        self.journal.decide(version, take)
        self._load()
        if asked:
            which = f"the {version.where}'s" if take else "the one on air"
            self.note(f"Of two versions of the show, the host chose {which}", settings)
        elif other.settings != settings:
            self.note(settings=settings)

    def add_pack(self, pack: Pack, name: str) -> None:
        self.commit(replace(self.prepare(ADD_PACK), events=(pack_added(pack, name),), pack=pack))
        self._take(pack)
