"""What a new host does with real keys when things go quickly."""

import pytest

from tests.show.crew import Crew
from tests.store.helpers import Night, report_of, toam

FOUR = ("Ada", "Ben", "Cy", "Dee")
ANY_CONTROL = {"control": []}


def test_an_answer_is_locked_in_and_can_be_changed_until_next_reveals_the_truth():
    crew = Crew(game="five-card-risk").until("answer")
    for press, said in ((lambda: crew.keys("A"), True), (lambda: crew.press("no1"), False)):
        press()
        statement = crew.view.statement
        assert (statement.said, statement.truth, crew.ears.cues[-1]) == (said, None, "lock")
    crew.keys("C")
    assert crew.view.statement.truth is not None and crew.view.statement.said is False


def test_a_contestant_who_keeps_changing_their_answer_cannot_hold_off_next_or_the_menu():
    crew = Crew(game="five-card-risk").until("answer")
    for n in range(40):
        crew.tap(("yes1", "no1")[n % 2], after=n * 0.15)
    crew.keys("D7")
    assert crew.host.heading == "Menu › Sound"
    crew.keys("BBC")
    assert crew.view.phase == "truth"


def test_a_menu_holds_the_clock_until_it_closes_and_d_3_leaves_it_paused():
    crew = Crew().until("buzz")
    crew.keys("D4")
    crew.wait(60)
    assert crew.view.phase == "buzz" and crew.host.heading == "Menu › Corrections"
    crew.keys("BB")
    assert 13 < crew.screen.clock.remaining(crew.clock()) < 14.5
    crew.keys("D3")
    crew.wait(60)
    assert crew.view.phase == "buzz" and "The clock is paused." in crew.host.notes
    crew.keys("D3")
    crew.wait(15)
    assert crew.view.phase == "solution"


def test_a_race_on_the_keyboard_is_timed_with_the_menu_open_and_blocks_no_host():
    crew = Crew(buttons=()).until("buzz")
    crew.type("tab")
    for key, gap in (("z", 0.02), *[("m", 0.1)] * 20):
        crew.console.typed(key, crew.clock())
        crew.wait(gap)
    assert "Ada by 20.0 ms" in crew.host.notes
    crew.type("a")
    assert crew.facts["points"] == {"Ada": 1, "Ben": 0}


def test_the_rest_of_a_trip_through_the_menu_does_not_reveal_an_answer_locked_in_meanwhile():
    crew = Crew(game="five-card-risk").until("decide")
    crew.keys("AAD4")
    crew.press("yes3")
    crew.keys("4C")
    assert crew.view.phase == "decided" and crew.view.cards.cards[1] == ""
    crew.keys("C")
    assert crew.view.cards.cards[1]


@pytest.mark.parametrize(
    ("game", "phase"),
    [("three-on-a-match", "grid"), ("five-card-risk", "opening"), ("five-card-risk", "decide")],
)
def test_a_menu_number_means_the_same_in_every_game_and_phase(game, phase):
    crew = Crew(game=game).until(phase)
    for keys, label in {"D84": "End the show", "D85": "Close the console", "D52": "Rename"}.items():
        crew.keys(keys[:2])
        assert crew.legend[keys[2]].startswith(label)


def test_rulings_are_listed_in_order_with_their_text_and_a_timeout_can_be_given():
    crew, texts = Crew().until("buzz"), []
    for keys in ("1AC", "#CC", "2A"):
        texts.append(crew.view.showdown.riddlegrams[0].text)
        crew.keys(keys)
    crew.keys("D42")
    assert all(text in crew.legend[key] for key, text in zip("123", texts, strict=True))
    crew.choose("Nobody scored", "Ben", "Confirm")
    assert crew.facts["points"] == {"Ada": 1, "Ben": 2}


def test_a_number_after_d_1_undoes_that_many_moves_and_each_says_what_it_was():
    crew = Crew().until("award")
    crew.keys("C1AC2BC")
    crew.keys("D1")
    assert "Ada buzzes" in crew.legend["6"] and "Next" not in str(crew.legend)
    crew.keys("6C")
    assert (crew.view.phase, crew.facts["points"]) == ("buzz", {"Ada": 0, "Ben": 0})
    crew = Crew(game="five-card-risk").until("wagers")
    crew.keys("D1C")
    assert crew.host.recent[0] == "Undone: Take the wagers"


def test_an_absent_contestant_is_passed_over_in_four_keys_and_no_game_is_void(tmp_path):
    with Night.start(tmp_path / "show.toam", players=FOUR) as night:
        night.keys("C D562")
        assert (night.facts["seats"], night.view.waiting) == (["Ada", "Cy"], ("Dee", "Ben"))
        night.keys("D572")
        assert night.view.waiting == ("Ben", "Dee")
        night.keys("1C D561")
        assert "middle of a game" in night.host.message
    assert "void" not in str(report_of(night.path)) and toam("verify", night.path).status == 0


@pytest.mark.parametrize("typed", ["12.50", "-50", "1e3", "1234567890", "12,50", "5k", "1=2", "5m"])
def test_an_amount_with_anything_but_a_whole_number_is_refused_with_the_reason(typed):
    crew = Crew().until("category")
    crew.keys("D4111")
    crew.type(*typed, "enter")
    assert crew.facts["winnings"]["Ada"] == 0
    assert "whole number" in crew.host.message or "too many digits" in crew.host.message
    crew.type(*"$1,250", "enter")
    assert crew.facts["winnings"]["Ada"] == 1250


@pytest.mark.parametrize("typed", ["-500", "5.00", "5e00"])
def test_so_is_a_wager(typed):
    crew = Crew(game="five-card-risk").until("wagers")
    crew.type(*typed, "enter")
    assert not crew.rig.lit and "whole number" in crew.host.message


@pytest.mark.parametrize(
    ("game", "phase", "part"),
    [
        ("three-on-a-match", "grid", "trip"),
        ("three-on-a-match", "digits", "bonus"),
        ("five-card-risk", "wagers", "hand"),
    ],
)
def test_a_reshuffle_after_an_undone_reshuffle_is_a_new_one_on_record(game, phase, part, tmp_path):
    with Night.start(tmp_path / "show.toam", game) as night:
        night.play_to(phase)
        seen = {getattr(night.show.state, part)}
        for _ in range(3):
            night.keys("D44C", gap=0.15)
            seen.add(getattr(night.show.state, part))
            night.keys("D1C")
    assert len(seen) == 4 and toam("verify", night.path).status == 0


def test_every_place_hides_answers_until_the_host_says_it_is_private():
    crew = Crew(private=False).until("buzz")
    assert crew.host.answer == ""
    crew.keys("D91C")
    assert crew.host.answer
