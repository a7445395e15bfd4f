"""Judges the words of a question."""

import re

from toam.rules.characters import is_unspaced, length
from toam.rules.words import words

_LITTLE_WORDS = frozenset(
    """
    about after all also and any are before but can cannot could did does don't for from had has
    have her hers him his how into isn't it's its may might must nor not off onto our out over
    own shall she should some than that the their them then there these they this those too under
    until upon was were what when where which while who whom whose why will with without would
    yet you your
    """.split()  # noqa: SIM905
)
_DOUBLE_MARKS = '"“”„«»「」『』《》״'
_SINGLE_MARKS = "'‘’‚"
_ELISION = re.compile(r".(tis|twas|til|em|n|cause|\d\ds?)\b", re.IGNORECASE)


def telling_words(riddlegram: str, answer: str) -> list[str]:
    """Returns the words of a riddlegram that give away part of its answer."""
    in_answer = {stem for word in words(answer) for stem in _stems(word)}
    own = dict.fromkeys(words(riddlegram))
    run_on = (e for e in words(answer) if is_unspaced(e) and length(e) > 1 and e not in own)
    hidden = [each for each in run_on if any(each in word for word in own)]
    return [word for word in own if _stems(word) & in_answer] + hidden


def _stems(word: str) -> set[str]:
    if word in _LITTLE_WORDS:
        return set()
    word = word.removesuffix("'s")
    stems = {word, word.removesuffix("s")}
    if word.endswith(("ses", "xes", "ches", "shes", "oes")):
        stems.add(word[:-2])
    return {stem for stem in stems if length(stem) > (1 if is_unspaced(stem) else 2)}


def unquoted(text: str) -> str | None:
    """Returns what is inside, if one pair of quotation marks surrounds the whole text."""
    marks = _DOUBLE_MARKS if text[:1] in _DOUBLE_MARKS else _SINGLE_MARKS
    if len(text) < 2 or text[0] not in marks or text[-1] not in marks:
        return None
    if marks == _SINGLE_MARKS and _ELISION.match(text):
        return None
    inside = text[1:-1].strip()
    depth = 0
    for found in re.finditer(
        rf"(?P<opens>[「『《]|(?<![^ (])[{marks}](?=\S))|[」』》]|[{marks}](?!\w)", inside
    ):
        depth += 1 if found["opens"] else -1
        if depth < 0:  # As in: "War" and "Peace".
            return None
    return inside
