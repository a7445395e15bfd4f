"""Puts a console on its screens, with sound, until the host closes it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from toam.cli.options import Screens, say
from toam.console import Presentation
from toam.look.look import Look
from toam.screens.windows import display_available, run_windows
from toam.show.frames import Status
from toam.show.runner import Runner
from toam.sound.speaker import open_speaker
from toam.terminal.monitor import run_terminal
from toam_hardware.rig import Rig


@dataclass
class Outputs:
    look: Look
    rig: Rig
    presentation: Presentation


@contextmanager
def open_outputs(look: Look, rig: Rig, screens: Screens) -> Iterator[Outputs]:
    windows = screens != Screens.NONE and display_available()
    if screens != Screens.NONE and not windows:
        say("There is no display, so this plays in the terminal.")
    heard: list[Status] = []
    speaker, status = open_speaker(look, heard.append, rig.sound.output)
    heard.append(status)
    presentation = Presentation(
        audience_screen=windows,
        host_window=windows and screens == Screens.BOTH and rig.screens.host != "terminal",
        speaker=speaker,
        reduced_motion=look.reduced_motion,
        lockout=rig.lockout_ms / 1000,
        pictures=look.picture_names(),
        facilities=lambda: heard[-1:],
    )
    try:
        yield Outputs(look, rig, presentation)
    finally:
        speaker.close()


@contextmanager
def _stopped_by_signals(runner: Runner, can_confirm: bool) -> Iterator[None]:
    """Lamps go out and the file is closed. Beside windows, Ctrl-C asks the host first.

    A terminal that is taking the host's keys reads Ctrl-C as a key, and sends no signal.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handlers = {
        signal.SIGTERM: lambda *_: runner.stop(),
        signal.SIGINT: lambda *_: runner.interrupt() if can_confirm else runner.stop(),
    }
    if hasattr(signal, "SIGHUP"):
        handlers[signal.SIGHUP] = handlers[signal.SIGTERM]
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def go_on_air(runner: Runner, outputs: Outputs) -> None:
    how, placing = outputs.presentation, outputs.rig.screens
    terminal = threading.Thread(target=run_terminal, args=(runner,), name="terminal", daemon=True)
    try:
        with _stopped_by_signals(runner, can_confirm=how.audience_screen), runner:
            if not how.audience_screen:
                run_terminal(runner)
                return
            if not how.host_window:
                terminal.start()
            run_windows(
                runner,
                outputs.look,
                audience=placing.audience,
                host=placing.host if isinstance(placing.host, int) else None,
                fullscreen=placing.fullscreen,
                host_window=how.host_window,
                alphabet=runner.console.show.alphabet(),
            )
    finally:
        if terminal.is_alive():
            terminal.join()
        runner.console.close()
        for fault in runner.faults:
            say(f"The console met an internal error. Please report it:\n{fault}", err=True)
    if runner.failure:
        raise runner.failure
