"""What a game may supply to `toam odds`."""

from fractions import Fraction

from msgspec import Struct

from toam.formats.tables import Table, percent

CHANCE_HEAD = ("Exactly", "About")


class Odds(Struct, frozen=True):
    chances: Struct  # its fields are the keys of the JSON
    tables: list[Table]


def chance_row(label: str, chance: Fraction) -> tuple[str, ...]:
    return label, str(chance), percent(float(chance))
