"""A stored show, opened only to be read."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from toam.games import build_game
from toam.rules.history import CLOSE, Step
from toam.store.database import Damaged
from toam.store.rows import Row, to_step
from toam.store.stored import StoredShow


class ReadShow:
    """Raises Problem. The show may be running meanwhile."""

    def __init__(self, path: Path) -> None:
        self.stored = StoredShow(path)
        self.setup = self.stored.setup
        try:
            self.game = build_game(self.setup)
        except ValueError as error:
            raise Damaged(path, error) from None
        self.last = self._step(next(self.stored.intact_rows(self.stored.last_number)))
        self.over = self.game.over(self.last.state)
        self.closed = self.last.move == CLOSE

    def steps(self) -> Iterator[Step]:
        return map(self._step, self.stored.intact_rows())

    def _step(self, row: Row) -> Step:
        try:
            return to_step(row, self.game.state_type)
        except msgspec.DecodeError as error:
            raise Damaged(self.stored.path, f"step {row.number}: {error}") from None
