"""Every screen test, and every process that one starts, runs under a Pi's OpenGL limits."""

import os

import pyglet
import pytest

from toam.bench.frames import PI_LIMITS
from toam.look.load import load_look
from toam.screens.gl import prepare

os.environ.update(PI_LIMITS)
prepare(headless=True)
pyglet.options.debug_gl = True


@pytest.fixture(scope="session")
def look():
    return load_look(None)
