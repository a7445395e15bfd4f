"""In an Arabic show, a guest's pages are mirrored and hold no Latin word, whatever happens."""

import re

import pytest
from playwright.sync_api import expect

from tests.languages.english import english_in
from tests.languages.guests import ALL_TEXT, ARABIC, Guests, arabic_evening
from tests.languages.shows import translated_show
from tests.show.crew import Crew
from tests.web.conftest import STREAM
from tests.web.touching import read_and_tap
from toam.look.words import Words
from toam.reports.results_page import write_results
from toam.rules.moves import END

pytestmark = pytest.mark.slow
WORDS = Words("ar")
TABLE_CODE = re.compile(r"\b[A-Z]{4} [A-Z]{4}\b")
NAMES = ("ليلى", "عمر")


def english_on(*pages):
    texts = {TABLE_CODE.sub("", text) for page in pages for text in page.evaluate(ALL_TEXT)}
    assert any(texts)
    return english_in(texts, "ar")


def is_arabic(page):
    return page.evaluate("[document.documentElement.lang, document.dir]") == ["ar", "rtl"]


def left_edge(page, selector):
    return page.locator(selector).first.bounding_box()["x"]


def test_an_evening_by_tables_has_no_latin_word(studio, open_page):
    guests = Guests(studio(arabic_evening(), look=ARABIC, web={"buzzers": True}), open_page)
    pages, seen = (guests.room, guests.podium, guests.overlay), []
    for scene in guests.evening():
        seen.append(scene)
        assert english_on(*pages) == set(), scene
        if scene == "quiz question choice answered":
            assert left_edge(guests.room, ".letter-A") > left_edge(guests.room, ".letter-B")
            assert left_edge(guests.room, "#name") > left_edge(guests.room, "#score")
        elif scene == "quiz reveal nearest":  # It was typed in Arabic-Indic digits.
            expect(guests.room.locator("#status")).to_have_class("right")
        elif scene == "five-card-risk lines form":  # Left is still left.
            line = f".choice:has-text('{WORDS.say('line-left')}')"
            assert left_edge(guests.podium, line) < 50 > left_edge(guests.podium, f"{line} .lit")
    assert all(map(is_arabic, pages)) and len(seen) > 40
    assert {"quiz reveal nearest", "five-card-risk lines form"} <= set(seen)


def test_a_qualifier_and_secret_codes_have_no_latin_word(studio, open_page, tmp_path):
    show, _ = translated_show(tmp_path, "phones", "ar")
    guests = Guests(studio(show, look=tmp_path / "look.yaml"), open_page)
    for scene in guests.evening():
        assert english_on(guests.room, guests.podium, guests.overlay) == set(), scene
        if scene.startswith("three-on-a-match codes"):
            break
    expect(guests.podium.locator("#form")).to_contain_text(WORDS.say("page-pick-for-me"))
    assert english_on(guests.podium) == set()
    guests.podium.evaluate("document.querySelector('#form input').placeholder = 'Planted'")
    assert english_on(guests.podium) == {"Planted"}


def test_every_trouble_is_told_in_arabic(studio, open_page, browser):
    show = studio(look=ARABIC, players=NAMES)
    pages = {
        "page-unscanned": open_page(show.link("/podium"), state="unscanned"),
        "page-unpaired": open_page(show.link("podium/0")[:-43] + "A" * 43, state="unpaired"),
        "page-wrong-address": open_page(show.link("/nowhere"), state=None),
        "page-lost": open_page(show.link("/")),
    }
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(show.link("/").replace("127.0.0.1", "toam.test"))
        expect(page.locator("noscript")).to_be_visible()
        told = page.locator("noscript").evaluate("e => getComputedStyle(e, '::before').content")
        assert told == f'"{WORDS.say("page-no-script")}"'
    show.web.service.child.stop()
    for key, page in pages.items():
        expect(page.locator("body")).to_contain_text(WORDS.say(key))
        assert english_on(page) == set()


def test_a_page_that_was_opened_before_the_show_takes_up_its_words(studio, open_page):
    first = studio()
    room, overlay = open_page(first.link("/")), open_page(first.link("/overlay"), STREAM)
    overlay.evaluate("window.neverReloaded = true")
    first.web.service.child.stop()
    studio(look=ARABIC, players=NAMES, web={"listen": first.link("/").split("/")[2]})
    expect(room.locator("#text")).to_have_text(WORDS.say("page-youre-in"))
    expect(overlay.locator("#scores")).to_contain_text(NAMES[0])
    assert is_arabic(room) and is_arabic(overlay) and overlay.evaluate("neverReloaded")
    assert english_on(room, overlay) == set()


def test_a_wager_is_taken_in_any_digits(studio, open_page):
    crew = Crew(game="five-card-risk", rules={"opening": 9000}).until("wagers")
    show = studio(crew.show, look=ARABIC)
    page = open_page(show.link("podium/0"))
    for typed in ("۱٬۵۰۰", "१५००", "１５００", "๑๕๐๐"):
        page.fill("#amount", typed)
        read_and_tap(page.get_by_label(WORDS.say("page-step-more")))
        expect(page.locator("#amount")).to_have_value("1550")
    page.fill("#amount", "١٥٫٠٠")
    expect(page.locator(".lock")).to_be_disabled()
    page.fill("#amount", "١٥٠٠")
    expect(page.locator("#amount")).to_have_css("direction", "ltr")
    read_and_tap(page.locator(".lock"))
    expect(page.locator("h1")).to_have_text(WORDS.say("phone-wager-in"))
    assert show.call(lambda: show.show.state.at(0).wager) == 1500


def test_the_results_page_is_mirrored_on_a_phone_and_on_paper(browser, tmp_path):
    show, look = translated_show(tmp_path, "phones", "ar", tmp_path / "show.toam")
    show.commit(show.prepare(END))
    show.journal.close()
    write_results(tmp_path / "show.toam", tmp_path / "results.html", look)
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        (page := context.new_page()).goto((tmp_path / "results.html").as_uri())
        for media in ("screen", "print"):
            page.emulate_media(media=media)
            assert is_arabic(page) and english_on(page) == set()
            assert page.evaluate("document.documentElement.scrollWidth") <= 320
