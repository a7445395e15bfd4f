"""Keeps how long the room has had for each timed question, through an undo or a restart (Q5)."""

from collections.abc import Iterable

from toam.store.show import Show

STORED_AS = "spent/"
STORED_EVERY_MS = 500  # while a clock runs, so a kill can lose no more than this


class TimeSpent:
    """It is in the show file beside the answers. Questions are known by their keys."""

    def __init__(self, show: Show) -> None:
        self._pending = show.pending

    def ms(self, question: str) -> int:
        text = self._pending.texts.get(STORED_AS + question, "")
        return int(text) if text.isdecimal() and len(text) < 10 else 0  # no seal vouches for it

    def raise_to(self, question: str, ms: int) -> None:
        if ms > self.ms(question):
            self._pending.change({STORED_AS + question: str(ms)})

    def forget(self, questions: Iterable[str]) -> None:
        keys = (STORED_AS + each for each in questions)
        self._pending.change(dict.fromkeys(key for key in keys if key in self._pending.texts))
