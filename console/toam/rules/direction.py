"""Keeps a text that runs one way from reordering whatever stands beside it.

The marks that do so are for display alone. They are never stored, compared or exported.
"""

from functools import lru_cache

import regex

from toam.rules.characters import has_right_to_left

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
LEFT_TO_RIGHT_ISOLATE, FIRST_STRONG_ISOLATE, END_OF_ISOLATE = "\u2066", "\u2068", "\u2069"
_MARKS = regex.compile("[\u061c\u200e\u200f\u2066-\u2069]")
_LEFT, _RIGHT = r"\p{Bidi_Class=L}", r"\p{Bidi_Class=R}\p{Bidi_Class=AL}"
# This is how our own English parts a name from its score, or from the next name and score.
_PARTING = r" [·›] |  |; |[0-9][,.] |[:,] [−+$€£]?[0-9]"
_BETWEEN_WORDS = rf"(?:(?!{_PARTING})[^{_LEFT}{_RIGHT}()“”\n\u2066-\u2069]){{0,30}}+"
_PIECES = rf"""(?P<kept>[\u2066-\u2068](?:[^\u2066-\u2069]++|(?&kept))*+\u2069)
    | (?<=“) [^“”\n\u2066-\u2069]*+ (?=”)
    | (?<!\w) \L<names> (?!\w|[.,]\d)  # unless it only begins a longer text, such as a question
      (?: (?=,\ \L<names>) | (?!(?-x:{_BETWEEN_WORDS})[{_RIGHT}]) )
    | (?P<opens>^)? [{_RIGHT}] (?:(?-x:{_BETWEEN_WORDS})[{_RIGHT}])*+ [\p{{M}}\u200c\u200d]*+
      (?: \ ?\p{{Bidi_Class=AN}}+ | \ [0-9]{{1,3}}(?=:\ |\ is\ ) )?  # as in a table's name
      (?(opens) (?:[.?!]$)? )
    """
_NO_NAME = "\0"  # An empty list of names would match everywhere.
# A terminal draws right-to-left letters wrongly if they open its line, or if figures or more of
# them come next. A file's name is left alone, to be copied.
_OPENS_THE_LINE = regex.compile(rf"[^{_LEFT}]*?[{_RIGHT}]")
_END_THAT_MATTERS = regex.compile(rf"\u2069(?![^\s:]*[./]\w)(?=[^{_LEFT}]*?[\d{_RIGHT}])")


def isolated(text: str, among_right_to_left: bool = False) -> str:
    """Sets a name or other value apart, in its own direction, if the two directions could meet."""
    if not (among_right_to_left or has_right_to_left(text)):
        return text
    lines = text.split("\n")  # An isolate ends with its line.
    return "\n".join(line and FIRST_STRONG_ISOLATE + line + END_OF_ISOLATE for line in lines)


@lru_cache(maxsize=4)
def _pieces(names: tuple[str, ...]) -> regex.Pattern[str]:
    known = [_NO_NAME, *filter(has_right_to_left, names)]
    return regex.compile(_PIECES, regex.VERBOSE | regex.MULTILINE, names=known)


def is_all_right_to_left(line: str) -> bool:
    return has_right_to_left(line) and not regex.search(_LEFT, line)


def introduced(lead: str, text: str) -> str:
    """Puts the crew's words before a text. One from the right starts a line, to be read whole."""
    between = "\n" if has_right_to_left(text) else " "
    return between.join(filter(None, (lead, isolated(text))))


def in_english_order(text: str, names: tuple[str, ...] = ()) -> str:
    """Isolates what runs from right to left in a line for the crew, unless that has been done.

    It is for a line whose parts are no longer known, such as an event in a stored show. Only
    the show's `names` can tell whether a digit or a Latin word beside such letters is part of one.
    """
    if not has_right_to_left(text):
        return text
    return _pieces(names).sub(lambda piece: piece["kept"] or isolated(piece[0]), text)


def for_a_terminal(line: str) -> str:
    """Does the same with plain marks, since some terminals draw an isolate as a box."""
    if not has_right_to_left(line):
        return without_direction_marks(line)
    parts = map(without_direction_marks, _END_THAT_MATTERS.split(in_english_order(line)))
    return LEFT_TO_RIGHT_MARK * bool(_OPENS_THE_LINE.match(line)) + LEFT_TO_RIGHT_MARK.join(parts)


def left_to_right(figures: str) -> str:
    """Keeps figures such as −$500 or 3 / 5 in their own order, whatever is around them."""
    return LEFT_TO_RIGHT_ISOLATE + figures + END_OF_ISOLATE


def without_direction_marks(text: str) -> str:
    return text if text.isascii() else _MARKS.sub("", text)
