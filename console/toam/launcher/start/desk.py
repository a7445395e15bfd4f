"""Shows the start screen's pages, and takes the host's choice from each."""

import sys
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from toam.formats.text import printable
from toam.games.registry import EVENING
from toam.host.guard import Guard
from toam.host.link import Frame, Privacy, Upcoming
from toam.host.reading_order import in_the_crews_order
from toam.launcher.host_keys import CLOSE, INTERRUPT, HostKeys
from toam.rules.messages import message
from toam.show.views import AudienceView, HostView, KeyHint, Status
from toam.terminal.printing import say_lines
from toam_hardware.station import Station

BACK = "B"
# It is all that the audience is ever shown here.
SIGN = AudienceView(
    step=0, game=EVENING, title=message("game-night"), holding=True, between_shows=True
)


class Closed(Exception):
    """The console is to close."""


@dataclass(frozen=True)
class Page:
    heading: str
    say: str = ""  # With none, it is drawn as a menu.
    keys: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    confirms: str = ""  # the keys that need C after them
    link: str = ""  # a private one
    owed: tuple[tuple[str, str], ...] = ()


class StartDesk:
    """It is the windows' `Link`. One other thread works through the pages."""

    def __init__(self, keys: HostKeys, hardware: Station) -> None:
        self.hardware = hardware
        self.privacy: Privacy = "unconfirmed"
        self.placements = self.swaps = 0
        self.finished = False
        self.typed = keys.typed
        self._keys = keys
        self._guard = Guard()
        self._reports: dict[str, Status] = {}
        self._said: list[str] = []
        self._shown = HostView(title="toam"), 0

    def now(self) -> float:
        return time.monotonic()

    def frame(self) -> Frame:
        view, placements = self._shown
        return Frame(SIGN, view, self.swaps, placements, self.finished)

    def clicked(self, key: str) -> None:
        self.typed(key.lower())

    def drawn(self, step: int, picture: str = "") -> None:
        """Nothing here waits for the big screen."""

    def look_ahead(self, expect: Callable[[Upcoming], None]) -> None:
        """The start screen has only its sign."""

    def placed(self, privacy: Privacy, lost: bool = False) -> None:
        self.privacy = privacy
        self.placements += 1

    def report(self, status: Status) -> None:
        self._reports = self._reports | {status.device: status}

    def ask(self, page: Page) -> str:
        """Returns the key that was chosen. Raises Closed."""
        return self.ask_of(lambda: page)

    def ask_of(self, page_now: Callable[[], Page]) -> str:
        """This is for a page that may change while it is up. The latest is the one chosen from."""
        picked, opened = "", self.now()
        self._guard.show({}, opened, by_hand=True)
        while True:
            placements, before = self.placements, self._shown[0].keys
            page = page_now()
            if picked and KeyHint(picked, printable(page.keys.get(picked, ""))) not in before:
                picked = ""
            self._guard.show(dict[Hashable, str](page.keys.items()), self.now(), by_hand=False)
            self.show(page, picked, placements)
            for key, at in self.presses(keypad=True):
                early = at < opened or self._guard.just_changed(key, at)
                if early or self._guard.just_pressed(key, at):
                    continue
                self._guard.pressed(key, at)
                if picked:
                    if key == "C":
                        return picked
                    picked = ""
                elif key in page.keys and key in page.confirms:
                    picked = key
                elif key in page.keys:
                    return key

    def presses(self, keypad: bool) -> list[tuple[str, float]]:
        """Waits a moment for them. Raises Closed."""
        presses = [(e.key, e.at) for e in self._keys.read(self.hardware if keypad else None)]
        if self.finished or any(key in (CLOSE, INTERRUPT) for key, _ in presses):
            raise Closed
        return presses

    def show(self, page: Page, picked: str = "", placements: int = 0) -> None:
        """`placements` is how many of the windows' moves the page has allowed for."""
        devices = (Status(e.device, e.ok, e.text) for e in self.hardware.health(self.now()))
        health = (*devices, *self._reports.values())
        trouble = (f"{e.device[:1].upper()}{e.device[1:]} {e.text}" for e in health if not e.ok)
        keys = {**page.keys, BACK: "Cancel"} if picked else page.keys
        view = HostView(
            title="toam",
            heading=printable(page.heading),
            in_menu=not page.say,
            confirm=picked and f"Press C to confirm: {printable(page.keys[picked])}",
            picked=picked,
            say="\n".join(map(printable, page.say.splitlines())),
            notes=tuple(map(printable, page.notes)),
            warnings=(*map(printable, page.warnings), *trouble),
            standings=page.owed,
            keys=tuple(KeyHint(key, printable(label)) for key, label in keys.items()),
            health=health,
        )
        self._print(view, page.link)
        # As an answer, the link is hidden as soon as a window moves.
        self._shown = (
            replace(in_the_crews_order(view), link=page.link, answer=page.link),
            placements,
        )

    def _print(self, view: HostView, link: str) -> None:
        """A log is no place for the link, so only a terminal gets it."""
        lines = [
            f"== {view.heading}",
            *view.say.splitlines(),
            link * sys.stdout.isatty(),
            *view.notes,
            *view.warnings,
            *(f"  {name}: {due}" for name, due in view.standings),
            *(f"  {hint.key}: {hint.label}" for hint in view.keys),
        ]
        if (lines := [view.confirm] if view.confirm else lines) != self._said:
            self._said = lines
            say_lines(filter(None, lines))
