"""Kill `toam play` at random while its card and stick are pulled, filled, wiped and put back.

    python -m tools.disk_kill_test [--kills 300] [--seed 1]
    unshare --user --map-root-user --mount python -m tools.disk_kill_test --mounts

With --mounts each disk is a small tmpfs, which is really unmounted and really fills. Otherwise it
is a folder that is renamed, and whose commits are refused while it is "full".

Each life is the real command on a terminal of its own, which may be hung up. A tap makes the moves
and reports each step as it is handed to the screens. The choice between versions is typed.
"""

import argparse
import multiprocessing
import os
import pty
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import NamedTuple

from toam.cli.main import main as toam
from toam.games.registry import kind_of
from toam.problem import Problem
from toam.reports.verify import Verification
from toam.rules.history import NOTE
from toam.running.console import Console
from toam.show import commands
from toam.store import database
from toam.store.show_file import ShowFile
from tools.kill_test import PATIENCE, PROCESSES, Broken, require

GAMES = ("three-on-a-match", "five-card-risk")
KILLS_A_SHOW = 15
NAME = "friday.toam"


class Disk:
    """A folder that stands in for a card or a stick."""

    def __init__(self, root: Path, name: str) -> None:
        self.name, self.slot, self.pocket = name, root / name, root / f"{name}-out"
        self.inserted, self.full = True, False
        self.file = self.slot / "shows" / NAME
        self.file.parent.mkdir(parents=True)

    @property
    def root(self) -> Path:
        return self.slot if self.inserted else self.pocket

    def move(self) -> None:
        self.root.rename(self.pocket if self.inserted else self.slot)
        self.inserted = not self.inserted

    def fill_or_free(self) -> None:
        self.full = not self.full
        (self.root / "full").touch() if self.full else (self.root / "full").unlink()

    def close(self) -> None:
        pass


class MountedDisk(Disk):
    def __init__(self, root: Path, name: str) -> None:
        super().__init__(root, name)
        self.file.parent.rmdir()
        self.pocket.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", name, self.pocket], check=True)
        (self.pocket / "shows").mkdir()
        self.inserted = False
        self.move()

    @property
    def root(self) -> Path:
        return self.pocket

    def move(self) -> None:
        command = ["umount", "-l"] if self.inserted else ["mount", "--bind", self.pocket]
        subprocess.run([*command, self.slot], check=True)
        self.inserted = not self.inserted

    def fill_or_free(self) -> None:
        self.full = not self.full
        if not self.full:
            (self.root / "filler").unlink()
            return
        with suppress(OSError), (self.root / "filler").open("wb", buffering=0) as filler:
            while filler.write(bytes(65536)):
                pass

    def close(self) -> None:
        for path in (self.slot, self.pocket):
            subprocess.run(["umount", "-l", path], check=True)


class Shown(NamedTuple):
    seal: str
    is_note: bool
    said_saved: bool
    asks: frozenset[str]  # the steps of both versions, while the monitor asks for a choice
    fingerprint: str
    moves_made: int


def _live(arguments: list[str], root: Path, terminal: str, tap: Connection) -> None:
    os.setsid()
    for number in (0, 1):
        os.dup2(os.open(terminal, os.O_RDWR), number)
    os.dup2(os.open(root / "errors", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    sys.stdin = os.fdopen(0)
    os.environ |= {"XDG_DATA_HOME": str(root / "home"), "TERM": "dumb"}
    append, tick, luck, made = database.append, Console.tick, Random(), 0

    def append_unless_full(connection: database.Connection, rows: object) -> None:
        file = connection.execute("PRAGMA database_list").fetchall()[0][2]
        if file and (Path(file).parents[1] / "full").exists():
            raise sqlite3.OperationalError("database or disk is full")
        append(connection, rows)

    def tell(console: Console) -> None:
        show, health = console.show, console.frame.host.health
        saved = any(each.device == "show file" and each.ok for each in health)
        journal, is_note, asks = show.journal, show.last.move == NOTE, frozenset()
        version = journal.versions.waiting()
        if version and any("D 4 5" in each for each in console.frame.host.warnings):
            ours = journal.memory.all_from(version.before.number + 1)
            asks = frozenset(row.seal for row in (*ours, *version.rows))
        tap.send(Shown(journal.last.seal, is_note, saved, asks, journal.fingerprint, made))

    def tick_and_play(console: Console) -> None:
        nonlocal made
        tick(console)
        tell(console)
        while tap.poll(0.01):
            if tap.recv() == "note":
                console.do(commands.SetVolume(luck.randint(1, 10), muted=False))
            else:
                players = kind_of(console.show.setup.game).computer_players(console.show.pack)
                console.do(commands.Make(players.choose(console.live.shown.view, luck)))
            made += 1
            tell(console)

    def end_with_the_test() -> None:
        multiprocessing.parent_process().join()
        os._exit(1)

    threading.Thread(target=end_with_the_test, daemon=True).start()
    database.append, Console.tick = append_unless_full, tick_and_play
    tap.send(None)
    toam(arguments)


class Evening:
    """One show, and all that is owed to it."""

    def __init__(self, game: str, root: Path, luck: Random, kind: type[Disk]) -> None:
        self.root, self.luck, self.tally = root, luck, Counter(shows=1)
        self.disks = self.card, self.stick = kind(root, "card"), kind(root, "stick")
        self.arguments = ["play", "--game", game, "--players", "Ada,Ben,Cy", "--screens", "none"]
        self.arguments += ["--show", str(self.card.file), "--mirror", str(self.stick.file.parent)]
        self.shown: dict[str, Shown] = {}
        self.owed: set[str] = set()  # seals of steps that were shown and reached a disk
        self.disputed: set[str] = set()  # of those in a version that the host was asked about
        self.latest: Shown | None = None  # in this life
        self.alive = False

    def start(self) -> None:
        self._master, self._slave = pty.openpty()
        os.set_blocking(self._master, False)
        self._tap, theirs = PROCESSES.Pipe()
        arguments = (self.arguments, self.root, os.ttyname(self._slave), theirs)
        self._process = PROCESSES.Process(target=_live, args=arguments, daemon=True)
        self._process.start()
        theirs.close()
        self._tap.recv()
        self._closing = False
        self.alive, self.hung_up, self.latest, self._sent, self.log = True, False, None, 0, b""

    def listen(self, seconds: float = 0) -> None:
        end = time.monotonic() + seconds
        with suppress(OSError):
            self.log += b"" if self.hung_up else os.read(self._master, 1 << 16)
        try:
            while self.alive and self._tap.poll(max(0, end - time.monotonic())):
                self.latest = shown = self._tap.recv()
                first = next(iter(self.shown.values()), shown)
                require(shown.fingerprint == first.fingerprint, "another show was started")
                if shown.seal not in self.shown and shown.said_saved and shown.moves_made:
                    self.owed.add(shown.seal)
                self.shown.setdefault(shown.seal, shown)
                self.disputed |= shown.asks
        except (EOFError, ConnectionError):
            self.end()

    def until(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            require(time.monotonic() < deadline, f"{self.root}: {what}\n{self.log.decode()}")
            self.listen(0.02)
            time.sleep(0 if self.alive else 0.02)

    def end(self, kill: bool = False) -> None:
        if not self.alive:
            return
        if kill:
            self._process.kill()
            while self.alive:
                self.listen(1)
            return
        self._process.join()
        was_on_air = self.latest is not None
        self.alive, self.latest, status = False, None, self._process.exitcode
        self.listen()
        self.log += (self.root / "errors").read_bytes()
        for number in (self._slave,) if self.hung_up else (self._slave, self._master):
            os.close(number)
        self._tap.close()
        # 2 is a clear refusal, and a hang-up ends a console that is still starting.
        starting = not was_on_air and (status == 2 or self.hung_up)
        fine = starting or status == (0 if self._closing else -signal.SIGKILL)
        require(fine, f"{self.root}: the console exited with {status}\n{self.log.decode()}")

    def play(self, what: str, count: int) -> None:
        with suppress(OSError):
            for _ in range(count if self.latest else 0):
                self._tap.send(what)
                self._sent += 1

    def played(self) -> bool:
        return self.latest is None or self.latest.moves_made == self._sent

    def seals(self, paths: list[Path]) -> set[str]:
        """Read from copies, so that it is the console that has to mend an unfinished commit."""
        found: set[str] = set()
        for path in paths:
            with tempfile.TemporaryDirectory() as scratch, suppress(Problem, OSError):
                copy = Path(shutil.copy(path, scratch))
                with suppress(FileNotFoundError):
                    shutil.copy(f"{path}-journal", scratch)
                found.update(row.seal for row in ShowFile(copy).intact_rows())
        return found

    def files(self, pattern: str = "*.toam") -> list[Path]:
        return [path for disk in self.disks for path in disk.root.glob(f"shows/{pattern}")]

    def check(self) -> None:
        if self.alive:  # a file may be between two names
            self.until("a step is lost", lambda: self.owed <= self.seals(self.files()))
            return
        on_disks = self.seals(self.files())
        require(self.owed <= on_disks, f"{self.root}: a step is lost\n{self.log.decode()}")
        self.owed |= on_disks & self.shown.keys()

    def wipe(self, disk: Disk, other: Disk) -> None:
        """The last copy is only ever wiped under a console that can write it again."""
        rewritten = self.latest and disk.inserted and not disk.full and disk.file.exists()
        if not (rewritten or self.seals([*other.root.glob(f"shows/{NAME}")])):
            return
        self.until("the console hangs", self.played)
        self.check()
        self.play("move", self.luck.randint(0, 3))
        time.sleep(self.luck.uniform(0, 0.005))
        file, how = disk.root / "shows" / NAME, self.luck.choice(("deleted", "cut", "removed"))
        with suppress(OSError):
            if how == "removed":
                shutil.rmtree(file.parent)
            else:
                file.unlink() if how == "deleted" else os.truncate(file, file.stat().st_size // 2)
            self.tally[f"{disk.name} wiped"] += 1
        self.until("the console hangs", self.played)
        self.owed &= self.seals(self.files())
        if rewritten and (disk is self.card or not self.seals([other.root / "shows" / NAME])):
            self.until(
                f"the {disk.name}'s file was {how}, and is not written again",
                lambda: (
                    self.latest and self.latest.seal in self.seals([*file.parent.glob("*.toam")])
                ),
            )

    def choose(self) -> None:
        if self.latest and self.latest.asks and not self.hung_up:
            self.until("the console hangs", self.played)
            os.write(self._master, f"d45{self.luck.choice('12')}c".encode())
            self.tally["choices"] += 1
            self.listen(self.luck.uniform(0, 0.4))

    def move(self, disk: Disk) -> None:
        self.tally[f"{disk.name} {'pulled' if disk.inserted else 'put back'}"] += 1
        disk.move()

    def go_on_air(self) -> None:
        if not any(self.seals([disk.file]) for disk in self.disks):
            self.until(
                "it does not wait", lambda: b"waiting" in self.log or self.latest or not self.alive
            )
            self.tally["starts with no copy in"] += 1
            for disk in self.disks:
                if not disk.inserted:
                    self.move(disk)
        self.until("it did not go on the air", lambda: self.latest or not self.alive)
        refused = b"another file" in self.log  # a cut show file, with no mirror to mend it
        require(self.alive or refused, f"{self.root}: it would not start\n{self.log.decode()}")

    def mishap(self) -> None:
        disk, other = self.luck.sample(self.disks, 2)
        [what] = self.luck.choices(("move", "fill", "wipe", "hang up", ""), (5, 3, 1.5, 0.5, 4))
        if what == "move":
            self.move(disk)
        elif what == "fill" or (disk.full and not what):
            self.tally[f"{disk.name} {'freed' if disk.full else 'filled'}"] += 1
            disk.fill_or_free()
        elif what == "wipe":
            self.wipe(disk, other)
        elif what and self.alive and not self.hung_up:
            self.tally["hang-ups"] += 1
            self.hung_up = True
            os.close(self._master)

    def life(self) -> None:
        # Chance alone seldom forks a show, so most lives begin with one disk and not the other.
        if self.luck.random() < 0.6:
            for disk, wanted in zip(self.luck.sample(self.disks, 2), (True, False), strict=True):
                if disk.inserted != wanted:
                    self.move(disk)
        for _ in range(self.luck.randint(0, 1)):
            self.mishap()
        self.start()
        if self.luck.random() < 0.1:
            self.listen(self.luck.uniform(0, 0.3))
        else:
            self.go_on_air()
        for _ in range(self.luck.randint(1, 4)):
            self.play(self.luck.choice(("move", "move", "note")), self.luck.randint(0, 8))
            self.listen(self.luck.uniform(0, 0.1))
            self.mishap()
            self.listen(self.luck.choice((0, 0.05, 0.5)))
            self.choose()
        self.play("move", self.luck.randint(0, 6))
        self.listen(self.luck.uniform(0, 0.02))
        self.tally["kills"] += self.alive
        self.tally["kills before play"] += self.alive and not self.latest
        self.end(kill=True)
        self.tally["kills in mid-commit"] += bool(self.files("*-journal"))
        self.check()

    def settle(self) -> None:
        """With both disks in order, play and answer until they hold the same show."""
        for disk in self.disks:
            if not disk.inserted:
                disk.move()
            if disk.full:
                disk.fill_or_free()
            if type(disk) is Disk:  # a removed folder cannot be told from a stand-in that is out
                disk.file.parent.mkdir(exist_ok=True)
        self.start()

        def agreed() -> bool:
            self.choose()
            copies = ([self.card.file], [*self.stick.file.parent.glob("*.toam")])
            last = self.latest
            return bool(last and not last.asks and all(last.seal in self.seals(c) for c in copies))

        for _ in range(2):  # one version may be waiting behind another
            self.until("the copies never agree", agreed)
            self.listen(0.4)
        self._closing = True
        self._process.terminate()
        self.until("it does not close", lambda: not self.alive)
        self.check()

    def run(self, kills: int) -> Counter:
        try:
            self.settle()
            while self.tally["kills"] < kills:
                self.life()
            self.settle()
            require(not Verification(self.card.file).fault, f"{self.root}: it does not verify")
            elsewhere = self.owed - self.seals([self.card.file])
            kept = self.seals(self.files("*-not-chosen-*.toam"))
            require(
                elsewhere <= kept, f"{self.root}: a step is in neither the show nor a kept copy"
            )
            unasked = {seal for seal in elsewhere if not self.shown[seal].is_note} - self.disputed
            require(not unasked, f"{self.root}: a move left the show, and the host was not asked")
        finally:
            self.end(kill=True)
        self.tally.update({"steps shown": len(self.shown), "steps owed": len(self.owed)})
        self.tally["steps in a kept copy"] = len(elsewhere)
        for disk in self.disks:
            disk.close()
        return self.tally


def run(kills: int, seed: int, folder: Path, kind: type[Disk] = Disk) -> Counter:
    """Raises Broken."""
    tally: Counter = Counter()
    while (left := kills - tally["kills"]) > 0:
        number = tally["shows"]
        game, luck = GAMES[number % len(GAMES)], Random(f"{seed}/{number}")
        tally.update(Evening(game, folder / str(number), luck, kind).run(min(left, KILLS_A_SHOW)))
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mounts", action="store_true", help="use real file systems")
    options = parser.parse_args()
    kept = Path(tempfile.mkdtemp(prefix="toam-kills-"))  # and left there if a promise is broken
    try:
        counts = run(options.kills, options.seed, kept, MountedDisk if options.mounts else Disk)
    except Broken:
        shutil.copytree(kept, f"{kept}-files")  # the mounts go with this process
        raise
    shutil.rmtree(kept)
    print("\n".join(f"{number:7,} {what}" for what, number in sorted(counts.items())))
    print(
        "Every step that was shown and reached a disk is in the show, or in a copy kept by choice."
    )
