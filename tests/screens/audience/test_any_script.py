"""Scenes with names and questions in any script."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from tests.bidi import as_seen
from tests.screens.audience.evening_samples import evening_frames, paint_pictures
from tests.screens.audience.illustrated import SIZES, illustrated, write_pictures
from tests.screens.audience.quiz_samples import NO_FILES, quiz_frames
from tests.screens.audience.samples import PLAIN, frames
from tests.screens.audience.screen import Screen
from tests.screens.audience.script_samples import (
    SCRIPTS,
    advice_for,
    cut_as_advised,
    every_frame,
    in_arabic,
    text_in,
    words_in,
)
from tests.screens.audience.test_layout import layout_faults
from toam.evening.rules.view import Person, SlideView
from toam.evening.scenes.slides import SECONDS
from toam.look.languages import translations
from toam.look.words import Words
from toam.planning.legibility import SURE_CHOICE, SURE_TEXT
from toam.rules import limits
from toam.rules.characters import characters
from toam.rules.direction import without_direction_marks

FAMILY = "👨‍👩‍👧‍👦"
WIDE, NARROW = (1920, 1080), (1024, 768)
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
@pytest.mark.parametrize("size", [WIDE, NARROW], ids=str)
@pytest.mark.parametrize("script", SCRIPTS)
def test_the_longest_texts_that_pass_a_check_are_safe_apart_and_readable(
    look, screens, files, script, size
):
    """The scripts share the evening's many slides and prizes, but the widest has them all."""
    turn, words = [*SCRIPTS].index(script), cut_as_advised(look, words_in(script), size == NARROW)
    shown = [
        (name, frame)
        for n, (name, frame) in enumerate(every_frame(words, files).items())
        if not name.startswith("evening") or n % len(SCRIPTS) == turn or script == "chinese"
    ]
    assert faults_in(screens["en"], shown, size) == {}


@pytest.mark.slow
@pytest.mark.parametrize("size", [WIDE, NARROW], ids=str)
def test_so_is_a_show_in_arabic(look, screens, files, size):
    words = cut_as_advised(in_arabic(look), words_in("arabic"), size == NARROW)
    assert faults_in(screens["ar"], every_frame(words, files).items(), size) == {}


@pytest.mark.slow
@pytest.mark.parametrize("language", translations())
def test_so_is_every_translation_on_the_narrowest_screen(look, folder, files, language):
    shown = every_frame(PLAIN._replace(currency="€"), files).items()
    with Screen(replace(look, words=Words(language), folder=folder)) as screen:
        assert faults_in(screen, (each for each in shown if "slide" not in each[0]), NARROW) == {}


def asking(script, seed):
    """Returns the words for a question of some length, with any choices, picture and clip."""
    lot, words = Random(f"{script} {seed}"), words_in(script)
    longest, count = lot.randint(5, limits.CHOICE_LENGTH), lot.choice((0, 2, 3, 4, 5, 6))
    choices = tuple(text_in(script, lot.choice((4, longest)), str(n)) for n in range(count))
    text = text_in(script, lot.randint(20, limits.QUESTION_LENGTH))
    return words._replace(posed={"any": (text, choices, lot.choice(("", *SIZES)), seed % 3 == 0)})


@pytest.mark.slow
@pytest.mark.parametrize("size", [WIDE, NARROW], ids=str)
@pytest.mark.parametrize("script", ["chinese", "korean", "thai", "only emoji"])
def test_so_is_any_question_once_it_is_cut_as_a_check_asks(look, screens, files, script, size):
    for seed in range(12):
        words = cut_as_advised(look, asking(script, seed), size == NARROW)
        quiz = ((name, e) for name, e in quiz_frames(words, files).items() if name.endswith("any"))
        assert faults_in(screens["en"], [*illustrated(words, files).items(), *quiz], size) == {}


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=str)
def test_a_check_asks_for_a_cut_only_in_what_would_be_narrowed_nearly_past_reading(
    look, screens, files, size
):
    drawn = (asking("chinese", seed) for seed in range(16))
    warned = [e for e in drawn if advice_for(look, e.posed["any"], size == NARROW)]
    screens["en"].use()
    screens["en"].big_screen.resize(*size)
    buzzes = [lettering(screens["en"], illustrated(each, files)["any buzz"]) for each in warned]
    screens["en"].big_screen.resize(480, 270)
    assert 0 < len(warned) < 8
    assert all(min(mark.squeeze for mark in marks) < 0.8 for marks in buzzes)


@pytest.mark.parametrize("script", ["chinese", "only emoji"])
def test_a_question_that_is_too_short_to_be_measured_needs_no_cut(look, script):
    one = SCRIPTS[script][1][0]
    posed = (one * SURE_TEXT, (one * SURE_CHOICE,) * limits.MOST_CHOICES, "photo", True)
    assert advice_for(look, posed, is_narrow=True) == {}


@pytest.mark.parametrize("script", ["chinese", "korean", "only emoji"])
def test_the_widest_texts_are_each_shown_whole_somewhere(screens, files, script):
    words = words_in(script)
    shown, screen = every_frame(words, files), screens["en"]
    screen.use()
    screen.big_screen.resize(*NARROW)
    for name, wanted in {
        "match-buzz": words.question,
        "match-codes": words.question,
        "match-solution": words.answer,
        "match-category": words.categories[0],
        "match-special": words.prize,
        "risk-answer": words.question,
        "quiz intro": words.categories[0],
        "quiz reveal picture": words.answer,
        "evening opening": shown["evening opening"].view.title,
        "evening round-title 2": shown["evening round-title 2"].view.round.name,
        "evening entrance  False": shown["evening entrance  False"].view.people[0].name,
        "evening prizes 1 1 False 1": words.prize,
    }.items():
        assert any(wanted in text for text in texts(screen, shown[name])), name
    screen.big_screen.resize(480, 270)


@pytest.mark.parametrize("name", ["slide title appeal wide qr", "interval title appeal wide"])
def test_a_slide_that_one_page_would_crush_turns_its_pages(screens, name):
    frame, screen = evening_frames(words_in("only emoji"))[name], screens["en"]
    slide = replace(frame.view.slides[0], text="".join(map(chr, range(0x4E00, 0x4E00 + 600))))
    frame = replace(frame, view=replace(frame.view, slides=(slide,)))
    screen.use()
    screen.big_screen.resize(*NARROW)
    pages = [screen.texts(frame, frame.revealed + 1 + SECONDS * n) for n in range(4)]
    screen.big_screen.resize(480, 270)
    parts = dict.fromkeys(text for page in pages for text in page if text in slide.text)
    assert len(parts) > 1 and "".join(parts) == slide.text


def test_a_single_wide_prize_has_no_others_after_it(screens):
    words = words_in("chinese")
    assert words.prize in texts(screens["en"], evening_frames(words)["prizes 1 1 False 1"])


def test_a_wide_name_is_cut_short_and_the_number_beside_it_is_not(screens):
    words = words_in("chinese")
    screens["en"].use()
    screens["en"].big_screen.resize(*NARROW)
    frame = illustrated(words, NO_FILES)["picture draw"]
    assert any(each.endswith("…: 1") for each in texts(screens["en"], frame))
    screens["en"].big_screen.resize(480, 270)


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
