"""Prizes as people type them: amounts in any currency, and goods."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from babel import Locale, numbers
from msgspec import Struct

from toam.evening.rules.plan import Prize
from toam.formats.text import quoted
from toam.rules.characters import in_ascii_figures

LARGEST_PRIZE = 1_000_000_000
_AMOUNT = re.compile(
    r"(?P<minus>[-−]?)(?P<before>\D*?) ?(?P<digits>[-−]?[.,]?\d(?:[\d.,'’ ]*\d)?)"
    r"(?P<whole>[.,:/][-–—=]+)? ?(?P<after>\D*)"
)
# An & after a lone capital is part of a name, such as M&S.
_AND = re.compile(r" ?\+ ?|(?<! [A-Z])(?<! ) ?& ?|,? (?i:and|plus) |, ")
_SAYS_MONEY = re.compile(
    r"^cash( prize)?:? (of )?|( \(?(in )?(cash|prize|money|cheque|check|each)\)?)+$|!+$", re.I
)
_SIGN_AS_POINT = re.compile(r"^(\d+)€(\d\d)$")
_SPELLINGS = (  # each with the mark that parts its thousands
    ("", r"\d*([.,]\d\d?)?"),
    (",", r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d\d?)?"),
    (".", r"[1-9]\d{0,2}((\.\d{3})+,\d\d?|(\.\d{3}){2,})"),
    (" ", r"[1-9]\d{0,2}( \d{3})+([.,]\d\d?)?"),
)
_SIGNS = {
    "£": "gbp pound pounds quid",
    "€": "eur euro euros",
    "$": "dollar dollars bucks",
    "US$": "usd us$ $us",
    "CHF": "chf fr sfr franken",
}
_USUAL_SIGN = {word: sign for sign, words in _SIGNS.items() for word in words.split()}
# Babel has these only in each country's own data, which would take seconds to go through.
_LOCAL_SIGNS = (
    "kr zł złotych kč ft lei r rs rm rp tl kn din ksh s/ bs dh dhs đ reais "
    "лв р руб рублей грн 円 元 원 บาท د.إ ر.س ج.م ريال درهم دينار جنيه دولار "
    'ש״ח ש"ח שקל שקלים रु रुपये रुपए'
)
_ALSO_WORDS = "all bam bob cop cup gel gold mad mop pen rub sos top try"  # money only as a code
_NOT_UNITS = re.compile(
    r"(p|c|ct|¢|pence|cents?)|\W*((k|m|grand|thousand|million|lakhs?|crores?)\b\W*|[万萬만].?)",
    re.I,
)


class TypedPrize(Struct, frozen=True):
    prize: Prize
    unit: str = ""  # the currency that its amount was typed with


def _folded(unit: str) -> str:
    return unit.strip(" .").casefold()


@cache
def _currency_words() -> tuple[set[str], set[str]]:
    """Returns the codes of the currencies in use, and the words for their units."""
    lands = map(str, Locale("en").territories)
    codes = {c for land in lands for c in numbers.get_territory_currencies(land)}
    names = (numbers.get_currency_name(code, count, "en") for code in codes for count in (1, 2))
    words = {name.split()[-1].casefold() for name in (*names, *codes, *_LOCAL_SIGNS.split())}
    return codes, words - set(_ALSO_WORDS.split())


def _is_currency(unit: str, declared: str) -> bool:
    if any(unicodedata.category(each) == "Sc" for each in unit):
        return sum(map(str.isalpha, unit)) <= 3 and not re.search("[a-z]{3}", unit)
    if _folded(unit) in (_folded(declared), *_USUAL_SIGN):
        return True
    codes, words = _currency_words()
    return unit in codes or _folded(unit.split()[-1]) in words


def usual_sign(unit: str) -> str:
    return _USUAL_SIGN.get(_folded(unit), unit.strip())


def same_currency(one: str, other: str) -> bool:
    """A bare $ or kr goes with any of the currencies that are written so."""
    short, full = sorted((_folded(usual_sign(each)) for each in (one, other)), key=len)
    codes = {"$": r".*\$.*|[a-z]{2}d", "kr": "[a-z]{2}k|kron(a|e|or|er)"}
    return short == full or bool(short in codes and re.fullmatch(codes[short], full))


def _amount(text: str, digits: str, is_whole: bool) -> Decimal:
    """`is_whole` says that a dash stands for the decimals, as in 1.500,-."""
    digits = re.sub("['’]", " ", digits)
    if re.fullmatch(r"\d{1,3}\.\d{3}", digits):
        small, digits = digits[:-1], digits.replace(".", "")
        if not is_whole:
            raise ValueError(
                f"{quoted(text)} is ambiguous. Write it as {int(digits)} or as {small}."
            )
    for mark, spelling in _SPELLINGS:
        if re.fullmatch(spelling, digits) and not re.match(r"0\d", digits):
            amount = Decimal(digits.replace(mark, "").replace(",", "."))
            if amount <= LARGEST_PRIZE:
                return amount
    raise ValueError(f"{quoted(text)} should be an amount from 0, to two decimal places.")


def _money(text: str, declared: str) -> TypedPrize | None:
    figures = _SAYS_MONEY.sub("", in_ascii_figures(text))
    found = _AMOUNT.fullmatch(_SIGN_AS_POINT.sub(r"\1,\2 €", figures))
    if not found:
        return None
    units = [unit for unit in (found["before"].strip(), found["after"]) if _folded(unit)]
    if odd := _NOT_UNITS.fullmatch(found["after"]):
        example = "0.50, not 50p" if odd[1] else "2000, not 2k"
        if not found["before"] or _is_currency(units[0], declared):
            raise ValueError(f"{quoted(text)} should be written out in full: {example}.")
    if not all(_is_currency(unit, declared) for unit in units):
        return None
    amount = _amount(text, found["minus"] + found["digits"], bool(found["whole"]))
    return TypedPrize(Prize(money=amount), units[0] if units else "")


def _partings(text: str) -> Iterator[tuple[str, str, str]]:
    """Yields each part that could be the money, with the goods and what joins the two."""
    joints = [*_AND.finditer(text)]
    if not joints:
        yield text, "", ""
        return
    first, last = joints[0], joints[-1]
    yield text[: first.start()], text[first.end() :], first[0]
    goods = text[: last.start()]
    # "Book token, £20" and "Vouchers for £10 and £20" only say what the goods are worth.
    if "+" in last[0] or not ("," in last[0] or re.search(r"\d ?\W?$", goods)):
        yield text[last.end() :], goods, last[0]


def read_prize(typed: str, declared: str) -> TypedPrize:
    """Reads money, goods, or money and goods. Raises ValueError for a faulty amount.

    `declared` is the currency that the file names for its prizes, if it does.
    """
    text = " ".join(typed.split())
    for amount, goods, joint in _partings(text):
        money = _money(amount, declared)
        if money and (money.unit or not goods or ("+" in joint and not goods[0].isdigit())):
            if _money(goods, declared):
                raise ValueError(f"{quoted(text)} has two amounts. Write their total.")
            return TypedPrize(Prize(money.prize.money, goods), money.unit)
    return TypedPrize(Prize(goods=text))


def may_be_one_amount(left: str, right: str, among_spaced: bool) -> bool:
    """Says whether a comma with no space after it may have cut an amount such as 1,500 in two.

    In [150,100,50] it has not: every comma is like that, and the amounts fall.
    """
    if not (left[-1:].isdigit() and re.match(r"\d\d\d?(?!\d)", right)):
        return False
    bare = left.isdecimal() and right.isdecimal()
    return among_spaced or not bare or right[0] == "0" or int(left) < int(right)
