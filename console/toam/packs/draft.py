"""A draft is a pack as its file has it, with each value's place. Every format is read into one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, field

from toam.formats.findings import Finding, Findings, Place
from toam.packs.layout import Layout
from toam.packs.markup import without_markup
from toam.rules.characters import tidy, without_strays
from toam.rules.questions import TYPED, Kind

_OVERRIDES = dict.fromkeys((0x202D, 0x202E))  # A spreadsheet can wrap a pasted number in these.


def visible(text: str) -> str:
    return without_strays(text).translate(_OVERRIDES).strip()


class Value(Struct, frozen=True):
    place: Place
    text: str = ""
    fault: str = ""  # why the text is not what its writer typed, to follow "the answer" or the like
    picture: bytes = b""  # one that was placed in a workbook
    is_number: bool = False  # stored as one, and so written here as in English

    @property
    def is_given(self) -> bool:
        """A dash is how people leave an optional cell empty."""
        return bool(self.fault or self.picture) or self.text not in ("", "-")


class DraftCategory(Struct, frozen=True, eq=False):
    """A sheet can give `general` and `note` on any of the category's rows."""

    name: Value
    general: list[Value] = field(default_factory=list)
    note: list[Value] = field(default_factory=list)


class DraftQuestion(Struct, eq=False):
    place: Place
    called: str  # "riddlegram", "statement" or "question", as the file has it
    given: dict[str, Value]  # by the names of their columns, but with the question as "text"
    choices: dict[str, Value] = field(default_factory=dict)  # by letter or number; some are empty
    wrong: tuple[Value, ...] = ()
    accept: tuple[Value, ...] = ()
    category: DraftCategory | None = None
    kind: Kind = TYPED
    spoilt: bool = False  # a fault has been noted in it already

    def __getitem__(self, name: str) -> Value:
        return self.given.get(name) or Value(self.place)

    @property
    def offered(self) -> list[Value]:
        """Returns the choices that keep their order."""
        return [each for each in self.choices.values() if each.text]

    @property
    def is_blank(self) -> bool:
        """A template may have filled in the rest of a row that nobody has used."""
        media = (self[name].is_given for name in ("picture", "answer picture", "clip"))
        return not (self["text"].text or self["answer"].text or self.offered or any(media))


class DraftSpecial(Struct, frozen=True):
    name: Value
    value: Value
    sidebar: Value


class Draft(Struct):
    """An error in `findings` keeps the file from being played, and one in `bad_rows` does not."""

    path: Path
    findings: Findings
    layout: Layout
    categories: list[DraftCategory] = field(default_factory=list)
    questions: list[DraftQuestion] = field(default_factory=list)
    special: DraftSpecial | None = None
    bad_rows: list[Finding] = field(default_factory=list)

    def entry(self, place: Place, typed: str, fault: str = "") -> Value:
        text, remark = without_markup(typed)
        if remark:
            self.findings.warn(place, remark)
        return Value(place, tidy(visible(text)), fault)

    @contextmanager
    def one_row(self) -> Iterator[list[Finding]]:
        """The errors that are noted within cost only a row. Afterwards, the list holds them."""
        errors, faults = self.findings.errors, list[Finding]()
        before = len(errors)
        yield faults
        faults += errors[before:]
        self.bad_rows += faults
        del errors[before:]
