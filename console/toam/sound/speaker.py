"""The show's speaker. It needs no window, and carries on with or without a device."""

import json
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Event, Lock, Thread
from typing import IO

from toam.look.look import Look
from toam.look.sounds import SoundName, read_sound
from toam.look.stock import ASSETS
from toam.show.cues import ClipCue
from toam.show.views import Status

OPENING_SECONDS = 3.0
STARTING_SECONDS = 120.0  # for a player's first word: a slow computer takes long to load it
PATIENCE_SECONDS = 6.0
RESTART_SECONDS = 1.0
OPENING = Status("sound", True, "is being opened")
NO_ANSWER = Status("sound", False, "is off (the device does not answer)")


class Loudspeaker:
    """No call waits. The player is another process, which is replaced if it hangs or crashes."""

    def __init__(self, look: Look, report: Callable[[Status], None], output: str = "") -> None:
        self._status = NO_ANSWER
        self._audible = False
        self._answer_due = time.monotonic() + OPENING_SECONDS
        self.outputs: list[str] = []
        self.answered = Event()
        # A producer's own cues are held here, since their stick may be taken out.
        self._files = {
            cue: file if file.is_relative_to(ASSETS) else read_sound(file)
            for cue, file in look.sounds.items()
        }
        self._look = look
        self._loops: tuple[Path | None, Path | None, bool] = (None, None, False)
        self._position = ["", 0]  # the music's file and second, for a new player to carry on from
        self._clip: ClipCue | None = None
        self._changing = Lock()
        self._report = report
        self._output = output or os.environ.get("PULSE_SINK", "")
        self._volume = 1.0
        self._orders: SimpleQueue[tuple[object, ...] | None] = SimpleQueue()
        self._closed = Event()
        self._news: SimpleQueue[bytes] = SimpleQueue()
        self._thread = Thread(target=self._keep_a_player, name="sound", daemon=True)
        self._thread.start()

    @property
    def _opening(self) -> bool:
        """The show does not wait for the player, and nor is the host warned of it too soon."""
        return not self.answered.is_set() and time.monotonic() < self._answer_due

    @property
    def status(self) -> Status:
        return OPENING if self._opening else self._status

    @property
    def audible(self) -> bool:
        return self._opening or self._audible

    def play(self, cue: SoundName) -> None:
        self._orders.put(("play", cue, time.monotonic()))

    def play_named(self, name: str) -> None:
        self._orders.put(("play_named", self._look.named_sounds[name], time.monotonic()))

    def stop_named(self) -> None:
        self._orders.put(("stop_named",))

    def set_loops(self, music: str, bed: str, paused: bool) -> None:
        """Sets what should be playing now. Giving the same again changes nothing."""
        look = self._look
        loops = (look.folder / music if music else None, look.named_sounds.get(bed), paused)
        with self._changing:
            if loops != self._loops:
                self._loops = loops
                self._orders.put(("set_loops", *loops))

    def set_clip(self, cue: ClipCue | None) -> None:
        """Sets how the question's clip should stand now. Giving the same again changes nothing."""
        if cue == self._clip:
            return
        self._clip = cue
        if cue is None:
            self._orders.put(("stop_clip",))
        else:
            clip, file = cue.clip, self._look.media.last_seen(cue.clip)
            part = (clip.start, clip.length, clip.gain)
            self._orders.put(("set_clip", file, part, cue.take, cue.paused))

    def hush(self) -> None:
        self._orders.put(("hush",))

    def set_volume(self, volume: float) -> None:
        volume = min(max(volume, 0.0), 1.0)
        with self._changing:
            if volume != self._volume:
                self._volume = volume
                self._orders.put(("set_volume", volume))

    def close(self) -> None:
        self._closed.set()
        self._news.put(b"")
        self._thread.join(OPENING_SECONDS)

    def _keep_a_player(self) -> None:
        while not self._closed.is_set():
            with self._changing:
                self._orders, self._news = SimpleQueue(), SimpleQueue()
                file, second = self._position
                start = second if file == str(self._loops[0]) else 0
                self._orders.put(("set_loops", *self._loops, start))
            with suppress(OSError):
                self._run_player()
            if not self._closed.is_set():
                self._audible = False
                self._tell(NO_ANSWER)
                self._closed.wait(RESTART_SECONDS)

    def _run_player(self) -> None:
        with Popen(
            [sys.executable, "-P", "-m", "toam.sound.player"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,  # ALSA would write pages over the host's terminal
            env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            start_new_session=True,  # out of Ctrl-C's reach
        ) as player:
            setup = (self._files, self._output, self._volume)
            Thread(target=_send, args=(setup, self._orders, player.stdin), daemon=True).start()
            Thread(target=_receive, args=(player.stdout, self._news), daemon=True).start()
            try:
                patience = STARTING_SECONDS
                while not self._closed.is_set() and (line := self._next_news(patience)):
                    patience = PATIENCE_SECONDS
                    ok, text, self.outputs, self._position, self._audible = json.loads(line)
                    self._tell(Status("sound", ok, text))
            finally:
                player.kill()
                self._orders.put(None)

    def _next_news(self, patience: float) -> bytes:
        try:
            return self._news.get(timeout=patience)
        except Empty:
            return b""

    def _tell(self, status: Status) -> None:
        if status != self._status or not self.answered.is_set():
            self._status = status
            self._report(status)
            self.answered.set()


def _send(setup: object, orders: SimpleQueue[object], pipe: IO[bytes]) -> None:
    with suppress(OSError, ValueError):  # the player has gone
        for order in chain([setup], iter(orders.get, None)):
            pipe.write(pickle.dumps(order))
            pipe.flush()


def _receive(pipe: IO[bytes], news: SimpleQueue[bytes]) -> None:
    with suppress(ValueError):
        for line in pipe:
            news.put(line)
    news.put(b"")


def open_speaker(
    look: Look,
    report: Callable[[Status], None] = lambda status: None,
    output: str = "",
    patience: float = OPENING_SECONDS,
) -> tuple[Loudspeaker, Status]:
    """Waits for the player's first word. `report` hears that too, and every change."""
    speaker = Loudspeaker(look, report, output)
    speaker.answered.wait(patience)
    return speaker, speaker.status
