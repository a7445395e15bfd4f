"""An evening's pictures and clips are tried side by side, once each, before its show is made."""

from pathlib import Path

import pytest
from PIL import Image

from toam.formats import pictures
from toam.formats.memory import Memory, remembering
from toam.launcher.launcher import Launcher
from toam.launcher.options import Options, Screens
from toam.launcher.start.checking import vet
from toam.launcher.start.sticks import Listed
from toam.packs.load import load_packs
from toam.problem import Problem
from toam.store.request import Request

FILE, SHOW = Path("evening.yaml"), Path("night.toam")
EVENING = """players: [{name: Ada, photo: 0.png}, Ben, Cy]
order:
  - slide: {picture: 1.png}
  - {play: five-card-risk, sponsor: {name: The Bakery, logo: 2.png}}
"""


@pytest.fixture(autouse=True)
def evening(tmp_path, monkeypatch):
    (tmp_path / "night").mkdir()
    monkeypatch.chdir(tmp_path / "night")
    FILE.write_text(EVENING)
    for n in range(12):
        Image.new("L", (n + 1, 4)).save(f"{n}.png")


def start(request):
    with Launcher() as launcher:
        launcher.get_ready(Options(request, SHOW, screens=Screens.NONE)).show.journal.close()


def test_each_damaged_picture_is_named_with_its_line_and_no_show_is_made():
    for n in range(3):
        Path(f"{n}.png").write_bytes(Path(f"{n}.png").read_bytes()[:45])
    with pytest.raises(Problem) as refusal:
        start(Request(evening=FILE))
    told = str(refusal.value).splitlines()
    for n, line in enumerate((1, 3, 4)):
        assert f"line {line}" in told[n] and f"{n}.png is damaged" in told[n]
    assert not SHOW.exists()


def test_each_row_of_a_pack_gets_its_own_picture_or_fault():
    Path("5.png").write_text("?")
    rows = (f"What is {n}?,It is {n},{n}.png" for n in range(12))
    Path("pack.csv").write_text("\n".join(("question,answer,picture", *rows)))
    checked = load_packs([Path("pack.csv")])
    assert [each.place.row for each in checked.errors] == [7]
    widths = [each.picture.width for each in checked.pack.questions]
    assert widths == [n + 1 for n in range(12) if n != 5]


def test_the_start_screen_decodes_again_only_what_has_changed_since_its_check(monkeypatch):
    listed = Listed(FILE.absolute(), Path.cwd(), "night")
    request = vet(listed, Request(), memory := Memory()).request
    Image.new("L", (99, 4)).save(request.evening.with_name("1.png"))
    decoded, check = [], pictures.check_image
    monkeypatch.setattr(pictures, "check_image", lambda stream: decoded.append(check(stream)))
    with remembering(memory):
        start(request)
    assert decoded == [(99, 4)]
