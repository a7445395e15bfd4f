"""What this machine has for the screens."""

import subprocess
import sys
import time

import msgspec
import pyglet

from toam.games.registry import DEFAULT_GAME
from toam.look.load import load_look
from toam.problem import Problem
from toam.screens.desktop import Desktop
from toam.screens.desktops import open_desktop
from toam.screens.gl import open_window, opening, prepare
from toam.screens.placement import Planner
from toam.screens.windows import display_available
from toam.show.views import AudienceView
from toam_hardware.rig import Screens

PATIENCE_SECONDS = 60
SETTLING_SECONDS = 1.0
COUNTING_SECONDS = 3.0


class FrameRate(msgspec.Struct, frozen=True):
    frames: float  # in a second
    hertz: float  # of the monitor
    size: tuple[int, int]


class Probe(msgspec.Struct, frozen=True):
    opengl: str | None = None  # its version and renderer; tried off screen if there is no display
    error: str = ""  # why OpenGL would not open, with the fix
    monitors: tuple[str, ...] = ()  # from the left; none when there is no display
    rate: FrameRate | None = None  # not measured with no display, or over a show that is on


def probe(screens: Screens | None = None) -> Probe:
    """Looks from another process, since a bad driver can crash or hang the one that loads it.

    Given a rig's screens, it also fills the audience's monitor for a few seconds to count frames.
    """
    command = [sys.executable, "-P", "-m", __name__, msgspec.json.encode(screens).decode()]
    try:
        child = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS, check=True)
    except subprocess.TimeoutExpired:
        return Probe(error="The graphics driver does not answer. Restart the machine.")
    except subprocess.CalledProcessError as error:
        return Probe(error=f"The graphics driver crashed (status {error.returncode}).")
    return msgspec.json.decode(child.stdout.splitlines()[-1], type=Probe)


def _frame_rate(desktop: Desktop, screens: Screens) -> FrameRate:
    """Times the holding screen, whose turning rays make it one of the harder scenes."""
    from toam.screens.audience.big_screen import BigScreen
    from toam.screens.screen import Screen

    host = screens.host if isinstance(screens.host, int) else None
    planner = Planner(screens.audience, host, True, screens.host != "terminal")
    frame = AudienceView(step=0, game=DEFAULT_GAME, title="Counting frames", holding=True)
    screen = Screen("test", lambda w, h: BigScreen(load_look(None), w, h), vsync=True)
    screen.prepare()

    def run(seconds: float) -> float:
        started, frames = time.monotonic(), 0
        while (now := time.monotonic()) < started + seconds:
            screen.window.dispatch_events()
            screen.draw(frame, now)
            frames += 1
        pyglet.gl.glFinish()
        return frames / (time.monotonic() - started)

    try:
        desktop.step_down(planner.plan(desktop.monitors(), 0).audience.area)
        spot = planner.plan(desktop.monitors(), 0).audience
        desktop.put(screen.window, spot)
        run(SETTLING_SECONDS)
        return FrameRate(run(COUNTING_SECONDS), desktop.hertz(spot.area), screen.size)
    finally:
        screen.window.close()
        desktop.restore()


def _look_around(screens: Screens | None) -> Probe:
    display = display_available()
    prepare(headless=not display)
    monitors: tuple[str, ...] = ()
    rate = None
    try:
        with opening():
            if display:
                desktop = open_desktop()
                monitors = tuple(map(str, desktop.monitors()))
                if dark := desktop.output_to_switch_on(needed=2):
                    monitors += (f"{dark} (dark until the show starts)",)
            window = open_window(64, 64, visible=False)
            info = window.context.get_info()
            opengl = f"{info.get_version_string()} on {info.get_renderer()}"
            window.close()
            if screens and display and not desktop.on_air():
                rate = _frame_rate(desktop, screens)
    except Problem as problem:
        return Probe(None, str(problem), monitors)
    return Probe(opengl, "", monitors, rate)


if __name__ == "__main__":
    wanted = msgspec.json.decode(sys.argv[1], type=Screens | None)
    print(msgspec.json.encode(_look_around(wanted)).decode())
