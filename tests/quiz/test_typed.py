"""Which typed answers are right by themselves, and which are put to the host (Q4)."""

from hashlib import sha256
from itertools import chain

import pytest
from msgspec import json

from toam.games.quiz.rules.near import _loosely, comes_close
from toam.rules.characters import legible
from toam.rules.names import name_key
from toam.rules.room.typed import Notation, spellings

ENGLISH, GERMAN, FRENCH = Notation(), Notation(",", "."), Notation(",", "\N{NARROW NO-BREAK SPACE}")


def same(one, other, notation=ENGLISH):
    return not set(spellings(one, notation)).isdisjoint(spellings(other, notation))


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Paris", "  pARIS. "), ("Straße", "STRASSE"), ("Crème brûlée", "creme brulee"),
        ("Łódź", "lodz"), ("Tromsø", "Tromso"), ("İstanbul", "istanbul"), ("New York", "newyork"),
        ("Rock ’n’ roll", "rock n roll"), ("AC/DC", "acdc"), ("Catch-22", "catch 22"),
        ("The Netherlands", "netherlands"), ("Beatles", "the  Beatles!"), ("An apple", "a apple"),
        ("The Beatles", "TheBeatles"), ("The 39 Steps", "39 steps"), ("The The", "the"),
        ("C#", "c #"), ("1/2", "1 / 2"), ("1,500", "1500.0"), ("7", "007"), ("0.5", ".50"),
        ("-5", "−5"), ("20,000 Leagues", "20000 leagues"), ("1,500-2,000", "1500 – 2000"),
        ("1756", "1756."), ("１２", "12"), ("Москва", "МОСКВА"), ("?", " ? "),
        ("Oslo", "Os\u200blo"), ("4", "+4"), ("-5", "- 5"), ("-£5", "£-5"), ("1 1/2", "1½"),
    ],
)  # fmt: skip
def test_q4_case_accents_spacing_punctuation_and_a_leading_article_do_not_count(answer, typed):
    assert same(answer, typed) and same(typed, answer)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Monet", "Manet"), ("C#", "C"), ("C++", "C"), ("1/2", "12"), ("1/2", "1-2"), ("1 2", "12"),
        ("3.5", "35"), ("3:05", "3:5"), ("1.5", "1,5"), ("-5", "5"), ("50%", "50"), ("£5", "$5"),
        ("2²", "22"), ("A", "The"), ("Theatre", "atre"), ("A-ha", "ha"), ("Vitamin A", "Vitamin"),
        ("Claude Monet", "Monet"), ("4", "four"), ("й", "и"), ("が", "か"), ("?", "!"),
        ("5", "- 5"), ("£5", "-£5"), ("11/2", "1½"),
        ("100", "1"), ("12345678901234567890123456789012", "12345678901234567890123456789013"),
    ],
)  # fmt: skip
def test_q4_nothing_else_is_right_by_itself(answer, typed):
    assert not same(answer, typed)


def test_q4_a_number_is_read_as_the_shows_language_writes_it():
    assert same("1.500", "1500", GERMAN) and same("1,500", "1,5", GERMAN)
    assert not same("1,500", "1500", GERMAN) and not same("1.500", "1500")
    assert same("1 500", "1500,0", FRENCH)
    read = [*map(GERMAN.read, ("-1.500,25", "1 500", "1.5", "12 metres", "", ",", "1e9", "9" * 30))]
    assert read == [-1500.25, 1500, *[None] * 6]


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Paris", "Parris"), ("Monet", "Manet"), ("Oslo", "Olso"), ("Claude Monet", "monet"),
        ("Claude Monet", "Monnet"), ("Paris", "Paris, France"), ("C#", "C"), ("1500", "1 500"),
        ("Tom & Jerry", "Tom and Jerry"), ("8849", "8849 metres"),
        ("Vincent van Gogh", "van gough"), ("Jet Li", "li"),
    ],
)  # fmt: skip
def test_q4_a_slip_or_a_surname_comes_close(answer, typed):
    assert comes_close(typed, answer, ENGLISH)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Paris", "London"),
        ("1756", "1757"),
        ("The Netherlands", "The"),
        ("Claude Monet", "No idea"),
        ("Jet Li", "Lu"),
    ],
)
def test_q4_another_answer_does_not_come_close(answer, typed):
    assert not comes_close(typed, answer, ENGLISH)


SCOTLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(e)) for e in f"gb{c}\x7f") for c in ("sct", "wls")
)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("が", "か\u3099"), ("が", "か゛"), ("ガンダム", "ｶﾞﾝﾀﾞﾑ"), ("東京", "「東京」。"),
        ("人", "⼈"),
        ("レオナルド・ダ・ヴィンチ", "レオナルド ダ ヴィンチ"), ("葛城", "葛\U000e0100城"),
        ("서울", "\u1109\u1165\u110b\u116e\u11af"), ("القاهرة", "القاهـــرة؟"),
        ("سلام", "\ufeb3\ufefc\ufee1"), ("مصر", "\u200fمصر\u200e"), ("می‌روم", "می روم"),
        ("תל אביב", "תל־אביב"), ("ש\u05c1", "\ufb2a"), ("ज\u093cरा", "\u095bरा।"),
        ("अपोलो 11", "अपोलो-११"), ("น้ำ", "น\u0e4d\u0e49า"), ("กี่", "ก\u0e48\u0e35"),
        ("แมว", "เเมว"), ("1500.5", "١٬٥٠٠٫٥"), ("1,500", "١،٥٠٠"), ("50%", "٥٠٪"),
        ("1/2", "۱/۲"), ("100000", "१,००,०००"), ("3:05", "๓:๐๕"), ("❤", "❤\ufe0f"),
        ("100°C", "１００℃"), ("Louis XII", "Louis Ⅻ"), ("42 km", "42㎞"), ("आम", "अ\u093eम"),
    ],
)  # fmt: skip
def test_q4_another_way_to_type_the_same_word_is_right_in_any_script(answer, typed):
    assert same(answer, typed) and same(typed, answer)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("कल", "काल"), ("दिन", "दीन"), ("हंस", "हस"), ("เขา", "เข้า"), ("ข้าว", "ขาว"),
        ("ビル", "ビール"), ("ハン", "ﾊﾟﾝ"), ("말", "물"), ("عَلَم", "عِلْم"), ("סֵפֶר", "סַפָּר"),
        ("علي", "على"), ("١٢", "٢١"), ("١٫٥", "١٥"), (SCOTLAND, WALES), ("I 🩷 you", "I 🫨 you"),
    ],
)  # fmt: skip
def test_q4_a_mark_that_makes_another_word_is_kept(answer, typed):
    assert not same(answer, typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("مصر", "مِصْرُ"), ("أب", "اب"), ("مكة", "مكه"), ("يك", "یک"), ("الحج", "حج"),
        ("ים", "יָם"), ("कल", "काल"), ("ねこ", "ネコ"), ("서울", "서을"), ("臺灣", "台湾"),
        ("夏目漱石", "夏目"), ("김연아", "연아"), ("แม่น้ำเจ้าพระยา", "เจ้าพระยา"), ("👍", "👍🏽"),
        ("1945", "１９４５年"), ("8", "8개"), ("12", "第12号"),
    ],
)  # fmt: skip
def test_q4_pointing_letter_variants_and_part_of_a_name_are_put_to_the_host(answer, typed):
    assert comes_close(typed, answer, ENGLISH) and comes_close(answer, typed, ENGLISH)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("北京", "南京"),
        ("서울", "부산"),
        ("مصر", "لبنان"),
        ("🦉", "🐱"),
        ("١٩٤٥", "١٩٤٦"),
        ("1945", "1946年"),
        ("長江", "江"),
    ],
)
def test_q4_another_word_does_not_come_close_in_any_script(answer, typed):
    assert not comes_close(typed, answer, ENGLISH)


def test_arabics_separators_are_read_alike_in_every_language():
    assert (
        GERMAN.read("١٬٥٠٠٫٢٥")
        == FRENCH.read("١٬٥٠٠٫٢٥")
        == ENGLISH.read("１，５００．２５")
        == 1500.25
    )


def test_a_show_that_began_under_revision_3_is_marked_as_it_was():
    assert not same("ガ", "ｶﾞ", ENGLISH.at(3)) and same("ガ", "ｶﾞ", ENGLISH.at(4))
    assert comes_close("🦉", "🐱", ENGLISH.at(3))


def test_a_character_that_is_newer_than_our_oldest_python_is_a_symbol_in_all():
    kawi_one, garay_a, garay_small_a = "\U00011f51", "\U00010d50", "\U00010d70"
    assert not same("Paris", f"Paris{kawi_one}") and ENGLISH.read(kawi_one) is None
    assert not same(garay_a, garay_small_a) and not comes_close(garay_a, garay_small_a, ENGLISH)


@pytest.mark.slow
def test_every_character_is_marked_as_it_was_when_revision_4_was_released():
    """Stored shows verify only while this holds, so never change the digest."""
    digest = sha256()
    codes = chain(range(0xD800), range(0xE000, 0x32400), range(0xE0000, 0xE01F0))
    for some in zip(*[map(chr, codes)] * 16, strict=True):
        text = f"a{'-1 '.join(some)}"
        known = spellings(text, ENGLISH), name_key(text), legible(text), _loosely(text)
        digest.update(json.encode(known))
    assert digest.hexdigest()[:16] == "d6fcd8ab845f266f"
