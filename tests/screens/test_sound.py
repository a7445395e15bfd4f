"""Playback is recorded by OpenAL's own wave writer, in a process with no display."""

import os
import subprocess
import sys
from array import array
from math import log10, sqrt
from typing import get_args

import pytest

from tests.screens.x_servers import running, until
from toam.look.sounds import read_sound
from toam.show.frames import Cue

RATE = 32_000
SHOW = """
import sys
from toam.look.load import load_look
from toam.sound.speaker import open_speaker
speaker, status = open_speaker(load_look(None), lambda news: print(news.ok, news.text, flush=True))
for line in sys.stdin:
    eval(line)
    print("done", flush=True)
assert "pyglet" not in sys.modules
"""


def level(samples):
    return sqrt(sum(sample * sample for sample in samples) / max(len(samples), 1)) / 32768


def samples_of(look, cue):
    return array("h", read_sound(look.sounds[cue]).samples)


def sound_card(folder):
    """The environment for a device that writes to folder/card/out.wav, if that folder is there."""
    (folder / "alsoft.conf").write_text(
        f"drivers=wave\nchannels=mono\nsample-type=int16\nfrequency={RATE}\ndither=false\n"
        f"[wave]\nfile={folder}/card/out.wav\n"
    )
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return env | {"ALSOFT_CONF": str(folder / "alsoft.conf"), "ALSOFT_DRIVERS": "wave"}


class Recording:
    def __init__(self, process, file):
        self.process, self.file = process, file

    def do(self, call):
        print(call, file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "done\n"

    def samples(self):
        data = self.file.read_bytes()[100:]
        return array("h", data[: len(data) // 2 * 2])

    def of(self, call):
        """What came out, from the first sound to the next long silence."""
        start = len(self.samples())
        self.do(call)
        until(lambda: any(heard := self.samples()[start:]) and not any(heard[-RATE // 3 :]))
        heard = self.samples()[start:]
        sounding = [index for index, sample in enumerate(heard) if sample]
        return heard[sounding[0] : sounding[-1]]


@pytest.fixture
def recording(tmp_path, request):
    if getattr(request, "param", True):
        (tmp_path / "card").mkdir()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running(sys.executable, "-c", SHOW, env=sound_card(tmp_path), text=True, **pipes) as show:
        yield Recording(show, tmp_path / "card" / "out.wav")
        assert show.communicate(timeout=60)[1] == ""
        assert show.returncode == 0


def test_a_cue_comes_out_whole_and_obeys_the_volume_and_hush(look, recording):
    assert recording.process.stdout.readline().startswith("True")
    cue = samples_of(look, "buzzer1")
    loud = recording.of("speaker.play('buzzer1')")
    assert len(loud) == pytest.approx(len(cue), rel=0.02)
    assert level(loud) == pytest.approx(level(cue), rel=0.3)
    soft = recording.of("speaker.set_volume(0.5), speaker.play('buzzer1')")
    assert level(soft) == pytest.approx(level(loud) / 4, rel=0.1)

    start = len(recording.samples())
    recording.do("speaker.play('opening')")
    until(lambda: any(recording.samples()[start:]))
    recording.do("speaker.hush()")
    until(lambda: not any(recording.samples()[-RATE // 3 :]))
    assert sum(map(bool, recording.samples()[start:])) < len(samples_of(look, "opening")) * 0.8

    start = len(recording.samples())
    recording.do("speaker.set_volume(0), speaker.play('jackpot')")
    until(lambda: len(recording.samples()) > start + RATE)
    assert not any(recording.samples()[start:])


@pytest.mark.parametrize("recording", [False], indirect=True)
def test_with_no_device_it_says_so_and_takes_one_that_is_plugged_in_later(recording):
    assert recording.process.stdout.readline() == "False is off (no sound device)\n"
    recording.do("speaker.play('right'), speaker.hush(), speaker.set_volume(0.9)")
    recording.file.parent.mkdir()
    assert recording.process.stdout.readline().startswith("True")
    assert level(recording.of("speaker.play('wrong')")) > 0.02


@pytest.mark.parametrize("cue", get_args(Cue))
def test_each_cue_is_prompt_level_unclipped_and_ends_without_a_click(look, cue):
    samples = samples_of(look, cue)
    loudest = max(level(samples[at : at + 3200]) for at in range(0, len(samples), 1600))
    assert -28 < 20 * log10(loudest) < -10
    assert max(map(abs, samples)) < 0.8 * 32768
    assert level(samples[:3200]) > 0.005
    assert samples[0] == 0 and abs(samples[-1]) < 10


def test_the_reels_stop_on_each_second(look):
    samples = samples_of(look, "reels")
    for stop in (RATE, 2 * RATE, 3 * RATE):
        assert level(samples[stop : stop + 1600]) > 3 * level(samples[stop - 1600 : stop])
