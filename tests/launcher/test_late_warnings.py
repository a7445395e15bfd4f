"""Warnings that come in mid-play leave the host's monitor to the question, and none is lost."""

from types import SimpleNamespace

from tests.store.helpers import Night
from toam.launcher.late_warnings import MOST_AT_ONCE, LateWarnings
from toam.store.request import Request
from toam.store.starting import create_show, new_setup


def test_they_wait_for_a_question_and_then_take_turns(tmp_path):
    file = tmp_path / "evening.yaml"
    file.write_text("players: [Ada, Ben, Cy]\norder: [play: three-on-a-match]")
    night = Night(create_show(new_setup(Request(evening=file, seed=1), timed=False), None))
    late = LateWarnings(SimpleNamespace(doubted=file), night.console.live)
    night.console.more_health = late.health
    while not night.host.question:
        night.play()
    late.hear([f"{file}, line {n}: warning: look at this." for n in range(9)])
    seen, counts = {}, {}
    for _ in range(150):
        night.console.tick()
        ours = [each for each in night.host.warnings if each.startswith("Reading")]
        assert len(ours) <= (0 if night.host.question or night.host.answer else MOST_AT_ONCE)
        seen |= dict.fromkeys(ours)
        counts |= dict.fromkeys(each for each in night.host.warnings if "to follow" in each)
        if len(seen) == 9 and not (ours or night.host.question):
            break
        night.play()
    else:
        raise AssertionError(f"They did not all come and go: {[*seen]}")
    assert [*seen] == [f"Reading evening.yaml, line {n}: warning: look at this." for n in range(9)]
    assert [*counts] == [
        "The evening has 5 more warnings, to follow",
        "The evening has 1 more warning, to follow",
    ]
