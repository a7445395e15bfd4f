"""Computer people or tables in the room, so that a demo has a split and a leaderboard to show."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from toam.demo.entrants import ComputerEntrants
from toam.rules.moves import Move
from toam.rules.room.answers import Answer
from toam.rules.room.asking import SEAT, RoomQuestion
from toam.running.console import Console
from toam.running.thread import Director
from toam.show import commands
from toam.show.room.naming import waiting_name, waiting_names

PEOPLE = 8
GAP_SECONDS = 0.1
UNHURRIED_GAP_SECONDS = 0.8  # while a person is in the room, who needs time to read
SECOND_THOUGHTS_SECONDS = 3.0


class Crowd:
    def __init__(
        self, console: Console, entrants: ComputerEntrants, hosted: Callable[[], bool]
    ) -> None:
        self._console, self._room, self._hosted = console, console.live.room, hosted
        self._entrants = entrants
        self._answered: set[str] = set()

    @property
    def has_company(self) -> bool:
        return bool(self._room.network and self._room.network.present)

    def answer(self) -> Director:
        """They guess. With nobody hosting, every name that is asked for is approved."""
        if (waiting := waiting_names(self._room)) and not self._hosted():
            self._console.do(commands.RuleOnAllNames(waiting[-1].order, approved=True))
        for question in self._room.part.questions:
            if self._room.is_open(question) and question.key not in self._answered:
                self._answered.add(question.key)
                yield from self._answer(question)

    def _guesses(self, question: RoomQuestion) -> list[Answer]:
        """Returns them in the order in which they are given."""
        if question.contest and (known := self._entrants.answers(question)):
            return sorted(known, key=lambda each: each.when)
        luck = Random(question.key)
        odds = [1 / (each.points or 1) for each in question.form.choices]
        many = len(self._room.people.tables) or PEOPLE
        order = luck.sample(range(many), many) if odds else []
        return [Answer(who, *luck.choices(range(len(odds)), odds)) for who in order]

    def _answer(self, question: RoomQuestion) -> Director:
        room, guesses = self._room, self._guesses(question)
        for order, each in enumerate(guesses, 1):
            ms = each.when or 1000 * order * bool(question.contest)
            self._entrants.give(question, replace(each, when=ms))
            gap = UNHURRIED_GAP_SECONDS if self.has_company else GAP_SECONDS
            yield gap * min(1, PEOPLE / len(guesses))
        if question.contest and self.has_company:
            computers = {self._entrants.key(each.who) for each in guesses}
            while room.is_open(question) and self._awaits_a_phone(question, computers):
                yield GAP_SECONDS
            yield SECOND_THOUGHTS_SECONDS

    def _awaits_a_phone(self, question: RoomQuestion, computers: set[str]) -> bool:
        room = self._room
        answered = room.box.sheet(question.key).keys()
        if room.people.tables:
            return any(self._entrants.key(table) not in answered for table in room.box.taken.tables)
        return len(answered - computers) < (room.network.present if room.network else 0)

    def seating(self) -> Move | None:
        """Returns the move that seats the next winner from the room, if one is in line."""
        for first in self._room.part.in_line[:1]:
            return SEAT(first, waiting_name(self._room, first) or self._room.people.name(first))
        return None
