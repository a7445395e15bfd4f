"""The host's sixteen keys: what each does now, the second press, number entry and menus."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from toam.host.entry import ALL_IN, read_number
from toam.rules.characters import cut, without_last
from toam.rules.forms import Field, Form
from toam.rules.moves import NEXT, Move, Refusal
from toam.show.views import KeyHint

PAGE_SIZE = 9
LONGEST_ENTRY = 250
POINT, MINUS = "*", "#"  # in a decimal


@dataclass(frozen=True)
class Item:
    """Something that a key does: it runs, or it opens a list."""

    label: str
    run: Callable[..., None] | None = None  # given the answer to each field
    opens: Callable[[], Sequence[Any]] | None = None  # the list, or what its items are about
    item_for: "Callable[[Any], Item]" = lambda item: item  # called only for the page showing
    key: str = ""
    form: Form | None = None  # whose fields are keyed in first
    confirm: bool = False
    available: bool = True  # if not, it is unlisted, and running it says why
    stays: bool = False  # the menu stays open
    picks_first: bool = False  # as its list opens, the first item is waiting for C
    repeats: bool = False  # like a digit of a number, it may be pressed twice quickly
    beside: "Callable[[], Sequence[Item]]" = list  # its list's items that have keys of their own
    move: Move | None = None
    link: Callable[[], str] | None = None  # shown as a QR code while its list is open

    @property
    def fields(self) -> tuple[Field, ...]:
        return self.form.fields if self.form else ()

    def page(self, number: int = 0) -> "list[Item]":
        """An item keeps its number whatever else is on offer, so hands learn it."""
        subjects = self.opens() if self.opens else ()
        start = number % max(1, -(-len(subjects) // PAGE_SIZE)) * PAGE_SIZE
        items = map(self.item_for, subjects[start : start + PAGE_SIZE])
        return [replace(item, key=str(key)) for key, item in enumerate(items, 1)]


@dataclass
class Entry:
    item: Item
    answers: list[str | int] = dataclasses.field(default_factory=list)
    text: str = ""
    begun: bool = False  # in a tablet's own field, whose text is sent only when it is whole

    @property
    def about(self) -> str:
        """Names the field that is being filled in, for as long as that question stands."""
        return f"{self.item.form and self.item.form.about}/{len(self.answers)}"

    @property
    def secret(self) -> bool:
        return bool(self.item.form and self.item.form.secret)

    @property
    def field(self) -> Field:
        return self.item.fields[len(self.answers)]


class Keypad:
    def __init__(self, play_keys: Callable[[], Sequence[Item]], menu: Item) -> None:
        """`play_keys` is what is on offer outside the menu. An item with no key is an entry."""
        self._play_keys = play_keys
        self._menu = menu
        self.reset()

    def reset(self) -> None:
        self.path: list[Item] = []
        self.pending: Item | None = None
        self._entry: Entry | None = None
        self._page = 0

    @property
    def typing(self) -> bool:
        """Says whether the host has begun on a name or a number."""
        entry = self._entry
        return entry is not None and bool(self.path or entry.text or entry.answers or entry.begun)

    @property
    def busy(self) -> bool:
        """Says whether the host is part of the way through something."""
        return bool(self.path or self.pending or self.typing)

    @property
    def entry(self) -> Entry | None:
        if self.pending:
            return None
        if not (self.path or self.typing):
            self._entry = next((Entry(item) for item in self._play_keys() if not item.key), None)
        return self._entry

    def take_up(self, item: Item) -> None:
        """Begins on an entry that may no longer be on offer."""
        self._entry = Entry(item, begun=True)

    def items(self) -> list[Item]:
        if not self.path:
            return [item for item in self._play_keys() if item.key]
        listing = self.path[-1]
        items = [*listing.page(self._page), *listing.beside()]
        if listing.opens and len(listing.opens()) > PAGE_SIZE:
            items.append(Item("More", self._turn_page, key="#", stays=True))
        return [*items, Item("Back", self._go_back, key="B", stays=True)]

    def may_repeat(self, key: str) -> bool:
        """Says whether a second press could make no second move, as when it only types."""
        if self.entry:
            return key.isdigit() or key == "B"
        # In a menu, a doubled press can do no harm to an item that still waits for C, as in D 4 4.
        repeating = (item for item in self.items() if item.repeats or (self.path and item.confirm))
        return not self.pending and any(item.key == key for item in repeating)

    def _turn_page(self) -> None:
        self._page += 1

    def _go_back(self) -> None:
        self.path.pop()
        self._page = 0

    def press(self, key: str) -> None:
        """Raises Refusal."""
        if key == "D":
            # Never a toggle: "D 1 C" must be an undo wherever the host starts from.
            self.reset()
            self.path = [self._menu]
        elif self.pending and key in "ABC":
            self._confirm(self.pending, key)
        elif (entry := self.entry) and self._key_in(entry, key):
            return
        elif item := next((each for each in self.items() if each.key == key), None):
            self._choose(item)
        else:
            raise Refusal(f"{key} does nothing just now.")

    def _confirm(self, item: Item, key: str) -> None:
        if key == "A":
            raise Refusal("Press C to confirm, or B to cancel.")
        self.pending = None
        if key == "C":
            self._run(item)
        elif self.path and self.path[-1].picks_first:
            self._go_back()

    def _choose(self, item: Item) -> None:
        self.pending = None
        if item.opens and item.available:
            self.path.append(item)
            self._page = 0
            self.pending = item.page()[0] if item.picks_first else None
        elif item.run is None:
            raise Refusal(f"{item.label}: there is nothing to do just now.")
        elif item.fields:
            self._entry = Entry(item)
        elif item.confirm and item.available:
            self.pending = item
        else:
            self._run(item)

    def _run(self, item: Item, *answers: str | int) -> None:
        assert item.run
        item.run(*answers)
        if not item.stays:
            self.reset()

    def _key_in(self, entry: Entry, key: str) -> bool:
        """Says whether the entry took the key."""
        if key == "A":
            self._enter(entry)
        elif key == "B":
            self._rub_out(entry)
        elif key == ALL_IN and entry.field.all_in:
            entry.text = ALL_IN
        elif key in (POINT, MINUS) and entry.field.kind == "decimal":
            self.type(entry.field.point if key == POINT else "-")
        elif not self.path and (other := next((e for e in self.items() if e.key == key), None)):
            if other.move == NEXT and entry.field.kind != "text" and self.typing:
                raise Refusal("Finish what you have begun to key in, or take it back.")
            return False
        elif key == "C":
            raise Refusal("Press A when it is all keyed in.")
        elif key.isdigit() or entry.field.kind == "number":
            self.type(key)
        return True

    def type(self, character: str) -> None:
        entry = self.entry
        assert entry
        entry.text = cut((entry.text + character).lstrip(), LONGEST_ENTRY)

    def _rub_out(self, entry: Entry) -> None:
        if entry.text:
            entry.text, entry.begun = without_last(entry.text), False
        elif entry.answers:
            entry.text = str(entry.answers.pop())
        else:
            self._entry = None

    def _enter(self, entry: Entry) -> None:
        field, text = entry.field, entry.text or entry.field.default
        if not text:
            raise Refusal("Nothing has been keyed in yet.")
        if field.kind != "text":
            # A refused number is keyed in afresh, and a refused name is mended.
            entry.text, entry.begun = "", False
        answer = read_number(field, text) if field.kind == "number" else text
        if len(entry.answers) + 1 == len(entry.item.fields):
            self._run(entry.item, *entry.answers, answer)
        elif isinstance(answer, int) and not field.least <= answer <= field.most:
            raise Refusal(f"{field.label} must be from {field.least} to {field.most}.")
        else:
            entry.answers.append(answer)
            entry.text = ""

    def hints(self) -> tuple[KeyHint, ...]:
        menu, entry = KeyHint("D", "Main menu" if self.path else "Menu"), self.entry
        items = [] if entry and self.path else self.items()
        if entry and entry.field.kind == "decimal":
            items = [item for item in items if item.key not in (POINT, MINUS)]
        others = [KeyHint(item.key, item.label) for item in items if item.available and item.label]
        if self.pending:
            others = others[:-1] if self.path and self.path[-1].picks_first else []
            confirm = KeyHint("C", f"Confirm: {self.pending.label}")
            return (confirm, *others, KeyHint("B", "Cancel"), menu)
        if entry and entry.field.kind == "text":
            menu = KeyHint("D", f"On the keypad: {menu.label}")
        return (*(_entry_hints(entry) if entry else ()), *others, menu)


def _entry_hints(entry: Entry) -> list[KeyHint]:
    field = entry.field
    enter = f"Use “{field.default}”" if field.default and not entry.text else "Done"
    if field.kind == "text":
        # The keyboard's letters are typing, so A, B and D are only on the keypad.
        return [
            KeyHint("Enter", enter),
            KeyHint("Tab", "Menu"),
            KeyHint("A", f"On the keypad: {enter}"),
            KeyHint("B", "On the keypad: Rub out"),
        ]
    hints = [KeyHint("0-9", "Digits"), KeyHint("A", enter), KeyHint("B", "Rub out")]
    if field.kind == "decimal":
        return [*hints, KeyHint(POINT, "Decimal point"), KeyHint(MINUS, "Minus")]
    return [*hints, KeyHint(ALL_IN, "All in")] if field.all_in else hints
