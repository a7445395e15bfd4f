"""The process that plays the sounds, through SDL's mixer, which mixes without Python's help.

Pickled orders come on standard input. Once a second, a line of JSON goes to standard output:
whether all is well, the words for the host, the names of the outputs, where the music is, and
whether anything can be heard.
"""

import json
import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from threading import Event, Lock, Thread

import pygame
from pygame import mixer

from toam.formats.sounds import RATE
from toam.look.sounds import read_sound
from toam.sound.outputs import SYSTEM_DEFAULT, Output, find_outputs, named
from toam.sound.track import Track
from toam.sound.tracks import CHANNELS, Tracks

CHECK_SECONDS = 1.0
STALE_SECONDS = 1.0  # a cue held up this long would belong to some other moment
FADE_STEP_SECONDS = 0.025
FRAMES_A_MIX = 2048  # with fewer, sound breaks up while every core is busy


class Player:
    def __init__(self, files: dict[str, bytes | Path], wanted: str, volume: float) -> None:
        self._files = {cue: read_sound(e) if isinstance(e, Path) else e for cue, e in files.items()}
        self._wanted, self._volume = wanted, volume
        self.checked = Event()
        self._sounds: dict[str, mixer.Sound] = {}
        self.tracks = Tracks()
        self.position = ("", 0)
        self.audible = False
        self._opened: object = None
        self._lock = Lock()

    def play(self, cue: str, asked: float) -> None:
        if cue in self._sounds and time.monotonic() < asked + STALE_SECONDS:
            self._sounds[cue].stop()
            self._sounds[cue].play()
            self._advance(0)

    def play_named(self, file: Path, asked: float) -> None:
        if time.monotonic() < asked + STALE_SECONDS:
            self.tracks.play_once(file)

    def stop_named(self) -> None:
        self.tracks.stop_sounds()

    def set_loops(self, music: Path | None, bed: Path | None, paused: bool, start: int = 0) -> None:
        self.tracks.loop("music", music, start)
        self.tracks.loop("bed", bed)
        self.tracks.pause_music(paused)

    def set_clip(
        self, file: Path, part: tuple[float, float | None, float], take: int, paused: bool
    ) -> None:
        self.tracks.set_clip(lambda: Track(file, False, *part), take, paused)

    def stop_clip(self) -> None:
        self.tracks.stop_clip()

    def hush(self) -> None:
        self.stop_named()
        for sound in self._sounds.values():
            sound.stop()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for sound in self._sounds.values():
            sound.set_volume(volume**2)  # squared, so that equal steps sound about equal

    def _advance(self, seconds: float) -> None:
        under_cue = any(mixer.Channel(CHANNELS + n).get_busy() for n in range(len(self._sounds)))
        self.tracks.advance(seconds, self._volume**2, under_cue)

    def stream(self) -> None:
        """If this fails the process ends, so that the console starts another."""
        try:
            while True:
                before = time.monotonic()
                time.sleep(FADE_STEP_SECONDS)
                with self._lock:
                    self._advance(time.monotonic() - before)
        finally:
            os._exit(1)

    def obey(self) -> None:
        """Follows orders until the console closes or dies."""
        self.checked.wait(STALE_SECONDS)  # A cue may come before the device is open.
        try:
            while True:
                method, *arguments = pickle.load(sys.stdin.buffer)
                with self._lock:
                    getattr(self, method)(*arguments)
        finally:
            os._exit(0)

    def check(self) -> tuple[bool, str, list[str]]:
        """Move to the output that is now the right one."""
        outputs, connected = find_outputs()
        chosen = named(self._wanted, outputs) if self._wanted else None
        output = chosen or next(iter(outputs), None)
        # With no server to ask, any change among the devices may have cut ours off.
        route = output and (output.sink or outputs)
        if route != self._opened or not (connected and self._sounds):
            with self._lock:
                self._open(output)
            self._opened = route
        with self._lock:
            trouble, self.position = self.tracks.trouble(), self.tracks.music_position()
        names = [each.name for each in outputs if each != SYSTEM_DEFAULT]
        self.audible = bool(output and self._sounds and not output.muted)
        if not (output and self._sounds):
            return False, "is off (no sound device)", names
        if output.muted:
            return False, f"is muted on {output.name}", names
        if self._wanted and not chosen:
            return False, f"is on {output.name}, since “{self._wanted}” is not there", names
        if trouble:
            return False, f"is on, but {trouble}", names
        return True, f"is on {output.name}", names

    def _open(self, output: Output | None) -> None:
        self._sounds = {}
        self.tracks.use([])
        mixer.quit()
        if output is None:
            return
        if output.sink:
            os.environ.update(SDL_AUDIODRIVER="pulseaudio", PULSE_SINK=output.sink)
        device = None if output.sink or output == SYSTEM_DEFAULT else output.name
        with suppress(pygame.error):
            mixer.init(RATE, buffer=FRAMES_A_MIX, devicename=device, allowedchanges=0)
            if mixer.get_driver() != "dummy":
                mixer.set_num_channels(CHANNELS + len(self._files))
                mixer.set_reserved(CHANNELS)
                self.tracks.use([mixer.Channel(number) for number in range(CHANNELS)])
                self._sounds = {cue: mixer.Sound(BytesIO(wav)) for cue, wav in self._files.items()}
                self.set_volume(self._volume)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows gives Ctrl-C to every process
    player = Player(*pickle.load(sys.stdin.buffer))
    Thread(target=player.stream, daemon=True).start()
    Thread(target=player.obey, daemon=True).start()
    while True:
        print(json.dumps([*player.check(), player.position, player.audible]), flush=True)
        player.checked.set()
        time.sleep(CHECK_SECONDS)
