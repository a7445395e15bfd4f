"""One answer counts for each network address. Loopback's many addresses stand for phones."""

import asyncio
import shutil
from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession, TCPConnector

from tests.show.crew import staged_setup
from tests.web.studio import PATIENCE, wait_for
from tests.web.test_guests import DONE, Guest, right
from tests.web.test_room import RISK, TO_A_STATEMENT
from toam.show import commands
from toam.show.room.naming import waiting_names
from toam.store.resuming import resume_show
from toam.store.show_file import ShowFile
from toam.store.starting import create_show
from toam.web import limits
from toam.web.slips import every_link

pytestmark = pytest.mark.slow
APART = {"shared_addresses": False}


def run(show, scenario):
    """The scenario is given a function that opens a new browser on the phone with that number."""

    async def with_phones():
        async with AsyncExitStack() as stack, asyncio.timeout(PATIENCE):

            async def browser(phone, guest=None):
                connector = TCPConnector(local_addr=(f"127.0.0.{phone + 10}", 0))
                session = await stack.enter_async_context(ClientSession(connector=connector))
                return await (guest or Guest(show)).connect(session)

            await scenario(browser)

    asyncio.run(with_phones())


def answered(show):
    room = show.console.live.room
    return room.box.count(room.part.questions[-1].key)


def test_many_browsers_on_one_phone_are_one_answer_one_name_and_one_person(studio, tmp_path):
    show = studio(create_show(staged_setup(game=RISK), tmp_path / "s.toam"), web=APART)
    show.move(*TO_A_STATEMENT)

    async def scenario(browser):
        honest = await browser(1)
        assert await honest.pick(right(show)) == DONE
        for n in range(limits.MOST_AT_ONE_ADDRESS + 4):
            page = await browser(2)
            assert await page.pick(n % 2) == DONE
            assert await page.tap({"type": "name", "name": f"Name {n}"}) == DONE
            assert (await page.tap({"type": "name", "name": " "}))["outcome"] == "refused"
        assert answered(show) == 2
        assert [each.name for each in waiting_names(show.console.live.room)] == [f"Name {n}"]
        show.move("answer true", "next")
        await honest.scores(100)

    run(show, scenario)
    assert len(show.console.live.room.people.register.keys) == 2
    assert b"127.0.0." not in (tmp_path / "s.toam").read_bytes()


def test_a_newer_browser_takes_the_turn_and_nothing_else(studio):
    show = studio(game=RISK, web=APART)
    show.move(*TO_A_STATEMENT)

    async def scenario(browser):
        older = await browser(1)
        await older.pick(right(show))
        show.move("answer true", "next", "next")
        await older.scores(100)
        await older.until("mine", lambda mine: not mine["answers"])
        await older.pick(0)
        newer = await browser(1)
        mine = await older.until("mine", lambda mine: "displaced" in mine)
        assert (older.views["view"]["own"]["points"], mine["answers"], answered(show)) == (
            100,
            {},
            0,
        )
        assert (await newer.until("view"))["own"]["points"] == 0
        assert await newer.pick(1) == DONE

        await browser(1, older)  # back after a drop, which is not a newer browser
        assert "Another browser" in (await older.pick(0))["reason"]
        assert answered(show) == 1
        assert await older.tap({"type": "turn"}) == DONE
        assert await older.pick(0) == DONE
        await newer.until("mine", lambda mine: "displaced" in mine and not mine["answers"])
        assert answered(show) == 1

    run(show, scenario)


@pytest.mark.parametrize("killed", ["server", "console"])
def test_a_restart_gives_no_phone_a_second_answer(killed, studio, tmp_path):
    before, after = tmp_path / "before", tmp_path / "after"
    before.mkdir()
    stored = create_show(staged_setup(game=RISK), before / "s.toam")
    show = studio(stored, web=APART, links=before / "links")
    show.move(*TO_A_STATEMENT)

    async def first(browser):
        for phone in (1, 2):
            assert await (await browser(phone)).pick(right(show)) == DONE

    run(show, first)
    assert b"127.0.0." not in (before / "s.toam").read_bytes()
    if killed == "server":
        server = show.web.service.child.process
        server.kill()
        wait_for(lambda: show.web.service.child.process is not server and show.web.listening)
    else:
        shutil.copytree(before, after, ignore=shutil.ignore_patterns("tmp*"))
        show = studio(resume_show(after / "s.toam"), web=APART, links=after / "links")

    async def second(browser):
        assert await (await browser(2)).pick(1 - right(show)) == DONE
        assert answered(show) == 2

    run(show, second)
    show.move("answer true", "next")
    room = show.console.live.room
    assert room.split(room.part.questions[0]) == (1, 1)
    wait_for(lambda: not ShowFile(show.show.journal.path).pending())


def test_once_sharing_is_stopped_the_next_answer_is_the_only_one(studio):
    show = studio(game=RISK, web=APART)
    show.move(*TO_A_STATEMENT)
    show.call(show.console.do, commands.ShareAddresses(True))

    async def scenario(browser):
        for _ in range(3):
            page = await browser(1)
            assert await page.pick(0) == DONE
        assert answered(show) == 3
        show.call(show.console.do, commands.ShareAddresses(False))
        assert await page.pick(1) == DONE
        assert answered(show) == 1

    run(show, scenario)


def test_the_host_is_told_when_phones_share_an_address_and_can_allow_it(studio):
    show = studio(game=RISK, web=APART)
    show.move(*TO_A_STATEMENT)

    async def scenario(browser):
        phones = [await browser(1) for _ in range(5)]
        await phones[0].until("mine", lambda mine: "displaced" in mine)
        wait_for(lambda: "D 5 8 8" in str(show.console.frame.host.warnings))
        for key in "D588C":
            show.rig.key(key)
            await asyncio.sleep(0.4)  # or the second 8 would be a doubled press
        for phone in phones:
            await phone.until("mine", lambda mine: "displaced" not in mine)
            assert await phone.pick(0) == DONE
        assert answered(show) == 5
        wait_for(lambda: "D 5 8 8" not in str(show.console.frame.host.warnings))

    run(show, scenario)
    assert show.show.last.settings.shared_addresses


def test_a_new_browser_does_not_bring_a_phone_endless_names(studio):
    show = studio(web=APART)

    async def scenario(browser):
        for n in range(limits.MOST_REFUSALS_AT_ONE_ADDRESS):
            page = await browser(1)
            assert await page.tap({"type": "name", "name": f"Rude {n}"}) == DONE
            show.call(show.console.do, commands.RuleOnAllNames(n + 1, approved=False))
            await page.until("mine", lambda mine: "refused" in mine)
        name = {"type": "name", "name": "Ann"}
        assert "another name" in (await (await browser(1)).tap(name))["reason"]
        assert await (await browser(2)).tap(name) == DONE

    run(show, scenario)


def test_the_room_can_have_another_address_than_the_crew(studio):
    show = studio(web={"room_address": "room.test"})
    room = show.web.origin.replace("127.0.0.1", "room.test") + "/"
    wait_for(lambda: show.console.frame.audience.room.url == room)
    links = dict(every_link(show.web.links))
    assert links["The room"] == room and links["The host"].startswith("http://127.0.0.1:")

    async def fetch():
        async with ClientSession() as session:
            return (await session.get(show.link("/"), headers={"Host": "room.test"})).status

    assert asyncio.run(fetch()) == 200
