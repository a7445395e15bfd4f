"""Quizzes that were typed as text."""

import pytest

from tests.packs.helpers import SAMPLES, load, only, said
from toam.packs.load import load_packs, looks_like_a_pack

MESSY = """\
The Spring Quiz

ROUND 1 – Animals, large and small
1) Which animal, of all those
   on a farm, says moo?
   A) Duck   B) Cow
   C) Cat
Answer: B
Fact: It has four stomachs.
Q2. Which bird hoots? Answer: Owl, or owlet

Numbers

1. How tall is Everest, in metres?
Type: nearest
Ans - 8849
2.
3.5 is more than 3.
A: True
Mind the time.

Round 3
Which is a fruit? (a) Fig (b) Oak
ANSWER: a) Fig
"""


def listed(pack):
    return [(pack.categories[e.category].name, e.text, e.choices, e.answer) for e in pack.questions]


def test_a_plain_list():
    path = SAMPLES / "brought" / "plain-quiz.txt"
    checked = load_packs([path])
    assert listed(checked.pack)[0] == ("Easy", "Which animal says moo?", (), "Cow")
    assert (len(checked.pack.questions), checked.warnings) == (6, ()) and looks_like_a_pack(path)


def test_a_list_in_many_hands(tmp_path):
    checked, animals = load(tmp_path / "p.txt", MESSY), "Animals, large and small"
    assert listed(checked.pack) == [
        (animals, "Which animal, of all those on a farm, says moo?", ("Duck", "Cow", "Cat"), "Cow"),
        (animals, "Which bird hoots?", (), "Owl, or owlet"),
        ("Numbers", "How tall is Everest, in metres?", (), "8849"),
        ("Numbers", "3.5 is more than 3.", (), "True"),
        ("Round 3", "Which is a fruit?", ("Fig", "Oak"), "Fig"),
    ]
    assert [each.kind for each in checked.pack.questions[2:4]] == ["nearest", "true-or-false"]
    assert "line 20: this line is not a question" in only(checked.warnings)


def test_a_missing_answer_costs_only_its_question(tmp_path):
    checked = load(
        tmp_path / "p.txt", "1. Moo?\n\n2. Mew?\nAnswer: Cat\n3. Hoot?\nA: Owl\nA: Bat\n"
    )
    assert [each[7:24] for each in said(checked.bad_rows)] == [
        "line 1: the answe",
        "line 5: this ques",
    ]
    assert [each.answer for each in checked.pack.questions] == ["Cat"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("::One:: Which says moo? {=Cow ~Duck}\n", "GIFT format"),
        ("1. Moo, moo? - Cow\n2. Mew? - Cat\n", 'such as "Answer: Paris"'),
    ],
)
def test_another_kind_of_text_is_refused_for_what_it_is(tmp_path, text, cause):
    assert cause in only(load(tmp_path / "p.txt", text).errors)


APART = """\
Round 1: Animals
1. Moo, moo?
2. Mew?
A) Duck
B) Cat

Places
1. Capital of France?

ANSWERS
Round 1
1. Cow 2. B
Places
1. Capital of France? - Paris
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_answers_may_come_at_the_end(tmp_path, ending):
    checked = load(tmp_path / "p.txt", APART.replace("\n", ending))
    assert listed(checked.pack) == [
        ("Animals", "Moo, moo?", (), "Cow"),
        ("Animals", "Mew?", ("Duck", "Cat"), "Cat"),
        ("Places", "Capital of France?", (), "Paris"),
    ]
    assert (checked.errors, checked.warnings) == ((), ())


@pytest.mark.parametrize(
    ("right", "slip", "line"),
    [(" 2. B", "", 13), ("1. Cow 2. B", "2. B", 12), ("Round 1\n", "Round 2\n", 11)],
)
def test_answers_that_are_out_of_step_are_refused(tmp_path, right, slip, line):
    checked = load(tmp_path / "p.txt", APART.replace(right, slip))
    assert f"line {line} should have the answer" in only(checked.bad_files)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1. Moo?\n1) Duck\n2) Cow\nAnswer: 2", ("p", "Moo?", ("Duck", "Cow"), "Cow")),
        ("1. Moo?\nOption A: Ox\nOption B: Cat\nAnswer: A", ("p", "Moo?", ("Ox", "Cat"), "Ox")),
        ("1. Moo?\nA) An\nox\nB) A\ncat\nAnswer: A", ("p", "Moo?", ("An ox", "A cat"), "An ox")),
        ("1. It was\n1969. Who?\nAnswer:\nNeil", ("p", "It was 1969. Who?", (), "Neil")),
        ("Listen.\nWho moos?\nAnswer: Cow", ("p", "Listen. Who moos?", (), "Cow")),
        ("**1. 2 ** 3 or 2**3?** (Answer: 8)", ("p", "2 ** 3 or 2**3?", (), "8")),
        ("1. Moo?\nCategory: Farm\nAnswer: Cow", ("Farm", "Moo?", (), "Cow")),
        ("1. Moo?\nAnswer: Cow\n\nTopic: Pets\n2. Mew?\nAnswer: Cat", ("Pets", "Mew?", (), "Cat")),
    ],
)
def test_each_line_goes_where_it_was_meant(tmp_path, typed, read):
    checked = load(tmp_path / "p.txt", typed)
    assert (listed(checked.pack)[-1], checked.errors, checked.warnings) == (read, (), ())


@pytest.mark.parametrize(
    ("first", "typed", "answer", "is_doubted"),
    [
        ("A: Cow", "A. A. Milne", "A. A. Milne", True),
        ("A: Cow", "A. S. Byatt", "A. S. Byatt", True),
        ("A: Cow", "A. J. K. Rowling", "J. K. Rowling", True),
        ("A. Cow", "A. A. Milne", "A. A. Milne", True),
        ("A. Cow", "A. W. Blake", "W. Blake", True),
        ("A. Cow", "A. A. A. Milne", "A. A. Milne", False),
        ("A. Cow", "A: A. A. Milne", "A. A. Milne", False),
        ("A. Cow", "A. Milne", "Milne", False),
        ("A. Cow", "A. U.S.A.", "U.S.A.", False),
    ],
)
def test_a_lone_answer_keeps_its_initials(tmp_path, first, typed, answer, is_doubted):
    text = f"1. Moo?\n{first}\n2. Who?\n{typed}\n3. Mew?\nAnswer: Cat"
    checked = load(tmp_path / "p.txt", text)
    assert [each.answer for each in checked.pack.questions] == ["Cow", answer, "Cat"]
    assert "line 4" in only(checked.warnings) if is_doubted else not checked.warnings


def test_neither_a_files_name_nor_a_remark_on_an_answer_is_read_out(tmp_path):
    text = "1. Who?\nMusic: abba.mp3\nAnswer: Abba\n2. Moo?\nAnswer: Cow\nNote: or a bull"
    checked = load(tmp_path / "p.txt", text)
    assert 'the clip "abba.mp3" is not there' in only(checked.errors)
    assert "line 6: this line" in only(checked.warnings) and not checked.pack.categories[0].note
