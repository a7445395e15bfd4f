"""How a window or a terminal is joined to one of the host's places.

A frame is immutable and replaced whole, so another thread may read it without a lock.
"""

from collections.abc import Callable
from typing import Literal, Protocol

from msgspec import Struct

from toam.show.views import AudienceView, HostView, Status

# "unconfirmed": answers are hidden until the host says that only they can see this place.
# "exposed": it shares a monitor with the big screen, so the host cannot say that.
# "private": nobody could be helped by an answer, as in a demo.
Privacy = Literal["private", "unconfirmed", "exposed"]


class Frame(Struct, frozen=True):
    audience: AudienceView
    host: HostView
    swaps: int = 0  # how often the host has asked for the two windows to change monitors
    placements: int = 0  # how many calls of Link.placed this frame reflects
    finished: bool = False  # the console is closing


class Upcoming(Struct, frozen=True):
    """What the big screen may soon need. It is secret, so it is in no frame and goes to no page."""

    frames: tuple[AudienceView, ...] = ()
    pictures: tuple[str, ...] = ()  # the digests of any more


class Link(Protocol):
    """Safe from any thread."""

    def now(self) -> float: ...

    def frame(self) -> Frame: ...

    def typed(self, key: str, position: str = "") -> None:
        """Takes one character as typed, or "enter", "backspace", "tab", "right" or "escape".

        Closing a window is "escape". A held key is sent once. `position` is what the same press
        gives on a US keyboard, if that is known. A dead key has a position and an empty `key`.
        """

    def clicked(self, key: str) -> None:
        """Takes a click or touch on a key, named as its `KeyHint` names it."""

    def drawn(self, step: int, picture: str = "") -> None:
        """The audience screen has just shown this step, not covered by the holding screen.

        It is called again, with the digest, once the question's picture is there too.
        """

    def look_ahead(self, expect: Callable[[Upcoming], None]) -> None:
        """Has `expect` called soon, on another thread."""

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        """The windows were placed, swapped or moved, or a monitor was lost."""

    def report(self, status: Status) -> None:
        """Put a facility's health on the host monitor."""
