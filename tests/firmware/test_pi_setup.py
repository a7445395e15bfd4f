"""The Pi's set-up script, run with stand-ins for the commands that would change this computer."""

import os
import re
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

from toam.cli.rigs import load_rig
from toam_firmware import FOLDER
from toam_hardware.ports import VENDORS

pytestmark = pytest.mark.slow
SCRIPT = FOLDER / "pi" / "setup-pi.sh"
TOAM = Path(sys.executable).with_name("toam")
UNIT = ".config/systemd/user/toam.service"


@pytest.fixture
def set_up(tmp_path):
    stand_ins = tmp_path / "bin"
    stand_ins.mkdir()
    scripts = dict.fromkeys(("sudo", "systemctl", "raspi-config", "make"), 'echo "+ ${0##*/} $*"')
    for name, body in (scripts | {"id": '[ "$1" = -u ] && echo "$USER_ID" || echo pi'}).items():
        (stand_ins / name).write_text(f"#!/bin/sh\n{body}\n")
        (stand_ins / name).chmod(0o755)

    def set_up(*arguments, user_id="1000"):
        env = {"HOME": tmp_path, "PATH": f"{stand_ins}:/usr/bin:/bin", "USER_ID": user_id}
        return subprocess.run(["sh", SCRIPT, *arguments], env=env, capture_output=True, text=True)

    return set_up


def test_it_installs_a_service_that_systemd_accepts(set_up, tmp_path):
    run = set_up(TOAM)
    assert run.returncode == 0, run.stderr
    for command in ("usermod -aG gpio,dialout,input pi", "do_wayland W1", "--user enable toam"):
        assert command in run.stdout
    assert all(Path(file).exists() for file in re.findall(r"install .*644 (\S+)", run.stdout))
    env = {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "PATH": os.environ["PATH"]}
    verify = ["systemd-analyze", "--user", "verify", tmp_path / UNIT]
    run = subprocess.run(verify, env=env, capture_output=True, text=True)
    assert run.returncode == 0 and "toam.service" not in run.stderr, run.stderr
    (tmp_path / ".local/bin/toam").unlink()
    assert subprocess.run(verify, env=env, capture_output=True).returncode != 0


def test_the_service_plays_the_pi_rig_and_restarts_only_after_a_crash(set_up, tmp_path):
    set_up(TOAM)
    unit = ConfigParser(interpolation=None)
    unit.read(tmp_path / UNIT)
    service = unit["Service"]
    assert (service["Restart"], service["RestartPreventExitStatus"]) == ("on-failure", "2")
    options = Path(service["EnvironmentFile"].replace("%h", str(tmp_path))).read_text()
    (rig,) = re.findall(r"^TOAM_OPTIONS=--rig (\S+)$", options, re.MULTILINE)
    assert load_rig(str(tmp_path / rig)) == load_rig("pi")


def test_a_second_run_keeps_the_technicians_changes(set_up, tmp_path):
    set_up(TOAM)
    files = [tmp_path / ".config/toam" / name for name in ("rig.yaml", "options")]
    for file in files:
        file.write_text("# mine")
    assert set_up(tmp_path / ".local/bin/toam").returncode == 0
    assert [file.read_text() for file in files] == ["# mine", "# mine"]
    assert (tmp_path / ".local/bin/toam").resolve() == TOAM.resolve()


def test_it_changes_nothing_when_run_as_root(set_up):
    run = set_up(TOAM, user_id="0")
    assert (run.returncode, run.stdout) == (2, "")
    assert "without sudo" in run.stderr


def test_the_script_passes_shellcheck():
    subprocess.run(["shellcheck", SCRIPT], check=True)


def test_the_udev_rule_covers_the_boards_that_the_console_looks_for():
    rule = (FOLDER / "pi" / "70-toam-keypad.rules").read_text()
    assert f'=="{"|".join(f"{vendor:04x}" for vendor in VENDORS)}"' in rule
