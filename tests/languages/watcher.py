"""Plays a show on virtual time, with its mishaps, and keeps all that its guests could read."""

from collections import deque
from types import SimpleNamespace

from msgspec import Raw, json
from msgspec.structs import replace

from tests.look.readers import drawn_in
from tests.show.crew import Crew
from toam.demo.crowd import Crowd
from toam.demo.director import Performance
from toam.demo.entrants import ComputerEntrants
from toam.games.registry import kind_of
from toam.host.menus import Services
from toam.rules.forms import Form
from toam.rules.moves import NEXT, WITHDRAW
from toam.show import commands
from toam.show.room.sent import AskName, Give, JoinTable, Sent
from toam.web.messages import Caller, Tap, Tapped
from toam.web.room import messages as room
from toam.web.show_pages import ShowPages
from toam_hardware.rig import Web

ORIGIN = "http://192.168.1.5:8080"
GUEST = "f" * 20


class NoServer(SimpleNamespace):
    """It stands in for the web server's process, and keeps the views that it would be sent."""

    def __init__(self):
        super().__init__(settings=Web(), run="", origin=ORIGIN, room_origin=ORIGIN, listening=True)
        self.inbox, self.child, self.views = deque(), self, {}

    def status(self):
        return None

    def set_pictures(self, files):
        pass

    def publish(self, roles, keys, views, replies):
        self.views = views


class Watcher:
    def __init__(self, show, look, screen):
        self.screen, self.server = screen, NoServer()
        self.crew = Crew(show, services=Services(words=look.words))
        self.console = self.crew.console
        self.pages = ShowPages(self.server, self.console, look)
        self.read = {"big screen": set(), "overlay": set(), "podium": set(), "room": set()}
        self.refusals, self.phases = set(), set()

    @property
    def texts(self):
        return self.refusals.union(*self.read.values())

    def play(self):
        crew, show = self.crew, self.console.show
        players = kind_of(show.setup.game).computer_players(show.pack)
        entrants = ComputerEntrants(self.console.live.room, players)
        crowd = Crowd(self.console, entrants, hosted=lambda: False)

        def on_scene():
            self._look()
            for _ in crowd.answer():
                pass
            if (phase := (crew.screen.game, crew.view.phase)) not in self.phases:
                self.phases.add(phase)
                self._tap_wrongly()
                self._interrupt()
                crew.wait(1)  # for the keys, which have just changed

        with self.pages:
            for seconds in Performance(self.console, crew.rig, 1, on_scene).direct():
                crew.wait(seconds)
                if self.console.live.reveal:
                    self._look()
        assert not self.console.faults.traces
        return self

    def _look(self):
        everyone = self.console.show.state.everyone()
        phones = self.pages.sides["podium"]
        phones.present = tuple(Caller(f"podium/{each.who}", "", "") for each in everyone)
        self.console.publish()
        self.pages.refresh()
        self.pages.tick(self.crew.clock())
        views, frame = self.server.views, replace(self.crew.screen, fingerprint="0", seal="0")
        self.read["big screen"].update(self.screen.texts(frame, frame.revealed + 5))
        self.read["overlay"].update(drawn_in(views["overlay"]))
        self.read["podium"].update(drawn_in(tuple(views[each.channel] for each in phones.present)))
        public = tuple(views[each] for each in (room.PUBLIC, room.BOARD, room.TABLES, room.DOOR))
        self.read["room"].update(drawn_in(public), views[room.NAMES].prizes.values())

    def _tap_wrongly(self):
        now, live = self.crew.clock(), self.console.live
        moves = [NEXT, *map(_out_of_range, filter(_can_be_filled, live.latest.controls.forms))]
        bodies = [{"type": "buzz"}, *({"type": "play", "move": each} for each in moves)]
        for caller in self.pages.sides["podium"].present:
            for body in bodies:
                for step in (live.show.last.number, 0):
                    tap = Tap(0, "", step, now, Raw(json.encode(body)))
                    self.refusals.add(
                        self.pages.sides["podium"].tapped(Tapped(caller, tap, now)).reason
                    )
        answers = (Give(each.key, 99) for each in live.room.part.questions)
        wrong = (Give("gone", 0), AskName(""), JoinTable(99), *answers)
        taps = tuple((Sent(GUEST, each, now), None) for each in wrong)
        batch = room.Batch("", (*taps, (taps[0][0], now - 1)), (), ())
        self.refusals.update(self.pages.sides["room"].asked(Raw(json.encode(batch))).reasons)

    def _interrupt(self):
        """Each is looked at, and then taken back."""
        console, state = self.console, self.console.show.state
        seated = [each.name for each in state.seats if each]
        mishaps = [
            (commands.Pause(""), commands.CarryOn()),
            (commands.ShowLeaders(True), commands.ShowLeaders(False)),
            *((commands.Make(WITHDRAW(name)), commands.Undo(1)) for name in seated[:1]),
        ]
        for mishap, remedy in mishaps:
            if console.do(mishap).outcome == "done":
                self._look()
                assert console.do(remedy).outcome == "done"
                self._look()


def _can_be_filled(form: Form):
    return form.podium is not None and form.fields and form.move


def _out_of_range(form: Form):
    return form.filled(*("я" if each.kind == "text" else each.most + 1 for each in form.fields))
