"""In a German show, a contestant's phone is in German and the host's tablet is in English."""

import re

import pytest
from playwright.sync_api import expect

from tests.show.crew import Crew
from toam.look.words import Words

pytestmark = pytest.mark.slow


@pytest.fixture
def german(tmp_path):
    (file := tmp_path / "look.yaml").write_text("language: de")
    return file


def test_a_wager_is_read_and_made_in_german(studio, open_page, german):
    rules = {"currency": "€", "opening": 9000}
    show = studio(Crew(game="five-card-risk", rules=rules).until("wagers").show, look=german)
    show.move("wager Ben 500")
    page = open_page(show.link("podium/0"))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("h1")).to_have_text("Dein geheimer Einsatz")
    page.get_by_label("je Schritt").fill("1.500")
    page.get_by_role("button", name="Abgeben").click()
    expect(page.locator("h1")).to_have_text("Dein Einsatz ist da")
    assert show.call(lambda: show.show.state.at(0).wager) == 1500


def test_a_lost_connection_is_told_in_each_readers_language(studio, open_page, german):
    show = studio(look=german)
    phone, tablet = (open_page(show.link(each)) for each in ("podium/0", "host"))
    show.web.service.child.stop()
    expect(phone.locator(".banner")).to_contain_text("Keine Verbindung")
    expect(tablet.locator(".banner")).to_contain_text("No connection")


def test_a_guest_answers_in_german(studio, open_page, german):
    show = studio(Crew(game="five-card-risk").until("answer").show, look=german)
    page = open_page(show.link("/"))
    expect(page.locator("#name")).to_have_text(re.compile(r"^\S+er \S+ \d\d$"))
    assert Words("de").made_up_names().could_be(page.inner_text("#name"))
    page.get_by_role("button", name="Wahr 100 Punkte").click()
    expect(page.locator("#status")).to_have_text("Du hast „Wahr“ gewählt. Du kannst noch wechseln.")
    truth = show.console.live.shown.prompt.answer
    show.move("answer true", "next")
    told = "Das war richtig! +100" if truth == "True" else "Diesmal nicht. Die Antwort: Falsch"
    expect(page.locator("#status")).to_have_text(told)
