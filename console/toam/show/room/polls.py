"""Reads from the show's own steps which polls have closed, and which results stand.

Nothing else stores a result, so points follow an undo, a redo or an overruling by themselves.
"""

from collections.abc import Iterator
from functools import partial

from toam.rules.history import Step
from toam.rules.moves import Refusal
from toam.rules.room import Poll, Result, RoomPart
from toam.show.faults import Faults
from toam.store.show import Show


class PollHistory:
    def __init__(self, show: Show, faults: Faults) -> None:
        self.closed: set[str] = set()  # for good: an undo cannot take back what was seen
        self._show = show
        self._faults = faults
        self._told: set[str] = set()  # the facts whose truth is out
        self._moves: dict[int, tuple[int | None, dict[str, Result | None]]] = {}
        self._read = 0
        self._origin: int | None = None
        self._standing: dict[str, Result | None] = {}  # by slot, at `_origin`

    def part(self, step: Step) -> RoomPart:
        return self._faults.attempt(partial(self._show.game.room, step.state), RoomPart())

    def read_on(self) -> Iterator[Step]:
        """Takes in each step that is new since the last call."""
        last = self._show.last
        while self._read <= last.number:
            step = last if self._read == last.number else self._earlier(self._read)
            if step.origin == step.number:
                self._moves[step.number] = step.back, self._results(self.part(step).polls)
            self._read += 1
            yield step

    def _earlier(self, number: int) -> Step:
        try:
            return self._show.step(number)
        except Refusal as refusal:  # which would otherwise be taken for the host's mistake
            raise OSError(str(refusal)) from None

    def _results(self, polls: tuple[Poll, ...]) -> dict[str, Result | None]:
        results: dict[str, Result | None] = {}
        for poll in polls:
            if poll.stage == "closed" or poll.fact in self._told:
                self.closed.add(poll.key)
            results[poll.slot] = None
            if poll.answer is not None:
                points = poll.choices[poll.answer].points
                results[poll.slot] = Result(poll.key, poll.answer, points, poll.contest)
                self._told.update(filter(None, [poll.fact]))
        return results

    def results(self, origin: int) -> tuple[Result, ...]:
        """Those that stand once that move has been made."""
        line, number = [], (origin if origin in self._moves else None)
        while number is not None and number != self._origin:
            number, results = self._moves[number]
            line.append(results)
        if number is None:
            self._standing = {}
        for results in reversed(line):
            self._standing |= results
        self._origin = origin
        return tuple(filter(None, self._standing.values()))
