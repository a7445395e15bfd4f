"""Loads the graphics driver while the rest of the console loads. It imports nothing slow."""

import ctypes
import os
import sys
from contextlib import suppress
from threading import Thread


def load_driver_meanwhile() -> None:
    """The first window would wait for it. Any fault is left for that window to tell."""
    if sys.platform == "linux" and os.environ.get("DISPLAY"):
        with suppress(OSError):
            x11 = ctypes.CDLL("libX11.so.6")
            x11.XInitThreads()
            # It is no daemon, since a process that ends while a library loads may crash.
            Thread(target=_load, args=(x11, ctypes.CDLL("libGL.so.1")), name="driver").start()


def _load(x11: ctypes.CDLL, glx: ctypes.CDLL) -> None:
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if display := x11.XOpenDisplay(None):  # Closing it would unload the driver.
        glx.glXQueryExtensionsString(
            ctypes.c_void_p(display), x11.XDefaultScreen(ctypes.c_void_p(display))
        )
