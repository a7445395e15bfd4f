"""What a game puts in the host's menu."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from toam.rules.contestants import GameState
from toam.rules.controls import Ask, Option
from toam.rules.moves import JOIN, RENAME, RESTOCK, REUSE
from toam.rules.names import stock_name

T = TypeVar("T")


class Folder(Struct, frozen=True):
    """A list in the menu. An item is made only when it is shown, so a list may be any length."""

    label: str
    subjects: Sequence[Any]
    item: "Callable[[Any], Option | Folder | None]" = lambda subject: subject


Choice = Option | Folder | None


class Menus(Struct, frozen=True, kw_only=True):
    """Each has the same number on the keypad in every game. Refused ones are not listed."""

    figures: Choice = None
    ruling: Choice = None
    spoil: Choice = None
    reshuffle: Choice = None
    join: Choice = None
    rename: Choice = None
    withdraw: Choice = None
    rejoin: Choice = None
    pass_over: Choice = None
    bring_forward: Choice = None
    seat: Choice = None
    last: Choice = None
    play_on: Choice = None
    end: Choice = None
    again: Choice = None
    order: Choice = None


def folder(label: str, subjects: Iterable[T], item: Callable[[T], Choice]) -> Folder:
    return Folder(label, tuple(subjects), item)


RUN_OUT = (
    Option("Bring in the added questions", RESTOCK, "#"),
    Option("Go round the pack again (questions repeat)", REUSE, "*", confirm=True),
)


def join_option(state: GameState[Any]) -> Option:
    name = Ask("Name", "text", default=stock_name(each.name for each in state.everyone()))
    return Option("Add a contestant", JOIN.begun(), asks=(name,))


def rename_folder(state: GameState[Any]) -> Folder:
    asks = (Ask("New name", "text"),)
    return folder(
        "Rename", state.everyone(), lambda e: Option(e.name, RENAME.begun(e.name, "to"), asks=asks)
    )
