"""Whether a long show costs more than a short one: a move, a resume, memory, the file, verify."""

import shutil
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from msgspec.structs import replace

from toam.games.practice_pack import numbered_pack
from toam.games.registry import GAMES, build_game, kind_of
from toam.problem import Problem
from toam.reports.budget.simulation import shared_out
from toam.reports.verify import Verification
from toam.rules.history import Buzz, Step, next_step
from toam.rules.setup import Arrival, Setup
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.store import database
from toam.store.request import Request
from toam.store.resuming import resume_show, show_to_resume
from toam.store.rows import Row, to_row
from toam.store.show import Show
from toam.store.show_file import ShowFile
from toam.store.starting import create_show, new_setup
from toam_hardware.mock import MockHardware

SHORT, LONG = 5_000, 50_000
TARGET = 1.5
# With these the state has long fields, and new questions are used all through the show.
QUESTIONS, PAST_CONTESTANTS = 15_000, 2_000


def measure(quick: bool) -> list[str]:
    lengths = (SHORT, 3 * SHORT if quick else LONG)
    lines = [
        f"Show file: step {lengths[1]:,} beside step {lengths[0]:,}, "
        f"with {QUESTIONS:,} questions and {PAST_CONTESTANTS:,} past contestants"
    ]
    games = [name for name, kind in GAMES.items() if kind.game.podiums]
    with tempfile.TemporaryDirectory() as folder:
        # Writing is most of the work and is not measured, so the games' shows are written at once.
        write = partial(_write_one_games, games, Path(folder), (0, *lengths))
        written = list(shared_out(write, len(games), None))
        for game, paths in zip(games, written, strict=True):
            lines += _compare(game, paths, lengths, quick)
    return lines


def _compare(game: str, written: list[Path], lengths: tuple[int, int], quick: bool) -> list[str]:
    lines, (empty, *paths) = [], written
    sizes = [(path.stat().st_size - empty.stat().st_size) / 1000 for path in paths]
    reads = [_processor_ms(_read_rows, path) for path in paths]
    verifies = [_processor_ms(_verify, path) for path in paths]
    resumes = _resume_ms(paths, tries=3 if quick else 9)
    memory = [_peak_megabytes(path) for path in paths]
    moves = _move_ms(paths, 100 if quick else 500, time.perf_counter)
    work = _move_ms(paths, 100 if quick else 500, time.process_time)
    for name, unit, (short, long) in (
        ("a move, with its commit", "ms", moves),
        ("a move's processor time", "ms", work),
        ("a resume", "ms", resumes),
        ("peak memory", "MB", memory),
        ("the file, for each step", "kB", _each(sizes, lengths, 1)),
        ("reading, for each 1,000 steps", "ms", _each(reads, lengths, 1000)),
        ("verify, for each 1,000 steps", "ms", _each(verifies, lengths, 1000)),
    ):
        ratio = long / short
        lines.append(
            f"  {game}, {name}: {long:.2f} {unit} beside {short:.2f} {unit}, {ratio:.2f} times"
            f" (target {TARGET} or less: {'met' if ratio <= TARGET else 'MISSED'})"
        )
    return lines


def _each(totals: list[float], lengths: tuple[int, int], steps: int) -> list[float]:
    return [total / length * steps for total, length in zip(totals, lengths, strict=True)]


def _big_setup(game: str) -> Setup:
    setup = new_setup(Request(game, ("Ada", "Ben", "Cy"), seed=1))
    need, categories = build_game(setup).table.rules.need, range(QUESTIONS // 5)
    pack = numbered_pack(need, categories, 5, range(QUESTIONS), lambda n: n % 2 == 0)
    past = (Arrival(f"Guest {n}", status="left") for n in range(PAST_CONTESTANTS))
    roster = replace(setup.roster, arrivals=(*setup.roster.arrivals, *past))
    return replace(setup, pack=pack, roster=roster)


def _write_one_games(games: list[str], top: Path, lengths: tuple[int, ...], n: int) -> list[Path]:
    (folder := top / games[n]).mkdir()
    return write_shows(games[n], folder, lengths)


def write_shows(game: str, folder: Path, lengths: tuple[int, ...]) -> list[Path]:
    """Writes one show at each length. It is real, except that its rows are committed in bulk."""
    growing = folder / "growing.toam"
    show = create_show(_big_setup(game), growing)
    show.journal.close()
    rows, written, paths = _rows(show), 0, []
    for length in lengths:
        with closing(database.connect(growing)) as connection:
            while batch := list(islice(rows, min(1000, length - written))):
                database.append(connection, batch)
                written += len(batch)
        paths.append(Path(shutil.copy(growing, folder / f"{length}.toam")))
    return paths


def _rows(show: Show) -> Iterator[Row]:
    crew, luck = kind_of(show.setup.game).computer_players(show.pack), Random(1)
    step: Step = show.last
    row = show.journal.last
    while True:
        move = crew.choose(show.game.audience(step.state), luck)
        race = show.game.controls(step.state).race
        step = next_step(show.game, step, move, show.step)
        if race and move in race.moves:
            step = replace(step, buzz=Buzz(race.names[race.moves.index(move)]))
        row = to_row(step, row.seal)
        yield row


def _processor_ms(work: Callable[[Path], None], path: Path) -> float:
    started = time.process_time()
    work(path)
    return (time.process_time() - started) * 1000


def _read_rows(path: Path) -> None:
    for _ in ShowFile(path).intact_rows():
        pass


def _verify(path: Path) -> None:
    if not Verification(path).agrees:
        raise Problem(f"{path}: the benchmark's own show does not verify.")


def _resume(path: Path) -> Console:
    """All that `toam play` does with the file, up to its first frame."""
    show_to_resume(Request(), path, new=False)
    clock = VirtualClock()
    return Console(resume_show(path), MockHardware(lambda: None, clock), clock)


def _mover(console: Console, timer: Callable[[], float] = time.perf_counter) -> Callable[[], float]:
    crew, luck = kind_of(console.show.setup.game).computer_players(console.show.pack), Random(2)
    while not console.show.journal.memory.settled:  # early steps are read after the first frame
        time.sleep(0.01)

    def move() -> float:
        chosen = crew.choose(console.live.latest.view, luck)
        started = timer()
        console.move(chosen)
        return (timer() - started) * 1000

    return move


def _resume_ms(paths: list[Path], tries: int) -> list[float]:
    times: dict[Path, list[float]] = {path: [] for path in paths}
    for path in paths * tries:  # by turns, so that other programs disturb both alike
        started = time.perf_counter()
        console = _resume(path)
        times[path].append((time.perf_counter() - started) * 1000)
        console.close()
    return [min(each) for each in times.values()]


def _move_ms(paths: list[Path], moves: int, timer: Callable[[], float]) -> list[float]:
    with ExitStack() as stack:
        movers = [_mover(stack.enter_context(closing(_resume(path))), timer) for path in paths]
        times = [[move() for move in movers] for _ in range(moves)]
    return [median(each) for each in zip(*times, strict=True)]


def _peak_megabytes(path: Path) -> float:
    """Python's own, through a resume, the reading of every early step, and 300 moves."""
    tracemalloc.start()
    try:
        with closing(_resume(path)) as console:
            move = _mover(console)
            for _ in range(300):
                move()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
