"""An evening's music and the named sounds, recorded from a real sound server."""

import os
import shutil
import signal
import wave
from array import array
from cmath import exp
from contextlib import ExitStack, closing
from functools import partial
from math import pi, sin
from pathlib import Path

import pytest

from tests.evening.evenings import CARDS, Evening
from tests.screens.sound_server import RATE, sound_server
from tests.screens.test_sound import player_id
from tests.screens.x_servers import until
from toam.formats.sounds import seconds_of, why_unplayable
from toam.launcher.evening_look import look_for, missing_sounds
from toam.look.load import load_look
from toam.problem import Problem
from toam.show.cue_bus import Output
from toam.sound.cues import sound_cue
from toam.sound.speaker import open_speaker

TONES = Path(__file__).with_name("tones")
WINDOW = RATE // 10


def write_tones(file, *tones):
    """Each is its pitch and its seconds, at a quarter of full scale."""
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, 44_100, 0, "NONE", ""))
        for hertz, seconds in tones:
            tenth = array(
                "h", (round(8192 * sin(2 * pi * hertz * n / 44_100)) for n in range(4410))
            )
            sound.writeframes(tenth.tobytes() * round(seconds * 10))


def strength(samples, hertz):
    """1 for one of those tones at full volume."""
    total = sum(each * exp(2j * pi * hertz * n / RATE) for n, each in enumerate(samples))
    return abs(total) / WINDOW / 4096


def slide(music):
    return {"slide": {"title": "Welcome", "music": music}}


class Hall:
    """An evening at its first slide, with the real player behind its cues."""

    def __init__(self, folder, stack, server, order, look=""):
        (folder / "look.yaml").write_text(look or "title: Test")
        self.server, self.usb = server, server.plug_in("USB")
        look = load_look(folder / "look.yaml")
        how = {"sounds": tuple(look.named_sounds)}
        self.night = night = Evening.of(folder, [*order, CARDS], 3, how=how)
        self.speaker, _ = open_speaker(look_for(night.show, look, None))
        stack.enter_context(closing(self.speaker))
        until(lambda: self.speaker.status.ok)
        output = Output(partial(sound_cue, self.speaker), lambda: self.speaker.status)
        night.console.cues.subscribe("player", output)
        self.keys = night.keys
        self.keys("D7" + "2" * 10 + " BB")
        while night.view.phase != "slide":
            self.keys("C")

    def hears(self, levels):
        """Wait until each pitch is at its level."""

        def is_so():
            now = self.usb.samples()[-WINDOW:]
            return all(abs(strength(now, hertz) - level) < 0.04 for hertz, level in levels.items())

        until(is_so)

    def listen(self, seconds):
        start = len(self.usb.samples())
        until(lambda: len(self.usb.samples()) > start + seconds * RATE)
        return self.usb.samples()[start:]

    def warns(self, words):
        def is_so():
            self.night.wait(0.1)
            return any(words in each.text and not each.ok for each in self.night.host.health)

        until(is_so)


@pytest.fixture
def hall(tmp_path, monkeypatch):
    with sound_server() as server, ExitStack() as stack:
        monkeypatch.setenv("PULSE_SERVER", server.env["PULSE_SERVER"])
        yield partial(Hall, tmp_path, stack, server)


@pytest.mark.slow
def test_music_follows_the_scene_through_an_undo_a_pause_and_a_change_of_volume(tmp_path, hall):
    shutil.copy(TONES / "200-hertz.mp3", tmp_path)
    write_tones(tmp_path / "b.wav", (500, 0.3))
    hall = hall([slide("200-hertz.mp3"), {"interval": {"minutes": 5, "music": "b.wav"}}])
    hall.hears({200: 1})
    hall.keys("C")
    hall.hears({200: 0, 500: 1})
    heard = hall.listen(2.5)
    tenths = [strength(heard[at : at + WINDOW], 500) for at in range(0, 25 * WINDOW, WINDOW)]
    assert sum(each > 0.97 for each in tenths) >= 20  # a busy computer may lose a few
    hall.keys("D1C")
    hall.hears({200: 1, 500: 0})
    hall.keys("D6")
    hall.hears({200: 0})
    hall.keys("C D7 11111 BB")
    hall.hears({200: 0.25})
    hall.keys("C C")
    until(lambda: not any(hall.usb.samples()[-RATE // 2 :]))


@pytest.mark.slow
def test_a_tune_keeps_its_place_over_two_slides_a_new_player_and_a_new_output(tmp_path, hall):
    write_tones(tmp_path / "a.wav", (300, 2), (400, 2), (500, 200))
    hall = hall([slide("a.wav"), slide("a.wav")])
    hall.hears({500: 1})
    hall.listen(3)
    start, killed = len(hall.usb.samples()), player_id()
    hall.keys("C")
    hall.listen(0.5)
    os.kill(killed, signal.SIGKILL)
    hall.hears({500: 0})
    hall.hears({500: 1})
    since = hall.usb.samples()[start:]
    assert (
        max(strength(since[at : at + WINDOW], 300) for at in range(0, len(since), RATE // 2)) < 0.1
    )
    hall.usb = hall.server.plug_in("HDMI")
    hall.server.pactl("set-default-sink", hall.usb.sink)
    hall.hears({500: 1})


@pytest.mark.slow
def test_music_drops_under_cues_and_named_sounds_and_comes_back(tmp_path, hall):
    shutil.copy(TONES / "200-hertz.ogg", tmp_path)
    for name, tone in {"cue": (600, 2), "horn": (700, 90), "bed": (800, 0.5)}.items():
        write_tones(tmp_path / f"{name}.wav", tone)
    look = "sounds: {buzzer1: cue.wav, thinking: bed.wav}\nown-sounds: {Air horn: horn.wav}"
    hall = hall([slide("200-hertz.ogg"), slide("200-hertz.ogg")], look)
    hall.hears({200: 1})
    hall.speaker.play("buzzer1")
    hall.hears({200: 0.25, 600: 1})
    hall.hears({200: 1, 600: 0})
    hall.keys("D791")
    hall.hears({200: 0.25, 700: 1})
    hall.keys("D78 D76")
    hall.listen(1.5)
    hall.hears({200: 0.25, 700: 0, 800: 1})
    hall.keys("C")
    hall.hears({200: 1, 800: 0})


@pytest.mark.slow
def test_a_lost_tune_costs_only_itself_and_plays_when_it_is_back(tmp_path, hall):
    for name in ("a.flac", "b.flac", "horn.flac"):
        shutil.copy(TONES / "200-hertz.flac", tmp_path / name)
    hall = hall([slide(""), slide("a.flac"), slide("b.flac")], "own-sounds: {horn: horn.flac}")
    player = player_id()
    (tmp_path / "a.flac").unlink()
    (tmp_path / "horn.flac").unlink()
    (tmp_path / "b.flac").write_text("<html>Not found</html>")
    hall.keys("D791")
    hall.warns("horn.flac is not there")
    hall.keys("C")
    hall.warns("a.flac is not there")
    hall.keys("C")
    hall.warns("b.flac is not an MP3")
    assert any(hall.usb.hears(lambda: hall.speaker.play("buzzer1")))
    shutil.copy(TONES / "200-hertz.flac", tmp_path / "b.flac")
    hall.hears({200: 1})
    assert player_id() == player


def test_a_resume_asks_for_the_scenes_music_and_names_what_has_gone(tmp_path):
    for name in ("a.wav", "horn.wav"):
        write_tones(tmp_path / name, (300, 0.1))
    night = Evening.of(tmp_path, [slide("a.wav"), CARDS], 3)
    night.play_to("slide")
    assert Evening(night.show).ears.music == "a.wav"

    (tmp_path / "a.wav").unlink()
    path = tmp_path / "look.yaml"
    path.write_text("sounds: {opening: gone.mp3}\nown-sounds: {bell: bell.ogg, horn: horn.wav}")
    with pytest.raises(Problem, match=r"line 2, own-sounds, bell: bell\.ogg is not there"):
        load_look(path)
    lost = []
    look = look_for(night.show, load_look(path, lambda kind, why: lost.append(why)), None)
    assert look.sounds == load_look(None).sounds and list(look.named_sounds)[3:] == ["bell", "horn"]
    [told] = missing_sounds(night.show, look, lost)
    assert all(f"{name} is not there" in told.text for name in ("a.wav", "gone.mp3", "bell.ogg"))


@pytest.mark.parametrize("suffix", ["mp3", "ogg", "flac"])
def test_each_format_is_read_whole_or_from_a_second_whatever_its_name(tmp_path, suffix):
    file = Path(shutil.copy(TONES / f"200-hertz.{suffix}", tmp_path / "Étude.WAV"))
    assert why_unplayable(file) is None
    assert [len(each) // 4 for each in seconds_of(file)] == [44_100, 22_050]
    assert [len(each) // 4 for each in seconds_of(file, 1)] == [22_050]


@pytest.mark.parametrize(
    ("names", "cause"),
    [("a/b: a.wav", "letters, digits"), ("a b: a.wav, A-B: a.wav", "twice"), ("a: ''", "no file")],
)
def test_a_bad_named_sound_is_a_fault_in_the_look_file(tmp_path, names, cause):
    write_tones(tmp_path / "a.wav", (300, 0.1))
    (tmp_path / "look.yaml").write_text(f"own-sounds: {{{names}}}")
    with pytest.raises(Problem, match=cause):
        load_look(tmp_path / "look.yaml")
