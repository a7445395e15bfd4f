"""What the audience screen costs to draw, under a Raspberry Pi's OpenGL limits."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from heapq import nlargest
from mmap import PAGESIZE
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from toam.bench.film import NAP_SECONDS, RATE, Take, film, screening
from toam.bench.stock_evening import PHOTOGRAPHS, write_evening
from toam.look.load import load_look
from toam.look.look import Look
from toam.packs.media_files import MediaFiles
from toam.running.thread import SWITCH_SECONDS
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
EITHER_SIDE = 2  # frames, since a scene may be ready a little sooner or later the second time
BUSIEST, TURNS = 4, 5
RUN = 3  # frames in a row, for a scene's median
HOLD = 3.1  # seconds after its reveal at which a scene is at rest
TEXTURE_BUDGET = 210
MEGABYTE = 1_000_000


class Evening(NamedTuple):
    look: Look
    takes: list[Take]

    @contextmanager
    def screen(self, size: tuple[int, int]) -> Iterator[tuple[Surface, "BigScreen"]]:
        with Surface(*size) as surface:
            from toam.screens.audience.big_screen import BigScreen

            screen = BigScreen(self.look, *size, print)
            screen.warm_up()
            yield surface, screen


class Timed(NamedTuple):
    processor: float
    wall: float
    take: int
    tick: int
    beside_work: bool  # another thread was laying out a scene or reading a picture


def _at_rest(big_screen: "BigScreen", view: AudienceView) -> Callable[[], None]:
    """Draws the view until it has been composed, and returns a call that draws it once more."""
    from toam.screens.audience import meter

    draw = partial(big_screen.draw, view, now := view.revealed + HOLD)
    with meter.filling_nothing():
        while not big_screen.repeats(view, now):
            draw()
            time.sleep(NAP_SECONDS * big_screen.working)
    meter.fill_time(draw)
    return draw


def _scenes_at_rest(evening: Evening) -> tuple[float, list[str]]:
    from toam.screens.audience import meter

    with evening.screen(SIZE) as (surface, big_screen):
        textures = meter.texture_bytes() / MEGABYTE
        plain, python, fills, pictures = meter.plain_picture(surface), {}, {}, []
        views = (take.view for take in evening.takes if not take.view.revealing)
        scenes = {big_screen.scene_name(view): view for view in views}
        for scene, view in scenes.items():
            draw = _at_rest(big_screen, view)
            python[scene] = median(meter.processor_time(draw) for _ in range(RUN))
            fills[scene] = meter.fill_time(draw)
            pictures.append(meter.fill_time(plain))
        # The greatest of many rough figures is too great, so the busiest are timed again, turn
        # about with the reference.
        again: dict[str, list[float]] = {
            e: [] for e in nlargest(BUSIEST, python, python.__getitem__)
        }
        references = []
        for _ in range(TURNS):
            references.append(meter.reference_time(surface))
            for scene, times in again.items():
                draw = _at_rest(big_screen, scenes[scene])
                times += (meter.processor_time(draw) for _ in range(RUN))
        seconds, busiest = max((median(times), scene) for scene, times in again.items())
        draw = _at_rest(big_screen, scenes[busiest])
        driver = median(meter.drawing_share(draw) for _ in range(RUN))
    reference, picture, fill = median(references), median(pictures), median(fills.values())
    slowest = max(fills, key=fills.__getitem__)
    return reference, [
        f"filling a 1080p frame in software, one plain picture: {picture * 1000:.0f} ms",
        f"filling, median of {len(fills)} scenes: {fill / picture:.1f} times that (target: at most"
        f" 2); most {fills[slowest] / picture:.1f} ({slowest})",
        f"Python, reference of 12 tiles and 25 labels: {reference * 1000:.2f} ms",
        f"Python, busiest scene ({busiest}): {seconds * 1000:.2f} ms,"
        f" {seconds / reference:.2f} times the reference (target: at most 2);"
        f" {driver:.0%} of it is inside the driver's draw calls",
        f"textures at 1080p: {textures:.0f} MB (budget: {TEXTURE_BUDGET})",
    ]


def resident_megabytes() -> float:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text("ascii").split()[1])
    return pages * PAGESIZE / MEGABYTE


def _timed(big_screen: "BigScreen", takes: list[Take], take: int, tick: int) -> Timed:
    from toam.screens.audience import meter

    view = takes[take].view
    beside_work = big_screen.working or not big_screen.has_caught_up(view)
    times = meter.both_times(partial(big_screen.draw, view, tick / RATE))
    return Timed(*times, take, tick, beside_work)


def _again_at_1080p(evening: Evening, slowest: list[Timed]) -> Iterator[Timed]:
    """Each is led up to by the frames before it, of which no pixel is filled."""
    from toam.screens.audience import meter

    with evening.screen(SIZE) as (_, big_screen):
        with meter.filling_nothing():
            big_screen.draw(evening.takes[0].view, 0)
        for slow in slowest:
            first, own = max(0, slow.take - 1), evening.takes[slow.take]
            takes = [
                *evening.takes[first : slow.take],
                own._replace(ticks=own.ticks[: own.ticks.index(slow.tick) + EITHER_SIDE + 1]),
            ]
            for take, tick, drawn in screening(big_screen, takes):
                if abs(tick - slow.tick) <= EITHER_SIDE:
                    yield _timed(big_screen, evening.takes, first + take, tick)
                elif drawn:
                    with meter.filling_nothing():
                        big_screen.draw(takes[take].view, tick / RATE)


def _every_frame(evening: Evening, reference: float) -> list[str]:
    from toam.screens.audience import meter

    times, memory, takes = list[Timed](), list[str](), evening.takes
    scene_delays, picture_delays = dict[int, float](), dict[int, float]()
    seen = {""}
    with evening.screen(SMALL) as (_, big_screen):
        big_screen.draw(takes[0].view, takes[0].ticks[0] / RATE)  # as the window opens
        ends = {(n, takes[n].ticks[-1]) for n in (len(takes) * e // 4 - 1 for e in range(1, 5))}
        for take, tick, drawn in screening(big_screen, takes):
            view, ticks, _ = takes[take]
            if drawn:
                times.append(_timed(big_screen, takes, take, tick))
                delay = (tick - ticks[0]) / RATE + times[-1].wall
                if big_screen.has_caught_up(view):
                    scene_delays.setdefault(take, delay)
                    if big_screen.picture_shown not in seen:
                        picture_delays[take] = delay
                        seen.add(big_screen.picture_shown)
            if (take, tick) in ends:
                textures = meter.texture_bytes() / MEGABYTE
                memory.append(f"{resident_megabytes():.0f} MB ({textures:.0f})")
    again = _again_at_1080p(evening, nlargest(REDRAWN, times))

    def told(take: int, seconds: float) -> str:
        return f"{seconds * 1000:.2f} ms ({big_screen.scene_name(takes[take].view)})"

    def worst(frame: Timed) -> str:
        return (
            f"{told(frame.take, frame.processor)},"
            f" {frame.processor / reference:.1f} times the reference (target: at most 6)"
        )

    def spread(delays: dict[int, float]) -> str:
        if not delays:
            return "none came in time"
        last = max(delays, key=delays.__getitem__)
        return f"median {median(delays.values()) * 1000:.2f} ms, most {told(last, delays[last])}"

    busy = max((each for each in times if each.beside_work), key=lambda each: each.wall)
    return [
        f"Python, worst of {sum(len(each.ticks) for each in takes):,} frames in a small window"
        f" ({len(times):,} drawn; the rest repeat them): {worst(max(times))}",
        f"Python, worst of the {REDRAWN} slowest again at 1080p: {worst(max(again))}",
        f"wall time, worst frame beside another thread's work: {told(busy.take, busy.wall)}"
        f" (a frame has {1000 / RATE:.1f} ms)",
        f"from a new view to its first frame, {len(scene_delays)} views: {spread(scene_delays)}",
        f"to the first frame with a question's picture, {len(picture_delays)} pictures:"
        f" {spread(picture_delays)}",
        f"memory (and textures) after each quarter of an evening with {PHOTOGRAPHS} photographs:"
        f" {', '.join(memory)} (target: flat)",
    ]


def _coverage(evening: Evening) -> list[str]:
    from toam.screens.audience import meter

    covered: list[tuple[float, str]] = []
    calls = 0
    with evening.screen(SMALL) as (surface, big_screen):
        tally = meter.PixelCounter(surface)
        for take, tick, drawn in screening(big_screen, evening.takes):
            if not drawn:
                covered.append(covered[-1])
                continue
            view = evening.takes[take].view
            times = tally.coverage(partial(big_screen.draw, view, tick / RATE))
            covered.append((times, big_screen.scene_name(view)))
            calls = max(calls, tally.calls)
    most, fullest = max(covered)
    return [
        "times that a frame covers the screen, in every pass and target:"
        f" median {median(times for times, _ in covered):.2f} (target: at most 1.38),"
        f" most {most:.2f} ({fullest}) (target: at most 2.39)",
        f"draw calls in a frame: at most {calls}",
    ]


def stock_evening(folder: Path, quick: bool) -> Evening:
    show = create_show(new_setup(Request(evening=write_evening(folder), seed=1, demo=True)), None)
    takes = film(show)
    if quick:
        takes = [each._replace(ticks=each.ticks[:15]) for each in takes]
    media = MediaFiles(lambda: show.pack)
    return Evening(replace(load_look(None), folder=folder, media=media), takes)


def measure(quick: bool) -> list[str]:
    """Run it in a process of its own: it chooses how OpenGL is opened."""
    os.environ.update(PI_LIMITS)
    prepare(headless=True)
    sys.setswitchinterval(SWITCH_SECONDS)
    with TemporaryDirectory() as folder:
        evening = stock_evening(Path(folder), quick)
        reference, lines = _scenes_at_rest(evening)
        return [*_coverage(evening), *lines, *_every_frame(evening, reference)]
