"""A script on the real screens and lamps, one move for each Next."""

from toam.console import Console
from toam.host.keypad import Item, Keypad
from toam.problem import Problem
from toam.rehearsal.player import Mismatch, Player
from toam.rehearsal.script import Script


class Watch:
    """Takes over the console's keypad. Its buttons and clocks do nothing."""

    def __init__(self, script: Script, console: Console) -> None:
        self.failure: Mismatch | Problem | None = None
        self.finished = False
        self._console = console
        self._moves = Player(script, console, lambda: console.play.effects.resting).moves()
        console.keypad = Keypad(self._floor, Item("Menu", opens=self._menu))
        self._advance()

    def _menu(self) -> list[Item]:
        """Sound and the monitors have the numbers that they have in a show."""
        offers = self._console.offers
        absent = Item("In a rehearsal", opens=list, available=False)
        return [*[absent] * 6, offers.sound(), offers.closing("close"), offers.monitors()]

    def _floor(self) -> list[Item]:
        play = self._console.play
        if play.studio.holding:
            item = Item("Carry on", play.carry_on, key="C")
        elif self.finished:
            item = Item("The script holds. Close", self._console.stop, key="C")
        else:
            item = Item(f"Script: {self._coming}", self._advance, key="C")
        return [item]

    def _advance(self) -> None:
        self._coming = ""
        try:
            self._coming = next(self._moves)
        except StopIteration:
            self.finished = True
        except (Mismatch, Problem) as failure:
            self.failure = failure
            self._console.stop()
        self._console.play.freeze()
        self._console.publish()
