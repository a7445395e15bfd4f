"""Checking a stored show from its seed to its last step."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from toam.problem import Problem
from toam.reports.ledger import Ledger
from toam.reports.replay import Difference, replay
from toam.rules.history import Buzz, Step
from toam.store.database import Damaged
from toam.store.rows import Row, digest, is_intact, to_record, to_step
from toam.store.saved_show import stored_game
from toam.store.show_file import ShowFile

FEWEST_DIGITS = 16


def read_fingerprint(typed: str) -> str:
    digits = re.sub(r"[\s\-–:.,]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]*", digits):
        raise Problem("--fingerprint: a fingerprint has only the digits 0 to 9 and a to f.")
    if not FEWEST_DIGITS <= len(digits) <= 32:
        raise Problem(
            f"--fingerprint: this has {len(digits)} digits. Give all 32 from the opening screen, "
            f"or at least the first {FEWEST_DIGITS}."
        )
    return digits


class Finding(Struct, frozen=True):
    step: int
    difference: Difference
    revision: int | None = None  # set if the step was made by other rules code than this


class Verification:
    """Raises Problem if the file is no show, or its setup cannot be read."""

    def __init__(self, path: Path) -> None:
        self.stored = ShowFile(path)
        self.game = stored_game(self.stored)
        self.ledger = Ledger()  # of the steps before any fault
        self.fault: Finding | None = None  # the first
        self.other_rules: Finding | None = None  # the first, too
        self.steps = 0  # how many come before any fault
        self.seal = digest(self.stored.setup_json)
        self._last: Step | None = None
        self._buzz: Buzz | None = None
        try:
            for row in self.stored.rows():
                if difference := self._check(row):
                    self.fault = Finding(self.steps, difference)
                    break
                self.steps += 1
        except Damaged as damage:
            cause = f"cannot be read here ({damage.cause})"
            self.fault = Finding(self.steps, Difference("the file", cause))
        if not self.fault and self.steps <= max(0, self.stored.last_number):
            self.fault = Finding(self.steps, Difference("the step", "is missing"))

    @property
    def agrees(self) -> bool:
        return not (self.fault or self.other_rules)

    @property
    def finished(self) -> bool | None:
        """As its last step says. None if that cannot be read."""
        with suppress(Problem, msgspec.DecodeError):
            return self.game.over(self._step(self.stored.last_number).state)
        return None

    def has_fingerprint(self, digits: str) -> bool:
        return self.stored.fingerprint.replace(" ", "").startswith(digits)

    def _step(self, number: int) -> Step:
        return to_step(self.stored.row(number), self.game.state_type)

    def _check(self, row: Row) -> Difference | None:
        if row.number != self.steps:
            return Difference("the step", "is missing")
        try:
            record = to_record(row)
        except msgspec.DecodeError:
            return Difference("the step", "cannot be read")
        sealed = is_intact(self.seal, row)
        difference = self._replay(row)
        if not sealed and row.number == 0 and not difference:
            return Difference("the seal", "is broken: the setup or this step has been changed")
        if not sealed:
            return difference or Difference("the seal", "is broken: the step has been changed")
        if difference and record.revision == self.game.revision:
            return difference
        if difference and not self.other_rules:
            self.other_rules = Finding(row.number, difference, record.revision)
        self.seal, self._buzz = row.seal, record.buzz or self._buzz
        self.ledger.add(record)
        if record.pack:
            self.game = self.game.with_pack(record.pack)
        return None

    def _replay(self, row: Row) -> Difference | None:
        last, self._last = self._last, None
        try:
            self._last = to_step(row, self.game.state_type)
        except msgspec.DecodeError:
            return Difference("state", "cannot be read")
        if last is None and row.number:
            return None  # it follows a state of other rules code, which has been reported
        return replay(
            self.game.at_revision(min(self._last.revision, self.game.revision)),
            last,
            self._last,
            self._step,
            self._buzz,
        )
