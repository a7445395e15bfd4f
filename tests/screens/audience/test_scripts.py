"""Text in any script is drawn as Pango draws it, and broken into lines as its readers expect."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from tests.look.own_fonts import write_font
from tests.screens.audience.lettering import LINES, SIZE, Slate, by_pango, unlikeness
from toam.look.fonts import read_font
from toam.look.load import load_look
from toam.look.system_fonts import EMOJI, installed
from toam.look.words import Words
from toam.rules.characters import characters
from toam.rules.direction import without_direction_marks
from toam.rules.messages import Amount, joined
from toam.screens.audience.drawing import shaping
from toam.screens.audience.drawing.fit import cut_short, fit, wrapped

ALIKE = 100  # smoothing and rounding come to about 80, and one wrong mark to 130 or more


@pytest.fixture(scope="module")
def slate(look):
    with Slate(look, 4096) as slate:
        yield slate


@pytest.fixture
def unwidened(monkeypatch):
    """The screens widen a narrow space a little, which Pango does not."""
    monkeypatch.setattr(shaping, "LEAST_SPACE", 0)


def same(one, other):
    return one.size == other.size and unlikeness(one, other) < 8


def lines(slate, text, ems):
    paragraph = slate.set("").shaped(text)
    _, ends = wrapped(paragraph, ems * SIZE, 1e6, SIZE, 99)
    return [paragraph.text[start:end].strip() for start, end in pairwise([0, *ends])]


@pytest.mark.parametrize("script", LINES)
def test_a_line_looks_as_it_does_in_pango(slate, unwidened, script):
    assert unlikeness(slate.line(LINES[script][0]), by_pango(*LINES[script])) < ALIKE


@pytest.mark.parametrize(
    ("script", "right", "wrong"),
    [
        ("Arabic", "مُ", "مَ"),
        ("Hebrew", "1948", "1984"),
        ("Thai", "ปู่", "ปู้"),
        ("Persian", "\u200c", ""),
    ],
)
def test_one_wrong_mark_would_fail_that_comparison(slate, unwidened, script, right, wrong):
    drawn = slate.line(LINES[script][0].replace(right, wrong))
    assert unlikeness(drawn, by_pango(*LINES[script])) > ALIKE


def test_characters_take_their_japanese_forms_in_a_japanese_show(look, slate):
    chinese, japanese = (by_pango("直骨", *LINES[e][1:]) for e in ("Chinese", "Japanese"))
    assert unlikeness(chinese, japanese) > ALIKE > unlikeness(slate.line("直骨"), chinese)
    with Slate(replace(look, words=Words("ja")), 4096) as in_japan:
        assert unlikeness(in_japan.line("直骨"), japanese) < ALIKE


@pytest.mark.parametrize(("language", "score_is_on_the_right"), [("en", True), ("ar", False)])
@pytest.mark.parametrize("name", ["שרה", "سارة", "Ada", "فريق 7"])
def test_a_name_never_reorders_the_score_beside_it(look, language, score_is_on_the_right, name):
    words = Words(language)
    face = shaping.Typeface(look.text_fonts, language, words.right_to_left)
    text = words.text(joined(" ", name, Amount(-500, "$")))
    seen = "".join(text[glyph.place] for glyph in face.shaped(text).line(0, len(text)))
    seen = without_direction_marks(seen)  # A space may have the place of a mark before it.
    assert seen.endswith("−$500") if score_is_on_the_right else seen.startswith("$−500")


@pytest.mark.parametrize(
    ("text", "ems", "expected"),
    [
        ("ประเทศไทยมีกี่จังหวัด", 6, ["ประเทศไทย", "มีกี่จังหวัด"]),
        ("对。对。对。", 3.2, ["对。", "对。", "对。"]),
        ("「東」「京」", 4, ["「東」", "「京」"]),
        ("대한민국의 수도", 5, ["대한민국의", "수도"]),
        ("Quelle heure ?", 3.4, ["Quelle", "heure ?"]),
        ("The well\u2011known", 4.6, ["The", "well\u2011known"]),
        ("It is 1\u202f000\xa0€", 3.2, ["It is", "1\u202f000\xa0€"]),
        ("ما هي عاصمة مصر", 5, ["ما هي", "عاصمة", "مصر"]),
    ],
)
def test_lines_end_where_unicode_allows(slate, text, ems, expected):
    assert lines(slate, text, ems) == expected


@pytest.mark.parametrize("character", ["👩‍🚀", "🇯🇵", "क्षि", "x\u0301"])
def test_a_word_that_must_be_cut_keeps_its_characters_whole(slate, character):
    text = character * 30
    pieces = [*lines(slate, text, 3), cut_short(slate.set("").shaped(text), 5).removesuffix("…")]
    assert len(pieces) > 3
    assert {each for piece in pieces for each in characters(piece)} == {character}


def test_stacked_marks_do_not_run_into_the_line_above(slate):
    picture = slate.line("ปู่ปู่ปู่ ที่ที่ที่", width=2.4 * SIZE, height=500).convert("L")
    rows = [
        picture.crop((0, y, picture.width, y + 1)).getextrema()[1] for y in range(picture.height)
    ]
    middle = rows[int(len(rows) * 0.4) : int(len(rows) * 0.6)]
    assert picture.height > 2 * SIZE and min(middle) < 40


def test_a_pile_of_marks_does_not_push_a_name_out_of_its_place(slate):
    block = fit(slate.glyphs.text, "Ada" + "\u0301" * 30, 400, 50, 40, 1)
    assert 0 < block.baseline < 0.7


def test_a_word_processors_hyphens_and_primes_are_in_the_looks_own_font(slate):
    assert same(slate.line("a\u2011b 5′3″"), slate.line("a-b 5ʹ3ʺ"))


@pytest.mark.parametrize("unseen", ["\u200d", "\xad", "\ufeff", "\u200e", "\ufe0f", "\u2060"])
def test_an_invisible_character_draws_nothing(slate, unseen):
    assert same(slate.line(f"♠ {unseen}♠ ab{unseen}"), slate.line("♠ ♠ ab"))


def test_a_korean_keyboards_blank_is_a_space(slate):
    blank, space = (slate.set("").shaped(f"a{each}b").line(0, 3)[1] for each in "\u3164 ")
    assert blank.shape == space.shape


def test_a_character_in_no_font_is_a_box_among_the_rest(slate):
    assert slate.line("a\U00030000b").width > slate.line("ab").width + SIZE / 4


def test_a_looks_own_emoji_font_is_drawn_in_its_colours(look, tmp_path):
    font = read_font(write_font(tmp_path / "own.ttf", "🦉", colour=(255, 128, 0)))
    with Slate(replace(look, text_fonts=(font, *look.text_fonts))) as slate:
        picture = slate.line("🦉")
    red, green, blue = picture.getpixel((picture.width // 2, picture.height // 2))
    assert (red, blue) == (255, 0) and 120 < green < 136


@pytest.mark.parametrize("heavy", [False, True])
def test_an_emoji_font_leaves_the_digits_to_the_others(slate, tmp_path, heavy):
    (tmp_path / "look.yaml").write_text(f"font: {next(installed(EMOJI)).file}")
    expected = slate.line("Owls 🦉 #1 200", heavy=heavy)
    with Slate(load_look(tmp_path / "look.yaml"), 4096) as own:
        assert same(own.line("Owls 🦉 #1 200", heavy=heavy), expected)


def test_a_damaged_emoji_is_left_out_of_its_line(look, tmp_path):
    data = next(installed(EMOJI)).file.read_bytes()
    (tmp_path / "own.ttf").write_bytes(data.replace(b"IHDR", b"????"))
    fonts = (*look.text_fonts, read_font(tmp_path / "own.ttf"))
    with Slate(replace(look, text_fonts=fonts)) as slate:
        assert same(slate.line("Owls 🦉", align="left"), slate.line("Owls", align="left"))


def test_an_evening_with_more_characters_than_the_atlas_holds_is_all_drawn_rightly(look):
    def question(number):
        return "Q " + "".join(chr(0x4E00 + number * 150 + n) for n in range(150))

    with Slate(look) as slate:
        pages, showing = set(), slate.set(question(0))
        first = before = slate.picture(showing)
        for number in range(1, 14):
            coming = slate.set(question(number))
            assert not ImageChops.difference(slate.picture(showing), before).getbbox()
            showing, before = coming, slate.picture(coming)
            pages.add(slate.glyphs.page)
        assert len(pages) > 3
        assert same(slate.line(question(0)), first)
    with Slate(look) as fresh:
        assert same(fresh.line(question(13)), before)
    assert not same(first, before)


@pytest.mark.parametrize("name", ["李明", "山田さくら", "สมชายใจดี"])
@pytest.mark.parametrize(
    "sentence", ["Now for the final, with {} and Ada.", "والآن النهائي مع {} وعمر"]
)
def test_a_name_is_not_broken_across_the_lines_of_another_script(slate, sentence, name):
    for ems in range(6, 16):
        assert any(name in line for line in lines(slate, sentence.format(name), ems)), ems


def test_a_sentence_with_no_spaces_still_breaks_beside_a_foreign_word(slate):
    assert len(lines(slate, "下列哪种分子是DNA", 5)) > 1
    assert len(lines(slate, "Say this sentence aloud: 今天晚上的比赛马上就要开始了", 8)) > 2


def test_a_line_ends_at_a_hyphen_only_where_that_is_needed(slate):
    assert lines(slate, "FIVE-CARD RISK", 5.5) == ["FIVE-CARD", "RISK"]
    assert lines(slate, "FIVE-CARD RISK", 3) == ["FIVE-", "CARD", "RISK"]
