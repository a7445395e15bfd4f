"""Installed copies, in clean environments away from the checkout. These need the package index."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.cli.running import ROOT, run
from tests.screens.x_servers import running, until

pytestmark = pytest.mark.slow


def checked(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def a_repository(folder):
    """Of the files as they are now, committed or not."""
    listed = checked("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.splitlines()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=toam", "-c", "user.email=toam@example.org")
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        checked("git", *words, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_all_that_it_needs(source, tmp_path):
    repository, home = a_repository(tmp_path / "source"), tmp_path / "home"
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        checked(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        (requirement,) = tmp_path.glob("dist/*.whl")
    checked(sys.executable, "-m", "venv", tmp_path / "venv")
    checked(tmp_path / "venv/bin/pip", "install", requirement)
    shutil.rmtree(repository)
    toam = tmp_path / "venv/bin/toam"

    assert checked(toam, "--version").startswith("toam 0.")
    checked(toam, "init", home)
    files = ("--rules", "rules.yaml", "--look", "look.yaml")
    assert "No problems" in checked(toam, "pack", "check", "pack.xlsx", *files, cwd=home)
    assert "1 game played" in checked(
        toam, "demo", "--screens", "none", "--show", "d.toam", cwd=home
    )
    for command in (("report", "d.toam"), ("simulate", "--games", 20), ("pack", "cards")):
        checked(toam, *command, "--html", f"{command[0]}.html", cwd=home)
    (home / "short.yaml").write_text("five-card-risk: {statements: 1}")
    if source == "wheel":
        shots = ("--game", "five-card-risk", "--rules", "short.yaml", "--shots", "shots")
        checked(toam, "demo", *shots, cwd=home)
        assert list(home.glob("shots/*-audience.png"))
    doctor = run(toam, "doctor", "--rig", "arduino", cwd=home)
    assert "OpenGL" in doctor.stdout and "Traceback" not in doctor.stderr

    play = (toam, "play", "--rig", "rig.yaml", "--pack", "pack.xlsx", *files, "--players", "A,B")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with running(*play, cwd=home, env=os.environ, **pipes) as console:
        console.stdin.write(b"c")
        until(lambda: b"has control" in console.stdout.readline(), 60)
        console.stdin.write(b"\x03q")
        assert console.wait(60) == 0
