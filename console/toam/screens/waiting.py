"""Windows that say why the show has not started. Any of them may be on the audience's monitor."""

import time
from collections.abc import Callable

from toam.look.look import Look
from toam.screens.desktops import open_desktop
from toam.screens.host.clicks import Clicks
from toam.screens.host.monitor import HostMonitor
from toam.screens.keys import Keys
from toam.screens.placement import Monitor, Spot
from toam.screens.screen import Screen
from toam.show.views import HostView


class WaitingWindows:
    """There is one on each monitor, leaving enough desktop for a technician to mend a file."""

    def __init__(self, look: Look, typed: Callable[[str, str], None]) -> None:
        self._look = look
        self._typed = typed
        self._desktop = open_desktop()
        self._keys = Keys(typed, self._desktop.key_position)  # pyglet holds handlers weakly
        self._monitors: tuple[Monitor, ...] = ()
        self._screens: list[Screen[HostMonitor]] = []

    def show(self, view: HostView) -> None:
        if dark := self._desktop.output_to_switch_on(needed=1):
            self._desktop.switch_on(dark, after=0)
        changes, monitors = self._desktop.changes(), self._desktop.monitors()
        if monitors != self._monitors or "manager" in changes:
            self.close()
            self._monitors, self._screens = monitors, [self._open() for _ in monitors]
            # Only once all are open, since opening one swallows the events of the others.
            for screen, monitor in zip(self._screens, monitors, strict=True):
                self._desktop.put(screen.window, Spot(monitor.area.part(0.05, 0.9, 9 / 16), False))
                self._desktop.bring_forward(screen.window)
        for screen in self._screens:
            screen.window.dispatch_events()
            if (showing := (view, screen.resizing)) != screen.showing:
                screen.showing = showing
                screen.draw(view, 0)
        self._keys.flush()

    def _open(self) -> Screen[HostMonitor]:
        clicks = Clicks(lambda key: self._typed(key.lower(), ""), time.monotonic)
        screen = Screen("waiting", lambda w, h: HostMonitor(self._look, w, h, clicks), False)
        screen.prepare()
        clicks.listen(screen.window)
        screen.window.push_handlers(self._keys)
        self._desktop.adopt(screen.window)
        return screen

    def close(self) -> None:
        for screen in self._screens:
            screen.window.close()
