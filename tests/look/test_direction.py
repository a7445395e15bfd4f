"""A value in a phrase never reorders what is beside it."""

import pytest

from tests.bidi import as_seen
from toam.look.amounts import Amounts
from toam.look.words import Words
from toam.rules.direction import for_a_terminal, in_english_order, introduced, isolated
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
    assert as_seen(f"{SARA} {ARABIC.money(-500, '$')}") == f"$\xa0−500 {SARA[::-1]}"
    assert as_seen(ARABIC.money(-5, " points")) == f"{'نقاط'[::-1]} −5"
    assert as_seen(ARABIC.money(-1, " points")) == f"{'نقاط'[::-1]} −1"
    assert as_seen(Words().money(-5, " ريال")) == f"{'ريال'[::-1]} −5"


@pytest.mark.parametrize(
    ("words", "currency", "seen"),
    [
        (ARABIC, "€", "€\xa0+120"), (ARABIC, "CY$", "CY$\xa0+120"), (ARABIC, "", "+120"),
        (ARABIC, " points", f"{'نقاط'[::-1]} +120"), (Words("de"), "€", "+120\xa0€"),
        (Words("ar", amounts=Amounts()), "$", "+$120"),
    ],
)  # fmt: skip
def test_so_does_a_plus_sign_and_the_number_is_read_before_its_currency(words, currency, seen):
    assert as_seen(words.money(120, currency, is_gain=True)) == seen


def test_the_hosts_words_never_share_a_line_with_a_question_from_the_right():
    assert introduced("True or false:", "Ice floats.") == "True or false: Ice floats."
    lines = in_english_order(introduced("True or false:", "אב גד.")).splitlines()
    assert [*map(as_seen, lines)] == ["True or false:", ".דג בא"]


@pytest.mark.parametrize("ordered", [in_english_order, for_a_terminal])
@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("אב: $500", "בא: $500"),
        ("  1. אב גד: 1,200 points", "  1. דג בא: 1,200 points"),
        ("Wagers: אב $20, גד $5", "Wagers: בא $20, דג $5"),
        ("אב 20 · גד 5", "בא 20 · דג 5"),
        ("אב (גד) had 3", "בא (דג) had 3"),
        ("“אב” (2)", "“בא” (2)"),
        ("אב is renamed גד", "בא is renamed דג"),
        ("B: אב 3 גד, הו", "B: וה ,דג 3 בא"),
        (f"{isolated('אב')} 20 {isolated('גד')} 5", "בא 20 דג 5"),
    ],
)
def test_a_line_for_the_crew_keeps_each_score_after_its_name(ordered, line, seen):
    assert as_seen(ordered(line)) == seen
    assert ordered(ordered(line)).count("\u2068") == ordered(line).count("\u2068")


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("אב 2 wins $20", "2 בא wins $20"),
        ("אב 200, and אב 2,000", "בא 200, and בא 2,000"),
        ("By lot: גד, אב 2 and 3 הו", "By lot: דג, 2 בא and וה 3"),
        ("Then גד FC buzzed", "Then FC דג buzzed"),
        ("Asked: גד 2 זח טי", "Asked: יט חז 2 דג"),
    ],
)
def test_a_known_name_keeps_its_own_digits_and_takes_no_others(line, seen):
    names = ("אב", "אב 2", "גד", "3 הו", "גד FC", "Ada")
    assert as_seen(in_english_order(line, names)) == seen


def test_a_terminal_gets_no_isolate_and_a_files_name_can_still_be_copied():
    assert for_a_terminal(Words().say("wins", name=SARA)) == f"\u200e{SARA} wins!"
    assert for_a_terminal(advice := f"Run toam play --show {DAN}-2.toam") == advice
