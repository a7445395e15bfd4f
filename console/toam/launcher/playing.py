"""Runs a real show, from finding it to the last words in the terminal."""

import os
import shlex
import subprocess
from contextlib import ExitStack
from pathlib import Path

from msgspec import structs

from toam.evening.rules.plan import Plan, RoomRound
from toam.host.menus import Services
from toam.launcher.late_warnings import NOTICE_STEPS, LateWarnings
from toam.launcher.launcher import Launcher
from toam.launcher.on_air import Venue, go_on_air, open_console
from toam.launcher.options import Options, Screens, web_settings
from toam.launcher.ready import Ready
from toam.launcher.waiting import can_power_off
from toam.problem import Problem
from toam.rules.history import CLOSE
from toam.rules.room_game import RoomGame
from toam.running.link import ThreadLink
from toam.running.terminals import Terminals
from toam.running.thread import ShowThread
from toam.show.views import Status
from toam.store.last_played import NoteKeeper, Played, note_for
from toam.store.question_shelf import Shelf
from toam.terminal.attach import attach, connect
from toam.terminal.printing import say
from toam.web.links_file import links_file_for
from toam.web.show_pages import ShowPages


def run_show(options: Options) -> None:
    if not options.request.practice and rejoin(options):
        return
    with Launcher() as launcher:
        ending = play(launcher, launcher.get_ready(options))
    if ending == "power off":
        power_off()


def rejoin(options: Options) -> bool:
    """Gives this terminal to a console that is running the show already, if there is one."""
    last = note_for(options.show)
    path = Path(last.show) if last else options.show
    if not (os.isatty(0) and path and (running := connect(path))):
        return False
    if options.new:
        running.close()
        raise Problem(
            f"A console is still running {path}. Run `toam play` to get back to it, "
            "or name another file with --show."
        )
    say(attach(running))
    return True


def play(launcher: Launcher, ready: Ready, from_start_screen: bool = False) -> str | None:
    """Returns how the host ended it."""
    show, look = ready.show, ready.look
    with ExitStack() as stack:
        news = _News(ready, from_start_screen)
        stack.enter_context(news.notes)
        stack.callback(show.journal.close)
        say(f"{'Resuming' if ready.resumed else 'Starting'} {show.journal.path}")
        say(f"Fingerprint: {show.journal.fingerprint}")
        hardware = ready.hardware
        venue = Venue(
            hardware, launcher.wake, look, ready.options.screens, ready.rig, hardware.lighting
        )
        joined = stack.enter_context(open_console(show, venue, _services(ready, from_start_screen)))
        console = joined.console
        late = LateWarnings(ready, console.live)
        console.more_health = lambda: news.health() + late.health()
        stack.callback(console.faults.attempt, launcher.close, None)
        links = links_file_for(show, new=not ready.resumed)
        if ready.options.request.practice:
            links = Path(ready.played.show).with_name(links.name)
        if settings := web_settings(ready.played.web, ready.rig):
            stack.enter_context(ShowPages(launcher.serve(settings, look), console, look, links))
            say("To pair phones and tablets, press D 9 3, or run: toam links")
        else:
            launcher.stop_serving()
            ready.notices.extend(_phones_missed(ready, links))
        if isinstance(plan := show.game.table.rules, Plan) and not (plan.seconds or show.over):
            stack.enter_context(late.coming(joined.host_window))
        thread = ShowThread(console, launcher.wake)
        terminals = Terminals(thread, joined.host_window)
        with terminals.listening(Path(ready.played.show)):
            go_on_air(ThreadLink(thread), joined, terminals.lost)
            stack.close()
            terminals.goodbye.text = _goodbye(ready)
    say(terminals.goodbye.text)
    return console.dispatcher.ending


class _News:
    """Keeps the show's note true, and repeats to the host what was found at start-up."""

    def __init__(self, ready: Ready, from_start_screen: bool) -> None:
        show = ready.show
        self.notes = NoteKeeper(self._note)
        self._ready = ready
        self._results_to_come = from_start_screen and not ready.options.request.practice
        self._first, self._was_closed = show.last.number, show.last.move == CLOSE
        self._taken = show.journal.brought_back
        self._told_at: dict[Status, int] = {}

    def _note(self, closing_down: bool) -> Played | None:
        show = self._ready.show
        if self._ready.options.request.practice:
            return None
        if self._was_closed and show.over:  # only being looked at, so it is not the last played
            return None
        step = show.last.number if closing_down else self._first
        return structs.replace(self._ready.played, step=step, closed=show.last.move == CLOSE)

    def health(self) -> list[Status]:
        ready, step = self._ready, self._ready.show.last.number
        fresh = [
            n for n in ready.notices if step < self._told_at.setdefault(n, step) + NOTICE_STEPS
        ]
        if ready.show.journal.brought_back is not self._taken:  # it is not the copy that was found
            fresh = [each for each in fresh if each.device != "show"]
        if self._results_to_come and ready.show.over:
            fresh.append(Status("results", False, "are saved when you finish. Press D 8 5 C."))
        if self.notes.failing:
            text = f"could not be noted. Only this resumes it: {_resuming(ready)}"
            fresh.append(Status("show", False, text))
        return fresh


def _services(ready: Ready, from_start_screen: bool) -> Services:
    options, undrawable = ready.options, ready.look.undrawable
    files = filter(None, (*options.request.packs, options.request.evening))
    folders = [*(each.parent for each in files), *filter(None, [options.mirror]), Path()]
    shelf = Shelf.of(ready.show.setup, undrawable, folders)
    can_shut_down = can_power_off(ready.rig) if from_start_screen else ready.rig.gpio is not None
    return Services(shelf, undrawable, can_power_off=can_shut_down, goes_back=from_start_screen)


def _phones_missed(ready: Ready, links: Path) -> list[Status]:
    """Returns a warning if the web is off, and the show would be the worse for it."""
    rules, again = ready.show.game.table.rules, "start again with --web."
    if ready.played.web is None and os.path.exists(links):  # noqa: PTH110  (Path.exists may raise)
        text = f"is off, though this show has used it. For its phones, {again}"
        return [Status("web", False, text)]
    show = ready.show
    items = rules.order if isinstance(rules, Plan) else ()
    first = next((each for each in items if isinstance(each, RoomRound)), None)
    if show.over or not (first or isinstance(show.game, RoomGame)):
        return []
    if show.setup.tables:
        return [Status("web", True, f"is off, so every table plays on paper. For phones, {again}")]
    name = f"“{first.name}”" if first else f"the {show.game.title.lower()}"
    instead = "Type its names" if first and first.seats else "For paper, name some tables"
    text = f"is off, so no phone can play {name}. {instead}, or {again}"
    return [Status("web", False, text)]


def _resuming(ready: Ready) -> str:
    """Returns the command that carries this show on, from any folder and after any other show."""
    played, screens = ready.played, ready.options.screens
    evening = ready.options.request.evening
    if evening and str(evening.absolute()) == ready.show.setup.asked_for.get("--evening"):
        evening = None  # the show knows where it is, unless it has moved
    options = {
        "--show": played.show,
        "--evening": evening and str(evening.absolute()),
        "--rig": played.rig,
        "--look": played.look,
        "--mirror": played.mirror,
        "--web": played.web,
        "--screens": None if screens == Screens.BOTH else screens,
    }
    words = (word for option, value in options.items() if value for word in (option, value))
    return shlex.join(("toam", "play", *words))


def _goodbye(ready: Ready) -> str:
    show, journal = ready.show, ready.show.journal
    if ready.options.request.practice:
        return "That was a practice, so nothing of it is kept."
    if journal.unsaved:
        mirrored = journal.mirror_writer and journal.mirror_writer.written == journal.last.number
        where = f"The copy in {journal.mirror} has them." if mirrored else "The figures were:"
        figures = (f"{a.name}: {a.score:,}" for a in show.state.everyone())
        lost = f"{journal.path}: the last {journal.unsaved} steps could not be written. {where}"
        more = [f"To carry it on: {_resuming(ready)}"] if mirrored else figures
        raise Problem("\n".join((lost, *more)))
    if version := journal.versions.waiting():
        return (
            f"The show is saved, but the {version.where} had another version, and neither was "
            f"chosen. To choose, run this and press D 4 5: {_resuming(ready)}"
        )
    if show.over:
        report = shlex.join(("toam", "report", ready.played.show))
        seal = f"Closing seal: {show.closing_seal}"
        return f"The show is over. {seal}\nFor what to hand over: {report}"
    return f"The show is saved. To carry it on: {_resuming(ready)}"


def power_off() -> None:
    try:
        subprocess.run(["systemctl", "poweroff"], check=True)
    except (OSError, subprocess.CalledProcessError):
        raise Problem("The computer would not shut down. Run: sudo poweroff") from None
