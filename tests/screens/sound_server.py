"""A PipeWire of a test's own, as Raspberry Pi OS has. Its only speakers are simulated."""

import os
import subprocess
import tempfile
from array import array
from contextlib import ExitStack, contextmanager
from math import sqrt
from pathlib import Path

from tests.screens.x_servers import running, until

RATE = 32_000
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def level(samples):
    return sqrt(sum(sample * sample for sample in samples) / max(len(samples), 1)) / 32768


class Speaker:
    def __init__(self, sink, module, file):
        self.sink, self.module, self.file = sink, module, file

    def samples(self):
        data = self.file.read_bytes()
        return array("h", data[: len(data) // 2 * 2])

    def hears(self, action):
        """What came out, from the first sound to the next long silence."""
        start = len(self.samples())
        action()
        until(lambda: any(heard := self.samples()[start:]) and not any(heard[-RATE // 2 :]))
        heard = self.samples()[start:]
        sounding = [index for index, sample in enumerate(heard) if sample]
        return heard[sounding[0] : sounding[-1]]


class SoundServer:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.bus = bus = f"unix:path={folder}/bus"
        places = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME")
        self.env = os.environ | dict.fromkeys(places, str(folder))
        self.env |= {"DBUS_SESSION_BUS_ADDRESS": bus, "DBUS_SYSTEM_BUS_ADDRESS": bus}
        self.env["PULSE_SERVER"] = f"unix:{folder}/pulse/native"
        # Without the plug-ins for real devices, it cannot take the developer's.
        self.env["SPA_PLUGIN_DIR"] = str(folder)
        plugins = next(Path("/usr/lib").glob("*/spa-0.2"))
        for name in ("support", "audioconvert", "audiomixer", "control"):
            (folder / name).symlink_to(plugins / name)

    def start(self):
        self._run("dbus-daemon", "--session", f"--address={self.bus}")
        until((self.folder / "bus").exists)
        self._run("pipewire")
        until((self.folder / "pipewire-0").exists)
        self._run("wireplumber")
        self.serve_clients()

    def serve_clients(self):
        self.process = self._run("pipewire-pulse")
        until(lambda: "auto_null" in self.pactl("list", "short", "sinks"))

    def _run(self, *command, **options):
        return self.stack.enter_context(running(*command, env=self.env, **QUIET | options))

    def pactl(self, *words):
        run = subprocess.run(["pactl", *words], env=self.env, capture_output=True, text=True)
        return run.stdout.strip()

    def plug_in(self, name):
        sink = f"card.{name.lower()}"
        properties = f"sink_properties=device.description={name}"
        module = self.pactl("load-module", "module-null-sink", f"sink_name={sink}", properties)
        until(lambda: sink in self.pactl("list", "short", "sinks"))
        speaker = Speaker(sink, module, self.folder / f"{name}.raw")
        with speaker.file.open("wb") as file:
            options = (f"--rate={RATE}", "--channels=1", "--channel-map=front-left")
            options += ("--format=s16le", "--latency-msec=50")
            pinned = "--property=node.dont-reconnect=true"
            self._run("parec", f"--device={sink}.monitor", pinned, *options, stdout=file)
        until(speaker.samples)
        return speaker

    def unplug(self, speaker):
        self.pactl("unload-module", speaker.module)


@contextmanager
def sound_server():
    # Not under pytest's folder, whose path can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = SoundServer(Path(folder), stack)
        server.start()
        yield server
