from random import Random

import pytest

from tests.show.crew import Crew
from toam.host.menus import Services


def test_the_twelve_left_keys_are_the_grid():
    legend = Crew().until("grid").legend
    assert [legend[key].removeprefix("Uncover ") for key in "1593*0#"] == [
        "$20 red", "$30 green", "$40 yellow", "$40 red", "$20 blue", "$30 blue", "$40 blue",
    ]  # fmt: skip


def test_a_box_is_lit_by_one_press_and_uncovered_by_next():
    crew = Crew().until("grid")
    crew.keys("5")
    assert str(crew.screen.called) == "box 30 green" and crew.view.grid.called == ()
    crew.keys("A")
    assert crew.view.grid.called == () and "Press C" in crew.host.message
    crew.keys("1C")
    assert crew.view.grid.called == ((0, 0),) and crew.screen.called is None
    crew.keys("2BC")
    assert crew.view.grid.called == ((0, 0),)


def test_an_illegal_key_says_why_and_changes_nothing():
    crew = Crew().until("grid")
    crew.keys("1C")
    last = crew.show.last
    assert "1" not in crew.legend
    crew.keys("1")
    assert crew.host.message == "The $20 red box is already uncovered."
    assert crew.show.last is last and crew.screen.called is None


def test_a_doubled_press_makes_one_move():
    crew = Crew().until("ruling")
    for _ in range(4):
        crew.keys("AC1")
    crew.keys("A")
    crew.keys("CC", gap=0.15)
    assert crew.view.phase == "result"
    crew = Crew(game="five-card-risk").until("decide")
    crew.keys("AA", gap=0.1)
    assert [podium.locked for podium in crew.view.podiums] == [True, False, False]


def test_a_held_key_makes_one_move():
    crew = Crew(game="five-card-risk").until("spin")
    crew.keys("C" * 40, gap=0.033)
    assert crew.view.phase == "spun"


def test_buzzcodes_are_keyed_in_with_a_rub_out():
    crew = Crew(rules={"showdown": {"recognise": "buzzcodes"}}, stage={"buzzcodes": [11]})
    crew.until("codes").keys("101A")
    assert crew.host.message == "Ada's code must be from 1 to 100."
    crew.keys("13B1A9", gap=0.05)
    assert crew.host.entry == "Ada's code: 11 · Ben's code: 9"
    crew.keys("0A")
    assert crew.view.showdown.codes == (11, 90) and crew.facts["turn"] == "Ada"


def test_wagers_have_an_all_in_key_and_a_refusal_gives_the_range():
    crew = Crew(game="five-card-risk", rules={"opening": 520, "values": {"alike": 0}})
    crew.until("wagers").keys("525A")
    assert crew.host.message == "Ada can wager from CY$500 to CY$500, in steps of CY$50."
    crew.keys("#*")
    assert crew.host.entry.startswith("Ben's wager") and crew.host.entry.endswith(": 500")
    crew.keys("A")
    assert crew.rig.lit == {"podium2"} and crew.host.entry.startswith("Ada's wager")


def test_names_are_typed_in_during_the_show_whatever_letters_they_have():
    crew = Crew(players=(), stage={"control": []}).until("seating")
    crew.type(*"Zoë McAbcdd", "backspace", "enter")
    crew.type(*"zoë mcabcd", "enter")
    assert "already a contestant" in crew.host.message
    crew.type(*"2", "enter")
    assert crew.facts["seats"] == ["Zoë McAbcd", "zoë mcabcd2"] and crew.view.phase == "category"


def test_a_host_with_only_the_keypad_can_seat_players():
    crew = Crew(players=(), stage={"control": []})
    crew.keys("CAA")
    assert crew.facts["seats"] == ["Player 1", "Player 2"]


def test_a_name_that_the_screen_cannot_draw_is_refused():
    services = Services(undrawable=lambda text: None if text.isascii() else "no such letters")
    crew = Crew(players=(), services=services).until("seating")
    crew.type("漢", "enter")
    assert crew.facts["seats"] == [None, None] and "no such letters" in crew.host.message


def test_the_keyboard_is_the_keypad():
    crew = Crew()
    crew.type(" ", "1", "right", "c", "1", "enter", "C", "2", "backspace", "tab")
    assert crew.facts["points"] == {"Ada": 2, "Ben": 0} and crew.host.heading == "Menu"


def test_a_buzz_closes_the_menu_so_that_a_ruling_key_is_a_ruling():
    crew = Crew().until("buzz")
    crew.menu("Undo")
    crew.press("buzzer1")
    crew.wait(1)
    crew.keys("C")
    assert crew.view.phase == "ruling" and crew.legend["A"] == "Correct"


def test_a_key_meant_for_the_menu_does_not_rule_on_a_buzz_that_has_just_come():
    crew = Crew().until("buzz")
    crew.menu("Corrections")
    crew.tap("buzzer1")
    crew.wait(0.1)
    crew.keys("B")
    assert crew.view.phase == "ruling"


def test_a_choice_keyed_for_one_contestant_as_they_press_is_not_given_to_the_next():
    crew = Crew(game="five-card-risk").until("decide")
    crew.tap("yes1")
    crew.wait(0.1)
    crew.keys("A")
    assert crew.rig.lit == {"podium1"}


def test_a_name_that_a_buzz_interrupts_is_finished_and_is_no_ruling():
    crew = Crew().until("buzz")
    crew.menu("Contestants", "Add")
    crew.type(*"Mari")
    crew.tap("buzzer2")
    crew.wait(0.1)
    assert "Play has moved on" in crew.host.message
    crew.type(*"a Baker", "enter")
    assert (crew.view.phase, crew.view.waiting) == ("ruling", ("Maria Baker",))
    crew.keys("B")
    assert crew.facts["points"] == {"Ada": 1, "Ben": 0}


def test_a_key_pressed_again_while_the_disk_was_slow_makes_no_second_move(monkeypatch):
    crew = Crew(game="five-card-risk").until("decide")
    append = crew.show.journal.append

    def slowly(step, wait):
        crew.clock.now += 1
        append(step, wait)

    monkeypatch.setattr(crew.show.journal, "append", slowly)
    crew.rig.key("B", crew.clock() + 0.6)
    crew.keys("B", gap=3)
    assert crew.rig.lit == {"podium1"}


@pytest.mark.parametrize("nervous", [" ", "enter", "escape", "c", "right", "1", "backspace"])
def test_no_key_that_a_nervous_hand_finds_after_escape_closes_or_moves(nervous):
    crew = Crew().until("solution")
    last = crew.show.last
    crew.type("escape")
    assert crew.host.heading == "Close the console?" and "can be resumed" in crew.host.confirm
    crew.type(nervous)
    assert crew.show.last is last and crew.legend["C"] == "Next riddlegram"
    crew.type("q")
    assert not crew.console.frame.finished


@pytest.mark.parametrize(("players", "phase"), [(None, "buzz"), ((), "seating")])
def test_escape_then_q_closes_the_console(players, phase):
    crew = Crew(players=players).until(phase)
    crew.type("escape", "q")
    assert crew.console.frame.finished


@pytest.mark.parametrize("game", ["three-on-a-match", "five-card-risk"])
@pytest.mark.parametrize("seed", range(3))
def test_no_keys_or_buttons_in_any_order_can_break_the_console(game, seed):
    luck = Random(seed)
    how = {"audience_screen": seed == 1}
    crew = Crew(game=game, stage={"control": []} if "match" in game else {}, how=how)
    buttons = sorted(crew.rig.buttons)
    for _ in range(2500):
        dice = luck.random()
        if dice < 0.1:
            crew.tap(luck.choice(buttons))
        elif dice < 0.15:
            crew.console.typed(luck.choice([*"zm é", "escape", "enter"]), crew.clock())
        else:
            listed = [key for key in crew.legend if key in "0123456789*#ABC"]
            crew.rig.key(luck.choice(listed if listed and dice < 0.85 else "0123456789*#ABCD"))
        crew.wait(luck.choice([0.05, 0.4, 0.4, 0.4, 3]))
        assert len(crew.host.keys) <= 20
    assert crew.show.last.number > 30 and not crew.console.faults.traces


def test_d_always_begins_at_the_main_menu():
    crew = Crew().until("grid")
    crew.keys("D71 D3")
    assert crew.screen.clock.ends and crew.screen.called is None


def test_no_name_is_typed_while_the_keyboard_is_the_buzzers():
    crew = Crew(buttons=()).until("buzz")
    crew.menu("Contestants", "Add")
    assert "pause first" in crew.host.message
    crew.type("m")
    assert crew.facts["turn"] == "Ben"
