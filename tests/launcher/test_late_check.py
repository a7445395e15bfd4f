"""An evening's warnings and times follow its first prompt, through the real command."""

import os
import pty
import re
import select
import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue

import pytest

from tests.cli.running import TOAM, toam
from tests.screens.x_servers import running, until
from tests.store.helpers import Night, Played
from toam.evening.playing_out import evening_of
from toam.planning import late_check
from toam.problem import Problem
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

pytestmark = pytest.mark.slow
FILE = Path("evening.yaml")
DOUBTFUL = """
players: [Ada, Ben, Cy]
prizes: {places: [10, 20, 3, 2]}
order:
  - standings
  - {play: five-card-risk}
"""
WARNINGS = ("more prizes than places", "a lower place wins more", "so they are empty")


@pytest.fixture(autouse=True)
def evening(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_text(DOUBTFUL)


def hears_every_warning(console):
    console.sees("Opening titles")
    assert "warning" not in console.log
    on_the_monitor = [console.sees("! Reading") for _ in WARNINGS]
    assert all(any(each in line for line in on_the_monitor) for each in WARNINGS)
    assert all("evening.yaml, line" in line for line in on_the_monitor)


def checkers_of(pid):
    command = ["pgrep", "-P", str(pid), "-f", late_check.__name__]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state) and not state.startswith("Z")


def test_the_prompt_comes_first_and_then_every_warning_of_the_check():
    with Played("--evening", FILE) as console:
        hears_every_warning(console)
    checked = toam("evening", "check", FILE).stdout
    assert len(re.findall(r"evening\.yaml, line", checked)) == len(WARNINGS)


def test_a_translated_show_is_warned_of_the_starters_english():
    FILE.write_text("players: [Ada, Ben, Cy]\norder: [play: five-card-risk]")
    Path("look.yaml").write_text("language: de")
    with Played("--evening", FILE, "--look", "look.yaml") as console:
        assert "the show is in German, but the starter questions" in console.sees("! Reading")


def test_a_kill_leaves_no_process_and_loses_no_warning():
    with Played("--evening", FILE) as console:
        [checker] = until(lambda: checkers_of(console.process.pid))
    until(lambda: not is_running(checker))
    with Played() as console:
        hears_every_warning(console)


def test_a_terminals_page_shows_them_and_they_are_printed_only_once_it_has_gone():
    ours, theirs = pty.openpty()
    said = b""

    def has_said(text):
        nonlocal said
        while select.select([ours], [], [], 0)[0]:
            said += os.read(ours, 65536)
        return text in said

    command = (*TOAM, "play", "--evening", FILE, "--screens", "none")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with running(*command, env=os.environ | {"TERM": "xterm"}, **streams) as console:
        until(lambda: has_said(b"! Reading"))
        console.terminate()
        until(lambda: has_said(b"The show is saved"))
    os.close(ours)
    os.close(theirs)
    page, after = said.decode().split("\x1b[?1049l")
    assert not re.search(r"(?<!! Reading )evening\.yaml, line", page)
    assert all(each in after for each in WARNINGS)


def answers_for(setup):
    answers = SimpleQueue()
    with late_check.LateCheck(setup, None, answers.put, answers.put):
        yield from iter(lambda: answers.get(timeout=120), None)


def test_the_hosts_times_are_those_of_the_run_sheet():
    late = new_setup(Request(evening=FILE), timed=False)
    assert not evening_of(late).table.rules.seconds
    seconds = evening_of(new_setup(Request(evening=FILE))).table.rules.seconds
    assert next(answers_for(late)) == seconds and all(seconds)


def test_an_evening_with_an_entrance_and_a_fixed_time_is_played_out():
    introduced = DOUBTFUL.replace("Ada", "{name: Ada, about: Our champion}")
    FILE.write_text(f"{introduced}  - slide: {{title: Raffle, minutes: 10}}")
    assert next(answers_for(new_setup(Request(evening=FILE), timed=False)))[-1] == 600


def test_the_host_is_told_if_the_evening_could_not_be_played_out(monkeypatch):
    monkeypatch.setattr(late_check, "COMMAND", (sys.executable, "-c", "raise SystemExit(1)"))
    assert next(answers_for(new_setup(Request(evening=FILE), timed=False))) == [late_check.FAILED]


def test_the_host_reads_how_late_it_is_only_once_the_times_are_known():
    night = Night(create_show(new_setup(Request(evening=FILE), timed=False), None))
    night.keys("C", gap=240)
    assert "Running" not in dict(night.host.running_order)
    night.show.estimates = (60, 600)
    night.console.tick()
    assert dict(night.host.running_order)["Running"] == "3 min behind"


def test_rules_that_never_let_a_game_end_still_stop_the_show():
    Path("rules.yaml").write_text(
        "three-on-a-match:\n"
        "  awards: {least: 0, most: 0, free-percent: 0}\n"
        "  showdown: {point: 0, sweep: 0}\n"
    )
    FILE.write_text("players: [Ada, Ben]\nrules: rules.yaml\norder: [{play: three-on-a-match}]")
    with pytest.raises(Problem, match="still going"):
        new_setup(Request(evening=FILE), timed=False)
