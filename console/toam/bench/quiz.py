"""What a quiz costs with a full room: its results, its marking, its pictures and its file."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from toam.bench.pictures import Camera
from toam.bench.web import row
from toam.bench.web_phones import Hall
from toam.bench.web_show import (
    SETTLING_SECONDS,
    Night,
    address_of,
    bare_server,
    cost_of,
    night,
)
from toam.rules.moves import NEXT, TIMEOUT
from toam.rules.room.asking import RoomQuestion
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.commands import Command, Sender, ServeRoom
from toam.show.presentation import Presentation
from toam.show.views import RoomNetwork
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.picture import PagePicture
from toam_hardware.mock import MockHardware

POINTS = 100
ROUND = 10  # questions
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def _word(seed: object, length: int = 10) -> str:
    return "".join(Random(str(seed)).choices(LETTERS, k=length))


@contextmanager
def _evening(questions: int) -> Iterator[Path]:
    """Each answer is typed, and follows from its question's text."""
    with TemporaryDirectory() as name:
        folder, texts = Path(name), [f"Which word is number {n}?" for n in range(questions)]
        rows = (f"Round {n // ROUND},{text},{_word(text)}\n" for n, text in enumerate(texts))
        (folder / "pack.csv").write_text("Round,Question,Answer\n" + "".join(rows))
        rounds = (
            f"  - {{play: quiz, categories: [Round {n}], seconds: 600}}\n"
            for n in range(questions // ROUND)
        )
        (folder / "evening.yaml").write_text("packs: [pack.csv]\norder:\n" + "".join(rounds))
        yield folder / "evening.yaml"


def _answers(question: RoomQuestion, people: int) -> list[str]:
    """Half are right, a fifth have a slip, and the rest are all different."""
    right, luck = _word(question.form.text), Random(question.key)

    def typed(chance: float) -> str:
        at, letter = luck.randrange(len(right)), luck.choice(LETTERS)
        slip = right[:at] + letter + right[at + 1 :]
        return right if chance < 0.5 else slip if chance < 0.7 else _word(chance, 12)

    return [typed(luck.random()) for _ in range(people)]


def _showing(console: Console) -> RoomQuestion | None:
    return next(iter(console.show.game.room(console.show.state).questions), None)


class QuizNight:
    def __init__(self, show: Night, phones: int) -> None:
        self.show, self.points = show, [0] * phones
        show.hall(Hall.join, address_of(show.web), phones)

    def ask(self, seconds: float) -> None:
        """Puts the next question up, and has every phone answer within so many seconds."""
        show = self.show
        while not ((question := _showing(show.web.console)) and question.status == "open"):
            show.make(NEXT)
        answers, right = _answers(question, len(self.points)), _word(question.form.text)
        show.unconfirmed += show.hall(Hall.type_answers, question.key, answers, seconds)
        self.points = [
            had + POINTS * (e == right) for had, e in zip(self.points, answers, strict=True)
        ]

    def close(self) -> None:
        self.show.make(TIMEOUT)

    def reveal(self) -> float:
        """Rejects the near answers. Returns when the console had the result."""
        question = _showing(self.show.web.console)
        assert question and not question.told
        return self.show.make(NEXT)


def _results(evening: Path, phones: int, count: int) -> list[str]:
    reveals, results, ours, servers, bare = ([0.0] * count for _ in range(5))
    with (
        night(Request(evening=evening, seed=1)) as show,
        bare_server(show.hall, phones) as (bare_process, broadcast),
    ):
        quiz, broadcasts, messages = QuizNight(show, phones), [], []
        for n in range(-1, count):  # The first is only to warm up, and is then written over.
            show.hall(Hall.count_frames)
            server, console = show.cost().seconds, time.process_time()
            quiz.ask(1.0)
            quiz.close()
            time.sleep(SETTLING_SECONDS)
            began = quiz.reveal()
            time.sleep(2 * SETTLING_SECONDS)
            servers[n] = show.cost().seconds - server
            ours[n] = servers[n] + time.process_time() - console
            heard = show.hall(Hall.results_heard, quiz.points)
            reveals[n], results[n] = (each - began for each in heard)
            clear, encrypted = (round(each / phones) for each in show.hall(Hall.count_frames))
            messages.append(1 + clear + encrypted)
            text, before = show.hall(Hall.last_heard, 0, False)[1], cost_of(bare_process).seconds
            show.hall(Hall.tap_bare, encrypted, 1.0)
            for _ in range(clear):
                began = time.monotonic()
                broadcast(text)
                time.sleep(SETTLING_SECONDS / 4)
                broadcasts.append(show.hall(Hall.last_heard, began, True)[0] - began)
            bare[n] = cost_of(bare_process).seconds - before
    return [
        f"A typed question with {phones} phones, {count} times ({show.unconfirmed} answers lost)",
        row("own result, at last", median(results), median(reveals), "for the reveal", 2),
        row("the reveal, at last", median(reveals), median(broadcasts), "for bare aiohttp", 2),
        row("processor time", mean(ours), mean(bare), "for bare aiohttp", 3),
        f"    of which the server {mean(servers) * 1000:.0f} ms, and the console the rest;"
        f" {median(messages):.0f} messages for each phone",
    ]


def _marking(evening: Path, few: int, count: int) -> list[str]:
    times, taps = [], list[float | None]()
    for phones in (few, 10 * few):
        with night(Request(evening=evening, seed=1)) as show:
            quiz, each = QuizNight(show, phones), []
            show.hall(Hall.keep_host_tapping)
            for _ in range(count):
                quiz.ask(phones / 1000)
                began = time.monotonic()
                quiz.close()
                each.append(quiz.reveal() - began)
                show.hall(Hall.results_heard, quiz.points)
            times.append(median(each))
            taps = show.hall(Hall.taps)
    done = [each for each in taps if each is not None]
    return [
        f"Closing and marking {10 * few:,} typed answers ({show.unconfirmed} lost)",
        row(f"median of {count}", times[1], times[0], f"for {few}", 12),
        f"  {len(done)} of {len(taps)} host's taps done, the slowest in {max(done) * 1000:.0f} ms",
    ]


def _picture(folder: Path) -> list[str]:
    camera = Camera(folder)
    pages, picture = PagePicture(camera.files), camera.question().picture
    assert picture
    with closing(pages), patch.object(camera.files, "image", wraps=camera.files.image) as read:
        while not pages.follow(picture.digest):
            time.sleep(0.01)
        for digest in ("", picture.digest) * 10:  # as with each pause
            pages.follow(digest)
    size = len(pages.copies.files[pages.copies.small]) / 1000
    return [
        f"A grainy picture of {picture.size / 1e6:.1f} MB, as sent to a phone: {size:.0f} kB;"
        f" times encoded: {read.call_count}   target: 60 kB or less, once"
    ]


def _long_evening(evening: Path, entrants: int) -> list[str]:
    """Its answers go straight into the console, and its file is on the disk."""
    file, clock = evening.with_name("show.toam"), VirtualClock()
    show = create_show(new_setup(Request(evening=evening, seed=1)), file)
    console = Console(show, MockHardware(lambda: None, clock), clock, Presentation(paced=True))
    keys = [f"{Random(n).getrandbits(80):020x}" for n in range(entrants)]
    times: dict[str, list[float]] = {}  # the processor's, for the moves in each round
    sizes: dict[str, tuple[int, int]] = {}  # the last step of each round, and the file's size then
    with closing(console):
        serving = ServeRoom(RoomNetwork(url="http://127.0.0.1/"))
        console.submit(Command(Sender("server", "the room"), 0, serving, clock()))
        while not show.over:
            question, move = _showing(console), NEXT
            if question and question.status == "open":
                for key, what in zip(keys, _answers(question, entrants), strict=True):
                    console.live.room.box.enter(question.key, key, what, 5000)
                move = TIMEOUT
            began = time.process_time()
            console.move(move)
            if question:
                times.setdefault(question.contest, []).append(time.process_time() - began)
                sizes[question.contest] = show.last.number, file.stat().st_size
    _, early, *_, late = times.values()
    first, second, *_ = ends = list(sizes.values())
    before, after = ((b[1] - a[1]) / (b[0] - a[0]) / 1000 for a, b in ((first, second), ends[-2:]))
    return [
        f"An evening of {ROUND * len(times)} questions and {entrants:,} entrants: its last round"
        " beside its second, since the first also stores who they are",
        row("a move's work", mean(late), mean(early), "early", 1.5),
        f"  the file, a step  {after:7.2f} kB beside {before:6.2f} kB early:"
        f" {after / before:.2f} times   target: 1.5 or less",
    ]


def measure(quick: bool) -> list[str]:
    with _evening(30 if quick else 100) as evening:
        on_linux = sys.platform == "linux"  # which alone tells another process's time
        return [
            *(_results(evening, 100 if quick else 500, 3 if quick else 9) if on_linux else ()),
            *_marking(evening, 20 if quick else 200, 3 if quick else 5),
            *_picture(evening.parent),
            *_long_evening(evening, 200 if quick else 2000),
        ]
