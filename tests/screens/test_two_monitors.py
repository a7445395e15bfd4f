"""Two real X outputs, under Openbox."""

import sys

import pytest

from tests.screens.puppet import windows
from tests.screens.x_servers import LEFT, RIGHT, two_monitors, until
from toam.screens.host.panels import DEEP_GREEN, PAGE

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
        assert show.heard("placed") == [["private", False]]
        display.unplug("DUMMY1")
        until(lambda: show.heard("placed")[-1] == ["private", True])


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
