import subprocess

import pytest
from PIL import Image

from tests.cli.running import PI_LIMITS, ROOT, TOAM, toam
from tests.screens.x_servers import one_monitor, running, until
from toam.store.folder import newest_show
from toam.store.saved_show import SavedShow

pytestmark = pytest.mark.slow

FLAT_OUT = ("demo", "--screens", "none")


@pytest.mark.parametrize("game", ["three-on-a-match", "five-card-risk"])
def test_the_same_seed_gives_the_same_show_to_the_last_byte_of_every_step(game, tmp_path):
    seals = []
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        result = toam(
            *FLAT_OUT, "--game", game, "--games", 2, "--seed", seed, "--show", tmp_path / name
        )
        assert result.returncode == 0 and "2 games played" in result.stdout
        stored = SavedShow(tmp_path / name).stored
        seals.append(stored.row(stored.last_number).seal)
    assert seals[0] == seals[1] != seals[2]
    assert newest_show() is None


@pytest.mark.parametrize(
    "rules",
    ["showdown: {recognise: buzzcodes}", "showdown: {read-aloud: yes}", "clocks: {buzz: 1}"],
)
def test_a_long_demo_goes_round_a_small_pack_under_any_rules(rules, tmp_path):
    (tmp_path / "rules.yaml").write_text(f"three-on-a-match: {{{rules}}}")
    pack = ROOT / "tests/packs/samples/clean.csv"
    result = toam(
        *FLAT_OUT, "--games", 5, "--seed", 1, "--pack", pack, "--rules", tmp_path / "rules.yaml"
    )
    assert result.returncode == 0 and "5 games played" in result.stdout


def test_shots_of_both_screens_need_no_display(tmp_path):
    (tmp_path / "rules.yaml").write_text("five-card-risk: {statements: 1}")
    options = ("--game", "five-card-risk", "--seed", 1, "--rules", tmp_path / "rules.yaml")
    assert toam("demo", *options, "--shots", tmp_path / "shots").returncode == 0
    audience = sorted(tmp_path.glob("shots/*-audience.png"))
    assert len(audience) == len(list(tmp_path.glob("shots/*-host.png"))) > 15
    assert "opening" in audience[0].name and "over" in audience[-1].name
    with Image.open(audience[0]) as image:
        assert image.size == (1920, 1080) and image.getcolors(1000) is None


def test_a_watched_demo_plays_on_the_screens_until_escape(tmp_path):
    show = tmp_path / "demo.toam"
    with one_monitor("640x360") as display:
        options = {"env": display.env | PI_LIMITS, "stdin": subprocess.DEVNULL}
        with running(*TOAM, "demo", "--seed", "1", "--show", show, **options) as demo:
            until(lambda: show.exists() and SavedShow(show).last.state.phase == "solution", 120)
            x, y, _, _ = display.area("audience")
            display.run("xdotool", "mousemove", x + 20, y + 20, "key", "Escape")
            assert demo.wait(60) == 0
