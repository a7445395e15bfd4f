"""Keeps what the audience has been shown, which trails the latest step during a reveal."""

from collections import deque
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from toam.rules.history import REDO, UNDO, Step
from toam.rules.media import Media
from toam.rules.moves import Refusal
from toam.rules.views import View
from toam.show.cue_bus import CueBus
from toam.show.cue_sheet import CueSheet
from toam.show.cues import CELEBRATIONS, CueName
from toam.show.faults import Faults
from toam.show.looking_back import (
    before_the_pause,
    lines_of,
    may_be_unseen,
    recent_lines,
    standing_cue,
)
from toam.show.moment import Moment, Reveal
from toam.show.presentation import Presentation
from toam.store.show import Show

RECENT = 8


class Showing:
    """It puts each step before the audience, with its reveal and its cues."""

    def __init__(
        self, show: Show, how: Presentation, bus: CueBus, faults: Faults, clock: Callable[[], float]
    ) -> None:
        self.show, self.how, self.faults, self.clock = show, how, faults, clock
        standing = partial(faults.attempt, self._standing_cue, None)
        self.cues = CueSheet(bus, show.game.book.signals, not how.reduced_motion, standing)
        self.reveal: Reveal | None = None
        self._screen_is_up = not (how.audience_screen and show.last.number)

    def restart(self, now: float) -> None:
        show = self.show
        self.latest = self._moment(show.last)
        self.reveal = None if self._screen_is_up else self.faults.attempt(self._cut_short, None)
        # What the big screen animates from.
        self.before: View | None = self.reveal.before.view if self.reveal else None
        self.started = self.revealed = now
        self._covered = False  # whether the latest result is waiting behind the holding screen
        self._appeared = deque([(now, show.last.number)], maxlen=RECENT)
        self.recent: deque[str] = deque(maxlen=RECENT)
        hidden = self.latest.step if self.reveal else None
        self.recent.extendleft(recent_lines(show, 2 * RECENT, hidden))
        self.cues.resting = self.shown.lamps
        if self.holding:
            self.faults.attempt(self._cue_as_last_seen, None)
        self._set_sound()
        self.cues.rest("resume", now)

    def _moment(self, step: Step, before: Moment | None = None) -> Moment:
        return Moment.of(self.show.game, step, before, self.how.pictures, self.faults)

    def _cut_short(self) -> Reveal | None:
        """Returns a reveal that the restart may have cut short. It waits for the big screen."""
        show, step = self.show, may_be_unseen(self.show)
        suspense = step and show.game.book.signals.suspense_of(step.events)
        if not (step and suspense):
            return None
        self.latest = replace(self.latest, step=step)
        before = self._moment(show.step(step.number - 1))
        return Reveal(before, suspense, self.clock(), paused=self.clock(), again=not self.holding)

    def _standing_cue(self) -> CueName | None:
        seen = before_the_pause(self.show) if self.holding else self.shown.step
        return standing_cue(self.show, seen, self.how.lasting)

    def _cue_as_last_seen(self) -> None:
        game, state = self.show.game, before_the_pause(self.show).state
        self.cues.resting, self.cues.scores = (
            game.controls(state).lamps,
            game.audience(state).scores(),
        )

    @property
    def holding(self) -> bool:
        return self.show.last.settings.holding

    @property
    def screen_is_starting(self) -> bool:
        """Says whether a resumed show is yet to be on screen. The pages must wait for it."""
        return not (self._screen_is_up or self.holding)

    @property
    def shown(self) -> Moment:
        """Returns the moment that the audience knows of."""
        return self.reveal.before if self.reveal else self.latest

    @property
    def media(self) -> Media | None:
        return self.shown.view.media if self.shown.view else None

    def step_shown_at(self, time: float) -> int:
        return next((step for at, step in reversed(self._appeared) if at <= time), -1)

    def is_current(self, step: int) -> bool:
        """Says whether a screen that has drawn this step shows all that the audience knows."""
        return step >= self._appeared[-1][1]

    def screen_came_up(self) -> None:
        if self.screen_is_starting:
            self._screen_is_up = True
            self.begin_reveal(self.clock())

    def noted(self) -> None:
        """Takes in a step that left the game's state as it was."""
        self.recent.extendleft(lines_of(self.show.last))
        self._set_sound()

    def _set_sound(self) -> None:
        cues, view = self.cues, self.shown.view
        cues.volume, cues.holding = self.show.last.settings.loudness, self.holding
        cues.music = view.music if view else ""
        if not self.holding:
            cues.scores = self.faults.attempt(view.scores, ()) if view else ()

    def take(self, step: Step, now: float) -> None:
        """Makes the step the latest. A reveal or `show_result` must follow."""
        before, self.reveal = self.shown, None
        self.latest = self._moment(step, before)
        same_scenes = before.game.name == self.latest.game.name
        self.before = before.view if same_scenes and step.move not in (UNDO, REDO) else None
        self.started = self.revealed = now

    def keep_waiting(self, before: Moment, now: float) -> bool:
        """Holds every view as it was `before`, if the step turns over slowly, and says if so."""
        suspense = self.show.game.book.signals.suspense_of(self.latest.step.events)
        if suspense and self.how.audience_screen:
            self.reveal = Reveal(before, suspense, now, paused=now)
            self.revealed = self.reveal.ends
        return self.reveal is not None

    def begin_reveal(self, now: float) -> None:
        """Starts any reveal from its beginning, if the audience can see it."""
        if self.reveal and self._screen_is_up and not self.holding:
            self.reveal = replace(self.reveal, started=now, paused=None)
            self.started, self.revealed = now, self.reveal.ends
            self.cues.rest(self.reveal.suspense.cue, now)

    def show_result(self, now: float, announce: bool = True) -> None:
        cue, _ = self.show.game.book.signals.result_of(self.latest.step.events)
        again = self.reveal and self.reveal.again and cue in CELEBRATIONS
        self.reveal, self._covered = None, self.holding
        self._set_sound()
        self.recent.extendleft(lines_of(self.latest.step))
        self._appeared.append((now, self.latest.step.number))
        if again:
            self.cues.resting = self.latest.lamps
            self.cues.rest("resume", now)
        elif announce and not self.holding:
            self.cues.result(self.latest.step, self.latest.lamps, now)

    def skip_reveal(self, now: float) -> None:
        if self.reveal is None or self.holding:
            raise Refusal("Nothing is being revealed.")
        self.revealed = now
        self.cues.signal("skip", now)
        self.show_result(now)

    def turn_over(self, now: float) -> bool:
        """Shows each part of the reveal that is due, and says whether any was."""
        turned = False
        while self.reveal and (due := self.reveal.due()) is not None and due <= now:
            self.reveal = replace(self.reveal, parts_shown=self.reveal.parts_shown + 1)
            turned = True
            if self.reveal.parts_shown == self.reveal.suspense.parts:
                self.show_result(now)
        return turned

    def cover(self, now: float) -> None:
        """Follows the holding screen as it goes up."""
        self.reveal = self.reveal and replace(self.reveal, paused=now)
        self.cues.rest("pause", now)

    def uncover(self, now: float) -> None:
        """Follows the holding screen as it comes down."""
        self._appeared.append(
            (now, self.shown.step.number if self.reveal else self.show.last.number)
        )
        self.cues.resting = self.shown.lamps
        self.cues.rest("carry-on", now)
        if self.reveal:
            # It begins again, so that its sound and its picture stay together.
            self.begin_reveal(now)
        elif self._covered:
            self.started = self.revealed = now
            self.cues.result(self.latest.step, self.latest.lamps, now)
        self._covered = False

    def retell(self) -> None:
        """Takes in the names that the crew has just approved or taken back."""
        if self.show.state.room.contests:
            now = self._moment(self.latest.step)
            parts = ("view", "controls", "telling", "menus")
            self.latest = replace(self.latest, **{each: getattr(now, each) for each in parts})
