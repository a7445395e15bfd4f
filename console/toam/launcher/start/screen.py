"""Runs the start screen and its shows in turn, until the console is closed."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from toam.launcher.booking import Booking
from toam.launcher.host_keys import HostKeys
from toam.launcher.launcher import Launcher
from toam.launcher.on_air import handling
from toam.launcher.options import Options, Screens
from toam.launcher.playing import play, power_off, rejoin, run_show
from toam.launcher.ready import Ready, make_ready
from toam.launcher.start.choosing import Choosing, ShutDown
from toam.launcher.start.desk import Closed, StartDesk
from toam.launcher.start.handing_over import Handover
from toam.launcher.start.results_page import save_at_once
from toam.launcher.start.sticks import Finder
from toam.look.words import Words
from toam.problem import Problem
from toam.screens.windows import display_available, run_windows
from toam.store.last_played import note_for
from toam.store.request import Request
from toam.terminal.keyboard import open_keyboard

CLOSING_PATIENCE = 10.0


def run_start_screen(options: Options) -> None:
    """Options that say what to play leave nothing to choose, so they are simply played."""
    asked = options.request
    if options.show or asked.evening or asked.game or asked.packs or asked.carry or asked.practice:
        run_show(options)
        return
    if rejoin(options):
        return
    try:
        _show_after_show(options)
    except ShutDown:
        power_off()
    except Closed:
        return


def _show_after_show(options: Options) -> None:
    just_played, words = False, None
    while True:
        with Launcher() as launcher:
            ready = _next_show(launcher, options, just_played, words)
            ending = play(launcher, ready, from_start_screen=True)
        just_played, words = not ready.show.setup.rehearsal, ready.look.words
        options = replace(options, new=False)
        if ending != "finish":
            break
    if just_played and (last := note_for(None)) and last.closed and not last.results_in:
        with suppress(Problem, OSError):  # The next start tries again, and says why.
            save_at_once(Handover.of(last))
    raise ShutDown if ending == "power off" else Closed


def _next_show(
    launcher: Launcher, options: Options, just_played: bool, words: Words | None
) -> Ready:
    """`words` are the last show's. Its audience may still be there, so the sign keeps them."""

    def resume_or_book(booking: Booking) -> Ready | Booking:
        if booking.found:
            return make_ready(booking, launcher.open_rig)
        launcher.open_rig(booking.rig)
        return booking

    found = launcher.persevere(replace(options, request=Request()), resume_or_book)
    if isinstance(found, Ready):
        return found
    launcher.stop_serving()
    options = replace(options, new=True, rig=found.options.rig, without=found.options.without)
    with open_keyboard() as keyboard, Finder() as finder:
        desk = StartDesk(HostKeys(keyboard), launcher.open_rig(found.rig))
        choosing, outcome = Choosing(desk, finder, launcher, options, found.rig), Future[Ready]()

        def choose() -> None:
            try:
                outcome.set_result(choosing.until_ready(just_played))
            except BaseException as error:
                outcome.set_exception(error)
            desk.finished = True

        found = replace(found, look=structs.replace(found.look, words=words or found.look.words))
        _alongside_the_windows(threading.Thread(target=choose, daemon=True), desk, found)
    if not outcome.done():
        raise Closed
    return outcome.result()


def _alongside_the_windows(choosing: threading.Thread, desk: StartDesk, booking: Booking) -> None:
    """The windows stay alive, however long a stick or a check takes. Raises Closed on a signal."""
    screens, placing, signalled = booking.options.screens, booking.rig.screens, threading.Event()

    def stop() -> None:
        signalled.set()
        desk.finished = True

    with handling({"SIGTERM": stop, "SIGINT": stop}):
        choosing.start()
        try:
            if screens != Screens.NONE and display_available():
                run_windows(
                    desk,
                    structs.replace(booking.look, reduced_motion=True),  # It may be up for hours.
                    audience=placing.audience,
                    host=placing.host if isinstance(placing.host, int) else None,
                    fullscreen=placing.fullscreen,
                    host_window=screens == Screens.BOTH and placing.host != "terminal",
                )
            while not desk.finished:
                choosing.join(0.1)
        finally:
            desk.finished = True
            choosing.join(CLOSING_PATIENCE)
    if signalled.is_set():
        raise Closed
