import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec import json

from tests.cli.running import PI_LIMITS, ROOT, TOAM, run, toam
from tests.screens.x_servers import one_monitor, running, until
from toam.host.guard import GUARD_SECONDS
from toam.host.view import REVEALING
from toam.rules.moves import END
from toam.store.folder import newest_show
from toam.store.last_played import Played, note_for, remember
from toam.store.request import Request
from toam.store.saved_show import SavedShow
from toam.store.starting import create_show, new_setup
from toam.terminal.attach import Showing, connect

pytestmark = pytest.mark.slow
WIRED = (sys.executable, "-m", "tests.cli.wired_shows")


def test_a_game_and_its_bonus_from_pin_edges_and_pty_bytes_to_lamp_pins_and_pixels(tmp_path):
    options = ("--players", "Ada,Ben", "--seed", 1, "--screens", "audience")
    with one_monitor("640x360") as display:
        result = run(*WIRED, "three_on_a_match", tmp_path, *options, env=display.env, cwd=ROOT)
    assert (result.returncode, result.stderr) == (0, "")
    assert "The show is saved" in result.stdout


def test_a_round_of_five_card_risk_from_pins_and_keypad_alone_through_a_pulled_cable(tmp_path):
    systemctl = tmp_path / "systemctl"
    systemctl.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/switched-off\n')
    systemctl.chmod(0o755)
    options = ("--game", "five-card-risk", "--scores", "Ada=0,Ben=0,Cy=0", "--seed", 1)
    env = os.environ | {"PATH": str(tmp_path)}
    result = run(*WIRED, "five_card_risk", tmp_path, *options, env=env, cwd=ROOT)
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "switched-off").read_text() == "poweroff\n"
    assert "There is no display" in result.stdout and "! Keypad" in result.stdout
    assert SavedShow(tmp_path / "show.toam").closed


def state():
    return (played := note_for(None)) and SavedShow(Path(played.show)).last.state


def reaches(phase):
    until(lambda: state() and state().phase == phase, 60)


def host_sees(line, condition):
    """Reads the monitor as a second terminal does. The next key is then no doubled press."""

    def seen():
        line.send_bytes(b"[]")
        views.extend(filter(None, [json.decode(line.recv_bytes(), type=Showing).view]))
        return views and views[-1].say != REVEALING and condition(views[-1])

    views = []
    until(seen)
    time.sleep(GUARD_SECONDS)


def test_with_no_arguments_it_plays_in_two_windows_from_real_key_events():
    with one_monitor("1280x720") as display:
        env = display.env | PI_LIMITS
        with running(*TOAM, "play", env=env, stdin=subprocess.DEVNULL) as console:
            reaches("opening")
            until(lambda: len(display.picture(display.area("host")).getcolors(1 << 20)) > 20, 60)
            x, y, _, _ = display.area("host")

            def press(phase, *keys, words=""):
                display.run("xdotool", *keys)
                reaches(phase)
                step = SavedShow(path).last.origin
                with until(lambda: connect(path)) as line:
                    host_sees(line, lambda view: view.step >= step and words in str(view.notes))

            path = Path(note_for(None).show)
            press("seating", "mousemove", x + 20, y + 20, "key", "space")
            press("category", "type", "--delay", 60, "Ada\rBen\r")
            press("award", "key", "2", "c")
            press("buzz", "key", "space", words="The buzzers are open")
            press("ruling", "key", "m")
            press("solution", "key", "Return")
            display.run("xdotool", "key", "Escape")
            time.sleep(0.5)
            assert console.poll() is None
            display.run("xdotool", "key", "q")
            assert console.wait(60) == 0
    assert [each.name for each in state().seats] == ["Ada", "Ben"]
    assert state().showdown.place == 1 and state().showdown.points(1) == 1


def test_with_no_display_it_takes_keys_from_the_terminal_and_resumes():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    for keys, phase, greeting in ((b" ", "category", b"Starting"), (b"3c", "award", b"Resuming")):
        with running(*TOAM, "play", "--players", "Ada,Ben", **pipes) as console:
            console.stdin.write(keys)
            reaches(phase)
            console.stdin.write(b"\x03q")
            assert console.wait(60) == 0
            assert console.stdout.read().startswith(greeting)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--game", "snap"], "no game called 'snap'"),
        (["--players", "Ada,ada"], "already a contestant called ada"),
        (["--players", "x" * 41], "40 characters"),
        (["--players", "\U00030000"], "no font on this computer"),
        (["--theme", "face"], "no themes"),
        (["--game", "five-card-risk", "--theme", "hearts"], "no theme called 'hearts'"),
        (["--game", "five-card-risk", "--players", "A,B,C,D"], "three podiums"),
        (["--scores", "Ada=lots"], "'Ada=lots' should be"),
        (["--pack", "missing.csv"], "missing.csv: there is no such file"),
        (["--rig", "pi"], "GPIO"),
        (["--show", "no/such/folder.toam"], "folder.toam"),
    ],
)
def test_bad_options_are_explained_and_leave_no_show_behind(arguments, words, tmp_path):
    result = toam("play", *arguments, cwd=tmp_path, timeout=120)
    assert result.returncode == 2 and words in result.stderr and "Traceback" not in result.stderr
    assert note_for(None) is None and newest_show() is None


def test_a_script_is_watched_one_move_for_each_next(tmp_path):
    script, show = tmp_path / "script.yaml", tmp_path / "show.toam"
    script.write_text(
        "game: three-on-a-match\nplayers: [Ada, Ben]\n"
        "steps: [category 1, buzz Ben, expect: {turn: Ben}]\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with running(*TOAM, "rehearse", "--watch", script, "--show", show, **pipes) as console:
        for phase in ("opening", "category", "award", "buzz", "ruling"):
            assert any(line.startswith(b"-- ") for line in console.stdout)  # the next heading
            assert SavedShow(show).last.state.phase == phase
            time.sleep(GUARD_SECONDS)
            console.stdin.write(b"z1c")
        assert console.wait(60) == 0 and b"all 3 steps hold" in console.stdout.read()
    assert SavedShow(show).setup.rehearsal


def test_ctrl_c_closes_a_console_that_has_no_keyboard_to_confirm_on():
    with running(*TOAM, "play", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as console:
        until(lambda: b"Opening titles" in console.stdout.readline(), 60)
        console.send_signal(signal.SIGINT)
        assert console.wait(60) == 0


def test_money_carried_from_a_demo_is_marked_in_the_report(tmp_path):
    toam("demo", "--screens", "none", "--show", tmp_path / "demo.toam")
    setup = new_setup(Request(carry=tmp_path / "demo.toam"))
    create_show(setup, tmp_path / "show.toam").journal.close()
    assert "was won in a demo" in toam("report", tmp_path / "show.toam").stdout


def test_the_bare_command_resumes_a_named_show_with_its_look_and_mirror(tmp_path):
    (tmp_path / "look.yaml").write_text("title: Quiz Night")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    named = (
        "--show",
        "friday.toam",
        "--look",
        "look.yaml",
        "--mirror",
        "stick",
        "--players",
        "A,B",
    )
    with running(*TOAM, "play", *named, cwd=tmp_path, **pipes) as console:
        until((tmp_path / "stick/friday.toam").exists, 60)
        reaches("opening")
        console.kill()
    with running(*TOAM, "play", bufsize=0, **pipes) as console:
        console.stdin.write(b"c")
        until(lambda: SavedShow(tmp_path / "stick/friday.toam").last.state.phase == "category", 60)
        until(lambda: b"on the show's own disk" in console.stdout.readline())
    assert "`toam play` resumes this one" in toam("shows").stdout
    (tmp_path / "look.yaml").write_text("titel: Quiz Night")
    assert "look.yaml, line 1" in toam("play", timeout=120).stderr


def test_a_new_show_does_not_take_the_look_of_one_that_ended_unclosed(tmp_path):
    ended = create_show(new_setup(Request(players=("Ada", "Ben"))), tmp_path / "ended.toam")
    ended.commit(ended.prepare(END))
    ended.journal.close()
    (tmp_path / "look.yaml").write_text("titel: Quiz Night")
    remember(Played(str(tmp_path / "ended.toam"), look=str(tmp_path / "look.yaml")))
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with running(*TOAM, "play", "--players", "Cy,Dee", **pipes) as console:
        assert console.stdout.readline().startswith(b"Starting")
