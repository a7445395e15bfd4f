"""Turns what a game offers into items for the keypad, each of which sends a command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from toam.formats.text import Undrawable
from toam.host.keypad import PAGE_SIZE, Item
from toam.rules.controls import Option
from toam.rules.game import allowed
from toam.rules.menus import Choice, Folder
from toam.rules.moves import Move, Refusal
from toam.show.commands import Action, Make
from toam.show.live import LiveShow


def listing(label: str, items: Sequence[Item], key: str = "") -> Item:
    return Item(label, opens=lambda: items, key=key, available=any(i.available for i in items))


@dataclass(frozen=True)
class ItemMaker:
    live: LiveShow
    send: Callable[[Action], None]  # raises Refusal
    undrawable: Undrawable

    def sending(self, action: Action) -> Callable[[], None]:
        return partial(self.send, action)

    def item(self, choice: Choice) -> Item:
        if choice is None:
            return Item("In this game", available=False)
        if isinstance(choice, Folder):
            return self._folder(choice)
        return Item(
            choice.label,
            partial(self._make, choice.move),
            key=choice.key,
            asks=choice.asks,
            confirm=choice.confirm,
            available=self._allowed(choice),
            move=choice.move,
        )

    def _folder(self, folder: Folder) -> Item:
        def item_for(subject: object) -> Item:
            return self.item(self.live.faults.attempt(lambda: folder.item(subject), None))

        subjects = folder.subjects
        available = len(subjects) > PAGE_SIZE or any(item_for(each).available for each in subjects)
        return Item(folder.label, opens=lambda: subjects, item_for=item_for, available=available)

    def _allowed(self, option: Option) -> bool:
        game, state = self.live.show.game, self.live.shown.step.state
        return self.live.faults.attempt(lambda: allowed(game, state, option), False)

    def _make(self, move: Move, *answers: str | int) -> None:
        for answer in answers:
            if isinstance(answer, str) and (why := self.undrawable(answer)):
                raise Refusal(f"The big screen cannot show that: {why}")
        self.send(Make(Move(move.verb, (*move.args, *answers))))
