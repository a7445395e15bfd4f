"""A buzzer's delay and the player's memory, with and without an hour of music.

python -m tests.screens.measure_music
"""

import os
import re
import subprocess
import tempfile
import time
from array import array
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from tests.screens.sound_server import sound_server
from tests.screens.test_music import TONES, write_tones
from tests.screens.test_sound import player_id
from tests.screens.x_servers import running, until
from toam.look.load import load_look
from toam.sound.speaker import open_speaker

PLAYS = 30
LOUDER_THAN_THE_MUSIC = 10_000


def delay(speaker, recording):
    """In milliseconds, from asking for the buzzer to reading it back from the sound server."""
    quiet_until = time.monotonic() + 0.9
    while time.monotonic() < quiet_until:
        loudest = max(array("h", os.read(recording, 65536)))
    assert loudest < LOUDER_THAN_THE_MUSIC, "something else would be taken for the buzzer"
    asked = time.monotonic()
    speaker.play("buzzer1")
    while max(array("h", os.read(recording, 65536))) < LOUDER_THAN_THE_MUSIC:
        assert time.monotonic() < asked + 5, "the buzzer was not heard"
    return (time.monotonic() - asked) * 1000


def main(folder, server):
    os.environ["PULSE_SERVER"] = server.env["PULSE_SERVER"]
    (folder / "hour.mp3").write_bytes((TONES / "200-hertz.mp3").read_bytes()[417:] * 2400)
    write_tones(folder / "hour.wav", *[(200, 60)] * 60)
    sink = server.plug_in("USB").sink
    speaker, _ = open_speaker(replace(load_look(None), folder=folder))
    record = ("parec", f"--device={sink}.monitor", "--format=s16le", "--latency-msec=5")
    record += ("--rate=48000",)  # the sink's own: at 44.1 kHz, PipeWire 0.3.65 records clicks
    with closing(speaker), running(*record, stdout=subprocess.PIPE) as recorder:
        until(lambda: speaker.status.ok)
        alone = None
        for music in ("", "hour.mp3", "hour.wav"):
            speaker.set_loops(music, "", False)
            delays = [delay(speaker, recorder.stdout.fileno()) for _ in range(PLAYS)]
            assert speaker.status.ok, speaker.status.text
            status = Path(f"/proc/{player_id()}/status").read_text()
            middle, peak = median(delays), int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
            alone = alone or (middle, peak)
            print(
                f"{music or 'no music'}: median {middle:.0f} ms ({middle / alone[0]:.2f} times),"
                f" worst {max(delays):.0f} ms; memory {peak:.0f} MB ({peak / alone[1]:.2f} times)"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sound_server() as server:
        main(Path(folder), server)
