"""Every screen test, and every process that one starts, runs under a Pi's OpenGL limits."""

import os

import pyglet
import pytest

from toam.look.load import load_look
from toam.screens.gl import prepare

os.environ.update(
    MESA_GL_VERSION_OVERRIDE="3.1",
    MESA_GLSL_VERSION_OVERRIDE="140",
    MESA_GLES_VERSION_OVERRIDE="3.1",
)
prepare(headless=True)
pyglet.options.debug_gl = True


@pytest.fixture(scope="session")
def look():
    return load_look(None)
