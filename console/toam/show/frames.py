"""What the show hands to the screens, and what they hand back.

A frame is immutable and replaced whole, so another thread may read it without a lock.
Every time is in seconds on the show's clock, `Link.now()`.
"""

from typing import Literal, Protocol

from msgspec import Struct

from toam.rules.views import View

Cue = Literal[
    "opening", "buzzer1", "buzzer2", "buzzer3", "right", "wrong", "clock", "time-up", "reveal",
    "stop", "no-match", "wild", "match", "jackpot", "reels", "card", "lock", "farewell",
]  # fmt: skip


class ClockFace(Struct, frozen=True):
    length: float
    left: float  # while it is stopped
    ends: float | None  # while it runs

    def remaining(self, now: float) -> float:
        return self.left if self.ends is None else max(0.0, self.ends - now)


class AudienceFrame(Struct, frozen=True, kw_only=True):
    """Between `started` and `revealed`, something turns over or spins. Until `revealed` the
    screen must give none of the result away, so the score strip still shows `before`.
    Next skips the reveal by bringing `revealed` forward. After an undo or a resume the two
    times are equal and `before` is None: nothing turns over.
    """

    step: int
    view: View
    before: View | None = None
    started: float = 0.0
    revealed: float = 0.0
    # The first of two presses, as the move's words: "category 2", "box 30 green", "digit 3",
    # "open 3".
    lit: str = ""
    clock: ClockFace | None = None
    holding: bool = False  # the holding screen covers everything
    rehearsal: bool = False
    fingerprint: str = ""  # for the opening screen: eight groups of four hex digits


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


class Frame(Struct, frozen=True):
    audience: AudienceFrame
    host: HostView
    swaps: int = 0  # how often the host has asked for the two windows to change monitors
    placements: int = 0  # how many calls of Link.placed this frame reflects
    finished: bool = False  # the console is closing


# "private": the host's view is in a terminal, or nobody is watching.
# "unconfirmed": it is in a window, which the host must confirm that only they can see.
# "exposed": that window shares a monitor with a full-screen audience window.
Privacy = Literal["private", "unconfirmed", "exposed"]


class Link(Protocol):
    """The running show, as the screens and the terminal see it. Safe from any thread."""

    def now(self) -> float: ...

    def frame(self) -> Frame: ...

    def typed(self, key: str, position: str = "") -> None:
        """One character as typed, or "enter", "backspace", "tab", "right" or "escape".

        Closing a window is "escape". A held key is sent once. `position` is what the same press
        gives on a US keyboard, if that is known. A dead key has a position and an empty `key`.
        """

    def drawn(self, step: int) -> None:
        """The audience screen has just shown this step, not covered by the holding screen."""

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        """The windows were placed, swapped or moved, or a monitor was lost."""

    def report(self, status: Status) -> None:
        """Put a facility's health on the host monitor."""


class Speaker(Protocol):
    """Called from the show thread, so no call may wait."""

    def play(self, cue: Cue) -> None: ...

    def hush(self) -> None:
        """Stop what is playing: a reveal was skipped, or play was paused."""

    def set_volume(self, volume: float) -> None:
        """From 0 (mute) to 1."""
