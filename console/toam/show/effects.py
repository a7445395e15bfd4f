"""Lamps and sound, timed so that neither gives a result away before the screen does."""

from collections.abc import Sequence

from toam.rules.controls import Lamps
from toam.rules.moves import Event
from toam.show.frames import Cue, Speaker
from toam_hardware.interface import HEADER_LAMPS, PODIUM_LAMPS, Hardware

# By kind of event: how long its reveal takes, and what sounds as it begins.
SUSPENSE: dict[str, tuple[float, Cue]] = {
    "award": (0.7, "reveal"),
    "box": (0.7, "reveal"),
    "digit": (0.7, "reveal"),
    "prize": (0.7, "reveal"),
    "wagers": (0.7, "reveal"),
    "choices": (0.7, "reveal"),
    "draw": (1.5, "reveal"),
    "spin": (3.0, "reels"),
    "card": (1.0, "card"),
}
# What sounds once it is revealed. Of several, the first here wins.
OUTCOMES: dict[str, Cue] = {
    "jackpot": "jackpot",
    "match": "match",
    "line": "match",
    "stop": "stop",
    "wild": "wild",
    "no-match": "no-match",
    "out-of-reach": "no-match",
    "right": "right",
    "double": "right",
    "result": "right",
    "wrong": "wrong",
    "bust": "wrong",
    "time-up": "time-up",
    "farewell": "farewell",
    "over": "opening",
    "game": "opening",
    "theme": "card",
    "uncovered": "reveal",
    "lock": "lock",
}
BUZZER_CUES: tuple[Cue, ...] = ("buzzer1", "buzzer2", "buzzer3")
CHASE_STEP = 0.18  # each lamp flashes less than twice a second
CHASE_STEPS = 15


def lamp_names(lamps: Lamps) -> frozenset[str]:
    podiums = (PODIUM_LAMPS[each] for each in lamps.podiums)
    return frozenset((*podiums, *(HEADER_LAMPS[each] for each in lamps.headers)))


class Effects:
    def __init__(
        self, hardware: Hardware, speaker: Speaker | None, suspense: bool, chase: bool
    ) -> None:
        self._hardware = hardware
        self._speaker = speaker
        self._suspense = suspense
        self._chase = chase
        self._queue: list[tuple[float, frozenset[str], Cue | None]] = []
        self.lit: frozenset[str] = frozenset()
        self.resting: frozenset[str] = frozenset()  # once any reveal and chase are over
        self.revealed = 0.0

    def present(self, events: Sequence[Event], lamps: Lamps, now: float) -> None:
        kinds = {event.kind for event in events}
        seconds, opening = next((SUSPENSE[k] for k in SUSPENSE if k in kinds), (0.0, None))
        outcome = next((cue for kind, cue in OUTCOMES.items() if kind in kinds), None)
        if "buzz" in kinds:
            outcome = BUZZER_CUES[lamps.podiums[0]]
        self.revealed = now + (seconds if self._suspense else 0.0)
        self.resting = lamp_names(lamps)
        pattern = [self.resting]
        if self._chase and outcome in ("match", "jackpot"):
            pattern[:0] = (lamp_names(Lamps((n % 3,), (n % 3,))) for n in range(CHASE_STEPS))
        self._queue = [
            (self.revealed + index * CHASE_STEP, lit, None if index else outcome)
            for index, lit in enumerate(pattern)
        ]
        self.tick(now)
        if self._suspense or not outcome:
            self.play(opening)

    def skip(self, now: float) -> None:
        """Bring the reveal forward to now."""
        early = self.revealed - now
        self._queue = [(at - early, lit, cue) for at, lit, cue in self._queue]
        self.revealed = now
        self.hush()
        self.tick(now + 1e-6)

    def flash(self, podium: int, now: float) -> None:
        """Show that a podium's button works."""
        lit = lamp_names(Lamps((podium,)))
        self._queue = [(now, lit, BUZZER_CUES[podium]), (now + 0.7, self.resting, None)]
        self.tick(now)

    def tick(self, now: float) -> bool:
        """Whether anything changed."""
        changed = False
        while self._queue and self._queue[0][0] <= now:
            _, self.lit, cue = self._queue.pop(0)
            self._hardware.light(self.lit)
            self.play(cue)
            changed = True
        return changed

    def due(self) -> float | None:
        return self._queue[0][0] if self._queue else None

    def play(self, cue: Cue | None) -> None:
        if cue and self._speaker:
            self._speaker.play(cue)

    def hush(self) -> None:
        if self._speaker:
            self._speaker.hush()

    def set_volume(self, volume: float) -> None:
        if self._speaker:
            self._speaker.set_volume(volume)
