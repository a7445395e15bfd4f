"""Runs the commands that the manual prints, in the folder that its reader would have.

A command is a line of a ```sh block, or a code span that starts with a program's name. A span
with nothing after the command's own name only mentions it. Whatever would change this computer,
or take minutes, is checked without being run.
"""

import io
import re
import shlex
import shutil
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
import typer

from tests.cli.running import TOAM
from tests.manual.pages import MANUAL, ROOT, found, name
from tests.ports import free_port
from tests.screens.x_servers import running, until
from tests.studio.network import Recorder
from toam.cli.main import app, main
from toam.planning.saving import save_zip

PROGRAMS = ("toam", "make", "python", "pip", "sh", "sudo", "systemctl", "journalctl", "unshare")
CLOSE = "\x03q"
# No wire is here, and every packet stays on this computer.
RIG = """\
gpio: {pins: mock, buttons: {buzzer1: 17}}
dmx: {to: "127.0.0.1:PORT", lamps: {podium1: 1}, scenes: {match: {levels: {20: 255}}}}
"""
SOONER = {"simulate": ["--games", "3"], "test-rig": ["--wait", "0.01"]}


def printed(page: Path) -> list[str]:
    lines = [span.content for span in found(page, "code_inline")]
    lines = [line for line in lines if " " in line and line.split()[0] in PROGRAMS]
    for block in found(page, "fence"):
        if block.info == "sh":
            lines += block.content.replace("\\\n", "").splitlines()
        lines += [f"toam start {line}" for line in re.findall("TOAM_OPTIONS=(.*)", block.content)]
    return [re.sub(r"\s+#.*", "", line) for line in lines]


def as_toam(line: str) -> list[str] | None:
    """Returns the words after `toam`, which the Makefile passes on for a show or a demo."""
    match shlex.split(line):
        case ["toam", *words]:
            return words
        case ["make", "play" | "demo" | "prepare" as target, *settings]:
            return [target, *(w for each in settings for w in each.removeprefix("ARGS=").split())]
    return None


def look_up(words: list[str]):
    """Returns the command that the words name, and the words that are left for it."""
    command = typer.main.get_command(app)
    while words and hasattr(command, "commands") and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def only_mentions(words: list[str]) -> bool:
    command, rest = look_up(words)
    needs_more = hasattr(command, "commands") or any(each.required for each in command.params)
    return (needs_more or words in (["test-rig"], ["paper"])) and not rest


def takes_minutes(words: list[str]) -> bool:
    return words[0] == "bench" or "--shots" in words


LINES = sorted({line for page in MANUAL for line in printed(page)})
OURS = sorted({tuple(words) for line in LINES if (words := as_toam(line))})
RUN = [each for each in map(list, OURS) if not only_mentions(each) and not takes_minutes(each)]


def call(*words: str) -> tuple[int, str]:
    said = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with redirect_stdout(said), redirect_stderr(said), pytest.raises(SystemExit) as stop:
        main([*words])
    return stop.value.code, said.buffer.getvalue().decode()


def go_live(*words: str) -> tuple[int, str]:
    """Starts a show in real time, and closes it from the keyboard."""
    done = subprocess.run([*TOAM, *words], input=CLOSE, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def watch_until_the_link(awaited: str, *words: str) -> tuple[int, str]:
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with running(*TOAM, *words, **pipes) as demo:
        link = next(line for line in demo.stdout if awaited in line)
    return demo.returncode, link


def on_loopback() -> str:
    return f"127.0.0.1:{free_port()}"


@pytest.fixture(scope="module")
def after_friday(tmp_path_factory):
    """This is the producer's folder, once its first evening has been played to the end."""
    folder = tmp_path_factory.mktemp("manual")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        assert call("init", ".")[0] == 0
        options = ("--evening", "evening.yaml", "--show", "friday.toam", "--screens", "none")
        assert call("demo", *options)[0] == 0
    return folder


@pytest.fixture
def home(after_friday, tmp_path, monkeypatch):
    folder = shutil.copytree(after_friday, tmp_path / "home")
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "media/pi/STICK").mkdir(parents=True)
    shutil.copy(folder / "friday.toam", folder / "media/pi/STICK")
    (folder / "media/stick").mkdir()
    (folder / ".config/toam").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr("sys.stdin", io.StringIO("match\n"))
    with Recorder() as node:
        for path in ("rig.yaml", ".config/toam/rig.yaml"):
            Path(path).write_text(RIG.replace("PORT", str(node.port)))
        yield folder


def as_typed_here(words: list[str]) -> list[str]:
    """Does the shell's work, and puts this computer's paths, address and codes in."""
    typed = []
    for before, word in zip(["", *words], words, strict=False):
        if before in ("--fingerprint", "--seal"):
            codes = re.findall(r"(?:\w{4} ){7}\w{4}\b", call("verify", "friday.toam")[1])
            typed.append(codes[0 if before == "--fingerprint" else -1])
        elif word == "--web":
            typed += [word, on_loopback()]
        elif "*" in word:
            typed += map(str, Path().glob(word))
        else:
            typed.append(re.sub("^~?/", "", word))
    return typed + SOONER.get(words[0], [])


def do_what_comes_before(words: list[str]) -> None:
    begins_friday = "--evening" in words and "--show friday.toam" in " ".join(words)
    if begins_friday or words[0] == "links":
        Path("friday.toam").unlink()
        Path("media/pi/STICK/friday.toam").unlink()
    if words[0] == "links":
        options = ("--show", "friday.toam", "--web", on_loopback())
        with running(*TOAM, "play", *options, stdin=subprocess.DEVNULL):
            until(lambda: call("links")[0] == 0, 60)
    if "night.zip" in words:
        save_zip(Path("evening.yaml"), Path("night.zip"))
    if "quiz-night/evening.yaml" in words:
        assert call("init", "quiz-night")[0] == 0


@pytest.mark.slow
@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("words", RUN, ids=" ".join)
def test_a_command_runs(words):
    do_what_comes_before(words)
    typed = as_typed_here(words)
    if words[0] in ("play", "start") or "--watch" in words:
        status, said = go_live(*typed)
    elif words[0] == "demo" and "--web" in words:
        status, said = watch_until_the_link("/overlay", *typed)
    elif words[0] == "prepare":
        status, said = watch_until_the_link("/prepare#", *typed, "--no-browser")
    else:
        status, said = call(*typed)
    if words[0] in ("doctor", "test-rig") and status:
        # No device is plugged in here and nobody presses a button, which they rightly report.
        assert re.search(r"\d failures? \(|No USB encoder or gamepad", said), said
    else:
        assert status == 0 and said, said


@pytest.mark.parametrize("words", [each for each in OURS if takes_minutes(each)], ids=" ".join)
def test_a_long_command_has_the_options_that_it_is_given(words):
    command, rest = look_up([*words])
    assert command.make_context(words[0], rest).args == []


@pytest.mark.parametrize("line", [line for line in LINES if not as_toam(line)])
def test_a_command_for_another_program_names_what_is_there(line):
    assert subprocess.run(["sh", "-n", "-c", line]).returncode == 0
    words = shlex.split(line)
    if words[0] == "make":
        assert f"\n{words[1]}:" in (ROOT / "Makefile").read_text()
    scripts = [word for word in words if re.fullmatch(r"[\w-]+/[\w/.-]+\.(sh|py|rules)", word)]
    scripts += [f"{each.replace('.', '/')}.py" for each in re.findall(r"python -m (\S+)", line)]
    for script in scripts:
        source = (ROOT / script).read_text(encoding="utf-8")
        assert all(f'"{word}"' in source for word in words if word.startswith("--"))


@pytest.mark.parametrize("page", MANUAL, ids=name)
def test_no_command_hides_in_an_unlabelled_block(page):
    unlabelled = [block for block in found(page, "fence") if not block.info]
    for block in (*unlabelled, *found(page, "code_block")):
        assert not any(line.split(" ")[0] in PROGRAMS for line in block.content.splitlines())
