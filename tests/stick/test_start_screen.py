"""`toam start`, as the service runs it, worked from a keypad."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import zxingcpp

from tests.cli.running import PI_LIMITS, TOAM
from tests.hardware.fake_controller import FakeController
from tests.ports import free_port
from tests.screens.x_servers import LEFT, RIGHT, running, two_monitors, until
from tests.stick.evenings import scattered
from toam.bench.restart import AS_SYSTEMD
from toam.host.guard import GUARD_SECONDS
from toam.planning.saving import save_zip
from toam.store.folder import shows_folder
from toam.store.saved_show import SavedShow
from toam_hardware.interface import KEYS

pytestmark = pytest.mark.slow


class Pi:
    def __init__(self, home, keypad):
        self.home, self.keypad, self.log, self._read = home, keypad, home / "log", 0
        (home / "rig.yaml").write_text(f"controller: {{port: {keypad.port}}}")
        (home / "bin").mkdir()
        (home / "bin/systemctl").write_text('#!/bin/sh\necho "systemctl was asked to $1"')
        (home / "bin/systemctl").chmod(0o755)
        self.stick = home / "sticks/BLUE"
        self.stick.parent.mkdir()

    @contextmanager
    def booted(self, *options, env=os.environ):
        path = f"{self.home}/bin:{env['PATH']}"
        own = {"HOME": str(self.home), "PATH": path, "TOAM_STICKS": str(self.stick.parent)}
        command = (*AS_SYSTEMD, *TOAM, "start", "--rig", self.home / "rig.yaml", *options)
        with self.log.open("a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            with running(*command, env=env | PI_LIMITS | own, **streams) as console:
                try:
                    yield console
                finally:
                    print(self.log.read_text()[-3000:])
        assert "Traceback" not in self.log.read_text()

    def says(self, text):
        self._read = until(lambda: self.log.read_text().find(text, self._read) + 1, 25)

    def press(self, keys, then=""):
        self.keypad.wait_connected()
        for key in keys:
            time.sleep(GUARD_SECONDS + 0.05)
            self.keypad.key(key)
        if then:
            self.says(then)


@pytest.fixture
def pi(tmp_path):
    with FakeController(tmp_path / "keypad") as keypad:
        yield Pi(tmp_path, keypad)


def shows():
    return sorted(shows_folder().glob("*.toam"))


def test_from_a_stick_to_its_results_past_a_practice_a_pulled_stick_and_a_power_cut(pi, tmp_path):
    (pocket := tmp_path / "pocket").mkdir()
    save_zip(scattered(tmp_path / "laptop"), pocket / "harvest.zip")
    shutil.rmtree(tmp_path / "laptop")
    with pi.booted() as console:
        pi.says("Put in a stick")
        pocket.rename(pi.stick)
        pi.says("1: harvest (on BLUE)")
        pi.press("1", then="2: Practise")
        pi.press("2C", then="Opening titles")
        practice = Path(re.search("Starting (/.*)", pi.log.read_text())[1])
        assert SavedShow(practice).setup.rehearsal
        pi.press("CD85C", then="1: harvest (on BLUE)")
        assert not shows() and not (pi.stick / "toam shows").exists()
        pi.press("1", then="2: Practise")
        pi.press("1C", then="Fingerprint")
        until(lambda: list(pi.stick.glob("toam shows/*.toam")))
        pi.stick.rename(pocket)
        pi.press("C")
        until(lambda: SavedShow(shows()[0]).last.number)
        console.kill()
    with pi.booted() as console:
        pi.says("Resuming")
        pi.says("-- ")
        pi.press("D84C", then="Press D 8 5 C")
        pi.press("D85C", then="not on the stick yet")
        back = pocket.rename(pi.stick.with_name("BLUE1"))
        pi.says("safe to pull")
        pages = sorted(back.glob("*.html"))
        assert [each.name.split()[0] for each in pages] == ["Report", "Results"]
        assert all("Harvest Night" in each.read_text() for each in pages)
        pi.press("0C", then="systemctl was asked to poweroff")
        assert console.wait(60) == 0
    assert len(shows()) == 1 and "is left out" not in pi.log.read_text()


def test_a_practice_is_not_resumed_and_the_host_is_asked_about_phones(pi):
    (pi.stick / "Quiz").mkdir(parents=True)
    (pi.stick / "Quiz/night.yaml").write_text("title: Pub Quiz\ntables: 3\norder: [play: quiz]")
    with pi.booted() as console:
        pi.says("1: Pub Quiz (on BLUE)")
        pi.press("1", then="2: Practise")
        pi.press("2C", then="4: Yes, use phones")
        pi.press("5", then="Opening titles")
        console.kill()
    with pi.booted() as console:
        pi.says("1: Pub Quiz (on BLUE)")
        console.terminate()
        assert console.wait(60) == 0


def test_problems_are_shown_without_answers_and_a_stick_reads_nothing_of_the_card(pi):
    (pi.home / "private.csv").write_text("statement,answer\nTea is wet,true")
    pi.stick.mkdir()
    order = "players: Ada, Ben\norder: [play: five-card-risk]\n"
    rows = "statement,answer\nTea is wet,true\nSnow is hot,Timbuktu\nTea is wet,false"
    (pi.stick / "quiz.csv").write_text(rows)
    (pi.stick / "a.zip").write_text("cut short")
    (pi.stick / "b.yaml").write_text(f"{order}packs: quiz.csv\nprizes: {{places: [3, 2, 1]}}")
    (pi.stick / "c.yaml").write_text(f"{order}packs: {pi.home}/private.csv")
    with pi.booted():
        pi.says("3: BLUE/c.yaml")
        pi.press("1", then="it is damaged")
        pi.press("B2", then="It can be played, but")
        pi.says("quiz.csv, row 3")
        pi.press("B3", then="cannot be played")
    assert not [each for each in ("Timbuktu", "Snow", "Tea") if each in pi.log.read_text()]


def test_the_rig_is_tested_from_the_keypad(pi):
    with pi.booted():
        pi.says("D: More")
        pi.press("D1")
        for key in KEYS:
            pi.says(f"Press key {key}")
            pi.keypad.key(key)
        pi.says("All is well")


def test_options_that_name_a_game_play_it_at_once(pi):
    with pi.booted("--game", "five-card-risk"):
        pi.says("Fingerprint")
    assert "One game" not in pi.log.read_text()


def test_only_the_host_sees_the_link_and_it_ends_when_they_leave(pi, tmp_path):
    port = free_port()
    with two_monitors(tmp_path) as display:

        def codes():
            return [each.text for each in zxingcpp.read_barcodes(display.picture(LEFT))]

        def type_in(keys, then):
            for key in keys:
                time.sleep(GUARD_SECONDS + 0.05)
                display.run("xdotool", "key", key)
            pi.says(then)

        with pi.booted("--web", f"127.0.0.1:{port}", env=display.env):
            until(lambda: display.area("host") == LEFT and display.has_keyboard("host"))
            until(lambda: len(display.picture(LEFT).getcolors(1 << 20)) > 20)
            type_in("a", then="1: Show the link")
            assert not codes()
            type_in("1c", then="Scan this")
            (link,) = until(codes)
            assert link.startswith(f"http://127.0.0.1:{port}/prepare#")
            assert not zxingcpp.read_barcodes(display.picture(RIGHT))
            socket.create_connection(("127.0.0.1", port)).close()
            type_in("b", then="One game")
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", port))
            started_with = display.window("host")
            type_in("1", then="1: Play")
            type_in("1c", then="Fingerprint")
            until(lambda: display.window("host") != started_with and display.area("host") == LEFT)
    assert link.partition("#")[2] not in pi.log.read_text()


def test_after_a_show_the_sign_stays_in_its_language(pi, tmp_path):
    pi.stick.mkdir()
    (pi.stick / "look.yaml").write_text("language: de")
    evening = "title: Abend\nlook: look.yaml\nplayers: Ada, Ben\norder: [play: five-card-risk]"
    (pi.stick / "night.yaml").write_text(evening)
    with two_monitors(tmp_path) as display:

        def first_picture():
            """The host's window is dark until the big screen has its picture."""
            until(lambda: display.area("host") == LEFT and display.picture(LEFT).getbbox())
            return display.picture(RIGHT)

        with pi.booted("--look", pi.stick / "look.yaml", env=display.env):
            pi.says("1: Abend")
            in_german = first_picture()
        with pi.booted(env=display.env):
            pi.says("1: Abend")
            assert first_picture() != in_german
            pi.press("1", then="2: Practise")
            pi.press("2C", then="Fingerprint")
            first_picture()
            pi.press("D85C", then="1: Abend")
            until(lambda: display.picture(RIGHT) == in_german, 20)
