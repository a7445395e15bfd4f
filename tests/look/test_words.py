"""The look file's `language`, `words` and `amounts`."""

from decimal import Decimal

import pytest

from toam.look import stock
from toam.look.load import load_look
from toam.problem import Problem
from toam.rules.views import money


@pytest.fixture
def words(tmp_path):
    def read(text):
        (tmp_path / "look.yaml").write_text(text, "utf-8")
        return load_look(tmp_path / "look.yaml").words

    return read


@pytest.mark.parametrize("currency", ["$", "CY$", "", " points", " beans"])
@pytest.mark.parametrize("amount", [0, 1, -1, 999, 1_234_567, Decimal("1250.5"), Decimal("20.00")])
def test_the_stock_look_writes_amounts_as_the_report_does(amount, currency):
    assert load_look(None).words.money(amount, currency) == money(amount, currency)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("language: de", "1.234.567,50 €"),
        ("language: fr", "1 234 567,50 €"),
        ("language: pt-BR", "€ 1.234.567,50"),
        ("language: en_IN", "€12,34,567.50"),
        ('amounts: {thousands: ".", pattern: "{number} {sign}"}', "1.234.567,50 €"),
        ('amounts: {decimal: ","}', "€1.234.567,50"),
        ('language: de\namounts: {thousands: "", pattern: "{sign}{number}"}', "€1234567,50"),
    ],
)
def test_amounts_follow_local_habit_and_never_break_across_lines(words, text, written):
    assert words(text).money(Decimal("1234567.5"), "€") == written.replace(" ", "\xa0")


def test_a_producers_phrase_outranks_the_languages(words):
    said = words("language: de\nwords:\n  Wins: 'Bravo, {name}!'")
    assert said.say("wins", name="Ada") == "Bravo, Ada!"
    assert said.say("interval") == "Pause"


def test_plurals_and_ordinals_follow_the_language(words):
    polish = words(
        "language: pl\nwords:\n  points:\n    0: nic\n    one: '{count} punkt'\n"
        "    few: '{count} punkty'\n    other: '{count} punktów'"
    )
    assert [polish.say("points", count=n) for n in (0, 1, 2, 5, 22)] == [
        "nic", "1 punkt", "2 punkty", "5 punktów", "22 punkty",
    ]  # fmt: skip
    # What has not been translated keeps English grammar.
    assert words("language: ru").say("points", count=21) == "21 points"
    places = [words("title: x").say("place", place=n) for n in (2, 11, 21, 22, 33)]
    assert places == ["Second place", "11th place", "21st place", "22nd place", "33rd place"]


def test_a_name_is_never_taken_for_a_template(words):
    said = words("language: de").say("wrote", name="{text}", text=r"\1 {name.__class__}")
    assert said == r"{text} schrieb „\1 {name.__class__}“"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("winz: x", 'Did you mean "wins"?'),
        ("zzzzzz: x", "words.yaml"),
        ("wins: '{nome} vince'", '"{nome}" is not a placeholder here. It has {name}.'),
        ("wins: '{name.__class__}'", "is not a placeholder"),
        ("wins: '{name[0]}'", "is not a placeholder"),
        ("wins: '{name!r:>99999999}'", "is not a placeholder"),
        ("wins: '{{ 7 * 7 }}'", "is not a placeholder"),
        ("wins: 'a {name'", "is not a placeholder"),
        ("interval: '{name}'", "It has none."),
        ("wins: {one: a, other: b}", "takes one phrase"),
        ("points: {one: a}", "needs an `other` form"),
        ("points: {several: a, other: b}", "one of: one, other"),
        ("made-up-first: Bold Brave", "needs 12 different words"),
        (f"made-up-second: a b c d e f g h i j k {'x' * 15}", "can have 14 letters"),
        ("wins: \U00030000", "no font on this computer"),
        (f"wins: {'x' * 61}", "can have 60 characters"),
    ],
)
@pytest.mark.parametrize("apart", [False, True])
def test_a_bad_phrase_is_reported_by_its_line(words, tmp_path, line, cause, apart):
    (tmp_path / "mine.yaml").write_text(f"\nversus: v\n{line}", "utf-8")
    with pytest.raises(Problem) as problem:
        words("words: mine.yaml" if apart else f"words:\n  versus: v\n  {line}")
    assert f"{'mine' if apart else 'look'}.yaml, line 3" in str(problem.value)
    assert cause in str(problem.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("language: German", "not a language code"),
        ("language: ../en", "not a language code"),
        ("words: gone.yaml", "gone.yaml"),
        ("amounts: {pattern: '{number.real}'}", "should be"),
        ("amounts: {thousands: '.', decimal: '.'}", "different marks"),
        ("amounts: {thousands: '7'}", "a digit"),
        ("photos: nowhere", "is not a folder"),
        ("photos: {Ada: look.yaml}", "not a JPEG, PNG, WebP or HEIC"),
        ("backdrop: gone.jpg", "is not there"),
        ("sponsors: {Films: {name: Regal, logo: gone.png}}", "is not there"),
    ],
)
def test_other_faults_are_too(words, text, cause):
    with pytest.raises(Problem, match=f"line 1.*{cause}"):
        words(text)


@pytest.mark.parametrize(("language", "file"), [("en", "en"), ("de", "de"), ("ja", "en")])
def test_a_shipped_file_can_be_a_producers_own(words, language, file):
    own = words(f"language: {language}\nwords: {stock.ASSETS / 'words' / file}.yaml")
    assert own.phrases == words(f"language: {file}").phrases
