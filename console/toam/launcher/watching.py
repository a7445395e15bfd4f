"""Puts on the air a show that plays itself: a demo, or a rehearsal script."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from toam.demo.company import Company
from toam.demo.director import Performance
from toam.demo.spectator import Spectator
from toam.launcher.evening_look import look_for
from toam.launcher.launcher import Launcher
from toam.launcher.on_air import Joined, Venue, go_on_air, open_console
from toam.launcher.options import Screens
from toam.look.look import Look
from toam.rehearsal.script import Script
from toam.rehearsal.watch import Watch
from toam.running.link import ThreadLink
from toam.running.thread import ShowThread
from toam.store.show import Show
from toam.store.starting import create_show
from toam.terminal.printing import say, say_lines
from toam.web.show_pages import ShowPages
from toam.web.slips import every_link, write_slips
from toam_hardware.mock import MockHardware
from toam_hardware.rig import Rig, Web


def watch_script(script: Script, rig: Rig, look: Look, file: Path | None) -> bool:
    """Returns whether it was watched to its end."""
    with Launcher() as launcher:
        hardware = launcher.open_rig(rig)
        show = create_show(script.setup, file)
        look = look_for(show, look)
        venue = Venue(hardware, launcher.wake, look, Screens.BOTH, rig, hardware.lighting)
        with open_console(show, venue, scripted=True) as joined:
            watch = Watch(script, joined.console)
            go_on_air(ThreadLink(ShowThread(joined.console, launcher.wake)), joined)
    if watch.failure:
        raise watch.failure
    return watch.finished


def watch_demo(show: Show, games: int, look: Look, screens: Screens) -> None:
    with _demo(show, look, screens, paced=True) as (launcher, hardware, joined):
        director = Performance(joined.console, hardware, games).direct()
        go_on_air(Spectator(ShowThread(joined.console, launcher.wake, director)), joined)


def join_demo(
    show: Show, games: int, look: Look, screens: Screens, settings: Web, links: Path | None
) -> None:
    """Anyone who opens a page takes that part. With no `links` file, links last for this run."""

    def announce() -> None:
        if not pages.origin:
            trouble = pages.service.trouble
            say(f"The pages cannot be served at {settings.listen}: {trouble}.", err=True)
            return
        write_slips(pages.links, slips := Path(folder, "links.html"), look.words)
        say("Open any of these, and the computer leaves that part to you. Ctrl-C ends the demo.")
        say_lines(f"  {name}: {link}" for name, link in every_link(pages.links))
        say(f"For a phone, their QR codes are in {slips.as_uri()}")

    with (
        _demo(show, look, screens, paced=False) as (launcher, hardware, joined),
        TemporaryDirectory() as folder,
        ShowPages(launcher.serve(settings, look), joined.console, look, links) as pages,
    ):
        director = Company(joined.console, hardware, games, pages, announce).direct()
        thread = ShowThread(joined.console, launcher.wake, director)
        go_on_air(Spectator(thread), joined, in_terminal=False)  # the monitor would cover the links


@contextmanager
def _demo(
    show: Show, look: Look, screens: Screens, paced: bool
) -> Iterator[tuple[Launcher, MockHardware, Joined]]:
    with Launcher() as launcher:
        hardware = MockHardware(launcher.wake.set, time.monotonic)
        venue = Venue(hardware, launcher.wake, look, screens)
        with open_console(show, venue, paced=paced) as joined:
            joined.console.host.privacy = "private"
            yield launcher, hardware, joined
