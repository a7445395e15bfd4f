"""Lists the languages that come with the console, and reads a language's code."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from toam.formats.text import quoted
from toam.look import stock

_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*(?=$|[.@])")  # as in fr_CA.UTF-8


@cache
def translations() -> dict[str, str]:
    """Returns the English name of each language that has stock words, by its code."""
    codes = (each.stem for each in (stock.ASSETS / "words").glob("*.yaml") if each.stem != "en")
    names = {code: Locale(code).english_name or code for code in codes}
    return dict(sorted(names.items(), key=lambda each: each[1]))


def locale_of(typed: str) -> Locale:
    """Raises ValueError, with the cause, for anything but a known code."""
    if code := _CODE.match(typed.strip()):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(code[0].replace("-", "_"))
    cause = f"{quoted(typed.strip())} is not a language code, such as de, fr or pt-BR."
    meant = _code_meant(typed)
    raise ValueError(f"{cause} Did you mean {quoted(meant)}?" if meant else cause)


def _code_meant(typed: str) -> str | None:
    """Recognises a language by its name, or by a code that has an unknown country."""
    tables = [Locale(code).languages for code in ("en", *translations())]
    codes = {name.casefold(): code for each in tables for code, name in each.items()}
    codes |= {code: code for code in tables[0]}
    whole = typed.strip().casefold()
    meant = codes.get(whole) or codes.get(re.split(r"[-_ (]", whole)[0])
    return meant and meant.replace("_", "-")
