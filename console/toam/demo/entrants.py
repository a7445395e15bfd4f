"""Answers for the tables or people that the computer plays in a demo's room."""

from hashlib import sha256
from random import Random

from toam.games.computer_players import ComputerPlayers
from toam.rules.room.answers import Answer
from toam.rules.room.asking import RoomQuestion
from toam.show.room.room import Room


class ComputerEntrants:
    def __init__(self, room: Room, players: ComputerPlayers) -> None:
        self._room, self._players = room, players

    def key(self, who: int) -> str:
        """Returns the key of a table, or else of one of the computer's people."""
        if self._room.people.tables:
            return self._room.people.browser(who)
        return sha256(f"computer {who}".encode()).hexdigest()[:20]

    def answers(self, question: RoomQuestion) -> tuple[Answer, ...]:
        """They depend only on the seed and the question, so a resumed demo plays the same."""
        show = self._room.show
        luck = Random(f"{show.setup.seed}/{question.key}")
        return self._players.room_answers(show.game.audience(show.state), luck)

    def give(self, question: RoomQuestion, answer: Answer) -> None:
        """A table is the computer's only until a phone takes it, or it is put on paper."""
        room = self._room
        if answer.who not in room.box.taken.tables and answer.who not in room.on_paper:
            room.box.enter(question.key, self.key(answer.who), answer.what, answer.when)
