"""What the audience screen costs to draw, under a Raspberry Pi's OpenGL limits."""

import gc
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from toam.demo import virtual
from toam.games.registry import DEFAULT_GAME, GAMES
from toam.look.load import load_look
from toam.screens.gl import Surface, prepare
from toam.show.views import AudienceView
from toam.store.request import Request
from toam.store.show import Show
from toam.store.starting import create_show, new_setup

if TYPE_CHECKING:
    from toam.screens.audience.big_screen import BigScreen

PI_LIMITS = {
    "MESA_GL_VERSION_OVERRIDE": "3.1",
    "MESA_GLSL_VERSION_OVERRIDE": "140",
    "MESA_GLES_VERSION_OVERRIDE": "3.1",
}
SIZE = (1920, 1080)
RATE = 60
RUN = 7  # frames in a row, for a scene's median
HOLD = 3.0  # seconds after its reveal at which a scene is at rest


def _show(game: str, rules: Path | None = None) -> Show:
    request = Request(game=game, players=("Ada", "Ben", "Cy"), rules=rules, seed=1, demo=True)
    return create_show(new_setup(request), None)


def _demo(game: str, games: int, rules: Path | None = None) -> Iterator[AudienceView]:
    shown = (frame.audience for frame, _ in virtual.frames(_show(game, rules), games))
    return (frame for frame, _ in groupby(shown))


def _whole_demo(stage: "BigScreen", frames: list[AudienceView], reference: float) -> list[str]:
    from toam.screens.audience.meter import processor_time

    # Filling every frame in software would take an hour. These are the moments of each move at
    # which a scene is laid out afresh; the frames between them only draw it again.
    times: dict[str, list[float]] = defaultdict(list)
    step = -1
    for frame in frames:
        opening = {frame.started, frame.revealed} if frame.step != step else set()
        step = frame.step
        for now in sorted({*opening, frame.revealed + 1.15}):
            times[stage.scene_name(frame)].append(processor_time(partial(stage.draw, frame, now)))
    medians = {}
    for scene, frame in {stage.scene_name(frame): frame for frame in frames}.items():
        moments = (frame.revealed + 1.2 + tick / RATE for tick in range(RUN))
        run = [processor_time(partial(stage.draw, frame, now)) for now in moments]
        medians[scene] = median(run)
        times[scene] += run
    busy, busiest = max((seconds, scene) for scene, seconds in medians.items())
    worst, slowest = max((max(each), scene) for scene, each in times.items())
    return [
        f"frame, reference of 12 tiles and 25 labels: {reference * 1000:.2f} ms",
        f"frame, median in the busiest scene ({busiest}): {busy * 1000:.2f} ms,"
        f" {busy / reference:.1f} times the reference (target: at most 3)",
        f"frame, worst of {sum(map(len, times.values())):,} ({slowest}): {worst * 1000:.2f} ms,"
        f" {worst / reference:.1f} times the reference (target: at most 15)",
    ]


def _long_evening(stage: "BigScreen", games: int) -> list[str]:
    import resource

    from toam.screens.audience.meter import processor_time, textures

    readings: dict[int, tuple[float, int, int]] = {}
    # Played first, so that the show's own records are not counted against the screen.
    for frame in list(_demo(DEFAULT_GAME, games)):
        processor_time(partial(stage.draw, frame, frame.revealed + HOLD))
        if frame.view and frame.view.games in (5, games) and frame.view.games not in readings:
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            readings[frame.view.games] = peak, sys.getallocatedblocks(), textures()
    (memory, blocks, count), (memory_now, blocks_now, count_now) = readings.values()
    return [
        f"screen from game 5 to game {games}: {memory:.0f} to {memory_now:.0f} MB,"
        f" {blocks:,} to {blocks_now:,} Python blocks, {count} to {count_now} textures"
        " (target: flat)"
    ]


def measure(quick: bool) -> list[str]:
    """Run it in a process of its own: it chooses how OpenGL is opened."""
    os.environ.update(PI_LIMITS)
    prepare(headless=True)
    from toam.screens.audience import meter
    from toam.screens.audience.big_screen import BigScreen

    look, alphabet = load_look(None), "".join(_show(game).alphabet() for game in GAMES)
    frames = [frame for game in GAMES for frame in _demo(game, 1)]
    if not quick:
        with TemporaryDirectory() as folder:
            rules = Path(folder, "rules.yaml")
            rules.write_text("three-on-a-match: {showdown: {recognise: buzzcodes}}", "utf-8")
            frames += _demo(DEFAULT_GAME, 1, rules)

    with Surface(*SIZE) as surface:
        stage = BigScreen(look, *SIZE, alphabet)
        scenes = {stage.scene_name(frame): frame for frame in frames}
        lines = _whole_demo(
            stage, [*scenes.values()] if quick else frames, meter.reference_time(surface)
        )

    small = (SIZE[0] // 8, SIZE[1] // 8)
    with Surface(*small) as surface:
        stage = BigScreen(look, *small, alphabet)
        lines += _long_evening(stage, 10 if quick else 50)
        draws = {name: partial(stage.draw, f, f.revealed + HOLD) for name, f in scenes.items()}
        calls = max(meter.draw_calls(draw) for draw in draws.values())
        covered = {name: meter.coverage(surface, draw) for name, draw in draws.items()}
    fullest = max(covered, key=covered.__getitem__)
    return [
        *lines,
        f"draw calls in a frame: at most {calls} (target: a handful)",
        f"times a frame covers the screen: median {median(covered.values()):.1f},"
        f" most {covered[fullest]:.1f} ({fullest}) (target: at most 4)",
    ]
