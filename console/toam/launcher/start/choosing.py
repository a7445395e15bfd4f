"""Leads the host from the list of evenings to a show that is ready to go on the air."""

from dataclasses import dataclass, replace
from pathlib import Path

from toam.formats.findings import Finding
from toam.formats.memory import Memory, remembering
from toam.formats.notices import listening
from toam.games.kind import GameKind
from toam.games.registry import GAMES
from toam.launcher.booking import book_new
from toam.launcher.launcher import Launcher
from toam.launcher.obstacles import Dispensable
from toam.launcher.options import OFF, ON, Options, web_settings
from toam.launcher.ready import Ready, make_ready
from toam.launcher.start.checking import Vetted, problem_lines, vet
from toam.launcher.start.desk import BACK, Closed, Page, StartDesk
from toam.launcher.start.handing_over import Handover
from toam.launcher.start.paging import choose
from toam.launcher.start.preparing import HEADING as PREPARE
from toam.launcher.start.preparing import prepare_from_afar
from toam.launcher.start.results_page import ResultsPage
from toam.launcher.start.sticks import Finder, Listed
from toam.launcher.start.trying_the_rig import HEADING as TEST
from toam.launcher.start.trying_the_rig import try_the_rig
from toam.launcher.waiting import can_power_off
from toam.problem import Problem
from toam.rules.room_game import RoomGame
from toam.show.views import Status
from toam.store.last_played import Played, note_for
from toam.store.request import Request
from toam_hardware.interface import RigError
from toam_hardware.rig import Rig, Web

MIRROR = "toam shows"  # the folder beside an evening on a stick
SHUT_DOWN = "0"
NO_EVENINGS = "Put in a stick with an evening, or choose one game"


class ShutDown(Closed):
    """The computer is to shut down too."""


@dataclass
class Choosing:
    """Its methods raise Closed."""

    desk: StartDesk
    finder: Finder
    launcher: Launcher
    options: Options
    rig: Rig

    def until_ready(self, just_played: bool) -> Ready:
        last = _last_finished()
        if last and (just_played or (last.origin and not last.results_in)):
            self._results(last)
        while True:
            chosen: Listed | GameKind | str = choose(self.desk, self._home)
            if chosen == "A":
                settings = web_settings(self.options.web, self.rig) or self.rig.web or Web()
                prepare_from_afar(self.desk, self.finder, settings)
            elif isinstance(chosen, str):
                self._more()
            elif ready := self._offer(chosen):
                return ready

    def _home(self) -> tuple[Page, list[tuple[str, Listed | GameKind]]]:
        evenings = self.finder.evenings
        choices: list[tuple[str, Listed | GameKind]] = [(each.label, each) for each in evenings]
        choices += ((f"One game: {kind.game.title}", kind) for kind in GAMES.values())
        keys = {"A": PREPARE} if self.options.web != OFF else {}
        heading = "Choose an evening, or one game" if evenings else NO_EVENINGS
        return Page(heading, keys=keys | {"D": "More"}), choices

    def _shutting_down(self) -> dict[str, str]:
        return {SHUT_DOWN: "Shut the computer down"} if can_power_off(self.rig) else {}

    def _more(self) -> None:
        last = _last_finished()
        keys = {"1": TEST} | ({"2": "The last show's results"} if last else {})
        keys |= {"9": "Close the console", **self._shutting_down(), BACK: "Back"}
        key = self.desk.ask(Page("More", keys=keys, confirms=f"9{SHUT_DOWN}"))
        if key == "1":
            try_the_rig(self.desk, self.rig)
        elif key == "2" and last:
            self._results(last)
        elif key != BACK:
            raise ShutDown if key == SHUT_DOWN else Closed

    def _results(self, played: Played) -> None:
        self.desk.show(Page("The results", "Working them out. Leave the stick in."))
        try:
            page = ResultsPage(self.desk, self.finder, Handover.of(played))
        except Problem as problem:
            self._refuse("The results", "They cannot be worked out.", (str(problem),))
            return
        if page.ask({**self._shutting_down(), BACK: "The start screen"}, SHUT_DOWN) == SHUT_DOWN:
            raise ShutDown

    def _refuse(self, heading: str, say: str, problems: tuple[str, ...]) -> None:
        self.desk.ask_of(lambda: Page(heading, say, {BACK: "Back"}, warnings=self._seen(problems)))

    def _seen(self, problems: tuple[str, ...]) -> tuple[str, ...]:
        hidden = "This shares a monitor with the big screen, so its problems are not shown."
        return (hidden,) if problems and self.desk.privacy == "exposed" else problems

    def _offer(self, chosen: Listed | GameKind) -> Ready | None:
        options, asked, memory = self.options, self.options.request, Memory()
        if isinstance(chosen, Listed):
            heading = chosen.label
            self.desk.show(Page(heading, "Copying and checking it. Leave the stick in."))
            vetted = vet(chosen, Request(used=asked.used, seed=asked.seed), memory)
            mirror = chosen.file.with_name(MIRROR) if chosen.is_on_a_stick else None
            options = replace(options, origin=chosen.file, mirror=options.mirror or mirror)
        else:
            heading, game = chosen.game.title, chosen.game
            request, say = replace(asked, game=game.name), "It has the starter questions."
            vetted = Vetted(request, say, wants_phones=issubclass(game, RoomGame))
        if vetted.request is None:
            self._refuse(heading, vetted.verdict, vetted.problems)
            return None
        keys = {"1": "Play", "2": "Practise", "3": TEST, BACK: "Back"}

        def page_now() -> Page:
            problems = self._seen(vetted.problems)
            return Page(heading, vetted.verdict, keys, warnings=problems, confirms="12")

        while (key := self.desk.ask_of(page_now)) != BACK:
            if key == "3":
                try_the_rig(self.desk, self.rig)
            elif (web := self._phones(heading, vetted)) != BACK:
                request = replace(vetted.request, practice=key == "2")
                with remembering(memory):
                    return self._start(heading, replace(options, request=request, web=web))
        return None

    def _phones(self, heading: str, vetted: Vetted) -> str | None:
        """Returns the value of --web, or BACK. The technician may have settled it already."""
        if not vetted.wants_phones or self.options.web or self.rig.web:
            return self.options.web
        say = "The room can play on phones. Let them join, over this computer's network?"
        keys = {"4": "Yes, use phones", "5": "No phones: tables play on paper", BACK: "Back"}
        return {"4": ON, "5": OFF}.get(self.desk.ask(Page(heading, say, keys)), BACK)

    def _start(self, heading: str, options: Options) -> Ready | None:
        self.desk.show(Page(heading, "Starting…"))
        told, folder = list[Finding](), (options.request.evening or Path()).parent
        try:
            with listening(told.append):
                ready = make_ready(book_new(options), self.launcher.open_rig)
        except (Problem, RigError) as problem:
            cause = problem.problem if isinstance(problem, Dispensable) else problem
            self._refuse(heading, "It cannot be started.", problem_lines(cause, folder))
            return None
        if options.origin:  # An evening's were shown when it was chosen.
            return replace(ready, doubted=None)
        ready.notices.extend(Status("reading", False, str(each)) for each in told)
        return ready


def _last_finished() -> Played | None:
    last = note_for(None)
    return last if last and last.closed else None
