"""Times, currencies and prizes, as people type them in an evening file."""

import re
import unicodedata
from decimal import Decimal

from toam.evening.rules.plan import Prize
from toam.formats import scalars
from toam.formats.text import quoted

TIME = re.compile(
    r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])(?::00)?)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE
)


def read_time(text: str) -> int | None:
    """Minutes after midnight."""
    found = TIME.fullmatch(text.strip())
    if not found or int(found[1]) > (12 if found[3] else 23):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3].lower() == "p") if found[3] else int(found[1])
    return 60 * hour + int(found[2] or 0)


def currency_sign(typed: str) -> str:
    """A word follows the number, which `money` knows by a space in front."""
    sign = typed.strip()
    is_word = len(sign) > 1 and sign.replace(" ", "").isalpha()
    return f" {sign}" if is_word else sign


def read_prize(text: str, currency: str) -> Prize:
    """An amount, with or without its sign, or else goods. Raises ValueError."""
    sign = currency.strip()
    bare = text.strip().removeprefix(sign).removesuffix(sign).strip()
    digits = "".join(c for c in bare if unicodedata.category(c) != "Sc").strip()
    if not re.fullmatch(r"[-−]?[0-9][0-9.,' ]*", digits):
        return Prize(goods=" ".join(text.split()))
    if digits != bare:
        raise ValueError(f"{quoted(text)} is not in the prizes' currency, {sign}.")
    amount = Decimal(str(scalars.number(digits)))
    if not 0 <= amount <= 1_000_000_000 or amount != round(amount, 2):
        raise ValueError(f"{quoted(text)} should be an amount from 0, to two decimal places.")
    return Prize(money=amount)
