"""Makes the moves of a show on the air, whether a person, a buzzer or a clock asks for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from toam.formats.text import Undrawable
from toam.rules.controls import Race
from toam.rules.history import REDO, UNDO, ConsoleSettings, Step, recognised
from toam.rules.moves import Move, Refusal
from toam.rules.room.answers import RoomRecord
from toam.rules.room.names import MadeUpNames
from toam.show.buzzers import ending_race
from toam.show.countdown import Countdown
from toam.show.cue_bus import CueBus
from toam.show.faults import Faults
from toam.show.judge import Verdict
from toam.show.moment import Moment, Reveal
from toam.show.phase import PhaseOnAir
from toam.show.presentation import Presentation
from toam.show.room.naming import renaming_due, renamings_due
from toam.show.room.room import Room
from toam.show.showing import Showing
from toam.store.show import Show

SETTLING_POLL = 0.002


class LiveShow:
    """Only `dispatch.py` changes it on anyone's behalf. Its methods raise Refusal."""

    def __init__(
        self,
        show: Show,
        how: Presentation,
        bus: CueBus,
        faults: Faults,
        clock: Callable[[], float],
        undrawable: Undrawable,
        made_up: MadeUpNames,
    ) -> None:
        self.show = show
        self.how = how
        self.faults = faults
        self.clock = clock
        self.room = Room(show, faults, undrawable, made_up)
        self.showing = Showing(show, how, bus, faults, clock)
        self.phase = PhaseOnAir(self.showing, self.room)
        self.cues, self.buzzers = self.showing.cues, self.phase.buzzers
        self.picture, self.clip = self.phase.picture, self.phase.clip
        self.phone_links: dict[int, str] = {}  # for the host, by podium
        self.tested = ""  # the last button pressed behind the holding screen
        show.is_revealing = lambda: self.reveal is not None
        self.restart()

    def restart(self) -> None:
        """Takes up the show at its last step, as after a resume."""
        now = self.clock()
        self._times: tuple[tuple[str, str], ...] = ()
        self.room.restart()
        self.showing.restart(now)
        self.phase.restart(now)

    @property
    def settings(self) -> ConsoleSettings:
        return self.show.last.settings

    @property
    def names(self) -> tuple[str, ...]:
        """Returns those of the contestants and the tables."""
        tables, people = self.show.setup.tables, self.room.people
        goes_by = map(people.name, range(len(tables)))
        return (*(each.name for each in self.show.state.everyone()), *tables, *goes_by)

    @property
    def holding(self) -> bool:
        return self.settings.holding

    @property
    def latest(self) -> Moment:
        return self.showing.latest

    @property
    def shown(self) -> Moment:
        return self.showing.shown

    @property
    def reveal(self) -> Reveal | None:
        return self.showing.reveal

    @property
    def countdown(self) -> Countdown | None:
        return self.phase.countdown

    @property
    def is_mid_question(self) -> bool:
        timed = self.latest.controls.race or (self.countdown and self.countdown.wanted)
        asking = self.shown.game.book.traits(self.shown.step.state.phase).asking
        return bool(timed or asking or self.reveal)

    def make(self, move: Move) -> None:
        if self.reveal and self.holding:
            raise Refusal("A result is waiting behind the holding screen. Carry on first.")
        step, race = self._prepare(move), self.latest.controls.race
        if race:
            step = ending_race(step, race, self.phase.verdict(race))
        if self.reveal:
            self.skip_reveal()
        self.show.commit(step)
        self._present(step)

    def _prepare(self, move: Move) -> Step:
        """A move that closes a question of the room's carries all of its answers."""
        step = self.show.prepare(move)
        if record := self.faults.attempt(partial(self.room.carried_by, step), None):
            return self.faults.attempt(partial(self.show.prepare, move, record), step)
        return step

    def _prepare_return(self, move: Move) -> Step:
        """An undo or a redo never brings back a name that the crew has taken back."""
        step = self.show.prepare(move)
        if renamed := self.faults.attempt(partial(renamings_due, self.room, step), None):
            record = RoomRecord(renamed=renamed)
            return self.faults.attempt(partial(self.show.prepare, move, record), step)
        return step

    def go_back(self, moves: int) -> None:
        """Undoes that many moves. A result that was still hidden is never shown."""
        if not 0 < moves <= self.show.last.depth:
            raise Refusal("There is nothing to undo.")
        for _ in range(moves):
            self.show.commit(self._prepare_return(UNDO))
            self.showing.reveal = None  # Only the first of them was in mid-reveal.
        self._present(self.show.last)

    def go_forward(self) -> None:
        self.show.commit(self._prepare_return(REDO))
        self._present(self.show.last)

    def note(self, text: str = "", settings: ConsoleSettings | None = None) -> None:
        self.show.note(text, settings)
        self.showing.noted()

    def _present(self, step: Step, won: Race | None = None) -> None:
        now, showing, before = self.clock(), self.showing, self.shown
        self.faults.status, self.room.board_is_up = None, False
        showing.take(step, now)
        if not self.latest.aside:
            self.buzzers.record, self.buzzers.won = step.buzz, won
            self.cues.bed = ""
            self.phase.begin(interrupted=step.move in (UNDO, REDO))
        if showing.keep_waiting(before, now):
            self.phase.run(now)
            showing.begin_reveal(now)
        else:
            showing.show_result(now, announce=won is None)
            self.phase.run(now)

    def skip_reveal(self) -> None:
        now = self.clock()
        self.showing.skip_reveal(now)
        self.phase.run(now)

    def pause(self, why: str) -> None:
        """Puts up the holding screen, which stops the clock, the buzzers and any reveal."""
        if self.holding:
            return
        now, self.tested = self.clock(), ""
        self.note(why, replace(self.settings, holding=True))
        self.buzzers.won = None
        self.phase.ready_buttons(self.buzzers.gate)
        self.showing.cover(now)
        self.phase.run(now)

    def test_button(self, kind: str, podium: int) -> None:
        if kind == "spare":
            self.tested = f"Spare button {podium + 1} works."
        else:
            self.tested = f"Podium {podium + 1}: the {kind} button works."
            self.cues.test(podium, self.clock())

    def carry_on(self) -> None:
        self.note("Play goes on", replace(self.settings, holding=False))
        now = self.clock()
        self.showing.uncover(now)
        self.phase.ready_buttons(self.buzzers.gate)
        self.phase.run(now)

    def add_time(self, seconds: int) -> None:
        if self.countdown is None or self.room.timed_question() is None or self.reveal:
            raise Refusal("The room has no question open.")
        self.countdown.add(seconds)
        self.note(f"The host adds {seconds} seconds")
        self.phase.inform_room()

    def _drop_a_name(self) -> bool:
        if self.reveal or not (move := renaming_due(self.room)):
            return False
        with suppress(Refusal):
            self.make(move)
            return True
        return False

    def _run_timer(self) -> bool:
        """It waits after an undo, which may have been of its own move."""
        timer, undone = self.latest.timer, self.latest.step.move == UNDO
        if undone:
            self.phase.timekeeper.rearm()
        waits = undone or self.holding or self.reveal or (timer and timer.move and self.how.paced)
        if not timer or waits or not self.phase.timekeeper.has_just_run_out():
            return False
        self._time_is_up(timer.move)
        return True

    def _keep_time(self) -> bool:
        """Says whether the time of day, or the minutes ahead or behind, have changed."""
        before, self._times = self._times, self.phase.timekeeper.running_order(self.shown.agenda)
        self.phase.timekeeper.follow_the_system_clock()
        return before != self._times

    def _time_is_up(self, move: Move | None) -> None:
        if move:
            self.faults.attempt(partial(self._make_if_allowed, move), None)
        else:
            self.cues.bed = ""
            self.cues.signal("time-up", self.clock())

    def _make_if_allowed(self, move: Move) -> None:
        with suppress(Refusal):
            self.make(move)

    def judge_presses(self) -> None:
        """Call it once all the presses that came together are in, since they may be a tie."""
        if race := self.latest.controls.race:
            verdict = self.phase.verdict(race)
            if verdict.firsts:
                self._recognise(race, verdict)
        else:
            self.buzzers.time_runner_up(self.show)

    def _recognise(self, race: Race, verdict: Verdict) -> None:
        game, tied = self.show.game, verdict.margin == 0
        step = self._prepare(race.tie if tied else race.moves[verdict.firsts[0][1]])
        # The one cue that does not wait for the disk.
        lamps = self.faults.attempt(lambda: game.controls(step.state).lamps, self.cues.resting)
        self.cues.bed = ""
        self.clip.run(False, True, self.clock())
        self.cues.clip = self.clip.cue
        self.cues.result(step, lamps, self.clock())
        self.show.commit(replace(step, buzz=verdict.record(race.names, recognised(step))))
        self._present(self.show.last, won=race)

    def tick(self, now: float, settled: float) -> bool:
        """Lets time pass, and says whether anything changed.

        A race is over only when every press made in time has been heard, which `settled` tells.
        """
        changed = self.cues.tick(now) | self._run_timer() | self._keep_time()
        changed |= self.faults.attempt(self._drop_a_name, False) | self.phase.media_changed(now)
        self.room.keep_time(now)
        countdown = self.countdown
        if self.showing.turn_over(now):
            changed = True
            if not self.reveal:
                self.phase.run(now)
        if countdown is None or countdown.ends is None:
            return changed
        if countdown.ticks(now) and countdown.clock.move:
            self.cues.signal("clock", now)
        if self.buzzers.phones_heard is not None:
            settled = self.buzzers.phones_heard
        if (settled if self.latest.controls.race else now) < countdown.ends:
            return changed
        self._time_is_up(countdown.clock.move)
        countdown.run_out()
        return True

    def due(self, now: float) -> list[float | None]:
        clock = self.countdown.due() if self.countdown else None
        if clock is not None and clock <= now:
            clock = now + SETTLING_POLL
        return [self.cues.due(), clock, self.reveal.due() if self.reveal else None]
