"""What each role sees. A view is immutable, and safe to send to its role at any instant.

Every time is in seconds on the show's clock.
"""

from msgspec import Struct

from toam.rules.controls import Option
from toam.rules.moves import Move
from toam.rules.views import View


class ClockFace(Struct, frozen=True):
    length: float
    left: float  # while it is stopped
    ends: float | None  # while it runs

    def remaining(self, now: float) -> float:
        return self.left if self.ends is None else max(0.0, self.ends - now)


class AudienceView(Struct, frozen=True, kw_only=True):
    """While something turns over, from `started` to `revealed`, `view` is still the one from
    before the move. The result comes only in the next view. After an undo or a resume, `before`
    is None and nothing moves.
    """

    step: int
    game: str
    title: str
    view: View | None = None  # None while the holding screen is up
    before: View | None = None
    revealing: bool = False
    started: float = 0.0
    revealed: float = 0.0
    called: Move | None = None  # waiting for the host's second press, or turning over
    clock: ClockFace | None = None
    holding: bool = False
    rehearsal: bool = False
    fingerprint: str = ""  # for the opening screen: eight groups of four hex digits
    seal: str = ""  # the same for the closing screen


class PodiumView(Struct, frozen=True):
    audience: AudienceView
    podium: int
    options: tuple[Option, ...]  # this contestant's own
    buzzer_open: bool


class KeyHint(Struct, frozen=True):
    key: str  # one of 0-9 * # A B C D, a range like "0-9", or a computer key like "Enter"
    label: str


class HostPodium(Struct, frozen=True):
    name: str
    figures: str
    marked: bool  # has control or the turn


class LampState(Struct, frozen=True):
    label: str
    lit: bool


class Status(Struct, frozen=True):
    device: str
    ok: bool
    text: str


class HostView(Struct, frozen=True, kw_only=True):
    """The host monitor, as plain text: a window and a terminal draw the same thing."""

    step: int = 0
    title: str
    rehearsal: bool = False
    heading: str = ""  # the phase, or the open menu
    say: str = ""  # what to say or do now; it includes the question
    answer: str = ""  # already blank while the monitor may be seen by others
    notes: tuple[str, ...] = ()  # "Exact words only", the buzz margin, the next card's chance
    sketch: tuple[tuple[str, ...], ...] = ()  # a small table: the grid, digits, slots or cards
    entry: str | None = None  # the number or name being keyed in, with its label
    message: str = ""  # why the last key was refused
    warnings: tuple[str, ...] = ()  # standing trouble
    keys: tuple[KeyHint, ...] = ()  # at most 20
    podiums: tuple[HostPodium, ...] = ()
    lamps: tuple[LampState, ...] = ()
    clock: ClockFace | None = None
    recent: tuple[str, ...] = ()  # newest first, at most 8
    health: tuple[Status, ...] = ()


class OperatorView(Struct, frozen=True):
    audience: AudienceView
    heading: str
    volume: int
    muted: bool
    health: tuple[Status, ...]
