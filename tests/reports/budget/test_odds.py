import json
from fractions import Fraction
from math import comb

from tests.reports.budget.helpers import MATCH, rules_file, run
from toam.games.risk.odds import winning_cards
from toam.games.risk.rules.deck import Theme

THREE_RANKS = ["20/27", "260/477", "190/477", "7030/24327", "2812/13515"]


def test_the_odds_equal_the_rule_book(capsys):
    code, out, _ = run(capsys, "odds", "--json")
    odds = json.loads(out)
    assert code == 0
    assert odds["themes"] == {
        **dict.fromkeys(("face", "hi-lo", "in-between", "357"), THREE_RANKS),
        "spade": ["13/18", "247/477", "703/1908", "703/2703", "4921/27030"],
        "pair": ["8/9", "352/477", "3520/6201", "14080/35139", "45056/175695"],
    }
    assert odds["instant_match"] == {"stop": "3/64", "no-match": "3/64", "wild": "7/64"}
    assert odds["instant_match_with_special_symbol"] == odds["instant_match"]
    assert odds["line_in_digits"] == {"3": "2/21", "4": "8/21", "5": "7/9", "6": "41/42", "7": "1"}
    assert sum(map(Fraction, odds["slot_line"].values())) == 1


def test_a_new_theme_is_worked_out_too():
    theme = Theme("Hearts and Aces", "a heart or an ace", ("A",), suit="H")
    assert winning_cards(theme) == [Fraction(comb(36, n), comb(54, n)) for n in range(1, 6)]


def test_the_tables_follow_the_rules_file(capsys, tmp_path):
    rules = {"currency": "£", "awards": {"doubler-percent": 25}, "match": {"cash": 300}}
    code, out, _ = run(capsys, "odds", "--rules", rules_file(tmp_path, MATCH, rules))
    words = " ".join(out.split())
    assert code == 0
    assert "A doubler 1/4 25.0%" in words
    assert "With the wild 7/64 10.9%" in words
    assert "The £300 for a match buys 3 of these digits" in words
    assert "Any Spade Loses ×1.44 ×2.07" in words


def test_a_bad_rules_file_is_named(capsys, tmp_path):
    code, out, err = run(capsys, "odds", "--rules", rules_file(tmp_path, MATCH, {"awrds": {}}))
    assert (code, out) == (2, "")
    assert "rules.yaml" in err and "awrds" in err
