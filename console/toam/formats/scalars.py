"""Reads numbers and yes-or-no as people type them. Each reader raises ValueError with the cause."""

import re
import unicodedata
from decimal import Decimal

from toam.formats.text import quoted
from toam.rules.characters import in_ascii_digits, in_ascii_figures, in_one_typing

# A spreadsheet writes TRUE and FALSE into a CSV in its own language.
_YES = "yes y true t on 1 wahr vrai verdadero verdadeiro vero waar sant prawda истина"
_NO = "no n false f off 0 falsch faux falso onwaar falskt fałsz ложь"
_YES += " صح صحيح صواب نعم נכון אמת כן सही सत्य सच हाँ हां จริง ถูก ใช่"
_NO += " خطأ خطا خاطئ لا שקר שגוי לא गलत ग\u093cलत असत्य नहीं เท็จ ผิด ไม่จริง ไม่ใช่"
_YES += " 对 對 正确 正確 是 真 正しい はい ○ 〇 참 예 네"
_NO += " 错 錯 错误 錯誤 否 假 偽 誤り いいえ × 거짓 아니요 아니오"
TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys([*_NO.split(), "לא נכון"], False)
_CURRENCY = re.compile(r"^([-+]?)[A-Z]{0,3}[$€£¥]\s?|\s?[$€£¥]$")
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,_'’\s])\d{3}(?:(?P=mark)\d{3}){0,4}"
# "000" is what [50,000] leaves behind once YAML has split it at the comma.
_WHOLE = re.compile(rf"([-+]?(?:{_GROUPED}|0?\d|[1-9]\d{{1,17}}))(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"[-+]?\d[.,](?P<decimals>\d{1,17})[eE]\+?(?P<power>0?\d|10)")
_HEXADECIMAL = re.compile(r"0[xX][0-9a-fA-F]{1,15}")
_DECIMAL = re.compile(r"[-+]?(?:\d{1,18}|\d{0,18}\.\d+|\d{1,18},\d\d?|0,\d+)(?:[eE][-+]?\d\d?)?")


class Ambiguous(ValueError):
    """These digits mean different numbers in different countries."""


def keyword(text: str) -> str:
    """Returns what two typings of a word have in common: a phone adds a capital and a full stop."""
    word = unicodedata.normalize("NFKC", in_ascii_digits(in_one_typing(text))).casefold().strip()
    return word[:-1] if word.endswith((".", "。", "।")) else word


def truth(text: str) -> bool:
    try:
        return TRUTHS[keyword(text)]
    except KeyError:
        raise ValueError(f"{quoted(text)} should be yes or no.") from None


def whole_number(text: str) -> int:
    bare = _CURRENCY.sub(r"\1", in_ascii_figures(text).strip())
    if found := _WHOLE.fullmatch(bare):
        return int(re.sub(r"[^-\d]", "", found[1]))
    if _HEXADECIMAL.fullmatch(bare):
        return int(bare, 16)
    if (found := _SCIENTIFIC.fullmatch(bare)) and not Decimal(bare.replace(",", ".")) % 1:
        # A spreadsheet saves 1234 as 1.23E+03. A last 0 shows that it had digits to spare.
        if len(found["decimals"]) < int(found["power"]) and not found["decimals"].endswith("0"):
            raise Ambiguous(f"{quoted(text)} may have been rounded. Write plain digits.")
        return int(Decimal(bare.replace(",", ".")))
    if re.fullmatch(r"0\d\d|[1-9]\d{0,2}(\.\d{3})+", bare):
        raise Ambiguous(f"{quoted(text)} is ambiguous. Write plain digits, such as 50000.")
    raise ValueError(f"{quoted(text)} should be a whole number.")


def number(text: str) -> float:
    bare = in_ascii_figures(text).strip()
    if _DECIMAL.fullmatch(bare):
        return float(bare.replace(",", "."))
    if re.fullmatch(r"\d+,\d{3}", bare):
        raise Ambiguous(f"{quoted(text)} is ambiguous. Write it as 1500 or as 1.5.")
    try:
        return float(whole_number(text))
    except ValueError:
        raise ValueError(f"{quoted(text)} should be a number.") from None
