"""The engine, played by the computer players, against the exact odds."""

from collections import Counter

import pytest

from tests.reports.budget.helpers import MATCH, RISK, assert_near, outcomes, plan_of, rules_file
from toam.games.match.odds import instant_match, line_in_digits
from toam.games.risk.odds import slot_line, winning_cards
from toam.games.risk.rules.deck import THEMES

pytestmark = pytest.mark.slow


def added_up(games):
    return sum((game.counts for game in games), Counter())


@pytest.mark.parametrize("theme", ["face", "spade", "pair"])
def test_players_who_never_freeze_see_the_exact_runs_of_cards(tmp_path, theme):
    rules = rules_file(tmp_path, RISK, {"statements": 1})
    rounds = outcomes(plan_of(RISK, 1500, rules, theme), boldest=0, wariest=0)
    for cards, chance in enumerate(winning_cards(THEMES[theme]), 1):
        assert_near(sum(each.counts["winning_cards"] >= cards for each in rounds), 1500, chance)
    assert_near(added_up(rounds)["blitz"], 1500, chance)


def test_right_answers_pay_what_the_slots_promise():
    rounds = outcomes(plan_of(RISK, 1000, skill=1))
    chances = slot_line()
    value = 250 * chances["different"] + 500 * chances["pair"] + 1000 * chances["alike"]
    assert sum(each.paid["answers"] for each in rounds) == pytest.approx(9000 * value, rel=0.03)


@pytest.mark.parametrize(("blocker", "failures"), [("no-match", 1000), ("wild", 0)])
def test_instant_matches_and_lines_fall_as_often_as_they_should(tmp_path, blocker, failures):
    # With no free boxes every trip can begin with a box from each column.
    rules = {
        "awards": {"free-percent": 0},
        "showdown": {"riddlegrams": 1},
        "grid": {"failures-before-wild": failures},
    }
    counts = added_up(outcomes(plan_of(MATCH, 1500, rules_file(tmp_path, MATCH, rules))))
    assert_near(counts["instant_match"], counts["trips"], instant_match(blocker, special=True))
    assert_near(counts["quick_line"], 1500, line_in_digits()[3])
    assert_near(counts["doubler"], counts["showdowns"], 0.1)


def test_five_digits_hold_a_line_as_often_as_they_should(tmp_path):
    rules = {"match": {"cash": 50_000}, "three-in-a-row": {"digit-price": 10_000}}
    counts = added_up(outcomes(plan_of(MATCH, 600, rules_file(tmp_path, MATCH, rules))))
    assert_near(counts["line"], 600, line_in_digits()[5])


def test_games_follow_on_so_that_champions_count(tmp_path):
    rules = rules_file(tmp_path, MATCH, {"retirement": {"at": 60_000}})
    games = outcomes(plan_of(MATCH, 200, rules))
    assert all(game.payout == game.paid.total() for game in games)
    assert max(game.paid["prize"] for game in games) == 30_000
    assert all(g.paid["special_symbol"] == 1000 * g.counts["special_symbol"] for g in games)
    assert added_up(games)["special_symbol"] > 10
    retirements = [game for game in games if game.counts["retirement"]]
    assert min(game.paid["retirement"] for game in retirements) >= 180_000


@pytest.mark.parametrize("recognise", ["buzzers", "buzzcodes"])
def test_each_riddlegram_is_counted_once(tmp_path, recognise):
    rules = rules_file(tmp_path, MATCH, {"showdown": {"recognise": recognise, "highest-code": 5}})
    counts = added_up(outcomes(plan_of(MATCH, 50, rules)))
    assert counts["riddlegrams"] - 5 * counts["showdowns"] == counts["tie_breakers"] > 0


def test_every_round_of_five_card_risk_starts_from_zero():
    rounds = outcomes(plan_of(RISK, 100))
    assert {each.paid["opening"] for each in rounds} == {1500}
    assert all(each.payout == each.paid.total() for each in rounds)
