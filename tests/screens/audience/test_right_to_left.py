"""A show in Arabic is laid out from the right, except for what stands for something in the room."""

import pytest
from msgspec.structs import replace

from tests.screens.audience.evening_samples import evening_frames
from tests.screens.audience.quiz_samples import NO_FILES, quiz_frames
from tests.screens.audience.samples import PLAIN, frames
from tests.screens.audience.screen import Screen
from tests.screens.audience.script_samples import in_arabic
from toam.rules.direction import without_direction_marks

FRAMES = frames(PLAIN) | evening_frames(PLAIN) | quiz_frames(PLAIN, NO_FILES)


@pytest.fixture(scope="module")
def arabic(look):
    with Screen(in_arabic(look)) as screen:
        yield screen


def lines(screen, frame, wanted):
    """Returns the wanted texts in their lines, each from left to right."""
    screen.use()
    found = {}
    for mark in screen.big_screen.lay_out(frame, 100.0).marks:
        if (text := without_direction_marks(mark.text)) in wanted:
            found.setdefault(text, mark.box.centre)
    rows = sorted({round(y, -1) for _, y in found.values()})
    across = sorted(found, key=found.get)
    return [[text for text in across if round(found[text][1], -1) == row] for row in rows]


@pytest.mark.parametrize(
    ("name", "in_english"),
    [
        ("question choices", [["A", "Lisbon", "B", "Madrid"], ["C", "Marseille", "D", "Naples"]]),
        ("standings 4", [["2", "Benedict"], ["3", "Cy"]]),
        ("match-over", [["2", "Benedict"]]),
        ("result 3", [["Ada", "Benedict", "Cy"]]),
        ("how-to quiz 0", [["1", "2", "3"]]),
        ("opening wifi", [["Owls", "The Quizzards of Oz"]]),
    ],
)
def test_what_is_read_is_mirrored(screen, arabic, name, in_english):
    wanted = {text for line in in_english for text in line}
    assert lines(screen, FRAMES[name], wanted) == in_english
    assert lines(arabic, FRAMES[name], wanted) == [line[::-1] for line in in_english]


@pytest.mark.parametrize(
    ("name", "from_left"),
    [
        ("match-opening", ["Ada", "Benedict"]),
        ("risk-theme", ["Ada", "Benedict", "Cy"]),
        ("line-up 3", ["Ada", "Benedict", "Cy"]),
        ("match-category", ["1", "2", "3"]),
        ("match-digits", ["6", "7", "8"]),
        ("risk-blitz", ["6", "8", "9", "10"]),
    ],
)
def test_podiums_and_what_the_host_keys_keep_their_places(arabic, name, from_left):
    assert lines(arabic, FRAMES[name], from_left) == [from_left]


def test_the_grids_columns_keep_their_places(look, arabic):
    words, view = in_arabic(look).words, FRAMES["match-grid"].view
    prices = [without_direction_marks(words.money(each, "$")) for each in view.prices]
    assert lines(arabic, FRAMES["match-grid"], prices) == [prices]


def test_a_countdown_has_its_minutes_first_and_its_digits_in_order(arabic):
    assert lines(arabic, FRAMES["interval"], set("1234")) == [list("3412")]


def test_a_question_in_hebrew_is_laid_out_from_the_right_in_an_english_show(screen):
    frame, choices = FRAMES["question choices"], ("פריז", "רומא")
    question = replace(frame.view.question, text="מהי עיר הבירה של צרפת?", choices=choices)
    frame = replace(frame, view=replace(frame.view, question=question))
    assert lines(screen, frame, {"A", "B", *choices}) == [["רומא", "B", "פריז", "A"]]
