"""Checks a show file: every seal, and every step played again from the seed."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from toam.problem import Problem
from toam.reports.ledger import Ledger
from toam.reports.replay import Difference, replay
from toam.rules.history import CLOSE, NOTE, Buzz, Lookup, Step
from toam.store import database
from toam.store.database import Connection, Damaged
from toam.store.old_formats.room import OldRoom
from toam.store.rows import Row, digest, is_intact, to_record, to_step
from toam.store.saved_show import stored_game
from toam.store.show_file import ShowFile

FEWEST_DIGITS = 16


def read_digits(option: str, screen: str, typed: str | None) -> str:
    """Reads a fingerprint or a seal as people type it, and returns nothing if it was not given."""
    if typed is None:
        return ""
    digits = re.sub(r"[\s\-–:.,]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]*", digits):
        raise Problem(f"--{option}: a {option} has only the digits 0 to 9 and a to f.")
    if not FEWEST_DIGITS <= len(digits) <= 32:
        raise Problem(
            f"--{option}: this has {len(digits)} digits. Give all 32 from the {screen} screen, "
            f"or at least the first {FEWEST_DIGITS}."
        )
    return digits


class Verification:
    """Raises Problem if the file is no show, or its setup cannot be read.

    `fingerprint` and `seal` are the digits that a witness has, if any.
    """

    def __init__(self, show: Path | ShowFile, fingerprint: str = "", seal: str = "") -> None:
        self.stored = show if isinstance(show, ShowFile) else ShowFile(show)
        self.fingerprint, self.seal = fingerprint, seal
        self.game = stored_game(self.stored)
        self.ledger = Ledger()  # of the steps before any fault, in the rules' own words
        self.steps = 0  # how many come before any fault
        self.fault: Difference | None = None  # the first
        self.last_seal = self.closing_seal = digest(self.stored.setup_json)
        self.sealed_at: int | None = None  # the step that has the witness's seal
        self.after_seal: list[Step] = []  # later steps that changed anything, without their states
        self._last: Step | None = None
        self._buzz: Buzz | None = None
        try:
            with database.reading(self.stored.path) as connection:
                self._old_room = OldRoom(
                    lambda: (row.record for row in self.stored.rows()),
                    partial(self._earlier, connection),
                    lambda: self.game,
                )
                for row in self.stored.rows():
                    self.fault = self._check(row, connection)
                    if self.fault:
                        break
                    self.steps += 1
        except Damaged as damage:
            self.fault = Difference("the file", f"cannot be read here ({damage.cause})")
        if not self.fault and self.steps <= max(0, self.stored.last_number):
            self.fault = Difference("the step", "is missing")

    @property
    def has_fingerprint(self) -> bool:
        return self.stored.fingerprint.replace(" ", "").startswith(self.fingerprint)

    @property
    def agrees(self) -> bool:
        has_seal = not self.seal or self.sealed_at is not None
        return not self.fault and self.has_fingerprint and has_seal

    @property
    def called_number(self) -> str:
        return (self._last and self._last.called_number) or ""

    @property
    def names(self) -> tuple[str, ...]:
        everyone = self._last.state.everyone() if self._last else ()
        return (*(each.name for each in everyone), *self.stored.setup.tables)

    @property
    def finished(self) -> bool | None:
        """Goes by its last step, and returns None if that cannot be read."""
        with suppress(Problem, msgspec.DecodeError):
            row = self.stored.row(self.stored.last_number)
            return bool(to_step(row, self.game).state.over)
        return None

    def _earlier(self, connection: Connection, number: int) -> Step:
        [row] = database.rows_from(connection, number, 1)
        return replace(to_step(row, self.game), events=self.ledger.events_of(number))

    def _check(self, row: Row, connection: Connection) -> Difference | None:
        if row.number != self.steps:
            return Difference("the step", "is missing")
        step = self._replay(row, connection)
        if isinstance(step, Difference):
            return step
        if not is_intact(self.last_seal, row):
            what = "the step" if row.number else "the setup or this step"
            return Difference("the seal", f"is broken: {what} has been changed")
        self._last, self._buzz, self.last_seal = step, step.buzz or self._buzz, row.seal
        self.ledger.add(step)
        if step.pack:
            self.game = self.game.with_pack(step.pack)
        if step.move != CLOSE:
            self.closing_seal = row.seal
        if self.sealed_at is not None and step.move not in (NOTE, CLOSE):
            self.after_seal.append(replace(step, state=None))
        if self.seal and row.seal.startswith(self.seal):
            self.sealed_at = row.number
        return None

    def _replay(self, row: Row, connection: Connection) -> Step | Difference:
        try:
            revision = to_record(row).revision
        except msgspec.DecodeError:
            return Difference("the step", "cannot be read")
        if wrong := self._check_revision(revision):
            return Difference("revision", f"is {revision}, {wrong}")
        try:
            stored = to_step(row, self.game)
        except msgspec.DecodeError:
            return Difference("state", "cannot be read")
        lookup: Lookup = partial(self._earlier, connection)
        last, claimed = self._last, stored
        if last:
            last, claimed, lookup = self._old_room.to_replay(last, stored, lookup)
        step = replay(self.game.with_table(revision=revision), last, claimed, lookup, self._buzz)
        # The stored state is equal, and shares its long parts with the next: quick to compare.
        return replace(step, state=stored.state) if isinstance(step, Step) else step

    def _check_revision(self, revision: int) -> str:
        before = (self._last or self.stored.setup).revision
        if revision < 1:
            return "which no release wrote"
        if revision < before:
            return f"though the show had reached {before}, and a revision never falls"
        if revision > self.game.revision:
            return (
                f"but this toam knows none after {self.game.revision}. "
                "Unless a later toam verifies the file, it has been changed"
            )
        return ""
