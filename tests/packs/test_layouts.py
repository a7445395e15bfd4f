"""Columns that a producer names, and those that are not read."""

import json
from pathlib import Path

import pytest

from tests.packs.helpers import SAMPLES, load, only, workbook
from toam.look.languages import translations
from toam.look.words import Words
from toam.rules.questions import TRUE_OR_FALSE

BROUGHT = SAMPLES / "brought"
GERMAN, BARE = BROUGHT / "german-headings.csv", BROUGHT / "no-header.csv"


def rows_of(toam, *arguments):
    status, out, err = toam("pack", "show", "--json", *arguments)
    assert status == 0, err
    groups = json.loads(out)["categories"]
    return [(c["name"], q["text"], q["answer"]) for c in groups for q in c["riddlegrams"]], err


@pytest.mark.parametrize(("file", "answer", "size"), [(GERMAN, "8", 6), (BARE, "101", 7)])
def test_what_the_message_says_to_write_reads_the_file(toam, file, answer, size):
    status, out, _ = toam("pack", "check", file)
    assert status == 1 and f'"{answer}"' in out
    rows, _ = rows_of(toam, file, "--columns", out.split("--columns ")[1].split()[0])
    assert (rows[0][2], len(rows)) == (answer, size)


@pytest.mark.parametrize(
    "columns",
    [
        "category=Kategorie,question=Frage,answer=Antwort",
        "{question: frage, answer: C, topic: a}",
        "category=A,question=B,answer=C",
    ],
)
@pytest.mark.parametrize("name", ["p.csv", "p.xlsx"])
def test_a_column_is_named_by_its_heading_or_its_letter(toam, name, columns):
    lines = ["Ein Quiz", *GERMAN.read_text().splitlines()]
    workbook(Blatt=[line.split(",") for line in lines]).save("p.xlsx")
    Path("p.csv").write_text("\n".join(lines))
    rows, _ = rows_of(toam, name, "--columns", columns)
    assert (rows[0], len(rows)) == (("Tiere", "Wie viele Beine haben 2 Katzen?", "8"), 6)


def test_a_named_column_outranks_a_heading_and_the_others_are_still_read(toam):
    Path("p.csv").write_text("Topic,Question,title,Answer\nPets,1,Mew?,Cat\n")
    rows, err = rows_of(toam, "p.csv", "--columns", "question=title")
    assert rows == [("Pets", "Mew?", "Cat")] and 'the column "Question" is not read' in err


@pytest.mark.parametrize("columns", ["unused=Photo,unused2=No.", "unused 1=D,unused 2=A"])
def test_a_column_called_unused_is_not_read_and_other_sheets_need_not_have_it(toam, columns):
    pets = [["No.", "Question", "Answer", "Photo"], ["1", "Mew?", "Cat", "ask Jo"]]
    workbook(Pets=pets, Farm=[["", "Question", "Answer"], ["", "Moo?", "Cow"]]).save("p.xlsx")
    rows, err = rows_of(toam, "p.xlsx", "--columns", columns)
    assert rows == [("Pets", "Mew?", "Cat"), ("Farm", "Moo?", "Cow")] and "not read" not in err


def test_each_sheet_takes_the_named_headings_that_it_has(toam):
    workbook(
        Villes=[["Thème", "Énoncé", "Réponse"], ["Asie", "Où est 北京 ?", "En Chine"]],
        Vrai=[["Affirmation", "Réponse"], ["Deux et deux font quatre.", "Vrai"]],
        Farm=[["Question", "Answer"], ["Moo?", "Cow"]],
        Courses=[["Thème", "Qui"], ["Buvette", "Léa"]],
    ).save("p.xlsx")
    columns = "category=Thème,question=Énoncé,statement=Affirmation,answer=Réponse"
    rows, err = rows_of(toam, "p.xlsx", "--columns", columns)
    assert rows == [("Asie", "Où est 北京 ?", "En Chine"), ("Farm", "Moo?", "Cow")]
    assert err.count("left out") == 1 and '"Courses"' in err
    assert "font quatre" in toam("pack", "show", "p.xlsx", "--columns", columns)[1]
    status, out, _ = toam("pack", "check", "p.xlsx", "--columns", columns.replace("Thème", "Tème"))
    assert status == 1 and 'no row has the columns "Tème"' in out


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("qestion=Frage", 'Did you mean "question"?'),
        ("Frage", "should be like question=Frage"),
        ("question=B,answer=B", '"B" is given twice'),
        ("question=Fage,answer=C", 'no row has the columns "Fage" and "C"'),
        ("question=Frage,unused=Antwort", 'the header has no "answer" column'),
        ("question=Frage", 'the header has no "answer" column'),
    ],
)
def test_a_mistake_in_the_names(toam, columns, cause):
    status, out, err = toam("pack", "check", GERMAN, "--columns", columns)
    assert status and cause in out + err


def test_an_evening_names_them_for_one_pack_and_says_where_it_goes_wrong(toam):
    def check(name):
        entry = {"file": str(GERMAN), "columns": {name: "Frage", "answer": "C"}}
        evening = {"packs": [entry, "starter"], "order": ["standings"]}
        Path("e.yaml").write_text(json.dumps(evening))
        return toam("evening", "check", "e.yaml")[:2]

    assert '"Frage", C "Antwort"' in check("fact")[1]
    status, out = check("question")
    assert status == 0 and 'the column "Kategorie" is not read' in out
    assert 'packs, item 1, columns: a pack has no column for "qestion"' in check("qestion")[1]


def test_every_column_that_is_not_read_is_named_at_start_up(tmp_path):
    checked = load(tmp_path / "p.csv", "ID,Question,,Answer,Difficulty\n1,Mew?,x,Cat,easy\n")
    assert only(checked.notices).endswith('the columns "ID", C and "Difficulty" are not read.')


def test_a_row_of_choices_that_are_headings_too_is_still_a_question(tmp_path):
    rows = "Music,Which is no sentence?,Statement,Answer,B\nMusic,Mew?,Cat,Cow,Cat\n"
    checked = load(tmp_path / "p.csv", "Round,Question,A,B,Correct\n" + rows)
    assert [each.answer for each in checked.pack.questions] == ["Answer", "Cat"]


@pytest.mark.parametrize("language", translations())
def test_true_and_false_in_a_shows_language_count_among_other_kinds(tmp_path, language):
    true, false = map(Words(language).say, ("is-true", "is-false"))
    alone = f"Question,Answer\nMew?,Cat\nCows fly.,{false}\n"
    assert not load(tmp_path / "p.csv", alone).pack.by_kind[TRUE_OR_FALSE]
    both = load(tmp_path / "p.csv", f"{alone}Cats mew.,{true}\n").pack
    assert [each.text for each in both.by_kind[TRUE_OR_FALSE]] == ["Cows fly.", "Cats mew."]


def test_hyphens_and_primes_from_a_word_processor_can_be_drawn(toam):
    assert toam("pack", "check", BROUGHT / "hyphen.csv")[1].endswith("No problems found.\n")


def test_questions_that_were_sorted_above_the_header_are_not_lost_in_silence(tmp_path):
    checked = load(tmp_path / "p.csv", "Our quiz\nMoo?,Cow\nQuestion,Answer\nWoof?,Dog\n")
    assert "row 2: rows above the headings are not read" in only(checked.notices)
