"""Runs the buttons, clocks, picture and clip of the phase that is on the air."""

from functools import partial

from toam.rules.controls import Race
from toam.rules.moves import Refusal
from toam.show.buzzers import Buzzers, Gate
from toam.show.countdown import Countdown
from toam.show.judge import Verdict
from toam.show.media import ClipOnAir, PictureOnAir
from toam.show.room.room import Room
from toam.show.showing import Showing
from toam.show.timekeeper import Timekeeper


class PhaseOnAir:
    """Each waits until the audience can see what it is for. Its methods raise Refusal."""

    def __init__(self, showing: Showing, room: Room) -> None:
        self._showing, self._room = showing, room
        self.show, self.how, self.clock = showing.show, showing.how, showing.clock
        self.buzzers = Buzzers(self.how.lockout)
        self.picture, self.clip = PictureOnAir(self.how.audience_screen), ClipOnAir()
        self.countdown: Countdown | None = None
        self.clock_holders: set[str] = set()
        self._clip_was_sounding = False

    def restart(self, now: float) -> None:
        self.timekeeper = Timekeeper(self.show, self.clock)
        self.show.time = self.timekeeper.now
        self.begin(interrupted=True)
        self.run(now)

    def begin(self, interrupted: bool) -> None:
        """After an undo or a resume, no clock runs and no button counts until the host's Next."""
        controls = self._showing.latest.controls
        race, clock = controls.race, None if self.how.scripted else controls.clock
        self.countdown = None
        if clock:
            wanted = clock.starts == "buzzers" or (clock.starts == "at once" and not interrupted)
            self.countdown = Countdown(clock, wanted)
        self.clip.play_moved_on(interrupted)
        if interrupted:
            self.buzzers.recall(self.show)
        waits = (interrupted and controls.uses_buttons) or (race and race.read_aloud)
        self.ready_buttons("host" if waits or self.how.scripted else "open")

    def ready_buttons(self, gate: Gate) -> None:
        if gate == "open" and self._waits_for_a_picture():
            gate = "big screen"
        self.buzzers.ready(gate, self._showing.latest.controls.race, self.clock())
        is_up = not (self.how.audience_screen or self._showing.holding)
        if self.buzzers.gate == "big screen" and is_up:
            self._open_buttons(self.clock())

    def _waits_for_a_picture(self) -> bool:
        """Says whether the latest step has buttons or a clock, and a picture that is not up yet."""
        latest = self._showing.latest
        controls, media = latest.controls, latest.view and latest.view.media
        wanted = media.picture if media and self.how.audience_screen else ""
        is_missing = wanted not in ("", self.picture.seen)
        return is_missing and bool(controls.uses_buttons or controls.clock)

    def drawn(self, step: int, at: float, picture: str = "") -> None:
        """The big screen has shown this step, and the question's picture that has this digest."""
        self.picture.drawn = picture
        self._showing.screen_came_up()
        waits = self._showing.holding or self._waits_for_a_picture()
        if self.buzzers.gate == "big screen" and self._showing.is_current(step) and not waits:
            self._open_buttons(at)

    def go_on(self) -> None:
        """The host opens the buttons. They still wait for a picture, unless it is overdue."""
        self.clip.held = False
        if self.picture.overdue or not self._waits_for_a_picture():
            self._open_buttons(self.clock())
        elif self.buzzers.gate == "host":
            self.buzzers.gate = "big screen"
        else:
            raise Refusal("The picture is on its way to the big screen.")

    def _open_buttons(self, at: float) -> None:
        self.buzzers.open(self._showing.latest.controls.race, at)
        self.run(at)

    def set_clock(self, running: bool) -> None:
        if self.countdown is None or self.countdown.left <= 0:
            raise Refusal("There is no clock just now.")
        if self._showing.holding or self._race_is_closed():
            raise Refusal("Press Next first.")
        self.countdown.wanted = running
        self.clip.held &= not running
        if running and self.buzzers.gate == "big screen" and self.picture.overdue:
            self._open_buttons(self.clock())
        self.run(self.clock())

    def hold_clock(self, holder: str, held: bool, at: float) -> None:
        (self.clock_holders.add if held else self.clock_holders.discard)(holder)
        self.run(at)

    def _race_is_closed(self) -> bool:
        return self._showing.latest.controls.race is not None and self.buzzers.gate != "open"

    def run(self, at: float) -> None:
        """Starts or stops each clock and clip, now that something may hold it or let it go."""
        self._follow_media(at)
        waits = self._race_is_closed() or self.buzzers.gate == "big screen"
        held = self._showing.holding or self._showing.reveal or self.clock_holders or waits
        if self.countdown:
            self.countdown.run(not held, at)
        self.timekeeper.run(self._showing.latest.timer, self._showing.holding)
        self.inform_room()

    def _follow_media(self, at: float) -> None:
        media, reveal, holding = self._showing.media, self._showing.reveal, self._showing.holding
        unseen = reveal is not None and reveal.paused is not None
        self.picture.follow(media, holding or unseen, at)
        question = self.show.pack.by_id.get(media.question) if media and media.clip else None
        self.clip.take_up(question.id if question else "", question.clip if question else None)
        is_open = self.buzzers.gate == "open" or self.how.scripted
        wanted = bool(media and media.playing and is_open)
        self.clip.run(wanted, holding or reveal is not None, at)
        self._showing.cues.set_clip(self.clip.cue, at)

    def replay_clip(self) -> None:
        if self.clip.clip is None or self._showing.holding or self._showing.reveal:
            raise Refusal("There is no clip to play just now.")
        self.clip.replay()
        self._follow_media(self.clock())

    def stop_clip(self) -> None:
        self.clip.held = True
        self._follow_media(self.clock())

    def media_changed(self, now: float) -> bool:
        media = self._showing.media
        lost = media is not None and media.question in self.show.last.settings.lost
        was, self._clip_was_sounding = self._clip_was_sounding, self.clip.sounding(now)
        return self.picture.tick(now, lost) or was != self._clip_was_sounding

    def inform_room(self) -> None:
        showing, now = self._showing, self.clock()
        follow = partial(
            self._room.follow, showing.shown.step, showing.holding, self.countdown, now
        )
        showing.faults.attempt(follow, None)

    def verdict(self, race: Race) -> Verdict:
        closes = self.countdown.ends if self.countdown else None
        return self.buzzers.judge.verdict(len(race.names), closes)
