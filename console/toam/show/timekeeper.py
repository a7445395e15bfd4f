"""Times the steps of a show that has a running order, so that its timers outlast a restart."""

import time
from collections.abc import Callable
from datetime import datetime

from toam.rules.timing import Agenda, StepTime, Timer
from toam.show.views import ClockFace
from toam.store.show import Show

# Further than this from the planned start, it is a rehearsal, or the computer's clock is wrong.
PLAUSIBLE_SECONDS = 3 * 3600
DAY = 24 * 3600
LEAST_JUMP_SECONDS = 30


class Timekeeper:
    def __init__(self, show: Show, clock: Callable[[], float]) -> None:
        self._show = show
        self._clock = clock
        self._wall_at_zero = time.time() - clock()
        self._booted = time.time() - time.monotonic()
        self._first_step = show.last.number + 1
        self._played = show.last.time.played if show.last.time else 0.0
        self._playing_since: float | None = None
        self._times: dict[int, StepTime] = {}
        self._timer: Timer | None = None
        self._rung: Timer | None = None

    def now(self) -> StepTime:
        now, since = self._clock(), self._playing_since
        played = self._played + (0 if since is None else now - since)
        return StepTime(round(self._wall_at_zero + now, 2), round(played, 2))

    def follow_the_system_clock(self) -> None:
        """A Pi learns the time from the network, perhaps long after the console has started."""
        jump = time.time() - time.monotonic() - self._booted
        if abs(jump) >= LEAST_JUMP_SECONDS:
            self._booted += jump
            self._wall_at_zero += jump
            for number, at in self._times.items():
                if number >= self._first_step:
                    self._times[number] = StepTime(at.wall + jump, at.played)

    def _at_step(self, number: int) -> StepTime:
        if number not in self._times:
            self._times[number] = self._show.step(number).time or self.now()
        return self._times[number]

    def run(self, timer: Timer | None, holding: bool) -> None:
        self._played, self._timer = self.now().played, timer
        self._playing_since = self._clock() if timer and timer.move and not holding else None

    def left(self) -> float | None:
        if (timer := self._timer) is None:
            return None
        now, began = self.now(), self._at_step(timer.began)
        gone = now.played - began.played if timer.move else now.wall - began.wall
        return min(timer.seconds, max(0.0, timer.seconds - gone))

    def face(self) -> ClockFace | None:
        """Returns the face of a countdown in real time."""
        if (timer := self._timer) is None or timer.move:
            return None
        began = min(self._at_step(timer.began).wall - self._wall_at_zero, self._clock())
        return ClockFace(timer.seconds, timer.seconds, began + timer.seconds)

    def has_just_run_out(self) -> bool:
        if self._timer == self._rung or self.left() != 0:
            return False
        self._rung = self._timer
        return True

    def rearm(self) -> None:
        self._rung = None

    def seconds_behind(self, agenda: Agenda) -> float:
        """An item is as late as its start was, until it overruns."""
        if not agenda.began:
            return 0.0
        start = self._at_step(agenda.began).wall
        if agenda.starts is not None:
            local = datetime.fromtimestamp(start)
            late = local.hour * 3600 + local.minute * 60 + local.second - agenda.starts * 60
            late = (late + DAY // 2) % DAY - DAY // 2
            start -= late if abs(late) < PLAUSIBLE_SECONDS else 0
        lengths, began = self._lengths(agenda), self._at_step(agenda.item_began).wall
        overrun = self.now().wall - sum(lengths[agenda.item : agenda.item + 1])
        return max(began, overrun) - start - sum(lengths[: agenda.item])

    def _lengths(self, agenda: Agenda) -> tuple[int, ...]:
        return agenda.lengths or self._show.estimates

    def running_order(self, agenda: Agenda | None) -> tuple[tuple[str, str], ...]:
        """Labels and values, for the host and the operator."""
        if agenda is None:
            return ()
        behind, left = round(self.seconds_behind(agenda) / 60), self.left()
        pace = f"{abs(behind)} min {'behind' if behind > 0 else 'ahead'}" if behind else "On time"
        entries = {
            "Next": agenda.next,
            "Time": f"{datetime.fromtimestamp(self.now().wall):%H:%M}",
            "Running": pace if agenda.began and self._lengths(agenda) else "",
            "Round": f"{-(-left // 60):.0f} min left"
            if left and self._timer and self._timer.move
            else "",
            "Payout": agenda.payout,
        }
        return tuple(entry for entry in entries.items() if entry[1])
