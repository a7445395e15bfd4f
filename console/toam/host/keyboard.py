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
