"""Puts a console on its screens, with sound, until the host closes it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from toam.cli.options import Screens, say
from toam.look.look import Look
from toam.running.link import ThreadLink
from toam.screens.windows import display_available, run_windows
from toam.show.cue_bus import Output
from toam.show.live import Presentation
from toam.sound.cues import sound_cue
from toam.sound.speaker import open_speaker
from toam.terminal.monitor import run_terminal
from toam_hardware.rig import Rig


@dataclass
class Outputs:
    look: Look
    rig: Rig
    presentation: Presentation
    host_window: bool
    subscribers: dict[str, Output]


@contextmanager
def open_outputs(look: Look, rig: Rig, screens: Screens) -> Iterator[Outputs]:
    windows = screens != Screens.NONE and display_available()
    if screens != Screens.NONE and not windows:
        say("There is no display, so this plays in the terminal.")
    presentation = Presentation(
        audience_screen=windows,
        reduced_motion=look.reduced_motion,
        lockout=rig.lockout_ms / 1000,
        pictures=look.picture_names(),
    )
    host_window = windows and screens == Screens.BOTH and rig.screens.host != "terminal"
    speaker, _ = open_speaker(look, output=rig.sound.output)
    try:
        subscribers = {"sound": Output(partial(sound_cue, speaker), lambda: speaker.status)}
        yield Outputs(look, rig, presentation, host_window, subscribers)
    finally:
        speaker.close()


@contextmanager
def _stopped_by_signals(link: ThreadLink, can_confirm: bool) -> Iterator[None]:
    """Lamps go out and the file is closed. Beside windows, Ctrl-C asks the host first.

    A terminal that is taking the host's keys reads Ctrl-C as a key, and sends no signal.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handlers = {
        signal.SIGTERM: lambda *_: link.thread.stop(),
        signal.SIGINT: lambda *_: link.interrupt() if can_confirm else link.thread.stop(),
    }
    if hasattr(signal, "SIGHUP"):
        handlers[signal.SIGHUP] = handlers[signal.SIGTERM]
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def go_on_air(link: ThreadLink, outputs: Outputs) -> None:
    thread = link.thread
    how, placing = outputs.presentation, outputs.rig.screens
    terminal = threading.Thread(target=run_terminal, args=(link,), name="terminal", daemon=True)
    try:
        with _stopped_by_signals(link, can_confirm=how.audience_screen), thread:
            if not how.audience_screen:
                run_terminal(link)
                return
            if not outputs.host_window:
                terminal.start()
            run_windows(
                link,
                outputs.look,
                audience=placing.audience,
                host=placing.host if isinstance(placing.host, int) else None,
                fullscreen=placing.fullscreen,
                host_window=outputs.host_window,
                alphabet=thread.console.show.alphabet(),
            )
    finally:
        if terminal.is_alive():
            terminal.join()
        thread.console.close()
        for fault in thread.console.faults.traces:
            say(f"The console met an internal error. Please report it:\n{fault}", err=True)
    if thread.failure:
        raise thread.failure
