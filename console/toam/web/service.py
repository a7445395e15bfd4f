"""Joins the console to the server. Once it is entered, the show's thread calls it."""

import secrets
import threading
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Self

from msgspec.structs import replace

from toam.look.look import Look
from toam.running.console import Console
from toam.show.commands import Reply
from toam.show.views import Status
from toam.web import messages
from toam.web.address import origin, own_names
from toam.web.child import Child
from toam.web.links import Links, read_links, write_links
from toam.web.look_files import look_files
from toam.web.messages import ToConsole
from toam.web.roles import ROLES, role_of
from toam.web.side import ConsoleSide
from toam.web.taps import Taps
from toam_hardware.rig import Web

ADDRESS_SECONDS = 2.0
MESSAGES_A_TICK = 8  # so that the buttons are read between them
NO_VIEWS: Mapping[str, object] = {}


class WebService:
    def __init__(
        self,
        console: Console,
        wake: Callable[[], None],
        settings: Web,
        look: Look,
        links_file: Path | None = None,
    ) -> None:
        """With no `links_file`, the links last only for this run."""
        self.console = console
        self.settings = settings
        self.look = look
        self.links = replace((links_file and read_links(links_file)) or Links(), origin="")
        self.listening = False
        self._wake = wake
        self.links_file = links_file
        self._host, self._port = settings.host_and_port
        self._inbox: deque[ToConsole | Callable[[], None]] = deque()
        self.trouble = ""
        self._saved = True
        self._frames: object = None  # the console's, when the views were last built
        self._chores = threading.Event()
        self._closing = False
        self._keeper = threading.Thread(target=self._keep_links, name="web links", daemon=True)
        run, names = secrets.token_hex(8), own_names(settings.address)
        self._taps = Taps(run)
        start = messages.Start(run, self._host, self._port, names, look_files(look))
        self.child = Child(start, self._post)
        self.sides: dict[str, ConsoleSide] = {}
        for role in ROLES:
            self.sides[role.name] = resolve_name(role.console_side)(self)

    def __enter__(self) -> Self:
        self.console.companions.append(self)
        self.console.services.pairing = self
        self._publish([])
        self.child.start()
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.child.stop()
        for side in self.sides.values():
            side.close()
        self._closing = True
        self._chores.set()
        self._keeper.join(ADDRESS_SECONDS)

    @property
    def origin(self) -> str:
        """Such as http://192.168.1.5:8080. It is empty until the server has listened."""
        return self.links.origin

    @property
    def has_backlog(self) -> bool:
        """Whether something from the server is still waiting to be heard."""
        return bool(self._inbox)

    def refresh(self) -> None:
        """Build the views again, though the console has not published."""
        self._frames = None

    def holders(self) -> dict[str, str]:
        active = self.links.active() if self.origin else {}
        return {channel: each.name for channel, each in active.items()}

    def link(self, channel: str) -> str:
        return self.links.url(channel)

    def revoke(self, channel: str) -> None:
        self._set_links(self.links.revoking(channel))

    def connected(self, channel: str) -> bool:
        return any(c.channel == channel for side in self.sides.values() for c in side.present)

    def tick(self, now: float) -> None:
        attempt, answers = self.console.faults.attempt, list[messages.Answered]()
        self.child.end_if_hung()
        for _ in range(min(len(self._inbox), MESSAGES_A_TICK)):
            attempt(partial(self._hear, self._inbox.popleft(), answers), None)
        for side in self.sides.values():
            attempt(partial(side.tick, now), None)
        if answers or self._frames is not self.console.frames:
            self._publish(answers)

    def due(self) -> float | None:
        times = (0.0 if self._inbox else None, *(side.due() for side in self.sides.values()))
        return min((each for each in times if each is not None), default=None)

    def _post(self, message: ToConsole | Callable[[], None]) -> None:
        self._inbox.append(message)
        self._wake()

    def _hear(
        self, message: ToConsole | Callable[[], None], answers: list[messages.Answered]
    ) -> None:
        match message:
            case messages.Tapped(caller, tap):
                reply = self._taps.reply(message, self.console.clock(), self._carry_out)
                answers.append(messages.Answered(caller.page, messages.Answer(tap.serial, reply)))
            case messages.Told(role, body):
                self.sides[role].told(body)
            case messages.Present(role, callers):
                self.sides[role].present = callers
                self.console.publish()
            case messages.Listening(port):
                self.listening, self._port = True, port
                self._chores.set()
            case messages.Fault(trace):
                self.console.faults.traces.append(trace)
            case messages.Failed(why):
                self.listening, self.trouble = False, why
                for side in self.sides.values():
                    side.present = ()
                self._report()
            case _ if callable(message):
                message()

    def _carry_out(self, tapped: messages.Tapped) -> Reply:
        return self.sides[role_of(tapped.caller.channel)].tapped(tapped)

    def _publish(self, answers: list[messages.Answered]) -> None:
        attempt, self._frames = self.console.faults.attempt, self.console.frames
        views: dict[str, object] = {}
        names: dict[str, str] = {}
        for side in self.sides.values():
            views |= attempt(side.views, NO_VIEWS)
            names |= side.holders()
        if names != {channel: each.name for channel, each in self.links.active().items()}:
            self._set_links(self.links.for_holders(names))
        keys = {channel: each.key for channel, each in self.links.active().items()}
        self.child.publish(keys, views, answers)

    def _set_links(self, links: Links) -> None:
        self.links = links
        self._chores.set()
        self.refresh()

    def _keep_links(self) -> None:
        """In a thread, since a disk may be slow and the network may come up late."""
        written = None
        while not self._closing:
            self._chores.wait(ADDRESS_SECONDS)
            self._chores.clear()
            links = self.links
            if self.links_file and links != written:
                written = links if write_links(self.links_file, links) else None
            if self.listening:
                found = origin(self._host, self._port, self.settings.address)
                self._post(partial(self._found, found, written == links or not self.links_file))

    def _found(self, found: str, saved: bool) -> None:
        self._saved = saved
        if found != self.origin:
            self._set_links(replace(self.links, origin=found))
        self._report()

    def _report(self) -> None:
        if not self.listening:
            text = f"is not serving {self.settings.listen}: {self.trouble}."
            status = Status("web", False, text)
        elif not self._saved:
            status = Status("web", False, "links cannot be saved: after a restart, pair again.")
        else:
            status = Status("web", True, self.origin)
        self.console.report(status)
