"""The parts that every game's audience view shares."""

from decimal import Decimal
from typing import Self

from msgspec import Struct


class Standing(Struct, frozen=True):
    place: int | None  # shared when level; None for someone who withdrew
    name: str
    amount: int

    @property
    def label(self) -> str:
        return f"{self.place}. {self.name}" if self.place else f"{self.name} (withdrew)"


class View(Struct, frozen=True, kw_only=True):
    """All that the audience may know. Each game lists its own fields, and none is a secret."""

    phase: str
    currency: str
    games: int  # how many have been completed
    standings: tuple[Standing, ...] = ()  # only at the close, best first

    def partly(self, coming: Self, share: float) -> Self:
        """What is seen once this share of a reveal has passed. Most show nothing until the end."""
        return self


def money(amount: int | Decimal, currency: str) -> str:
    return f"{'−' if amount < 0 else ''}{currency}{abs(amount):,}"


def rank(amounts: dict[str, int]) -> tuple[Standing, ...]:
    standings: list[Standing] = []
    for name, amount in sorted(amounts.items(), key=lambda entry: -entry[1]):
        level = standings and standings[-1].amount == amount
        standings.append(
            Standing(standings[-1].place if level else len(standings) + 1, name, amount)
        )
    return tuple(standings)
