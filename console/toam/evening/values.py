"""Times, currencies, prizes and files, as people type them in an evening file."""

import os
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path, PureWindowsPath

from toam.evening.rules.plan import Prize
from toam.formats import scalars
from toam.formats.text import printable, quoted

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
    if re.match("0[0-9]", digits):
        raise ValueError(f"{quoted(text)} looks like the end of an amount. Write 1000, not 1,000.")
    if re.fullmatch(r"[0-9]+\.[0-9]{3}", digits):
        raise ValueError(f"{quoted(text)} is ambiguous. Write it as 1500 or as 1.50.")
    if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]{1,2})?", digits):
        digits = digits.replace(",", "")  # No prize has three decimal places.
    elif re.fullmatch(r"[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]{1,2})?", digits):
        digits = digits.replace(".", "")
    amount = Decimal(str(scalars.number(digits)))
    if not 0 <= amount <= 1_000_000_000 or amount != round(amount, 2):
        raise ValueError(f"{quoted(text)} should be an amount from 0, to two decimal places.")
    return Prize(money=amount)


def read_amount(text: str, currency: str) -> Decimal:
    prize = read_prize(text, currency)
    if prize.goods or not text.strip():
        raise ValueError(f"{quoted(text)} should be an amount of money, such as 300.")
    return prize.money


def sign_in(prizes: Iterable[str]) -> str | None:
    """The currency of the first that is an amount with a sign, such as £150."""
    for text in prizes:
        sign = re.sub(r"[0-9.,' ]", "", text)
        if len(sign) == 1 and unicodedata.category(sign) == "Sc":
            return sign
    return None


def why_not_found(folder: Path, name: str) -> str:
    """Empty if the file is there. An evening is often written on another computer."""
    path = folder / name
    if os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises for some bad names)
        return ""
    if printable(name) != name:
        return f"{quoted(name)} has lost a \\ to its double quotation marks. Write / instead."
    if PureWindowsPath(name).drive:
        advice = f"Copy it beside the evening file, and write only {quoted(path.name)}."
        return f"{name} is on a Windows drive, not on this computer. {advice}"
    beside = path.parent.glob("*") if os.path.isdir(path.parent) else ()  # noqa: PTH112
    alike = (e.name for e in beside if path.stem.casefold() == e.stem.casefold() and e.is_file())
    advice = f" Did you mean {quoted(twin)}?" if (twin := min(alike, default="")) else ""
    return f"there is no file {path}.{advice}"
