"""What this machine has for the screens."""

import subprocess
import sys

import msgspec

from toam.problem import Problem
from toam.screens.desktop import open_desktop
from toam.screens.gl import open_window, opening, prepare
from toam.screens.windows import display_available

PATIENCE_SECONDS = 30


class Probe(msgspec.Struct, frozen=True):
    opengl: str | None = None  # its version and renderer; tried off screen if there is no display
    error: str = ""  # why OpenGL would not open, with the fix
    monitors: tuple[str, ...] = ()  # from the left; none when there is no display


def probe() -> Probe:
    """Looks from another process, since a bad driver can crash or hang the one that loads it."""
    command = [sys.executable, "-P", "-m", __name__]
    try:
        child = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS, check=True)
    except subprocess.TimeoutExpired:
        return Probe(error="The graphics driver does not answer. Restart the machine.")
    except subprocess.CalledProcessError as error:
        return Probe(error=f"The graphics driver crashed (status {error.returncode}).")
    return msgspec.json.decode(child.stdout.splitlines()[-1], type=Probe)


def _look_around() -> Probe:
    display = display_available()
    prepare(headless=not display)
    monitors: tuple[str, ...] = ()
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
    except Problem as problem:
        return Probe(None, str(problem), monitors)
    return Probe(opengl, "", monitors)


if __name__ == "__main__":
    print(msgspec.json.encode(_look_around()).decode())
