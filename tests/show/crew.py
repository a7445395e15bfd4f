"""A console on virtual time, worked only through its buttons and keys."""

import msgspec
from msgspec.structs import replace

from toam.console import Console, Presentation
from toam.games.registry import RulesFile
from toam.show.runner import VirtualClock
from toam.store.request import Request
from toam.store.starting import create_show, new_setup
from toam_hardware.mock import MockHardware

MATCH_STAGE = {
    "control": ["Ada"],
    "awards": [{"cash": 100}],
    "grids": ["abcd bXda cdab"],
    "bonuses": [{"digits": "123 456 789", "prizes": [1, 2, 3, 4, 5, 6, 7, 8, 10]}],
}
RISK_STAGE = {"slots": "aaa abb bca", "theme": "face", "cards": "AS 10H KC 9D 5S"}


class Ears:
    def __init__(self):
        self.cues, self.volume = [], None

    def play(self, cue):
        self.cues.append(cue)

    def hush(self):
        self.cues.append("(hush)")

    def set_volume(self, volume):
        self.volume = volume


def staged_setup(game="three-on-a-match", players=None, rules=None, stage=None, packs=()):
    risk = game == "five-card-risk"
    if players is None:
        players = ("Ada", "Ben", "Cy") if risk else ("Ada", "Ben")
    setup = new_setup(Request(game=game, players=players, seed=1, packs=packs))
    return replace(
        setup,
        rules=msgspec.convert({game: rules or {}}, RulesFile).section(game),
        stage=(RISK_STAGE if risk else MATCH_STAGE) | (stage or {}),
    )


class Crew:
    def __init__(self, show=None, *, buttons=None, services=None, how=None, **setup):
        self.clock, self.ears = VirtualClock(), Ears()
        wired = {} if buttons is None else {"buttons": buttons}
        self.rig = MockHardware(lambda: None, self.clock, **wired)
        self.show = show or create_show(staged_setup(**setup), None)
        presentation = Presentation(speaker=self.ears, **(how or {}))
        self.console = Console(self.show, self.rig, self.clock, presentation, services)
        self.drawing = True

    @property
    def host(self):
        return self.console.frame.host

    @property
    def screen(self):
        return self.console.frame.audience

    @property
    def view(self):
        return self.screen.view

    @property
    def facts(self):
        return self.show.game.facts(self.show.state)

    @property
    def legend(self):
        return {hint.key: hint.label for hint in self.host.keys}

    def wait(self, seconds):
        if self.drawing:
            self.clock.run(self.console, seconds)
        else:
            self.clock.now += seconds
            self.console.tick()

    def keys(self, keys, gap=0.5):
        for key in keys.replace(" ", ""):
            self.rig.key(key)
            self.wait(gap)

    def type(self, *keys):
        for key in keys:
            self.console.typed(key, self.clock())
            self.wait(0.4)

    def menu(self, *labels):
        """Open the menu, and choose each item by reading the monitor."""
        self.keys("D")
        self.choose(*labels)

    def choose(self, *labels):
        for label in labels:
            found = [key for key, text in self.legend.items() if label in text]
            assert found, f"no {label!r} in {self.legend}"
            self.keys(found[0])

    def tap(self, button, after=0.0, held=0.03):
        self.rig.edge(button, True, self.clock() + after)
        self.rig.edge(button, False, self.clock() + after + held)

    def press(self, button):
        self.tap(button)
        self.wait(0.5)

    def until(self, phase):
        """Play on in the dullest way: Ada gets everything right."""
        for _ in range(200):
            if self.view.phase == phase:
                return self
            self.wait(max(0, self.screen.revealed - self.clock()))
            keys = {
                "category": "1C", "buzz": "1", "ruling": "A", "choice": "A", "lines": "1",
                "answer": "A", "wagers": "500A", "decide": "A",
            }  # fmt: skip
            self.keys(keys.get(self.view.phase, "C"))
        raise AssertionError(f"never reached {phase}")
