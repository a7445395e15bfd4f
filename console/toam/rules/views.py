"""The parts that every game's audience view shares."""

from decimal import Decimal
from typing import Self

from msgspec import Struct

from toam.rules.media import Media
from toam.rules.messages import Text


class Standing(Struct, frozen=True):
    place: int | None  # shared when level; None for someone who withdrew or never played
    name: str
    amount: int
    played: bool = True

    @property
    def label(self) -> str:
        why = "withdrew" if self.played else "did not play"
        return f"{self.place}. {self.name}" if self.place else f"{self.name} ({why})"


class Score(Struct, frozen=True):
    """The figures on one podium."""

    name: str
    amount: int  # in the game under way
    winnings: int


class Sponsor(Struct, frozen=True, omit_defaults=True):
    name: str
    logo: str = ""  # a file


class RoundInfo(Struct, frozen=True):
    """The round of an evening that a view belongs to."""

    game: str
    name: str
    time_is_up: bool = False  # at the stated pace, which only computer players go by
    sponsor: Sponsor | None = None
    stock_name: Text = ""  # its name in the show's language, if the producer typed none

    @property
    def shown_name(self) -> Text:
        return self.stock_name or self.name


class View(Struct, frozen=True, kw_only=True):
    """All that the audience may know. Each game lists its own fields, and none is a secret."""

    phase: str
    currency: str
    games: int  # how many have been completed
    standings: tuple[Standing, ...] = ()  # only at the close, best first
    round: RoundInfo | None = None
    portraits: tuple[tuple[str, str], ...] = ()  # a name, and the file of their photograph
    music: str = ""  # the file that plays under this scene
    media: Media | None = None  # of the question that is up: see `media_of`

    def scores(self) -> tuple[Score | None, ...]:
        """Returns them by podium. There are none between games."""
        return ()

    def partly(self, coming: Self, share: float) -> Self:
        """Returns what is seen once this share of a reveal has passed. Most show nothing until the
        end.
        """
        return self


def money(amount: int | Decimal, currency: str) -> str:
    """A currency that begins with a space is a word, and follows the number."""
    sign, size = "−" * (amount < 0), abs(Decimal(amount))
    number = f"{int(size):,}" if size == int(size) else f"{size:,.2f}"
    if currency.startswith(" "):
        return f"{sign}{number}{currency.removesuffix('s') if size == 1 else currency}"
    return f"{sign}{currency}{number}"


def rank(amounts: dict[str, int]) -> tuple[Standing, ...]:
    standings: list[Standing] = []
    for name, amount in sorted(amounts.items(), key=lambda entry: -entry[1]):
        level = standings and standings[-1].amount == amount
        standings.append(
            Standing(standings[-1].place if level else len(standings) + 1, name, amount)
        )
    return tuple(standings)
