"""Live play: one move after another, with the buzzers, clock and reveal that go with each."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from toam.rules.controls import Race
from toam.rules.history import REDO, UNDO, Buzz, ConsoleSettings, Step
from toam.rules.moves import TIMEOUT, Move, Refusal
from toam.rules.questions import Pack
from toam.rules.views import View
from toam.show.countdown import Countdown
from toam.show.effects import Effects
from toam.show.judge import Judge, Verdict
from toam.store.show import Show

RECENT = 8
SETTLING_POLL = 0.002


class Play:
    def __init__(
        self,
        show: Show,
        effects: Effects,
        clock: Callable[[], float],
        lockout: float,
        audience_screen: bool,
    ) -> None:
        self.show = show
        self.effects = effects
        self.judge = Judge(lockout)
        self.recent: deque[str] = deque(maxlen=RECENT)
        self.buzz: Buzz | None = None
        self.view: View = show.game.audience(show.state)
        self.before: View | None = None
        self.started = 0.0
        self.tested = ""  # the last button pressed behind the holding screen
        self._clock = clock
        self._audience_screen = audience_screen
        self._race: Race | None = None  # it outlasts its phase, to time the runner-up
        self._opens_when_drawn: int | None = None
        # What is to happen whenever the holding screen is down.
        self._buzzers_wanted = self._clock_wanted = False
        self._decision_shown = 0.0
        for number in range(max(0, show.last.number - 2 * RECENT), show.last.number + 1):
            self._remember(show.step(number))
        self._apply_volume()
        self.effects.present((), show.game.lamps(show.state), clock())
        self._arrive(interrupted=True)

    @property
    def studio(self) -> ConsoleSettings:
        return self.show.last.studio

    def move(self, move: Move) -> None:
        """The host's, a contestant's or a script's. Raises Refusal."""
        step, race = self.show.prepare(move), self.controls.race
        if race and move in race.moves:
            name = race.names[race.moves.index(move)]
            step = replace(step, buzz=self._verdict(race).record(race.names, name, override=True))
        elif race and move == TIMEOUT and (verdict := self._verdict(race)).early:
            step = replace(step, buzz=verdict.record(race.names, ""))
        self._commit(step)

    def _commit(self, step: Step, won: Race | None = None) -> None:
        lamps = self.show.game.lamps(step.state)
        if won:
            # The one thing that must not wait for the disk.
            self.effects.present(step.events, lamps, self._clock())
        self.show.commit(step)
        if not won:
            self.effects.present(step.events, lamps, self._clock())
        self._remember(step)
        if self._is_aside(step):
            self.before, self.view = None, self.show.game.audience(step.state)
            self.controls = self.show.game.controls(step.state)
            return
        self.buzz, self._race = step.buzz, won
        self._arrive(interrupted=step.move in (UNDO, REDO))

    def _is_aside(self, step: Step) -> bool:
        """A new name in the line, say, which must not restart the clock or the buzzers."""
        return (
            step.state.phase == self.view.phase
            and step.move not in (UNDO, REDO)
            and not any(event.reveals or event.kind in ("lock", "game") for event in step.events)
            and self.show.game.controls(step.state).clock == self.controls.clock
        )

    def _remember(self, step: Step) -> None:
        texts = (event.text for event in step.events if event.text and event.kind != "pay")
        self.recent.extendleft(dict.fromkeys(texts))

    def _arrive(self, interrupted: bool) -> None:
        """After an undo or a resume, nothing runs and no button counts until the host's Next."""
        game, state, now = self.show.game, self.show.state, self._clock()
        self.before = None if interrupted else self.view
        self.view = game.audience(state)
        self.started = min(now, self.effects.revealed)
        self.controls = controls = game.controls(state)
        self.countdown = Countdown(controls.clock) if controls.clock else None
        has_buttons = any(desk.podium is not None for desk in controls.decisions)
        self.held = interrupted and bool(controls.race or has_buttons)
        if {event.kind for event in self.show.last.events} != {"lock"}:
            self._decision_shown = self.effects.revealed  # another's secret choice shows nothing
        if interrupted:
            self.buzz = self._buzz_on_record()
        race, starts = controls.race, controls.clock.starts if controls.clock else "host"
        self._buzzers_wanted = race is not None and not (self.held or race.read_aloud)
        self._clock_wanted = starts == "buzzers" or (starts == "at once" and not interrupted)
        self._opens_when_drawn = None
        self._go_live()

    def _buzz_on_record(self) -> Buzz | None:
        """For a moment come back to. The runner-up's time is in a note soon after the buzz."""
        last = self.show.last
        steps = map(self.show.step, range(last.origin, min(last.origin + 3, last.number) + 1))
        return next(
            (s.buzz for s in reversed([*steps]) if s.buzz and s.origin == last.origin), None
        )

    def _go_live(self) -> None:
        if self.controls.race:
            self.judge.ask(self._clock())
        if self.studio.holding:
            return
        if not self.controls.race:
            self._run_clock(self._clock())
        elif self._buzzers_wanted and self._audience_screen:
            self._opens_when_drawn = self.show.last.number
        elif self._buzzers_wanted:
            self.release_now()

    def _run_clock(self, at: float) -> None:
        if self.countdown and self._clock_wanted:
            self.countdown.start(at)

    def drawn(self, step: int, at: float) -> None:
        if self._opens_when_drawn is not None and step >= self._opens_when_drawn:
            self.release(at)

    @property
    def buzzers_closed(self) -> bool:
        return self.controls.race is not None and self.judge.opened is None

    @property
    def waits_for_next(self) -> bool:
        return self.held or self.buzzers_closed

    def release(self, at: float) -> None:
        self.held = False
        self._opens_when_drawn = None
        if self.buzzers_closed:
            self._buzzers_wanted, self.judge.opened = True, at
            self._run_clock(at)

    def freeze(self) -> None:
        """Nothing but a move by name will happen: a script is being watched."""
        self.held, self.countdown, self._buzzers_wanted = True, None, False
        self._opens_when_drawn = self.judge.opened = None

    def release_now(self) -> None:
        self.release(self._clock())

    def set_sound(self, studio: ConsoleSettings) -> None:
        self.note(studio=studio)
        self._apply_volume()
        self.effects.play("lock")

    def _apply_volume(self) -> None:
        self.effects.set_volume(0.0 if self.studio.muted else self.studio.volume / 10)

    def add_pack(self, pack: Pack, name: str) -> None:
        self.show.add_pack(pack, name)
        self._remember(self.show.last)

    def note(self, text: str = "", studio: ConsoleSettings | None = None) -> None:
        self.show.note(text, studio)
        self._remember(self.show.last)

    def hold(self, why: str) -> None:
        """Put up the holding screen, which stops the clock and closes the buzzers."""
        now = self._clock()
        if self.studio.holding:
            return
        self._opens_when_drawn = self._race = self.judge.opened = None
        if self.countdown:
            self.countdown.pause(now)
        self.effects.hush()
        self.tested = ""
        self.note(why, replace(self.studio, holding=True))

    def carry_on(self) -> None:
        self.note("Play goes on", replace(self.studio, holding=False))
        self._go_live()

    def toggle_clock(self) -> None:
        if self.countdown is None or self.countdown.left <= 0:
            raise Refusal("There is no clock just now.")
        if self.studio.holding or self.buzzers_closed:
            raise Refusal("Press Next first.")
        self._clock_wanted = self.countdown.ends is None
        (self.countdown.start if self._clock_wanted else self.countdown.pause)(self._clock())

    def podium_button(self, podium: int, key: str, at: float) -> None:
        """A contestant's yes or no counts only for a decision that they could already see."""
        if self.held or self.studio.holding or at < self._decision_shown:
            return
        for desk in self.controls.decisions:
            for option in desk.options:
                if desk.podium == podium and option.key == key:
                    with suppress(Refusal):
                        self.move(option.move)
                    return

    def _verdict(self, race: Race) -> Verdict:
        closes = self.countdown.ends if self.countdown and self.controls.race else None
        return self.judge.verdict(len(race.names), closes)

    def judge_presses(self) -> None:
        if race := self.controls.race:
            verdict = self._verdict(race)
            if verdict.firsts:
                tied = verdict.margin == 0
                step = self.show.prepare(race.tie if tied else race.moves[verdict.firsts[0][1]])
                winner = race.names[self.show.game.lamps(step.state).podiums[0]]
                self._commit(replace(step, buzz=verdict.record(race.names, winner)), won=race)
        elif self._race and self.buzz and self.buzz.margin_ms is None:
            verdict = self._verdict(self._race)
            if verdict.margin is not None:
                self.buzz = verdict.record(self._race.names, self.buzz.winner)
                self.show.note(buzz=self.buzz)

    def tick(self, now: float, settled: float) -> bool:
        """Run the clock. A race is over only when every press made in time has been heard."""
        changed, countdown = self.effects.tick(now), self.countdown
        if countdown is None or countdown.ends is None:
            return changed
        if countdown.ticks(now) and countdown.clock.move:
            self.effects.play("clock")
        if (settled if self.controls.race else now) < countdown.ends:
            return changed
        if countdown.clock.move:
            self.move(countdown.clock.move)
        else:
            countdown.run_out()
            self.effects.play("time-up")
        return True

    def due(self, now: float) -> list[float | None]:
        clock = self.countdown.due() if self.countdown else None
        return [self.effects.due(), clock if clock is None or clock > now else now + SETTLING_POLL]
