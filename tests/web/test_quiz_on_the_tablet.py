"""The host runs the quiz from a tablet in Chromium, with one table on paper."""

import pytest
from playwright.sync_api import expect

from tests.quiz.nights import PACK, row, write_pack
from tests.web.conftest import TABLET
from tests.web.studio import wait_for
from tests.web.touching import read_and_tap
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

pytestmark = pytest.mark.slow


def test_near_answers_ticks_and_numbers_are_all_done_by_touch(studio, open_page, tmp_path):
    setup = new_setup(Request("quiz", packs=(write_pack(tmp_path, PACK[3:5]),), tables=3, seed=1))
    show = studio(create_show(setup, None))
    page, room = open_page(show.link("host"), TABLET), show.console.live.room

    def tap(*names):
        for name in names:
            read_and_tap(page.get_by_role("button", name=name, exact=len(name) == 1).first)

    def answer(table, what):
        key = wait_for(room.timed_question).key
        assert not room.box.enter(key, room.people.browser(table), what, 1000)

    wait_for(lambda: room.is_reachable)
    show.move("on-paper 3")
    tap("Show answers", "Start the quiz", "First question")
    answer(0, "Monet")
    tap("10 seconds more", "Close it now", "Confirm")
    tap("Accept “Monet” (1)", "Next question")
    answer(1, "1757")
    tap("Close it now", "Confirm", "That was the last", "Show the answer", "3", "Done")
    expect(page.locator("body")).to_contain_text("Ticked: 3.")
    tap("Next answer")
    expect(page.locator("#ask")).to_have_text("Table")
    tap("3", "Done")
    expect(page.locator("#ask")).to_contain_text("Their number")
    tap(*"1756.5")
    tap("Done")
    wait_for(lambda: show.show.state.room.points == (100, 0, 200))


def test_a_near_answer_that_runs_from_the_right_is_accepted_by_touch(studio, open_page, tmp_path):
    pack = write_pack(tmp_path, [row("عواصم", "ما عاصمة مصر؟", "القاهرة")])
    show = studio(create_show(new_setup(Request("quiz", packs=(pack,), tables=1, seed=1)), None))
    page, room = open_page(show.link("host"), TABLET), show.console.live.room
    wait_for(lambda: room.is_reachable)
    for name in "Show answers", "Start the quiz", "First question":
        read_and_tap(page.get_by_role("button", name=name).first)
    key = wait_for(room.timed_question).key
    assert not room.box.enter(key, room.people.browser(0), "القاهره", 1000)
    for name in "Close it now", "Confirm", "القاهره", "the answer":
        read_and_tap(page.get_by_role("button", name=name).first)
    wait_for(lambda: show.show.state.room.points == (100,))
