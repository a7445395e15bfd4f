"""Two real X outputs, under Openbox."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.screens.puppet import windows
from tests.screens.x_servers import LEFT, RIGHT, running, two_monitors, until, window_manager
from toam.screens.host.panels import DEEP_GREEN, PAGE

pytestmark = pytest.mark.slow

# Like a Wayland compositor, it shows a window where it likes and ignores requests to move it.
STUBBORN = """
import os, sys
from pyglet.libs.x11 import xlib
x, event = xlib.XOpenDisplay(None), xlib.XEvent()
xlib.XSelectInput(x, xlib.XDefaultRootWindow(x), xlib.SubstructureRedirectMask)
xlib.XSync(x, False)
os.system(sys.argv[1])
while True:
    xlib.XNextEvent(x, event)
    if event.type == xlib.MapRequest:
        xlib.XMapWindow(x, event.xmaprequest.window)
"""


@pytest.fixture
def display(tmp_path):
    with two_monitors(tmp_path) as display:
        yield display


def share(display, area, colour):
    picture = display.picture(area)
    pixels = picture.width * picture.height
    return sum(n for n, found in picture.getcolors(pixels) if found == colour) / pixels


def shows_host(display, area):
    return share(display, area, PAGE) > 0.05


def shows_answer(display, area=None):
    return share(display, area, DEEP_GREEN) > 0.003


def confirm(display, show, area):
    def confirmed():
        show.order(confirm=True)
        return shows_answer(display, area)

    until(confirmed)


def inside(inner, outer):
    (x, y, width, height), (left, top, across, down) = inner, outer
    return left <= x and x + width <= left + across and top <= y and y + height <= top + down


def test_each_window_fills_its_own_monitor_and_a_swap_carries_no_answer_across(display):
    with windows(display) as show:
        until(lambda: (display.area("host"), display.area("audience")) == (LEFT, RIGHT))
        until(lambda: shows_host(display, LEFT))
        assert show.heard("placed")[-1] == ["unconfirmed", False]
        assert not shows_answer(display)
        confirm(display, show, LEFT)
        assert not shows_host(display, RIGHT)

        show.events.clear()
        show.order(swap=1)

        def swapped():
            assert not shows_answer(display, RIGHT)
            return show.heard("placed")[-1:] == [["unconfirmed", False]]

        until(swapped)
        until(lambda: (display.area("host"), display.area("audience")) == (RIGHT, LEFT))
        until(lambda: shows_host(display, RIGHT))
        assert not shows_answer(display)
        confirm(display, show, RIGHT)
        display.run("xdotool", "key", "c")
        until(lambda: show.heard("typed") == ["c"])


def test_the_rig_chooses_the_monitors(display):
    with windows(display, audience=1):
        until(lambda: (display.area("host"), display.area("audience")) == (RIGHT, LEFT))


def test_with_no_host_window_the_audience_takes_the_second_monitor(display):
    with windows(display, host_window=False) as show:
        until(lambda: display.area("audience") == RIGHT)
        assert show.heard("placed") == [["unconfirmed", False]]
        display.unplug("DUMMY1")
        until(lambda: show.heard("placed")[-1] == ["unconfirmed", True])


def test_losing_the_hosts_monitor_leaves_the_audience_screen_alone(display):
    with windows(display) as show:
        confirm(display, show, LEFT)
        display.unplug("DUMMY0")
        until(lambda: show.heard("placed")[-2:] == [["exposed", True], ["exposed", False]])
        assert show.heard("monitor")[-1] == [False, "DUMMY0 is lost"]
        stage = display.area("audience")
        assert stage[2:] == RIGHT[2:]
        until(lambda: not shows_host(display, stage))
        assert not shows_answer(display)
        display.run("xdotool", "key", "d")
        until(lambda: show.heard("typed") == ["d"])

        display.plug_in("DUMMY0", LEFT)  # at first as a mirror, as desktops often do
        display.plug_in("DUMMY1", RIGHT)
        until(lambda: (display.area("host"), display.area("audience")) == (LEFT, RIGHT))
        until(lambda: show.heard("placed")[-1] == ["unconfirmed", False])
        assert show.heard("monitor")[-1][0]
        assert not shows_answer(display)


def test_losing_the_audiences_monitor_does_not_cover_the_host(display):
    with windows(display) as show:
        confirm(display, show, LEFT)
        display.unplug("DUMMY1")
        until(lambda: show.heard("placed")[-2:] == [["exposed", True], ["unconfirmed", False]])
        assert inside(display.area("audience"), LEFT)
        assert inside(display.area("host"), LEFT)
        until(lambda: shows_host(display, display.area("host")))
        assert not shows_answer(display)

        display.plug_in("DUMMY1", RIGHT)
        until(lambda: (display.area("host"), display.area("audience")) == (LEFT, RIGHT))


def test_dragging_even_an_edge_of_the_hosts_window_onto_another_monitor_hides_the_answer(display):
    with windows(display, fullscreen=False) as show:
        until(
            lambda: inside(display.area("host"), LEFT) and inside(display.area("audience"), RIGHT)
        )
        confirm(display, show, LEFT)
        show.events.clear()
        display.run("xdotool", "windowmove", display.window("host"), 100, 20)
        until(lambda: show.heard("placed") == [["unconfirmed", False]])
        until(lambda: not shows_answer(display))


def test_on_mirrored_monitors_the_hosts_window_is_exposed(display):
    display.plug_in("DUMMY1", (0, 0, *RIGHT[2:]))
    with windows(display) as show:
        assert show.heard("placed") == [["exposed", False]]
        assert "mirror" in show.heard("monitor")[-1][1]


def test_a_full_screen_audience_on_the_only_monitor_covers_the_host(display):
    display.unplug("DUMMY1")
    with windows(display, fullscreen=True) as show:
        assert show.heard("placed") == [["exposed", False]]
        until(lambda: display.area("audience") == LEFT and not shows_host(display, LEFT))


def test_a_window_manager_that_ignores_placement_is_found_out_and_overruled(tmp_path):
    manager = (sys.executable, "-c", STUBBORN)
    with two_monitors(tmp_path, manager) as display, windows(display) as show:
        until(lambda: show.heard("placed")[-1] == ["unconfirmed", False])
        assert show.heard("placed")[0] == ["exposed", False]
        assert (display.area("host"), display.area("audience")) == (LEFT, RIGHT)
        confirm(display, show, LEFT)
        display.run("xdotool", "key", "c")
        until(lambda: show.heard("typed") == ["c"])


def in_place(display, host="DUMMY0", audience="DUMMY1"):
    lit = display.outputs()
    return (display.area("host"), display.area("audience")) == (lit.get(host), lit.get(audience))


@pytest.mark.parametrize("audience", [1, 2])
def test_a_late_4k_projector_gets_1080p_and_the_audience_and_never_the_host(display, audience):
    for width, height in ((3840, 2160), (1920, 1080)):
        timings = (width, width, width, width, height, height, height, height)
        display.run("xrandr", "--newmode", f"tv{height}", width * height * 60 / 1e6, *timings)
        display.run("xrandr", "--addmode", "DUMMY1", f"tv{height}")
    display.unplug("DUMMY1")
    with windows(display, audience=audience) as show:
        confirm(display, show, LEFT)
        display.cable("DUMMY1", True)

        def ready():
            if projector := display.outputs().get("DUMMY1"):
                assert not shows_host(display, projector)
            return in_place(display)

        until(ready)
        assert display.outputs()["DUMMY1"] == (800 * (audience - 1), 0, 1920, 1080)
        confirm(display, show, display.outputs()["DUMMY0"])


def test_a_projector_left_dark_before_the_console_started_is_switched_on(display):
    display.run("xrandr", "--output", "DUMMY1", "--off")
    with windows(display):
        until(lambda: in_place(display))


@pytest.mark.parametrize("output", ["DUMMY0", "DUMMY1"])
def test_a_replugged_monitor_gets_its_own_window_back(display, output):
    with windows(display) as show:
        for unplug in (lambda: display.cable(output, False), lambda: display.unplug(output)):
            until(lambda: in_place(display) and show.heard("monitor")[-1][0])
            unplug()
            until(lambda: show.heard("monitor")[-1] == [False, f"{output} is lost"])
            display.cable(output, True)
        until(lambda: in_place(display) and show.heard("placed")[-1] == ["unconfirmed", False])


def test_a_window_manager_that_starts_late_or_restarts_changes_nothing(tmp_path):
    with two_monitors(tmp_path, manager=None) as display, windows(display) as show:
        confirm(display, show, LEFT)
        for key in "ab":
            with window_manager(display, tmp_path):
                until(lambda: in_place(display) and shows_answer(display, LEFT))
                until(lambda: display.has_keyboard("host"))
                display.run("xdotool", "key", key)
                until(lambda key=key: key in show.heard("typed"))
                assert "FULLSCREEN" in display.run("xprop", "-id", display.window("audience"))
        assert ["exposed", False] not in show.heard("placed")


@contextmanager
def dialog(display):
    with running("xev", "-name", "toam dialog", env=display.env, stdout=subprocess.DEVNULL):
        display.window("dialog")
        yield


def test_a_full_screen_show_warns_of_a_window_that_takes_the_keyboard_and_takes_it_back(display):
    with windows(display) as show:
        confirm(display, show, LEFT)
        assert show.heard("keyboard") == []
        with dialog(display):
            until(lambda: show.heard("keyboard")[-1:] == [[True, "is working"]])
            assert "is in another window" in show.heard("keyboard")[0][1]
            display.run("xdotool", "key", "z")
            until(lambda: show.heard("typed") == ["z"])


def test_a_show_in_ordinary_windows_warns_until_it_is_given_the_keyboard_again(display):
    with windows(display, fullscreen=False) as show, dialog(display):
        until(lambda: [ok for ok, _ in show.heard("keyboard")] == [False])
        assert display.has_keyboard("dialog")
        display.run("xdotool", "windowactivate", display.window("audience"))
        until(lambda: [ok for ok, _ in show.heard("keyboard")] == [False, True])
        display.run("xdotool", "key", "alt+space")  # Openbox's menu grabs the keys
        until(lambda: [ok for ok, _ in show.heard("keyboard")][-1:] == [False])


@pytest.mark.parametrize("change", ["move", "mirror"])
def test_the_answer_goes_even_while_the_drawing_is_held_up(display, change):
    with windows(display, fullscreen=False) as show:
        confirm(display, show, LEFT)
        show.order(stall=True)
        until(lambda: show.heard("stalled"))
        if change == "move":
            display.run("xdotool", "windowmove", display.window("host"), 300, 20)
        else:
            display.plug_in("DUMMY1", (0, 0, *RIGHT[2:]))
        until(lambda: not shows_answer(display))
        show.order(stall=False)
        until(lambda: shows_host(display, display.area("host")))
        assert not shows_answer(display)
