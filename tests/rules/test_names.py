"""Names and limits go by whole characters, as a reader sees them."""

import pytest

from toam.rules.characters import cut, without_last
from toam.rules.limits import NAME_LENGTH
from toam.rules.moves import Refusal
from toam.rules.names import new_name

FAMILY = "👨‍👩‍👧‍👦"
WHOLE = [FAMILY, "🇯🇵", "👍🏽", "क्षि", "น้ำ", "مُ", "李", "🫩", "e\u0323\u0301"]


@pytest.mark.parametrize("character", WHOLE)
def test_a_name_is_measured_and_cut_in_whole_characters(character):
    assert new_name(character * NAME_LENGTH, [])
    with pytest.raises(Refusal, match=f"not {NAME_LENGTH + 1}"):
        new_name(character * (NAME_LENGTH + 1), [])
    assert cut(character * 5, 3, "…") == character * 2 + "…"
    assert cut(character * 3, 3, "…") == character * 3
    assert without_last(character * 2) == character


def test_joiners_stay_and_stray_direction_marks_go():
    assert new_name("\u202bعلی\u200cرضا\u202c\u200f ", []) == "علی\u200cرضا"


@pytest.mark.parametrize(
    "name",
    ["\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f\u200f", "A\x1bda", "A\ud800", "A\ue000",
     "\u202eadA",
     "Z" + "\u0301" * 20, "Z" + "\u0301\u0323" * 200_000],
    ids=range(11),
)  # fmt: skip
def test_a_name_with_nothing_to_see_or_a_control_or_a_pile_of_marks_is_refused(name):
    with pytest.raises(Refusal):
        new_name(name, [])


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoë", "ZOE\u0308"), ("Ada", "A\u200dda"), ("Ada", "Ａｄａ"), ("Ada", "\u0410d\u0430"),
     ("علي", "علـي"), ("كريم", "کریم"), ("❤", "❤\ufe0f"), ("ケン", "ｹﾝ"), ("O'Neil", "O’Neil")],
)  # fmt: skip
def test_two_names_that_look_the_same_are_one(one, other):
    with pytest.raises(Refusal, match="already"):
        new_name(other, [one])


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("राम", "रमा"), ("👍", "👍🏽")])
def test_a_mark_that_shows_makes_another_name(one, other):
    assert new_name(other, [one]) == other


def test_an_older_show_that_had_two_look_alikes_can_be_replayed():
    assert new_name("Том", ["Tom"], revision=3) == "Том"
