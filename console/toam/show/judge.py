"""Who buzzed first, from the presses' own timestamps and nothing else."""

from collections import deque
from collections.abc import Sequence
from math import inf

from msgspec import Struct

from toam.rules.history import Buzz

PRESSES_KEPT = 256


class Verdict(Struct, frozen=True):
    firsts: tuple[tuple[float, int], ...]  # each podium's first good press: (time, podium), sorted
    early: tuple[tuple[int, float], ...]  # (podium, seconds too soon), the last of each podium
    cut: tuple[tuple[int, float], ...] = ()  # (podium, seconds cut from its phone's claim)

    @property
    def margin(self) -> float | None:
        return self.firsts[1][0] - self.firsts[0][0] if len(self.firsts) > 1 else None

    def record(self, names: Sequence[str], winner: str, override: bool = False) -> Buzz:
        # Rounding must not turn the narrowest of wins into a dead heat.
        margin = self.margin and max(0.001, round(self.margin * 1000, 3))
        early = tuple((names[podium], round(by * 1000, 1)) for podium, by in self.early)
        cut = tuple((names[podium], round(by * 1000, 1)) for podium, by in self.cut)
        return Buzz(winner, margin, early, override, cut)


class Judge:
    def __init__(self, lockout: float) -> None:
        self._lockout = lockout
        self._presses: deque[tuple[float, int, float]] = deque(maxlen=PRESSES_KEPT)
        self._asked = 0.0
        self.opened: float | None = None

    def ask(self, now: float) -> None:
        """A question is up, with the buzzers still closed."""
        self._asked = now
        self.opened = None

    def press(self, podium: int, at: float, cut: float = 0.0) -> None:
        # Presses are heard in every phase: one just before a question still locks its podium out.
        self._presses.append((at, podium, cut))

    def locked_until(self, podiums: int) -> tuple[float | None, ...]:
        """When each podium's lockout ends, if it has pressed too soon for this question."""
        opened = inf if self.opened is None else self.opened
        ends: list[float | None] = [None] * podiums
        for at, podium, cut in self._presses:
            if podium < podiums and self._asked - self._lockout <= at - cut < opened:
                end = at - cut + self._lockout
                ends[podium] = max(end, ends[podium] or end)
        return tuple(ends) if self._lockout else (None,) * podiums

    def verdict(self, podiums: int, closes: float | None) -> Verdict:
        opened = self.opened
        if opened is None:
            return Verdict((), ())
        since = min(self._asked, opened - self._lockout)
        too_soon: dict[int, float] = {}
        firsts: dict[int, float] = {}
        cuts: dict[int, float] = {}
        for at, podium, cut in sorted(self._presses):
            claimed = at - cut  # so that a slow network cannot make an early press a good one
            if claimed < since or podium >= podiums or podium in firsts:
                continue
            if claimed < opened:
                too_soon[podium] = claimed
            elif podium not in too_soon or claimed >= too_soon[podium] + self._lockout:
                if cut:
                    cuts[podium] = cut
                if closes is None or at <= closes:
                    firsts[podium] = at
        return Verdict(
            tuple(sorted((at, podium) for podium, at in firsts.items())),
            tuple((podium, opened - at) for podium, at in sorted(too_soon.items())),
            tuple(sorted(cuts.items())),
        )
