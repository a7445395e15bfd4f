"""Turns the computer players' moves into presses of the mock buttons and keys."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from random import Random

from toam.demo.entrants import ComputerEntrants
from toam.demo.fingers import route
from toam.games.registry import kind_of
from toam.host.keypad import Item
from toam.look.words import english
from toam.rules.controls import Race
from toam.rules.game import allowed
from toam.rules.moves import END, JOIN, LAST, TIMEOUT, Move, Refusal
from toam.rules.names import new_name, stock_name
from toam.rules.running_order import RunningOrder
from toam.rules.views import View
from toam.running.console import Console
from toam.running.thread import Director
from toam_hardware.mock import MockHardware

KEY_SECONDS = 0.45
LOOK_SECONDS = 1.8
CELEBRATION_SECONDS = 4.5
TAP_SECONDS = 0.08
NAMES = "computer-names"


class Performance:
    def __init__(
        self,
        console: Console,
        hardware: MockHardware,
        games: int,
        on_scene: Callable[[], None] = lambda: None,
    ) -> None:
        self._console = console
        self._hardware = hardware
        self._games = games
        self._on_scene = on_scene
        show = console.show
        self._players = kind_of(show.setup.game).computer_players(show.pack)
        self._entrants = ComputerEntrants(console.live.room, self._players)

    def direct(self) -> Director:
        console, show = self._console, self._console.show
        while True:
            yield from self._look()
            yield from self._wait_for_the_picture()
            if console.live.holding or self._held():
                yield from self._keys("C")
                continue
            self._answer_for_the_room()
            # Luck depends only on the seed and the moves so far, so a resumed demo plays the same.
            luck = Random(f"{show.setup.seed}/{show.last.depth}")
            move = self._next_move(luck)
            if move is None:
                return
            yield from self._perform(move, luck)

    def _held(self) -> bool:
        """After a resume, the podiums' buttons and the tables' clock wait for the host."""
        live = self._console.live
        if live.room.timed_question() and live.countdown and live.room.people.tables:
            return not live.countdown.started
        return live.buzzers.gate == "host" and not live.latest.controls.race

    def _answer_for_the_room(self) -> None:
        if question := self._console.live.room.timed_question():
            for each in self._entrants.answers(question):
                self._entrants.give(question, each)

    def _wait_for_the_picture(self) -> Director:
        live = self._console.live
        while live.buzzers.gate == "big screen" and live.picture.missing:
            yield KEY_SECONDS
            if live.picture.overdue:
                yield KEY_SECONDS  # its key has only just appeared
                yield from self._keys("C")

    def _look(self) -> Director:
        """Waits until a result has been seen, though a restart or a pause may begin it again."""
        live, last = self._console.live, self._console.show.last
        big = last.number == 0 or any(e.kind in ("match", "jackpot", "over") for e in last.events)
        look, revealed = CELEBRATION_SECONDS if big else LOOK_SECONDS, None
        while revealed != live.showing.revealed or (live.reveal and not live.holding):
            revealed = live.showing.revealed
            yield min(max(0.0, revealed - self._console.clock()) + look, self._time_to_buzz() / 2)
        self._on_scene()

    def _time_to_buzz(self) -> float:
        live = self._console.live
        face = live.countdown.face() if live.countdown and live.latest.controls.race else None
        return face.remaining(self._console.clock()) if face else inf

    def _next_move(self, luck: Random) -> Move | None:
        show = self._console.show
        view = show.game.audience(show.state)
        if isinstance(show.game, RunningOrder):
            return None if show.over else self._choose(view, luck)
        if view.games >= self._games:
            return None if show.over else END
        if view.games == self._games - 1 and view.phase != "opening" and self._allowed(LAST):
            return LAST
        move = self._choose(view, luck)
        return move if not show.over or self._allowed(move) else None

    def _choose(self, view: View, luck: Random) -> Move:
        """The players' own names for newcomers are English, so a translation gives its own."""
        move, words = self._players.choose(view, luck), self._console.services.words
        if move.verb != JOIN.verb or words.names(NAMES) == english().names(NAMES):
            return move
        taken = [each.name for each in self._console.show.state.everyone()]
        for name in words.names(NAMES):
            with suppress(Refusal):
                return JOIN(new_name(name, taken))
        return JOIN(stock_name(taken, words.made_up_names().numbered))

    def _allowed(self, move: Move) -> bool:
        show = self._console.show
        return allowed(show.game, show.state, move)

    def _perform(self, move: Move, luck: Random) -> Director:
        console = self._console
        controls, before = console.live.latest.controls, console.show.last.origin
        buttons = {
            choice.move: f"{'yes' if choice.key == 'A' else 'no'}{form.podium + 1}"
            for form in controls.forms
            for choice in form.choices
            if form.podium is not None and choice.key in ("A", "B")
        }
        if controls.race and move in controls.race.moves:
            yield from self._race(controls.race, move, luck)
        elif move == TIMEOUT and console.live.buzzers.gate == "open" and self._time_to_buzz() < 2:
            yield self._time_to_buzz() + KEY_SECONDS
        elif (timer := console.live.latest.timer) and move == timer.move:
            console.move(move)  # no key makes it
        elif move in buttons:
            self._tap(buttons[move], console.clock())
            yield KEY_SECONDS
        else:
            yield from self._key_in(move)
        if console.show.last.origin == before and not console.live.holding:
            raise RuntimeError(f"the console did not take `{move}`: {console.frame.host.message}")

    def _race(self, race: Race, move: Move, luck: Random) -> Director:
        if self._console.live.buzzers.gate != "open":
            yield from self._keys("C")
            yield from self._wait_for_the_picture()
        podium, now = race.moves.index(move), self._console.clock()
        self._tap(f"buzzer{podium + 1}", now)
        if luck.random() < 0.7:
            behind = (1 + int(luck.random() ** 2 * 3000)) / 10_000
            self._tap(f"buzzer{(podium + 1) % len(race.moves) + 1}", now + behind)
        yield KEY_SECONDS

    def _tap(self, button: str, at: float) -> None:
        self._hardware.edge(button, True, at)
        self._hardware.edge(button, False, at + TAP_SECONDS)

    def _key_in(self, move: Move) -> Director:
        console = self._console
        found = route(console.host.play_keys(), move)
        if found is None:
            yield from self._keys("D")
            found = route(Item("Menu", opens=console.host.menu).page(), move)
        assert found, f"no key makes `{move}`"
        keys, item = found
        yield from self._keys(*keys, *("C" if item.confirm else ""))
        for answer in move.args[len(move.args) - len(item.fields) :]:
            for character in str(answer):
                if isinstance(answer, int):
                    self._hardware.key(character)
                else:
                    console.typed(character, console.clock())
                yield KEY_SECONDS / 3
            yield from self._keys("A")

    def _keys(self, *keys: str) -> Director:
        for key in keys:
            self._hardware.key(key)
            yield KEY_SECONDS
