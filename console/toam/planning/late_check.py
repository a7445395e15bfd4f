"""Plays an evening out while its show is on the air, for the host's times and warnings.

That takes seconds, so it is done by a process of its own, which gives way to the show's.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import convert, json, to_builtins
from msgspec.structs import replace

from toam.evening.playing_out import estimate_seconds, trials
from toam.evening.rules.plan import Plan
from toam.formats.findings import Finding, Place
from toam.planning.check import after_playing_out
from toam.problem import Problem
from toam.rules.setup import Setup
from toam.store.sources import read_quietly

# -P, so that a file in the show's folder is never taken for a module.
COMMAND = (sys.executable, "-P", "-m", "toam.planning.late_check")
SCREENS_FIRST_SECONDS = 0.5
NICENESS = 5
FAILED = "the evening: it could not be played out. For its warnings, run: toam evening check"
Estimates = tuple[int, ...]  # the seconds of each item
Warnings = list[str]


class LateCheck:
    """Both callbacks come from another thread, and `warn` comes last. It ends with the console."""

    def __init__(
        self,
        setup: Setup,
        file: Path | None,
        estimated: Callable[[Estimates], None],
        warn: Callable[[Warnings], None],
        language: str = "en",
        packs: Sequence[Path] = (),
    ) -> None:
        """With no `file` to point into, only the times are worked out.

        Any `packs` were given in place of the evening's own.
        """
        self._language, self._packs = language, packs
        self._setup, self._file, self._estimated, self._warn = setup, file, estimated, warn
        self._process: subprocess.Popen[bytes] | None = None
        self._closed, self._ended = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, name="late check", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        # The thread itself is not waited for: `warn` may be held up by a terminal that has stopped.
        while not self._ended.wait(0.01):
            if self._process:
                self._process.kill()

    def _run(self) -> None:
        warnings: Warnings = []
        try:
            if not self._closed.wait(SCREENS_FIRST_SECONDS):
                warnings = self._ask()
        except (OSError, EOFError, pickle.UnpicklingError):
            warnings = [] if self._closed.is_set() else [FAILED]
        finally:
            self._ended.set()
        self._warn(warnings)

    def _ask(self) -> Warnings:
        with _launch() as process:
            self._process = process
            assert process.stdin and process.stdout
            # A large pack is far quicker to encode than to pickle, and the show waits for either.
            setup = json.encode(self._setup)
            pickle.dump((setup, self._file, self._language, self._packs), process.stdin)
            process.stdin.flush()
            self._estimated(pickle.load(process.stdout))
            warnings: Warnings = pickle.load(process.stdout)
            return warnings


def _launch() -> "subprocess.Popen[bytes]":
    """A process group of its own keeps the terminal's Ctrl-C from it."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, process_group=0
    )
    if sys.platform != "win32":
        with suppress(OSError):  # The console is nicer than this already.
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return process


def _decoded(encoded: bytes) -> Setup:
    """JSON, here or in a show file, has made text of the numbers that a plan has as keys."""
    setup = json.decode(encoded, type=Setup)
    return replace(setup, rules=to_builtins(convert(setup.rules, Plan, str_keys=True)))


def _answers(
    setup: Setup, file: Path | None, language: str, packs: Sequence[Path]
) -> Iterator[Estimates | Warnings]:
    estimates: Estimates = ()
    try:
        tried = trials(setup)
        yield (estimates := estimate_seconds(tried))
        if source := file and read_quietly(file):
            found = after_playing_out(source.file, setup, tried, language, packs or source.packs)
            yield list(map(str, found))
        else:
            yield [FAILED] if file else []
    except Problem as problem:  # One game in hundreds never ended, which the host can cope with.
        if not estimates:
            yield estimates
        yield [str(Finding(Place(file), f"warning: {problem}"))] if file else []


def _end_with_the_console() -> None:
    """Its end of the pipe closes however it dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows gives Ctrl-C to every process
    encoded, *about_it = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_console, daemon=True).start()
    for answer in _answers(_decoded(encoded), *about_it):
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
