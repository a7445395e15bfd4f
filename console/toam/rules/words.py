"""Counting in words, and telling when two texts are the same."""

import re
import unicodedata

_SAME_SIGN = str.maketrans("‘’´`“”„«»‐‑–—−×÷⁄", '\'\'\'\'"""""-----x//')
_MEANINGFUL = re.compile(
    r"""
      (?<=["'(]) [^\w\s"']+ (?=["')])    # a mark that is itself quoted
    | (?<=\ ) [?!] (?=\ \w)              # or that stands as a word
    | [^\W\d_]+ | \d+
    | (?<![^\W\d]) (?<!\.) \. (?=\d)     # 3.5
    | (?<=\d) (?: :(?=\d) | ! ) | !(?==) # 3:5 and 5!
    | (?<![^\W\d]) - (?=\ ?[\d(.]|\w)    # 7 - 5 and -x, but not Catch-22
    | (?<=\b[^\W\d]) -+ (?![\w-])        # A-
    | [^\w\s.,:;!?¡¿"'‚‹›。、()\[\]-]      # every other symbol
    | (?P<bracket>[()\[\]])
    """,
    re.VERBOSE,
)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _plain(text: str) -> str:
    """Without letter case, or accents on Latin and Greek letters."""
    apart = unicodedata.normalize("NFKD", text.translate(_SAME_SIGN).casefold())
    bare = re.sub("(?<=[a-zα-ω])[\u0300-\u036f]+", "", apart)
    return unicodedata.normalize("NFC", bare).translate(_SAME_SIGN)


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", _plain(text))


def gist(text: str) -> str:
    """What two typings of one text have in common: words, numbers and symbols, not punctuation."""
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text))
    plain = re.sub(r"(?<=\w)'(?=\w)|(?<=\d),(?=\d{3}\b)", "", _plain(spaced)).replace("&", " and ")
    is_sum = re.search(r"[-+*/^=x] ?[\d(]|[+*^=]", plain)
    kept = (found[0] for found in _MEANINGFUL.finditer(plain) if is_sum or not found["bracket"])
    return " ".join(kept) or text
