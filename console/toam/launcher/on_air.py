"""Puts a console on its screens, with sound, until the host closes it."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from toam.host.menus import Services
from toam.launcher.options import Screens
from toam.look.look import Look
from toam.running.console import Console
from toam.running.link import ThreadLink
from toam.running.media_watch import MediaWatch
from toam.running.thread import IDLE_SECONDS
from toam.screens.windows import display_available, run_windows
from toam.show.cue_bus import Output
from toam.show.faults import Faults
from toam.show.presentation import Presentation
from toam.show.views import HostView
from toam.sound.cues import sound_cue
from toam.sound.speaker import Loudspeaker
from toam.store.show import Show
from toam.studio.studio import Studio
from toam.terminal.printing import say
from toam_hardware.backend import Lighting
from toam_hardware.interface import Hardware
from toam_hardware.rig import Rig

TERMINAL_PATIENCE = 5.0


@dataclass(frozen=True)
class Venue:
    """These are the devices and screens that a show is played on."""

    hardware: Hardware
    wake: threading.Event
    look: Look
    screens: Screens
    rig: Rig = field(default_factory=Rig)
    lighting: Lighting | None = None


@dataclass(frozen=True)
class Joined:
    """This is a console with all of its outputs open."""

    console: Console
    venue: Venue
    host_window: bool


@contextmanager
def open_console(
    show: Show,
    venue: Venue,
    services: Services | None = None,
    *,
    paced: bool = False,
    scripted: bool = False,
) -> Iterator[Joined]:
    """At the end it closes the outputs, whatever they raise, and reports internal errors."""
    look, rig = venue.look, venue.rig
    windows = venue.screens != Screens.NONE and display_available()
    if venue.screens != Screens.NONE and not windows:
        say("There is no display, so this plays in the terminal.")
    host_window = windows and venue.screens == Screens.BOTH and rig.screens.host != "terminal"
    faults = Faults()
    with ExitStack() as stack:
        stack.callback(_report, faults)
        speaker = Loudspeaker(look, lambda status: None, rig.sound.output)
        stack.callback(faults.attempt, speaker.close, None)
        studio = Studio(rig, venue.lighting, venue.wake.set)
        stack.callback(faults.attempt, studio.close, None)
        presentation = Presentation(
            audience_screen=windows,
            reduced_motion=look.reduced_motion,
            lockout=rig.lockout_ms / 1000,
            pictures=look.picture_names(),
            sounds=tuple(look.named_sounds),
            lasting=studio.lasting,
            paced=paced,
            scripted=scripted,
        )
        services = replace(services or Services(), words=look.words)
        outputs = {"sound": Output(partial(sound_cue, speaker), lambda: speaker.status)}
        console = Console(
            show, venue.hardware, time.monotonic, presentation, services, outputs | studio.outputs
        )
        stack.callback(_report, console.faults)
        stack.enter_context(MediaWatch(console, look.media, lambda: speaker.audible))
        studio.attach(console)
        yield Joined(console, venue, host_window)


def _report(faults: Faults) -> None:
    for trace in faults.traces:
        say(f"The console met an internal error. Please report it:\n{trace}", err=True)


@contextmanager
def handling(handlers: dict[str, Callable[[], None]]) -> Iterator[None]:
    """Signals go by name, since Windows has no SIGHUP. Only the main thread can handle signals."""
    with ExitStack() as stack:
        for name, handler in handlers.items():
            if hasattr(signal, name) and threading.current_thread() is threading.main_thread():
                number = getattr(signal, name)
                before = signal.signal(number, lambda *_, handler=handler: handler())
                stack.callback(signal.signal, number, before)
        yield


def _forget_terminal(streams: list[int]) -> None:
    """Reading or writing a terminal that has hung up would raise, wherever that was done."""
    with Path(os.devnull).open("r+b") as nowhere:
        for stream in streams:
            os.dup2(nowhere.fileno(), stream)


def go_on_air(
    link: ThreadLink,
    joined: Joined,
    lost: Callable[[], None] | None = None,
    in_terminal: bool = True,
) -> None:
    """`lost` is called on the show's thread if the terminal hangs up. With none, that closes it."""
    thread, placing = link.thread, joined.venue.rig.screens
    windows = joined.console.live.how.audience_screen
    on_terminal = list(filter(os.isatty, range(3)))
    hung_up = False
    thread.console.publish()  # so that the very first frame has every warning

    def hang_up() -> None:
        nonlocal hung_up
        if hung_up:  # the signal and the terminal may both say so
            return
        hung_up = bool(on_terminal)  # a pipe is still read
        if joined.host_window:
            _forget_terminal(on_terminal)
        thread.post_from_signal(lost or thread.console.stop)

    def view() -> HostView | None:
        frame = link.frame()
        return None if frame.finished or hung_up else frame.host

    def host_in_terminal() -> None:
        from toam.terminal.monitor import run_terminal  # It is slow to load.

        if not run_terminal(view, link.typed):
            hang_up()
        if hung_up:
            _forget_terminal(on_terminal)

    # On a thread, so that a terminal which has stopped reading cannot keep the show from closing.
    terminal = threading.Thread(target=host_in_terminal, name="terminal", daemon=True)
    # A terminal that is taking the host's keys reads Ctrl-C as a key, and sends no signal.
    interrupt = link.interrupt if windows else thread.stop
    try:
        with handling({"SIGTERM": thread.stop, "SIGINT": interrupt, "SIGHUP": hang_up}), thread:
            if in_terminal and not joined.host_window:
                terminal.start()
            if windows:
                run_windows(
                    link,
                    joined.venue.look,
                    audience=placing.audience,
                    host=placing.host if isinstance(placing.host, int) else None,
                    fullscreen=placing.fullscreen,
                    host_window=joined.host_window,
                )
            while not link.frame().finished:
                time.sleep(IDLE_SECONDS)
    finally:
        thread.console.close()
        if terminal.is_alive():
            terminal.join(TERMINAL_PATIENCE)
        _forget_terminal([stream for stream in on_terminal if not os.isatty(stream)])
    if thread.failure:
        raise thread.failure
