"""Adds up the room's points, from its ballots and the results that stand."""

from collections import Counter
from collections.abc import Iterable

from toam.rules.room import NO_ANSWER, Ballot, Result

LEADERS = 10


class Scoreboard:
    def __init__(self) -> None:
        self.picks: dict[str, str] = {}  # by poll
        self.points = Counter[int]()
        self.places: dict[int, int] = {}  # by number of points
        self.leaders: tuple[tuple[int, int, int], ...] = ()  # place, person and points
        self._counted: set[tuple[Result, str]] = set()

    def put(self, poll: str, ballot: Ballot | None) -> None:
        self.picks[poll] = ballot.picks if ballot else ""

    def pick(self, person: int, poll: str) -> int | None:
        pick = self.picks.get(poll, "")[person : person + 1]
        return None if pick in ("", NO_ANSWER) else int(pick)

    def count(self, results: Iterable[Result]) -> None:
        """Only what has changed is added or taken off, so the evening's length does not matter."""
        counting = {(each, self.picks.get(each.poll, "")) for each in results}
        if counting == self._counted:
            return
        for result, picks in counting ^ self._counted:
            points = result.points if (result, picks) in counting else -result.points
            right = str(result.answer)
            for person, pick in enumerate(picks):
                if pick == right:
                    self.points[person] += points
        self._counted, self.points = counting, +self.points
        ranked, self.places = sorted(self.points.items(), key=lambda e: (-e[1], e[0])), {}
        for place, (_, points) in enumerate(ranked, 1):
            self.places.setdefault(points, place)
        self.leaders = tuple((self.places[won], person, won) for person, won in ranked[:LEADERS])
