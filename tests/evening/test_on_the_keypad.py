"""The example evening through the real process, from first slide to last, on the keypad alone."""

import sys
import time

import pytest

from tests.cli.running import PI_LIMITS, ROOT
from tests.hardware.fake_controller import FakeController
from tests.screens.x_servers import one_monitor, running, until
from tests.store.helpers import report_of, toam
from toam.store.saved_show import SavedShow

GRID_KEYS = ("147*", "2580", "369#")
KEYS = {
    "category": "1C", "buzz": "1", "ruling": "A", "choice": "A", "lines": "1", "answer": "A",
    "wagers": "500A", "decide": "B",
}  # fmt: skip


def keys_for(state):
    """To keep it short, this host looks under the boxes and the digits."""
    game = state.sitting.state if state.item_phase is None else None
    if game and state.phase == "grid":
        columns, column = game.trip.columns, len(game.trip.called)
        image = next(each for each in "abcd" if all(each in faces for faces in columns))
        return GRID_KEYS[column][columns[column].index(image)] + "C"
    if game and state.phase == "digits":
        return f"{game.bonus.cells[len(game.bonus.called)]}C"
    if game and state.phase == "prizes":
        return "A" if game.bonus.opened else f"{game.bonus.called[0]}C"
    return KEYS.get(state.phase, "C")


def make_one_move(pad, path):
    """Keys pressed while something turns over only show it, so they are pressed again."""
    last = SavedShow(path).last
    for _ in range(200):
        for key in keys_for(last.state):
            pad.key(key)
        again = time.monotonic() + 0.4
        while time.monotonic() < again:
            time.sleep(0.03)
            if SavedShow(path).last.origin != last.origin:
                return
    raise AssertionError(f"stuck at {last.state.phase}")


@pytest.mark.slow
def test_the_hall_evening_is_played_through_and_the_audience_window_never_closes(tmp_path):
    path, rig = tmp_path / "night.toam", tmp_path / "rig.yaml"
    rig.write_text(f"controller: {{port: {tmp_path / 'keypad'}}}\nscreens: {{fullscreen: yes}}\n")
    evening = ROOT / "examples" / "evenings" / "hall.yaml"
    command = ("play", "--evening", evening, "--rig", rig, "--show", path, "--screens", "audience")
    with (
        one_monitor("320x180") as display,
        FakeController(tmp_path / "keypad") as pad,
        running(sys.executable, "-m", "toam", *command, env=display.env | PI_LIMITS) as console,
    ):
        pad.wait_connected()
        until(path.exists)
        window, items = until(lambda: display.window("audience")), []
        while (state := SavedShow(path).last.state).phase != "over":
            if state.item not in items:
                items.append(state.item)
                assert display.window("audience") == window
            make_one_move(pad, path)
        assert items == list(range(-1, 9)) and display.window("audience") == window
        for key in "D85C":
            pad.key(key)
        assert console.wait(60) == 0
    report = report_of(path)
    assert sum(map(float, report["to_pay"].values())) == pytest.approx(300, abs=0.02)
    assert ["A hamper"] in report["goods"].values() and toam("verify", path).status == 0
