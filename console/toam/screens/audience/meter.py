"""Instruments for the benchmark: what a frame asks of Python and of the GPU."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import log
from operator import mul
from statistics import median
from time import perf_counter, process_time, thread_time
from typing import Any
from unittest.mock import patch

import pyglet
import pyglet.gl as gl

from toam.screens.audience.drawing.atlas import LEVELS
from toam.screens.audience.drawing.gpu import Target
from toam.screens.gl import Surface

DRAW_CALLS = ("glDrawArrays", "glDrawElements", "glDrawArraysInstanced", "glDrawElementsInstanced")
DIMMING = 0.75
LAYERS = [log(max(level, 1) / 255, DIMMING) for level in range(256)]


def processor_time(draw: Callable[[], object]) -> float:
    """Measures this thread's time, which the software renderer leaves out of filling pixels."""
    return both_times(draw)[0]


def both_times(draw: Callable[[], object]) -> tuple[float, float]:
    """Measures this thread's time, and the time by the clock, which has its waits too."""
    began, started = perf_counter(), thread_time()
    draw()
    times = thread_time() - started, perf_counter() - began
    gl.glFinish()
    return times


def drawing_share(draw: Callable[[], object]) -> float:
    """Measures how much of this thread's time the driver takes, to shade corners and sort them."""
    inside, call = list[float](), gl.glDrawArraysInstanced

    def timed(*arguments: Any) -> None:
        started = thread_time()
        call(*arguments)
        inside.append(thread_time() - started)

    with patch.object(gl, "glDrawArraysInstanced", timed):
        seconds = processor_time(draw)
    return sum(inside) / seconds


@contextmanager
def filling_nothing() -> Iterator[None]:
    """Frames inside this take all their steps, but are quick, since they fill no pixel."""
    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    try:
        yield
    finally:
        gl.glDisable(gl.GL_RASTERIZER_DISCARD)


def reference_time(surface: Surface) -> float:
    """Measures the median for 12 plain tiles and 25 unchanging labels, as one batch."""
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


def fill_time(draw: Callable[[], object]) -> float:
    """Measures every thread's time, until the software renderer has filled the last pixel."""
    started = process_time()
    draw()
    gl.glFinish()
    return process_time() - started


def plain_picture(surface: Surface) -> Callable[[], None]:
    """Draws one picture that fills the screen, pixel for pixel, as a sprite."""
    width, height = surface.size
    image = pyglet.image.ImageData(width, height, "RGBA", b"\x20\x40\x80\xff" * width * height)
    return pyglet.sprite.Sprite(image).draw


class PixelCounter:
    """Counts the pixels of every draw call, whatever its target. Each call is made again in a
    picture of its own, where every pixel that it reaches is made a little darker.
    """

    def __init__(self, surface: Surface) -> None:
        self.calls = 0
        self._surface, self._sheet = surface, Target()
        self._sheet.resize(*surface.size)

    def coverage(self, draw: Callable[[], object]) -> float:
        """Returns how many times the average pixel is drawn."""
        self._sheet.draw_here()
        gl.glClearColor(1, 1, 1, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self.calls = 0
        counting: dict[str, Any] = {
            name: partial(self._count, getattr(gl, name)) for name in DRAW_CALLS
        }
        with patch.multiple(gl, **counting):
            draw()
        self._sheet.draw_here()
        pixels = self._surface.image().getchannel(0).histogram()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        return sum(map(mul, pixels, LAYERS)) / sum(pixels)

    def _count(self, call: Callable[..., None], *arguments: object) -> None:
        self.calls += 1
        target = gl.GLint()
        gl.glGetIntegerv(gl.GL_FRAMEBUFFER_BINDING, target)
        self._sheet.draw_here()
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendColor(DIMMING, DIMMING, DIMMING, DIMMING)
        gl.glBlendFunc(gl.GL_ZERO, gl.GL_CONSTANT_COLOR)
        call(*arguments)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target.value)


def texture_bytes() -> int:
    """Adds up every texture in this context, with its mipmaps, at four bytes to a texel."""
    total, width, height = 0, gl.GLint(), gl.GLint()
    for name in filter(gl.glIsTexture, range(1, 10_000)):
        gl.glBindTexture(gl.GL_TEXTURE_2D, name)
        for level in range(LEVELS):
            gl.glGetTexLevelParameteriv(gl.GL_TEXTURE_2D, level, gl.GL_TEXTURE_WIDTH, width)
            gl.glGetTexLevelParameteriv(gl.GL_TEXTURE_2D, level, gl.GL_TEXTURE_HEIGHT, height)
            total += 4 * width.value * height.value
    return total
