"""Sound files, in the one form that the speaker takes."""

import wave
from io import BytesIO
from pathlib import Path
from typing import Literal

LONGEST_SECONDS = 60

SoundName = Literal[
    "opening", "buzzer1", "buzzer2", "buzzer3", "right", "wrong", "clock", "time-up", "reveal",
    "stop", "no-match", "wild", "match", "jackpot", "reels", "card", "lock", "farewell",
]  # fmt: skip


def read_sound(file: Path) -> bytes:
    """A WAV file with a plain header. Raises ValueError with the cause, or OSError."""
    advice = "export it as a 16-bit PCM WAV file"
    with file.open("rb") as stream:
        try:
            with wave.open(stream) as recording:
                channels, width, rate, frames, *_ = recording.getparams()
                if channels > 2 or width > 4 or not 8_000 <= rate <= 192_000:
                    raise ValueError(f"must be mono or stereo, at 8 to 192 kHz: {advice}")
                data = recording.readframes(min(frames, LONGEST_SECONDS * rate + 1))
        except (wave.Error, EOFError, RuntimeError):
            raise ValueError(f"is not a PCM WAV file: {advice}") from None
    frames = len(data) // (channels * width)
    if not frames:
        raise ValueError("has no sound in it")
    if frames > LONGEST_SECONDS * rate:
        raise ValueError(f"is longer than {LONGEST_SECONDS} seconds")
    tidy = BytesIO()
    with wave.open(tidy, "wb") as copy:
        copy.setparams((channels, width, rate, frames, "NONE", ""))
        copy.writeframes(data[: frames * channels * width])
    return tidy.getvalue()
