"""A console on virtual time, worked only through its buttons and keys."""

from functools import partial

import msgspec
from msgspec.structs import replace

from tests.rules.helpers import facts_of
from toam.games.registry import kind_of
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.cue_bus import Output
from toam.show.presentation import Presentation
from toam.sound.cues import sound_cue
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

    play_named = play

    def stop_named(self):
        self.cues.append("(stop)")

    def set_loops(self, music, bed, paused):
        self.music, self.bed, self.paused = music, bed, paused

    def set_clip(self, clip):
        self.clip = clip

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
        rules=msgspec.to_builtins(msgspec.convert(rules or {}, kind_of(game).game.settings_type)),
        fixed=(RISK_STAGE if risk else MATCH_STAGE) | (stage or {}),
    )


class Crew:
    def __init__(
        self, show=None, *, buttons=None, services=None, how=None, outputs=(), private=True, **setup
    ):
        self.clock, self.ears = VirtualClock(), Ears()
        wired = {} if buttons is None else {"buttons": buttons}
        self.rig = MockHardware(lambda: None, self.clock, **wired)
        self.show = show or create_show(staged_setup(**setup), None)
        self.cues = []
        outputs = {
            "sound": Output(partial(sound_cue, self.ears)),
            "record": Output(self.cues.append),
            **dict(outputs),
        }
        presentation = Presentation(**(how or {}))
        self.console = Console(self.show, self.rig, self.clock, presentation, services, outputs)
        if private:
            self.console.placed("private", lost=False)
        self.drawing = True

    @property
    def host(self):
        return self.console.frame.host

    @property
    def screen(self):
        return self.console.frame.audience

    @property
    def view(self):
        """What the audience has been shown, even while the holding screen covers it."""
        return self.console.live.shown.view

    @property
    def facts(self):
        return facts_of(self.show.game, self.show.state)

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
            self.wait(max(0, self.screen.revealed - self.clock()))
            if self.view.phase == phase:
                return self
            keys = {
                "category": "1C", "buzz": "1", "ruling": "A", "choice": "A", "lines": "1",
                "answer": "A", "wagers": "500A", "decide": "A",
            }  # fmt: skip
            self.keys(keys.get(self.view.phase, "C"))
        raise AssertionError(f"never reached {phase}")
