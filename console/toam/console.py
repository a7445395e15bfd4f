"""The console: inputs in, frames out. One thread calls it, and passes in the time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from toam.host import keyboard
from toam.host.keypad import Keypad
from toam.host.menus import Offers, Services
from toam.host.view import host_view, storage_health
from toam.rules.controls import LETTERS, Pictures
from toam.rules.history import CLOSE
from toam.rules.moves import Move, Refusal
from toam.show.effects import Effects
from toam.show.frames import AudienceFrame, Frame, Privacy, Speaker, Status
from toam.show.play import Play
from toam.store.show import Show
from toam_hardware.interface import Hardware, KeyPress, Press, RigError

BUTTON_KEYS = {"yes": "A", "no": "B"}
# A key that comes this soon after a contestant changed its meaning was meant the old way.
REACTION_SECONDS = 0.4
CUT_OFF_SECONDS = 1.2
CUT_OFF = "Play has moved on. Stop pressing keys for a second, and they will work again."


@dataclass(frozen=True)
class Presentation:
    audience_screen: bool = False
    host_window: bool = False
    speaker: Speaker | None = None
    reduced_motion: bool = False
    lockout: float = 0.25
    pictures: Pictures = LETTERS
    facilities: Callable[[], list[Status]] = list  # the health of such things as sound


class Console:
    def __init__(
        self,
        show: Show,
        hardware: Hardware,
        clock: Callable[[], float],
        presentation: Presentation | None = None,
        services: Services | None = None,
    ) -> None:
        how = presentation or Presentation()
        self.show = show
        self.hardware = hardware
        self.clock = clock
        effects = Effects(hardware, how.speaker, how.audience_screen, not how.reduced_motion)
        self.play = Play(show, effects, clock, how.lockout, how.audience_screen)
        self.offers = Offers(self.play, hardware, services or Services())
        self.offers.privacy = "unconfirmed" if how.host_window else "private"
        self.keypad = Keypad(self.offers.floor, self.offers.menu)
        self._doubles = keyboard.Doubles()
        self._held_buzzer_keys = [keyboard.Doubles(window=0) for _ in keyboard.BUZZERS]
        self._how = how
        self._reports: dict[str, Status] = {}
        self._health: list[Status] = []
        self._message = ""
        self._deaf_until = self._cut_off_until = 0.0
        self._placements = 0
        self._position = self._where()
        for button, spare in show.last.studio.rewired:
            with suppress(RigError):  # the rig file has since been mended
                hardware.reassign(button, spare)
        self.frame = self._frame()

    def move(self, move: Move) -> None:
        """A move by name, past the keys and their confirmation. Raises Refusal."""
        self.play.move(move)
        self._catch_up(by_host=True)
        self.publish()

    def tick(self) -> None:
        now = self.clock()
        inputs = self.hardware.poll(now)
        if inputs:
            self._presses([each for each in inputs if isinstance(each, Press)])
        for each in inputs:
            if isinstance(each, KeyPress):
                self._key(each.key, each.at)
        changed = self.play.tick(self.clock(), self.hardware.settled())
        health = self._check_health(now)
        if inputs or changed or health != self._health:
            self._health = health
            self.publish()

    def due(self) -> float | None:
        times = (self.hardware.due(), *self.play.due(self.clock()))
        return min((each for each in times if each is not None), default=None)

    def _check_health(self, now: float) -> list[Status]:
        devices = (Status(h.device, h.ok, h.text) for h in self.hardware.health(now))
        storage = storage_health(self.show.journal)
        return [*devices, *storage, *self._how.facilities(), *self._reports.values()]

    def _presses(self, presses: list[Press]) -> None:
        play, others = self.play, []
        for press in presses:
            kind = press.button.rstrip("0123456789")
            podium = int(press.button[len(kind) :]) - 1
            if play.studio.holding:
                play.tested = (
                    f"Spare button {podium + 1} works."
                    if kind == "spare"
                    else f"Podium {podium + 1}: the {kind} button works."
                )
                if kind != "spare":
                    play.effects.flash(podium, self.clock())
            elif kind == "buzzer":
                play.judge.press(podium, press.at)
            elif kind in BUTTON_KEYS:
                others.append((podium, BUTTON_KEYS[kind], press.at))
        play.judge_presses()
        for podium, key, at in others:
            play.podium_button(podium, key, at)

    def _key(self, key: str, at: float) -> None:
        self._catch_up()
        if self._swallows(at) or at < self._deaf_until:
            return
        if self.keypad.entry and (key.isdigit() or key == "B"):
            self._doubles.forget()
        elif not self._doubles.counts(key, at):
            return
        with self._refusals():
            if key == "C" and at < self.play.effects.revealed and not self.keypad.busy:
                self.play.effects.skip(self.clock())
            else:
                self.keypad.press(key)
                self._keep_keyboard_for_buzzing()
        self._catch_up(by_host=True)

    def _keep_keyboard_for_buzzing(self) -> None:
        entry, live = self.keypad.entry, self.play.controls.race and not self.play.studio.holding
        if entry and entry.ask.kind == "text" and live and "buzzer1" not in self.hardware.buttons:
            self.keypad.reset()
            raise Refusal("The keyboard is the buzzers just now. To type, pause first with D 6.")

    def _swallows(self, at: float) -> bool:
        """The rest of a name or an amount that was cut off must not become a ruling."""
        if at >= self._cut_off_until:
            return False
        self._cut_off_until, self._message = at + CUT_OFF_SECONDS, CUT_OFF
        return True

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        self._message = ""
        try:
            yield
        except Refusal as refusal:
            self._message = str(refusal)

    def typed(self, key: str, at: float, position: str = "") -> None:
        if key == "escape":
            self._escape()
        elif not self._swallows(at):
            self._keyboard(key, position, at)
        self.publish()

    def _keyboard(self, key: str, position: str, at: float) -> None:
        entry, name = self.keypad.entry, keyboard.key_name(key, position)
        if entry and entry.ask.kind == "text" and len(key) <= 1:
            self._doubles.forget()
            self.keypad.type(key)
        elif name in keyboard.BUZZERS:
            self._buzzer_key(keyboard.BUZZERS[name], at)
        elif name in keyboard.KEYPAD:
            self._key(keyboard.KEYPAD[name], at)

    def _buzzer_key(self, podium: int, at: float) -> None:
        button, race = f"buzzer{podium + 1}", self.play.controls.race
        if not self._held_buzzer_keys[podium].counts(button, at):
            return
        if button not in self.hardware.buttons:
            self._presses([Press(button, at)])
        elif race and not (self.play.studio.holding or self.play.held):
            with self._refusals():
                self.play.move(race.moves[podium])

    def _escape(self) -> None:
        self._doubles.forget()
        if self.keypad.busy:
            self.keypad.reset()
        elif self.show.over and not self.show.journal.unsaved:
            self.offers.ending = "close"
        else:
            self.keypad.choose(self.offers.closing("close"))

    def drawn(self, step: int, at: float) -> None:
        was_closed = self.play.buzzers_closed
        self.play.drawn(step, at)
        if was_closed:
            self.play.judge_presses()
            self.publish()

    def placed(self, privacy: Privacy, lost: bool) -> None:
        self.offers.privacy, self.offers.confirmed = privacy, False
        self._placements += 1
        self.keypad.pending = None  # a confirmation under way was about the old place
        if lost:
            self.play.hold("Play is paused: a monitor was lost")
        self.publish()

    def report(self, status: Status) -> None:
        self._reports[status.device] = status

    def stop(self) -> None:
        self.offers.ending = self.offers.ending or "close"
        self.publish()

    def close(self) -> None:
        self.hardware.light(frozenset())
        if self.show.over and self.show.last.move != CLOSE:
            self.show.commit(self.show.prepare(CLOSE))
        self.show.journal.close()

    def _where(self) -> tuple[int, bool]:
        return self.show.last.origin, self.play.studio.holding

    def _catch_up(self, by_host: bool = False) -> None:
        """What the host had begun was meant for a moment that has passed."""
        if self._position != self._where():
            now, self._message = self.clock(), ""
            if by_host:
                self._doubles.count_from(now)
            elif self.keypad.busy:
                self._cut_off_until, self._message = now + CUT_OFF_SECONDS, CUT_OFF
            elif any(desk.name for desk in self.play.controls.decisions):
                self._deaf_until = now + REACTION_SECONDS
            self._position = self._where()
            self.offers.first_desk()
            self.keypad.reset()

    def publish(self) -> None:
        self._catch_up()
        self.frame = self._frame()

    def _frame(self) -> Frame:
        play, pending = self.play, self.keypad.pending
        audience = AudienceFrame(
            step=self.show.last.number,
            view=play.view,
            before=play.before,
            started=play.started,
            revealed=play.effects.revealed,
            lit=str(pending.move) if pending and pending.move and not self.keypad.path else "",
            clock=play.countdown.face() if play.countdown else None,
            holding=play.studio.holding,
            rehearsal=self.show.setup.rehearsal,
            fingerprint=self.show.journal.fingerprint,
        )
        prompt = self.show.game.prompt(self.show.state, self._how.pictures)
        host = host_view(play, prompt, self.keypad, self.offers, self._health, self._message)
        finished = self.offers.ending is not None
        return Frame(audience, host, play.studio.swaps, self._placements, finished)
