"""Measures how soon the real command prompts the host, and is back on screen after a kill."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from toam.bench import restart
from toam.bench.stock_evening import PHOTOGRAPHS, write_evening
from toam.prepare.beginning import pattern_text
from toam.problem import Problem

PROMPT_TARGET, PICTURE_TARGET = 1.5, 3
PLAY = (sys.executable, "-P", "-m", "toam", "play")
PLAYERS = b"players: [Ada, Ben, Cy, Dee, Eli, Flo, Gus, Hal]\n"


def measure(quick: bool) -> list[str]:
    if sys.platform != "linux":  # Elsewhere its shows would take the place of the last one played.
        return ["Start-up is measured only on Linux."]
    tries = 3 if quick else 9
    with TemporaryDirectory() as name:
        folder = Path(name)
        # As on a console, the code is compiled only once. No note of these shows is left behind.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(PYTHONPYCACHEPREFIX=str(folder / "compiled"), XDG_DATA_HOME=name)
        games, both = folder / "games.yaml", folder / "both.yaml"
        games.write_bytes(pattern_text("game-show") + PLAYERS)
        both.write_bytes(pattern_text("both"))
        lines = ["From `toam play` to the first prompt of a new evening, beside a resume of it"]
        for what, evening in (
            ("two games", games),
            ("a quiz with pictures and clips, and two games", both),
            (f"{PHOTOGRAPHS} photographs as large as a phone's", write_evening(folder)),
        ):
            lines.append(_line(what, _prompts(evening, tries), PROMPT_TARGET))
        lines.append("From a kill to the big screen's first picture, beside a bare pyglet window")
        try:
            times = restart.seconds(PLAY, games, tries)
        except FileNotFoundError:
            return [*lines, "  not measured, since Xvfb is not installed"]
        return [
            *lines,
            _line("under the Pi's service", [(e.service, e.bare) for e in times], PICTURE_TARGET),
            _line("by the command again", [(e.command, e.bare) for e in times], PICTURE_TARGET),
        ]


def _line(what: str, pairs: list[tuple[float, float]], target: float) -> str:
    ours, reference = map(median, zip(*pairs, strict=True))
    verdict = "met" if ours / reference <= target else "MISSED"
    return (
        f"  {what}: {ours:.2f} s beside {reference:.2f} s, {ours / reference:.2f} times"
        f" (target {target} or less: {verdict})"
    )


def _prompts(evening: Path, tries: int) -> list[tuple[float, float]]:
    """They go by turns, so that other programs disturb both alike. The first pair is left out."""
    shows = (evening.with_suffix(f".{n}.toam") for n in range(tries + 1))
    return [(_prompt(show, "--evening", str(evening)), _prompt(show)) for show in shows][1:]


def _prompt(show: Path, *options: str) -> float:
    command = (*PLAY, "--screens", "none", "--show", str(show), *options)
    pipe, began = subprocess.PIPE, time.perf_counter()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as console:
        assert console.stdout
        said = b""
        for line in console.stdout:
            if line.startswith(b"-- "):  # the heading of the host's page
                seconds = time.perf_counter() - began
                console.terminate()
                console.communicate()
                return seconds
            said += line
    raise Problem(f"The benchmark's show did not start: {said.decode(errors='replace')}")
