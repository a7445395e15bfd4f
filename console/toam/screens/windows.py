"""The show's windows. Importing this module opens nothing and needs no OpenGL."""

import ctypes
import os
import sys

from toam.host.link import Link
from toam.look.look import Look
from toam.screens.gl import opening, prepare
from toam.screens.placement import Planner


def display_available() -> bool:
    if sys.platform != "linux":
        return True
    if not os.environ.get("DISPLAY"):
        return False
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    x11.XOpenDisplay.restype = ctypes.c_void_p
    # Left open: an X server with no other client resets when its last one leaves.
    return bool(x11.XOpenDisplay(None))


def run_windows(
    link: Link,
    look: Look,
    *,
    audience: int | None,
    host: int | None,
    fullscreen: bool | None,
    host_window: bool,
) -> None:
    """Show the frames until the last. It must be called on the main thread."""
    prepare(headless=False)
    with opening():
        from toam.screens.window_loop import WindowLoop

        planner = Planner(audience, host, fullscreen, host_window)
        studio = WindowLoop(link, look, planner, host_window)
    try:
        studio.run()
    finally:
        studio.close()
