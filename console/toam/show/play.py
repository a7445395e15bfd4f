"""Live play: one move after another, with the buzzers, clock and reveal that go with each."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from toam.rules.controls import Race
from toam.rules.history import REDO, UNDO, Buzz, Step, Studio
from toam.rules.moves import TIMEOUT, Move, Refusal
from toam.rules.questions import Pack
from toam.rules.views import View
from toam.show.countdown import Countdown
from toam.show.effects import Effects
from toam.show.judge import Judge, Verdict
from toam.show.show import Show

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
        self._clock = clock
        self._audience_screen = audience_screen
        self._race: Race | None = None  # it outlasts its phase, to time the runner-up
        self._opens_when_drawn: int | None = None
        self._paused_by_holding = False
        for number in range(max(0, show.last.number - 2 * RECENT), show.last.number + 1):
            step = show.step(number)
            self._remember(step)
            self.buzz = step.buzz or (self.buzz if step.origin != step.number else None)
        self._apply_volume()
        self.effects.present((), show.game.lamps(show.state), clock())
        self._arrive(interrupted=True)

    @property
    def studio(self) -> Studio:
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
        has_buttons = any(desk.podium is not None for desk in controls.desks)
        self.held = interrupted and bool(controls.race or has_buttons)
        self._opens_when_drawn = None
        self._paused_by_holding = False
        if controls.race:
            self.judge.ask(now)
            if not (self.held or controls.race.read_aloud or self.studio.holding):
                self._open_once_shown()
        elif self.countdown and self.countdown.clock.starts == "at once" and not interrupted:
            self.countdown.start(now)

    def _open_once_shown(self) -> None:
        if self._audience_screen:
            self._opens_when_drawn = self.show.last.number
        else:
            self.release_now()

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
            self.judge.opened = at
            if self.countdown:
                self.countdown.start(at)

    def freeze(self) -> None:
        """Nothing but a move by name will happen: a script is being watched."""
        self.held, self.countdown = True, None
        self._opens_when_drawn = self.judge.opened = None

    def release_now(self) -> None:
        self.release(self._clock())

    def set_sound(self, studio: Studio) -> None:
        self.note(studio=studio)
        self._apply_volume()
        self.effects.play("lock")

    def _apply_volume(self) -> None:
        self.effects.set_volume(0.0 if self.studio.muted else self.studio.volume / 10)

    def add_pack(self, pack: Pack, name: str) -> None:
        self.show.add_pack(pack, name)
        self._remember(self.show.last)

    def note(self, text: str = "", studio: Studio | None = None) -> None:
        self.show.note(text, studio)
        self._remember(self.show.last)

    def hold(self, why: str) -> None:
        """Put up the holding screen, which stops the clock and closes the buzzers."""
        now = self._clock()
        if self.studio.holding:
            return
        opening = self._opens_when_drawn is not None or self.judge.opened is not None
        running = self.countdown is not None and self.countdown.ends is not None
        self._paused_by_holding = opening if self.controls.race else running
        self._opens_when_drawn = self._race = self.judge.opened = None
        if self.countdown:
            self.countdown.pause(now)
        self.effects.hush()
        self.note(why, replace(self.studio, holding=True))

    def carry_on(self) -> None:
        self.note("Play goes on", replace(self.studio, holding=False))
        now = self._clock()
        self.judge.ask(now)
        if self._paused_by_holding and self.controls.race:
            self._open_once_shown()
        elif self._paused_by_holding and self.countdown:
            self.countdown.start(now)

    def toggle_clock(self) -> None:
        if self.countdown is None or self.countdown.left <= 0:
            raise Refusal("There is no clock just now.")
        if self.studio.holding or self.buzzers_closed:
            raise Refusal("Press Next first.")
        running = self.countdown.ends is not None
        (self.countdown.pause if running else self.countdown.start)(self._clock())

    def podium_button(self, podium: int, key: str, at: float) -> None:
        """A contestant's yes or no counts only for a decision that they could already see."""
        if self.held or self.studio.holding or at < self._decision_shown():
            return
        for desk in self.controls.desks:
            for option in desk.options:
                if desk.podium == podium and option.key == key:
                    with suppress(Refusal):
                        self.move(option.move)
                    return

    def _decision_shown(self) -> float:
        # Another podium's choice in the same phase shows nothing new.
        same_phase = self.before is not None and self.before.phase == self.view.phase
        return 0.0 if same_phase else self.effects.revealed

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
