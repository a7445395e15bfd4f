"""From edges to presses, in the order that the contacts first closed.

The filter has no clock. It is told up to what time every edge is known, and concludes nothing
beyond that, so its verdicts depend on the timestamps alone and never on when they arrived.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from toam_hardware.backend import Edge
from toam_hardware.interface import Press
from toam_hardware.rig import Contacts

# No switch bounces this long. Without a limit, a steady train of tiny spikes on one cable
# would hold up the other podiums for as long as it lasted.
LONGEST_BOUNCE = 0.1
ROUNDING = 1e-9


@dataclass(slots=True)
class _Contact:
    closed: bool = False
    since: float = -inf  # its last edge
    counted: bool = False  # what follows is the same press, until it has been released


@dataclass(slots=True)
class _Closure:
    """What may yet be a press."""

    began: float
    needs: float  # closed time still lacking, as of the contact's last edge


class ContactFilter:
    """The contacts of one clock. Those in `racers` wait for each other; the rest do not."""

    def __init__(self, settings: Contacts, contacts: Iterable[str], racers: Iterable[str]) -> None:
        self.racers = frozenset(racers)
        self.settled = -inf  # every racer's press that began before this has been given
        self.noisy: dict[str, float] = {}  # when each contact last outlasted LONGEST_BOUNCE
        self._closed_for = settings.closed_ms / 1000
        self._forget_after = settings.forget_ms / 1000
        self._release_after = settings.release_ms / 1000
        self._contacts = {name: _Contact() for name in contacts}
        self._closures: dict[str, _Closure] = {}
        self._counted: list[Press] = []

    def edge(self, edge: Edge) -> None:
        name = edge.contact
        contact = self._contacts[name]
        if edge.closed == contact.closed:
            return
        at = max(edge.at, contact.since)
        self._decide(name, at)
        closure = self._closures.get(name)
        if not edge.closed:
            if closure:
                closure.needs -= at - contact.since
        elif edge.held:
            self._closures.pop(name, None)
            contact.counted = True
        elif closure and at - closure.began > LONGEST_BOUNCE:
            self._closures[name] = _Closure(at, self._closed_for)
            self.noisy[name] = at
        elif not closure and (
            not contact.counted or at - contact.since >= self._release_after - ROUNDING
        ):
            self._closures[name] = _Closure(at, self._closed_for)
            contact.counted = False
        contact.closed, contact.since = edge.closed, at

    def advance(self, known: float) -> list[Press]:
        """Given every edge before `known`: the presses that nothing earlier can now beat."""
        if not self._closures and not self._counted:
            self.settled = max(self.settled, known)
            return []
        for name in list(self._closures):
            self._decide(name, known)
        undecided = (each.began for name, each in self._closures.items() if name in self.racers)
        limit = min(known, min(undecided, default=inf))
        self.settled = max(self.settled, limit)
        ready = [p for p in self._counted if p.at < limit or p.button not in self.racers]
        self._counted = [press for press in self._counted if press not in ready]
        return sorted(ready, key=lambda press: press.at)

    def needed(self) -> float | None:
        """The next time at which something is decided, if no edge comes first."""
        return min(map(self._deadline, self._closures), default=None)

    def closed_before(self, time: float) -> list[str]:
        """The contacts that have been closed ever since then."""
        return [name for name, each in self._contacts.items() if each.closed and each.since < time]

    def _deadline(self, name: str) -> float:
        contact = self._contacts[name]
        wait = self._closures[name].needs if contact.closed else self._forget_after
        return contact.since + wait

    def _decide(self, name: str, known: float) -> None:
        """Count a closure that has been closed for long enough, or forget one long open."""
        if name in self._closures and known >= self._deadline(name) - ROUNDING:
            began = self._closures.pop(name).began
            contact = self._contacts[name]
            if contact.closed:
                contact.counted = True
                self._counted.append(Press(name, began))
