"""Files as people bring them, through the commands. All the questions are model-written."""

import io
import json
import os
import re
import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from tests.packs.helpers import CLEAN, EXPECTED, SAMPLES, as_csv, load, workbook
from toam.rules.questions import Pack, Question, question_id
from toam.rules.words import gist
from toam.store.question_shelf import Shelf
from toam.store.request import Request
from toam.store.starting import new_setup

FILMS = [
    ("Mandibles", "Jaws"),
    ("Stellar conflicts", "Star Wars"),
    ("Chilled solid", "Frozen"),
    ("Hint", "Clue"),
    ("Plaything tale", "Toy Story"),
    ("Huge", "Big"),
]
CLAIMS = [("Ice floats.", True), ("Bats are birds.", False), ("Mars is red.", True)]
DEMO = ("demo", "--screens", "none", "--seed", "1")


def write(name, content, encoding="utf-8"):
    if name.endswith(".xlsx"):
        workbook(Sheet1=content).save(name)
    elif name.endswith(".json"):
        Path(name).write_text(json.dumps(content))
    else:
        text = content if isinstance(content, str) else as_csv(content)
        Path(name).write_bytes(text.encode(encoding))
    return name


def shown(toam, path):
    status, out, err = toam("pack", "show", path, "--json")
    assert status == 0, err
    pack = json.loads(out)
    categories = {
        category["name"]: [(each["text"], each["answer"]) for each in category["riddlegrams"]]
        for category in pack["categories"]
    }
    return categories, [(each["text"], each["answer"]) for each in pack["statements"]]


CODE_PAGES = [
    ("cp1250.csv", "Windows-1250", "Łódź"),
    ("cp1251.csv", "Windows-1251", "Москва"),
    ("macroman.csv", "Mac Roman", "Amélie"),
]


@pytest.mark.parametrize(("name", "code_page", "word"), CODE_PAGES)
def test_a_code_page_is_found_and_named(toam, name, code_page, word):
    assert shown(toam, SAMPLES / name)[0]["Quiz"][0][1] == word
    status, out, _ = toam("pack", "check", SAMPLES / name)
    assert status == 0
    assert re.search(f'{name}: .*{code_page}.*"{word}".*UTF-8', out)
    assert code_page in toam("pack", "show", SAMPLES / name, "--json")[2]


@pytest.mark.parametrize(("name", "code_page", "word"), CODE_PAGES)
def test_start_up_names_the_code_page_but_no_answer(toam, name, code_page, word):
    answers = [answer for _, answer in shown(toam, SAMPLES / name)[0]["Quiz"]]
    _, out, err = toam(*DEMO, "--pack", SAMPLES / name)
    assert re.search(f'{code_page}.*"[^"]*[^ -~].*UTF-8', err)
    assert not [answer for answer in answers if answer in out + err]


def test_an_accent_far_into_a_large_file_counts(toam):
    rows = [(f"Claim number {n} is a plain one, with no accents", "true") for n in range(5000)]
    write("p.csv", [("statement", "answer"), *rows, ("Łódź jest miastem.", "true")])
    assert shown(toam, "p.csv")[1][-1] == ("Łódź jest miastem.", True)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_nothing_is_said_where_nothing_was_guessed(toam, encoding):
    write("p.csv", [("statement", "answer"), *CLAIMS], encoding)
    assert toam("pack", "check", "p.csv")[1].endswith("No problems found.\n")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("simulate --games 2 --json --rules", "five-card-risk: {}"),
        ("pack check --look", "title: Quiz"),
        ("play --rig", "lockout-ms: -1"),
        ("rehearse", "game: three-on-a-match\nplayers: [Ada, Ben, Cy]\nsteps: []"),
    ],
)
@pytest.mark.slow
def test_a_settings_files_code_page_is_named_too(toam, command, text, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    write("f.yaml", f"# Вечер игр в нашей школе\n{text}\n", "cp1251")
    _, out, err = toam(*command.split(), "f.yaml")
    assert len(re.findall('f.yaml: .*Windows-1251.*"Вечер"', err)) == 1
    assert "Windows" not in out


def test_an_empty_rules_file_is_not_passed_over_in_silence(toam):
    assert "r.yaml: the file is empty" in toam("pack", "check", "--rules", write("r.yaml", ""))[2]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.csv", CLEAN.replace("Jaws", "Zebra \U00030000")),
        ("p.csv", CLEAN.replace("Jaws,yes", "Jaws,Zebra")),
        ("p.csv", CLEAN.replace("Jaws", "24-Jul")),
        ("p.csv", "Films,Stripes,Zebra\n"),
        ("p.yaml", "statements:\n- {text: Stripes, answer: no, Zebra}"),
    ],
    ids=range(5),
)
def test_a_fault_at_start_up_quotes_no_answer(toam, name, text):
    status, _, err = toam(*DEMO, "--pack", write(name, text))
    assert status == (0 if text.startswith("category") else 2)
    assert re.search(r"(row|line) \d", err)
    assert not re.search("Zebra|24-Jul", err)
    assert re.search("Zebra|24-Jul", toam("pack", "check", name)[1])


@pytest.mark.parametrize(
    ("typed", "read", "warned"),
    [
        ("A spider&#039;s &quot;web&quot; at 0&deg;C", 'A spider\'s "web" at 0°C', False),
        ("Q&notes, AT&T and R&D; all &made;", "Q&notes, AT&T and R&D; all &made;", False),
        ("&lt;b&gt;x&lt;/b&gt; is bold", "<b>x</b> is bold", False),
        ("If a<b and c>d", "If a<b and c>d", False),
        ("<i>Jaws</i><br/>is a film", "Jaws is a film", True),
        ('See <A HREF="x.jpg" target="_blank">this</A>', "See this", True),
        ("10<sup>2</sup> is the 4<sup>th</sup>", "10^2 is the 4th", True),
        ("<b> makes text bold", "<b> makes text bold", True),
    ],
)
@pytest.mark.parametrize("name", ["p.csv", "p.json"])
def test_markup_from_the_web(toam, name, typed, read, warned):
    in_json = {"statements": [{"text": typed, "answer": True}]}
    write(name, in_json if name == "p.json" else [("statement", "answer"), (typed, "true")])
    assert shown(toam, name)[1] == [(read, True)]
    found = re.search("(row 2|line 1): the formatting tag", toam("pack", "check", name)[1])
    assert bool(found) == warned


def trivia(kind, category, question, answer):
    return {
        "type": kind,
        "difficulty": "easy",
        "category": category,
        "question": question,
        "correct_answer": str(answer),
        "incorrect_answers": ["Something else"],
    }


TRIVIA = [
    *(trivia("multiple", "Films", *each) for each in FILMS),
    *(trivia("boolean", "Science &amp; Nature", *each) for each in CLAIMS),
    trivia("multiple", "Art", "Who painted this?", "Nobody"),
]
KAHOOT = [
    ["", "Quiz template"],
    ["", "Add questions, at least two answer alternatives, time limit and choose correct answers"],
    [],
    [
        "",
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ],
    *([1, text, "Up", answer, "Cars", "Heat", 20, 2] for text, answer in FILMS),
    *([2, text, True, False, None, None, 20, 1 if true else 2] for text, true in CLAIMS),
    [3],
]
BOTH, RIDDLEGRAMS, STATEMENTS = ({"Films": FILMS}, CLAIMS), ({"Films": FILMS}, []), ({}, CLAIMS)
WITH_ART = ({"Films": FILMS, "Art": [("Who painted this?", "Nobody")]}, CLAIMS)
BROUGHT = {
    "plain.csv": ([("Topic", "Clue", "Solution"), *(("Films", *f) for f in FILMS)], RIDDLEGRAMS),
    "round.csv": (
        [("Round", "Question #", "Question", "correctAnswer"), *((1, 9, *f) for f in FILMS)],
        ({"Round 1": FILMS}, []),
    ),
    "Films.csv": ([("Question", "Answer"), *FILMS], RIDDLEGRAMS),
    "truths.csv": ([("Topic", "Question", "Answer"), *(("A", *c) for c in CLAIMS)], STATEMENTS),
    "yes-no.csv": (
        [("Question", "True or false?"), *((text, "NY"[true]) for text, true in CLAIMS)],
        STATEMENTS,
    ),
    "trivia.json": ({"response_code": 0, "results": TRIVIA}, WITH_ART),
    "trivia.csv": ([list(TRIVIA[0]), *(each.values() for each in TRIVIA)], WITH_ART),
    "list.json": (
        [{"category": "Films", "question": q, "answer": a} for q, a in FILMS],
        RIDDLEGRAMS,
    ),
    "jeopardy.json": (
        [{"category": "Films", "question": f"'{q}'", "value": None, "answer": a} for q, a in FILMS],
        RIDDLEGRAMS,
    ),
    "floats.csv": (
        [
            ("Category", "Question", "Answer 1", "Answer 2", "Correct"),
            *(("Films", text, "Up", answer, "2.0") for text, answer in FILMS),
        ],
        RIDDLEGRAMS,
    ),
    "jeopardy.csv": (
        "Show Number, Air Date, Round, Category, Value, Question, Answer\n"
        + as_csv([(1, "2004-12-31", "Jeopardy!", "Films", "$1,000", *f) for f in FILMS])
        + "1,2004-12-31,Final Jeopardy!,Last,None,A lone clue,For a quiz\n",
        ({"Films": FILMS, "Last": [("A lone clue", "For a quiz")]}, []),
    ),
    "archive.csv": (
        [
            ("round", "daily_double_value", "category", "answer", "question"),
            *((1, 0, "Films", *each) for each in FILMS),
        ],
        RIDDLEGRAMS,
    ),
    "Films.xlsx": (KAHOOT, BOTH),
    "letters.csv": (
        [
            ("Category", "Question", "Option A", "Option B", "Answer"),
            *(("Films", text, "Up", answer, "B") for text, answer in FILMS),
        ],
        RIDDLEGRAMS,
    ),
    "sums.csv": (
        [
            ("Category", "Question", "Option 1", "Option 2", "Answer"),
            *(("Sums", f"{n} - {n - 1}", 2, 1, 1) for n in range(2, 7)),
            ("Sums", "1 + 1", 2, 1, 2),
        ],
        ({"Sums": [*((f"{n} - {n - 1}", "1") for n in range(2, 7)), ("1 + 1", "2")]}, []),
    ),
}


@pytest.mark.parametrize("name", BROUGHT)
def test_a_file_made_for_another_quiz_is_read_and_offered_to_the_host(toam, tmp_path, name):
    content, expected = BROUGHT[name]
    assert shown(toam, write(name, content)) == expected
    assert '"exact": true' not in toam("pack", "show", name, "--json")[1]
    shelf = Shelf.of(new_setup(Request()), lambda text: None, [tmp_path])
    assert shelf.nearby()[0][0] == name


def test_a_category_that_is_left_out_is_named_at_start_up(toam):
    err = toam(*DEMO, "--pack", write("p.json", {"results": TRIVIA}))[2]
    assert 'A showdown needs 5 typed or choice questions, so it cannot be played with "Art".' in err


def test_a_row_that_reads_like_a_header_is_still_a_question(toam):
    rows = [*FILMS[:3], ("Clue", "Solution"), *FILMS[3:]]
    assert shown(toam, write("Films.csv", [("Question", "Answer"), *rows]))[0] == {"Films": rows}


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("Frage;Antwort\nA;B\n", 'row 1: no row has the headings "question" and "answer". It'),
        (
            "Quiz\nQuestion,Reply\nA,B\n",
            'row 2: the header has no "answer" column. It begins: A "Question", B "Reply"',
        ),
        ("Question,Answer\nA,true\nB,ture\nC,false\n", "row 3: the answer should be true or false"),
        ("Question,A,B,Answer\nWho?,X,Y,3\n", 'row 2: the answer "3" is not one of the row'),
        (
            "Question,A,B,Answer\nI?,X,Y,A\nU?,X,Y,B\nWe?,X,Y,n/a\n",
            'row 4: the answer "n/a" is not',
        ),
        ("Question,Answer\nA,true\n,false\n", "row 3: the statement is missing."),
        ("Topic,Riddlegram,Answer\nA,B,C\n", 'row 2: the category "A" has 1 riddlegram'),
    ],
)
def test_what_cannot_be_read_is_named(toam, text, finding):
    status, out, _ = toam("pack", "check", write("p.csv", text))
    assert status == 1
    assert f"error: p.csv, {finding}" in out


@pytest.mark.parametrize(
    "row",
    [
        "Squander nothing, lack zero,Waste not want not",
        "Squander nothing,Waste not, want not",
        "Squander nothing,lack zero,Waste not want not,",
        "Ten hundreds,1,000",
    ],
)
def test_a_comma_that_moves_the_answer_is_an_error_in_its_row(toam, row):
    lines = (SAMPLES / "comma-shift.csv").read_text().splitlines()
    lines[1] = f"Sayings,{row}"
    status, out, _ = toam("pack", "check", write("p.csv", "\n".join(lines)))
    assert status == 1
    assert re.findall(r"row (\d): a text seems to be cut", out) == ["2"]


@pytest.mark.parametrize("separator", [",", ", "])
def test_commas_that_move_nothing_pass(toam, separator):
    rows = [("Films", f'"{text}, say"', answer, '"Gran, 1,000"') for text, answer in FILMS]
    lines = [("category", "riddlegram", "answer", "fact"), rows[0][:3], *rows[1:]]
    write("p.csv", "\n".join(map(separator.join, lines)))
    assert toam("pack", "check", "p.csv")[1].endswith("No problems found.\n")


def test_strict_open_xml(tmp_path):
    strict = io.BytesIO()
    with zipfile.ZipFile(SAMPLES / "libreoffice.xlsx") as old, zipfile.ZipFile(strict, "w") as new:
        for name in old.namelist():
            usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006"
            new.writestr(name, re.sub(usual, rb"purl.oclc.org/ooxml/\1", old.read(name)))
    assert b"purl.oclc.org/ooxml/spreadsheetml/main" in strict.getvalue()
    checked = load(tmp_path / "p.xlsx", strict.getvalue())
    assert (checked.pack, checked.errors) == (EXPECTED, ())
    assert "hidden" in str(checked.warnings[-1])


@pytest.mark.parametrize(
    "texts",
    [
        "7 + 5|7 - 5|7 × 5|7 / 5|75|7.5|7:5|7 5|7^5|7 = 5|7 ≠ 5|7 < 5|7 > 5",
        "C|C++|C#|C♭|C-|C--",
        "5|-5|.5|5%|$5|£5|5°|5!|5′",
        "22|2²|1½|11/2",
        "(2 + 3) × 4|2 + 3 × 4",
        "x + y|x y|-x + y|x != y|x = y",
        'The mark ";" ends it|The mark ":" ends it|A ? ends it|A ! ends it',
        "Who is 🦇?|Who is 🕷?",
        "мой|мои",
        "किला|काला",
    ],
)
def test_texts_that_differ_by_a_symbol_are_different_questions(texts):
    first, *others = texts.split("|")
    pack = Pack(tuple(Question.of(text, True) for text in others))
    assert pack.without([question_id(first)]) == pack
    assert len(set(map(gist, others))) == len(others)


@pytest.mark.parametrize(
    "texts",
    [
        "7 - 5|7-5|7 − 5|7 – 5?",
        "7 × 5|7x5|7 X 5.",
        "Bond’s café|bonds CAFE!|“Bond's Café”",
        "Catch-22|Catch 22|catch22.",
        "Well-known - and loved...|well known — and (loved)…|Well known, and loved ?",
        "1,000 km|1000km",
        "Tom & Jerry|Tom and Jerry",
        "H₂O|H2O",
        "An X-ray|an x ray",
    ],
)
def test_two_typings_of_one_text_are_the_same_question(texts):
    assert len(set(map(gist, texts.split("|")))) == 1


@pytest.mark.parametrize("there", [False, True])
def test_files_that_hold_answers_are_their_owners_alone(toam, there):
    if there:
        shutil.copy(SAMPLES / "clean.csv", "c.html")
        Path("c.html").chmod(0o666)
    before = os.umask(0)
    try:
        assert toam("pack", "new", "p.xlsx")[0] == 0
        assert toam("pack", "cards", "--html", "c.html")[0] == 0
    finally:
        os.umask(before)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in Path().iterdir()}
    assert modes == {"p.xlsx": 0o600, "c.html": 0o600}
    assert "<html" in Path("c.html").read_text(encoding="utf-8")
