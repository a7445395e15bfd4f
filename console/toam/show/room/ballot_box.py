"""The answers to a poll that is still open, and the ranking of a contest's."""

from collections import Counter
from collections.abc import Iterable

from toam.rules.room import NO_ANSWER, Ballot, Entry


class BallotBox:
    def __init__(self, so_far: Ballot) -> None:
        self._poll = so_far.poll
        self._picks = bytearray(so_far.picks, "ascii")
        self._ms = list(so_far.ms)

    def put(self, person: int, choice: int, ms: int | None) -> None:
        """A change of mind replaces the answer and its time. A repeat changes neither."""
        self._picks += NO_ANSWER.encode() * (person + 1 - len(self._picks))
        if self._picks[person] != ord(str(choice)):
            self._picks[person] = ord(str(choice))
            if ms is not None:
                self._ms += [0] * (person + 1 - len(self._ms))
                self._ms[person] = ms

    def ballot(self) -> Ballot:
        return Ballot(self._poll, self._picks.decode(), tuple(self._ms))


def best(marked: Iterable[tuple[Ballot, int]], wanted: int) -> list[Entry]:
    """Of ballots, each with its answer. All who are level with the last come too."""
    right, spent = Counter[int](), Counter[int]()
    for ballot, answer in marked:
        mark = str(answer)
        for person, (pick, ms) in enumerate(zip(ballot.picks, ballot.ms, strict=True)):
            if pick == mark:
                right[person] += 1
                spent[person] += ms
    entries = sorted((Entry(n, right[n], spent[n]) for n in right), key=lambda each: each.merit)
    top = entries[:wanted]
    return top + [each for each in entries[wanted:] if each.merit == top[-1].merit]
