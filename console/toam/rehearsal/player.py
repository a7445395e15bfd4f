"""Playing a script on a console."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from toam.formats.findings import BadInput, Finding, Place
from toam.games.registry import GAMES
from toam.look.words import english
from toam.rehearsal.script import Line, Script
from toam.rules.characters import tidy
from toam.rules.draws import BadFixedDraw
from toam.rules.game import allowed
from toam.rules.history import UNDO
from toam.rules.moves import NEXT, Move, Refusal
from toam.rules.room.answers import Answer
from toam.rules.room_game import RoomGame
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.presentation import Presentation
from toam.store.starting import create_show
from toam_hardware.interface import HEADER_LAMPS
from toam_hardware.mock import MockHardware


class Mismatch(Exception):
    """The script does not hold."""


class Player:
    def __init__(self, script: Script, console: Console, lit: Callable[[], frozenset[str]]) -> None:
        self._script = script
        self._console = console
        self._lit = lit
        self._depths: list[int] = []  # before each of the script's moves that still stands
        self._reached = 0
        moving = (e for e in script.lines if e.move not in (None, UNDO) and not e.refused)
        self._last_move = max((each.number for each in moving), default=0)

    def moves(self) -> Iterator[str]:
        """Names each move, then makes it when resumed. Raises Mismatch or Problem."""
        place = "the start"
        try:
            yield from self._press_next()
            for line in self._script.lines:
                place = f"step {line.number}"
                self._reached = line.number
                if line.answer:
                    self._answer(line, line.answer)
                elif line.move is None:
                    self._compare(line)
                elif line.refused:
                    self._must_refuse(line, line.move)
                else:
                    yield str(line.move)
                    self._must_take(line, line.move)
                    yield from self._press_next()
        except BadFixedDraw as error:
            step = Place(self._script.path, keys=(place,))
            raise BadInput([Finding(step, f"stage, {error}.")]) from None

    def _press_next(self) -> Iterator[str]:
        show = self._console.show
        while label := show.game.controls(show.state).next_label:
            if not allowed(show.game, show.state, NEXT):
                return
            # The last of the room's questions can be ruled on only until the show ends.
            holds_on = isinstance(show.game, RoomGame) and self._reached < self._last_move
            if holds_on and show.prepare(NEXT).state.over:
                return
            yield label
            self._console.move(NEXT)

    def _answer(self, line: Line, answer: Answer) -> None:
        room, why = self._console.live.room, "No question is open."
        if question := room.timed_question():
            what, choices = answer.what, question.form.choices
            alike = [n for n, each in enumerate(choices) if question.same(each.label, what)]
            exact = [n for n in alike if choices[n].label == what]
            entrant, given = room.people.browser(answer.who), (*exact, *alike, what)[0]
            why = english().text(room.box.enter(question.key, entrant, given, answer.when))
            self._console.publish()
        if bool(why) != line.refused:
            expected = f"the answer to be {'refused' if line.refused else 'taken'}"
            raise self._mismatch(line, expected, f"refused: {why}" if why else "it was taken")

    def _make(self, move: Move) -> None:
        show = self._console.show
        if move != UNDO:
            depth = show.last.depth
            self._console.move(move)
            self._depths.append(depth)
            return
        if not self._depths:
            raise Refusal("There is nothing to undo.")
        depth = self._depths.pop()
        while show.last.depth > depth:
            self._console.move(UNDO)

    def _must_take(self, line: Line, move: Move) -> None:
        try:
            self._make(move)
        except Refusal as refusal:
            raise self._mismatch(line, f"`{move}` to be taken", f"refused: {refusal}") from None

    def _must_refuse(self, line: Line, move: Move) -> None:
        try:
            self._make(move)
        except Refusal:
            return
        raise self._mismatch(line, f"`{move}` to be refused", "it was taken")

    def _compare(self, line: Line) -> None:
        show = self._console.show
        lamps = zip(show.game.table.rules.header_prices, HEADER_LAMPS, strict=False)
        found = GAMES[show.setup.game].scripting.read(show.state)
        if isinstance(show.game, RoomGame):
            tables = enumerate(show.setup.tables)
            found["score"] = {name: show.state.room.points_of(who) for who, name in tables}
        found["lamps"] = [price for price, lamp in lamps if lamp in self._lit()]
        for key, expected in line.expected.items():
            actual: Any = found[key]
            if isinstance(expected, dict):
                actual = {name: actual.get(tidy(name)) for name in expected}
            if actual != (sorted(expected) if key == "lamps" else expected):
                raise self._mismatch(line, f"{key} {_spell(expected)}", _spell(actual))

    def _mismatch(self, line: Line, expected: str, actual: str) -> Mismatch:
        return Mismatch(
            f"{self._script.path}, step {line.number}: expected {expected}; actual: {actual}"
        )


def _spell(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def rehearse(script: Script, show_file: Path | None = None) -> None:
    """Plays it with no window and no devices. Raises Mismatch or Problem."""
    clock = VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    # No time passes here, so a chase would leave its first lamp lit for `expect` to see.
    still = Presentation(reduced_motion=True)
    console = Console(create_show(script.setup, show_file), hardware, clock, still)
    try:
        for _ in Player(script, console, lambda: hardware.lit).moves():
            pass
    finally:
        console.close()
