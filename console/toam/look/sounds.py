"""Sound files, in the one form that the speaker takes."""

import wave
from pathlib import Path

from msgspec import Struct

LONGEST_SECONDS = 60


class Sound(Struct, frozen=True):
    channels: int
    rate: int
    samples: bytes  # signed 16-bit, little-endian, channels interleaved


def read_sound(file: Path) -> Sound:
    """Raises ValueError with the cause, or OSError."""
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
    data = data[: frames * channels * width]
    samples = bytearray(frames * channels * 2)
    if width == 1:  # eight-bit samples are unsigned
        samples[1::2] = data.translate(bytes(level ^ 0x80 for level in range(256)))
    else:
        samples[0::2], samples[1::2] = data[width - 2 :: width], data[width - 1 :: width]
    return Sound(channels, rate, bytes(samples))
