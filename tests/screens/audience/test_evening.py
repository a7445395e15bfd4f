"""An evening's own scenes, under the tests that the games' scenes pass, and for what they say."""

from typing import get_args

import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image

from tests.cli.running import ROOT
from tests.screens.audience.evening_samples import ADDRESS, evening_frames, paint_pictures
from tests.screens.audience.samples import FINGERPRINT, PLAIN, WORDS, frames
from tests.screens.audience.screen import Screen
from tests.screens.audience.test_comfort import RATE, contrast_faults, most_flashes_a_second
from tests.screens.audience.test_layout import layout_faults
from tests.screens.audience.told import captions_of
from toam.demo import virtual
from toam.evening.rules.view import Person, Phase, SlideView
from toam.launcher.evening_look import look_for
from toam.look.load import load_look
from toam.look.words import Words
from toam.packs.load import STARTER
from toam.screens.audience.big_screen import SETTLE
from toam.show.views import ClockFace
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

FRAMES = evening_frames(PLAIN)
ONE_OF_EACH = (
    "opening", "slide title line", "slide title appeal tall qr", "interval", "interval title qr",
    "how-to three-on-a-match 0", "how-to three-on-a-match 2", "how-to five-card-risk 1",
    "how-to five-card-risk 3", "round-title 8", "line-up 2", "no-questions", "entrance tall True",
    "entrance  True", "result 2", "standings 40", "through 4", "room standings 5",
    "prizes crowd", "prizes 1 1 True 1", "prizes 4 1 True 0", "finale three",
)  # fmt: skip
GREEN = """
title: The Crown
logo: white.png
colours: {backdrop: "#06301c", panel: "#0a3d24", gold: "#ffd9a0", red: "#8a1060"}
"""


@pytest.fixture(scope="module")
def looks(look, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    paint_pictures(folder)
    (folder / "look.yaml").write_text(GREEN)
    custom = load_look(folder / "look.yaml")
    return {"stock": replace(look, folder=folder), "custom": replace(custom, folder=folder)}


@pytest.fixture(scope="module")
def screen(looks):
    with Screen(looks["stock"]) as screen:
        yield screen


def changed(name, **changes):
    return replace(FRAMES[name], view=replace(FRAMES[name].view, **changes))


def slide(**parts):
    return changed("slide title", slides=(replace(SlideView("", "", "", ""), **parts),))


def seen_in_time(screen, frame, seconds=200):
    return {text for now in range(100, 100 + seconds, 4) for text in screen.texts(frame, now)}


def test_the_samples_cover_every_phase():
    assert {each.view.phase for each in FRAMES.values()} == set(get_args(Phase))


@pytest.mark.slow
@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)], ids=str)
def test_everything_is_safe_apart_and_large_enough(screen, size, words):
    screen.use()
    screen.big_screen.resize(*size)
    faults = {
        n: layout_faults(screen.big_screen, f) for n, f in evening_frames(WORDS[words]).items()
    }
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.slow
def test_so_it_is_all_through_the_example_evening(screen):
    evening = ROOT / "examples" / "evenings" / "hall.yaml"
    show, shown = create_show(new_setup(Request(evening=evening, seed=3, demo=True)), None), []
    for _ in virtual.frames(show, 1, lambda frame, now: shown.append((frame.audience, now))):
        pass
    screen.use()
    screen.big_screen.resize(1024, 768)
    assert shown[-1][0].view.phase == "over"
    for frame, now in shown:
        assert layout_faults(screen.big_screen, frame, now) == [], screen.big_screen.scene_name(
            frame
        )


@pytest.mark.slow
def test_the_holding_screen_has_the_evenings_title(look, tmp_path):
    evening = tmp_path / "evening.yaml"
    evening.write_text("title: Café жюри\nplayers: [Ada, Ben]\norder: [slide: Ψ]\n", "utf-8")
    show = create_show(new_setup(Request(evening=evening)), None)
    with Screen(look_for(show, replace(look, title="The Crown"), evening)) as screen:
        assert "CAFÉ ЖЮРИ" in screen.texts(frames(PLAIN)["holding"])


@pytest.mark.slow
def test_a_look_with_a_logo_is_laid_out_well(looks):
    with Screen(looks["custom"], (400, 300)) as screen:
        every = evening_frames(WORDS["long"])
        for name in (*ONE_OF_EACH, "finale nobody", "slide"):
            assert layout_faults(screen.big_screen, every[name]) == [], name


@pytest.mark.slow
@pytest.mark.parametrize("which", ["stock", "custom"])
def test_all_lettering_stands_out(looks, which, monkeypatch):
    shown = {name: FRAMES[name] for name in ONE_OF_EACH}
    assert contrast_faults(looks[which], shown, monkeypatch) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["standings 40", "prizes 1 1 True 1", "finale three", "interval"])
def test_nothing_flashes_more_than_three_times_a_second(looks, name):
    frame = replace(FRAMES[name], before=FRAMES["opening"].view)
    with Screen(looks["stock"], (256, 144)) as screen:
        film = [
            screen.picture(frame, frame.revealed + tick / RATE).convert("L").reduce(16).tobytes()
            for tick in range(int(SETTLE * RATE))
        ]
    for patch in zip(*film, strict=True):
        assert most_flashes_a_second([(level / 255) ** 2.2 for level in patch]) <= 3


@pytest.mark.slow
def test_with_reduced_motion_every_scene_holds_still(looks):
    with Screen(replace(looks["stock"], reduced_motion=True), (256, 144)) as screen:
        for name in ONE_OF_EACH:
            frame = replace(FRAMES[name], before=FRAMES["no-questions"].view, clock=None)
            assert screen.picture(frame, 97.01) == screen.picture(frame, 104), name


@pytest.mark.slow
def test_a_qr_code_reads_back_from_the_screen(looks):
    longest = ADDRESS + "?" + "x7" * 237
    crowded = evening_frames(WORDS["long"])["interval title appeal wide qr"]
    with Screen(looks["custom"], (1280, 720)) as screen:
        for frame, text in (
            (FRAMES["slide title qr"], ADDRESS),
            (FRAMES["interval title appeal wide qr"], ADDRESS),
            (slide(qr="WIFI:S:Café Ψ;P:щедрый;;"), "WIFI:S:Café Ψ;P:щедрый;;"),
            (slide(qr="7"), "7"),
            (crowded, longest),
        ):
            assert [each.text for each in zxingcpp.read_barcodes(screen.picture(frame))] == [text]


def test_a_slide_keeps_its_line_breaks_at_one_size(screen):
    marks = screen.big_screen.lay_out(
        slide(text="Tea\r\nA rather longer line\n\n\nBuns\n"), 100
    ).marks
    lines = [mark for mark in marks if mark.kind == "text"]
    assert [mark.text for mark in lines] == ["Tea", "A rather longer line", "Buns"]
    assert len({mark.size for mark in lines}) == 1
    assert lines[2].box.y - lines[1].box.y > lines[1].box.y - lines[0].box.y > 0


def test_a_long_list_is_all_seen_in_time_even_among_an_intervals_slides(screen):
    names = [f"N{n}" for n in range(130)]
    credits = SlideView("Thanks", "\n".join(names), "wide.jpg", ADDRESS)
    interval = changed("interval", slides=(credits, SlideView("Bar", "", "", "")))
    assert {*names, "Bar"} <= seen_in_time(screen, interval, 300)


def test_a_logo_gets_a_ground_that_it_shows_on(looks):
    with Screen(looks["stock"]) as screen:
        for name in ("slide black", "slide white"):
            darkest, lightest = (
                screen.picture(FRAMES[name]).convert("L").crop((120, 140, 360, 170)).getextrema()
            )
            assert lightest - darkest > 180, name


def test_a_missing_picture_leaves_its_room_to_the_rest(screen):
    def marks(frame):
        return screen.big_screen.lay_out(frame, 100).marks

    words = {"title": "Welcome", "text": "To the hall"}
    assert marks(slide(picture="gone.png", **words)) == marks(slide(**words))
    assert screen.texts(slide(picture="gone.png")) == ["BIG GAME NIGHT"]
    plain = FRAMES["entrance  True"]
    person = replace(plain.view.people[0], photo="gone.png")
    assert marks(changed("entrance  True", people=(person,))) == marks(plain)


def test_the_next_picture_is_read_before_it_is_due(looks, tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "next.png")
    due = slide(picture="next.png")
    with Screen(replace(looks["stock"], folder=tmp_path)) as screen:
        screen.picture(changed("opening", next_slides=due.view.slides))
        (tmp_path / "next.png").unlink()
        assert screen.picture(due).getpixel((240, 135))[:3] == (255, 0, 0)


@pytest.mark.parametrize(
    ("now", "reads"), [(100, "15min00s"), (100.5, "15min00s"), (935, "1min05s"), (999.5, "1s")]
)
@pytest.mark.parametrize("name", ["interval", "interval title"])
def test_the_interval_counts_down_and_then_calls_everyone_back(screen, name, now, reads):
    frame = replace(FRAMES[name], clock=ClockFace(900, 900, 1000))
    assert "".join(screen.texts(frame, now)).endswith(f"We’re back in{reads}")
    assert screen.big_screen.lay_out(frame, now).until <= now + 1
    assert screen.texts(frame, 1200)[-1] == "Please take your seats"


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (("Mrs Okafor", "Mr Bell"), ("MO", "MB")),
        (("Ada", "Alan", "Ann", "Ben"), ("Ad", "Al", "An", "B")),
        (("Mr Bell", "Mrs Bell", "Team 10", "Team 11"), ("MBe", "MBl", "T10", "T11")),
    ],
)
def test_people_with_no_photograph_have_discs_that_differ(screen, names, letters):
    frame = changed("round-title 4", people=tuple(Person(name, 0) for name in names))
    assert set(letters) <= set(screen.texts(frame))
    assert layout_faults(screen.big_screen, frame) == []


def test_the_closing_screens_have_the_producers_logo(looks):
    closing = (FRAMES["finale three"], FRAMES["finale all level"], frames(PLAIN)["match-over"])
    with Screen(looks["custom"]) as screen:
        logo = screen.big_screen._kit.logo
        for frame in closing:
            boxes = (
                e.box for e in screen.big_screen.lay_out(frame, 100).marks if e.kind == "picture"
            )
            assert pytest.approx(logo.w / logo.h) in [box.w / box.h for box in boxes]


def test_forty_ordinary_names_take_one_page(screen):
    screen.use()
    for size in ((1920, 1080), (1024, 768)):
        screen.big_screen.resize(*size)
        for name in ("standings 40", "round-title 40"):
            view = FRAMES[name].view
            assert {e.name for e in view.standings or view.people} <= {*screen.texts(FRAMES[name])}


@pytest.mark.parametrize("name", ["standings 150", "through 40", "prizes crowd", "finale three"])
def test_nobody_in_a_crowd_is_left_out(screen, name):
    frame = evening_frames(WORDS["foreign"])[name]
    view, seen = frame.view, " ".join(seen_in_time(screen, frame, 120))
    awarded = (each.person for group in view.awards for each in group)
    for each in (*view.standings, *view.people, *view.out, *awarded):
        assert each.name.strip() in seen


def test_standings_say_why_a_lower_score_stands_above_a_higher(screen):
    first, second = FRAMES["standings 2"].view.standings
    why = "Those who stayed in longer are placed higher"
    assert why not in screen.texts(FRAMES["standings 2"])
    assert why in screen.texts(changed("standings 2", standings=(replace(first, amount=0), second)))


def test_only_the_latest_prize_is_announced(screen):
    third, second, first = FRAMES["finale three"].view.awards
    assert screen.texts(changed("prizes none", awards=(third,))) == [
        "Third place", "A hamper", "Cy",
    ]  # fmt: skip
    assert screen.texts(changed("prizes none", awards=(third, second, first))) == [
        "Tonight’s winner", "£150", "Ada",
    ]  # fmt: skip
    assert "Joint fourth place" in screen.texts(FRAMES["prizes 4 2 True 0"])


def test_the_rooms_prizes_are_told_from_the_stages(screen):
    assert screen.texts(FRAMES["room prizes 1 1 True 1"])[:2] == [
        "12,400 points",
        "Best in the room",
    ]
    assert screen.texts(FRAMES["room prizes 4 1 True 3"])[:2] == [
        "The room · 3,100 points",
        "Fourth place",
    ]
    for name in ("room prizes 1 1 True 1", "room prizes 1 2 True 0"):
        captions = captions_of(FRAMES[name], Words())
        assert (captions.heading or captions.ranking.title) == "Best in the room"


def test_the_finale_never_takes_down_the_seal(screen):
    for now in range(100, 140, 4):
        assert any(FINGERPRINT in text for text in screen.texts(FRAMES["finale three"], now))


def test_the_rooms_number_is_keyed_in_under_the_fingerprint_and_moves_nothing(screen):
    for frame in (FRAMES["opening"], frames(PLAIN)["match-opening"], frames(PLAIN)["risk-opening"]):
        none, keyed = (
            screen.big_screen.lay_out(replace(frame, called_number=n), 100).marks
            for n in ("", "407")
        )
        number = next(mark for mark in keyed if mark.text == "The room’s number: 407")
        assert number.box.y > next(mark for mark in none if FINGERPRINT in mark.text).box.bottom
        assert {*none} < {*keyed}


def test_a_games_scenes_name_their_round_and_the_most_wager(screen):
    every = frames(WORDS["points"])
    for name, frame in every.items():
        assert name == "holding" or "The heats" in screen.texts(frame), name
    assert "From 500 points to 12,400 points" in screen.texts(every["risk-wagers for two"])


def test_a_rehearsal_is_marked_once_in_every_scene(screen):
    for name in (*ONE_OF_EACH, "standings 0", "finale nobody", "prizes none"):
        assert screen.texts(replace(FRAMES[name], rehearsal=True)).count("REHEARSAL") == 1, name


def test_the_example_riddlegram_gives_no_answer_away(look):
    answer = look.words.say("example-answer")
    assert all(answer.lower() not in pack.read_text().lower() for pack in STARTER.values())
