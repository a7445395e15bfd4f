"""OpenGL's objects. Each belongs to the context that was current when it was made."""

from collections.abc import Iterable, Sequence
from ctypes import byref
from importlib.resources import files

import pyglet.gl as gl
from PIL import Image
from pyglet.graphics.shader import Shader, ShaderProgram

from toam.screens.audience.drawing.atlas import LEVELS
from toam.screens.audience.drawing.prints import Strip


def program(name: str, **constants: int) -> ShaderProgram:
    head = "#version 330 core\n" + "".join(f"#define {k} {v}\n" for k, v in constants.items())
    vertex, fragment = (
        head + (files(__package__) / f"{name}.{kind}").read_text("utf-8")
        for kind in ("vert", "frag")
    )
    return ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))


class Texture:
    def __init__(self, shrinking: int, growing: int, levels: int = 1) -> None:
        self.name = gl.GLuint()
        gl.glGenTextures(1, byref(self.name))
        self.bind()
        for setting, value in (
            (gl.GL_TEXTURE_MAX_LEVEL, levels - 1),
            (gl.GL_TEXTURE_MIN_FILTER, shrinking),
            (gl.GL_TEXTURE_MAG_FILTER, growing),
            (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
            (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
        ):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, value)

    def bind(self, unit: int = 0) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.name)

    def _allocate(self, width: int, height: int, level: int = 0) -> None:
        self.bind()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, width, height, 0,
            gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None,
        )  # fmt: skip


class Sheet(Texture):
    """Holds many pictures side by side, with mipmaps. Each brings its own clear rim."""

    def __init__(self, side: int) -> None:
        super().__init__(gl.GL_LINEAR_MIPMAP_NEAREST, gl.GL_LINEAR, LEVELS)
        for level in range(LEVELS):
            self._allocate(side >> level, side >> level, level)

    def paste(self, strips: Iterable[Strip]) -> None:
        for level, cell, pixels in strips:
            self.bind()
            gl.glTexSubImage2D(
                gl.GL_TEXTURE_2D, level, *cell, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
            )


class Target(Texture):
    """It is a texture that can be drawn in."""

    def __init__(self, filtering: int = gl.GL_NEAREST) -> None:
        super().__init__(filtering, filtering)
        self._buffer = gl.GLuint()
        gl.glGenFramebuffers(1, byref(self._buffer))

    def resize(self, width: int, height: int) -> None:
        self._allocate(width, height)
        self.draw_here()
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.name, 0
        )

    def hold(self, image: Image.Image) -> None:
        """Takes a picture's pixels in place of any that were drawn."""
        self._allocate(*image.size)
        rows = image.convert("RGBA").tobytes("raw", "RGBA", 0, -1)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, 0, 0, *image.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rows
        )

    def draw_here(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._buffer)


class Batch:
    """One call draws these quads. `layout` has the floats of each attribute, by stream."""

    def __init__(self, layout: Sequence[Sequence[int]]) -> None:
        self.count = 0
        self._stride = 4 * sum(layout[0])
        self._array = gl.GLuint()
        gl.glGenVertexArrays(1, byref(self._array))
        gl.glBindVertexArray(self._array)
        self._buffers = (gl.GLuint * len(layout))()
        gl.glGenBuffers(len(layout), self._buffers)
        location = 0
        for buffer, sizes in zip(self._buffers, layout, strict=True):
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
            for n, size in enumerate(sizes):
                gl.glEnableVertexAttribArray(location)
                gl.glVertexAttribPointer(
                    location, size, gl.GL_FLOAT, False, 4 * sum(sizes), 4 * sum(sizes[:n])
                )
                gl.glVertexAttribDivisor(location, 1)
                location += 1

    def load(self, *streams: bytes) -> None:
        self.count = len(streams[0]) // self._stride
        for buffer, data in zip(self._buffers, streams, strict=True):
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_DYNAMIC_DRAW)

    def draw(self) -> None:
        gl.glBindVertexArray(self._array)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, self.count)
