"""A GPIO chip and USB number pads, for the real gpiozero, lgpio and evdev to run against.

Start a process with `env=preloaded(folder)`. Inside it, a rig's `gpio` finds the simulated
header, and SimulatedChip and SimulatedPad work the switches.
"""

import ctypes
import os
import struct
import subprocess
from pathlib import Path


def preloaded(folder):
    """Build the library in `folder`, and return an environment that loads it."""
    library, source = folder / "simulated_kernel.so", Path(__file__).with_suffix(".c")
    subprocess.run(["gcc", "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
    return os.environ | {"LD_PRELOAD": str(library)}


def _library():
    return ctypes.CDLL(os.environ["LD_PRELOAD"])


def variable(name, kind=ctypes.c_int):
    """One of the library's sim_ variables, to read or set through `.value`."""
    return kind.in_dll(_library(), f"sim_{name}")


class SimulatedChip:
    def __init__(self):
        self._library = _library()
        self._library.sim_play.restype = ctypes.c_uint64

    def play(self, script):
        """Work (seconds from now, GPIO number, closed) in real time, without Python's lock.

        Returns the time.monotonic() from which the edges' timestamps are counted.
        """
        script = sorted(script, key=lambda step: step[0])
        steps = b"".join(struct.pack("Qii", round(at * 1e9), *rest) for at, *rest in script)
        return self._library.sim_play(steps, len(script)) / 1e9

    def level(self, pin):
        """True for high, False for low, None while the pin is not an output."""
        level = self._library.sim_output(pin)
        return None if level < 0 else bool(level)


class SimulatedPad:
    def __init__(self, path):
        self.path = path
        self._time = 1_800_000_000.0
        self.plug()

    def plug(self):
        os.mkfifo(self.path)
        self._fifo = os.open(self.path, os.O_RDWR)

    def unplug(self):
        self.path.unlink()
        self._write(0, 0, 0)  # so that its reader notices
        os.close(self._fifo)

    def send(self, name, value, after=0.1):
        """One event: 1 is a press, 2 a repeat and 0 a release."""
        from evdev import ecodes

        self._time += after
        self._write(ecodes.EV_KEY, ecodes.ecodes[name], value)
        self._write(ecodes.EV_SYN, 0, 0)

    def tap(self, name, after=0.1):
        self.send(name, 1, after)
        self.send(name, 0, 0.008)

    def _write(self, *event):
        seconds, micros = divmod(round(self._time * 1e6), 1_000_000)
        os.write(self._fifo, struct.pack("llHHi", seconds, micros, *event))
