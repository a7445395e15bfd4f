"""The host's tablet in Chromium, from an origin that is not secure."""

import base64
import time

import pytest
from playwright.sync_api import expect

from tests.evening.evenings import CARDS, write_evening
from tests.web.conftest import PHONE, TABLET
from tests.web.relay import Relay
from tests.web.studio import wait_for
from tests.web.touching import ChromiumFingers, read_and_tap
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam.web.cipher import MESSAGE_BYTES, VIEW_BYTES

pytestmark = pytest.mark.slow
TAG_BYTES = 16
BAD_TARGETS = """() => [...document.querySelectorAll("button, input")].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return width && (Math.min(width, height) < 48 || !(each.textContent || each.labels.length));
}).map((each) => each.outerHTML).concat(
  [document.documentElement, middle].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id))
"""


def tap(page, name):
    read_and_tap(page.get_by_role("button", name=name).first)


@pytest.mark.parametrize(
    ("game", "rules", "size", "phases"),
    [
        ("three-on-a-match", {}, TABLET, {"ruling", "grid", "digits"}),
        ("five-card-risk", {"statements": 1}, PHONE, {"lines", "answer", "wagers"}),
    ],
)
def test_a_whole_game_by_touch_leaves_a_recorder_nothing(
    studio, open_page, game, rules, size, phases
):
    show, answers = studio(game=game, rules=rules), set()
    with Relay(show.web.origin) as wifi:
        page = open_page(wifi.link(show.link("host")), size)
        fingers = ChromiumFingers(show, page)
        tap(page, "Show answers")

        def look():
            if answer := show.console.live.shown.prompt.answer:
                expect(page.locator(".answer")).to_contain_text(answer)
                answers.add(answer)
            assert page.evaluate(BAD_TARGETS) == []

        page.wait_for_selector("text=Hide answers")
        assert phases <= fingers.play(look)
        expect(page.locator(".standings")).to_contain_text("Ada")

    # A page's own frames are masked on the wire, so they are searched as the page sent them.
    sockets = bytes(wifi.recorded) + b"".join(page.traffic)
    key = show.web.links.holders["host"].key
    secrets = [key, key.hex().encode(), base64.urlsafe_b64encode(key)[:40], b"Ada's", b'"label"']
    secrets += [each.encode() for each in answers if len(each) > 5]
    assert answers and b"GET /socket/host" in sockets
    assert [each for each in secrets if each in sockets] == []
    handshake = {72, 104, 256 + TAG_BYTES}
    assert {len(each) for each in page.sent} - handshake == {MESSAGE_BYTES + TAG_BYTES}
    sizes = {len(each) - TAG_BYTES for each in page.received if len(each) not in handshake}
    assert sizes == {MESSAGE_BYTES, VIEW_BYTES}


def test_an_evening_by_touch(studio, open_page, tmp_path):
    (tmp_path / "short.yaml").write_text("five-card-risk: {statements: 1}")
    order = [{"slide": {"title": "Welcome"}}, {"interval": {"minutes": 5}}, CARDS, "prizes"]
    path = write_evening(tmp_path, order, players=3)
    show = studio(
        create_show(new_setup(Request(evening=path, rules=tmp_path / "short.yaml", seed=1)), None)
    )
    page = open_page(show.link("host"), TABLET)
    fingers = ChromiumFingers(show, page)
    fingers.keys("472B")
    expect(page.get_by_role("status")).to_have_text("The room's number: 47")
    expect(page.locator("#order")).to_contain_text("Welcome")
    fingers.keys("C")
    fingers.keys("D0")
    tap(page, "Put up the standings")
    expect(page.locator("h1")).to_contain_text("tandings")
    fingers.keys("CC")
    assert {"interval", "wagers", "prize-giving"} <= fingers.play()


def test_a_typed_name_stays_text_and_a_figure_is_corrected_and_undone(studio, open_page):
    show, name = studio(), "<img src=x>"
    page = open_page(show.link("host"), TABLET)
    fingers = ChromiumFingers(show, page)
    fingers.keys("C")
    fingers.keys("D521")
    page.fill("#field", "Ben")
    tap(page, "Done")
    expect(page.locator(".toast")).to_contain_text("Ben")
    expect(page.locator("#field")).to_have_value("Ben")
    page.fill("#field", name)
    page.press("#field", "Enter")
    expect(page.locator("#podiums")).to_contain_text(name)
    assert page.locator("img:not(#picture)").count() == 0

    fingers.keys("D4111")
    page.fill("#field", "1,250")
    fingers.keys("A")
    expect(page.locator("#podiums")).to_contain_text("$1,250")
    tap(page, "Undo")
    tap(page, "Confirm: Undo")
    expect(page.locator("#podiums")).not_to_contain_text("$1,250")
    tap(page, "Pause")
    expect(page.locator("h1")).to_have_text("Paused")
    tap(page, "Carry on")
    expect(page.locator("h1")).to_have_text("Category")


def test_a_finger_that_came_down_before_play_moved_on_does_nothing(studio, open_page):
    show = studio(game="five-card-risk")
    show.move("next", "line Ada top", "line Ben top", "line Cy top")
    page = open_page(show.link("host"), TABLET)
    page.hover("button[value=C]")
    page.mouse.down()
    before = show.show.last.number
    show.rig.key("C")
    wait_for(lambda: show.show.last.number > before)
    time.sleep(0.5)
    page.mouse.up()
    page.wait_for_timeout(500)
    assert show.show.last.number == before + 1


def test_the_tablet_keeps_its_place_through_every_mishap(studio, open_page):
    show = studio(rules={"clocks": {"buzz": 600, "answer": 600}})
    show.move("next", "category 1", "next")
    answer = show.console.live.shown.prompt.answer
    with Relay(show.web.origin) as wifi:
        page = open_page(wifi.link(show.link("host")), TABLET)
        body, fingers = page.locator("body"), ChromiumFingers(show, page)
        assert "#" not in page.url and answer not in page.content()
        tap(page, "Answers are hidden")
        expect(page.locator(".answer")).to_contain_text(answer)
        assert show.console.frame.host.answer == ""

        fingers.keys("D")
        page.reload()
        expect(page.locator("h1")).to_have_text("Menu")

        wifi.cut()
        expect(body).to_have_attribute("data-state", "lost")
        tap(page, "Back to the show")
        expect(page.locator(".toast")).to_contain_text("Not sent")
        wait_for(
            lambda: len(show.console.places) == 1 and not show.console.live.phase.clock_holders
        )
        wifi.mend()
        expect(page.locator(".answer")).to_contain_text(answer)

        server = show.web.service.child.process
        server.kill()
        expect(body).to_have_attribute("data-state", "lost")
        expect(body).to_have_attribute("data-state", "live")

        # The tap arrives but its answer does not, so the page sends it again.
        before, wifi.deaf = show.show.last.number, True
        tap(page, "Recognise Ada")
        wait_for(lambda: show.show.last.number > before)
        wifi.cut()
        wifi.mend()
        expect(page.locator("h1")).to_contain_text("Ada answers")
        assert show.show.last.number == before + 1


def test_a_revoked_link_stops_at_once_and_the_new_one_works(studio, open_page):
    show = studio()
    page = open_page(show.link("host"), TABLET)
    show.call(show.web.revoke, "host")
    expect(page.locator(".banner")).to_contain_text("does not work")
    expect(page.locator("main")).to_be_hidden()
    page.goto(show.link("host").replace("127.0.0.1", "toam.test"))
    expect(page.locator("button[value=C]")).to_be_visible()
    expect(open_page(show.link("/host"), state="unscanned").locator(".banner")).to_contain_text(
        "Scan the code again"
    )


def test_another_site_can_neither_open_a_socket_nor_frame_the_page(studio, open_page):
    show = studio()
    page = open_page(show.link("host"))
    ours = page.url
    opens = """(url) => new Promise((done) => {
      const socket = new WebSocket(url);
      socket.onopen = () => done(true);
      socket.onerror = () => done(false);
    })"""
    socket = ours.replace("http", "ws").replace("/host", "/socket/host")
    assert page.evaluate(opens, socket)
    other = page.context.new_page()
    assert other.goto(ours.replace("toam.test", "rebound.test")).status == 403
    assert not other.evaluate(opens, socket)
    assert not other.evaluate(opens, socket.replace("toam.test", "rebound.test"))
    other.set_content(f"<iframe src='{ours}'></iframe>")
    assert other.frames[1].locator("#tablet").count() == 0
