"""Instruments for the benchmark: what a frame asks of Python and of the GPU."""

from collections.abc import Callable
from math import log
from statistics import median
from time import thread_time
from unittest.mock import DEFAULT, patch

import pyglet
import pyglet.gl as gl

from toam.screens.gl import Surface

DRAW_CALLS = ("glDrawArrays", "glDrawElements", "glDrawArraysInstanced", "glDrawElementsInstanced")
DIMMING = 0.75


def processor_time(draw: Callable[[], object]) -> float:
    """Of this thread, which the software renderer leaves out of filling pixels."""
    started = thread_time()
    draw()
    seconds = thread_time() - started
    gl.glFinish()
    return seconds


def reference_time(surface: Surface) -> float:
    """The median for 12 plain tiles and 25 unchanging labels in four sizes, as one batch."""
    batch = pyglet.graphics.Batch()
    tiles = [
        pyglet.shapes.Rectangle(300 + n % 3 * 440, 200 + n // 3 * 200, 420, 180, batch=batch)
        for n in range(12)
    ]
    labels = [
        pyglet.text.Label(
            f"${n}0 box",
            200 + n % 5 * 320,
            100 + n // 5 * 200,
            font_size=(32, 48, 64, 96)[n % 4],
            batch=batch,
        )
        for n in range(25)
    ]

    def draw() -> None:
        surface.window.clear()
        batch.draw()

    seconds = median(processor_time(draw) for _ in range(100))
    for tile in tiles:
        tile.delete()
    for label in labels:
        label.delete()
    return seconds


def draw_calls(draw: Callable[[], object]) -> int:
    with patch.multiple(gl, **dict.fromkeys(DRAW_CALLS, DEFAULT)) as calls:
        draw()
    return sum(call.call_count for call in calls.values())


def coverage(surface: Surface, draw: Callable[[], object]) -> float:
    """How many times the average pixel is drawn: each time, it is made a little darker."""
    gl.glClearColor(1, 1, 1, 1)
    gl.glBlendColor(DIMMING, DIMMING, DIMMING, DIMMING)
    gl.glBlendFunc(gl.GL_ZERO, gl.GL_CONSTANT_COLOR)
    with patch.object(gl, "glBlendFunc"):
        draw()
    pixels = surface.image().getchannel(0).histogram()
    layers = sum(count * log(max(level, 1) / 255, DIMMING) for level, count in enumerate(pixels))
    return layers / sum(pixels)


def textures() -> int:
    return sum(bool(gl.glIsTexture(name)) for name in range(1, 10_000))
