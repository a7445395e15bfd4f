"""One step of a game's explanation."""

from collections.abc import Callable
from decimal import Decimal

from msgspec import Struct

from toam.rules.views import money


class HowToStep(Struct, frozen=True):
    picture: str  # the scenes know it by this name
    title: str
    text: str  # each {name} in it is one of the figures below
    amounts: dict[str, int] = {}  # in the scores' currency
    words: dict[str, str | int] = {}
    prizes: dict[str, Decimal] = {}  # in the prizes' currency

    def figures(
        self, currency: str, prize_currency: str, write: Callable[[int | Decimal, str], str] = money
    ) -> dict[str, str | int]:
        amounts = {name: write(amount, currency) for name, amount in self.amounts.items()}
        prizes = {name: write(amount, prize_currency) for name, amount in self.prizes.items()}
        return {**amounts, **prizes, **self.words}

    def in_full(self, currency: str, prize_currency: str = "") -> str:
        return self.text.format(**self.figures(currency, prize_currency))
