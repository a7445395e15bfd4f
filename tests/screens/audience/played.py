"""Real frames, from the example rehearsal scripts."""

from functools import cache
from pathlib import Path

from toam.rehearsal.player import Player
from toam.rehearsal.script import read_script
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.screens.audience.big_screen import SETTLE
from toam.show.lamps import lamp_names
from toam.show.presentation import Presentation
from toam.store.starting import create_show
from toam_hardware.mock import MockHardware

SCRIPTS = sorted((Path(__file__).parents[3] / "examples" / "rehearsals").glob("*.yaml"))


@cache
def played(path):
    script, clock = read_script(path), VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    how = Presentation(audience_screen=True)
    console = Console(create_show(script.setup, None), hardware, clock, how)
    frames = []

    def lamps():
        """As they will be after the reveal, for which a script does not wait."""
        return lamp_names(console.show.game.controls(console.show.state).lamps)

    for _ in Player(script, console, lamps).moves():
        frames.append(console.frame.audience)
        if frames[-1].revealing:
            clock.run(console, frames[-1].revealed - clock.now + 0.001)
            frames.append(console.frame.audience)
        clock.now += SETTLE
    frames.append(console.frame.audience)
    console.close()
    return frames
