"""People in the room, on a console with virtual time and no server."""

from hashlib import sha256

from toam.show.room.room import Room, Vote
from toam.web.room.scoreboard import Scoreboard


def key(name):
    return sha256(name.encode()).hexdigest()[:20]


class People:
    def __init__(self, console, undrawable=lambda text: None):
        self.console = console
        self.room = console.live.room = Room(console.live, undrawable)
        self._scores = Scoreboard()
        console.companions.append(self)
        console.publish()

    def tick(self, now):
        self.room.commit_closed()

    def due(self):
        return None

    @property
    def poll(self):
        self.console.publish()
        return self.console.frame.audience.room.polls[-1]

    def answer(self, poll=None, **choices):
        """Returns whether each counted."""
        poll, now = poll or self.poll, self.console.clock()
        votes = [Vote(key(name), poll.key, choice, now) for name, choice in choices.items()]
        reasons = self.room.take(votes)
        self.console.publish()
        return [not reason for reason in reasons]

    def ask(self, who, name):
        self.room.people.ask(key(who), name)
        self.console.publish()

    def number(self, name):
        return self.room.people.register.numbers[key(name)]

    def points(self, *names):
        self.room.catch_up()
        for poll, ballot in self.room.ballots.items():
            self._scores.put(poll, ballot)
        self._scores.count(self.room.results)
        return [self._scores.points[self.number(name)] for name in names]
