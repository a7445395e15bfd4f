"""What pyglet gets wrong or leaves out under X11.

Its full screen lands on the first monitor, it counts unplugged outputs as monitors, asking for
them stalls the display, and it tells held keys by symbol, which Shift changes in mid-press.
"""

import time
from collections.abc import Iterator
from ctypes import byref, c_int, c_ulong, create_string_buffer, string_at
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib, xrandr

from toam.screens.desktop import Desktop
from toam.screens.placement import Area, Monitor, Spot, in_order

SCREEN_CRTC_AND_OUTPUT_CHANGES = 0b111
DISCONNECTED = 1
WAKE_SECONDS = 20
RELEASE_SECONDS = 1
FROM_PAGER = 2  # window managers obey a pager where they might overrule an application


class X11Desktop(Desktop):
    def __init__(self) -> None:
        super().__init__()
        display: Any = pyglet.display.get_display()
        self._x = display._display
        self._root = xlib.XDefaultRootWindow(self._x)
        # On a connection of their own, since pyglet would leave these events in its queue.
        self._news = xlib.XOpenDisplay(None)
        library: Any = xrandr.lib
        library.XRRSelectInput(self._news, c_ulong(self._root), SCREEN_CRTC_AND_OUTPUT_CHANGES)
        self._plugged: set[str] = set()
        self._monitors = self._read_monitors()
        self._held: set[int] = set()

    def monitors(self) -> tuple[Monitor, ...]:
        if xlib.XPending(self._news):
            xlib.XSync(self._news, True)
            self._monitors = self._read_monitors()
        if time.monotonic() >= self._due:
            # A buzzer is not activity to X, which would blank the screens in mid-show.
            self._due = time.monotonic() + WAKE_SECONDS
            xlib.XResetScreenSaver(self._x)
        return self._monitors

    def _read_monitors(self) -> tuple[Monitor, ...]:
        outputs = dict(self._active_outputs())
        # X goes on driving an unplugged output. One that never was plugged has been forced on.
        pulled = {
            monitor for monitor, on in outputs.items() if not on and monitor.name in self._plugged
        }
        self._plugged = {monitor.name for monitor, on in outputs.items() if on or monitor in pulled}
        # With nothing plugged in, X still has a screen, which may be watched over VNC.
        return in_order(
            [m for m in outputs if m not in pulled] or [Monitor("screen", self._area(self._root))]
        )

    def _active_outputs(self) -> Iterator[tuple[Monitor, bool]]:
        """Each with whether anything is plugged into it."""
        if resources := xrandr.XRRGetScreenResourcesCurrent(self._x, self._root):
            for output_id in resources.contents.outputs[: resources.contents.noutput]:
                if not (output := xrandr.XRRGetOutputInfo(self._x, resources, output_id)):
                    continue
                info = output.contents
                if info.crtc and (crtc := xrandr.XRRGetCrtcInfo(self._x, resources, info.crtc)):
                    area = Area(*(getattr(crtc.contents, field) for field in Area._fields))
                    name = string_at(info.name, info.nameLen).decode()
                    if area.width and area.height:
                        yield Monitor(name, area), info.connection != DISCONNECTED
                    xrandr.XRRFreeCrtcInfo(crtc)
                xrandr.XRRFreeOutputInfo(output)
            xrandr.XRRFreeScreenResources(resources)

    def adopt(self, window: Any) -> None:
        def on_key(event: Any) -> None:
            code = event.xkey.keycode
            if event.type == xlib.KeyRelease:
                self._held.discard(code)
            elif code in self._held:
                return
            elif code:  # composed text has none
                self._held.add(code)
            window.pressed_keys = set()
            window._event_key(event)

        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = on_key
        window.push_handlers(on_activate=self._forget_released_keys)

    def _forget_released_keys(self) -> None:
        """A key let go while another window had the focus sent us nothing."""
        down = create_string_buffer(32)
        xlib.XQueryKeymap(self._x, down)
        self._held = {code for code in self._held if down.raw[code // 8] >> code % 8 & 1}

    def put(self, window: Any, spot: Spot) -> None:
        """A window manager fills the monitor that a window is on, so move it there first."""
        if window._override_redirect:
            xlib.XMoveResizeWindow(self._x, window._window, *spot.area)
            xlib.XMapWindow(self._x, window._window)
            return
        fullscreen = self._atom("_NET_WM_STATE_FULLSCREEN")
        maximised = [self._atom(f"_NET_WM_STATE_MAXIMIZED_{way}") for way in ("HORZ", "VERT")]
        self._ask(window, "_NET_WM_STATE", 0, fullscreen, 0, FROM_PAGER)
        self._ask(window, "_NET_WM_STATE", 0, *maximised, FROM_PAGER)
        xlib.XMoveResizeWindow(self._x, window._window, *spot.area)
        if spot.fullscreen:
            self._ask(window, "_NET_WM_STATE", 1, fullscreen, 0, FROM_PAGER)
        xlib.XSync(self._x, False)

    def take_over(self, window: Any) -> None:
        xlib.XWithdrawWindow(self._x, window._window, window.display.x_screen)
        attributes = xlib.XSetWindowAttributes(override_redirect=True)
        xlib.XChangeWindowAttributes(
            self._x, window._window, xlib.CWOverrideRedirect, byref(attributes)
        )
        window._override_redirect = True  # so that a click gives it the keyboard
        deadline = time.monotonic() + RELEASE_SECONDS
        while window._is_reparented() and time.monotonic() < deadline:
            time.sleep(0.01)

    def bring_forward(self, window: Any) -> None:
        xlib.XRaiseWindow(self._x, window._window)
        self._ask(window, "_NET_ACTIVE_WINDOW", FROM_PAGER)
        window.activate()

    def where(self, window: Any) -> Area:
        return self._area(window._window)

    def _area(self, window_id: int) -> Area:
        size, x, y, child = xlib.XWindowAttributes(), c_int(), c_int(), xlib.Window()
        xlib.XGetWindowAttributes(self._x, window_id, byref(size))
        xlib.XTranslateCoordinates(
            self._x, window_id, self._root, 0, 0, byref(x), byref(y), byref(child)
        )
        return Area(x.value, y.value, size.width, size.height)

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._x, name.encode(), False))

    def _ask(self, window: Any, request: str, *values: int) -> None:
        event = xlib.XEvent()
        event.xclient.type = xlib.ClientMessage
        event.xclient.window = window._window
        event.xclient.message_type = self._atom(request)
        event.xclient.format = 32
        event.xclient.data.l[: len(values)] = values
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._x, self._root, False, mask, byref(event))
