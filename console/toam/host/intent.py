"""Works out which step a key was meant for, since a key says only when it was pressed."""

from collections.abc import Collection
from math import inf

DOUBLED_SECONDS = 0.3
REPEATING_SECONDS = 0.08
REACTION_SECONDS = 0.4
SEQUENCE_SECONDS = 1.2  # the longest gap between the keys of one trip through the menu


class Doubles:
    """Tells a second press from a bounce, a nervous double tap or a held key's repeats."""

    def __init__(self, window: float = DOUBLED_SECONDS) -> None:
        self._window = window
        self._key = ""
        self._counted = self._seen = 0.0

    def counts(self, key: str, at: float) -> bool:
        doubled = key == self._key and (
            at - self._counted < self._window or at - self._seen < REPEATING_SECONDS
        )
        self._key, self._seen = key, at
        if not doubled:
            self._counted = at
        return not doubled

    def count_from(self, shown: float) -> None:
        """A press repeated because a slow disk had shown nothing yet is a doubled one too."""
        self._counted = shown

    def forget(self) -> None:
        self._key = ""


class Interruption:
    """Someone else moved play on. A key that was already on its way is for the step before."""

    def __init__(
        self, step: int = 0, keys: Collection[str] = (), in_sequence: bool = False, at: float = -inf
    ) -> None:
        """`keys` are those that did something at that step."""
        self._step = step
        self._keys = set(keys)
        self._in_sequence = in_sequence
        self._until = at + (SEQUENCE_SECONDS if in_sequence else REACTION_SECONDS)

    def step_for(self, key: str, at: float, present: int) -> int:
        if at >= self._until or key not in self._keys:
            self._until = -inf
            return present
        if self._in_sequence:
            # The rest of a sequence is digits, then C.
            self._keys, self._until = set("0123456789*#C"), at + SEQUENCE_SECONDS
            if key in "BC":
                self._until = -inf
        return self._step
