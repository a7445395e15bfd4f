"""The real firmware, compiled for an Uno and run in simavr, with a pty for its USB port."""

import atexit
import os
import shutil
import subprocess
import tempfile
import threading
import tty
from functools import cache
from pathlib import Path

from tests.hardware.fake_controller import LAMPS, wait_for
from toam_firmware import SKETCH

# How the docs say to wire it. A0 is Arduino's pin 14.
ROWS, COLUMNS = (2, 3, 4, 5), (6, 7, 8, 9)
BUZZER_PINS = {"buzzer1": 14, "buzzer2": 15, "buzzer3": 16}
LAMP_PINS = dict(zip(LAMPS, (10, 11, 12, 17, 18, 19), strict=True))
LEGEND = "123A456B789C*0#D"
GROUND = -1


def compile_sketch(board, folder):
    options = (
        f"-compile -quiet -fqbn {board} -tools /usr/bin -hardware /usr/share/arduino/hardware "
        "-hardware /usr/share/arduino-builder "
        "-prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"
    )
    subprocess.run(["arduino-builder", *options.split(), "-build-path", folder, SKETCH], check=True)
    return folder / "keypad.ino.elf"


@cache
def _built():
    folder = Path(tempfile.mkdtemp(prefix="toam-board-"))
    atexit.register(shutil.rmtree, folder)
    firmware = compile_sketch("arduino:avr:uno", folder)
    source, board = Path(__file__).with_name("board.c"), folder / "board"
    subprocess.run(["gcc", "-O2", "-o", board, source, "-lsimavr", "-lelf"], check=True)
    return board, firmware


def key_switch(key):
    row, column = divmod(LEGEND.index(key), 4)
    return ROWS[row], COLUMNS[column]


class SimulatedBoard:
    """The switches outlast an unplugging, as a finger on a key does."""

    def __init__(self, port):
        self.port = port
        self.history = []  # of (driven, high), as masks by Arduino pin number
        self._closed = set()
        self._marks = 0
        self._process = None
        self.plug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process:
            self.unplug()

    def plug(self):
        board, firmware = _built()
        master, self._slave = os.openpty()
        tty.setraw(self._slave)
        commands, self._commands = os.pipe()
        self._command([f"switch 0 {a} {b} 1" for a, b in self._closed])
        self._process = subprocess.Popen(
            [board, firmware, str(master)],
            stdin=commands,
            stdout=subprocess.PIPE,
            pass_fds=[master],
        )
        os.close(master)
        os.close(commands)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.port.symlink_to(os.ttyname(self._slave))

    def unplug(self):
        self.port.unlink()
        os.close(self._commands)
        self._process.wait()
        self._reader.join()
        self._process.stdout.close()
        os.close(self._slave)
        self._process = None
        self.history.append((0, 0))

    def level(self, lamp):
        """True for high, False for low, None while the pin floats."""
        driven, high = self.history[-1] if self.history else (0, 0)
        return bool(high >> LAMP_PINS[lamp] & 1) if driven >> LAMP_PINS[lamp] & 1 else None

    @property
    def lamps(self):
        return frozenset(lamp for lamp in LAMPS if self.level(lamp))

    def play(self, script, reset=False):
        """Work (seconds from now, pin, pin, closed), to the cycle, and wait until it is done."""
        script = sorted(script, key=lambda step: step[0])
        lines = [f"switch {round(at * 1e6)} {a} {b} {closed:d}" for at, a, b, closed in script]
        for _, a, b, closed in script:
            (self._closed.add if closed else self._closed.discard)((a, b))
        marks = self._marks
        end = round(script[-1][0] * 1e6) if script else 0
        self._command(["reset"] * reset + lines + [f"mark {end}"])
        wait_for(lambda: self._marks > marks, "the simulator")

    def pause(self, seconds):
        """Let this much of the board's own time go by."""
        self.play([(seconds, 13, GROUND, False)])

    def reset(self):
        self.play([], reset=True)

    def edges(self, script, reset=False):
        steps = [(at, BUZZER_PINS[name], GROUND, closed) for at, name, closed in script]
        self.play(steps, reset)

    def key(self, key):
        """A press that bounces at both ends."""
        times = (0.04, 0.0405, 0.041, 0.0425, 0.043, 0.08, 0.082, 0.089)
        self.play([(at, *key_switch(key), n % 2 == 0) for n, at in enumerate(times)])

    def _command(self, lines):
        if lines:
            os.write(self._commands, "\n".join([*lines, ""]).encode())

    def _read(self):
        for line in self._process.stdout:
            word, *masks = line.split()
            if word == b"mark":
                self._marks += 1
            else:
                self.history.append(tuple(map(int, masks)))
