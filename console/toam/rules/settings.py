"""What every game's part of a rules file has, and the kinds of number in it."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from toam.rules.limits import CURRENCY_LENGTH

Amount = Annotated[int, Meta(ge=0, le=10_000_000)]
Price = Annotated[int, Meta(ge=1, le=10_000_000)]
Seconds = Annotated[float, Meta(ge=1, le=3600)]
Currency = Annotated[str, Meta(max_length=CURRENCY_LENGTH)]
Recognition = Literal["buzzers", "buzzcodes"]


class Section(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A part of a file that people type."""


class PackUse(Struct, frozen=True):
    """What a game's settings ask of a question pack."""

    showdown: int = 1  # riddlegrams that a category needs
    statements: int = 0  # for each contestant
    highest_code: int = 0


class Settings(Section, frozen=True):
    """One game's amounts, counts and clocks. Code outside the game uses only what is here."""

    currency: Currency = "$"

    @property
    def pack_use(self) -> PackUse:
        return PackUse()

    def with_theme(self, theme: str) -> Self:
        """`theme` is one of the game's `themes`."""
        return self

    def with_recognition(self, how: Recognition) -> Self:
        return self
