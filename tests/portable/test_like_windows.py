"""Preparing and a laptop's show, through the real commands, without what only Unix has."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen

import pytest
from PIL import Image

from tests.cli.running import ROOT, TOAM
from tests.prepare.producer import Tab
from tests.screens.x_servers import one_monitor
from tests.web.studio import PATIENCE, wait_for
from toam.bench.frames import PI_LIMITS
from toam.look.stock import ASSETS
from toam.store.saved_show import SavedShow

pytestmark = pytest.mark.slow


class Laptop:
    def __init__(self, folder):
        self.folder, self.refusals = folder, folder / "refusals.txt"
        self.refusals.touch()
        paths = (Path(__file__).with_name("like_windows"), os.environ.get("PYTHONPATH"))
        # The screens' tests hold OpenGL to a Pi's versions, which a laptop's are beyond.
        (folder / "Windows").mkdir()
        (folder / "Windows/Fonts").symlink_to("/usr/share/fonts")
        self.env = {name: each for name, each in os.environ.items() if name not in PI_LIMITS} | {
            "WINDIR": str(folder / "Windows"),
            "PYTHONPATH": os.pathsep.join(map(str, filter(None, paths))),
            "REFUSALS": str(self.refusals),
        }

    @contextmanager
    def started(self, *words, program=TOAM):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*program, *map(str, words)]
        with subprocess.Popen(
            command, env=self.env, cwd=self.folder, encoding="cp1252", **pipes
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *words):
        with self.started(*words) as process:
            said = process.communicate()[0]
        assert process.returncode == 0, said
        return said


def heard(process, pattern):
    said = ""
    for line in process.stdout:
        said += line
        if found := re.search(pattern, line):
            return found
    raise AssertionError(said)


@pytest.fixture
def laptop(tmp_path):
    yield (laptop := Laptop(tmp_path))
    assert laptop.refusals.read_text("utf-8") == ""


@pytest.fixture
def monitor(laptop):
    with one_monitor() as display:
        laptop.env["DISPLAY"] = display.env["DISPLAY"]
        yield display


LAPSES = (
    "import fcntl",
    "from os import fork",
    "os.O_DIRECTORY",
    "import signal; signal.SIGHUP",
    "import socket; socket.AF_UNIX",
    "import select; select.select([os.pipe()[0]], [], [], 0)",
    "import subprocess; subprocess.Popen(['true'], pass_fds=[0])",
    "import asyncio; asyncio.new_event_loop().add_signal_handler(2, print)",
    "Path('held').read_text()",
    "Path('19:30.txt').write_bytes(b'')",
    "Path('other').rename('third')",
    "Path('other').replace('held')",
    "Path('held').unlink()",
    "os.fsync(os.open('.', os.O_RDONLY))",
    "print('Вера')",
)
TRYING = """
__package__ = "toam"
import os, sys
from pathlib import Path
held, _, _ = open("held", "wb"), Path("other").touch(), Path("third").touch()
for lapse in sys.argv[1:]:
    try:
        exec(lapse)
    except Exception:
        print("refused")
"""


def test_the_stand_in_refuses_what_windows_would(tmp_path):
    fine = "Path('other').replace('third'); print(sys.platform)"
    with Laptop(tmp_path).started(TRYING, *LAPSES, fine, program=(sys.executable, "-c")) as tried:
        assert tried.stdout.read().split() == ["refused"] * len(LAPSES) + ["win32"]


def test_an_evening_is_prepared_saved_played_and_published(laptop, monitor):
    picture = (ASSETS / "images" / "fox.png").read_bytes()
    sheet = "category,question,answer,picture\n"
    sheet += "".join(f"Füchse,Which is fox {n}?,Вера {n},fox.png\n" for n in range(3))
    with laptop.started("prepare", "Fête 100% #1", "--no-browser") as server:
        with Tab(heard(server, r"http://\S+")[0]) as tab:
            tab.ask("Begin", pattern="table-quiz")
            tab.review()
            for _ in range(2):
                tab.add({"19:30 round?.csv": sheet.encode(), "fox.png": picture})
                tab.review()
            tab.step("Attach", "look", "logo", upload=tab.send("aux.png", picture))
            for change in ("Undo", "Redo"):
                tab.review()
                tab.ask(change)
            tab.put("evening", "title", value="Ночь")
            assert tab.errors() == {}
            preview = Image.open(BytesIO(tab.fetch("Draw")))
            assert len(preview.resize((64, 36)).getcolors(64 * 36)) > 100
            assert "Ночь" in tab.fetch("Make", what="run-sheet").decode()
            (laptop.folder / "night.zip").write_bytes(tab.fetch("Make", what="zip"))
        server.terminate()
        assert server.communicate()[0].count("Traceback") == 0 == server.returncode
    show = "Fête 100% #1/night.toam"
    laptop.run("demo", "--evening", "night.zip", "--show", show, "--screens", "none", "--seed", 1)
    assert laptop.run("report", show).startswith("????")
    assert laptop.run("report", show, "--results", "results.html") == "Wrote results.html.\n"
    assert "Ночь" in (laptop.folder / "results.html").read_text("utf-8")


def test_a_show_has_its_windows_pages_and_mirror_and_resumes(laptop, monitor):
    show, evening = laptop.folder / "night.toam", ROOT / "examples" / "evenings" / "hall.yaml"
    options = ("--show", show, "--mirror", "stick", "--web", "127.0.0.1:0")
    with laptop.started("play", "--evening", evening, *options) as console:
        heard(console, "toam links")
        link = wait_for(lambda: re.search(r"The host: (\S+)", laptop.run("links", show)))[1]
        with urlopen(link) as page:
            assert b"<script" in page.read()
        wait_for(lambda: len(monitor.picture(monitor.area("host")).getcolors(1 << 20)) > 20)
        x, y, _, _ = monitor.area("host")
        monitor.run("xdotool", "mousemove", x + 20, y + 20, "key", "space")
        wait_for(lambda: SavedShow(laptop.folder / "stick" / show.name).last.state.started)
    with laptop.started("play", "--screens", "none") as console:
        assert heard(console, "Resuming")
        console.stdin.write("\x03q")
        console.stdin.flush()
        assert console.wait(PATIENCE) == 0


def test_the_doctor_finds_the_sound_on_and_gives_no_advice_for_linux(laptop):
    laptop.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "speaker.raw"}
    said = laptop.run("doctor", "--web", "127.0.0.1:0")
    assert "is on the default output" in said and "OpenGL 3.3" in said and "sudo" not in said
    assert re.search(r"ok +fonts", said)


def test_a_demo_and_a_practice_close_their_files_before_they_delete_them(laptop):
    game = ("--game", "five-card-risk", "--screens", "none")
    assert "1 game played" in laptop.run("demo", *game)
    with laptop.started("play", "--practice", "--players", "Ada,Ben", *game) as console:
        said = console.communicate("\x03q", PATIENCE)[0]
    assert console.returncode == 0, said
