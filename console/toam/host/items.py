"""Turns what a game offers into items for the keypad, each of which sends a command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from toam.formats.text import Undrawable
from toam.host.keypad import PAGE_SIZE, Item
from toam.look.words import Words
from toam.rules.characters import tidy
from toam.rules.forms import Field, Form
from toam.rules.game import allowed
from toam.rules.menus import Folder, MenuItem
from toam.rules.moves import Move, Refusal
from toam.rules.names import stock_name
from toam.show.commands import Action, Make
from toam.show.live import LiveShow


def listing(label: str, items: Sequence[Item], key: str = "") -> Item:
    return Item(label, opens=lambda: items, key=key, available=any(i.available for i in items))


def _refuse(why: str) -> None:
    raise Refusal(why)


@dataclass(frozen=True)
class ItemMaker:
    live: LiveShow
    send: Callable[[Action], None]  # raises Refusal
    undrawable: Undrawable
    words: Words
    answers_hidden: Callable[[], bool]

    def sending(self, action: Action) -> Callable[[], None]:
        return partial(self.send, action)

    def item(self, choice: MenuItem) -> Item:
        if choice is None:
            return Item("In this game", available=False)
        if isinstance(choice, Folder):
            return self._folder(choice)
        if isinstance(choice, Form):
            form = replace(choice, fields=tuple(map(self._with_default, choice.fields)))
            return Item(form.label, partial(self._fill_in, form), form=form, move=form.move)
        assert choice.move
        return Item(
            choice.secret_label
            if choice.secret_label and not self.answers_hidden()
            else choice.label,
            self.sending(Make(choice.move)),
            key=choice.key,
            confirm=choice.confirm,
            available=self._allowed(choice.move),
            move=choice.move,
        )

    def items(self, form: Form) -> list[Item]:
        return [self.item(each) for each in form.choices or (form,)]

    def _with_default(self, field: Field) -> Field:
        if not field.is_new_name:
            return field
        taken = (each.name for each in self.live.show.state.everyone())
        return replace(field, default=stock_name(taken, self.words.made_up_names().numbered))

    def _folder(self, folder: Folder) -> Item:
        def item_for(subject: object) -> Item:
            return self.item(self.live.faults.attempt(lambda: folder.item(subject), None))

        subjects = folder.subjects
        available = len(subjects) > PAGE_SIZE or any(item_for(each).available for each in subjects)
        if folder.instead and not available:
            return Item(f"{folder.label}: not now. What instead?", partial(_refuse, folder.instead))
        return Item(folder.label, opens=lambda: subjects, item_for=item_for, available=available)

    def _allowed(self, move: Move) -> bool:
        game, state = self.live.show.game, self.live.shown.step.state
        return self.live.faults.attempt(lambda: allowed(game, state, move), False)

    def _fill_in(self, form: Form, *answers: str | int) -> None:
        for answer in answers:
            if isinstance(answer, str) and (why := self.undrawable(tidy(answer))):
                raise Refusal(f"The big screen cannot show that: {why}")
        self.send(Make(form.filled(*answers)))
