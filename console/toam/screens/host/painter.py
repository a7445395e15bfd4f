"""Draws the host monitor's marks in one call, from glyphs rendered at their exact size."""

import struct
from collections.abc import Sequence
from ctypes import byref

from PIL import Image, ImageDraw
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from toam.look.colours import Colour
from toam.look.look import Look
from toam.screens.host.marks import Mark, Ruler, Slab, Words, open_face

SHEET = 2048
BASELINE = 0.94
QUAD = struct.Struct("10f")  # box; colour and corner radius; the glyph's place on the sheet
GLYPH = -1  # in place of a corner radius

VERTEX = """#version 330 core
precision highp float;
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 ink;
layout(location = 2) in vec2 cell;
uniform vec2 window;
out vec2 within;
flat out vec4 paint;
flat out vec4 shape;
void main() {
    within = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1)) * box.zw;
    paint = ink;
    shape = vec4(cell, box.zw * 0.5);
    gl_Position = vec4((box.xy + within) / window * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}"""
FRAGMENT = """#version 330 core
precision highp float;
in vec2 within;
flat in vec4 paint;
flat in vec4 shape;
uniform sampler2D sheet;
out vec4 colour;
void main() {
    float radius = max(paint.a, 0.5);
    float corner = length(max(abs(within - shape.zw) - shape.zw + radius, 0.0));
    float slab = clamp(radius - corner + 0.5, 0.0, 1.0);
    float glyph = texelFetch(sheet, ivec2(shape.xy + within), 0).r;
    colour = vec4(paint.rgb / 255.0, paint.a < 0.0 ? glyph : slab);
}"""


class _SheetFullError(Exception):
    pass


class Painter:
    """Belongs to the GL context that was current when it was made."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._ruler = Ruler(look)
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        self._sheet, self._array, self._buffer = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, byref(self._sheet))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._sheet)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_R8, SHEET, SHEET, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glGenVertexArrays(1, byref(self._array))
        gl.glBindVertexArray(self._array)
        gl.glGenBuffers(1, byref(self._buffer))
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for location, floats in enumerate((4, 4, 2)):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, floats, gl.GL_FLOAT, False, QUAD.size, 16 * location)
            gl.glVertexAttribDivisor(location, 1)
        self._empty_sheet()

    def _empty_sheet(self) -> None:
        self._glyphs: dict[tuple[str, int], tuple[int, int, int, int, int, int]] = {}
        self._packed: dict[Mark, bytes] = {}
        self._x = self._y = self._shelf = 0

    def paint(self, marks: Sequence[Mark], page: Colour, width: int, height: int) -> None:
        gl.glViewport(0, 0, width, height)
        gl.glClearColor(page[0] / 255, page[1] / 255, page[2] / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._sheet)
        try:
            quads = self._quads(marks)
        except _SheetFullError:
            self._empty_sheet()
            quads = self._quads(marks)
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(quads), quads, gl.GL_DYNAMIC_DRAW)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._program.use()
        self._program["window"] = (width, height)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(quads) // QUAD.size)
        self._program.stop()

    def _quads(self, marks: Sequence[Mark]) -> bytes:
        self._packed = {mark: self._packed.get(mark) or self._pack(mark) for mark in marks}
        return b"".join(self._packed.values())

    def _pack(self, mark: Mark) -> bytes:
        if isinstance(mark, Slab):
            return QUAD.pack(*map(round, mark.box), *mark.colour, mark.radius, 0, 0)
        return self._letter(mark)

    def _letter(self, words: Words) -> bytes:
        quads = []
        size, pen, baseline = words.size, words.box.x, round(words.box.y + words.size * BASELINE)
        for character in words.text:
            glyph = self._glyphs.get((character, size)) or self._render(character, size)
            left, top, w, h, x, y = glyph
            quads.append(
                QUAD.pack(round(pen) + left, baseline + top, w, h, *words.colour, GLYPH, x, y)
            )
            pen += self._ruler[character] * size
        return b"".join(quads)

    def _render(self, character: str, size: int) -> tuple[int, int, int, int, int, int]:
        face = open_face(self._look.font_for(character).file, size)
        left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
        # OpenGL reads rows in fours.
        w, h = (right - left) // 4 * 4 + 4, bottom - top + 1
        if self._x + w > SHEET:
            self._x, self._y, self._shelf = 0, self._y + self._shelf, 0
        if self._y + h > SHEET:
            raise _SheetFullError
        mask = Image.new("L", (w, h))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, face, anchor="ls")
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, self._x, self._y, w, h,
            gl.GL_RED, gl.GL_UNSIGNED_BYTE, mask.tobytes(),
        )  # fmt: skip
        self._glyphs[character, size] = (left, top, w, h, self._x, self._y)
        self._x, self._shelf = self._x + w, max(self._shelf, h)
        return self._glyphs[character, size]
