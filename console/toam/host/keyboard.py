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
# A terminal sends no position. These are on A B C D Z M in Russian, Greek and Hebrew layouts.
POSITIONS = dict(zip("фисвяь" + "αβψδζμ" + "שנבגזצ", "abcdzm" * 3, strict=True))


def key_name(text: str, position: str) -> str:
    """A key goes by its label if that is one of the console's keys, and otherwise by position.

    The top row always gives digits, though a French keyboard has "-" on the 6.
    """
    label = text.lower()
    if (label in KEYPAD or label in BUZZERS) and not position.isdigit():
        return label
    return position or POSITIONS.get(label, label)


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
