"""The flashing script, with the real compiler and lock, and stand-ins for avrdude and systemctl."""

import subprocess

import pytest

from tests.hardware.fake_controller import FakeController
from tests.hardware.wired import OverSerial
from toam_firmware import FOLDER

pytestmark = pytest.mark.slow

STAND_INS = {
    "systemctl": 'if [ "$2" = is-active ]; then echo "$SERVICE"; else echo "systemctl $2"; fi',
    "avrdude": """
        for last; do :; done
        hex=${last#flash:w:}
        [ -s "${hex%:i}" ] && ! flock --nonblock "$6" true && echo "avrdude has the port"
        exit "$STATUS"
    """,
}


@pytest.fixture
def device(tmp_path):
    with FakeController(tmp_path / "keypad") as device:
        yield device


def flash(device, service, status="0"):
    folder = device.port.parent
    for name, body in STAND_INS.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    env = {"PATH": f"{folder}:/usr/bin:/bin", "SERVICE": service, "STATUS": status}
    command = ["sh", FOLDER / "pi/flash-keypad.sh", device.port]
    return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(("status", "result"), [("0", 0), ("1", 2)])
def test_the_service_is_stopped_first_and_started_again_whatever_happens(device, status, result):
    run = flash(device, "active", status)
    assert run.returncode == result, run.stderr
    steps = run.stdout.splitlines()[-3:]
    assert steps == ["systemctl stop", "avrdude has the port", "systemctl start"]


def test_a_console_that_was_started_by_hand_is_not_flashed_under(device):
    with OverSerial(device):
        run = flash(device, "inactive")
    assert run.returncode == 2 and "Close the console" in run.stderr
    assert "avrdude" not in run.stdout and "systemctl" not in run.stdout
