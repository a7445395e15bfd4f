"""Buzz! handsets or a gamepad on the simulated kernel, with the names that udev would give."""

import ctypes
import os
import struct
import time
from threading import Lock

from evdev import ecodes

from tests.hardware.simulated_kernel import variable


class SimulatedBuzzers:
    """`root` stands for /dev/input, and its sys folder for /sys/class/input."""

    def __init__(self, root, kind, socket=1):
        self._root, self._kind, self._socket = root, kind, socket
        self._plugs, self._coming, self._lock = 0, [], Lock()
        self.plug()

    def plug(self):
        """It comes back under another number, with its lights out."""
        self._plugs += 1
        self.node = self._root / f"event{self._socket}{self._plugs}-{self._kind}"
        self.leds = self._root / "sys" / self.node.name / "device/device/leds"
        for handset in range(1, 5 if self._kind == "Buzz" else 0):
            (led := self.leds / f"0003:054C:0002.000{self._plugs}::buzz{handset}").mkdir(
                parents=True
            )
            (led / "brightness").write_text("0")
        os.mkfifo(self.node)
        self._fifo = os.open(self.node, os.O_RDWR)
        for name in (f"by-id/usb-{self._kind}", f"by-path/usb-0:{self._socket}"):
            (link := self._root / f"{name}-event-joystick").parent.mkdir(exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(self.node)

    def unplug(self):
        self.node.unlink()
        self.report()
        self.hold()

    def hold(self, *names):
        """Exactly these are down, though no event has said so."""
        down = variable("keys_down", ctypes.c_uint8 * ecodes.KEY_CNT)
        codes = [ecodes.ecodes[name] for name in names]
        down[:] = [code in codes for code in range(ecodes.KEY_CNT)]

    def lit(self):
        files = self.leds.glob("*/brightness")
        return {int(file.parent.name[-1]) for file in files if file.read_text() == "1"}

    def report(self, at=None, **values):
        """One USB report, stamped by the wall clock unless its reader has asked for another."""
        at = at or time.monotonic()
        if variable("input_clock").value != time.CLOCK_MONOTONIC:
            at += time.time() - time.monotonic()
        stamp = divmod(round(at * 1e6), 1_000_000)
        kinds = {"ABS": ecodes.EV_ABS, "SYN": ecodes.EV_SYN}
        events = [
            (kinds.get(name[:3], ecodes.EV_KEY), int(ecodes.ecodes.get(name, name)), value)
            for name, value in (values | {"SYN_REPORT": 0}).items()
        ]
        os.write(self._fifo, b"".join(struct.pack("llHHi", *stamp, *each) for each in events))

    def play(self, script):
        """Work (seconds from now, control, value) in real time."""
        with self._lock:
            start, reports = time.monotonic(), {}
            for after, name, value in script:
                reports.setdefault(start + after, {})[name] = value
            self._coming = sorted(reports.items())
        while self.now() and self._coming:
            time.sleep(0.001)

    def now(self):
        """An interrupt is never late, so whoever reads the time first delivers what is due."""
        with self._lock:
            now = time.monotonic()
            while self._coming and self._coming[0][0] <= now:
                at, values = self._coming.pop(0)
                self.report(at, **values)
            return now
