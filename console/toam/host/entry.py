"""Reading a number as the host keyed it in."""

import re

from toam.rules.characters import in_ascii_digits
from toam.rules.forms import Field
from toam.rules.limits import LARGEST_AMOUNT
from toam.rules.moves import Refusal

ALL_IN = "*"
WHOLE_NUMBER = re.compile(r"[$£€]?([0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)")


def read_number(field: Field, text: str) -> int:
    """No stray character is dropped, since 12.50 is not 1250. The text may be a secret."""
    if field.all_in and text == ALL_IN:
        return field.most
    found = WHOLE_NUMBER.fullmatch(in_ascii_digits(text))
    if not found:
        raise Refusal("Key in a whole number, in digits alone: no point, minus sign or letter.")
    number = int(found[1].replace(",", ""))
    if number > LARGEST_AMOUNT:
        raise Refusal(f"That is too many digits: the most is {LARGEST_AMOUNT:,}.")
    return number
