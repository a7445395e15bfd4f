"""A terminal sends no release, so a held key is known by its repeats, which no finger can match."""

from math import inf

REPEAT_DELAY = (0.18, 1.2)  # seconds from a press to its first repeat
SLOWEST_REPEAT = 0.105  # macOS repeats every 90 ms, and other systems every 30 to 40
QUICKEST_FINGER = 0.055
LONGEST_TYPED_RUN = 10


class HeldKeys:
    """A key that comes again waits until its run ends. A run of repeats is then dropped whole."""

    def __init__(self) -> None:
        self._key = ""
        self._seen = -inf
        self._run: list[float] = []  # when each waiting copy of the key came
        self._pause = inf  # between the press and the run
        self._was_held = False

    def presses(self, keys: list[str], now: float) -> list[str]:
        """Call it with no keys too, so that those that are waiting come out."""
        again = keys[:1] == [self._key]
        # If several come together, it was the reading that paused, and not the key.
        paused = now - self._seen > SLOWEST_REPEAT * max(1, len(keys) * again)
        pressed = self._end_run() if paused else []
        for key in keys:
            if key == self._key and now - self._seen < REPEAT_DELAY[1]:
                if not self._run:
                    self._pause = now - self._seen
                self._run.append(now)
            else:
                pressed += [*self._end_run(), key]
                self._was_held = False
            self._key, self._seen = key, now
        return pressed

    def _end_run(self) -> list[str]:
        run, self._run = self._run, []
        if not run:
            return []
        if run[0] == run[-1]:
            # All at once: pasted text, unless a slow connection kept back the end of a hold.
            held = self._was_held and len(run) > 1
        elif self._pause < REPEAT_DELAY[0]:
            held = len(run) > LONGEST_TYPED_RUN
        else:
            held = len(run) > 3 or run[-1] - run[0] < QUICKEST_FINGER * (len(run) - 1)
        self._was_held = held
        return [] if held else [self._key] * len(run)
