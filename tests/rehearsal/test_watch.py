"""A watched script: one move for each Next, on the lamps."""

import pytest

from toam.rehearsal.script import read_script
from toam.rehearsal.watch import Watch
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.presentation import Presentation
from toam.store.starting import create_show
from toam_hardware.mock import MockHardware


class Studio:
    def __init__(self, path):
        script = read_script(path)
        self.clock = VirtualClock()
        self.hardware = MockHardware(lambda: None, self.clock)
        show = create_show(script.setup, None)
        self.console = Console(
            show, self.hardware, self.clock, Presentation(audience_screen=True, scripted=True)
        )
        self.watch = Watch(script, self.console)

    def next(self):
        self.hardware.key("C")
        self.clock.run(self.console, 60)
        return self.console.frame.audience.view.phase


@pytest.fixture
def studio(tmp_path):
    def studio(steps):
        path = tmp_path / "script.yaml"
        path.write_text(f"game: three-on-a-match\nplayers: [Ada, Ben]\nsteps: [{steps}]\n")
        return Studio(path)

    return studio


def test_each_next_makes_one_move_and_no_clock_or_button_does(studio):
    watched = studio("category 1, buzz Ben, expect: {turn: Ben}")
    assert [watched.next() for _ in range(3)] == ["category", "award", "buzz"]
    watched.hardware.edge("buzzer1", True)
    watched.clock.run(watched.console, 1)
    assert not watched.hardware.lit
    assert watched.next() == "ruling"
    assert watched.hardware.lit == {"podium2"}
    assert watched.watch.finished and watched.console.frame.audience.rehearsal


def test_a_step_that_does_not_hold_stops_the_console(studio):
    watched = studio("expect: {phase: grid}")
    watched.next()
    assert "step 1" in str(watched.watch.failure)
    assert watched.console.frame.finished
