"""`toam play`: run a show."""

import subprocess
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from toam.cli.options import (
    GameOption,
    LookOption,
    PacksOption,
    RulesOption,
    Screens,
    SeedOption,
    ThemeOption,
    say,
)
from toam.cli.rigs import RigOption, load_rig
from toam.host.menus import Services
from toam.problem import Problem
from toam.rules.history import CLOSE
from toam.running.console import Console
from toam.running.link import ThreadLink
from toam.running.thread import ShowThread
from toam.store.folder import next_show_path
from toam.store.last_played import as_last_time, remember
from toam.store.question_shelf import Shelf
from toam.store.request import Request, parse_players, parse_scores
from toam.store.resuming import check_drawable, resume_show, show_to_resume
from toam.store.show import Show
from toam.store.starting import create_show, new_setup
from toam_hardware.assemble import open_rig


def play(
    game: GameOption = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="Ada,Ben,Cy", help="Names in podium order, then the waiting line."),
    ] = None,
    scores: Annotated[
        str | None,
        typer.Option(metavar="Ada=1200,Ben=0", help="What each contestant brings in."),
    ] = None,
    theme: ThemeOption = None,
    packs: PacksOption = None,
    rig: RigOption = None,
    rules: RulesOption = None,
    look: LookOption = None,
    show: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The show file: resumed if it is there, or else made.",
            show_default="kept for you; see `toam shows`",
        ),
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start another show, leaving an unfinished one as it is.")
    ] = False,
    carry: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Bring back a finished show's champion and winnings."),
    ] = None,
    mirror: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep a second copy of the show here, as on a USB stick."),
    ] = None,
    screens: Annotated[
        Screens, typer.Option(help="Which windows. With no host's window, it uses the terminal.")
    ] = Screens.BOTH,
    seed: SeedOption = None,
) -> None:
    """Run a show, or carry on the unfinished one."""
    from toam.cli.on_air import go_on_air, open_outputs
    from toam.look.load import load_look

    request = Request(
        game=game,
        players=parse_players(players),
        scores=parse_scores(scores),
        theme=theme,
        packs=tuple(packs or ()),
        rules=rules,
        carry=carry,
        seed=seed,
    )
    stored = show_to_resume(request, show, new)
    if stored:
        rig, look, mirror = as_last_time(stored, rig, look, mirror)
    wiring, style = load_rig(rig), load_look(look)
    request = replace(request, undrawable=style.undrawable)
    wake = threading.Event()
    with ExitStack() as stack:
        # A new show is made last, so that a bad rig or pack leaves no empty one to be resumed.
        opened = resume_show(stored, mirror) if stored else new_setup(request)
        if isinstance(opened, Show):
            stack.callback(opened.journal.close)
            check_drawable(opened, style.undrawable)
        hardware = stack.enter_context(closing(open_rig(wiring, wake.set)))
        if not isinstance(opened, Show):
            opened = create_show(opened, show or next_show_path(), mirror)
        if opened.journal.path and opened.last.move != CLOSE:
            remember(opened.journal.path, rig, look, mirror)
        say(f"{'Resuming' if stored else 'Starting'} {opened.journal.path}")
        say(f"Fingerprint: {opened.journal.fingerprint}")
        folders = [*(path.parent for path in request.packs), *filter(None, [mirror]), Path()]
        shelf = Shelf.of(opened.setup, style.undrawable, folders)
        services = Services(shelf, style.undrawable, can_power_off=wiring.gpio is not None)
        outputs = stack.enter_context(open_outputs(style, wiring, screens))
        console = Console(
            opened, hardware, time.monotonic, outputs.presentation, services, outputs.subscribers
        )
        go_on_air(ThreadLink(ShowThread(console, wake)), outputs)
    _say_goodbye(opened)
    if console.dispatcher.ending == "power off":
        _power_off()


def _say_goodbye(show: Show) -> None:
    journal = show.journal
    if journal.unsaved:
        mirrored = journal.mirror_writer and journal.mirror_writer.written == journal.last.number
        where = f"The copy in {journal.mirror} has them." if mirrored else "The figures were:"
        figures = (f"{a.name}: {a.amount:,}" for a in show.game.accounts(show.state))
        lost = f"{journal.path}: the last {journal.unsaved} steps could not be written. {where}"
        raise Problem("\n".join((lost, *(() if mirrored else figures))))
    if show.over:
        say(f"The show is over. For who is owed what: toam report {journal.path}")
    else:
        say("The show is saved. The same command carries it on.")


def _power_off() -> None:
    try:
        subprocess.run(["systemctl", "poweroff"], check=True)
    except (OSError, subprocess.CalledProcessError):
        raise Problem("The computer would not shut down. Run: sudo poweroff") from None
