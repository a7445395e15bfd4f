"""Three on a Match: missed deadlines, and the console's clocks on virtual time."""

from tests.rules.helpers import match_night
from toam.rules.moves import NEXT, Move
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam_hardware.mock import MockHardware

CLOCK_KEYS = "D3"


class Studio:
    def __init__(self, night):
        self.clock = VirtualClock()
        self.hardware = MockHardware(lambda: None, self.clock)
        self.console = Console(night.show, self.hardware, self.clock)

    def keys(self, keys):
        for key in keys:
            self.hardware.key(key)
            self.after(0.5)
        return self

    def after(self, seconds):
        self.clock.run(self.console, seconds)
        return self.console.frame.audience.view.phase

    def ask(self):
        self.console.move(Move("category", (1,)))
        self.console.move(NEXT)
        return self


def test_d1_missing_the_category_deadline_picks_the_third():
    night = match_night()
    third = night.view.board[2]
    assert night.play("timeout").view.showdown.category == third


def test_d1_missing_the_choice_declines_the_trip_and_picks_the_third():
    night = match_night(awards=[{"cash": 80, "free": 1}]).showdown("A----")
    third = night.step("pass").view.board[2]
    night.step("undo").play("timeout").expect(phase="buzz", free=0, cash={"Ada": 90})
    assert night.view.showdown.category == third


def test_d2_missing_the_grid_deadline_fails_the_trip_and_picks_the_third():
    night = match_night().fail_trip().fail_trip().to_grid().play("timeout")
    night.expect(phase="buzz", control="Ada", cash={"Ada": 90})
    assert night.view.showdown.place == 2
    night.points("A----").play("grid").expect(blocker="wild")


def test_d3_the_buzz_clock_runs_fifteen_seconds_from_the_riddlegram():
    studio = Studio(match_night()).ask()
    assert [studio.after(14.9), studio.after(0.2)] == ["buzz", "solution"]


def test_d3_read_aloud_starts_the_buzz_clock_on_next():
    studio = Studio(match_night(rules={"showdown": {"read-aloud": True}})).ask()
    assert studio.after(100) == "buzz"
    assert [studio.keys("C").after(14.4), studio.after(0.2)] == ["buzz", "solution"]


def test_d3_the_answer_clock_runs_out_without_ruling():
    studio = Studio(match_night()).ask()
    studio.console.move(Move("buzz", ("Ada",)))
    studio.after(4.9)
    assert studio.console.frame.audience.clock.ends is not None
    studio.after(0.2)
    assert studio.console.frame.audience.clock.left == 0
    assert studio.after(100) == "ruling"


def test_d3_the_category_choice_and_grid_clocks_wait_for_the_host():
    choice = match_night().play("set Ada cash 40").showdown("A----")
    for night, phase, missed in (
        (match_night(), "category", "award"),
        (choice, "choice", "award"),
        (match_night().to_grid(), "grid", "trip-over"),
    ):
        studio = Studio(night)
        assert studio.after(100) == phase
        assert [studio.keys(CLOCK_KEYS).after(19.4), studio.after(0.2)] == [phase, missed]


def test_d3_the_host_can_pause_a_clock():
    studio = Studio(match_night()).ask()
    studio.after(9.5)
    assert studio.keys(CLOCK_KEYS).after(100) == "buzz"
    assert [studio.keys(CLOCK_KEYS).after(4.9), studio.after(0.2)] == ["buzz", "solution"]


def test_d3_the_bonus_game_has_no_clock():
    night = match_night().match().refuses("timeout")
    assert Studio(night).keys(CLOCK_KEYS).after(1000) == "digits"


def test_d3_a_rules_file_changes_the_clocks():
    studio = Studio(match_night(rules={"clocks": {"buzz": 4}})).ask()
    assert [studio.after(3.9), studio.after(0.2)] == ["buzz", "solution"]
