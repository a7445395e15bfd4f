"""Checks the computer itself for the doctor: screens, blanking, fonts, sound, disk and power."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from toam.look.fallback import font_to_install
from toam.look.load import load_look
from toam.rules.words import listed
from toam.screens.probe import FrameRate, Probe
from toam.sound.speaker import open_speaker
from toam.technician.diagnoses import Diagnosis, Grade
from toam_hardware.rig import Screens

MEGABYTE = 1_000_000
LEAST_FREE = 50 * MEGABYTE
AMPLE_FREE = 500 * MEGABYTE
SMOOTH = 0.92  # of the monitor's rate
LEAST_HERTZ = 49
SLOW_COMMIT = 0.25
MOUNTS = Path("/proc/mounts")
SOUND_PATIENCE = 30.0
UNDER_VOLTAGE = 0x10001  # now, or at any time since boot
SAMPLES = {
    "Arabic": "\u0639", "Hebrew": "\u05e9", "Devanagari": "क", "Thai": "ก",
    "Chinese": "这", "Japanese": "の", "Korean": "한", "emoji": "🦉",
}  # fmt: skip


def check_screens(probe: Probe, wanted: Screens) -> Iterator[Diagnosis]:
    if probe.opengl is None:
        trouble, _, fix = probe.error.partition(". ")
        fix = fix or "update the graphics driver"
        yield Diagnosis("FAIL" if probe.monitors else "WARN", "OpenGL", trouble, fix)
    elif probe.monitors and "llvmpipe" in probe.opengl:
        fix = "install the graphics driver; on a Pi, config.txt needs dtoverlay=vc4-kms-v3d"
        yield Diagnosis("WARN", "OpenGL", f"{probe.opengl}, which is slow software", fix)
    else:
        yield Diagnosis("ok", "OpenGL", probe.opengl)
    yield _monitors(probe.monitors, wanted)
    if probe.rate:
        yield _frame_rate(probe.rate)
    elif probe.monitors and probe.opengl:
        yield Diagnosis("note", "frame rate", "not measured while a show is on the screens")
    if probe.monitors:
        yield _blanking()


def _frame_rate(rate: FrameRate) -> Diagnosis:
    (width, height), most = rate.size, min(rate.hertz, 60)
    text = f"{rate.frames:.0f} frames a second at {width}x{height} and {rate.hertz:.0f} Hz"
    if rate.frames < SMOOTH * most:
        text += "; in a show the console will still its decoration, then lower its resolution"
        fix = "close other programs, and check the power supply and cooling"
        fix += "; or set the monitor to 1280x720" * (height > 720)
        return Diagnosis("WARN", "frame rate", text, fix)
    if rate.hertz < LEAST_HERTZ:
        return Diagnosis("WARN", "frame rate", text, "set the monitor to 50 or 60 Hz")
    return Diagnosis("ok", "frame rate", text)


def _monitors(monitors: tuple[str, ...], wanted: Screens) -> Diagnosis:
    found = ", ".join(f"{number}: {name}" for number, name in enumerate(monitors, 1))
    highest = max((n for n in (wanted.audience, wanted.host) if isinstance(n, int)), default=0)
    if not monitors:
        text = "no display, so the show would play in the terminal with no audience screen"
        fix = "run it from the desktop; over ssh, export DISPLAY=:0 first"
        return Diagnosis("FAIL" if highest else "WARN", "monitors", text, fix)
    if highest > len(monitors):
        fix = "plug it in, or change screens in the rig file"
        return Diagnosis("FAIL", "monitors", f"{found}; the rig asks for monitor {highest}", fix)
    if len(monitors) == 1 and wanted.host != "terminal":
        fix = "add a monitor and extend the desktop to it, or put host: terminal under screens"
        return Diagnosis("WARN", "monitors", f"{found}; the host has no private monitor", fix)
    return Diagnosis("ok", "monitors", found)


def _blanking() -> Diagnosis:
    """Buzzers and the keypad do not count as activity, so the screens would go dark on air."""
    if sys.platform != "linux":
        return Diagnosis("note", "blanking", "not checked; turn off display sleep in the settings")
    if os.environ.get("WAYLAND_DISPLAY"):
        text = "this is Wayland, which may blank the screens and misplace the windows"
        fix = "log in with X11; on a Pi, run sudo raspi-config nonint do_wayland W1 and restart"
        return Diagnosis("WARN", "blanking", text, fix)
    settings = _output("xset", "q")
    if not settings:
        fix = "run sudo apt install x11-xserver-utils"
        return Diagnosis("WARN", "blanking", "cannot be checked without xset", fix)
    timeouts = re.findall(r"timeout:\s+(\d+)", settings)
    if "DPMS is Enabled" in settings:
        timeouts += re.findall(r"(?:Standby|Suspend|Off): (\d+)", settings)
    if soonest := min(filter(None, map(int, timeouts)), default=0):
        fix = "run xset s off -dpms; on a Pi, sudo raspi-config nonint do_blanking 1 makes it last"
        return Diagnosis("WARN", "blanking", f"the screens go dark after {soonest} s", fix)
    return Diagnosis("ok", "blanking", "off")


def check_fonts() -> Diagnosis:
    """A guest may bring a name in any script, whatever the evening's own files have."""
    look = load_look(None)
    lacking = {name: sample for name, sample in SAMPLES.items() if look.undrawable(sample)}
    if lacking:
        text = f"{listed([*lacking])} cannot be drawn, in names or in questions"
        return Diagnosis("WARN", "fonts", text, font_to_install("".join(lacking.values())))
    return Diagnosis("ok", "fonts", f"{listed([*SAMPLES])} can be drawn")


def check_sound(output: str, play: bool) -> Iterator[Diagnosis]:
    """Uses the show's own speaker, so that what is named and heard is what the show will use."""
    speaker, status = open_speaker(load_look(None), output=output, patience=SOUND_PATIENCE)
    with closing(speaker):
        if status.ok:
            yield Diagnosis("ok", "sound", status.text + ("" if play else "; --sound plays a test"))
        else:
            fix = "plug the speaker in, unmute it, and check sound in the rig file"
            yield Diagnosis("WARN", "sound", status.text, fix)
        if len(speaker.outputs) > status.ok:
            yield Diagnosis("note", "outputs", "; ".join(speaker.outputs))
        if play and status.text.startswith("is on"):
            yield Diagnosis("note", "sound test", "you should hear one, two and then three beeps")
            for cue in ("buzzer1", "buzzer2", "buzzer3"):
                speaker.play(cue)
                time.sleep(1.2)


def check_disk(folder: Path) -> Diagnosis:
    """`folder` is where shows are kept. It need not exist yet."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            began = time.monotonic()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            took = time.monotonic() - began
    except OSError as error:
        fix = "make room or mend its permissions, or keep the show elsewhere with --show"
        return Diagnosis("FAIL", "disk", f"cannot write in {nearest} ({error.strerror})", fix)
    free = shutil.disk_usage(nearest).free
    text = f"{folder}: {free // MEGABYTE:,} MB free, and a write takes {took * 1000:.0f} ms"
    if free < AMPLE_FREE:
        grade: Grade = "FAIL" if free < LEAST_FREE else "WARN"
        return Diagnosis(grade, "disk", text, f"make room for {AMPLE_FREE // MEGABYTE} MB")
    if _is_in_memory(nearest):
        fix = "turn off the overlay file system in raspi-config, or use --mirror with a USB stick"
        return Diagnosis("WARN", "disk", f"{folder} may not outlast a power cut", fix)
    if took > SLOW_COMMIT:
        return Diagnosis("WARN", "disk", text, "use a faster card (class A2), or a USB drive")
    return Diagnosis("ok", "disk", text)


def _is_in_memory(folder: Path) -> bool:
    if not MOUNTS.exists():
        return False
    mounts = (line.split() for line in MOUNTS.read_text("utf-8", errors="replace").splitlines())
    kinds = {Path(place): kind for _, place, kind, *_ in mounts}
    folder = folder.resolve()
    kind = next((kinds[each] for each in (folder, *folder.parents) if each in kinds), "")
    return kind in ("tmpfs", "overlay")


def check_power() -> Iterator[Diagnosis]:
    """Only a Pi can tell. A weak supply drops its USB devices and spoils its card."""
    if flags := re.fullmatch(r"throttled=(0x[0-9a-f]+)\s*", _output("vcgencmd", "get_throttled")):
        if int(flags[1], 16) & UNDER_VOLTAGE:
            fix = "use the official supply, and give the lamps one of their own"
            yield Diagnosis("WARN", "power", "the voltage has dropped since boot", fix)
        else:
            yield Diagnosis("ok", "power", "steady since boot")


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
