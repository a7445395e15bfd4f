"""The questions of a show, once read and checked."""

from msgspec import Struct


class Riddlegram(Struct, frozen=True):
    text: str
    answer: str
    exact: bool = False


class Category(Struct, frozen=True):
    """The first riddlegrams make the showdown; the rest are spares."""

    name: str
    riddlegrams: tuple[Riddlegram, ...]
    general: bool = False
    note: str = ""


class Statement(Struct, frozen=True):
    text: str
    answer: bool


class Special(Struct, frozen=True):
    """What the special symbol wins. With no value, the rules' default applies."""

    name: str = ""
    value: int | None = None
    sidebar: bool = False


class Pack(Struct, frozen=True):
    categories: tuple[Category, ...] = ()
    statements: tuple[Statement, ...] = ()
    special: Special | None = None

    def plus(self, other: "Pack") -> "Pack":
        return Pack(
            self.categories + other.categories,
            self.statements + other.statements,
            self.special or other.special,
        )
