"""Kill `toam demo` at random moments, start it again each time, and see that nothing is lost.

    python tools/kill_test.py [--kills 1000] [--seed 1]

Each life is a process of its own, running the real command. The only addition is a tap, which
tells this process of each step at the moment that it is handed to the screens. Lives are forked
from a server that has done the imports, or nearly all the time would go on those.
"""

import argparse
import hashlib
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import msgspec

from toam.cli.main import main as toam
from toam.reports.report import read_report
from toam.reports.verify import Verification
from toam.rules.history import NOTE
from toam.running.console import Console
from toam.store.rows import to_step
from toam.store.saved_show import SavedShow

HALL = Path(__file__).parents[1] / "examples" / "evenings" / "hall.yaml"
GAMES = {
    "three-on-a-match": ["--game", "three-on-a-match", "--games", "2"],
    "five-card-risk": ["--game", "five-card-risk", "--games", "5"],
    "evening": ["--evening", str(HALL)],
}
AT_A_JOIN = 0.5  # the share of an evening's kills that waits for a step between two games
IN_START_UP = 0.1  # the share of kills that is aimed at opening the file, or making it
PATIENCE = 120  # seconds
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    ["toam.cli.main", "toam.look.load", "toam.screens.windows", "toam.reports.verify"]
)


class Broken(AssertionError):
    """A promise did not hold."""


def require(holds: bool, what: str) -> None:
    if not holds:
        raise Broken(what)


def picture(view: object) -> str:
    return hashlib.sha256(msgspec.json.encode(view)).hexdigest()


def _live(arguments: list[str], tap: Connection) -> None:
    told = None

    def set_and_tell(console: Console, name: str, value: object) -> None:
        nonlocal told
        object.__setattr__(console, name, value)
        if name != "frames" or not value:
            return
        # A restart turns the last card over again, from the picture of the step before it.
        turns_again = console.live.reveal and console.live.reveal.again
        if console.frame.audience.step != told and not turns_again:
            told = console.frame.audience.step
            audience = console.frame.audience
            tap.send((told, picture(audience.view), audience.game == "evening"))

    Console.__setattr__ = set_and_tell
    sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    tap.send(None)
    toam(arguments)


class Life:
    def __init__(self, game: str, seed: int, path: Path) -> None:
        arguments = ["demo", *GAMES[game], "--seed", str(seed)]
        arguments += ["--screens", "none", "--show", str(path)]
        self._tap, theirs = PROCESSES.Pipe(duplex=False)
        self._process = PROCESSES.Process(target=_live, args=(arguments, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._receive()
        self.began = time.monotonic()
        self.shown: list[tuple[int, str]] = []
        self.at_a_join = False

    def _receive(self) -> tuple[int, str, bool]:
        if not self._tap.poll(PATIENCE):
            self._process.kill()
            raise Broken("the console hangs")
        return self._tap.recv()

    def watch(self, steps: float = float("inf"), to_a_join: bool = False) -> None:
        with suppress(EOFError):
            while len(self.shown) < steps or (to_a_join and not self.at_a_join):
                number, view, self.at_a_join = self._receive()
                self.shown.append((number, view))

    def end(self, kill: bool) -> bool:
        """Whether it was killed, and did not get to the end of the show first."""
        if kill:
            self._process.kill()
        self.watch()
        self._process.join()
        status = self._process.exitcode
        require(status in (0, -signal.SIGKILL), f"the console exited with {status}")
        self._tap.close()
        return status != 0


def _moves(path: Path) -> list[object]:
    # A runner-up's press is a note of its own, and is gone if the kill comes before it is heard.
    return [(step.move, step.events) for step in SavedShow(path).records() if step.move != NOTE]


def torment(game: str, seed: int, folder: Path, luck: Random, kills: int, gap: int) -> Counter:
    """One show, killed up to `kills` times, each after at most `gap` steps."""
    unbroken, path = folder / f"{seed}-unbroken.toam", folder / f"{seed}.toam"
    life = Life(game, seed, unbroken)
    life.watch(1)
    start_up = time.monotonic() - life.began
    life.end(kill=False)
    each_step = (time.monotonic() - life.began - start_up) / len(life.shown)

    tally: Counter = Counter(shows=1)
    seen: dict[int, str] = {}
    killed = True
    while killed:
        life, kill = Life(game, seed, path), tally["kills"] < kills
        if kill and luck.random() < IN_START_UP:
            time.sleep(luck.uniform(0.5, 1) * start_up)
        elif kill:
            join = game == "evening" and luck.random() < AT_A_JOIN
            life.watch(2 if join else luck.randint(1, gap), join)
            time.sleep(luck.uniform(0, 2) * each_step)
        killed = life.end(kill)
        if life.shown and seen:
            first, last = life.shown[0][0], max(seen)
            require(first >= last, f"{path}: step {last} was shown, but it resumed at {first}")
            # Between two frames there can be a buzz and its runner-up's note.
            require(first <= last + 2, f"{path}: it resumed at {first}, but {last} was last shown")
        for number, view in life.shown:
            require(seen.setdefault(number, view) == view, f"{path}: step {number} has changed")
        if killed:
            tally["kills"] += 1
            tally["in mid-show" if life.shown else "in start-up"] += 1
            tally["between two games"] += life.at_a_join
            tally["in mid-commit"] += Path(f"{path}-journal").exists()

    show = SavedShow(path)
    stored = {
        row.number: picture(show.game.audience(to_step(row, show.game).state))
        for row in show.stored.intact_rows()
    }
    require(seen.items() <= stored.items(), f"{path}: a step that was shown is not in the file")
    require(_moves(path) == _moves(unbroken), f"{path}: a move is lost or doubled")
    require(show.over and Verification(path).agrees, f"{path}: it does not verify")
    owed = [(each.winnings, each.to_pay, each.goods) for each in map(read_report, (path, unbroken))]
    require(owed[0] == owed[1], f"{path}: the payouts differ")
    tally["steps shown"] = len(seen)
    return tally


def run(kills: int, seed: int, folder: Path, gap: int = 10) -> dict[str, Counter]:
    """A third of the kills go to each game, and to an evening. Raises Broken."""
    luck, seeds = Random(seed), count(seed * 1000)
    tallies: dict[str, Counter] = {game: Counter() for game in GAMES}
    for game, tally in tallies.items():
        while (left := kills // len(GAMES) - tally["kills"]) > 0:
            tally.update(torment(game, next(seeds), folder, luck, left, gap))
    return tallies


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    kept = tempfile.mkdtemp(prefix="toam-kills-")  # and left there if a promise is broken
    for name, counts in run(options.kills, options.seed, Path(kept)).items():
        print(f"{name}: " + ", ".join(f"{number:,} {what}" for what, number in counts.items()))
    shutil.rmtree(kept)
    print("No step that was shown is lost, none is doubled, and the payouts are the same.")
