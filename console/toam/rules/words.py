"""Counting in words, and telling when two texts are the same."""

import re
import unicodedata


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def words(text: str) -> list[str]:
    """Without letter case, accents or punctuation."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"\w+(?:'\w+)*", plain.replace("’", "'"))


def gist(text: str) -> str:
    """What two typings of one text have in common."""
    return " ".join(words(text)).replace("'", "") or text
