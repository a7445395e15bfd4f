"""Makes users' text safe to print and to quote."""

import difflib
import re
from collections.abc import Callable, Iterable

from toam.rules.characters import cut

Undrawable = Callable[[str], str | None]  # why the big screen cannot draw a text, or None

_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
MOST_SUGGESTED = 40


def printable(text: str) -> str:
    """Returns one line that cannot steer a terminal: control and direction marks become U+FFFD.

    Tabs and line breaks become spaces. Rich's markup is another matter: use `rich.text.Text`.
    """
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r\n" else "\ufffd", text)


def quoted(text: str) -> str:
    """Returns the start of a user's text, for a message."""
    return f'"{printable(cut(text, 50, "…"))}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """Returns a sentence that steers a mistyped word towards the known ones."""
    words = list(known)
    close = difflib.get_close_matches(word[:50].lower(), words, n=1)
    if close:
        return f'Did you mean "{close[0]}"?'
    rest = f", and {len(words) - MOST_SUGGESTED} more" if len(words) > MOST_SUGGESTED else ""
    return f"The choices are: {', '.join(words[:MOST_SUGGESTED])}{rest}."
