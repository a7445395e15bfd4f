"""The kinds of number in a rules file, with their limits."""

from typing import Annotated

from msgspec import Meta, Struct

from toam.rules.limits import CURRENCY_LENGTH, LARGEST_AMOUNT
from toam.rules.moves import Refusal

Amount = Annotated[int, Meta(ge=0, le=10_000_000)]
Price = Annotated[int, Meta(ge=1, le=10_000_000)]
Seconds = Annotated[float, Meta(ge=1, le=3600)]
Currency = Annotated[str, Meta(max_length=CURRENCY_LENGTH)]


class Section(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A part of a file that people type."""


def check_amount(amount: int, least: int = 0) -> None:
    if not least <= amount <= LARGEST_AMOUNT:
        raise Refusal(f"The amount must be from {least:,} to {LARGEST_AMOUNT:,}.")
