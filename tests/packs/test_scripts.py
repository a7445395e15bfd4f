"""Packs in any script, from every form of file."""

from pathlib import Path

import pytest

from tests.packs.helpers import as_csv, load, load_workbook, only, said, workbook
from toam.look.load import load_look
from toam.packs.load import load_packs
from toam.rules.questions import GIST_DIGITS, question_id

EXAMPLE = Path(__file__).parents[2] / "examples" / "packs" / "many-scripts.yaml"


def asked(checked):
    assert said(checked.errors) == []
    return [(each.text, each.answer, *each.choices) for each in checked.pack.questions]


def test_the_example_can_be_drawn_and_reads_alike_from_a_sheet(tmp_path):
    example = load_packs([EXAMPLE], drawable=load_look(None).undrawable)
    assert said(example.warnings) == []
    rows = [["question", "answer", "option a", "option b", "option c", "option d"]]
    rows += [[f"\u200f{cell}\u200e" for cell in each] for each in asked(example)]
    assert asked(load(tmp_path / "pack.csv", as_csv(rows))) == asked(example)
    assert asked(load_workbook(tmp_path, workbook(Quiz=rows))) == asked(example)


def test_the_signs_that_word_processors_put_in_are_kept_and_can_be_drawn(tmp_path):
    rows = [("Which well\u2011known bird hoots?", "Owl"), ("How tall is door № 5?", "6′ 6″")]
    sheet = as_csv([("question", "answer"), *rows])
    assert asked(load(tmp_path / "p.csv", sheet, drawable=load_look(None).undrawable)) == rows


@pytest.mark.parametrize(
    ("encoding", "rows"),
    [
        ("cp1256", "السؤال,الجواب|ما هي عاصمة مصر؟,القاهرة|ما هو أطول نهر في العالم؟,النيل"),
        ("cp1255", "שאלה,תשובה|מהי עיר הבירה של צרפת?,פריז|מהו הנהר הארוך בעולם?,הנילוס"),
        ("cp874", "คำถาม,คำตอบ|สัตว์บกชนิดใดตัวใหญ่ที่สุด,ช้าง|เมืองหลวงของญี่ปุ่นคืออะไร,โตเกียว"),
        ("gbk", "问题,答案|中国最长的河流是哪一条？,长江|法国的首都是哪里？,巴黎"),
        ("cp950", "題目,答案|台灣最高的山是哪一座？,玉山|法國的首都是哪裡？,巴黎"),
        ("cp932", "問題,答え|日本でいちばん高い山は？,富士山|フランスの首都はどこですか。,パリ"),
        ("cp949", "문제,정답|대한민국의 수도는 어디입니까?,서울|한글을 만든 왕은 누구입니까?,세종"),
        ("utf-16", "प्रश्न,उत्तर|भारत की राजधानी क्या है?,नई दिल्ली"),
    ],
)
def test_a_sheet_is_read_as_its_countrys_excel_saves_it(tmp_path, encoding, rows):
    checked = load(tmp_path / "pack.csv", rows.replace("|", "\r\n").encode(encoding))
    assert asked(checked) == [tuple(row.split(",")) for row in rows.split("|")[1:]]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (
            "\u200f١- ما عاصمة مصر؟|أ) دمشق|ب) القاهرة|الجواب: ب",
            "ما عاصمة مصر؟|القاهرة|دمشق|القاهرة",
        ),
        ("1. מי כתב?|א. ביאליק|ב. עגנון|תשובה: א", "מי כתב?|ביאליק|ביאליק|עגנון"),
        ("प्रश्न १. राजधानी?|(क) आगरा (ख) दिल्ली|उत्तर: ख", "राजधानी?|दिल्ली|आगरा|दिल्ली"),
        ("ข้อ ๑ สัตว์ใดใหญ่|ก. แมว|ข. ช้าง|ตอบ: ข", "สัตว์ใดใหญ่|ช้าง|แมว|ช้าง"),
        ("1、首都是哪里？|A．上海　B．北京|答案：Ｂ", "首都是哪里？|北京|上海|北京"),
        ("問１．３．５は何？答え：小数", "３．５は何？|小数"),
        ("1. من؟|أ) د. زويل|ب) طه|ج) د. مشرفة|الجواب: ج", "من؟|د. مشرفة|د. زويل|طه|د. مشرفة"),
        ("1、首都？||答案：|1、北京", "首都？|北京"),
        ("1. 수도는?|① 부산|② 서울|정답: ②", "수도는?|서울|부산|서울"),
    ],
)
def test_a_list_may_be_numbered_and_labelled_in_its_own_script(tmp_path, typed, read):
    assert asked(load(tmp_path / "quiz.txt", typed.replace("|", "\n"))) == [(*read.split("|"),)]


def test_figures_truths_and_lists_are_read_in_any_script(tmp_path):
    rows = [
        ("question", "answer", "type", "points", "seconds", "accept"),
        ("كم؟", "١٬٥٠٠٫٥", "nearest", "２００", "๑:๐๕", ""),
        ("الشمس نجم", "صح", "true or false", "", "", ""),
        ("长江？", "长江", "", "", "", "扬子江；大江"),
    ]
    nearest, statement, typed = load(tmp_path / "pack.csv", as_csv(rows)).pack.questions
    assert (nearest.answer, nearest.points, nearest.seconds) == ("1500.5", 200, 65)
    assert statement.is_true and typed.accept == ("扬子江", "大江")


def test_a_limit_counts_whole_characters_and_a_pile_of_marks_is_refused(tmp_path):
    rows = [
        ("question", "answer"),
        ("कि" * 300, "👨‍👩‍👧‍👦" * 120),
        ("Z" + "\u0323\u0301" * 50_000, "x"),
    ]
    checked = load(tmp_path / "pack.csv", as_csv(rows))
    assert len(checked.pack.questions) == 1 and "too long" in only(checked.errors)


def test_a_riddlegram_with_no_spaces_can_give_its_answer_away(tmp_path):
    rows = [
        ("category", "riddlegram", "answer"),
        ("谜", "沙漠里的骆驼", "骆驼"),
        ("谜", "किला", "केला"),
    ]
    assert '"骆驼" from its own answer' in only(
        e
        for e in load(tmp_path / "p.csv", as_csv(rows), per_category=1).warnings
        if "own" in str(e)
    )


def gist_of(text):
    return question_id(text)[:GIST_DIGITS]


def test_a_question_is_known_however_it_is_typed_but_a_vowel_sign_makes_another():
    assert gist_of("ما عاصمة مصر؟") == gist_of("ما عاصـمة مصر")
    assert gist_of("कौन-सा १२ है।") == gist_of("कौन सा 12 है?")
    for one, other in ("कल", "काल"), ("เขา", "เข้า"), ("か", "が"), ("й", "и"), ("말", "물"):
        assert gist_of(one) != gist_of(other)


def test_ids_that_earlier_shows_could_have_stored_are_unchanged():
    assert [*map(question_id, ("「東京」は？", "Which is ๓?", "Ёж № 5"))] == [
        "b01e091674441f6d6c",
        "d9c13242cfc172968c",
        "4a182d8d414680acc0",
    ]


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("1.00E+02", 100), ("1,25E+02", 125), ("5.00E+00", 5), ("1.00E+03", 1000),
        ("1.23E+03", None), ("1.25E+01", None),
    ],
)  # fmt: skip
def test_points_may_be_saved_in_a_spreadsheets_scientific_format(tmp_path, saved, read):
    checked = load(tmp_path / "p.csv", f"question;answer;points\nWho?;Ada;{saved}\n")
    if read:
        assert [each.points for each in checked.pack.questions] == [read]
    else:
        assert "row 2: the number of points" in said(checked.errors)[0]
