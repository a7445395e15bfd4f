"""The Pi's set-up script, run with stand-ins for the commands that would change this computer."""

import os
import re
import shlex
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

from toam.launcher.rigs import load_rig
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
    # Only the edit of the kernel's command line is carried out, and on a copy.
    scripts["sudo"] += """
        [ "$1" = sed ] || exit 0
        for word; do shift; set -- "$@" "${word#/boot/firmware/}"; done
        cd "$HOME" && "$@"
    """
    (tmp_path / "cmdline.txt").write_text("console=tty1 rootwait\n")
    for name, body in (scripts | {"id": '[ "$1" = -u ] && echo "$USER_ID" || echo pi'}).items():
        (stand_ins / name).write_text(f"#!/bin/sh\n{body}\n")
        (stand_ins / name).chmod(0o755)

    def set_up(*arguments, user_id="1000"):
        env = {"HOME": tmp_path, "PATH": f"{stand_ins}:/usr/bin:/bin", "USER_ID": user_id}
        env["XDG_CONFIG_DIRS"] = tmp_path / "xdg"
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
    options = Path(service["EnvironmentFile"].replace("-%h", str(tmp_path))).read_text()
    (rig,) = re.findall(r"^TOAM_OPTIONS=--rig (\S+)$", options, re.MULTILINE)
    assert load_rig(str(tmp_path / rig)) == load_rig("pi")


@pytest.mark.parametrize(
    ("result", "waits"),
    [("signal", False), ("core-dump", False), ("success", False), ("exit-code", True)],
)
def test_the_service_is_back_at_once_after_a_kill_but_never_spins(set_up, tmp_path, result, waits):
    set_up(TOAM)
    unit = ConfigParser(interpolation=None)
    unit.read(tmp_path / UNIT)
    assert (unit["Service"]["RestartSec"], unit["Unit"]["StartLimitIntervalSec"]) == ("0", "0")
    shell, option, script = shlex.split(unit["Service"]["ExecStopPost"].replace("$$", "$"))
    command = [shell, option, f"sleep() {{ echo waits; }}; {script}"]
    run = subprocess.run(command, env={"SERVICE_RESULT": result}, capture_output=True, check=True)
    assert bool(run.stdout) == waits


def test_a_second_run_keeps_the_technicians_changes(set_up, tmp_path):
    set_up(TOAM)
    files = [tmp_path / ".config/toam" / name for name in ("rig.yaml", "options")]
    for file in files:
        file.write_text("# mine")
    assert set_up(tmp_path / ".local/bin/toam").returncode == 0
    assert [file.read_text() for file in files] == ["# mine", "# mine"]
    assert (tmp_path / ".local/bin/toam").resolve() == TOAM.resolve()


def test_lamp_pins_are_let_go_after_a_crash_and_the_kernels_line_stays_one_line(set_up, tmp_path):
    assert set_up(TOAM).returncode == set_up(TOAM).returncode == 0
    assert (tmp_path / "cmdline.txt").read_text() == (
        "console=tty1 rootwait pinctrl_bcm2835.persist_gpio_outputs=n "
        "pinctrl_rp1.persist_gpio_outputs=n\n"
    )


def test_pop_ups_are_turned_off_and_other_settings_are_kept(set_up, tmp_path):
    for name, text in {
        "xdg/pcmanfm/LXDE-pi/pcmanfm.conf": "[volume]\nmount_removable=1\nautorun=1\n[ui]\na=1\n",
        "xdg/lxpanel/LXDE-pi/panels/panel": "Global {\n  edge=top\n}\n",
        ".config/lxpanel-pi/panels/panel": "Global {\n  notifications=1\n  edge=top\n}\n",
        ".xscreensaver": "timeout: 0:10:00\nmode:\t\trandom\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert set_up(TOAM).returncode == set_up(TOAM).returncode == 0
    for profile, kept in (("LXDE-pi", {"mount_removable": "1"}), ("default", {})):
        settings = ConfigParser()
        settings.read(tmp_path / f".config/pcmanfm/{profile}/pcmanfm.conf")
        assert dict(settings["volume"]) == {"autorun": "0", **kept}
    for panel in ("lxpanel/LXDE-pi", "lxpanel-pi"):
        text = (tmp_path / ".config" / panel / "panels/panel").read_text()
        assert text == "Global {\n  notifications=0\n  edge=top\n}\n"
    assert re.findall("^mode:.*", (tmp_path / ".xscreensaver").read_text(), re.M) == ["mode: off"]


def test_it_changes_nothing_when_run_as_root(set_up):
    run = set_up(TOAM, user_id="0")
    assert (run.returncode, run.stdout) == (2, "")
    assert "without sudo" in run.stderr


def test_the_scripts_pass_shellcheck():
    subprocess.run(["shellcheck", *SCRIPT.parent.glob("*.sh")], check=True)


def test_the_udev_rule_covers_the_boards_that_the_console_looks_for():
    rule = (FOLDER / "pi" / "70-toam-keypad.rules").read_text()
    assert f'=="{"|".join(f"{vendor:04x}" for vendor in VENDORS)}"' in rule
