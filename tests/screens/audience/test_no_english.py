"""In a translated show, no English is left in anything that a guest or contestant reads."""

import pytest

from tests.languages.english import english_in, latin_words, printed
from tests.languages.shows import LANGUAGES, RISK, SHOWS, translated_show
from tests.languages.watcher import Watcher
from tests.screens.audience.screen import Screen
from toam.games.risk.rules import room as risk_room
from toam.look.words import PLACEHOLDER, shipped
from toam.planning.paper import pictures_html, sheets_html
from toam.reports.results_page import write_results
from toam.screens.audience.parts import titles
from toam.show import podium_view
from toam.web.podium.phones import Phones
from toam.web.slips import write_slips

pytestmark = pytest.mark.slow


def watched(folder, name, language):
    show, look = translated_show(folder, name, language, folder / "show.toam")
    with Screen(look) as screen:
        return Watcher(show, look, screen).play(), look


def paper(folder, watcher, look):
    show = watcher.console.show
    watcher.console.close()
    assert write_results(folder / "show.toam", folder / "results.html", look) == []
    write_slips(watcher.pages.links, folder / "slips.html", look.words)
    pages = [(folder / each).read_text("utf-8") for each in ("results.html", "slips.html")]
    if show.setup.tables:
        pages += sheets_html(show.setup, look.words), pictures_html(show.setup, look.words)
    # A page's title is for the crew member who prints it, unless it is the results.
    return [*printed(pages[0]), *(text for each in pages[1:] for text in printed(each)[1:])]


def test_arabic_has_no_latin_word_so_that_none_can_pass_for_its_own():
    phrases = (text for forms in shipped("ar").values() for text in forms.values())
    assert latin_words(PLACEHOLDER.sub(" ", " ".join(phrases))) == set()


@pytest.mark.parametrize("name", SHOWS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_show_has_no_english(tmp_path, language, name):
    watcher, look = watched(tmp_path, name, language)
    assert watcher.console.show.over
    assert all(len(texts) > 15 for where, texts in watcher.read.items() if where != "podium")
    assert len(watcher.refusals) >= 3
    assert english_in(watcher.texts, language) == set()
    assert english_in(paper(tmp_path, watcher, look), language) == set()


def test_english_is_found_wherever_it_is_planted(tmp_path, monkeypatch):
    def holding(shot):
        shot.canvas.text("Hold tight", shot.viewport.safe, 50, shot.colours.text)

    monkeypatch.setattr(titles, "holding", holding)
    monkeypatch.setattr(podium_view, "WITHDRAWN", podium_view.PhonePage("Go home"))
    monkeypatch.setattr(risk_room, "_about_card", lambda hand, index: "Guess")
    monkeypatch.setattr(Phones, "tapped", Phones._carry_out)
    monkeypatch.delitem(shipped("fr"), "wins")
    watcher, _ = watched(tmp_path, RISK, "fr")
    planted = {"Hold tight", "Go home", "Guess", "That is not this podium's to choose."}
    assert planted <= english_in(watcher.texts, "fr")
    assert any(each.endswith(" wins!") for each in english_in(watcher.read["overlay"], "fr"))
