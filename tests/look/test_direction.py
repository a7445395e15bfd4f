"""A value in a phrase never reorders what is beside it."""

import pytest

from tests.bidi import as_seen
from toam.look.words import Words
from toam.rules.messages import Amount, joined, message

SARA, DAN = "سارة", "דן"
ARABIC = Words("ar", {"score-in-points": {"one": "نقطة", "other": "{count} نقاط"}})


def test_left_to_right_text_in_a_left_to_right_show_gains_nothing():
    line = joined(" · ", message("wins", name="李明"), Amount(-500, "$"), "3/5")
    assert Words().text(line) == "李明 wins! · −$500 · 3/5"


def test_a_right_to_left_name_leaves_its_score_and_its_neighbour_where_they_are():
    line = Words().text(joined(" ", SARA, Amount(-500, "$"), DAN, Amount(20)))
    assert as_seen(line) == f"{SARA[::-1]} −$500 {DAN[::-1]} 20"
    assert as_seen(Words().say("wins", name=SARA)) == f"{SARA[::-1]} wins!"


@pytest.mark.parametrize("figures", ["3 / 5", "1:30", "−7", "2–1"])
def test_a_right_to_left_show_runs_from_the_right_and_keeps_figures_in_order(figures):
    assert ARABIC.right_to_left and not Words("de").right_to_left
    assert as_seen(ARABIC.text(joined(" ", "Ada", figures, SARA))) == f"{SARA[::-1]} {figures} Ada"


def test_a_minus_sign_stays_before_its_number():
    assert as_seen(f"{SARA} {ARABIC.money(-500, '$')}") == f"−500\xa0$ {SARA[::-1]}"
    assert as_seen(ARABIC.money(-5, " points")) == f"{'نقاط'[::-1]} −5"
    assert as_seen(ARABIC.money(-1, " points")) == f"{'نقاط'[::-1]} −1"
    assert as_seen(Words().money(-5, " ريال")) == f"{'ريال'[::-1]} −5"
