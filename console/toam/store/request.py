"""Holds what the command line asks of a show."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from toam.formats.scalars import whole_number
from toam.formats.text import Undrawable
from toam.packs.layout import AS_IT_STANDS, Layout, parse_columns
from toam.problem import Problem
from toam.rules.characters import tidy
from toam.rules.limits import LARGEST_AMOUNT
from toam.rules.names import names_on
from toam.rules.room.names import MadeUpNames
from toam.rules.room.typed import ENGLISH, Notation


@dataclass(frozen=True)
class Request:
    """None, or nothing, means that the option was not given."""

    game: str | None = None
    players: tuple[str, ...] = ()
    scores: tuple[tuple[str, int], ...] = ()
    theme: str | None = None
    packs: tuple[Path, ...] = ()
    rules: Path | None = None
    carry: Path | None = None
    seed: int | None = None
    demo: bool = False
    practice: bool = False
    evening: Path | None = None
    undrawable: Undrawable = lambda text: None
    layout: Layout = AS_IT_STANDS  # of each of `packs`
    used: tuple[Path, ...] = ()
    tables: int | None = None
    # These three are the look's.
    notation: Notation = ENGLISH
    made_up: MadeUpNames | None = None
    table_name: Callable[[int], str] = "Table {}".format

    def numbered_tables(self, count: int) -> tuple[str, ...]:
        return tuple(map(self.table_name, range(1, count + 1)))

    @property
    def layouts(self) -> dict[Path, Layout]:
        return dict.fromkeys(self.packs, self.layout)

    def spelled(self) -> dict[str, str]:
        """Returns the options that were given, as a show file remembers them."""
        options = {
            "--game": self.game,
            "--evening": self.evening and self.evening.absolute(),
            "--players": ",".join(self.players),
            "--scores": ",".join(f"{name}={score}" for name, score in self.scores),
            "--tables": self.tables,
            "--theme": self.theme,
            "--pack": ", ".join(str(path.absolute()) for path in self.packs),
            "--columns": self.layout.spelled_columns,
            "--counts-from": self.layout.counts_from is not None and str(self.layout.counts_from),
            "--used": ", ".join(str(path.absolute()) for path in self.used),
            "--rules": self.rules and self.rules.absolute(),
            "--carry": self.carry and self.carry.absolute(),
            "--seed": None if self.seed is None else str(self.seed),
            "demo": self.demo and "yes",
            "--practice": self.practice and "yes",
        }
        return {option: spell(value) for option, value in options.items() if value}


def spell(value: object) -> str:
    """Returns it as text that can be stored, even if it is a file's name that is not UTF-8."""
    return str(value).encode(errors="replace").decode()


def parse_packs(spelled: str) -> list[str]:
    """Returns the absolute paths in a show's record of --pack."""
    return list(filter(None, re.split(r", (?=[/\\]|[A-Za-z]:\\)", spelled)))


def parse_layout(asked_for: dict[str, str]) -> Layout:
    """Returns the --columns and --counts-from in a show's record of its options."""
    first = asked_for.get("--counts-from")
    return Layout(parse_columns(asked_for.get("--columns", "")), int(first) if first else None)


def parse_players(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, names_on(text or ""))))


def parse_scores(text: str | None) -> tuple[tuple[str, int], ...]:
    scores = []
    for pair in parse_players(text):
        name, equals, amount = pair.rpartition("=")
        try:
            score = whole_number(amount) if equals else -1
        except ValueError:
            score = -1
        if not 0 <= score <= LARGEST_AMOUNT:
            raise Problem(
                f"--scores: '{pair}' should be a name and a score of zero or more, "
                "like Ada=1200, with no comma in the number."
            )
        scores.append((tidy(name), score))
    return tuple(scores)
