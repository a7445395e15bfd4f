"""The OpenGL that draws a canvas."""

from collections.abc import Iterable
from ctypes import byref
from importlib.resources import files

import pyglet.gl as gl
from pyglet.graphics.shader import Shader, ShaderProgram

from toam.screens.audience.drawing.album import Album
from toam.screens.audience.drawing.atlas import LEVELS, SIDE, Atlas
from toam.screens.audience.drawing.canvas import Canvas, Stroke
from toam.screens.audience.drawing.motion import CYCLE_WRAP, Loop, Once
from toam.screens.audience.drawing.prints import Strip, strips
from toam.screens.audience.drawing.viewport import Viewport

# The floats of each attribute, in the canvas's three streams.
STREAMS = ((4, 4), (1,), (4,) * 7)


def _source(name: str) -> str:
    constants = "".join(
        f"#define {kind.__name__.upper()}_{member.name} {member.value}\n"
        for kind in (Once, Loop, Stroke)
        for member in kind
    )
    return "#version 330 core\n" + constants + (files(__package__) / name).read_text("utf-8")


class Renderer:
    """Belongs to the GL context that was current when it was made."""

    def __init__(self, atlas: Atlas, album: Album | None) -> None:
        self._atlas, self._album = atlas, album
        self._program = ShaderProgram(
            Shader(_source("quad.vert"), "vertex"), Shader(_source("quad.frag"), "fragment")
        )
        self._loaded: Canvas | None = None
        self._program["album"] = 1
        self._texture = self._make_texture(atlas.side)
        self._photos = self._make_texture(SIDE) if album else self._texture
        self._make_buffers()
        self._upload_pictures()

    def _make_texture(self, whole: int) -> gl.GLuint:
        texture = gl.GLuint()
        gl.glGenTextures(1, byref(texture))
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        for setting, value in (
            (gl.GL_TEXTURE_MAX_LEVEL, LEVELS - 1),
            (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST),
            (gl.GL_TEXTURE_MAG_FILTER, gl.GL_LINEAR),
        ):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, value)
        for level in range(LEVELS):
            side = whole >> level
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, side, side, 0,
                gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, bytes(side * side * 4),
            )  # fmt: skip
        return texture

    def _make_buffers(self) -> None:
        self._array = gl.GLuint()
        gl.glGenVertexArrays(1, byref(self._array))
        gl.glBindVertexArray(self._array)
        self._buffers = (gl.GLuint * len(STREAMS))()
        gl.glGenBuffers(len(STREAMS), self._buffers)
        location = 0
        for buffer, sizes in zip(self._buffers, STREAMS, strict=True):
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
            for n, size in enumerate(sizes):
                gl.glEnableVertexAttribArray(location)
                gl.glVertexAttribPointer(
                    location, size, gl.GL_FLOAT, False, 4 * sum(sizes), 4 * sum(sizes[:n])
                )
                gl.glVertexAttribDivisor(location, 1)
                location += 1
        gl.glBindVertexArray(0)

    def _upload_pictures(self) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE1)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._photos)
        self._upload(self._album.strips() if self._album else ())
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        while self._atlas.fresh:
            cell, image = self._atlas.fresh.pop()
            self._upload(strips(image, cell))

    def _upload(self, pieces: Iterable[Strip]) -> None:
        for level, cell, pixels in pieces:
            gl.glTexSubImage2D(
                gl.GL_TEXTURE_2D, level, *cell, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
            )

    def draw(self, canvas: Canvas, viewport: Viewport, now: float) -> None:
        gl.glViewport(0, 0, *viewport.pixels)
        self._upload_pictures()
        if canvas is not self._loaded:
            for buffer, data in zip(self._buffers, canvas.streams(), strict=True):
                gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
                gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_DYNAMIC_DRAW)
            self._loaded = canvas
        whole = viewport.whole
        across, down = 2 / whole.w, -2 / whole.h
        self._program.use()
        self._program["lens"] = (across, down, -1 - whole.x * across, 1 - whole.y * down)
        self._program["state"] = (now - canvas.revealed, now % CYCLE_WRAP, viewport.scale)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glBindVertexArray(self._array)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, canvas.quads)
        gl.glBindVertexArray(0)
        self._program.stop()
