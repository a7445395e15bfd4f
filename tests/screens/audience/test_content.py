"""What the scenes say, and how a producer's look changes them."""

import re

import pytest
from msgspec.structs import replace
from PIL import Image

from tests.screens.audience.samples import FINGERPRINT, PLAIN, WORDS, frames
from tests.screens.audience.screen import Screen
from toam.games.match.rules.game import BOOK
from toam.games.risk.rules.deck import RANKS
from toam.look.file import MOST_GROUPS
from toam.look.pictures import Picture
from toam.show.views import ClockFace

FRAMES = frames(PLAIN)
LIME = (0, 255, 0)


def has_lime(image):
    return any(colour == LIME for _, colour in image.getcolors(1 << 24))


def test_the_opening_shows_the_contestants_and_the_fingerprint(screen):
    texts = screen.texts(FRAMES["match-opening"])
    assert {"THREE ON A MATCH", "Ada", "Benedict"} <= set(texts)
    assert any(FINGERPRINT in text for text in texts)


@pytest.mark.parametrize("closing", ["match-over", "risk-over"])
def test_the_closing_screen_shows_the_seal(screen, closing):
    assert any(FRAMES[closing].seal in text for text in screen.texts(FRAMES[closing]))
    assert FRAMES[closing].seal


def test_the_holding_screen_covers_the_question(screen):
    texts = screen.texts(replace(FRAMES["risk-answer"], holding=True, view=None))
    assert texts == ["FIVE-CARD RISK", "We’ll be right back"]


def test_with_points_for_scores_the_grid_has_bare_numbers_and_no_count_is_points(screen):
    scenes = {name: screen.texts(each) for name, each in frames(WORDS["points"]).items()}
    assert {"20", "30", "40 YELLOW", "To spend"} <= set(scenes["match-grid"])
    assert "2 in the showdown" in scenes["match-result"]
    wrong = re.compile(r"\bcash\b|\b(a|[1-9]) points?\b", re.IGNORECASE)
    assert [text for texts in scenes.values() for text in texts if wrong.search(text)] == []


def test_every_row_of_the_grid_carries_its_name(screen):
    for name in ("match-grid", "match-stop", "match-uncovered"):
        assert {"RED", "GREEN", "YELLOW", "BLUE"} <= set(screen.texts(FRAMES[name]))


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("match-category", ("category 1", "category 3")),
        ("match-grid", ("box 30 red", "box 40 blue")),
        ("match-digits", ("digit 1", "digit 8")),
        ("match-line", ("open 4", "open 2")),
    ],
)
def test_the_first_press_lights_what_was_called(screen, name, choices):
    lit = [
        screen.picture(replace(FRAMES[name], called=each)).tobytes()
        for each in (None, *map(BOOK.parse, choices))
    ]
    assert len(set(lit)) == 3


def test_the_clock_counts_down_and_holds_when_paused(screen):
    running = replace(FRAMES["match-buzz"], clock=ClockFace(15, 15, 115.0))
    paused = replace(running, clock=ClockFace(15, 6.2, None))
    for now, seconds in ((100.0, "15"), (101.0, "14"), (111.5, "4"), (130.0, "0")):
        assert screen.texts(running, now)[0] == seconds
        assert screen.texts(paused, now)[0] == "7"


def test_the_clock_is_redrawn_while_its_frame_stays_the_same(screen):
    running = replace(FRAMES["match-buzz"], clock=ClockFace(15, 15, 115.0))
    screen.picture(running, 100.5)
    assert screen.picture(running, 101.5) == screen.picture(replace(running, step=9), 101.5)


@pytest.mark.parametrize("rank", [rank for rank in RANKS if rank.isdigit()])
def test_a_card_has_as_many_pips_as_its_rank(screen, rank):
    def pictures(card):
        view = FRAMES["risk-decide"].view
        view = replace(view, cards=replace(view.cards, cards=(card, "", "", "", "")))
        marks = screen.big_screen.lay_out(replace(FRAMES["risk-decide"], view=view), 100.0).marks
        return sum(mark.kind == "picture" for mark in marks)

    assert pictures(f"{rank}H") - pictures("AH") == int(rank) - 1


def test_a_producers_title_logo_and_colours_are_used(look):
    logo = Picture("logo", lambda: Image.new("RGBA", (1024, 300), (*LIME, 255)))
    colours = replace(look.colours, backdrop=(40, 4, 8), panel=(80, 10, 20))
    with Screen(replace(look, title="Pub Night", logo=logo, colours=colours)) as screen:
        for name in ("match-opening", "risk-opening", "holding"):
            assert "Pub Night" in screen.texts(FRAMES[name])
            assert has_lime(screen.picture(FRAMES[name]))
        red, _, blue = screen.picture(FRAMES["match-buzz"]).resize((1, 1)).getpixel((0, 0))
        assert red > blue


def test_the_largest_look_fits(look):
    picture = Picture("lime", lambda: Image.new("RGBA", (384, 384), (*LIME, 255)))
    logo = Picture("logo", lambda: Image.new("RGBA", (1024, 1024), "white"))
    pictures = {**look.pictures, "themes": (picture,) * 4 * MOST_GROUPS}
    large = replace(look, pictures=pictures, logo=logo)
    with Screen(large) as screen:
        assert has_lime(screen.picture(FRAMES["match-match"]))
