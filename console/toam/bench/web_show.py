"""A show with its real server on loopback, played by computer players as the room answers."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from toam.bench.web_phones import Hall, HallProcess
from toam.games.registry import kind_of
from toam.look.load import load_look
from toam.problem import Problem
from toam.rules.moves import Move
from toam.running.console import Console
from toam.running.thread import ShowThread
from toam.show.presentation import Presentation
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.service import WebService
from toam.web.show_pages import ShowPages
from toam_hardware.mock import MockHardware
from toam_hardware.rig import Web

T = TypeVar("T")
SETTLING_SECONDS = 0.4


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(process: int) -> Cost:
    """Returns its processor time so far, and its memory now."""
    if sys.platform != "linux":
        raise OSError("only Linux tells what another process costs")
    fields = Path(f"/proc/{process}/stat").read_text("utf-8").split()
    ticks, pages = int(fields[13]) + int(fields[14]), int(fields[23])
    return Cost(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


@contextmanager
def bare_server(hall: HallProcess, phones: int) -> Iterator[tuple[int, Callable[[str], None]]]:
    """Gives its process's number, and a call that has it send a text to all of the phones."""
    command, pipe = (sys.executable, "-P", "-m", "toam.bench.web_bare"), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as server:
        assert server.stdout

        def broadcast(text: str) -> None:
            assert server.stdin
            server.stdin.write(f"{text}\n".encode())

        hall(Hall.join_bare, f"http://127.0.0.1:{int(server.stdout.readline())}/", phones)
        yield server.pid, broadcast


@contextmanager
def served(console: Console, wake: threading.Event) -> Iterator[ShowPages]:
    look = load_look(None)
    with (
        WebService(Web("127.0.0.1:0", shared_addresses=True), look, wake.set) as service,
        ShowPages(service, console, look) as web,
    ):
        yield web


def address_of(web: ShowPages) -> str:
    while not web.origin:
        if web.service.trouble:
            raise Problem(f"The server cannot be measured: {web.service.trouble}.")
        time.sleep(0.05)
    return f"{web.origin}/"


class Night:
    def __init__(self, thread: ShowThread, web: ShowPages, hall: HallProcess) -> None:
        self.hall, self.web = hall, web
        self.unconfirmed = 0
        self._thread, self._show = thread, thread.console.show
        self._players = kind_of(self._show.setup.game).computer_players(self._show.pack)
        self._luck = Random(1)
        self._asked: set[str] = set()

    def call(self, job: Callable[[], T]) -> T:
        result: Future[T] = Future()

        def run() -> None:
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)

        self._thread.post(run)
        return result.result()

    def make(self, move: Move) -> float:
        """Returns when the big screen could first have drawn its result."""

        def make() -> float:
            self._thread.console.move(move)
            return time.monotonic()

        return self.call(make)

    def question(self, seconds: float) -> float | None:
        """Play until a result is out. Returns when that was, or None at the show's end.

        The room answers each question on the way, within so many seconds.
        """
        game = self._show.game
        while not self._show.over:
            state = self._show.state
            questions = game.room(state).questions
            for question in (
                e for e in questions if e.status != "closed" and e.key not in self._asked
            ):
                self._asked.add(question.key)
                self.unconfirmed += self.hall(Hall.answer, question.key, seconds)
            move = self._players.choose(game.audience(state), self._luck)
            coming = game.room(self._show.prepare(move).state).questions
            waiting = {each.key for each in questions if each.right is None}
            if any(each.right is not None and each.key in waiting for each in coming):
                time.sleep(SETTLING_SECONDS)
                return self.make(move)
            self.make(move)
        return None

    def wrong_scores(self) -> int:
        markings = self._show.state.room.markings
        # A qualifier is marked by the pack, and its choices are True and then False.
        truths = {key: int(not each.is_true) for key, each in self._show.pack.by_id.items()}
        results = [(e.question, truths.get(e.from_pack, e.right), e.points) for e in markings]
        return self.hall(Hall.wrong_scores, results)

    def cost(self) -> Cost:
        assert self.web.service.child.process
        return cost_of(self.web.service.child.process.pid)


@contextmanager
def night(request: Request) -> Iterator[Night]:
    """Runs a show with the host's tablet paired. The show is kept in memory, so that no disk is
    timed.
    """
    wake, show = threading.Event(), create_show(new_setup(request), None)
    rig = MockHardware(wake.set, time.monotonic)
    console = Console(show, rig, time.monotonic, Presentation(paced=True))
    with (
        closing(console),
        served(console, wake) as web,
        ShowThread(console, wake) as thread,
        HallProcess() as hall,
    ):
        address_of(web)
        hall(Hall.pair_host, web.link("host"))
        yield Night(thread, web, hall)
