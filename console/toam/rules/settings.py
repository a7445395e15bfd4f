"""What every game's part of a rules file has, and the kinds of number in it."""

from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct

from toam.rules.limits import CURRENCY_LENGTH, at_most
from toam.rules.questions import Need

Amount = Annotated[int, Meta(ge=0, le=10_000_000)]
Price = Annotated[int, Meta(ge=1, le=10_000_000)]
Seconds = Annotated[float, Meta(ge=1, le=3600)]
Currency = Annotated[str, at_most(CURRENCY_LENGTH)]


def labelled(title: str, hint: str = "", **form: Any) -> Meta:
    """Says how the producer's page asks for a key. One with no label is there too, folded away.

    `form` may hold any of the fields of `Setting` in prepare/forms.py.
    """
    return Meta(title=title, description=hint, extra=form)


BY_HAND = labelled("", control="by-hand")  # the page has no field for it


class Section(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A part of a file that people type."""


class Settings(Section, frozen=True):
    """One game's amounts, counts and clocks. Code outside the game uses only what is here."""

    currency: Annotated[Currency, BY_HAND] = "$"

    themes: ClassVar[tuple[str, ...]] = ()  # that --theme and a round's `theme` can name

    @property
    def need(self) -> Need:
        """This says which questions the game takes from a pack, under these settings."""
        return Need()

    @property
    def header_prices(self) -> tuple[int, ...]:
        """Returns the price on each header lamp that the game uses."""
        return ()

    def with_theme(self, theme: str) -> Self:
        """`theme` is one of `themes`."""
        return self

    def for_the_starter_pack(self) -> Self:
        """A game that would go through the whole of its pack takes only a part of that one."""
        return self
