"""Getting a show ready: before there is one, after an edit, elsewhere, and on the next night."""

import asyncio
import os
import pty
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from aiohttp import ClientSession, WSServerHandshakeError
from PIL import Image

from tests.cli.running import TOAM
from tests.screens.x_servers import running
from tests.show.crew import Crew
from tests.store.helpers import Played, eventually, toam
from toam.evening import playing_out
from toam.launcher.booking import book_new
from toam.launcher.launcher import Launcher
from toam.launcher.options import Options, Screens
from toam.launcher.ready import make_ready
from toam.launcher.waiting import WaitingRoom
from toam.look.load import load_look
from toam.problem import Problem
from toam.rules.moves import END, NEXT
from toam.store.last_played import note_for, remember
from toam.store.request import Request
from toam.store.saved_show import SavedShow
from toam.web.remote import Remote
from toam.web.show_pages import ShowPages
from toam_hardware.rig import Web

EVENING, SHOW = Path("stick/quiz/evening.yaml"), Path("stick/friday.toam")
TYPED = """
title: Roof Night
look: style/look.yaml
packs: pack.csv
rules: rules.yaml
players: [Ada, Ben]
order:
  - slide: {picture: roof.png}
  - play: five-card-risk
"""
PACK = "statement,answer\n" + "".join(f"{n} is a number,true\n" for n in range(40))
OWN_LOOK, OWN_PACK = EVENING.parent / "style/look.yaml", EVENING.parent / "pack.csv"
ONE_GAME = {"game": "five-card-risk", "players": ("Ada", "Ben", "Cy"), "packs": (OWN_PACK,)}


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(playing_out, "TRIALS", 1)
    OWN_LOOK.parent.mkdir(parents=True)
    EVENING.write_text(TYPED)
    OWN_LOOK.write_text("reduced-motion: true\n")
    OWN_PACK.write_text(PACK)
    EVENING.with_name("rules.yaml").write_text("five-card-risk: {statements: 2}\n")
    Image.new("RGB", (40, 30), "red").save(EVENING.with_name("roof.png"))


def started(show=SHOW, look=None, moves=(), **request):
    """Gets it ready, makes the moves and notes it, as `toam play` would, and then closes it."""
    with Launcher() as launcher:
        ready = launcher.get_ready(
            Options(Request(**request), show, look=look, screens=Screens.NONE)
        )
        for move in moves:
            ready.show.commit(ready.show.prepare(move))
        ready.show.journal.close()
    remember(ready.played)
    return ready


def told(ready):
    return " ".join(each.text for each in ready.notices)


def go_to_another_computer(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(Path("another computer").absolute()))
    Path("media").mkdir()
    return Path(shutil.move("stick", "media/STICK")) / SHOW.name


@pytest.mark.slow
def test_a_page_is_served_before_there_is_a_show_and_the_same_server_then_carries_one():
    async def scenario(service):
        async with ClientSession() as session:
            assert "<html" in await (await session.get(f"{service.origin}/overlay")).text()
            with pytest.raises(WSServerHandshakeError, match="503"):  # and not as unpaired
                await Remote(f"{service.origin}/host#{'A' * 43}").connect(session)

            service.child.publish(("overlay",), {}, {"overlay": {"title": "Soon"}}, [])
            page = await let_in(Remote(f"{service.origin}/overlay"), session)
            while not page.views:
                await page.receive()
            assert page.views == {"view": {"title": "Soon"}}

            ready = launcher.get_ready(Options(Request(), SHOW, screens=Screens.NONE))
            console = Crew(ready.show).console
            with ShowPages(launcher.serve(settings, ready.look), console, ready.look):
                while "Three on a Match" not in str(page.views):
                    await page.receive()
            console.close()

    settings = Web("127.0.0.1:0")
    with Launcher() as launcher:
        service = launcher.serve(settings, load_look(None))
        eventually(lambda: service.origin)
        asyncio.run(scenario(service))


async def let_in(page, session):
    while True:
        try:
            return await page.connect(session)
        except WSServerHandshakeError:  # the server has not heard yet, and a page tries again
            await asyncio.sleep(0.01)


@pytest.mark.slow
def test_the_overlay_can_be_opened_while_a_new_show_waits_for_its_pack(monkeypatch):
    def wait(room, *_):
        eventually(lambda: launcher.web.origin)
        with build_opener(ProxyHandler({})).open(f"{launcher.web.origin}/overlay") as page:
            served.append((page.status, launcher.web))
        Path("late.csv").write_text(PACK)

    monkeypatch.setenv("SYSTEMD_EXEC_PID", str(os.getpid()))
    monkeypatch.setattr(os, "isatty", lambda stream: False)
    monkeypatch.setattr(WaitingRoom, "wait", wait)
    served, request = [], Request("five-card-risk", packs=(Path("late.csv"),))
    with Launcher() as launcher:
        ready = launcher.get_ready(Options(request, screens=Screens.NONE, web="127.0.0.1:0"))
        ready.show.journal.close()
        assert served == [(200, launcher.serve(Web("127.0.0.1:0"), ready.look))]


@pytest.mark.parametrize("name", ["evening.yaml", "pack.csv", "rules.yaml"])
def test_with_nobody_to_ask_an_edited_evening_resumes_and_says_so(name):
    practice = started(evening=EVENING, moves=[NEXT])
    assert "changed" not in told(started(evening=EVENING))
    with EVENING.with_name(name).open("a") as file:
        file.write("\n")
    for request in ({"evening": EVENING}, {}):
        ready = started(**request)
        assert ready.resumed and ready.played.fingerprint == practice.played.fingerprint
        assert f"{name} has changed" in told(ready)


def test_an_edited_pack_of_a_single_game_is_pointed_out_and_an_edited_look_is_simply_used():
    started(look=OWN_LOOK, **ONE_GAME)
    OWN_LOOK.write_text("title: Mended\n")
    assert (told(ready := started()), ready.look.title) == ("", "Mended")
    OWN_PACK.write_text(PACK.replace("true", "false"))
    assert "pack.csv has changed" in told(started(**ONE_GAME))


@contextmanager
def at_a_terminal(*arguments):
    ours, theirs = pty.openpty()
    command = (*TOAM, "play", "--screens", "none", *map(str, arguments))
    with (
        open(ours, "wb", buffering=0) as keys,  # noqa: PTH123
        open(theirs) as terminal,  # noqa: PTH123
        running(*command, stdin=terminal, stdout=subprocess.PIPE, text=True) as console,
    ):
        yield keys, lambda text: next(line for line in console.stdout if text in line)


@pytest.mark.slow
@pytest.mark.parametrize(("key", "title"), [(b"0", "Harvest Supper"), (b"7", "Roof Night")])
def test_at_a_terminal_an_edited_evening_offers_to_start_again_and_keeps_the_practice(key, title):
    started(evening=EVENING, moves=[NEXT])
    EVENING.write_text(TYPED.replace("Roof Night", "Harvest Supper"))
    with at_a_terminal("--evening", EVENING, "--show", SHOW) as (keys, sees):
        sees("evening.yaml has changed")
        sees("0 then C: Start again")
        keys.write(key + b"c")
        sees("Fingerprint")
    assert SavedShow(Path(note_for(None).show)).game.title == title
    assert SavedShow(SHOW).game.title == "Roof Night" and toam("verify", SHOW).status == 0


@pytest.mark.parametrize("naming_it", [False, True])
def test_on_another_computer_an_evening_keeps_its_look_and_pictures(naming_it, monkeypatch):
    started(evening=EVENING, moves=[NEXT])
    show = go_to_another_computer(monkeypatch)
    evening = show.parent / "quiz/evening.yaml"
    # The second time is after a crash there, with no options at all.
    for ready in (started(show, evening=evening if naming_it else None), started(None)):
        assert ready.resumed and ready.look.reduced_motion and told(ready) == ""
        assert ready.look.folder == evening.parent.absolute()


def test_on_another_computer_a_look_that_was_named_by_option_is_kept_too(monkeypatch):
    started(look=OWN_LOOK, **ONE_GAME)
    assert started(go_to_another_computer(monkeypatch)).look.reduced_motion


def test_a_show_that_comes_without_its_files_goes_on_and_says_what_is_left_out(monkeypatch):
    started(evening=EVENING, moves=[NEXT])
    show = go_to_another_computer(monkeypatch)
    late = (show.parent / "quiz").rename("late")
    ready = started(show)
    assert ready.resumed and [each.device for each in ready.notices] == ["look", "pictures"]
    assert started(show, evening=late / "evening.yaml").look.reduced_motion


def test_the_next_night_after_an_evening_plays_its_running_order_again():
    started(evening=EVENING, moves=[NEXT, END])
    saturday = started(Path("saturday.toam"), carry=SHOW)
    assert saturday.show.game.title == "Roof Night" and saturday.look.reduced_motion
    assert started(Path("saturday.toam"), carry=SHOW).resumed
    EVENING.unlink()
    done = toam("play", "--carry", SHOW, "--show", "sunday.toam", "--screens", "none")
    assert done.status == 2 and "evening.yaml. Give --evening FILE" in done.err


def test_the_next_night_has_the_same_packs_and_look_or_says_that_it_has_not():
    friday = started(look=OWN_LOOK, moves=[NEXT, END], **ONE_GAME)
    saturday = started(Path("saturday.toam"), carry=SHOW)
    assert saturday.show.pack == friday.show.pack and saturday.look.reduced_motion
    OWN_PACK.unlink()
    assert "packs are missing or used up" in told(started(Path("sunday.toam"), carry=SHOW))


def test_last_nights_packs_are_not_left_out_for_want_of_a_font():
    started(moves=[NEXT, END], **ONE_GAME)
    OWN_PACK.write_text(PACK.replace("number", "\U00030000"))
    options = Options(Request(carry=SHOW), Path("saturday.toam"), screens=Screens.NONE)
    with Launcher() as launcher, pytest.raises(Problem, match="no font on this computer"):
        make_ready(book_new(options), launcher.open_rig)


@pytest.mark.slow
def test_a_qualifier_with_no_web_is_pointed_out_at_start_up():
    EVENING.write_text(TYPED + "  - qualifier\n")
    with Played("--evening", EVENING) as console:
        console.sees("-- ")
    assert "! Web is off, so no phone can play “Qualifier”" in console.log
