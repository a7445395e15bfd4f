"""The computer's keyboard as the keypad and the buzzers."""

from toam_hardware.interface import KEYS

KEYPAD = {
    **{key.lower(): key for key in KEYS},
    "-": "*",
    "=": "#",
    "enter": "A",
    "backspace": "B",
    " ": "C",
    "right": "C",
    "tab": "D",
}
BUZZERS = {"z": 0, "m": 1}
DOUBLED_SECONDS = 0.3
REPEATING_SECONDS = 0.08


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
