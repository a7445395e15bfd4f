"""`toam play` as the service runs it: a display, but no terminal for an error to be read in."""

import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.cli.running import PI_LIMITS, TOAM
from tests.ports import free_port
from tests.screens.x_servers import one_monitor, running, until
from tests.store.helpers import Night
from toam.bench.restart import AS_SYSTEMD
from toam.launcher.standby import LEAST_SECONDS
from toam.store.folder import shows_folder

pytestmark = pytest.mark.slow
PACK = "category,riddlegram,answer\n" + "".join(f"Sums,{n} and {n},{2 * n}\n" for n in range(7))


@pytest.fixture
def display(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with one_monitor("800x450") as display:
        yield display


@contextmanager
def at_boot(display, *arguments):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    env = display.env | PI_LIMITS
    with running(*TOAM, "play", *arguments, env=env, text=True, **streams) as console:
        yield console


def sees(console, text):
    return next(line for line in console.stdout if text in line)


def drawn(display, name):
    """The window's picture, once it has something on it."""
    until(lambda: len(display.picture(display.area(name)).getcolors(1 << 20)) > 20)
    return display.picture(display.area(name))


def test_it_waits_on_the_screen_for_a_pack_and_then_for_a_mended_rig(display, tmp_path):
    with at_boot(display, "--pack", "stick/pack.csv", "--rig", "rig.yaml") as console:
        sees(console, "rig.yaml: there is no such file")
        for_the_rig = drawn(display, "waiting")
        (tmp_path / "rig.yaml").write_text("lockout_ms: 100")
        sees(console, "pack.csv: there is no such file")
        until(lambda: drawn(display, "waiting") != for_the_rig)
        assert not list(shows_folder().glob("*.toam"))
        (tmp_path / "stick").mkdir()
        (tmp_path / "stick/pack.csv").write_text(PACK)
        sees(console, "Starting")
        drawn(display, "audience")
        drawn(display, "host")
        assert not display.run("xdotool", "search", "--name", "toam waiting")
        console.terminate()
        assert console.wait(60) == 0 and "Traceback" not in console.stdout.read()


@pytest.mark.parametrize(
    "option, text, values",
    [
        ("--pack", "statements:\n- text: Tea\n  answer: {}\n", {"*Oslo": "alias", "!Lima": "tag"}),
        (
            "--evening",
            "statements:\n- text: Tea\n  answer: {}\n",
            {"*Oslo": "alias", "!Lima": "tag"},
        ),
        ("--look", "reduced_motion: {}\n", {"Oslo": "Oslo", "Timbuktu": "Timbuktu"}),
    ],
)
def test_the_screen_is_the_same_whatever_the_error_quotes(display, tmp_path, option, text, values):
    (tmp_path / "evening.yaml").write_text("packs: file.yaml\norder: [play: five-card-risk]")
    with at_boot(
        display, option, f"{'evening' if option == '--evening' else 'file'}.yaml"
    ) as console:
        sees(console, "no such file")
        pictures = []
        for value, logged in [*values.items()] * 2:
            (tmp_path / "draft").write_text(text.format(value))
            (tmp_path / "draft").replace(tmp_path / "file.yaml")
            sees(console, logged)
            pictures.append(drawn(display, "waiting"))
    assert pictures[-1] == pictures[-2] == pictures[-3]


def test_a_mistyped_option_is_on_the_screen_until_the_keyboard_closes_it(display):
    with at_boot(display, "--pakc", "pack.csv") as console:
        sees(console, "--pakc")
        drawn(display, "waiting")
        display.run("xdotool", "mousemove", 400, 225, "key", "Escape", "q")
        assert console.wait(60) == 0


def service(home, *arguments):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    env = os.environ | {"HOME": str(home)}
    return running(*AS_SYSTEMD, *TOAM, "play", *arguments, env=env, text=True, **streams)


def test_the_service_starts_afresh_when_its_options_are_edited(tmp_path):
    (options := tmp_path / ".config/toam/options").parent.mkdir(parents=True)
    with service(tmp_path, "--pack", "x.csv") as console:
        sees(console, "is waiting")
        options.write_text("TOAM_OPTIONS=")
        assert console.wait(60) not in (0, 2)  # the unit restarts it after any other status


def test_a_service_with_new_does_not_drop_its_show_after_a_crash(tmp_path):
    with service(tmp_path, "--new") as console:
        sees(console, "--")
        console.kill()
    with service(tmp_path, "--new") as console:
        sees(console, "7 then C: Carry on")
    assert len(list(shows_folder().glob("*.toam"))) == 1


def console_of(service):
    return int(Path(f"/proc/{service.pid}/task/{service.pid}/children").read_text())


@pytest.mark.parametrize("cause", [signal.SIGKILL, signal.SIGSEGV])
def test_the_service_carries_its_show_on_by_itself_after_a_crash(tmp_path, cause):
    address = f"127.0.0.1:{free_port()}"

    def serves():
        with suppress(OSError), urlopen(f"http://{address}/look.css", timeout=5) as page:
            return page.status == 200

    with service(tmp_path, "--web", address) as standing_by:
        fingerprint = sees(standing_by, "Fingerprint")
        until(serves, 60)
        time.sleep(LEAST_SECONDS)
        assert (
            len([*Path(f"/proc/{standing_by.pid}/task").iterdir()]) == 1
        )  # A fork copies no other.
        os.kill(first := console_of(standing_by), cause)
        sees(standing_by, "The console was killed")
        assert sees(standing_by, "Fingerprint") == fingerprint
        until(serves, 60)
        assert console_of(standing_by) != first
        standing_by.terminate()
        sees(standing_by, "The show is saved")
        assert standing_by.wait(60) == 0


def test_a_console_that_is_killed_as_it_starts_is_left_to_systemd():
    dies = (
        "from toam.launcher import standby; import os; standby.stand_by(); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run((sys.executable, "-c", dies), check=False, timeout=60).returncode == 1


def test_no_console_outlives_its_service(tmp_path):
    with service(tmp_path) as standing_by:
        sees(standing_by, "Fingerprint")
        standing_by.kill()
        standing_by.communicate(timeout=60)  # The console holds the same pipe open while it lives.
    with service(tmp_path) as again:
        sees(again, "Resum")


def test_a_new_card_gives_the_desktop_time_to_mount_the_mirror(display, tmp_path):
    (tmp_path / "pocket/shows").mkdir(parents=True)
    with Night.start(tmp_path / "pocket/shows/0007-friday.toam") as night:
        night.play(2)
    with at_boot(display, "--mirror", "stick/shows") as console:
        sees(console, "Looking for the mirror")
        (tmp_path / "pocket").rename(tmp_path / "stick")
        assert night.show.journal.fingerprint in sees(console, "Fingerprint")


def test_at_a_shell_a_wrong_path_is_an_error_at_once_though_there_is_a_display(display):
    ours, theirs = pty.openpty()
    with open(ours), open(theirs) as terminal:  # noqa: PTH123
        command = (*TOAM, "play", "--pack", "missing.csv")
        result = subprocess.run(command, env=display.env, stdin=terminal, capture_output=True)
    assert result.returncode == 2 and b"missing.csv: there is no such file" in result.stderr
