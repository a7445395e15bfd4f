"""The show's speaker. It needs no window, and carries on with or without a device."""

import atexit
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread

from toam.look.look import Look
from toam.look.sounds import read_sound
from toam.show.frames import Cue, Status
from toam.sound.openal import Device, NoSoundError

CHECK_SECONDS = 3.0
OPENING_SECONDS = 3.0
STALE_SECONDS = 1.0  # a cue held up this long would belong to some other moment


class Loudspeaker:
    """Calls are queued for a thread of its own, because a sound server can hang."""

    def __init__(self, look: Look, report: Callable[[Status], None]) -> None:
        self._sounds = {cue: read_sound(file) for cue, file in look.sounds.items()}
        self._report = report
        self._status: Status | None = None
        self._device: Device | None = None
        self._volume = 1.0
        self._calls: SimpleQueue[Callable[[Device], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def play(self, cue: Cue) -> None:
        latest = time.monotonic() + STALE_SECONDS
        self._calls.put(lambda device: device.play(cue) if time.monotonic() < latest else None)

    def hush(self) -> None:
        self._calls.put(Device.hush)

    def set_volume(self, volume: float) -> None:
        # Squared, so that equal steps sound about equal.
        self._volume = min(max(volume, 0.0), 1.0) ** 2
        self._calls.put(lambda device: device.set_volume(self._volume))

    def close(self) -> None:
        atexit.unregister(self.close)
        self._calls.put(None)
        self._thread.join(OPENING_SECONDS)

    def _run(self) -> None:
        due = 0.0
        while True:
            if time.monotonic() >= due:
                self._check()
                due = time.monotonic() + CHECK_SECONDS
            try:
                call = self._calls.get(timeout=max(0.0, due - time.monotonic()))
            except Empty:
                continue
            if call is None:
                break
            if self._device:
                call(self._device)
        if self._device:
            self._device.close()

    def _check(self) -> None:
        if self._device and self._device.connected():
            return
        if self._device:
            self._device.close()
        try:
            self._device = Device(self._sounds)
            self._device.set_volume(self._volume)
            status = Status("sound", True, "is on")
        except NoSoundError as error:
            self._device, status = None, Status("sound", False, str(error))
        if status != self._status:
            self._status = status
            self._report(status)


def open_speaker(
    look: Look, report: Callable[[Status], None] = lambda status: None
) -> tuple[Loudspeaker, Status]:
    """`report` hears of the device too, and again whenever it goes or comes back."""
    statuses: SimpleQueue[Status] = SimpleQueue()

    def tell(status: Status) -> None:
        report(status)
        statuses.put(status)

    speaker = Loudspeaker(look, tell)
    try:
        return speaker, statuses.get(timeout=OPENING_SECONDS)
    except Empty:
        return speaker, Status("sound", False, "is off (the device does not answer)")
