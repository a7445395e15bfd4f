"""The room's entrants, who are people or else tables, as the show's steps record them."""

from collections import Counter
from collections.abc import Sequence

from toam.rules.names import name_key
from toam.rules.room.answers import HandedPodium, RoomRecord
from toam.rules.room.names import MadeUpNames, Register
from toam.show.room.tables import table_key


class People:
    """Other threads read it, so each collection but the register is replaced and never changed."""

    def __init__(self, names: MadeUpNames, tables: Sequence[str] = ()) -> None:
        self.tables = tables  # by their own names, whatever they have asked to be called
        self.register = Register(names)
        for table in range(len(tables)):
            self.register.add(table_key(table))
        self.approved: dict[int, str] = {}  # the latest last
        self.taken_back: frozenset[tuple[int, str]] = frozenset()
        self.refusals = Counter[int]()
        self.refused: frozenset[int] = frozenset()  # by the crew's latest word on their name
        self.removed: frozenset[int] = frozenset()
        self.handed: dict[int, HandedPodium] = {}  # by contestant

    def recall(self, record: RoomRecord) -> None:
        for browser in record.people:
            self.register.add(browser)
        named = {person: name for person, name in record.names if name}
        lost = {person: self.approved.get(person, "") for person, name in record.names if not name}
        if record.names or record.refused:
            kept = self.approved.items()
            self.approved = {n: e for n, e in kept if n not in lost and n not in named} | named
            self.taken_back = self.taken_back.union(lost.items()).difference(named.items())
            self.refusals = self.refusals + Counter((*record.refused, *lost))
            self.refused = self.refused.union(record.refused, lost).difference(named)
        if not self.removed.issuperset(record.removed):
            self.removed = self.removed.union(record.removed)
        self.handed = self.handed | {each.who: each for each in record.handed}

    def number(self, browser: str) -> int | None:
        return self.register.numbers.get(browser)

    def browser(self, person: int) -> str:
        return self.register.keys[person]

    def name(self, person: int) -> str:
        """Returns the name that is fit for the big screen."""
        return self.approved.get(person) or self.own_name(self.browser(person))

    def own_name(self, key: str) -> str:
        """Returns the name that they have without asking for one."""
        return (
            self.tables[self.register.numbers[key]] if self.tables else self.register.name_for(key)
        )

    def called(self, name: str) -> int | None:
        """Returns whose approved name, or which table's own, looks the same as that."""
        names = (*self.approved.items(), *enumerate(self.tables))
        key = name_key(name)
        return next((n for n, e in names if name_key(e) == key), None)
