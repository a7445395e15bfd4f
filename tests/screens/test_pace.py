"""A console that misses frames does less, but never while a question is up."""

import pytest

from tests.screens.audience.played import SCRIPTS, played
from tests.screens.puppet import windows
from tests.screens.x_servers import one_monitor, until
from toam.screens.pace import EFFORTS, FULL, Pace
from toam.show.views import AudienceView

HD = (1920, 1080)


def scene(step, **fields):
    return AudienceView(step=step, game="", title="", **fields)


def run(pace, seconds, rate, hertz=60):
    for _ in range(int(seconds * rate)):
        pace.took(1 / rate, hertz)


@pytest.mark.parametrize(("rate", "hertz"), [(60, 60), (50, 50), (30, 30), (60, 144)])
def test_a_screen_that_keeps_up_with_its_monitor_is_left_alone(rate, hertz):
    pace = Pace()
    run(pace, 10, rate, hertz)
    pace.took(4.0, hertz)
    run(pace, 10, rate, hertz)
    run(pace, 60, 1, hertz)  # switched off for a minute
    run(pace, 10, rate, hertz)
    assert pace.shed(scene(1), HD) is None


def test_decoration_goes_first_and_then_resolution():
    pace, shed = Pace(), []
    for step, rate in enumerate((15, 20, 25, 30), 1):
        run(pace, 6, rate)
        shed.append(pace.shed(scene(step), HD))
    assert shed == [*EFFORTS[1:], None]
    assert [effort.pixels(*HD) for effort in shed[:3]] == [HD, (1280, 720), (960, 540)]


def test_resolution_comes_back_if_lowering_it_did_not_help():
    pace, shed = Pace(), []
    for step in range(1, 5):
        run(pace, 6, 30)
        shed.append(pace.shed(scene(step), HD))
    assert shed == [EFFORTS[1], EFFORTS[2], EFFORTS[1], None]


def test_it_waits_for_the_start_of_a_scene_with_no_question():
    pace = Pace()
    pace.shed(scene(1), HD)
    run(pace, 6, 30)
    late_in_a_scene, question = scene(1), scene(2, asking=True)
    for frame in (late_in_a_scene, question, scene(3, holding=True), scene(3, revealing=True)):
        assert pace.shed(frame, HD) is None
    assert pace.shed(scene(3), HD) == EFFORTS[1]


@pytest.mark.slow
def test_every_riddlegram_and_statement_counts_as_a_question():
    frames = [frame for script in SCRIPTS for frame in played(script) if frame.view]
    asking = {frame.view.phase for frame in frames if frame.asking}
    free = {frame.view.phase for frame in frames if not frame.asking}
    assert {"buzz", "ruling", "codes", "answer"} <= asking - free
    assert {"opening", "award", "result", "spun"} <= free


@pytest.mark.parametrize(
    ("window", "drawn"), [((3840, 2160), HD), ((2560, 1440), HD), ((1920, 1200), (1920, 1200))]
)
def test_a_large_window_is_drawn_at_1080p_unless_that_saves_nothing(window, drawn):
    assert FULL.pixels(*window) == drawn


@pytest.mark.slow
def test_software_that_cannot_fill_1080p_sheds_and_tells_the_host():
    slow = {"LP_NUM_THREADS": "0", "GALLIVM_PERF": "nopt"}
    with (
        one_monitor("1920x1080") as display,
        windows(display, slow, host_window=False, fullscreen=True) as show,
    ):
        show.order(audience={"step": 0, "holding": False, "view": None, "asking": False})
        until(lambda: show.heard("big screen"), 120)
        assert show.heard("big screen")[0] == [False, str(EFFORTS[1])]
        # Now that nothing moves it draws nothing, but a question still goes up.
        show.order(audience={"step": 77, "asking": True})
        until(lambda: 77 in show.heard("drawn"))
