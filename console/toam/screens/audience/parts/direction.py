"""Which way a producer's own text is laid out."""

from itertools import accumulate
from typing import NamedTuple

from icu import Bidi, UnicodeString

from toam.rules.characters import has_right_to_left
from toam.rules.direction import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, without_direction_marks
from toam.rules.views import View
from toam.screens.audience.drawing.shaping import clean
from toam.screens.audience.parts.shot import Shot
from toam.screens.box import Box

# As ICU numbers them: the direction of the first letter that has one, or else this one.
FIRST_STRONG = {"left": Bidi.DEFAULT_LTR, "right": Bidi.DEFAULT_RTL}


class Word(NamedTuple):
    text: str
    from_left: int  # lower for a word that stands further left, when they are on one line


def reading(shot: Shot[View], box: Box, *texts: str) -> Box:
    """Turns the box to be read from the right, if that is how most of these texts are read."""
    turned = filter(shot.canvas.runs_right_to_left, texts)
    return box.read_from("right") if 2 * sum(map(len, turned)) > sum(map(len, texts)) else box


def words_apart(text: str, box: Box) -> list[Word]:
    """Splits text where a line may end at a space. Each word keeps its place and direction."""
    words = [*filter(None, clean(without_direction_marks(text)).split(" "))]
    if not words or (box.start == "left" and not has_right_to_left(text)):
        return [Word(word, n) for n, word in enumerate(words)]
    bidi, sizes = Bidi(), [len(UnicodeString(word)) for word in words]
    bidi.setPara(UnicodeString(" ".join(words)), FIRST_STRONG[box.start])
    starts, apart = accumulate((size + 1 for size in sizes), initial=0), []
    for word, start, size in zip(words, starts, sizes, strict=False):
        level = min(map(bidi.getLevelAt, range(start, start + size)))
        mark = RIGHT_TO_LEFT_MARK if level % 2 else LEFT_TO_RIGHT_MARK
        apart.append(Word(mark + word, bidi.getVisualIndex(start)))
    return apart
