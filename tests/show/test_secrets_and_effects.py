from itertools import pairwise

from tests.show.crew import Crew
from toam.show.cue_bus import Output
from toam.show.views import Status

ON_SCREEN = {"audience_screen": True}


def test_a_lamp_and_a_sound_wait_for_the_reveal():
    crew = Crew(how=ON_SCREEN, rules={"grid": {"failures-before-wild": 0}}).until("grid")
    crew.keys("5C", gap=0.3)
    assert crew.ears.cues[-1] == "reveal" and "header2" in crew.rig.lit
    assert crew.screen.before.grid.called == ()
    crew.wait(0.5)
    assert crew.ears.cues[-1] == "wild" and crew.rig.lit == {"header1", "header3"}


def test_next_skips_a_reveal_and_does_nothing_else():
    crew = Crew(game="five-card-risk", how=ON_SCREEN).until("spin")
    crew.keys("C")
    assert crew.screen.revealed > crew.clock()
    crew.keys("C")
    assert crew.screen.revealed <= crew.clock() and crew.view.phase == "spun"


def test_a_reveal_never_delays_the_next_box():
    crew = Crew(how=ON_SCREEN).until("grid")
    crew.keys("1C2C", gap=0.1)
    assert len(crew.show.state.trip.called) == 2


def test_the_lamps_chase_on_a_match_slowly_enough_and_then_go_dark():
    crew = Crew().until("grid")
    crew.keys("1C0C9")
    crew.rig.key("C")
    seen = []
    for _ in range(400):
        crew.wait(0.01)
        seen.append("header1" in crew.rig.lit)
    flashes = [n for n in range(1, 400) if seen[n] and not seen[n - 1]]
    assert len(flashes) >= 3 and all(b - a > 33 for a, b in pairwise(flashes))
    assert not crew.rig.lit and crew.ears.cues[-1] == "jackpot"


def test_reduced_motion_has_no_chase():
    crew = Crew(how={"reduced_motion": True}).until("grid")
    crew.keys("1C0C9C", gap=0.35)
    assert crew.view.phase == "match" and not crew.rig.lit


def test_volume_and_mute_are_on_the_keypad_and_survive_a_restart():
    crew = Crew()
    crew.menu("Sound", "Quieter", "Quieter", "Louder")
    assert crew.ears.volume == 0.7
    crew.choose("Mute")
    assert crew.ears.volume == 0 and "The sound is muted." in crew.host.notes
    assert Crew(crew.show).ears.volume == 0


def test_trouble_with_sound_is_on_the_monitor():
    silent = Output(lambda cue: None, lambda: Status("sound", False, "has no device"))
    crew = Crew(outputs={"sound": silent})
    crew.wait(0.1)
    assert "Sound has no device" in crew.host.warnings


def test_a_secret_choice_looks_sounds_and_lights_the_same_either_way():
    seen = []
    for button in ("yes2", "no2"):
        crew = Crew(game="five-card-risk").until("decide")
        crew.press(button)
        seen.append((crew.console.frame, crew.rig.lit, crew.ears.cues))
    assert seen[0] == seen[1] and seen[0][1] == {"podium2"}


def test_only_the_podium_whose_turn_it_is_can_answer():
    crew = Crew(game="five-card-risk").until("answer")
    crew.press("yes2")
    assert crew.view.phase == "answer"
    crew.press("no1")
    assert crew.view.statement.said is False


def test_a_podium_cannot_choose_before_the_card_has_turned():
    crew = Crew(game="five-card-risk", how=ON_SCREEN).until("wagered")
    crew.wait(1)
    crew.keys("C", gap=0.1)
    crew.press("yes1")
    crew.wait(1)
    assert not crew.rig.lit


def test_the_host_is_told_the_exact_chance_of_the_next_card():
    crew = Crew(game="five-card-risk").until("decide")
    assert "The next card wins with chance 39/53 (73.6%)." in crew.host.notes


def test_no_answer_shows_in_a_window_until_the_host_confirms_it_is_private():
    crew = Crew(how=ON_SCREEN, private=False).until("buzz")
    crew.keys("D91")
    assert crew.host.answer == "" and "hidden" in crew.host.why_hidden
    crew.keys("C")
    assert crew.host.answer and not crew.host.why_hidden


def test_no_answer_shows_on_a_monitor_shared_with_the_audience():
    crew = Crew(how=ON_SCREEN, private=False).until("buzz")
    crew.console.placed("exposed", lost=False)
    crew.keys("D91C")
    assert crew.host.answer == "" and "shares a monitor" in crew.host.why_hidden


def test_swapping_monitors_hides_the_answer_again():
    crew = Crew(how=ON_SCREEN, private=False).until("buzz")
    crew.keys("D91C")
    crew.menu("Monitors", "Swap", "Confirm")
    assert crew.console.frame.swaps == 1 and crew.host.answer == ""


def test_a_lost_monitor_pauses_play_and_hides_the_answer():
    crew = Crew(how=ON_SCREEN, private=False).until("buzz")
    crew.keys("D91C")
    crew.console.placed("unconfirmed", lost=True)
    crew.wait(60)
    assert crew.screen.holding and crew.view.phase == "buzz"
    crew.keys("C")
    assert crew.host.answer == ""
    crew.keys("D91C")
    assert crew.host.answer


def test_a_wager_being_keyed_in_is_masked_while_others_may_see():
    crew = Crew(game="five-card-risk", how=ON_SCREEN, private=False).until("wagers")
    crew.keys("650")
    assert "650" not in str(crew.host)


def test_a_prize_cannot_be_kept_before_it_has_been_seen():
    crew = Crew(how=ON_SCREEN).until("grid")
    crew.keys("1C0C9C", gap=1)
    crew.until("digits").keys("1C2C3C1C2", gap=1)
    crew.keys("C", gap=0.05)
    crew.press("yes1")
    crew.wait(1)
    assert crew.view.phase == "prizes" and len(crew.view.bonus.opened) == 2
