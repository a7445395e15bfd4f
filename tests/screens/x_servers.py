"""X servers of a test's own: a bare one, and one with two outputs and a window manager."""

import os
import re
import shlex
import subprocess
import time
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

XORG_CONF = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
"""
OPENBOX = ("openbox", "--startup")
LEFT, RIGHT = (0, 0, 800, 600), (800, 0, 640, 480)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


class Display:
    def __init__(self, name):
        self.name = name
        self.env = os.environ | {"DISPLAY": name, "LC_ALL": "C.UTF-8"}

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout

    def window(self, name):
        return until(lambda: self.run("xdotool", "search", "--name", f"^toam {name}$").strip())

    def area(self, name):
        text = self.run("xwininfo", "-id", self.window(name))
        fields = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(re.search(rf"{field}: +(-?\d+)", text)[1]) for field in fields)

    def picture(self, area=None):
        image = ImageGrab.grab(xdisplay=self.name)
        x, y, width, height = area or (0, 0, *image.size)
        return image.crop((x, y, x + width, y + height))

    def plug_in(self, output, area):
        x, y, width, height = area
        mode = f"{width}x{height}"
        self.run("xrandr", "--addmode", output, mode)
        place = ("--mode", mode, "--pos", f"{x}x{y}")
        self.run("xrandr", "--output", output, *place, "--set", "non-desktop", 0)

    def unplug(self, output):
        self.run("xrandr", "--output", output, "--off", "--set", "non-desktop", 1)

    def cable(self, output, plugged):
        """Only the cable, with no desktop to act on it. X calls a non-desktop output unplugged."""
        self.run("xrandr", "--output", output, "--set", "non-desktop", int(not plugged))

    def outputs(self):
        lit = re.findall(
            r"(\w+) connected (?:primary )?(\d+)x(\d+)\+(\d+)\+(\d+)", self.run("xrandr")
        )
        return {name: tuple(map(int, (x, y, w, h))) for name, w, h, x, y in lit}

    def has_keyboard(self, name):
        return self.run("xdotool", "getwindowfocus", "-f").strip() == self.window(name)


@contextmanager
def _server(*command):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running(*command, "-displayfd", "1", "-noreset", "-nolisten", "tcp", **options) as server:
        number = server.stdout.readline().strip()
        assert number, f"{command[0]} did not start"
        yield Display(f":{number}")


def one_monitor(size="1280x720"):
    return _server("Xvfb", "-screen", "0", f"{size}x24")


@contextmanager
def window_manager(display, folder, command=OPENBOX):
    """`command` is given a shell command to run once it is ready."""
    ready = folder / "ready"
    ready.unlink(missing_ok=True)
    env = display.env | {"XDG_CACHE_HOME": str(folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running(*command, f"touch {shlex.quote(str(ready))}", env=env, **quiet):
        until(ready.exists)
        yield


@contextmanager
def two_monitors(folder, manager=OPENBOX):
    (folder / "xorg.conf").write_text(XORG_CONF)
    xorg = ("/usr/lib/xorg/Xorg", "-config", folder / "xorg.conf", "-logfile", folder / "xorg.log")
    with ExitStack() as stack:
        display = stack.enter_context(_server(*xorg, "-novtswitch", "-sharevts"))
        display.plug_in("DUMMY0", LEFT)
        display.plug_in("DUMMY1", RIGHT)
        if manager:
            stack.enter_context(window_manager(display, folder, manager))
        yield display
