"""The compiled firmware in simavr, against the real pyserial backend."""

import re
import subprocess
from functools import partial

import pytest
import serial

from tests.firmware.simulated_board import SimulatedBoard, compile_sketch, key_switch
from tests.hardware import contract
from tests.hardware.fake_controller import LAMPS, line, wait_for
from tests.hardware.wired import OverSerial, names, spikes, tap
from toam_hardware.session import Session, Timeline

pytestmark = pytest.mark.slow


@pytest.fixture
def board(tmp_path):
    with SimulatedBoard(tmp_path / "keypad") as board:
        yield board


@pytest.fixture
def connect(board):
    return partial(OverSerial, board)


@pytest.fixture
def port(board):
    with serial.Serial(str(board.port), timeout=10) as port:
        port.read_until(line("W"))
        yield port


def switch(key, at, closed):
    return (at, *key_switch(key), closed)


class TestFirmware(contract.RealBuzzers, contract.Lamps, contract.Keypad):
    def test_a_glitch_is_no_key_and_a_held_key_is_one(self, wired, board):
        script = [switch("1", 0.04, True), switch("1", 0.042, False), switch("2", 0.05, True)]
        script += [switch("2", 0.2, False), switch("2", 0.21, True), switch("2", 0.7, False)]
        assert names(wired.during(lambda: board.play(script))) == ["2"]

    def test_three_keys_at_once_conjure_no_fourth(self, wired, board):
        script = [switch(key, 0.04 + n * 0.02, True) for n, key in enumerate("125")]
        script += [switch(key, 0.15, False) for key in "125"]
        assert names(wired.during(lambda: board.play(script))) == ["1", "2"]

    def test_a_key_held_through_a_reset_and_a_replug_is_not_repeated(self, wired, board):
        wired.hardware.light(frozenset({"podium1"}))

        def interrupt(mishap):
            mishap()
            wait_for(lambda: (0, 0) in board.history[seen:] and board.lamps == {"podium1"})
            board.pause(0.1)

        assert names(wired.during(lambda: board.play([switch("C", 0.04, True)]))) == ["C"]
        for mishap in (board.reset, lambda: (board.unplug(), board.plug())):
            seen = len(board.history)
            assert wired.during(partial(interrupt, mishap)) == []
        board.play([switch("C", 0, False)])
        assert names(wired.press_keys("C")) == ["C"]

    def test_a_race_across_the_wrap_of_the_clock(self, wired, board, monkeypatch):
        edges, advance = [], Timeline.advance

        def spy(timeline, micros, arrived, changed):
            edges.extend([micros] * changed)
            return advance(timeline, micros, arrived, changed)

        monkeypatch.setattr(Timeline, "advance", spy)
        script = tap("buzzer3", 2.998) + tap("buzzer1", 3.004)
        first, second = wired.during(lambda: board.edges(script, reset=True))
        assert edges[0] > 2**31 > edges[1]
        assert names([first, second]) == ["buzzer3", "buzzer1"]
        assert second.at - first.at == pytest.approx(0.006, abs=20e-6)

    def test_three_wildly_bouncing_switches_are_all_recorded(self, wired):
        bounces = [n * 0.16 for n in range(31)] + [30]
        script = [
            edge
            for n, name in enumerate(("buzzer2", "buzzer3", "buzzer1"))
            for edge in contract.bouncing(name, n * 50e-6, bounces)
        ]
        assert names(wired.play(script)) == ["buzzer2", "buzzer3", "buzzer1"]
        assert wired.faults() == {}

    def test_a_storm_on_a_buzzer_is_reported_and_the_keypad_still_works(self, wired, board):
        storm = [(n * 0.00025, 14, -1, n % 2 == 0) for n in range(800)]
        script = [*storm, switch("B", 0.12, True), switch("B", 0.16, False)]
        assert names(wired.during(lambda: board.play(script))) == ["B"]
        assert "noise" in wired.faults()["buzzer1"]

    def test_more_noise_than_the_line_can_carry_neither_presses_nor_holds_up_a_race(
        self, wired, monkeypatch
    ):
        lines, faults, take = [], set(), Session.take

        def spy(session, line, arrived):
            lines.append(line)
            faults.add(wired.hardware.health(arrived)[0].text)
            return take(session, line, arrived)

        monkeypatch.setattr(Session, "take", spy)
        noise = spikes("buzzer1", 600, 480, 0.0004) + spikes("buzzer2", 120, 72, at=0.001)
        race = contract.bouncing("buzzer3", 0.61, (0, 0.1, 2, 30)) + tap("buzzer2", 0.611)
        assert names(wired.play(noise + race)) == ["buzzer3", "buzzer2"]
        assert any("heavy noise on buzzer1" in fault for fault in faults)
        # A line takes 2 ms, so with any more than these the reports would have fallen behind.
        reports = [line.split(",") for line in lines if line.startswith("R")]
        pressed = next(int(time, 16) for _, _, time, closed, _ in reports if int(closed) & 4)
        assert sum(0 < pressed - int(report[2], 16) < 300_000 for report in reports) <= 150

    def test_a_stuck_key_is_reported_until_it_is_let_go(self, wired, board):
        board.play([switch("7", 0.04, True)])
        assert wait_for(wired.faults) == {"key 7": "is stuck or held down"}
        assert names(wired.press_keys("C")) == ["7", "C"]
        board.play([switch("7", 0, False)])
        wait_for(lambda: not wired.faults())


def test_active_low_lamps_float_and_then_rest_high(board, connect):
    assert board.level("podium1") is None
    with connect(active_low=True) as wired:
        wait_for(lambda: all(board.level(lamp) for lamp in LAMPS))
        assert all(driven == high for driven, high in board.history)
        wired.hardware.light(frozenset({"header2"}))
        wait_for(lambda: board.level("header2") is False)
    wait_for(lambda: all(board.level(lamp) for lamp in LAMPS))


def test_lamps_go_dark_when_the_console_goes_silent(board, port):
    port.write(line("H,1,BEEF,00") + line("L,09"))
    wait_for(lambda: board.lamps == {"podium1", "header1"})
    board.pause(1.1)
    assert board.lamps == set()
    port.write(line("L,3F"))  # the session is over, so this needs a new greeting
    board.pause(0.1)
    assert board.lamps == set()


def test_spoiled_lines_light_nothing(board, port):
    port.write(line("H,1,BEEF,00"))
    port.write(line("L,01").replace(b"01", b"03") + b"$L," + b"1" * 200 + b"\n$L,3" + line("L,20"))
    wait_for(lambda: board.lamps == {"header3"})
    assert {high for _, high in board.history} == {0, 1 << 19}


def test_another_version_is_answered_but_begins_no_session(board, port):
    port.write(line("H,2,BEEF,00") + line("L,3F"))
    port.read_until(b"$V")
    assert re.fullmatch(rb",1,BEEF,00,[0-9A-F]{8},0\*[0-9A-F]{4}\n", port.readline())
    assert port.readline() == line("W")
    assert board.level("podium1") is None


def test_it_builds_for_a_nano_with_memory_to_spare(tmp_path):
    firmware = compile_sketch("arduino:avr:nano:cpu=atmega328", tmp_path)
    sizes = subprocess.check_output(["avr-size", firmware], text=True).splitlines()[1]
    _, data, zeroed = map(int, sizes.split()[:3])
    assert data + zeroed < 1536
