"""Five-Card Risk, rule by rule."""

import pytest

from tests.rules.helpers import risk_night
from toam.games.risk.rules.deck import RANKS

LOSERS = {
    "face": {"J", "Q", "K"},
    "hi-lo": {"7", "8", "9"},
    "in-between": {"A", "2", "3"},
    "357": {"3", "5", "7"},
}


def first_card_wins(card, **stage):
    rest = [other for other in ("4D", "6D", "4C", "6C", "10C") if other != card][:4]
    night = risk_night(cards=" ".join((card, *rest)), **stage).to_cards()
    return night.state.phase == "decide"


def test_r1_everyone_gets_five_hundred_on_top_of_what_they_bring():
    risk_night(scores={"Ben": 1_200}).expect(score={"Ada": 500, "Ben": 1_700, "Cy": 500})


def test_r2_each_picks_one_line_and_two_may_share_it():
    night = risk_night().refuses("line Ada diagonal").refuses("line Dee top")
    night.play("line Cy left, line Ada left").refuses("line Cy right", "already")
    night.expect(phase="lines").play("line Ben center").expect(phase="answer")


def test_r3_one_spin_has_a_line_of_each_kind():
    for seed in range(20):
        night = risk_night(slots="", seed=seed).lines()
        slots = night.view.slots
        lines = [slots[:3], slots[3:6], slots[6:], slots[::3], slots[1::3], slots[2::3]]
        assert {len(set(line)) for line in lines} == {1, 2, 3}
        assert len(night.texts("spin")) == 1


def test_r4_the_line_sets_the_value():
    risk_night().lines().expect(value={"Ada": 1_000, "Ben": 500, "Cy": 250})
    night = risk_night().play("line Ada left, line Ben center, line Cy right")
    night.expect(value={"Ada": 500, "Ben": 250, "Cy": 500})


def test_r5_three_each_from_last_place_by_the_scores_before_the_first():
    night = risk_night(scores={"Ada": 100}).lines()
    for name in ("Ben", "Cy", "Ada"):
        for _ in range(3):
            night.expect(turn=name).play("answer true")
    night.expect(phase="wagers")


def test_r6_a_right_answer_adds_the_value_and_the_truth_is_shown():
    night = risk_night().lines().refuses("answer maybe")
    assert night.view.statement.truth is None
    locked = night.step("answer true, answer false").refuses("answer false").view.statement
    assert (locked.said, locked.truth) == (False, None)
    assert night.step("next").expect(score={"Ada": 500}).view.statement.truth is True
    night.step("next, answer true").expect(score={"Ada": 500})
    night.step("next").expect(score={"Ada": 1_500})


@pytest.mark.parametrize("theme", [*LOSERS, "spade", "pair"])
def test_r7_a_joker_always_loses(theme):
    assert not first_card_wins("JOKER", theme=theme)


@pytest.mark.parametrize("theme", LOSERS)
def test_r7_a_theme_names_the_ranks_that_lose(theme):
    assert {rank for rank in RANKS if not first_card_wins(f"{rank}S", theme=theme)} == LOSERS[theme]


def test_r7_any_spade_loses():
    assert [suit for suit in "SHDC" if not first_card_wins(f"K{suit}", theme="spade")] == ["S"]


def test_r7_the_cards_are_face_down_and_the_theme_is_drawn_unless_named():
    def cards(seed, **options):
        return risk_night(theme=None, seed=seed, **options).to_wagers().view.cards

    assert cards(0).cards == ("",) * 5
    assert {cards(seed).theme for seed in range(30)} == {*LOSERS, "spade", "pair"}
    assert {cards(seed, rules={"theme": "spade"}).theme for seed in range(5)} == {"spade"}


def test_r8_a_wager_is_a_multiple_of_fifty_from_five_hundred_to_the_score():
    night = risk_night(scores={"Cy": 30}).to_wagers()
    for amount in (-500, 0, 450, 525, 1_280, 1_300):
        night.refuses(f"wager Cy {amount}", "from CY$500 to CY$1,250, in steps of CY$50")
    night.play("wager Cy 1250").refuses("wager Cy 500", "already")


def test_r8_wagers_are_secret_until_all_are_in():
    night = risk_night().to_wagers().play("wager Ada 3500, wager Cy 550")
    shown = [(each.locked, each.wager) for each in night.view.podiums]
    assert shown == [(True, 0), (False, 0), (True, 0)]
    assert [each.wager for each in night.step("wager Ben 500").view.podiums] == [3_500, 500, 550]


def test_r9_each_winning_card_doubles_the_stakes():
    night = risk_night().to_cards().expect(stake={"Ada": 2_000, "Ben": 1_000})
    night.all_risk().expect(stake={"Ada": 4_000, "Ben": 2_000}, score={"Ada": 3_500})
    assert night.view.cards.cards == ("AS", "10H", "", "", "")


def test_r10_a_freeze_pays_stake_less_wager_once_all_have_chosen():
    night = risk_night().to_cards().play("freeze Ada, risk Ben").expect(score={"Ada": 3_500})
    assert [each.status for each in night.view.podiums] == ["in"] * 3
    night.refuses("risk Ada", "already").play("risk Cy").expect(score={"Ada": 4_500})
    night.refuses("risk Ada", "out of the cards")


def test_r11_a_losing_card_costs_those_still_in_their_wager():
    night = risk_night(cards="AS 10H KC 9D 5S").to_cards().all_risk()
    night.play("risk Ada, freeze Ben, risk Cy")
    night.expect(phase="over", score={"Ada": 2_500, "Ben": 3_500, "Cy": 750})


def test_r12_five_winning_cards_are_a_blitz():
    night = risk_night().to_cards().all_risk().all_risk().all_risk().all_risk()
    night.expect(phase="over", score={"Ada": 3_500 + 31_000, "Ben": 2_000 + 15_500})


def test_r13_the_round_ends_when_all_have_frozen_and_the_top_score_wins():
    night = risk_night().to_cards().play("freeze Ada, freeze Ben, freeze Cy")
    night.expect(phase="over", winners=["Ada"]).refuses("risk Ada")
    assert night.view.cards.cards == ("AS", "", "", "", "")


def test_r13_level_scores_share_the_win():
    night = risk_night(scores={"Cy": 2_750}).to_cards().play("freeze Ada, freeze Ben, freeze Cy")
    night.expect(winners=["Ada", "Cy"])


def test_r14_any_pair_loses_starts_with_a_card_from_another_deck():
    assert risk_night(theme="pair", rank="Q").to_wagers().view.cards.extra_rank == "Q"
    assert risk_night(rank="Q").to_wagers().view.cards.extra_rank == ""
    assert not first_card_wins("QH", theme="pair", rank="Q")
    night = risk_night(theme="pair", rank="Q", cards="10S 2H 10D 3C 4C").to_cards()
    assert "chance 44/53" in night.prompt.notes[-1]  # less 2 jokers, 4 queens and 3 tens
    night.all_risk().expect(phase="decide").all_risk().expect(phase="over", score={"Ada": 2_500})
