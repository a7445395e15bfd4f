"""What the page supplies for guests to read follows the show's language."""

import re

import pytest

from tests.prepare.producer import contents
from toam.formats.yaml_edits import YamlText
from toam.look.languages import translations
from toam.prepare.beginning import PATTERNS
from toam.prepare.catalogue import catalogue

pytestmark = pytest.mark.slow
LANGUAGE, ORDER = ("look", "language"), ("evening", "order")


def evening_in(folder):
    return YamlText(folder, (folder / "evening.yaml").read_text("utf-8")).value


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_follows_each_language_and_comes_back(serve, tmp_path, pattern):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern=pattern)
    at_first = evening_in(tmp_path)
    assert "translated too" in tab.put(*LANGUAGE, value="ar")
    tab.step("Insert", *ORDER, place=1, value=dict(catalogue(False).new_items)["Slide"])
    typed = (tmp_path / "evening.yaml").read_text("utf-8")
    assert re.findall(r"(\w+): [^\n]*[A-Z]", typed) == ["say"]  # Only the host sees that.
    tab.step("Remove", *ORDER, 1)
    for language in (*translations(), ""):
        tab.put(*LANGUAGE, value=language)
        assert not tab.errors()
    assert evening_in(tmp_path) == {**at_first, "look": "look.yaml"}


def test_what_the_producer_typed_stays_and_one_undo_takes_the_rest_back(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="both")
    tab.put("evening", "title", value="Soirée № 1")
    tab.step("Insert", "evening", "players", place=0, value=[{"name": "Welcome"}])
    before = contents(tmp_path)
    tab.put(*LANGUAGE, value="fr")
    evening = evening_in(tmp_path)
    assert (evening["title"], evening["players"]) == ("Soirée № 1", [{"name": "Welcome"}])
    assert evening["prizes"]["room"] == ["Un panier garni", "Une boîte de chocolats"]
    tab.ask("Undo")
    assert contents(tmp_path) == before
    tab.ask("Redo")
    tab.put(*ORDER, 2, "name", value="The final")
    tab.step("Insert", *ORDER, place=0, value="interval")
    assert evening_in(tmp_path)["order"][3]["name"] == "The final"


def test_tables_that_are_given_names_start_from_the_languages(serve, tmp_path):
    tab = serve(tmp_path).tab()
    tab.ask("Begin", pattern="table-quiz")
    tab.put(*LANGUAGE, value="de")
    tab.put("evening", "tables", value=["Table 1", "🦉 Owls"])
    assert evening_in(tmp_path)["tables"] == ["Tisch 1", "🦉 Owls"]
    tab.put(*LANGUAGE, value="es")
    assert evening_in(tmp_path)["tables"] == ["Mesa 1", "🦉 Owls"]
