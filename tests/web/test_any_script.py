"""In an English show, names and answers may be typed and read in any script."""

import pytest
from playwright.sync_api import expect

from tests.show.tables import WORDS, next_question, table_quiz
from tests.web.conftest import STREAM, TABLET
from tests.web.phones import Phone
from tests.web.touching import GUARD_MS, read_and_tap

pytestmark = pytest.mark.slow
FAMILY = "👨‍👩‍👧"
# It returns each line that has the name, with whether the next digit is drawn to the name's right.
FIGURES_AFTER = """(name) => {
  const found = [], nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const box = (node, at) => {
    const range = new Range();
    range.setStart(node, at), range.setEnd(node, at + 1);
    return range.getBoundingClientRect();
  };
  for (let node, named; (node = nodes.nextNode()); ) {
    const at = node.data.indexOf(name);
    if (at >= 0) named = box(node, at);
    const digit = node.data.slice(at + 1).search(/\\d/);
    if (!named || digit < 0) continue;
    const figure = box(node, at + 1 + digit);
    const middle = (figure.top + figure.bottom) / 2;
    if (figure.width && named.top < middle && middle < named.bottom)
      found.push([node.data, figure.left > named.left]);
    named = null;
  }
  return found;
}"""


class Composer:
    """Types as a Chinese, Japanese or Korean keyboard does."""

    def __init__(self, field):
        self.keyboard = field.page.context.new_cdp_session(field.page)
        field.focus()

    def compose(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self.keyboard.send("Input.imeSetComposition", {"text": text, **caret})

    def press_enter(self):
        key = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
        self.keyboard.send("Input.dispatchKeyEvent", key)

    def choose(self, text):
        self.keyboard.send("Input.insertText", {"text": text})


def keeps_its_figures_after_it(page, name):
    found = page.evaluate(FIGURES_AFTER, name)
    return found and all(is_after for _, is_after in found)


def test_a_right_to_left_name_never_moves_the_figure_after_it(studio, open_page):
    show = studio(rules={"showdown": {"recognise": "buzzcodes"}})
    show.move("next", "rename Ada to محمد", "category 1", "next", "write محمد for 1 50 x")
    tablet, overlay = open_page(show.link("host"), TABLET), open_page(show.link("/overlay"), STREAM)
    expect(tablet.locator("#script")).to_contain_text("1 of 5")
    expect(overlay.locator("#scores")).to_contain_text("محمد")
    assert keeps_its_figures_after_it(tablet, "محمد")
    assert keeps_its_figures_after_it(overlay, "محمد")


def test_nor_does_the_name_of_a_round(studio, open_page, tmp_path):
    show = studio(table_quiz(tmp_path, WORDS | {"name": "كلمات"}))
    phone, desk = open_page(show.link("/")), open_page(show.link("operator"), TABLET)
    read_and_tap(phone.locator("#tables button").first)
    show.call(next_question, show.console)
    for page in (phone, desk):
        expect(page.locator("body")).to_contain_text("1 of 2")
        assert keeps_its_figures_after_it(page, "كلمات")


def test_french_punctuation_is_never_left_on_a_line_of_its_own(studio, open_page, tmp_path):
    asked = "Écrivez « Le Caire » en arabe : comment ?"
    (tmp_path / "fr.csv").write_text(f"Round,Question,Answer\nWords,{asked},القاهرة\n", "utf-8")
    show = studio(table_quiz(tmp_path, packs=["fr.csv"]))
    page = open_page(show.link("/"))
    read_and_tap(page.locator("#tables button").first)
    show.call(next_question, show.console)
    expect(page.locator("#text")).to_have_text(asked)
    breakable = page.text_content("#text").split(" ")
    assert breakable == ["Écrivez", "«\xa0Le", "Caire\xa0»", "en", "arabe\xa0:", "comment\xa0?"]


def test_a_name_is_limited_by_whole_characters_once_it_has_been_composed(studio, open_page):
    page = open_page(studio().link("/"))
    read_and_tap(page.locator("#rename"))
    field = page.locator("#typed")
    page.keyboard.insert_text(FAMILY * 30)
    expect(field).to_have_value(FAMILY * 24)
    page.keyboard.press("Home")
    page.keyboard.type("x")
    expect(field).to_have_value(FAMILY * 24)

    field.fill("李" * 23)
    composer = Composer(field)
    composer.compose("mingtian")
    expect(field).to_have_value("李" * 23 + "mingtian")
    composer.choose("明天")
    expect(field).to_have_value("李" * 23 + "明")
    read_and_tap(page.locator("#send"))
    expect(page.locator("#name-news")).to_contain_text("李" * 23 + "明")


def test_a_half_made_word_outlasts_enter_and_a_new_view_in_the_room(studio, open_page, tmp_path):
    show = studio(table_quiz(tmp_path))
    page = open_page(show.link("/"))
    read_and_tap(page.locator("#tables button").first)
    show.call(next_question, show.console)
    page.wait_for_selector("#answer")
    page.wait_for_timeout(GUARD_MS)
    composer = Composer(page.locator("#answer"))
    composer.compose("とうきょう")
    composer.press_enter()
    show.call(show.web.refresh)
    read_and_tap(open_page(show.link("/")).locator("#tables button").last)
    composer.choose("東京")
    expect(page.locator("#answer")).to_have_value("東京")
    expect(page.locator("#sent")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page.locator("#sent bdi")).to_have_text("東京")


def test_a_half_made_word_outlasts_enter_and_a_change_to_another_form(studio, open_page):
    show = studio(rules={"showdown": {"recognise": "buzzcodes"}})
    show.move("next", "category 1", "next")
    ada = Phone(show, open_page, 0)
    field = ada.page.get_by_label("Your answer")
    composer = Composer(field)
    composer.compose("beijing")
    composer.press_enter()
    show.move("write Ada for 2 50 x")
    ada.catch_up()
    expect(field).to_be_focused()
    composer.choose("北京")
    expect(ada.page.get_by_role("button", name="Question 2, locked in")).to_be_visible()
    expect(field).to_have_value("北京")
