"""Joins a live show to the rig, the host's places and the outputs. One thread calls it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from toam.host.link import Frame, Privacy
from toam.host.menus import Services
from toam.host.place import HostPlace
from toam.host.view import host_view
from toam.rules.controls import Lamps
from toam.rules.history import CLOSE, REDO, UNDO
from toam.rules.moves import Move, Refusal
from toam.running import answer_buttons
from toam.running.health import StorageHealth
from toam.show import commands
from toam.show.commands import Action, Command, Reply, Sender
from toam.show.cue_bus import CueBus, Output
from toam.show.dispatch import Dispatcher
from toam.show.faults import Faults
from toam.show.lamps import lamp_output
from toam.show.live import LiveShow
from toam.show.presentation import Presentation
from toam.show.role_views import audience_view
from toam.show.views import AudienceView, HostView, Status
from toam.store.show import Show
from toam_hardware.interface import Hardware, KeyPress, Press, RigError

MAIN_PLACE = "console"  # the keypad, with the window or terminal that the console started with
CONSOLE = Sender("host", "the console itself")
NO_INPUTS: Sequence[Press | KeyPress] = ()
MOVES_BY_NAME: dict[Move, Action] = {UNDO: commands.Undo(), REDO: commands.Redo()}


class Companion(Protocol):
    """A companion is optional, and works on the show's thread after the buttons are dealt with."""

    def tick(self, now: float) -> None: ...

    def due(self) -> float | None: ...


class Console:
    def __init__(
        self,
        show: Show,
        hardware: Hardware,
        clock: Callable[[], float],
        presentation: Presentation | None = None,
        services: Services | None = None,
        outputs: Mapping[str, Output] | None = None,
    ) -> None:
        self.show = show
        self.hardware = hardware
        self.clock = clock
        self.faults = Faults()
        self.cues = CueBus(self.faults)
        for name, output in {"lamp": lamp_output(hardware), **(outputs or {})}.items():
            self.cues.subscribe(name, output)
        self.services = services or Services()
        how, undrawable = presentation or Presentation(), self.services.undrawable
        made_up = show.setup.made_up or self.services.words.made_up_names()
        self.live = LiveShow(show, how, self.cues, self.faults, clock, undrawable, made_up)
        self.dispatcher = Dispatcher(self.live, self._rewire)
        self.places: dict[str, HostPlace] = {}
        self.frames: dict[str, Frame] = {}  # by place
        self.companions: list[Companion] = []
        self.health: list[Status] = []
        self.more_health: Callable[[], list[Status]] = list
        self.media_health: Callable[[], list[Status]] = list
        self._reports: dict[str, Status] = {}
        self._placements = 0
        self._answer_buttons = answer_buttons.AnswerButtons(self.live)
        self._storage_health = StorageHealth(self.live)
        for button, spare in self.live.settings.rewired:
            with suppress(RigError):  # the rig file has since been mended
                hardware.reassign(button, spare)
        self.host = self.open_place(MAIN_PLACE)

    @property
    def frame(self) -> Frame:
        return self.frames[MAIN_PLACE]

    @property
    def finished(self) -> bool:
        return self.dispatcher.ending is not None

    def open_place(self, name: str) -> HostPlace:
        place = self.places[name] = HostPlace(
            name, self.live, self.dispatcher, self.services, self.hardware.buttons, self._buzz
        )
        self.publish()
        return place

    def close_place(self, name: str) -> None:
        del self.places[name]
        self.submit(Command(Sender("host", name), 0, commands.HoldClock(False), self.clock()))

    def submit(self, command: Command) -> Reply:
        """Takes a command from anywhere but the rig or a host's keys."""
        reply = self.dispatcher.submit(command)
        self.live.judge_presses()
        self.publish()
        return reply

    def do(self, action: Action) -> Reply:
        """Sends a command of the console's own, or of a script, meant for the present step."""
        return self.submit(Command(CONSOLE, self.show.last.number, action, self.clock()))

    def move(self, move: Move) -> None:
        """Makes a move by name, past the keys and their confirmation. Raises Refusal."""
        reply = self.do(MOVES_BY_NAME.get(move) or commands.Make(move))
        if reply.outcome != "done":
            raise Refusal(reply.reason)

    def tick(self) -> None:
        """Takes the inputs and lets time pass. A part that fails does not keep the rest waiting."""
        now, attempt = self.clock(), self.faults.attempt
        if later := self.show.journal.versions.later_steps():
            self.do(commands.ChooseVersion(later.rows[-1].seal, take=True))
        inputs = attempt(lambda: self.hardware.poll(now), NO_INPUTS)
        attempt(lambda: self._presses([each for each in inputs if isinstance(each, Press)]), None)
        for each in inputs:
            if isinstance(each, KeyPress):
                self.host.press(each.key, each.at)
        settled = attempt(self.hardware.settled, now)
        changed = attempt(lambda: self.live.tick(self.clock(), settled), True)
        if inputs or changed or self._a_place_is_due() or self._check_health(now) != self.health:
            self.publish()
        for companion in self.companions:
            attempt(partial(companion.tick, self.clock()), None)

    def due(self) -> float | None:
        others = (self.hardware.due, *(each.due for each in self.companions))
        times = (
            *(each.due() for each in self.places.values()),
            *self.live.due(self.clock()),
            *(self.faults.attempt(due, None) for due in others),
        )
        return min((each for each in times if each is not None), default=None)

    def _a_place_is_due(self) -> bool:
        return any((due := each.due()) and due <= self.clock() for each in self.places.values())

    def _presses(self, presses: list[Press]) -> None:
        live, choices = self.live, []
        for press in presses:
            kind = press.button.rstrip("0123456789")
            podium = int(press.button[len(kind) :]) - 1
            if live.holding:
                live.test_button(kind, podium)
            elif kind == "buzzer" and not live.buzzers.are_phones:
                self._from_podium(podium, commands.Buzzer(), press.at)
            elif kind in answer_buttons.KEYS:
                choices.append((podium, kind, press.at))
        if presses:
            live.judge_presses()
        for podium, kind, at in choices:
            if move := self._answer_buttons.press(podium, kind, at):
                self._from_podium(podium, commands.Make(move), at)

    def _from_podium(self, podium: int, action: Action, at: float) -> None:
        sender = Sender("podium", "buttons", podium)
        self.dispatcher.submit(Command(sender, self.live.showing.step_shown_at(at), action, at))

    def _buzz(self, podium: int, at: float) -> None:
        self._presses([Press(f"buzzer{podium + 1}", at)])

    def _rewire(self, button: str, spare: str) -> None:
        try:
            self.hardware.reassign(button, spare)
        except RigError as error:
            raise Refusal(str(error)) from None

    def typed(self, key: str, at: float, position: str = "", place: str = MAIN_PLACE) -> None:
        self.places[place].typed(key, at, position)
        self.publish()

    def clicked(self, key: str, at: float, place: str = MAIN_PLACE) -> None:
        self.places[place].clicked(key, at)
        self.publish()

    def drawn(self, step: int, at: float, picture: str = "") -> None:
        live = self.live
        awaited = live.buzzers.gate == "big screen" or live.showing.screen_is_starting
        if awaited or picture != live.picture.drawn:
            self.live.phase.drawn(step, at, picture)
            self.live.judge_presses()
            self.publish()

    def placed(self, privacy: Privacy, lost: bool, place: str = MAIN_PLACE) -> None:
        self.places[place].moved(privacy)
        self._placements += 1
        if lost:
            self.do(commands.Pause("Play is paused: a monitor was lost"))
        self.publish()

    def report(self, status: Status) -> None:
        self._reports[status.device] = status

    def stop(self) -> None:
        self.do(commands.Close("close"))

    def close(self) -> None:
        self.live.cues.resting = Lamps()
        self.faults.attempt(lambda: self.live.cues.rest("close", self.clock()), None)
        self.cues.close()
        if self.show.over and self.show.last.move != CLOSE:
            self.show.pending.clear()  # names that nobody approved do not go round with the file
            self.show.commit(self.show.prepare(CLOSE))
        self.show.journal.close()

    def _check_health(self, now: float) -> list[Status]:
        def devices() -> Iterable[Status]:
            return (Status(each.device, each.ok, each.text) for each in self.hardware.health(now))

        def ask(source: Callable[[], Iterable[Status]]) -> list[Status]:
            return self.faults.attempt(lambda: list(source()), [])

        sources = (
            devices,
            self._storage_health,
            self.cues.health,
            self._reports.values,
            self.media_health,
            self.more_health,
        )
        health = [status for source in sources for status in ask(source)]
        return [*health, *filter(None, [self.faults.status])]

    def publish(self) -> None:
        """Make each place's frame. One that cannot be made is left bare, and the keys work on."""
        show, faults = self.show, self.faults
        for place in self.places.values():
            faults.attempt(place.catch_up, None)
        faults.attempt(self._answer_buttons.catch_up, None)
        self.health = self._check_health(self.clock())
        called = next(filter(None, (each.called for each in self.places.values())), None)
        covered = AudienceView(step=show.last.number, game=show.game.name, title=show.game.title)
        audience = faults.attempt(lambda: audience_view(self.live, called), covered)
        swaps, finished = self.live.settings.swaps, self.finished
        self.frames = {
            name: Frame(audience, self._host_view(place), swaps, self._placements, finished)
            for name, place in self.places.items()
        }

    def _host_view(self, place: HostPlace) -> HostView:
        try:
            view = host_view(place, self.health)
            place.shown(view.keys)
        except Exception as error:
            warning = f"The console {self.faults.record(error).text}"
            view = HostView(
                title=self.show.game.title, heading="Internal error", warnings=(warning,)
            )
        return view
