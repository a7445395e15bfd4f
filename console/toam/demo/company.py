"""Computer players who play beside people, and leave to them any part that a page has taken."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random

from toam.demo.crowd import Crowd
from toam.demo.director import Performance
from toam.rules.moves import END, LAST, Move, Refusal
from toam.running.console import Console
from toam.running.thread import Director
from toam.show import commands
from toam.show.podium_view import podium_view
from toam.web.show_pages import ShowPages
from toam_hardware.mock import MockHardware

WELCOME_SECONDS = 20  # for a first page to be opened
THINKING_SECONDS = 3.0  # for a person to buzz first, or to answer from the room
POLL_SECONDS = 0.2


class Company(Performance):
    def __init__(
        self,
        console: Console,
        hardware: MockHardware,
        games: int,
        web: ShowPages,
        announce: Callable[[], None],
    ) -> None:
        """`announce` is called once the server is up, or has failed."""
        super().__init__(console, hardware, games)
        self._web = web
        self._announce = announce
        self._crowd = Crowd(console, self._entrants, lambda: web.connected("host"))

    def direct(self) -> Director:
        console, show = self._console, self._console.show
        while not (self._web.origin or self._web.service.trouble):
            yield POLL_SECONDS
        self._announce()
        begin = console.clock() + WELCOME_SECONDS
        while console.clock() < begin and self._web.origin and not self._anyone():
            yield POLL_SECONDS
        while True:
            if self._next_move(Random(0)) == LAST:  # at once, so that it takes no time from a race
                self._make(LAST)
            step = show.last.origin
            yield from self._while_at(step, self._look())
            if step == show.last.origin:
                yield from self._crowd.answer()
            if console.live.latest.controls.uses_buttons:
                yield from self._while_at(step, [min(THINKING_SECONDS, self._time_to_buzz() / 2)])
            if step != show.last.origin or console.live.reveal:
                continue
            if console.live.holding or console.live.buzzers.gate == "host":
                self._take_up_play()
            elif move := self._next_move(Random(f"{show.setup.seed}/{show.last.depth}")):
                self._make(self._crowd.seating() or move)
            elif not self._anyone():
                return
            yield POLL_SECONDS

    def _while_at(self, step: int, waits: Iterable[float]) -> Director:
        """A person may move on at any time, and waits for old steps would use up a new clock."""
        console = self._console
        for seconds in waits:
            ends = console.clock() + seconds
            while console.show.last.origin == step and (left := ends - console.clock()) > 0:
                yield min(left, POLL_SECONDS)
            if console.show.last.origin != step:
                return

    def _anyone(self) -> bool:
        return self._crowd.has_company or any(side.present for side in self._web.sides.values())

    def _take_up_play(self) -> None:
        if not self._web.connected("host"):
            holding = self._console.live.holding
            self._console.do(commands.CarryOn() if holding else commands.OpenButtons())

    def _make(self, move: Move) -> None:
        latest = self._console.live.latest
        race, form = latest.controls.race, latest.controls.form_for(move)
        if race and move in race.moves:
            rivals = [each for seat, each in enumerate(race.moves) if not self._person_at(seat)]
            if not rivals:
                return
            move = move if move in rivals else rivals[0]
        elif form and form.podium is not None and not form.needs_host(move):
            if self._person_at(form.podium):
                return
        elif self._is_writing() or (self._web.connected("host") and move not in (LAST, END)):
            return
        with suppress(Refusal):  # a person may have led the game where they would not
            self._console.move(move)

    def _is_writing(self) -> bool:
        """Says whether a person has still to send in an answer that the host could draw without."""
        live = self._console.live
        seats = (
            e.podium for e in live.latest.controls.forms if e.podium is not None and not e.on_keypad
        )
        people = (live.show.state.at(seat).who for seat in seats if self._person_at(seat))
        return any((view := podium_view(live, who)) and view.page.forms for who in people)

    def _person_at(self, podium: int) -> bool:
        contestant = self._console.show.state.seats[podium]
        return contestant is not None and self._web.connected(f"podium/{contestant.who}")
