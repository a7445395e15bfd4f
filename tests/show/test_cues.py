"""Cues come when the audience sees the thing, and no output can hold up another."""

import threading
import time
from contextlib import closing

import pytest

from tests.show.crew import Crew, staged_setup
from tests.store.helpers import eventually
from toam.rules.controls import Lamps
from toam.running.console import Console
from toam.running.link import ThreadLink
from toam.running.thread import ShowThread
from toam.show import cue_bus
from toam.show.cue_bus import Output
from toam.store.starting import create_show
from toam_hardware.mock import MockHardware

ON_SCREEN = {"audience_screen": True}


def names(crew):
    return [cue.name for cue in crew.cues if cue.name not in ("chase", "step")]


def about_to_match():
    crew = Crew(how=ON_SCREEN).until("grid")
    crew.keys("1C0C9", gap=1)
    crew.cues.clear()
    crew.keys("C", gap=0.1)
    return crew


def test_a_cue_says_who_and_how_much_when_the_audience_sees_it():
    crew = about_to_match()
    crew.wait(1)
    turning, jackpot = crew.cues[:2]
    assert (turning.name, turning.lamps, turning.amount) == ("reveal", Lamps((), (0, 1, 2)), 0)
    assert (jackpot.name, jackpot.contestant, jackpot.podium) == ("jackpot", "Ada", 0)
    assert jackpot.amount == 50_000 and jackpot.at == pytest.approx(crew.screen.revealed)


def test_a_pause_in_mid_reveal_keeps_the_sound_and_the_lamps_with_the_picture():
    crew = about_to_match()
    crew.keys("D6", gap=0.1)
    crew.wait(30)
    assert names(crew) == ["reveal", "pause"] and "jackpot" not in crew.ears.cues
    assert crew.rig.lit == {"header1", "header2", "header3"} and "atch" not in str(crew.host.recent)
    crew.keys("C", gap=0.1)
    assert crew.screen.view.phase == "grid"
    crew.wait(1)
    assert names(crew)[2:] == ["carry-on", "reveal", "jackpot"] and crew.view.phase == "match"


def test_a_pause_ends_a_celebration():
    crew = about_to_match()
    crew.keys("CD6", gap=0.35)
    crew.cues.clear()
    crew.wait(5)
    assert not crew.cues and not crew.rig.lit and crew.ears.cues[-1] == "(hush)"


def test_a_result_undone_behind_the_holding_screen_is_never_told():
    crew = about_to_match()
    crew.keys("D6 D1C D", gap=0.1)
    assert "$40 yellow" not in str(crew.host)
    crew.keys("BC")
    crew.wait(5)
    assert crew.view.phase == "grid" and "jackpot" not in names(crew)


def test_a_correction_made_behind_the_holding_screen_sounds_when_it_comes_down():
    crew = Crew(game="five-card-risk", how=ON_SCREEN).until("truth")
    crew.keys("D6")
    crew.cues.clear()
    crew.menu("Corrections", "Overrule", "Confirm")
    assert not crew.cues
    crew.keys("C")
    assert names(crew) in (["carry-on", "right"], ["carry-on", "wrong"])


def test_skip_undo_and_resume_are_cues_and_replay_no_jackpot():
    crew = about_to_match()
    crew.wait(0.25)
    crew.keys("C C D1C")
    assert names(crew) == ["reveal", "skip", "jackpot", "reveal", "undo"]
    assert names(Crew(crew.show)) == ["resume"]


def test_an_output_that_raises_costs_only_itself():
    broken = [True]
    crew = Crew(outputs={"desk": Output(lambda cue: 1 / (not broken))}).until("ruling")
    assert crew.rig.lit == {"podium1"} and crew.ears.cues[-1] == "buzzer1"
    assert "Desk output failed (ZeroDivisionError)" in crew.host.warnings[0]
    broken.clear()
    crew.keys("A")
    assert not crew.host.warnings


@pytest.mark.parametrize("hung", ["lamp", "desk"])
def test_an_output_that_hangs_costs_only_itself_and_then_catches_up(hung, monkeypatch):
    monkeypatch.setattr(cue_bus, "HUNG_SECONDS", 0.01)
    wake, free, heard = threading.Event(), threading.Event(), {"lamp": [], "desk": []}

    def output(name):
        return Output(lambda cue: (name != hung or free.wait(), heard[name].append(cue.name)))

    free.set()
    hardware, outputs = MockHardware(wake.set, time.monotonic), {n: output(n) for n in heard}
    console = Console(create_show(staged_setup(), None), hardware, time.monotonic, outputs=outputs)
    free.clear()
    with closing(console), ShowThread(console, wake) as thread:
        link = ThreadLink(thread)
        for step, keys in enumerate(("c", "1c", "bc", "1"), 1):  # B keeps C from being doubled
            for key in keys:
                link.typed(key)
            eventually(lambda step=step: link.frame().host.step == step)
        other = "desk" if hung == "lamp" else "lamp"
        eventually(lambda: "buzz" in heard[other])
        eventually(lambda: "is not answering" in str(link.frame().host.warnings))
        assert heard[hung] == ["resume"]
        free.set()
        eventually(lambda: heard[hung] == heard[other])
