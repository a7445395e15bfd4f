"""A console in real time, with mock buttons and its real web server on a free loopback port."""

import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack

from tests.ports import free_port
from tests.rules.helpers import facts_of
from tests.show.crew import staged_setup
from toam.host.menus import Services
from toam.launcher.evening_look import look_for
from toam.look.load import load_look
from toam.running.console import Console
from toam.running.thread import ShowThread
from toam.show.presentation import Presentation
from toam.store.starting import create_show
from toam.web.service import WebService
from toam.web.show_pages import ShowPages
from toam_hardware.mock import MockHardware
from toam_hardware.rig import Web

PATIENCE = 60


def wait_for(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Studio(ExitStack):
    def __init__(
        self, show=None, *, web=None, links=None, how=None, buttons=None, look=None, **setup
    ):
        """`web` holds the rig's web settings. `setup` is as for `staged_setup`.

        Every page comes from this computer, so the room's may share an address unless `web` says.
        """
        super().__init__()
        wake = threading.Event()
        wired = {} if buttons is None else {"buttons": buttons}
        self.rig = MockHardware(wake.set, time.monotonic, **wired)
        self.show = show or create_show(staged_setup(**setup), None)
        self.console = Console(
            self.show,
            self.rig,
            time.monotonic,
            Presentation(**(how or {})),
            Services(words=load_look(look).words),
        )
        settings = Web(
            **{"listen": f"127.0.0.1:{free_port()}", "shared_addresses": True} | (web or {})
        )
        self.callback(self.console.close)
        service = self.enter_context(WebService(settings, load_look(look), wake.set))
        own = look_for(self.show, load_look(look))
        self.web = self.enter_context(ShowPages(service, self.console, own, links))
        self.thread = self.enter_context(ShowThread(self.console, wake))
        wait_for(lambda: any(each.device == "web" for each in self.console.health))

    def link(self, channel):
        """A private link, such as "host" or "podium/0", or a public path such as "/"."""
        return self.web.origin + channel if channel[0] == "/" else self.web.links.url(channel)

    def call(self, function, *arguments):
        """On the show's thread: `studio.call(studio.console.move, NEXT)`."""
        result = Future()

        def run():
            try:
                result.set_result(function(*arguments))
            except Exception as error:
                result.set_exception(error)

        self.thread.post(run)
        return result.result(PATIENCE)

    def move(self, *scripts):
        """Moves as a rehearsal script spells them: `studio.move("next", "category 1")`."""
        for text in scripts:
            self.call(self.console.move, self.show.game.book.parse(text))

    @property
    def facts(self):
        return self.call(lambda: facts_of(self.show.game, self.show.state))
