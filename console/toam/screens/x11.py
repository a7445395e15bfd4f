"""What pyglet gets wrong or leaves out under X11.

Its full screen lands on the first monitor, it counts unplugged outputs as monitors, asking for
them stalls the display, and it tells held keys by symbol, which Shift changes in mid-press.
"""

import subprocess
import time
from collections.abc import Callable, Iterator
from ctypes import byref, c_int, create_string_buffer, string_at
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib, xrandr

from toam.screens.desktop import Desktop
from toam.screens.outputs import Mode, Output, as_they_are, best_mode, lay_out
from toam.screens.placement import Area, Monitor, Spot, in_order
from toam.screens.x11_watch import area_of, the_watch

CONNECTED, DISCONNECTED = 0, 1
INTERLACED = 0x10
WAKE_SECONDS = 20
RELEASE_SECONDS = 1
DESKTOPS_TURN_SECONDS = 3  # most desktops switch a new monitor on by themselves
FROM_PAGER = 2  # window managers obey a pager where they might overrule an application
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./", 65: " "}
POSITIONS = {code: name for first, row in ROWS.items() for code, name in enumerate(row, first)}
ALT_GR = xlib.Mod5Mask
ON_AIR = "TOAM_ON_AIR"  # a selection, which X gives up when its window closes


class X11Desktop(Desktop):
    def __init__(self) -> None:
        super().__init__()
        display: Any = pyglet.display.get_display()
        self._x = display._display
        self._root = xlib.XDefaultRootWindow(self._x)
        self._watch = the_watch()
        self._plugged: set[str] = set()
        self._outputs: list[Output] = []
        self._tried: set[Output] = set()
        self._stepped_down: set[Output] = set()
        self._as_found: list[str] = []
        self._read_monitors()
        self._our_turn = 0.0
        self._held: set[int] = set()
        self._position = ""
        self._grabbed: dict[int, bool] = {}  # by window: whether its keys are being diverted

    def changes(self) -> set[str]:
        changes = {self._watch.news.get() for _ in range(self._watch.news.qsize())}
        if "outputs" in changes:
            self._read_monitors()
        return changes

    def monitors(self) -> tuple[Monitor, ...]:
        if time.monotonic() >= self._due:
            # A buzzer is not activity to X, which would blank the screens in mid-show.
            self._due = time.monotonic() + WAKE_SECONDS
            xlib.XResetScreenSaver(self._x)
        return self._monitors

    def _read_monitors(self) -> None:
        outputs = list(self._read_outputs())
        self._plugged |= {each.name for each in outputs if each.plugged}
        # X goes on driving an unplugged output. One that never was plugged has been forced on.
        self._outputs = [
            each._replace(plugged=True) if each.area and each.name not in self._plugged else each
            for each in outputs
        ]
        self._tried &= set(self._outputs)
        self._our_turn = time.monotonic() + DESKTOPS_TURN_SECONDS
        lit = [
            Monitor(each.name, each.area) for each in self._outputs if each.area and each.plugged
        ]
        # With nothing plugged in, X still has a screen, which may be watched over VNC.
        self._monitors = in_order(lit or [Monitor("screen", area_of(self._x, self._root))])

    def _read_outputs(self) -> Iterator[Output]:
        if not (resources := xrandr.XRRGetScreenResourcesCurrent(self._x, self._root)):
            return
        modes = {
            m.id: Mode(m.id, m.width, m.height, m.dotClock / (m.hTotal * m.vTotal or 1))._replace(
                interlaced=bool(m.modeFlags & INTERLACED)
            )
            for m in resources.contents.modes[: resources.contents.nmode]
        }
        for output_id in resources.contents.outputs[: resources.contents.noutput]:
            if not (output := xrandr.XRRGetOutputInfo(self._x, resources, output_id)):
                continue
            info, area, mode_id = output.contents, None, 0
            if info.crtc and (crtc := xrandr.XRRGetCrtcInfo(self._x, resources, info.crtc)):
                if mode_id := crtc.contents.mode:
                    area = Area(*(getattr(crtc.contents, field) for field in Area._fields))
                xrandr.XRRFreeCrtcInfo(crtc)
            offered = tuple(
                modes[each]._replace(preferred=rank < info.npreferred)
                for rank, each in enumerate(info.modes[: info.nmode])
                if each in modes
            )
            # An output that cannot tell, such as composite video, counts only while it is on.
            plugged = info.connection != DISCONNECTED if area else info.connection == CONNECTED
            name = string_at(info.name, info.nameLen).decode()
            yield Output(name, plugged, area, offered, mode_id)
            xrandr.XRRFreeOutputInfo(output)
        xrandr.XRRFreeScreenResources(resources)

    def output_to_switch_on(self, needed: int) -> str | None:
        if time.monotonic() < self._our_turn:
            return None
        short = len(self._monitors) < needed or self._monitors[0].name == "screen"
        for output in self._outputs:
            if (output.mismatched or (short and output.dark)) and output not in self._tried:
                self._tried.add(output)
                return output.name
        return None

    def switch_on(self, name: str, after: int) -> str:
        mode = best_mode(next(each.modes for each in self._outputs if each.name == name))
        if mode is None:
            return "it has no mode of 1080p or less"
        others = [each for each in self._outputs if each.name != name]
        return self._xrandr(lay_out(name, mode, others, after))

    def step_down(self, area: Area) -> None:
        showing = [each for each in self._outputs if each.area == area]
        if len(showing) == 1 and showing[0].oversized and showing[0] not in self._stepped_down:
            self._stepped_down.add(showing[0])
            self._as_found = self._as_found or as_they_are(self._outputs)
            self.switch_on(showing[0].name, sum(each.area < area for each in self._monitors))

    def restore(self) -> None:
        xlib.XSync(self._x, False)  # or the window that was closed last would outlive the call
        if self._as_found:
            self._xrandr(self._as_found)

    def hertz(self, area: Area) -> float:
        showing = (each for each in self._outputs if each.area and each.area.shared_with(area))
        rates = (m.hertz for each in showing for m in each.modes if m.id == each.mode_id)
        return min(filter(None, rates), default=60.0)

    def on_air(self) -> bool:
        return bool(xlib.XGetSelectionOwner(self._x, self._atom(ON_AIR)))

    def _xrandr(self, options: list[str]) -> str:
        command = ["xrandr", "--current", *options]
        try:
            run = subprocess.run(command, capture_output=True, text=True, timeout=10)
        except (OSError, subprocess.TimeoutExpired):
            return "xrandr, of x11-xserver-utils, is missing or does not answer"
        self._read_monitors()
        return run.stderr.partition("\n")[0] if run.returncode else ""

    def guard(self, window: Any, may_be_at: Callable[[Area], bool]) -> None:
        self._watch.guarded = (window, may_be_at)
        xlib.XSetWindowBackground(self._x, window._window, 0)
        xlib.XMapWindow(self._x, window._view)
        xlib.XSync(self._x, False)

    def adopt(self, window: Any) -> None:
        xlib.XSetSelectionOwner(self._x, self._atom(ON_AIR), window._window, xlib.CurrentTime)

        def on_key(event: Any) -> None:
            code = event.xkey.keycode
            if event.type == xlib.KeyRelease:
                self._held.discard(code)
            elif code in self._held:
                return
            elif code:  # composed text has none
                self._held.add(code)
            self._position = "" if event.xkey.state & ALT_GR else POSITIONS.get(code, "")
            window.pressed_keys = set()
            # Two windows' focus events may be read out of turn, and dead keys then do nothing.
            if window._x_ic:
                xlib.XSetICFocus(window._x_ic)
            window._event_key(event)

        def on_focus(event: Any) -> None:
            grabbed = event.xfocus.mode in (xlib.NotifyGrab, xlib.NotifyWhileGrabbed)
            self._grabbed[window._window] = grabbed
            self._forget_released_keys()
            pyglets[event.type](event)

        pyglets = dict(window._event_handlers)
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = on_key
        window._event_handlers |= dict.fromkeys((xlib.FocusIn, xlib.FocusOut), on_focus)
        self._grabbed[window._window] = False
        window.push_handlers(on_mouse_press=lambda *_: window.activate())  # with no window manager

    def has_keyboard(self) -> bool:
        """A menu or a screen lock grabs the keys, and leaves the focus where it was."""
        focus = xlib.Window()
        xlib.XGetInputFocus(self._x, byref(focus), byref(c_int()))
        return not self._grabbed.get(focus.value, True)

    def key_position(self, symbol: int) -> str:
        return self._position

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
        window._override_redirect = True
        deadline = time.monotonic() + RELEASE_SECONDS
        while window._is_reparented() and time.monotonic() < deadline:
            time.sleep(0.01)

    def bring_forward(self, window: Any) -> None:
        xlib.XRaiseWindow(self._x, window._window)
        self._ask(window, "_NET_ACTIVE_WINDOW", FROM_PAGER)
        window.activate()

    def where(self, window: Any) -> Area:
        return area_of(self._x, window._window)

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
