"""One monitor and no window manager, with real key events."""

import subprocess
import sys

import pytest

from tests.screens.puppet import windows
from tests.screens.x_servers import one_monitor, until
from toam.screens.windows import display_available

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def display():
    with one_monitor("1024x600") as display:
        yield display


def test_two_windows_stand_side_by_side_and_swap(display):
    with windows(display) as show:
        host, audience = display.area("host"), display.area("audience")
        assert 0 <= host[0] < host[0] + host[2] <= audience[0] <= 1024 - audience[2]
        assert show.heard("placed") == [["unconfirmed", False]]
        show.order(swap=1)
        until(lambda: len(show.heard("placed")) == 2)
        assert display.area("audience")[0] < display.area("host")[0]


def test_a_click_on_the_host_window_presses_the_key_under_it(display):
    with windows(display) as show:
        x, y, width, height = display.area("host")

        def click():
            display.run("xdotool", "mousemove", x + width * 9 // 10, y + height // 7, "click", 1)
            return show.heard("clicked")

        until(click)
        assert set(show.heard("clicked")) == {"A"}


@pytest.mark.parametrize("window", ["host", "audience"])
def test_keys_come_from_either_window_once_each(display, window):
    with windows(display) as show:
        display.run("xdotool", "windowfocus", "--sync", display.window(window))
        keys = "a B 7 KP_4 KP_Down KP_Multiply KP_Enter Return BackSpace Tab Right Escape space F5"
        display.run("xdotool", "key", *keys.split(), "ctrl+q")
        # Shift is let go first, so the key that went down as # comes up as 3.
        for _ in range(2):
            display.run("xdotool", "keydown", 50, "keydown", 12, "keyup", 50, "keyup", 12)
        display.run("xdotool", "keydown", "c", "sleep", 1.2, "keyup", "c", "key", "c", "z")
        until(lambda: "z" in show.heard("typed"))
        assert show.heard("typed") == [
            *"aB742*", "enter", "enter", "backspace", "tab", "right", "escape", *" ##ccz",
        ]  # fmt: skip


Z, M, A, D, THREE, SIX, SHIFT, CAPS_LOCK = 52, 58, 38, 40, 12, 15, 50, 66  # X's key codes
LAYOUTS = {
    "ru": ([Z, M, A, D, f"{SHIFT}+{THREE}"], "яьфв№", "zmad#"),
    "gr": ([CAPS_LOCK, Z, M, CAPS_LOCK, 47, Z], "ΖΜ", "zm;z"),  # 47 is a dead key
    "fr": ([Z, M, 25, 47, 24, THREE, SIX, f"{SHIFT}+{SIX}"], 'w,zma"-6', "zmzma366"),
    "de": ([Z, 29, 21, 26, f"{SHIFT}+19"], "yzé=", "zz=e="),  # 21 is a dead key
}


def test_keys_work_in_any_layout_and_names_get_the_layouts_letters():
    with one_monitor("1024x600") as display, windows(display) as show:
        display.run("xdotool", "key", "F5")  # X forgets a layout at a new keyboard's first key
        for layout, (codes, text, names) in LAYOUTS.items():
            show.events.clear()
            display.run("setxkbmap", layout)
            display.run("xdotool", "key", *codes, 36)
            until(lambda: "enter" in show.heard("named"))
            assert "".join(show.heard("typed")).startswith(text)
            # A composed letter may come after the position of the key that completed it.
            assert "".join(show.heard("named")).replace("é", "") == f"{names}enter"


def test_a_step_is_announced_once_and_not_behind_the_holding_screen(display):
    with windows(display) as show:
        opening = display.picture(display.area("host"))
        show.order(audience={"step": 2, "holding": True}, host={"say": "Paused"})
        until(lambda: display.picture(display.area("host")) != opening)
        show.order(audience={"step": 3, "holding": False})
        until(lambda: 3 in show.heard("drawn"))
        assert show.heard("drawn") == [1, 3]


def test_a_step_is_not_announced_until_its_scene_is_drawn_and_keys_work_meanwhile(display):
    with windows(display) as show:
        display.run("xdotool", "windowfocus", "--sync", display.window("host"))
        show.order(hold_backstage=True, audience={"step": 2})
        try:
            for key in "xyz":
                display.run("xdotool", "key", key, "sleep", 0.05)
                until(lambda key=key: key in show.heard("typed"))
            assert show.heard("drawn") == [1]
        finally:
            show.order()
        until(lambda: show.heard("drawn") == [1, 2])


def test_a_drawing_fault_is_reported_and_the_show_goes_on(display):
    with windows(display) as show:
        show.order(audience={"step": 2, "view": 5}, host={"say": 5})
        until(lambda: show.heard("audience screen") and show.heard("host screen"))
        until(lambda: show.heard("drawn") == [1, 2])
        show.order(host={"say": "Better"})
        until(lambda: [ok for ok, _ in show.heard("host screen")] == [False, True])
        assert [ok for ok, _ in show.heard("audience screen")] == [False]


def test_a_laptop_with_no_es_driver_gets_desktop_opengl(display):
    limits = {
        "MESA_GLES_VERSION_OVERRIDE": "2.0",
        "MESA_GL_VERSION_OVERRIDE": "3.3",
        "MESA_GLSL_VERSION_OVERRIDE": "330",
    }
    with windows(display, env=limits) as show:
        assert not show.heard("audience screen") + show.heard("host screen")
        assert display.picture(display.area("audience")).getcolors(50) is None


def test_with_too_old_an_opengl_the_fix_is_given(display):
    script = """
from toam.look.load import load_look
from toam.problem import Problem
from toam.screens.windows import run_windows
try:
    run_windows(None, load_look(None), audience=None, host=None, fullscreen=None,
                host_window=True)
except Problem as problem:
    print(problem)
"""
    env = display.env | {"MESA_GLES_VERSION_OVERRIDE": "2.0", "MESA_GL_VERSION_OVERRIDE": "2.1"}
    result = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert "sudo apt install" in result.stdout
    assert result.stderr == ""


def test_a_display_is_available_only_while_its_server_answers(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display.name)
    assert display_available()
    monkeypatch.setenv("DISPLAY", f"{display.name}.7")
    assert not display_available()
    monkeypatch.delenv("DISPLAY")
    assert not display_available()
