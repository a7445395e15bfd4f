import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.hardware.fake_controller import FakeController
from tests.hardware.simulated_kernel import preloaded
from tests.screens.sound_server import sound_server
from toam.look.system_fonts import EMOJI, installed
from toam.screens.probe import FrameRate, Probe
from toam.technician import computer, devices
from toam_hardware.rig import Rig, Screens

TOAM = Path(sys.executable).with_name("toam")
TWO = ("HDMI-1 1920x1080", "HDMI-2 1280x720")
XSET = (
    "Screen Saver:\n  timeout:  {}    cycle:  600\nDPMS:\n  Standby: 0  Suspend: 300  Off: 900\n{}"
)


def doctor(tmp_path, *options, env=os.environ):
    env = {name: value for name, value in env.items() if "DISPLAY" not in name}
    env["XDG_DATA_HOME"] = str(tmp_path)
    run = subprocess.run([TOAM, "doctor", *options], env=env, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    return run.returncode, " ".join(run.stdout.split())


def grades(findings):
    findings = list(findings)
    assert all(finding.fix for finding in findings if finding.grade in ("WARN", "FAIL"))
    return {finding.subject: finding.grade for finding in findings}


@pytest.mark.slow
def test_a_computer_with_nothing_attached_is_warned_but_passes(tmp_path):
    status, said = doctor(tmp_path)
    assert status == 0
    assert "WARN monitors no display" in said
    assert all(subject in said for subject in ("GPIO", "serial port", "OpenGL", "sound", "disk"))
    assert "ok fonts Arabic, Hebrew" in said
    assert not (tmp_path / "toam").exists()


@pytest.mark.slow
def test_missing_fonts_are_warned_of_with_only_the_packages_that_are_needed(tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/NotoColorEmoji.ttf").symlink_to(next(installed(EMOJI)).file)
    status, said = doctor(tmp_path, env=os.environ | {"XDG_DATA_DIRS": str(tmp_path)})
    assert status == 0
    assert "WARN fonts Arabic, Hebrew, Devanagari, Thai, Chinese, Japanese and Korean can" in said
    assert "`sudo apt install fonts-noto-core fonts-noto-cjk`" in said


@pytest.mark.slow
def test_a_whole_rig_is_opened_and_a_closed_button_is_found(tmp_path):
    with FakeController(tmp_path / "keypad") as device:
        device.edge("buzzer3", True)
        rig = tmp_path / "rig.yaml"
        rig.write_text(
            f"gpio: {{lamps: {{podium1: 23}}}}\ncontroller: {{port: {device.port}, buzzers: true}}"
        )
        status, said = doctor(tmp_path, "--rig", rig, env=preloaded(tmp_path))
    assert status == 1
    assert "ok GPIO gpiochip4" in said
    assert "ok keypad" in said
    assert "1 failure (buzzer3)" in said


@pytest.mark.slow
def test_a_missing_keypad_fails_with_its_fix(tmp_path):
    (tmp_path / "rig.yaml").write_text(f"controller: {{port: {tmp_path / 'keypad'}}}")
    status, said = doctor(tmp_path, "--rig", tmp_path / "rig.yaml")
    assert status == 1
    assert "FAIL keypad not plugged in" in said
    assert "Fix: check its cable" in said


@pytest.mark.slow
def test_a_dummy_output_is_warned_of_and_the_rigs_output_is_named_and_played_through(tmp_path):
    with sound_server() as server:
        assert "WARN sound is off (no sound device)" in doctor(tmp_path, env=server.env)[1]
        hdmi, usb = server.plug_in("HDMI"), server.plug_in("USB")
        server.pactl("set-default-sink", hdmi.sink)
        (tmp_path / "rig.yaml").write_text("sound: {output: usb}")
        _, said = doctor(tmp_path, "--rig", tmp_path / "rig.yaml", "--sound", env=server.env)
        assert "ok sound is on USB note outputs HDMI; USB" in said
        assert any(usb.samples())
        assert not any(hdmi.samples())


def test_a_port_without_permission_names_the_group(tmp_path, monkeypatch):
    monkeypatch.setattr(devices, "likely_ports", lambda: [str(tmp_path / "locked")])
    assert "dialout" in list(devices.check_devices(Rig()))[-1].fix


@pytest.mark.parametrize(
    ("probe", "wanted", "opengl", "monitors"),
    [
        (Probe("ES 3.1 on V3D", "", TWO), Screens(), "ok", "ok"),
        (Probe("ES 3.1 on V3D", "", TWO[:1]), Screens(), "ok", "WARN"),
        (Probe("ES 3.1 on V3D", "", TWO[:1]), Screens(host="terminal"), "ok", "ok"),
        (Probe("ES 3.1 on llvmpipe", "", TWO), Screens(audience=3), "WARN", "FAIL"),
        (Probe(None, "No driver. Install one.", TWO), Screens(), "FAIL", "ok"),
        (Probe(None, "The driver crashed.", TWO), Screens(), "FAIL", "ok"),
    ],
)
def test_screens(probe, wanted, opengl, monitors):
    found = grades(computer.check_screens(probe, wanted))
    assert (found["OpenGL"], found["monitors"]) == (opengl, monitors)


@pytest.mark.parametrize(
    ("xset", "wayland", "words"),
    [
        (XSET.format(0, "DPMS is Disabled"), "", "off"),
        (XSET.format(600, "DPMS is Disabled"), "", "dark after 600 s"),
        (XSET.format(600, "DPMS is Enabled"), "", "dark after 300 s"),
        (XSET.format(0, "DPMS is Disabled"), "wayland-0", "Wayland"),
        ("", "", "without xset"),
    ],
)
def test_blanking(monkeypatch, xset, wayland, words):
    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    monkeypatch.setattr(computer, "_output", lambda *_: xset)
    *_, blanking = computer.check_screens(Probe("ES", "", TWO), Screens())
    assert words in blanking.text
    assert (blanking.grade == "ok") == (words == "off")


@pytest.mark.parametrize(
    ("free", "kind", "grade"),
    [
        (10**9, "ext4", "ok"),
        (10**8, "ext4", "WARN"),
        (10**6, "ext4", "FAIL"),
        (10**9, "tmpfs", "WARN"),
    ],
)
def test_disk(tmp_path, monkeypatch, free, kind, grade):
    (tmp_path / "mounts").write_text(f"overlay / overlay rw 0 0\ncard {tmp_path} {kind} rw 0 0\n")
    monkeypatch.setattr(computer, "MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(computer, "SLOW_COMMIT", 60)
    monkeypatch.setattr(computer.shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert grades([computer.check_disk(tmp_path / "toam" / "shows")]) == {"disk": grade}


def test_a_folder_that_cannot_be_written_fails(tmp_path):
    (tmp_path / "toam").touch()
    assert grades([computer.check_disk(tmp_path / "toam" / "shows")]) == {"disk": "FAIL"}


@pytest.mark.parametrize(
    ("said", "found"),
    [("throttled=0x0\n", {"power": "ok"}), ("throttled=0x50000\n", {"power": "WARN"}), ("", {})],
)
def test_power(monkeypatch, said, found):
    monkeypatch.setattr(computer, "_output", lambda *_: said)
    assert grades(computer.check_power()) == found


@pytest.mark.parametrize(
    ("frames", "hertz", "grade"),
    [(59.6, 60, "ok"), (50, 50, "ok"), (60, 144, "ok"), (41, 60, "WARN"), (30, 30, "WARN")],
)
def test_frame_rate(frames, hertz, grade):
    probe = Probe("ES 3.1 on V3D", "", TWO, FrameRate(frames, hertz, (1920, 1080)))
    assert grades(computer.check_screens(probe, Screens()))["frame rate"] == grade
