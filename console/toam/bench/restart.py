"""Kills a show, and watches an X server's pixels until its picture is back."""

import mmap
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from toam.bench.frames import PI_LIMITS, SIZE
from toam.games.registry import EVENING, kind_of
from toam.problem import Problem
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

Pixels = list[bytes]
WIDTH, HEIGHT = SIZE
SPACING = 97  # pixels between those that are watched
BLACK = bytes(3)
PATIENCE = 120.0
SETTLING_SECONDS = 3.0
KILL = 9
AS_SYSTEMD = ("sh", "-c", 'SYSTEMD_EXEC_PID=$$ exec "$@"', "sh")
BARE_WINDOW = f"""
import time, pyglet
pyglet.options.shadow_window = False
config = pyglet.gl.Config(opengl_api="gles", major_version=3, minor_version=1, double_buffer=True)
window = pyglet.window.Window({WIDTH}, {HEIGHT}, config=config)
window.dispatch_events()
pyglet.gl.glClearColor(1, 1, 1, 1)
window.clear()
window.flip()
time.sleep({PATIENCE})
"""


class Times(NamedTuple):
    service: float  # until the service has the picture back by itself
    command: float  # until the command, run again at once, has it back
    bare: float


def seconds(play: Sequence[str], evening: Path, tries: int) -> list[Times]:
    """Raises FileNotFoundError if there is no Xvfb."""
    rig = evening.with_name("rig.yaml")
    rig.write_text("screens: {fullscreen: true}\n", "utf-8")
    console = (*play, "--show", str(_in_mid_game(evening)), "--rig", str(rig))
    with _x_server() as screen:

        def is_dark() -> bool:
            return set(screen()) == {BLACK}

        def shows(picture: Pixels) -> bool:
            """The rest of a scene may still be moving into place."""
            alike = sum(a == b != BLACK for a, b in zip(screen(), picture, strict=True))
            return alike > len(picture) / 2

        def bare() -> float:
            _until(is_dark)
            began = time.perf_counter()
            with _running(sys.executable, "-P", "-c", BARE_WINDOW):
                _until(lambda: not is_dark())
                return time.perf_counter() - began

        def settled() -> Pixels:
            _until(lambda: not is_dark())
            time.sleep(SETTLING_SECONDS)
            return screen()

        def back(picture: Pixels, killed: float) -> float:
            _until(is_dark)
            _until(lambda: shows(picture))
            return time.perf_counter() - killed

        def by_the_service() -> float:
            _until(is_dark)
            with _running(*AS_SYSTEMD, *console) as service:
                picture = settled()
                [its_console] = (
                    Path(f"/proc/{service}/task/{service}/children").read_bytes().split()
                )
                killed = time.perf_counter()
                os.kill(int(its_console), KILL)
                return back(picture, killed)

        def by_the_command() -> float:
            _until(is_dark)
            with _running(*console):
                picture, killed = settled(), time.perf_counter()
            with _running(*console):
                return back(picture, killed)

        bare()
        return [Times(by_the_service(), by_the_command(), bare()) for _ in range(tries)]


def _in_mid_game(evening: Path) -> Path:
    path = evening.with_name("killed.toam")
    show = create_show(new_setup(Request(evening=evening, seed=1), timed=False), path)
    players, luck = kind_of(EVENING).computer_players(show.pack), Random(1)
    while show.game.controls(show.state).race is None:
        show.commit(show.prepare(players.choose(show.game.audience(show.state), luck)))
    show.journal.close()
    return path


def _until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Problem("The benchmark's window did not come and go as it should.")
        time.sleep(0.004)


@contextmanager
def _running(*command: str) -> Iterator[int]:
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) as process:
        try:
            yield process.pid
        finally:
            process.kill()


@contextmanager
def _x_server() -> Iterator[Callable[[], Pixels]]:
    """Its screen is a file in memory, so that watching it takes nothing from the server."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(dir="/dev/shm"))
        options = f"-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -fbdir"
        command = ("Xvfb", *options.split(), folder)
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        stack.enter_context(server)
        stack.callback(server.terminate)
        assert server.stdout
        if not (number := server.stdout.readline().decode().strip()):
            raise Problem("The benchmark's X server did not start.")
        os.environ.update(PI_LIMITS, DISPLAY=f":{number}")
        file = stack.enter_context(Path(folder, "Xvfb_screen0").open("rb"))
        memory = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        first = len(memory) - 4 * WIDTH * HEIGHT
        across, down = (range(SPACING // 2, side, SPACING) for side in SIZE)
        places = [first + 4 * (y * WIDTH + x) for y in down for x in across]
        yield lambda: [memory[at : at + 3] for at in places]
