"""Every language that comes with the console is whole, and any other is told what it lacks."""

import re
from decimal import Decimal

import pytest
from babel import Locale

from tests.manual.pages import ROOT
from toam.formats.notices import listening
from toam.look import stock
from toam.look.languages import translations
from toam.look.load import load_look
from toam.look.requests import in_the_look
from toam.look.words import NAME_LISTS, PLACEHOLDER, Words, shipped
from toam.problem import Problem
from toam.rules.characters import length
from toam.rules.direction import without_direction_marks
from toam.rules.messages import joined
from toam.show.room.answer_box import LONGEST_NAME
from toam.store.request import Request

ENGLISH, FILES = shipped("en"), stock.ASSETS / "words"
# These phrases are rightly the same as in English.
COGNATES = {
    "ar": "",
    "de": "quiz joker minutes-unit champion",
    "es": "minutes-unit paper-total",
    "fr": "quiz joker minutes-unit table-number paper-name paper-total score-in-points points "
    "points-label page-points quiz-questions page-questions page-question page-buzzer "
    "results-score",
}
each_language = pytest.mark.parametrize("language", translations())


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


def lettering(text):
    return re.findall(r"[^\W\d]{2,}", PLACEHOLDER.sub(" ", text).casefold())


@pytest.fixture
def told():
    notices = []
    with listening(lambda each: notices.append(str(each))):
        yield notices


@pytest.fixture
def look(tmp_path, told):
    def read(language, words=None):
        if words is not None:
            (tmp_path / "words.yaml").write_text(words, "utf-8")
        more = "" if words is None else "words: words.yaml"
        (tmp_path / "look.yaml").write_text(f"language: {language}\n{more}", "utf-8")
        return load_look(tmp_path / "look.yaml")

    return read


@each_language
def test_it_has_every_key_and_says_who_wrote_it(language):
    assert list(shipped(language)) == list(ENGLISH)
    top = " ".join((FILES / f"{language}.yaml").read_text("utf-8").splitlines()[:2])
    assert "A language model wrote this translation, and no native speaker has" in top


@each_language
def test_every_form_has_the_placeholders_of_the_english(language):
    for key, forms in shipped(language).items():
        wanted = placeholders(ENGLISH[key]["other"])
        for form, text in forms.items():
            # A form for a single number may spell it out.
            is_one_number = form in ("zero", "one", "two") or form.isdecimal()
            spelt_out = {"count", "place"} if is_one_number else set()
            assert wanted - spelt_out <= placeholders(text) <= wanted, (key, form)


@each_language
def test_a_counted_phrase_has_every_form_of_the_language(language):
    locale = Locale(language)
    for key, forms in shipped(language).items():
        is_a_place = "place" in placeholders(ENGLISH[key]["other"])
        rule = locale.ordinal_form if is_a_place else locale.plural_form
        if len(forms) > 1 or (len(ENGLISH[key]) > 1 and not is_a_place):
            assert set(filter(str.isalpha, forms)) == {*rule.tags, "other"}, key


@each_language
def test_no_phrase_is_left_in_english(language):
    same = {
        key
        for key, forms in shipped(language).items()
        for words in map(lettering, forms.values())
        if words and words in map(lettering, ENGLISH[key].values())
    }
    assert same == set(COGNATES[language].split())


@each_language
def test_it_passes_the_checks_of_a_producers_own_words(look, language):
    text = (FILES / f"{language}.yaml").read_text("utf-8")
    assert look(language, text).words.phrases == Words(language).phrases


@each_language
def test_made_up_names_are_many_and_short_enough(language):
    words = Words(language)
    for names in map(words.names, NAME_LISTS):
        assert len(set(names)) == len(names)
    first, second = words.names("made-up-first"), words.names("made-up-second")
    assert min(len(first), len(second)) >= 40
    assert length(f"{max(first, key=length)} {max(second, key=length)} 99") <= LONGEST_NAME


@each_language
def test_the_look_file_and_the_manual_list_it(language):
    for file in (stock.ASSETS / "look.yaml", ROOT / "docs/reference/languages.md"):
        assert re.search(rf"{translations()[language]}\W+{language}\b", file.read_text("utf-8"))


def test_counts_and_places_read_as_they_should():
    def said(language, key, name, *numbers):
        phrases = (Words(language).say(key, **{name: each}) for each in numbers)
        return [without_direction_marks(each).replace("\xa0", " ") for each in phrases]

    assert said("ar", "quiz-questions", "count", 1, 2, 3, 11, 100, 103) == [
        "سؤال واحد", "سؤالان", "3 أسئلة", "11 سؤالًا", "100 سؤال", "103 أسئلة",
    ]  # fmt: skip
    assert said("fr", "points", "count", 0, 2, 10**6) == [
        "0 point", "2 points", "1 000 000 de points",
    ]  # fmt: skip
    assert said("es", "place", "place", 3, 11, 21) == [
        "Tercer puesto", "11.º puesto", "21.er puesto",
    ]  # fmt: skip


def test_french_punctuation_stays_with_its_word(look):
    for key, forms in shipped("fr").items():
        for text in forms.values():
            assert not re.search("[^\xa0][?!:;%»]|«[^\xa0]", text), key
    own = look("fr", "wins: « Bravo » {name}\xa0!\nwrote: '{name} : »{text}« !'").words
    assert own.text(joined(": ", "Villes", "Paix")) == "Villes\xa0: Paix"
    assert own.say("wins", name="Léa") == "«\xa0Bravo\xa0» Léa\xa0!"
    assert own.say("wrote", name="Léa", text="oui") == "Léa\xa0: »oui«\xa0!"


@pytest.mark.parametrize(
    ("code", "interval", "written", "typed"),
    [
        ("de", "Pause", "12.345,50 $", ["12.345,5", "12 345,50", "12345,5"]),
        ("de-CH", "Pause", "$ 12'345.50", ["12'345.5", "12’345.5", "12345.5"]),
        ("DE_de@euro", "Pause", "12.345,50 $", ["12.345,5"]),
        ("es", "Descanso", "12.345,50 $", ["12.345,5", "12 345,5"]),
        ("es-MX", "Descanso", "$12,345.50", ["12,345.5"]),
        ("es-419", "Descanso", "$12,345.50", ["12345.5"]),
        ("fr", "Entracte", "12 345,50 $", ["12 345,5", "12\u202f345,5", "12\xa0345,5"]),
        ("fr_CA.UTF-8", "Entracte", "12 345,50 $", ["12 345,5"]),
        ("ar-EG", "استراحة", "12,345.50 $", ["12,345.5", "١٢٬٣٤٥٫٥", "١٢٣٤٥.٥"]),
        ("ar-MA", "استراحة", "12.345,50 $", ["12.345,5", "١٢٣٤٥٫٥"]),
    ],
)
def test_a_country_has_its_languages_words_and_its_own_numbers(
    look, told, code, interval, written, typed
):
    chosen, number = look(code), Decimal("12345.5")
    assert chosen.words.say("interval") == interval and not told
    assert re.fullmatch("[a-z]{2}(_[A-Z0-9]+)?", str(chosen.words.locale))  # as a browser needs
    assert without_direction_marks(chosen.words.money(number, "$")) == written.replace(" ", "\xa0")
    assert set(map(in_the_look(Request(), chosen).notation.read, typed)) == {number}


def test_swiss_german_has_no_sharp_s(look):
    greetings = [look(code).words.say("please-welcome") for code in ("de-AT", "de-CH")]
    assert greetings == ["Wir begrüßen", "Wir begrüssen"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Deutsch", "de"), ("german", "de"), ("Español", "es"), ("Français", "fr"),
        ("العربية", "ar"), ("Italian", "it"), ("Mexican Spanish", "es-MX"), ("de-US", "de"),
    ],
)  # fmt: skip
def test_a_languages_name_is_answered_with_its_code(look, typed, code):
    with pytest.raises(Problem, match=f'line 1.*not a language code.*Did you mean "{code}"'):
        look(typed)


def test_a_language_with_no_words_is_said_to_be_in_english(look, told):
    assert look("it").words.say("interval") == "Interval"
    [notice] = told
    assert "line 1" in notice and "Italian does not come with the console" in notice
    assert "Arabic, French, German and Spanish" in notice


def test_a_producers_translation_is_told_what_it_lacks(look, told):
    whole = (FILES / "es.yaml").read_text("utf-8")
    look("ca", whole)
    assert not told
    look("ca", re.sub("(?m)^(interval|versus):.*", "", whole))
    assert told[0].endswith("no Catalan for 2 phrases, which will be English: versus and interval.")


def test_a_copy_of_the_english_file_changes_only_the_lines_that_were_changed(look):
    copy = (FILES / "en.yaml").read_text("utf-8").replace("versus: vs", "versus: face à")
    said = look("fr", copy).words.say
    assert (said("versus"), said("interval")) == ("face à", "Entracte")
    assert look("fr", "jack: J").words.say("jack") == "J"
