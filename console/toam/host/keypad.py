"""The host's sixteen keys: what each does now, the second press, number entry and menus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from toam.rules.controls import Ask
from toam.rules.moves import Move, Refusal
from toam.show.frames import KeyHint

PAGE_SIZE = 9
LONGEST_NUMBER = 9
LONGEST_TEXT = 250


@dataclass(frozen=True)
class Item:
    """Something that a key does: it runs, or it opens a menu."""

    label: str
    run: Callable[..., None] | None = None  # given the answer to each ask
    opens: "Callable[[], Sequence[Item]] | None" = None
    key: str = ""
    asks: tuple[Ask, ...] = ()
    confirm: bool = False
    available: bool = True  # if not, it is unlisted, and running it says why
    stays: bool = False  # the menu stays open
    move: Move | None = None


@dataclass
class Entry:
    item: Item
    answers: list[str | int] = field(default_factory=list)
    text: str = ""

    @property
    def ask(self) -> Ask:
        return self.item.asks[len(self.answers)]


def numbered(items: Sequence[Item], page: int = 0) -> list[Item]:
    """In a short menu each item keeps its number whatever else is on offer, so hands learn it."""
    if len(items) > PAGE_SIZE:
        items = [item for item in items if item.available]
        start = page % max(1, -(-len(items) // PAGE_SIZE)) * PAGE_SIZE
        items = items[start : start + PAGE_SIZE]
    return [replace(item, key=str(number)) for number, item in enumerate(items, 1)]


class Keypad:
    def __init__(self, floor: Callable[[], Sequence[Item]], menu: Item) -> None:
        """`floor` is what is on offer outside the menu. An item there with no key is an entry."""
        self._floor = floor
        self._menu = menu
        self.reset()

    def reset(self) -> None:
        self.path: list[Item] = []
        self.pending: Item | None = None
        self._entry: Entry | None = None
        self._page = 0

    @property
    def busy(self) -> bool:
        """Whether the host is part of the way through something."""
        return bool(self.path or self.pending or (self._entry and self._entry.text))

    @property
    def entry(self) -> Entry | None:
        if self.pending:
            return None
        if self._entry is None and not self.path:
            self._entry = next((Entry(item) for item in self._floor() if not item.key), None)
        return self._entry

    def items(self) -> list[Item]:
        if not self.path:
            return [item for item in self._floor() if item.key]
        assert self.path[-1].opens
        everything = self.path[-1].opens()
        items = numbered(everything, self._page)
        if sum(item.available for item in everything) > PAGE_SIZE:
            items.append(Item("More", self._turn_page, key="#", stays=True))
        return [*items, Item("Back", self._go_back, key="B", stays=True)]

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
            self.choose(item)
        else:
            raise Refusal(f"{key} does nothing just now.")

    def _confirm(self, item: Item, key: str) -> None:
        if key == "A":
            raise Refusal("Press C to confirm, or B to cancel.")
        self.pending = None
        if key == "C":
            self._run(item)

    def choose(self, item: Item) -> None:
        self.pending = None
        if item.opens:
            if not item.available:
                raise Refusal(f"{item.label}: there is nothing to do just now.")
            self.path.append(item)
            self._page = 0
        elif item.asks:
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
        if key == "A":
            self._enter(entry)
        elif key == "B":
            self._rub_out(entry)
        elif key == "*" and entry.ask.all_in:
            entry.text = str(entry.ask.most)
        elif key.isdigit():
            self.type(key)
        else:
            return bool(self.path)
        return True

    def type(self, character: str) -> None:
        entry = self.entry
        assert entry
        if len(entry.text) < (LONGEST_TEXT if entry.ask.kind == "text" else LONGEST_NUMBER):
            entry.text = (entry.text + character).lstrip()

    def _rub_out(self, entry: Entry) -> None:
        if entry.text:
            entry.text = entry.text[:-1]
        elif entry.answers:
            entry.text = str(entry.answers.pop())
        else:
            self._entry = None

    def _enter(self, entry: Entry) -> None:
        ask, text = entry.ask, entry.text or entry.ask.default
        if not text:
            raise Refusal("Nothing has been keyed in yet.")
        answer = int(text) if ask.kind == "number" else text
        if ask.kind == "number":
            entry.text = ""  # a refused number is keyed in afresh; a refused name is mended
        if len(entry.answers) + 1 == len(entry.item.asks):
            self._run(entry.item, *entry.answers, answer)
        elif isinstance(answer, int) and not ask.least <= answer <= ask.most:
            raise Refusal(f"{ask.label} must be from {ask.least} to {ask.most}.")
        else:
            entry.answers.append(answer)
            entry.text = ""

    def hints(self) -> tuple[KeyHint, ...]:
        menu = KeyHint("D", "Main menu" if self.path else "Menu")
        if self.pending:
            return (KeyHint("C", f"Confirm: {self.pending.label}"), KeyHint("B", "Cancel"), menu)
        entry = self.entry
        if entry and entry.ask.kind == "text":
            menu = KeyHint("D", f"On the keypad: {menu.label}")
        items = [] if entry and self.path else self.items()
        others = (KeyHint(item.key, item.label) for item in items if item.available)
        return (*(_entry_hints(entry) if entry else ()), *others, menu)


def _entry_hints(entry: Entry) -> list[KeyHint]:
    ask = entry.ask
    enter = f"Use “{ask.default}”" if ask.default and not entry.text else "Done"
    if ask.kind == "text":
        # The keyboard's letters are typing, so A, B and D are only on the keypad.
        return [
            KeyHint("Enter", enter),
            KeyHint("Tab", "Menu"),
            KeyHint("A", f"On the keypad: {enter}"),
            KeyHint("B", "On the keypad: Rub out"),
        ]
    hints = [KeyHint("0-9", "Digits"), KeyHint("A", enter), KeyHint("B", "Rub out")]
    return [*hints, KeyHint("*", "All in")] if ask.all_in else hints
