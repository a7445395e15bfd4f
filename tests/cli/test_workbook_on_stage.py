"""A workbook that LibreOffice saved, in real windows, from real keys, with the sound recorded."""

import subprocess
import time
from contextlib import ExitStack
from itertools import groupby

import pytest
from msgspec import json

from tests.cli.running import PI_LIMITS, ROOT, TOAM, toam
from tests.screens.sound_server import sound_server
from tests.screens.test_music import WINDOW, strength
from tests.screens.test_two_monitors import shows_answer
from tests.screens.x_servers import one_monitor, running, until
from toam.host.guard import GUARD_SECONDS
from toam.host.view import REVEALING
from toam.packs.load import load_packs
from toam.packs.media_files import MediaFiles
from toam.terminal.attach import Showing, connect

pytestmark = pytest.mark.slow
WORKBOOK = ROOT / "tests/packs/samples/illustrated/quiz.xlsx"
RULES = "three-on-a-match: {grid: {must-go: 9000}, clocks: {buzz: 600, answer: 600}}"
PLAYING = "The clip is playing."


class Stage(ExitStack):
    """It reads the host's view as a second terminal does."""

    def __init__(self, folder, *options):
        super().__init__()
        self.file, self.pack = folder / "show.toam", load_packs((WORKBOOK,)).pack
        (folder / "rules.yaml").write_text(RULES)
        self.display = self.enter_context(one_monitor("1280x400"))
        sound = self.enter_context(sound_server())
        self.speaker = sound.plug_in("Hall")
        self.env = self.display.env | PI_LIMITS | {"PULSE_SERVER": sound.env["PULSE_SERVER"]}
        self.start("--pack", WORKBOOK, "--rules", folder / "rules.yaml", "--seed", "1", *options)

    def start(self, *options):
        command = (*TOAM, "play", "--show", self.file, *options)
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        self.console = self.enter_context(running(*command, env=self.env, **quiet))
        self.line, self.host = self.enter_context(until(lambda: connect(self.file))), None
        x, y, _, _ = self.display.area("host")
        until(lambda: len(self.display.picture(self.display.area("host")).getcolors(1 << 20)) > 20)
        self.display.run("xdotool", "mousemove", x + 20, y + 20)
        self.sees("")

    def sees(self, words):
        def seen():
            self.line.send_bytes(b"[]")
            self.host = json.decode(self.line.recv_bytes(), type=Showing).view or self.host
            if (host := self.host) is None or host.say == REVEALING:
                return False
            return words in str((host.heading, host.say, host.notes, host.keys, host.recent[:2]))

        until(seen)

    def press(self, keys, then):
        time.sleep(GUARD_SECONDS)
        self.display.run("xdotool", "key", "--delay", 60, *keys.split())
        self.sees(then)

    def key_for(self, words):
        def offered():
            self.sees("")
            return next((each.key for each in self.host.keys if words in each.label), None)

        return until(offered)

    @property
    def question(self):
        return self.pack.by_id[self.host.question.id]

    def shows(self, picture, share=0.02):
        """Waits until the colour at the picture's middle covers that much of the big screen."""
        image = MediaFiles(lambda: self.pack).image(picture.digest).convert("RGB")
        wanted = image.getpixel((image.width // 2, image.height // 2))

        def covered():
            window = self.display.picture(self.display.area("audience"))
            pixels = window.width * window.height
            near = (
                count
                for count, colour in window.getcolors(pixels)
                if max(abs(a - b) for a, b in zip(colour, wanted, strict=True)) < 4
            )
            return sum(near) / pixels

        until(lambda: covered() > share if share else covered() < 0.01)

    def end_of_the_clip(self):
        """Waits until no clip is playing and the recording has caught up, and gives its length."""
        until(lambda: self.sees("") or PLAYING not in self.host.notes)
        end = len(self.speaker.samples()) + 5 * WINDOW
        until(lambda: len(self.speaker.samples()) >= end)
        return end

    def beeps(self, keys):
        """Counts those that are heard, from these keys until the clip ends."""
        start = self.end_of_the_clip()  # One that began with its question may still be playing.
        self.press(keys, PLAYING)
        end = self.end_of_the_clip()
        heard = self.speaker.samples()[start:end]
        tenths = (heard[at : at + WINDOW] for at in range(0, len(heard) - WINDOW, WINDOW))
        hertz = 440 + 11 * self.question.clip.start  # each part of the recording has its own
        runs = groupby(strength(each, hertz) > 0.25 for each in tenths)
        return sum(sounding and len([*run]) >= 3 for sounding, run in runs)

    def pick(self, category):
        self.press(f"{self.key_for(category)} c", "First question")

    def rule(self):
        self.sees("The buzzers are open")
        self.press("z", "Ada answers")
        self.press("a", "Ada is right")

    def play_out(self):
        while "Next question" in str(self.host.keys):
            self.press("c", "Recognise Ada")
            if self.question.picture:
                self.shows(self.question.picture)
            self.rule()
        self.press("c", "Showdown result")
        self.press("c", "Grid or pass")
        self.press("b", "pick a category")


def test_three_on_a_match_with_a_pause_an_undo_a_spare_and_a_restart(tmp_path):
    with Stage(tmp_path, "--players", "Ada,Ben") as stage:
        stage.press("d 9 1 c", "Opening titles")
        stage.press("c", "pick a category")
        stage.pick("Colours")
        stage.press("c", "The buzzers are open")
        red = stage.question.picture
        stage.shows(red)
        stage.press("d 6", "Paused")
        stage.shows(red, share=0)
        stage.press("c", "The buzzers are open")
        stage.shows(red)
        stage.press("d 4 3 c", "thrown out")
        assert stage.question.answer == "Orange"
        stage.shows(stage.question.picture)
        stage.rule()
        stage.play_out()

        stage.pick("Shapes")
        stage.press("c", "The buzzers are open")
        assert stage.host.choices_to_read() == ("A: Triangle", "B: Square", "C: Pentagon")
        until(lambda: shows_answer(stage.display, stage.display.area("host")))
        shape = stage.question
        stage.rule()
        stage.shows(shape.answer_picture)
        stage.press("d 1 c", "Ada answers")
        stage.shows(shape.picture)
        stage.console.kill()
        stage.console.wait()
        stage.start()
        stage.sees("Ada answers")
        stage.shows(shape.picture)
        stage.press("a", "Next question")  # The last moves still tell of the undone ruling.
        stage.play_out()

        stage.pick("Beeps")
        assert stage.beeps("c") == 1
        stage.rule()
        assert stage.beeps("c") == 2
        stage.press("z", "Ada answers")
        assert stage.beeps("asterisk") == 2
    report = json.decode(toam("report", stage.file, "--json").stdout)
    named = [each["question"] for each in report["rulings"]]
    assert named[:2] == ["What colour is this? (Orange)", "What colour is this? (Green)"]
    assert report["verified"]


def test_five_card_risk(tmp_path):
    with Stage(tmp_path, "--game", "five-card-risk", "--players", "Ada,Ben,Cy") as stage:
        stage.press("c", "picks a line")
        for name in ("Ada", "Ben", "Cy"):
            stage.press("1", f"{name} picks the top line")
        stage.press("c", "What each question is worth")
        seen = set()
        while len(seen) < 2:
            stage.press("c", "True or false:")
            question = stage.question
            if question.picture:
                stage.shows(question.picture)
            else:
                assert stage.beeps("asterisk") == question.clip.start // 10 + 1
            seen.add(bool(question.picture))
            stage.press("a", "locked in as true")
            stage.press("c", "said true")
