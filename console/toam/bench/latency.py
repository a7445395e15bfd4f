"""From a buzzer's first edge to its podium lamp, while the audience screen animates."""

import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

from toam.bench.frames import PI_LIMITS
from toam.bench.waiting_show import race_again, show_at_race
from toam.look.load import load_look
from toam.running.console import Console
from toam.running.thread import ShowThread
from toam.screens.gl import Surface, prepare
from toam.show.presentation import Presentation
from toam.store import database
from toam.studio.studio import Studio
from toam_hardware.assemble import open_rig
from toam_hardware.gpio import GpioDevice, mock_pins
from toam_hardware.rig import Gpio, Pin, Rig

BUZZER_PIN = Pin(17)
WIRING = Gpio(buttons={"buzzer1": BUZZER_PIN, "buzzer2": Pin(27)}, lamps={"podium1": Pin(23)})
FRAME = 1 / 60
SLOW_COMMIT = 0.2
PACE = 0.03  # between presses. Only at this pace are some commits slowed
# Small, and on one thread, so that a software renderer does not take every core for a graphics
# chip's work.
SIZE = (480, 270)
Contact = Callable[[bool], float]  # closes or opens the buzzer, and gives the edge's time
# Something that runs with the console. It gives a call to make once the show's thread has started.
Beside = Callable[[Console, threading.Event], AbstractContextManager[Callable[[], None]]]


class Trials:
    """Each press is timed twice: by the console, and by a loop that looks once a frame."""

    def __init__(self, thread: ShowThread, contact: Contact, pace: float) -> None:
        self._thread, self._contact, self._pace = thread, contact, pace
        self._luck = Random(1)
        self._lit, self._polled = threading.Event(), threading.Event()
        self._lit_at = self._polled_at = 0.0
        self._pressed = False
        self._light = GpioDevice.light
        self.ours: list[float] = []
        self.slowed: list[float] = []
        self.by_frame: list[float] = []

    def light(self, pins: GpioDevice, lamps: frozenset[str]) -> None:
        self._light(pins, lamps)
        if "podium1" in lamps and not self._lit.is_set():
            self._lit_at = time.monotonic()
            self._lit.set()

    def frame_begins(self) -> None:
        if self._pressed and not self._polled.is_set():
            self._polled_at = time.monotonic()
            self._polled.set()

    def run(self, count: int) -> None:
        append = database.append

        def slowly(*arguments: Any) -> None:
            time.sleep(SLOW_COMMIT)
            append(*arguments)

        for number in range(count):
            self.ours.append(self._press())
            if number % 5 == 0 and self._pace == PACE:
                with patch.object(database, "append", slowly):
                    self.slowed.append(self._press())

    def _press(self) -> float:
        ready = threading.Event()
        self._thread.post(partial(race_again, self._thread.console))
        self._thread.post(ready.set)
        ready.wait()
        time.sleep(self._pace + self._luck.uniform(0, FRAME))
        self._lit.clear()
        self._polled.clear()
        edge = self._contact(True)
        self._pressed = True
        if not (self._lit.wait(5) and self._polled.wait(5)):
            raise RuntimeError("a press lit no lamp")
        self._pressed = False
        self._contact(False)
        self.by_frame.append(self._polled_at - edge)
        return self._lit_at - edge


def _animate(thread: ShowThread, trials: Trials, count: int) -> None:
    with Surface(*SIZE) as surface, ThreadPoolExecutor(1) as presser:
        from toam.screens.audience.big_screen import BigScreen

        screen = BigScreen(load_look(None), *SIZE, print)
        thread.post(partial(thread.console.drawn, 0, time.monotonic()))
        pressing = presser.submit(trials.run, count)
        while not pressing.done():
            trials.frame_begins()
            surface.use()
            screen.draw(thread.console.frame.audience, time.monotonic())
            surface.window.flip()
            time.sleep(-time.monotonic() % FRAME)
        pressing.result()


def time_presses(
    gpio: Gpio,
    contact: Contact,
    count: int,
    more: Rig | None = None,
    pace: float = PACE,
    beside: Beside = lambda *_: nullcontext(lambda: None),
) -> Trials:
    """`more` is the rest of the rig."""
    if sys.platform == "linux":
        os.environ.update(PI_LIMITS, LP_NUM_THREADS="1")
    prepare(headless=True)
    wake, rig = threading.Event(), replace(more or Rig(), gpio=gpio)
    with (
        TemporaryDirectory() as folder,
        closing(open_rig(rig, wake.set)) as hardware,
        closing(Studio(rig, hardware.lighting, wake.set)) as studio,
    ):
        show = show_at_race(Path(folder) / "bench.toam")
        # Races follow so closely that the last one's press would count as early for the next.
        how = Presentation(audience_screen=True, lockout=0)
        console = Console(show, hardware, time.monotonic, how, outputs=studio.outputs)
        studio.attach(console)
        thread = ShowThread(console, wake)
        trials = Trials(thread, contact, pace)
        timed = patch.object(GpioDevice, "light", lambda pins, lamps: trials.light(pins, lamps))
        with closing(console), timed, beside(console, wake) as begin, thread:
            begin()
            _animate(thread, trials, count)
    return trials


def p99(times: Sequence[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[98]


def describe(pins: str, trials: Trials, targets: bool) -> list[str]:
    def row(label: str, ours: float, beside: float, what: str, target: str) -> str:
        text = f"  {label:24}{ours * 1000:6.2f} ms beside {beside * 1000:5.2f} ms {what}"
        return f"{text}: {ours / beside:.2f} of it" + (f"   target: {target}" if targets else "")

    loop, ours = "for a 60 Hz loop", median(trials.ours)
    return [
        f"First edge to podium lamp on {pins}, over {len(trials.ours)} presses",
        row("median", ours, median(trials.by_frame), loop, "0.25 or less"),
        row("99th percentile", p99(trials.ours), p99(trials.by_frame), loop, "0.5 or less"),
        row("median, commits +200 ms", median(trials.slowed), ours, "unslowed", "unchanged"),
    ]


def mock_contact(closed: bool) -> float:
    pin, at = mock_pins().pin(BUZZER_PIN), time.monotonic()
    (pin.drive_low if closed else pin.drive_high)()
    return at


def measure(quick: bool) -> list[str]:
    trials = time_presses(replace(WIRING, pins="mock"), mock_contact, 30 if quick else 500)
    return describe("mock pins", trials, targets=True)
