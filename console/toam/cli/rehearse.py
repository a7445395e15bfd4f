"""`toam rehearse`: play scripts, and check what they expect."""

import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from toam.cli.options import LookOption, Screens, say
from toam.cli.rigs import RigOption, load_rig
from toam.problem import Problem
from toam.rehearsal import player
from toam.rehearsal.script import Script, read_script
from toam.rehearsal.watch import Watch
from toam.running.console import Console
from toam.running.link import ThreadLink
from toam.running.thread import ShowThread
from toam.store.starting import create_show
from toam_hardware.assemble import open_rig


def rehearse(
    scripts: Annotated[list[Path], typer.Argument(metavar="SCRIPT...", help="YAML scripts.")],
    watch: Annotated[
        bool, typer.Option("--watch", help="On the real screens and lamps, a move for each Next.")
    ] = False,
    rig: RigOption = None,
    look: LookOption = None,
    show: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the rehearsal in this new show file.")
    ] = None,
) -> None:
    """Play shows from scripts. Exits 1 if one does not hold, and 2 for a bad script."""
    if show and len(scripts) > 1:
        raise Problem("--show keeps one rehearsal, so give it one script.")
    if (rig or look) and not watch:
        raise Problem("--rig and --look go with --watch.")
    status = 0
    for path in scripts:
        try:
            script = read_script(path)
            if not watch:
                player.rehearse(script, show)
            elif not _watch(script, rig, look, show):
                say(f"{path}: stopped before its end.")
                break
            say(f"{path}: all {len(script.lines)} steps hold.")
        except (player.Mismatch, Problem) as failure:
            say(str(failure), err=True)
            status = max(status, 2 if isinstance(failure, Problem) else 1)
    raise typer.Exit(status)


def _watch(script: Script, rig: str | None, look: Path | None, show: Path | None) -> bool:
    from toam.cli.on_air import go_on_air, open_outputs
    from toam.look.load import load_look
    from toam.studio.studio import Studio

    wiring, style, wake = load_rig(rig), load_look(look), threading.Event()
    with (
        closing(open_rig(wiring, wake.set)) as hardware,
        open_outputs(style, wiring, Screens.BOTH) as outputs,
        closing(Studio(wiring, hardware.stage, wake.set)) as studio,
    ):
        running = create_show(script.setup, show)
        how = replace(outputs.presentation, scripted=True, lasting=studio.lasting)
        subscribers = outputs.subscribers | studio.outputs
        console = Console(running, hardware, time.monotonic, how, outputs=subscribers)
        studio.attach(console)
        watch = Watch(script, console)
        go_on_air(ThreadLink(ShowThread(console, wake)), outputs)
    if watch.failure:
        raise watch.failure
    return watch.finished
