"""The questions of a show, once read and checked."""

from collections.abc import Callable, Iterable

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from toam.rules.words import gist


class Riddlegram(Struct, frozen=True):
    """An unset field is not stored, so a pack without it keeps its fingerprint."""

    text: str
    answer: str
    exact: bool = False
    accept: tuple[str, ...] | UnsetType = UNSET  # other right answers
    fact: str | UnsetType = UNSET  # for the host to say afterwards


class Category(Struct, frozen=True):
    """The first riddlegrams make the showdown; the rest are spares."""

    name: str
    riddlegrams: tuple[Riddlegram, ...]
    general: bool = False
    note: str = ""


class Statement(Struct, frozen=True):
    text: str
    answer: bool
    fact: str | UnsetType = UNSET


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

    def texts(self) -> set[str]:
        riddlegrams = (each.text for category in self.categories for each in category.riddlegrams)
        return {*riddlegrams, *(each.text for each in self.statements)}

    def without(self, texts: Iterable[str], showdown: int) -> "Pack":
        """Leave these questions out, and any category that is then too small for a showdown."""
        used = set(map(gist, texts))
        return self.keeping(lambda text: gist(text) not in used, showdown)

    def keeping(self, wanted: Callable[[str], bool], showdown: int) -> "Pack":
        categories = (
            replace(c, riddlegrams=tuple(r for r in c.riddlegrams if wanted(r.text)))
            for c in self.categories
        )
        return Pack(
            tuple(each for each in categories if len(each.riddlegrams) >= showdown),
            tuple(each for each in self.statements if wanted(each.text)),
            self.special,
        )
