"""A terminal sends no release, so a held key is known by its repeats, which no finger can match."""

from math import inf

FIRST_REPEAT_WITHIN = 1.0
LATER_REPEATS_WITHIN = 0.075


class HeldKeys:
    """A key that comes again waits just long enough to show whether a run of repeats follows."""

    def __init__(self) -> None:
        self._last = ""
        self._seen = -inf
        self._waiting = self._repeating = False

    def presses(self, keys: list[str], now: float) -> list[str]:
        """Call it with no keys too, so that one that is waiting comes out."""
        # Noughts are keyed in quickly, and pasted text comes all at once.
        again = bool(keys) and set(keys) == {self._last} and not self._last.isdigit()
        gap = now - self._seen
        if again and (self._waiting or self._repeating) and gap < LATER_REPEATS_WITHIN * len(keys):
            self._waiting, self._repeating, self._seen = False, True, now
            return []
        released = []
        if self._waiting and (keys or gap >= LATER_REPEATS_WITHIN):
            self._waiting, released = False, [self._last]
        if keys:
            self._last, self._seen, self._repeating = keys[-1], now, False
            self._waiting = again and len(keys) == 1 and gap < FIRST_REPEAT_WITHIN
        return released if self._waiting else released + keys
