"""Puts a show on the web server's pages. Once it is entered, the show's thread calls it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Self

from msgspec.structs import replace

from toam.look.look import Look
from toam.running.console import Console
from toam.show import commands
from toam.show.commands import Reply
from toam.show.views import Status
from toam.web import messages
from toam.web.links import Links, key_mark
from toam.web.links_file import LinksKeeper, read_links
from toam.web.messages import ToConsole
from toam.web.picture import PagePicture
from toam.web.roles import ROLES, role_of
from toam.web.service import WebService
from toam.web.side import ConsoleSide
from toam.web.taps import Taps

MESSAGES_A_TICK = 8  # so that the buttons are read between them
NO_VIEWS: Mapping[str, object] = {}
UNSAVED = Status("web", False, "links cannot be saved: after a restart, new ones must pair again.")


class ShowPages:
    def __init__(
        self, service: WebService, console: Console, look: Look, links_file: Path | None = None
    ) -> None:
        """With no `links_file`, the links last only for this run."""
        self.service = service
        self.settings = service.settings
        self.console = console
        self.look = look
        self.picture = PagePicture(look.media)
        self.links_file = links_file
        saved = (links_file and read_links(links_file)) or Links()
        self.links = replace(saved.without(console.live.settings.revoked), origin="")
        self._keeper = LinksKeeper(links_file, self.links) if links_file else None
        self._dead: list[str] = []  # the marks of keys that the show has still to be told of
        self._frames: object = None  # the console's, when the views were last built
        self._taps = Taps(service.run)
        self._holders: dict[str, dict[str, str]] = {}  # by role
        self._views: dict[str, Mapping[str, object]] = {}  # likewise
        self.sides: dict[str, ConsoleSide] = {}
        for role in ROLES:
            build = partial(resolve_name(role.console_side), self)
            self.sides[role.name] = console.faults.attempt(build, ConsoleSide(self))

    def __enter__(self) -> Self:
        self.console.companions.append(self)
        self.console.services.pairing = self
        self.service.on_asked = self._asked
        self._publish([])
        if self._keeper:
            self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        for side in self.sides.values():
            self.console.faults.attempt(side.close, None)
        self.picture.close()
        if self._keeper:
            self._keeper.close()

    @property
    def origin(self) -> str:
        return self.links.origin

    @property
    def room_origin(self) -> str:
        return self.links.room_origin

    @property
    def listening(self) -> bool:
        return self.service.listening

    @property
    def has_backlog(self) -> bool:
        return bool(self.service.inbox)

    def refresh(self) -> None:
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
        attempt, replies = self.console.faults.attempt, list[messages.ForPage]()
        self._follow_the_server()
        for _ in range(min(len(self.service.inbox), MESSAGES_A_TICK)):
            attempt(partial(self._hear, self.service.inbox.popleft(), replies), None)
        for side in self.sides.values():
            attempt(partial(side.tick, now), None)
        self._record_dead_links()
        if self.picture.follow(self.console.live.picture.seen):
            self.service.child.set_pictures(self.picture.copies.files)
            self.refresh()
        if replies or self._frames is not self.console.frames:
            self._publish(replies)

    def due(self) -> float | None:
        sides = (self.console.faults.attempt(side.due, None) for side in self.sides.values())
        times = (0.0 if self.has_backlog else None, *sides)
        return min((each for each in times if each is not None), default=None)

    def _follow_the_server(self) -> None:
        status = self.service.status()  # first, so that a good one never comes before its origin
        origin, room_origin = self.service.origin, self.service.room_origin
        if (origin, room_origin) != (self.origin, self.room_origin):
            self._set_links(replace(self.links, origin=origin, room_origin=room_origin))
        if status:
            unsaved = status.ok and self._keeper and self._keeper.failing
            self.console.report(UNSAVED if unsaved else status)

    def _record_dead_links(self) -> None:
        """The show remembers them too, since the links' own disk may have become read-only."""
        while self._dead:
            self.console.do(commands.RevokeLink(self._dead.pop()))

    def _hear(self, message: ToConsole, replies: list[messages.ForPage]) -> None:
        match message:
            case messages.Tapped(caller, tap):
                reply = self._taps.reply(message, self.console.clock(), self._carry_out)
                replies.append(messages.ForPage(caller.page, messages.Replied(tap.serial, reply)))
            case messages.Told(role, body):
                self.sides[role].told(body)
            case messages.Present(role, callers):
                self.sides[role].present = callers
                self.console.publish()
            case messages.Fault(trace):
                self.console.faults.traces.append(trace)
            case messages.Failed():
                for side in self.sides.values():
                    side.present = ()

    def _asked(self, asked: messages.Asked) -> object:
        return self.console.faults.attempt(partial(self.sides[asked.role].asked, asked.body), None)

    def _carry_out(self, tapped: messages.Tapped) -> Reply:
        return self.sides[role_of(tapped.caller.channel)].tapped(tapped)

    def _publish(self, replies: list[messages.ForPage]) -> None:
        attempt, self._frames = self.console.faults.attempt, self.console.frames
        views: dict[str, object] = {}
        names: dict[str, str] = {}
        for role, side in self.sides.items():
            if side.is_for_the_crew or not self.console.live.showing.screen_is_starting:
                self._views[role] = attempt(side.views, NO_VIEWS)
            views |= self._views.get(role, NO_VIEWS)
            # A fault must not unpair anyone.
            self._holders[role] = attempt(side.holders, self._holders.get(role, {}))
            names |= self._holders[role]
        if names != {channel: each.name for channel, each in self.links.active().items()}:
            self._set_links(self.links.for_holders(names))
        keys = {channel: each.key for channel, each in self.links.active().items()}
        self.service.child.publish(tuple(self.sides), keys, views, replies)

    def _set_links(self, links: Links) -> None:
        self._dead += sorted(map(key_mark, self.links.all_keys() - links.all_keys()))
        self.links = links
        if self._keeper:
            self._keeper.keep(links)
        self.refresh()
