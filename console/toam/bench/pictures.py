"""What a phone's 12-megapixel pictures cost the big screen, the lamps and the memory."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace
from PIL import Image

from toam.bench import latency
from toam.bench.film import RATE, film
from toam.bench.frames import PI_LIMITS, SMALL, Evening, resident_megabytes
from toam.bench.waiting_show import NAMES
from toam.look.load import load_look
from toam.packs.media import digest_of
from toam.packs.media_files import MediaFiles
from toam.rules.media import Picture
from toam.rules.posed import pose
from toam.rules.questions import Pack, Question, media_of
from toam.running.console import Console
from toam.screens.gl import prepare
from toam.show.views import AudienceView
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.picture import PagePicture

PHOTOGRAPH = (4032, 3024)
LEAST_FRAMES = 20  # for which each question is up
TURNS = 5  # with pictures and without, so that both meet the same load on the computer


class Camera:
    """Makes any number of different files of one photograph, and keeps only the latest two."""

    def __init__(self, folder: Path) -> None:
        grain = (Image.effect_noise((1008, 756), 40) for _ in "RGB")
        image = Image.merge("RGB", list(grain)).resize(PHOTOGRAPH, Image.Resampling.BICUBIC)
        image.save(written := BytesIO(), "JPEG", quality=85)
        self.jpeg = written.getvalue()
        self.files = MediaFiles(lambda: self._pack)
        self._pack, self._folder, self._numbers = Pack(), folder, count()

    def question(self, pictured: bool = True) -> Question:
        number, picture = next(self._numbers), None
        if pictured:
            file, data = self._folder / f"{number % 2}.jpg", self.jpeg + str(number).encode()
            file.write_bytes(data)
            picture = Picture(digest_of(BytesIO(data)), str(file), len(data), *PHOTOGRAPH)
        question = Question.of(f"Where was picture {number} taken?", "Here", picture=picture)
        self._pack = Pack((question,))
        return question


def _asking(frame: AudienceView, question: Question) -> AudienceView:
    view: Any = frame.view  # of the stock game, whose folder nothing else may import
    showdown = replace(view.showdown, riddlegrams=(pose(question),))
    return replace(frame, view=replace(view, showdown=showdown, media=media_of(question)))


@contextmanager
def _big_screen(camera: Camera) -> Iterator[Callable[[bool], float]]:
    """Gives a call that asks one question, and returns the time of its worst frame."""
    from toam.screens.audience import meter

    show = create_show(new_setup(Request(players=NAMES, seed=1)), None)
    race = next(take.view for take in film(show) if take.view.racing)
    look, pages = replace(load_look(None), media=camera.files), PagePicture(camera.files)
    with Evening(look, []).screen(SMALL) as (_, screen):

        def ask(pictured: bool) -> float:
            frame, times = _asking(race, camera.question(pictured)), list[float]()
            pages.follow("")
            while len(times) < LEAST_FRAMES or (pictured and not pages.copies.small):
                now = frame.revealed + len(times) / RATE
                times.append(meter.processor_time(partial(screen.draw, frame, now)))
                pages.follow(screen.picture_shown)
                time.sleep(-time.monotonic() % (1 / RATE))
            return max(times)

        yield ask


def _frames_and_memory(camera: Camera, few: int) -> list[str]:
    with _big_screen(camera) as ask:
        ask(True), ask(False)
        pairs = [(ask(True), ask(False)) for _ in range(few)]
        early = resident_megabytes()
        for _ in range(9 * few):
            ask(True)
        late = resident_megabytes()

    def frames(what: str, of: Callable[[list[float]], float]) -> str:
        ours, plain = (of(list(each)) * 1000 for each in zip(*pairs, strict=True))
        return f"  {what}: {ours:.2f} ms beside {plain:.2f} ms without: {ours / plain:.2f} times"

    return [
        frames(f"worst frame of {few} questions", max) + " (target: at most 1.25)",
        frames("worst frame of the median question", median),
        f"  memory after {10 * few} pictures: {late:.0f} MB beside {early:.0f} MB after {few}:"
        f" {late / early:.2f} times (target: at most 1.1)",
    ]


@contextmanager
def _reading(camera: Camera, _: Console, __: threading.Event) -> Iterator[Callable[[], None]]:
    """In a show, no buzzer is open until the picture has been read. Here, one always is."""
    done, pages = threading.Event(), PagePicture(camera.files)

    def read_on() -> None:
        while not done.is_set() and (picture := camera.question().picture):
            pages.follow("")
            while not pages.follow(picture.digest):
                time.sleep(1 / RATE)

    reader = threading.Thread(target=read_on)
    try:
        yield reader.start
    finally:
        done.set()
        reader.join()


def _lamp(camera: Camera, presses: int) -> str:
    wiring = replace(latency.WIRING, pins="mock")
    time_presses = partial(latency.time_presses, wiring, latency.mock_contact, presses, pace=0.04)
    ours, plain = list[float](), list[float]()
    for _ in range(TURNS):
        ours += time_presses(beside=partial(_reading, camera)).ours
        plain += time_presses().ours
    return (
        f"  first edge to lamp, median of {len(ours)}, with a picture always being read:"
        f" {median(ours) * 1000:.2f} ms beside {median(plain) * 1000:.2f} ms without:"
        f" {median(ours) / median(plain):.2f} times (target: at most 1.25)"
    )


def measure(quick: bool) -> list[str]:
    os.environ.update(PI_LIMITS)
    prepare(headless=True)
    with TemporaryDirectory() as folder:
        camera = Camera(Path(folder))
        return [
            f"Questions with pictures of 12 megapixels, {len(camera.jpeg) / 1e6:.1f} MB each",
            *_frames_and_memory(camera, 4 if quick else 30),
            _lamp(camera, 8 if quick else 60),
        ]
