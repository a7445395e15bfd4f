"""Sounds on demand and the scene's music, as the cues ask for them."""

import pytest

from tests.show.crew import Crew
from toam.rules.named_sounds import STOCK_SOUNDS
from toam.show.commands import Command, PlaySound, Sender, StopSounds
from toam.show.role_views import operator_view


def send(crew, role, action):
    return crew.console.submit(Command(Sender(role, "desk", 0), 0, action, crew.clock()))


def test_the_hosts_menu_plays_and_stops_each_sound_and_makes_no_step():
    crew = Crew(how={"sounds": (*STOCK_SOUNDS, "air-horn")})
    step = crew.show.last.number
    crew.keys("D74 D75 D76")
    assert crew.ears.bed == "thinking" and not crew.host.in_menu
    crew.menu("Sound", "own sounds", "Air horn")
    crew.keys("D78")
    assert crew.ears.cues[-4:] == ["applause", "drum-roll", "air-horn", "(stop)"]
    assert (crew.ears.bed, crew.show.last.number) == ("", step)
    assert operator_view(crew.console.live, ()).sounds == (*STOCK_SOUNDS, "air-horn")


def test_an_operator_may_ask_for_a_sound_at_any_step_and_a_podium_may_not():
    crew = Crew().until("buzz")
    assert send(crew, "operator", PlaySound("applause")).outcome == "done"
    assert (crew.cues[-1].name, crew.cues[-1].sound) == ("sound", "applause")
    assert send(crew, "operator", StopSounds()).outcome == "done"
    heard = len(crew.cues)
    assert send(crew, "operator", PlaySound("jackpot")).outcome == "refused"
    assert send(crew, "podium", PlaySound("applause")).outcome == "refused"
    assert len(crew.cues) == heard


@pytest.mark.parametrize("keys", ["1", "D6", "D1C"])
def test_the_bed_outlasts_a_change_of_volume_and_ends_when_play_moves_on(keys):
    crew = Crew().until("buzz")
    crew.keys("D76 D71 BB")
    assert crew.ears.bed == "thinking"
    crew.keys(keys)
    assert crew.ears.bed == ""


def test_the_bed_ends_with_the_buzz_itself_but_outlasts_one_secret_wager():
    crew = Crew().until("buzz")
    crew.keys("D76")
    crew.press("buzzer1")
    assert [cue.bed for cue in crew.cues if cue.name == "buzz"] == [""]
    crew = Crew(game="five-card-risk").until("wagers")
    crew.keys("D76 500A")
    assert (crew.cues[-1].name, crew.ears.bed) == ("lock", "thinking")
