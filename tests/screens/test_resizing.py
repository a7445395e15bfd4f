"""The host's monitor is drawn only when it changes, so its first picture at a new size must do."""

import subprocess
import sys

import pytest

from tests.screens.x_servers import one_monitor, running

DRAWS_ONCE_FOR_EACH_WIDTH = """
import sys
from toam.screens.gl import prepare
prepare(headless=False)
from pyglet import gl
from toam.screens.screen import Screen

class White:
    def resize(self, width, height): ...
    def draw(self, shown, now):
        gl.glClearColor(1, 1, 1, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

other, screen = (Screen(name, lambda w, h: White(), False) for name in ("audience", "host"))
other.prepare()
screen.prepare()
for width in sys.stdin:
    screen.window.dispatch_events()
    while screen.window.width != int(width):
        screen.window.dispatch_events()
    screen.draw(None, 0)
    gl.glFinish()
    other.draw(None, 0)
    screen.use()
    print("drawn", flush=True)
"""


@pytest.mark.slow
def test_the_first_picture_after_a_resize_fills_the_window():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = (sys.executable, "-c", DRAWS_ONCE_FOR_EACH_WIDTH)
    with one_monitor() as display, running(*command, env=display.env, **pipes) as window:

        def draw(width):
            print(width, file=window.stdin, flush=True)
            assert window.stdout.readline() == "drawn\n"

        draw(640)
        display.run("xdotool", "windowsize", "--sync", display.window("host"), 900, 600)
        draw(900)
        assert display.picture(display.area("host")).getcolors() == [(900 * 600, (255, 255, 255))]
