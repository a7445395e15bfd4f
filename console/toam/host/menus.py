"""What the keypad offers: the game's moves, and the menu behind D."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Literal, Protocol

from msgspec.structs import replace

from toam.formats.text import Undrawable
from toam.host.keypad import Item
from toam.problem import Problem
from toam.rules.controls import Ask, Folder, Option
from toam.rules.game import RESTOCK, Menus, allowed
from toam.rules.history import REDO, UNDO, summary
from toam.rules.moves import Move, Refusal
from toam.rules.questions import Pack
from toam.show.frames import Privacy
from toam.show.play import Play
from toam_hardware.interface import Hardware, RigError

Ending = Literal["close", "power off"]


class PackShelf(Protocol):
    def nearby(self) -> list[tuple[str, Path]]:
        """Packs that the host can add without typing, each with its name."""

    def load(self, path: Path, have: Pack) -> Pack:
        """Its questions that are new to this show. Raises Problem."""


@dataclass(frozen=True)
class Services:
    """What the console can do only with help from outside the show."""

    packs: PackShelf | None = None
    undrawable: Undrawable = lambda text: None
    can_power_off: bool = False


class Offers:
    def __init__(self, play: Play, hardware: Hardware, services: Services) -> None:
        self._play = play
        self._hardware = hardware
        self._services = services
        self._desk = 0
        self.privacy: Privacy = "private"
        self.confirmed = False
        self.ending: Ending | None = None
        self.menu = Item("Menu", opens=self.main_menu)

    @property
    def answers_hidden(self) -> bool:
        return self.privacy != "private" and not self.confirmed

    def floor(self) -> list[Item]:
        if self._play.studio.holding:
            return [Item("Carry on", self._play.carry_on, key="C"), self._spares(key="1")]
        return self._desk_items()

    def _desk_items(self) -> list[Item]:
        play, desks = self._play, self._play.controls.decisions
        if not desks:
            return []
        desk = desks[self._desk % len(desks)]
        items = [self._item(option) for option in (*desk.options, desk.entry) if option]
        if len(desks) > 1:
            other = desks[(self._desk + 1) % len(desks)].name
            items.append(Item(f"{other} instead", self._next_desk, key="#"))
        if play.waits_for_next:
            label = "Open the buzzers" if play.controls.race else "Let the podiums answer"
            items.append(Item(label, play.release_now, key="C"))
        return items

    def _next_desk(self) -> None:
        self._desk += 1

    def first_desk(self) -> None:
        self._desk = 0

    def _item(self, option: Option | Folder) -> Item:
        if isinstance(option, Folder):
            return _folder(option.label, [self._item(each) for each in option.items])
        return Item(
            option.label,
            partial(self._make, option.move),
            key=option.key,
            asks=option.asks,
            confirm=option.confirm,
            available=allowed(self._play.show.game, self._play.show.state, option),
            move=option.move,
        )

    def _make(self, move: Move, *answers: str | int) -> None:
        for answer in answers:
            if isinstance(answer, str) and (why := self._services.undrawable(answer)):
                raise Refusal(f"The big screen cannot show that: {why}")
        self._play.move(Move(move.verb, (*move.args, *answers)))

    def main_menu(self) -> list[Item]:
        play = self._play
        menus: Menus = play.show.game.menus(play.show.state)
        running = play.countdown is not None and play.countdown.ends is not None
        return [
            self._undo(),
            self._redo(),
            Item(
                "Pause the clock" if running else "Start the clock",
                play.toggle_clock,
                available=play.countdown is not None and play.countdown.left > 0,
            ),
            self._item(Folder("Corrections", menus.corrections)),
            self._item(Folder("Contestants", menus.contestants)),
            Item("Pause, and test the buzzers", partial(play.hold, "The host pauses play")),
            self.sound(),
            Item("Packs, and ending the show", opens=partial(self._show_menu, menus)),
            self.monitors(),
        ]

    def _undo(self) -> Item:
        show = self._play.show
        step = show.step(show.last.origin)
        seen = " and ".join(dict.fromkeys(event.reveals for event in step.events if event.reveals))
        label = f"Undo: {summary(step)}" + (f" (the audience has seen {seen})" if seen else "")
        possible = show.last.back is not None
        return Item(label, partial(self._make, UNDO), confirm=True, available=possible, move=UNDO)

    def _redo(self) -> Item:
        show = self._play.show
        forward = show.last.forward
        what = "" if forward is None else summary(show.step(show.step(forward).origin))
        run = partial(self._make, REDO)
        return Item(f"Redo: {what}", run, confirm=True, available=bool(what), move=REDO)

    def sound(self) -> Item:
        return Item("Sound", opens=self._volume)

    def _volume(self) -> list[Item]:
        studio = self._play.studio

        def setting(label: str, volume: int, muted: bool = False) -> Item:
            wanted = replace(studio, volume=min(10, max(1, volume)), muted=muted)
            return Item(label, partial(self._play.set_sound, wanted), stays=True)

        return [
            setting(f"Quieter (now {studio.volume} of 10)", studio.volume - 1),
            setting("Louder", studio.volume + 1),
            setting("Unmute" if studio.muted else "Mute", studio.volume, not studio.muted),
        ]

    def _show_menu(self, menus: Menus) -> list[Item]:
        shelf = self._services.packs
        # Listed once as the menu opens, and not again for every frame while it is open.
        packs = cache(partial(self._packs, shelf)) if shelf else list
        return [
            Item("Add a pack", opens=packs, available=shelf is not None),
            *map(self._item, menus.show),
            self.closing("close"),
            self.closing("power off"),
        ]

    def closing(self, ending: Ending) -> Item:
        show = self._play.show
        label = "Close the console" if ending == "close" else "Shut the computer down"
        if show.journal.unsaved:
            label += f" (the last {show.journal.unsaved} steps are NOT saved)"
        elif not show.over:
            label += " (the show can be resumed)"
        available = ending == "close" or self._services.can_power_off
        return Item(label, partial(self._end, ending, available), confirm=True, available=available)

    def _end(self, ending: Ending, available: bool) -> None:
        if not available:
            raise Refusal("Only a Raspberry Pi rig is shut down from here.")
        self.ending = ending

    def _packs(self, shelf: PackShelf) -> list[Item]:
        typed = Item(
            "Type its path",
            # Path.expanduser would raise for a name such as ~packs.
            lambda text: self._add_pack(shelf, Path(os.path.expanduser(text.strip()))),  # noqa: PTH111
            asks=(Ask("The pack's path", "text"),),
        )
        found = shelf.nearby()
        return [*(Item(name, partial(self._add_pack, shelf, p)) for name, p in found), typed]

    def _add_pack(self, shelf: PackShelf, path: Path) -> None:
        try:
            pack = shelf.load(path, self._play.show.pack)
        except Problem as problem:
            raise Refusal(str(problem).partition("\n")[0]) from None
        self._play.add_pack(pack, path.name)
        with suppress(Refusal):
            self._play.move(RESTOCK)

    def monitors(self) -> Item:
        can_confirm = self.privacy == "unconfirmed" and not self.confirmed
        items = [
            Item(
                "Only I can see this window: show the answers",
                self._confirm_private,
                confirm=True,
                available=can_confirm,
            ),
            Item("Swap the monitors", self._swap, confirm=True),
        ]
        return _folder("Monitors", items)

    def _confirm_private(self) -> None:
        if self.privacy == "exposed":
            raise Refusal("This window shares a monitor with the audience's screen.")
        self.confirmed = True

    def _swap(self) -> None:
        self.confirmed = False
        self._play.note(studio=replace(self._play.studio, swaps=self._play.studio.swaps + 1))

    def _spares(self, key: str) -> Item:
        buttons = sorted(self._hardware.buttons)
        items = [
            Item(f"Move {button} to {spare}", partial(self._rewire, button, spare), confirm=True)
            for spare in buttons
            for button in buttons
            if spare.startswith("spare") and not button.startswith("spare")
        ]
        return _folder("Move a podium's button to a spare", items, key)

    def _rewire(self, button: str, spare: str) -> None:
        try:
            self._hardware.reassign(button, spare)
        except RigError as error:
            raise Refusal(str(error)) from None
        studio = self._play.studio
        rewired = (*studio.rewired, (button, spare))
        self._play.note(f"{button} is moved to {spare}", replace(studio, rewired=rewired))


def _folder(label: str, items: Sequence[Item], key: str = "") -> Item:
    return Item(label, opens=lambda: items, key=key, available=any(i.available for i in items))
