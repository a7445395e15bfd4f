"""A game that the source has never heard of, added by its one line."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.helpers import Night, report_of, toam
from toam.games import registry


@pytest.fixture
def coin_toss():
    registry.register("tests.games.coin_toss")
    yield "coin-toss"
    del registry.GAMES["coin-toss"]


def test_it_plays_undoes_resumes_verifies_and_reports(coin_toss, tmp_path):
    path, rules = tmp_path / "show.toam", tmp_path / "rules.yaml"
    rules.write_text("coin-toss: {prize: 70, currency: £}\n")
    with Night.start(path, coin_toss, ("Ada", "Ben"), rules=rules) as night:
        night.keys("C")
        assert night.rig.lit == {"podium1"}
        night.press("yes1")
        landed = night.view.landed
        night.keys("D1C")
        assert (night.view.phase, night.winnings) == ("call", {"Ada": 0, "Ben": 0})
        night.keys("A" if landed == "heads" else "B")
        assert night.ears.cues[-1] == "right"
        night.menu("Contestants", "Rename", "Ada")
        night.type(*"Ida", "enter")
    with Night.resume(path) as night:
        assert night.winnings == {"Ida": 70, "Ben": 0}
        night.keys("CACACAC")
        assert night.view.phase == "over"
    report = report_of(path)
    assert (report["winnings"], report["currency"]) == (night.winnings, "£")
    assert toam("verify", path).status == 0


@pytest.mark.slow
def test_it_is_drawn_and_played_by_the_computer(tmp_path):
    program = (
        "from toam.games.registry import register; register('tests.games.coin_toss');"
        "from toam.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "demo", "--game", "coin-toss", "--shots", tmp_path]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert "Coin Toss: 1 game played" in run.stdout, run.stderr
    assert len(list(tmp_path.glob("*-landed-audience.png"))) == 4
