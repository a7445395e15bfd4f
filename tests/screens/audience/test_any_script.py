"""Scenes with names and questions in any script."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.bidi import as_seen
from tests.screens.audience.evening_samples import evening_frames, paint_pictures
from tests.screens.audience.illustrated import write_pictures
from tests.screens.audience.quiz_samples import NO_FILES, quiz_frames
from tests.screens.audience.samples import PLAIN, frames
from tests.screens.audience.screen import Screen
from tests.screens.audience.script_samples import SCRIPTS, SHARES, every_frame, in_arabic, words_in
from tests.screens.audience.test_layout import layout_faults
from toam.evening.rules.view import Person, SlideView
from toam.look.words import Words
from toam.rules.characters import characters
from toam.rules.direction import without_direction_marks

FAMILY = "👨‍👩‍👧‍👦"
EVENING = evening_frames(PLAIN)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    paint_pictures(folder)
    return folder


@pytest.fixture(scope="module")
def files(folder):
    return write_pictures(folder)


@pytest.fixture(scope="module")
def screens(look, folder):
    look = replace(look, folder=folder)
    with Screen(look) as english, Screen(in_arabic(look)) as arabic:
        yield {"en": english, "ar": arabic}


def lettering(screen, frame):
    screen.use()
    marks = screen.big_screen.lay_out(frame, 100.0).marks
    return [each for each in marks if each.kind == "text"]


def texts(screen, frame):
    return [without_direction_marks(each.text) for each in lettering(screen, frame)]


def between_games(name, **changes):
    return replace(EVENING[name], view=replace(EVENING[name].view, **changes))


def faults_in(screen, shown, size):
    screen.use()
    screen.big_screen.resize(*size)
    faults = {name: layout_faults(screen.big_screen, each) for name, each in shown}
    screen.big_screen.resize(480, 270)
    return {name: found for name, found in faults.items() if found}


@pytest.mark.slow
@pytest.mark.parametrize("script", SCRIPTS)
def test_every_script_is_safe_apart_and_large_enough(screens, files, script):
    """The scripts share the evening's many slides and prizes between them."""
    turn, words = [*SCRIPTS].index(script), words_in(script, SHARES.get(script, 1))
    shown = [
        (name, frame)
        for n, (name, frame) in enumerate(every_frame(words, files).items())
        if not name.startswith("evening") or n % len(SCRIPTS) == turn
    ]
    assert faults_in(screens["en"], shown, (1920, 1080)) == {}


@pytest.mark.slow
@pytest.mark.parametrize(("size", "share"), [((1920, 1080), 1), ((1024, 768), 0.75)], ids=str)
def test_so_is_a_show_in_arabic(screens, files, size, share):
    shown = every_frame(words_in("arabic", share), files)
    assert faults_in(screens["ar"], shown.items(), size) == {}


@pytest.mark.slow
def test_the_widest_texts_on_the_narrowest_screen_are_only_squeezed(screens, files):
    shown = every_frame(words_in("chinese", 1), files).items()
    faults = faults_in(screens["en"], shown, (1024, 768))
    assert [e for found in faults.values() for e in found if not e.startswith("too narrow")] == []


@pytest.mark.parametrize(
    ("name", "initials"),
    [
        ("Ada Lovelace", "AL"), ("Table 12", "T12"), ("🦉 Owls", "🦉"), ("🇯🇵🇧🇷", "🇯🇵"),
        (FAMILY, FAMILY), ("👍🏽 Yes", "👍🏽"), ("李明", "李"), ("김민준", "김"),
        ("प्रिया शर्मा", "प्रि श"), ("क्षमा", "क्ष"), ("ไก่", "ไก่"),
        ("נועה כהן", "נ כ"), ("مهسا حسینی", "م ح"),
    ],
)  # fmt: skip
def test_initials_are_whole_characters_and_never_join(screens, name, initials):
    frame = between_games("round-title 2", people=(Person(name, 0, ""),))
    assert texts(screens["en"], frame)[-2:] == [name, initials]


def test_in_an_arabic_show_initials_pass_over_the_article(screens):
    people = tuple(Person(name, 0, "") for name in ("الصقور", "نور الهدى", "عبد الله"))
    assert {"ص", "ن ه", "ع ا"} <= {*texts(screens["ar"], between_games("line-up 3", people=people))}


def test_shared_initials_are_told_apart_by_a_whole_character(screens):
    people = tuple(Person(name, 0, "") for name in ("李小龙", "李连杰", "प्रियंका", "प्रितिका"))
    frame = between_games("line-up 3", people=people)
    assert {"李小", "李连", "प्रि यं", "प्रि ति"} <= {*texts(screens["en"], frame)}


def test_a_name_is_cut_short_between_whole_characters(screens):
    for whole in (FAMILY, "🇯🇵", "क्षि", "น้ำ"):
        frame = quiz_frames(PLAIN, NO_FILES)["opening"]
        tables = tuple(replace(each, name=whole * 40) for each in frame.room.tables)
        shown = texts(screens["en"], replace(frame, room=replace(frame.room, tables=tables)))
        assert {each for text in shown if "…" in text for each in characters(text)} == {whole, "…"}


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(
    ("riddlegram", "from_left"),
    [
        ("Big Red Bus", "Big Red Bus"),
        ("ملك الغابة", "الغابة ملك"),
        ("عمدة New York", "New York عمدة"),
        ("🦉 עיר האורות Paris", "Paris האורות עיר 🦉"),
        ("Say שלום עולם", "Say עולם שלום"),
        ("沙漠之舟", "沙漠之舟"),
    ],
)
def test_tiles_run_in_the_riddlegrams_own_direction(screens, language, riddlegram, from_left):
    marks = lettering(screens[language], frames(PLAIN._replace(question=riddlegram))["match-buzz"])
    tiles = {without_direction_marks(e.text).strip("“”«»"): e.box for e in marks}
    tiles = {word: tiles[word] for word in riddlegram.split()}
    for one, other in pairwise(from_left.split()):
        if abs(tiles[one].centre[1] - tiles[other].centre[1]) < 20:
            assert tiles[one].right < tiles[other].x
    assert len(tiles) == 1 or len({round(e.centre[1] / 100) for e in tiles.values()}) < len(tiles)


def test_a_french_quotation_mark_shares_its_words_tile(look):
    with Screen(replace(look, words=Words("fr"))) as screen:
        shown = screen.texts(frames(PLAIN._replace(question="Chat perché"))["match-buzz"])
    assert {"«\xa0Chat", "perché\xa0»"} <= {*shown}


@pytest.mark.parametrize("script", ["chinese", "japanese", "thai"])
def test_a_slide_with_no_spaces_is_wrapped_and_not_shrunk(screens, script):
    text = SCRIPTS[script][1] * 3
    frame = between_games("slide title", slides=(SlideView("", text, "", ""),))
    assert max(lettering(screens["en"], frame), key=lambda each: len(each.text)).size >= 76


def test_a_name_from_the_right_never_reorders_the_number_beside_it(screens):
    frame = frames(PLAIN._replace(names=("נועה", "Ben", "Cy")))["match-draw"]
    seen = [as_seen(each.text) for each in lettering(screens["en"], frame)]
    assert f"{'נועה'[::-1]}: 1" in seen


@pytest.mark.parametrize(
    ("language", "title", "capitals"), [("tr", "Bilgi", "BİLGİ"), ("el", "Βραδιά", "ΒΡΑΔΙΑ")]
)
def test_capitals_suit_the_language(look, language, title, capitals):
    with Screen(replace(look, words=Words(language), title=title)) as screen:
        assert capitals in screen.texts(EVENING["opening"])
