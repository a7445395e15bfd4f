"""Numbers the people in the room, and makes up a different name for each."""

from itertools import count

from msgspec import Struct

from toam.rules.names import NUMBERED, name_key

NUMBERS = tuple(n for n in range(10, 100) if n not in (14, 18, 69, 88))  # some are read as slang
FEWEST_WORDS = 12  # in each list, for a full room to have a name each
LONGEST_WORD = 14


class MadeUpNames(Struct, frozen=True):
    """These come from the show's words. A guest's is a word from both lists, and a number."""

    first: tuple[str, ...] = ()
    second: tuple[str, ...] = ()
    numbered: str = NUMBERED  # for a contestant

    def name(self, number: int) -> str:
        number, last = divmod(number, len(NUMBERS))
        number, second = divmod(number, len(self.second))
        return f"{self.first[number % len(self.first)]} {self.second[second]} {NUMBERS[last]}"

    def could_be(self, name: str) -> bool:
        *words, number = name_key(name).split() or [""]
        lists = (self.first, self.second)
        listed = (word in map(name_key, each) for word, each in zip(words, lists, strict=False))
        return len(words) == len(lists) and all(listed) and number.isdigit()


class Register:
    """A person's key is hex digits. The same keys in the same order get the same names."""

    def __init__(self, names: MadeUpNames) -> None:
        self.names = names
        self.keys: list[str] = []
        self.numbers: dict[str, int] = {}
        self.made_up: list[str] = []
        self._taken: set[str] = set()

    def add(self, key: str) -> int:
        if key not in self.numbers:
            self.made_up.append(self.name_for(key))
            self._taken.add(self.made_up[-1])
            self.numbers[key] = len(self.keys)
            self.keys.append(key)
        return self.numbers[key]

    def name_for(self, key: str) -> str:
        """Returns their name. For a stranger, it is the one that they would get now."""
        if key in self.numbers:
            return self.made_up[self.numbers[key]]
        names = map(self.names.name, count(int(key, 16)))
        return next(name for name in names if name not in self._taken)
