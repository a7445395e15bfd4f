"""What the audience screen costs to draw, under a Raspberry Pi's OpenGL limits."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from heapq import nlargest
from mmap import PAGESIZE
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from toam.bench.film import Take, film, screening
from toam.bench.stock_evening import PHOTOGRAPHS, write_evening
from toam.look.load import load_look
from toam.look.look import Look
from toam.screens.gl import Surface, prepare
from toam.show.views import AudienceView
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

if TYPE_CHECKING:
    from toam.screens.audience.big_screen import BigScreen

PI_LIMITS = {
    "MESA_GL_VERSION_OVERRIDE": "3.1",
    "MESA_GLSL_VERSION_OVERRIDE": "140",
    "MESA_GLES_VERSION_OVERRIDE": "3.1",
}
SIZE = (1920, 1080)
# Filling every frame at 1080p in software would take hours. The worst are drawn again at 1080p.
SMALL = (160, 90)
REDRAWN = 12
RUN = 5  # frames in a row, for a scene's median
HOLD = 3.1  # seconds after its reveal at which a scene is at rest
TEXTURE_BUDGET = 210
MEGABYTE = 1_000_000


class Evening(NamedTuple):
    look: Look
    takes: list[Take]

    @contextmanager
    def screen(
        self, size: tuple[int, int], live: bool = True
    ) -> Iterator[tuple[Surface, "BigScreen"]]:
        with Surface(*size) as surface:
            from toam.screens.audience.big_screen import BigScreen

            yield surface, BigScreen(self.look, *size, print if live else None)


def _scenes_at_rest(evening: Evening) -> tuple[float, list[str]]:
    from toam.screens.audience import meter

    with evening.screen(SIZE, live=False) as (surface, big_screen):
        textures = meter.texture_bytes() / MEGABYTE
        plain = meter.plain_picture(surface)
        python, fills, pictures, references = {}, {}, [], []
        scenes = {
            big_screen.scene_name(view): view for view, _ in evening.takes if not view.revealing
        }
        for n, (scene, view) in enumerate(scenes.items()):
            draw = partial(big_screen.draw, view, view.revealed + HOLD)
            meter.fill_time(draw)
            python[scene] = median(meter.processor_time(draw) for _ in range(RUN))
            fills[scene] = meter.fill_time(draw)
            pictures.append(meter.fill_time(plain))
            if n % 16 == 0:
                references.append(meter.reference_time(surface))
    reference, picture, fill = median(references), median(pictures), median(fills.values())
    busiest, slowest = (max(each, key=each.__getitem__) for each in (python, fills))
    return reference, [
        f"filling a 1080p frame in software, one plain picture: {picture * 1000:.0f} ms",
        f"filling, median of {len(fills)} scenes: {fill / picture:.1f} times that (target: at most"
        f" 2); most {fills[slowest] / picture:.1f} ({slowest})",
        f"Python, reference of 12 tiles and 25 labels: {reference * 1000:.2f} ms",
        f"Python, busiest scene ({busiest}): {python[busiest] * 1000:.2f} ms,"
        f" {python[busiest] / reference:.1f} times the reference (target: at most 2)",
        f"textures at 1080p: {textures:.0f} MB (budget: {TEXTURE_BUDGET})",
    ]


def resident_megabytes() -> float:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text("ascii").split()[1])
    return pages * PAGESIZE / MEGABYTE


def _every_frame(evening: Evening, reference: float) -> list[str]:
    from toam.screens.audience import meter

    times: list[tuple[float, int]] = []
    shown: list[tuple[AudienceView, float]] = []
    memory, takes = [], evening.takes
    with evening.screen(SMALL) as (_, big_screen):
        for part in range(4):
            quarter = takes[len(takes) * part // 4 : len(takes) * (part + 1) // 4]
            for view, now in screening(big_screen, quarter):
                times.append(
                    (meter.processor_time(partial(big_screen.draw, view, now)), len(shown))
                )
                shown.append((view, now))
            memory.append(f"{resident_megabytes():.0f} MB ({meter.texture_bytes() / MEGABYTE:.0f})")
    slowest, again = nlargest(REDRAWN, times), []
    with evening.screen(SIZE) as (_, big_screen):
        for _, n in slowest:
            for earlier in shown[max(0, n - 2) : n]:
                meter.fill_time(partial(big_screen.draw, *earlier))
            again.append((meter.processor_time(partial(big_screen.draw, *shown[n])), n))

    def worst(seconds: float, n: int) -> str:
        return (
            f"({big_screen.scene_name(shown[n][0])}): {seconds * 1000:.2f} ms,"
            f" {seconds / reference:.1f} times the reference (target: at most 10)"
        )

    return [
        f"Python, worst of all {len(times):,} frames in a small window {worst(*slowest[0])}",
        f"Python, worst of the {REDRAWN} slowest again at 1080p {worst(*max(again))}",
        f"memory (and textures) after each quarter of an evening with {PHOTOGRAPHS} photographs:"
        f" {', '.join(memory)} (target: flat)",
    ]


def _coverage(evening: Evening) -> list[str]:
    from toam.screens.audience import meter

    covered: list[tuple[float, str]] = []
    calls = 0
    with evening.screen(SMALL) as (surface, big_screen):
        tally, repeated = meter.PixelCounter(surface), False
        for view, now in screening(big_screen, evening.takes):
            # Frames that repeat the same work differ only in where bulbs and confetti are.
            was_repeated, repeated = repeated, big_screen.repeats(view, now)
            if was_repeated and repeated and len(covered) % 30:
                covered.append(covered[-1])
                continue
            covered.append(
                (tally.coverage(partial(big_screen.draw, view, now)), big_screen.scene_name(view))
            )
            calls = max(calls, tally.calls)
    most, fullest = max(covered)
    return [
        "times that a frame covers the screen, in every pass and target:"
        f" median {median(times for times, _ in covered):.2f} (target: at most 1.5),"
        f" most {most:.2f} ({fullest}) (target: at most 2.5)",
        f"draw calls in a frame: at most {calls}",
    ]


def stock_evening(folder: Path, quick: bool) -> Evening:
    show = create_show(new_setup(Request(evening=write_evening(folder), seed=1, demo=True)), None)
    takes = film(show)
    if quick:
        takes = [Take(view, ticks[:15]) for view, ticks in takes]
    return Evening(replace(load_look(None), folder=folder), takes)


def measure(quick: bool) -> list[str]:
    """Run it in a process of its own: it chooses how OpenGL is opened."""
    os.environ.update(PI_LIMITS)
    prepare(headless=True)
    with TemporaryDirectory() as folder:
        evening = stock_evening(Path(folder), quick)
        reference, lines = _scenes_at_rest(evening)
        return [*_coverage(evening), *lines, *_every_frame(evening, reference)]
