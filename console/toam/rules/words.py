"""Counts in words, and tells when two texts are the same."""

import re
import unicodedata
from functools import lru_cache

import regex

from toam.rules.characters import in_ascii_digits, in_one_typing

_FORMS = {"'": "‘’`", '"': "“”„«»", "-": "‐–—−", "x": "×", "/": "÷⁄"}
_SAME_SIGN = {form: sign for sign, forms in _FORMS.items() for form in forms}
_SIGNS = re.compile(f"[{''.join(_SAME_SIGN)}]")
_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_RAISED = re.compile("[⁻⁰¹²³⁴-⁹¼-¾⅐-⅞]+")
_MARKS = "".join(e for e in map(chr, range(0x590, 0x1100)) if unicodedata.category(e)[0] == "M")
_LETTERS = re.compile(rf"[\w{_MARKS}]+(?:'\w+)*")
_DASH_AFTER_A_MARK = re.compile(rf"(?<=[{_MARKS}])[-‐‑.]")
_SCRIPTS_PUNCTUATION = str.maketrans("؟،؛۔।॥־׳״٫٬٪", "?,;...-'\".,%")
# Stored ids must not change. None was ever made from a text that has one of these.
_SHAPED = regex.compile(r"[\p{M}\p{Cf}\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Devanagari}]")
_JOINERS = re.compile(r"'(?<=\w')(?=\w)|,(?<=\d,)(?=\d{3}\b)")  # as in it's and 1,000
_MEANINGFUL = re.compile(
    r"""
      [^\W\d_]+ | \d+
    | (?<=["']) [^\w\s"']+ (?=["'])      # a mark that is itself quoted
    | (?<=\ ) [?!] (?=\ \w)              # or that stands as a word
    | (?<![^\W\d]) (?<!\.) \. (?=\d)     # 3.5
    | (?<=\d) (?: :(?=\d) | ! ) | !(?==) # 3:5 and 5!
    | (?<![^\W\d]) - (?=\ ?[\d(.]|\w)    # 7 - 5 and -x, but not Catch-22
    | (?<=\b[^\W\d]) -+ (?![\w-])        # A-
    | [^\w\s.,:;!?¡¿"'‚‹›。、-]          # every other symbol
    """,
    re.VERBOSE,
)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _plain(text: str) -> str:
    """Drops letter case and Latin and Greek accents, and gives each sign one form."""
    if text.isascii():
        return text.lower().replace("`", "'")
    if _SHAPED.search(text):
        text = in_ascii_digits(in_one_typing(text)).translate(_SCRIPTS_PUNCTUATION)
        text = _DASH_AFTER_A_MARK.sub(" ", text)
    apart = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("´", "'").casefold()))
    return _SIGNS.sub(lambda sign: _SAME_SIGN[sign[0]], unicodedata.normalize("NFC", apart))


def words(text: str) -> list[str]:
    return _LETTERS.findall(_plain(text))


@lru_cache(maxsize=16)  # a question's is wanted for the check, and then for its id
def gist(text: str) -> str:
    """Keeps what two typings of a text share: words, numbers and symbols, but not punctuation."""
    marked = _RAISED.sub(lambda raised: f"^{raised[0]}", text)  # 2² is not 22, nor 1½ 11/2.
    plain = _JOINERS.sub("", _plain(marked)).replace("&", " and ")
    kept = _MEANINGFUL.findall(plain)
    if "(" in plain and not re.search(r"[-+*/^=x] ?[\d(]|[+*^=]", plain):
        kept = [part for part in kept if part not in "()"]  # Brackets matter only in a sum.
    return " ".join(kept) or text


def listed(names: list[str]) -> str:
    """Joins names as in "Ada, Ben and Cy"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
