"""A producer's logo, backdrop, photographs and sponsors, and what the podiums show."""

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from tests.screens.audience.evening_samples import evening_frames, paint_pictures
from tests.screens.audience.own_look import own_look
from tests.screens.audience.samples import PLAIN, WORDS, frames
from tests.screens.audience.screen import Screen
from tests.screens.audience.test_layout import layout_faults
from toam.demo import virtual
from toam.launcher.evening_look import uncredited
from toam.look.colours import LEAST_CONTRAST, contrast
from toam.look.load import load_look
from toam.rules.views import Sponsor
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

FRAMES = frames(PLAIN)
LIME, PINK = (0, 255, 0), (255, 0, 255)
WINS = [f"match-{name}" for name in ("ruling-left", "result", "match", "payout", "retirement")]
PLAYING = ["match-buzz", "match-codes", "match-grid", "risk-spun", "risk-answer", "risk-decide"]


def look_with(folder, text, **pictures):
    for name, colour in pictures.items():
        Image.new("RGB", (300, 200), colour).save(folder / f"{name}.png")
    (folder / "look.yaml").write_text(text)
    return load_look(folder / "look.yaml")


def pixels(image, colour):
    return sum(count for count, each in image.getcolors(1 << 24) if each[:3] == colour)


def sponsored(frame, sponsor):
    view = frame.view
    if not (view and view.round):
        return frame
    return replace(frame, view=replace(view, round=replace(view.round, sponsor=sponsor)))


@pytest.mark.slow
@pytest.mark.parametrize("words", ["plain", "long word"])
def test_every_scene_is_laid_out_well_with_everything_in_it(tmp_path, words):
    words = WORDS[words]
    paint_pictures(tmp_path)
    sponsor = Sponsor(words.names[1], "kino.png")
    credits = {words.categories[1]: {"name": sponsor.name, "logo": sponsor.logo}}
    look = replace(own_look(tmp_path, words.names, (), sponsors=credits), folder=tmp_path)
    scenes = frames(words) | {
        f"evening {name}": frame
        for name, frame in evening_frames(words).items()
        if not name.startswith(("slide", "interval "))
    }
    with Screen(look) as screen:
        faults = {}
        for size in ((1920, 1080), (1024, 768)):
            screen.big_screen.resize(*size)
            for name, frame in scenes.items():
                if found := layout_faults(screen.big_screen, sponsored(frame, sponsor)):
                    faults[name, size] = found
    assert faults == {}


@pytest.mark.slow
def test_the_logo_and_the_backdrop_are_there_all_through_play(tmp_path):
    look = look_with(tmp_path, "logo: logo.png\nbackdrop: wall.png", logo=LIME, wall="red")
    wall = look.backdrop.image.getpixel((0, 0))[:3]
    with Screen(look) as screen:
        for name in PLAYING:
            picture = screen.picture(FRAMES[name])
            assert pixels(picture, LIME) > 500, name
            assert pixels(picture, wall) > 500, name


@pytest.mark.parametrize("colour", ["white", "yellow", "lime", "black"])
@pytest.mark.parametrize("colours", ["{}", "{backdrop: black, panel: black, gold: '#ff8c00'}"])
def test_lettering_reads_over_any_backdrop(tmp_path, colour, colours):
    look = look_with(tmp_path, f"backdrop: wall.png\ncolours: {colours}", wall=colour)
    ground = look.backdrop.image.getpixel((9, 9))[:3]
    assert min(contrast(ground, ink) for ink in (look.colours.text, look.colours.gold)) >= (
        LEAST_CONTRAST
    )


def test_a_logo_in_dark_lettering_is_put_on_a_white_card(tmp_path):
    paint_pictures(tmp_path)
    assert look_with(tmp_path, "logo: black.png").logo.needs_a_pale_ground
    assert not look_with(tmp_path, "logo: white.png").logo.needs_a_pale_ground
    assert not look_with(tmp_path, "logo: dark.png", dark="black").logo.needs_a_pale_ground


@pytest.mark.slow
@pytest.mark.parametrize("photos", [".", "{ADA: ada.png, Benedict: Benedict.png}"])
def test_photographs_are_on_the_podiums_the_buzz_and_the_win(tmp_path, photos):
    look = look_with(tmp_path, f"photos: {photos}", ada=LIME, Benedict=PINK)
    with Screen(look) as screen:
        seen = {
            name: pixels(screen.picture(FRAMES[name]), LIME)
            for name in (*PLAYING, *WINS, "match-farewell")
        }
        assert pixels(screen.picture(FRAMES["match-grid"]), PINK) > 300
    assert min(seen[name] for name in PLAYING) > 300
    for name in (*WINS, "match-farewell"):
        assert seen[name] > 1.8 * seen["match-grid"], name


@pytest.mark.slow
def test_an_evenings_photographs_and_sponsor_follow_it_into_play(tmp_path, look):
    Image.new("RGB", (300, 200), LIME).save(tmp_path / "ada.png")
    Image.new("RGB", (300, 200), PINK).save(tmp_path / "shop.png")
    (tmp_path / "evening.yaml").write_text(
        "players: [{name: Ada, photo: ada.png}, Ben]\n"
        "order: [{play: three-on-a-match, name: One, sponsor: "
        "{name: Corner Books, logo: shop.png}}]"
    )
    show = create_show(new_setup(Request(evening=tmp_path / "evening.yaml", seed=1)), None)
    first = {}
    for frame, _ in virtual.frames(show, 1):
        first.setdefault(frame.audience.view.phase, frame.audience)
    with Screen(replace(look, folder=tmp_path)) as screen:
        for phase in ("round-title", "buzz"):
            frame = first[phase]
            picture = screen.picture(frame, frame.revealed + 5)
            assert pixels(picture, LIME) and pixels(picture, PINK), phase
            assert "Corner Books" in screen.texts(frame, frame.revealed + 5)
        assert "One · sponsored by Corner Books" in screen.texts(first["grid"])


def test_a_sponsor_is_credited_on_their_own_category_alone(tmp_path):
    with Screen(look_with(tmp_path, "sponsors: {proverbs & sayings: Corner Books}")) as screen:
        for name in ("match-category", "match-buzz"):
            assert screen.texts(FRAMES[name]).count("Corner Books") == 1
        view = FRAMES["match-buzz"].view
        other = replace(view, showdown=replace(view.showdown, category="At the Movies"))
        assert "Corner Books" not in screen.texts(replace(FRAMES["match-buzz"], view=other))


def test_a_sponsor_of_no_category_is_pointed_out(tmp_path):
    look = look_with(tmp_path, "sponsors: {In the Garden: Seeds, In the Gardn: Corner Books}")
    (warning,) = uncredited(create_show(new_setup(Request(seed=1)), None), look)
    assert "Corner Books" in warning and "in the gardn" in warning


@pytest.mark.parametrize("photos", ["gone", "{Ada: gone.jpg}"])
def test_a_lost_photograph_does_not_hold_up_a_resume(tmp_path, photos):
    (tmp_path / "look.yaml").write_text(f"photos: {photos}")
    with Screen(load_look(tmp_path / "look.yaml", lost=print)) as screen:
        assert "Ada" in screen.texts(FRAMES["match-ruling-left"])


def test_the_losers_cash_is_gone_from_the_bonus_game(screen):
    assert "$40" in screen.texts(FRAMES["match-choice"])
    assert "$40" not in screen.texts(FRAMES["match-digits"])


def test_the_podiums_count_points_only_in_a_showdown(screen):
    assert {"points", "point"} <= set(screen.texts(FRAMES["match-buzz"]))
    for name in ("category", "choice", "grid", "match", "digits", "payout"):
        assert not {"points", "point"} & set(screen.texts(FRAMES[f"match-{name}"])), name


def test_a_podium_with_nothing_shows_no_nought(screen):
    frame = frames(WORDS["points"])["match-digits"]
    podiums = tuple(replace(each, cash=0, winnings=0) for each in frame.view.podiums)
    assert "0 points" not in screen.texts(replace(frame, view=replace(frame.view, podiums=podiums)))


def test_a_farewell_has_no_cross(screen):
    def with_strikes(count):
        view = FRAMES["match-farewell"].view
        podiums = (None, replace(view.podiums[1], strikes=count))
        view = replace(view, podiums=podiums, strikes_to_leave=count + 1)
        return screen.picture(replace(FRAMES["match-farewell"], view=view)).convert("RGB")

    assert ImageChops.difference(with_strikes(0), with_strikes(2)).getbbox() is None
