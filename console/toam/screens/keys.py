"""A window's key events, as the show's key names."""

from collections.abc import Callable

from pyglet.window import key

from toam.rules.characters import legible

NAMED = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.BACKSPACE: "backspace",
    key.TAB: "tab",
    key.RIGHT: "right",
    key.ESCAPE: "escape",
}
# The number pad gives digits with Num Lock off too.
UNLOCKED = (
    key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_NEXT, key.NUM_LEFT,
    key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PRIOR,
)  # fmt: skip
NAMED |= {symbol: str(digit) for digit, symbol in enumerate(UNLOCKED)}
SHIFTED = str.maketrans("1234567890-=", "!@#$%^&*()_+")


class Keys:
    """Each of these event handlers returns True, so that pyglet does not close the window."""

    def __init__(self, typed: Callable[[str, str], None], position: Callable[[int], str]) -> None:
        self._typed = typed
        self._position_of = position
        self._position = ""  # of a press whose text has not come yet
        self._pressed = False  # a held key repeats its text, but not its press

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.flush()
        self._pressed = symbol not in NAMED
        if symbol in NAMED:
            if not modifiers & (key.MOD_ALT | key.MOD_COMMAND):
                self._typed(NAMED[symbol], "")
        elif not modifiers & (key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND):
            position = self._position_of(symbol)
            self._position = position.translate(SHIFTED) if modifiers & key.MOD_SHIFT else position
        return True

    def on_text(self, text: str) -> bool:
        if self._pressed:
            for character in legible(text):
                self._typed(character, self._position)
                self._position = ""
        self._pressed = False
        return True

    def flush(self) -> None:
        """Send a press that gave no text: a dead key, or the key that followed one."""
        if self._position:
            self._typed("", self._position)
        self._position = ""

    def on_close(self) -> bool:
        self._typed("escape", "")
        return True
