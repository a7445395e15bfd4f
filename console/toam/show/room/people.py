"""The people in the room, and the names that they have asked for."""

from collections import Counter

from toam.formats.text import Undrawable
from toam.rules.moves import Refusal
from toam.rules.names import new_name
from toam.rules.room import RoomRecord
from toam.rules.room_names import Register, looks_made_up
from toam.show.views import NameRequest

MOST_PEOPLE = 10_000  # who have ever answered, in one show
MOST_WAITING = 200
MOST_REFUSALS = 3
LONGEST_NAME = 24


class People:
    def __init__(self, undrawable: Undrawable) -> None:
        self.register = Register()
        self.approved: dict[int, str] = {}
        self.waiting: dict[int, str] = {}  # oldest first
        self.refusals: Counter[int] = Counter()
        self._undrawable = undrawable

    def recall(self, record: RoomRecord) -> None:
        for key in record.people:
            self.register.add(key)
        names = self.approved | dict(record.names)
        self.approved = {person: name for person, name in names.items() if name}

    def number(self, key: str) -> int:
        """Raises Refusal."""
        if key not in self.register.numbers and len(self.register.keys) >= MOST_PEOPLE:
            raise Refusal("The room is full.")
        return self.register.add(key)

    def name(self, person: int) -> str:
        """Fit for the big screen."""
        return self.approved.get(person) or self.register.made_up[person]

    def requests(self, names: dict[int, str]) -> tuple[NameRequest, ...]:
        return tuple(NameRequest(n, name, self.register.made_up[n]) for n, name in names.items())

    def ask(self, key: str, typed: str) -> None:
        """Raises Refusal."""
        person, name = self.number(key), new_name(typed, ())
        if name in (self.approved.get(person), self.waiting.get(person)):
            return
        if self.refusals[person] >= MOST_REFUSALS:
            raise Refusal("The crew cannot take another name from you.")
        if person not in self.waiting and len(self.waiting) >= MOST_WAITING:
            raise Refusal("Too many names are waiting. Try again later.")
        if len(name) > LONGEST_NAME:
            raise Refusal(f"A name can have {LONGEST_NAME} characters.")
        if self._undrawable(name):
            raise Refusal("The big screen cannot show some of those characters.")
        self._check_free(person, name)
        self.waiting[person] = name

    def _check_free(self, person: int, name: str) -> None:
        others = (each.casefold() for n, each in self.approved.items() if n != person)
        if looks_made_up(name) or name.casefold() in others:
            raise Refusal("That name is taken.")

    def rule_on(self, person: int, name: str, approved: bool) -> bool:
        """Returns whether it changed what the big screen calls them. Raises Refusal."""
        if self.waiting.get(person) == name:
            if approved:
                self._check_free(person, name)
                self.approved[person] = name
            del self.waiting[person]
            self.refusals[person] += not approved
            return approved
        if self.approved.get(person) != name:
            raise Refusal("That name is no longer waiting.")
        if not approved:
            del self.approved[person]
            self.refusals[person] += 1
        return not approved
