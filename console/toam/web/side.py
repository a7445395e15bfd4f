"""A role's part in the console. Every method runs on the show's thread, so none may wait."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Raw

from toam.show.commands import Reply
from toam.web.messages import Caller, Tapped

if TYPE_CHECKING:
    from toam.web.service import WebService


class ConsoleSide:
    def __init__(self, web: "WebService") -> None:
        self.web = web
        self.console = web.console
        self.present: tuple[Caller, ...] = ()  # for a paired role, the pages that are connected

    def holders(self) -> dict[str, str]:
        """For a paired role: each channel that has a link, and whose it is."""
        return {}

    def views(self) -> Mapping[str, object]:
        """Immutable views, by a name that begins as a channel does. Equal ones are sent once.

        It is asked whenever the console has published, or `web.refresh()` has been called.
        """
        return {}

    def tapped(self, tapped: Tapped) -> Reply:
        """Never a repeat, a late one or one for an earlier run. It may raise DecodeError."""
        return Reply("refused", "This page only watches.")

    def told(self, body: Raw) -> None:
        """From the server side's `tell`."""

    def tick(self, now: float) -> None:
        """After every tick of the console, and so at least ten times a second."""

    def close(self) -> None:
        """Once the show's thread has ended."""

    def due(self) -> float | None:
        """When `tick` is next needed."""
        return None
