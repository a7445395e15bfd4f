"""Reads sound files as phones and computers save them, a little at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from toam.formats.memory import remembered

if TYPE_CHECKING:
    from av import AudioFrame

RATE = 44_100  # of the mixer, and of most music
FRAME = 4  # bytes, for two channels of 16 bits
SECOND = RATE * FRAME
FADE = 0.03  # seconds
SILENT = -70.0  # LUFS, at which the measure of loudness stops

Filter = tuple[str, str]  # FFmpeg's name for it, and its arguments
FOR_THE_MIXER: Filter = ("aformat", f"sample_fmts=s16:sample_rates={RATE}:channel_layouts=stereo")
LIMITER: Filter = ("alimiter", "limit=0.9:level=0:latency=1")


class Measured(NamedTuple):
    seconds: float
    loudness: float  # in LUFS, by EBU R 128


class PastTheEnd(ValueError):
    """There is no sound from the time that was asked for."""


def seconds_of(
    file: Path, start: float = 0, length: float | None = None, gain: float = 0
) -> Iterator[bytes]:
    """Yields it in the mixer's form, a second at a time. Raises ValueError with the cause.

    `gain` is in decibels. Any peak that it would take too high is held down.
    """
    shaping = [("volume", f"{gain}dB"), LIMITER] if gain else []
    if length:  # or it would end with a click
        shaping.append(("afade", f"t=out:st={max(0, start + length - FADE):f}:d={FADE}"))
    samples = bytearray()
    for frame in _filtered(file, start, length, [*shaping, FOR_THE_MIXER]):
        samples += memoryview(frame.planes[0])[: frame.samples * FRAME]
        while len(samples) >= SECOND:
            yield bytes(samples[:SECOND])
            del samples[:SECOND]
    if samples:
        yield bytes(samples)


@remembered
def measure(file: Path, start: float, length: float) -> Measured:
    """Reads all of that part, or as much of it as there is. Raises ValueError with the cause."""
    from toam.formats.ffmpeg import promised_seconds

    padding = 0.5  # loudness is measured in blocks, which a very short clip would not fill
    filters = [FOR_THE_MIXER, ("apad", f"pad_dur={padding}"), ("ebur128", "metadata=1")]
    seconds, loudness = -padding, SILENT
    for frame in _filtered(file, start, length, filters):
        seconds += frame.samples / frame.sample_rate
        loudness = float(frame.metadata.get("lavfi.r128.I", loudness))
    if seconds + 1 < min(length, promised_seconds(file) - start):
        raise ValueError("is damaged: it has been cut short")
    return Measured(seconds, loudness)


@remembered
def why_unplayable(file: Path) -> str | None:
    """Returns words to follow the file's name, or None if it plays. Only its start is read."""
    try:
        next(seconds_of(file))
    except ValueError as error:
        return str(error)
    return None


def _filtered(
    file: Path, start: float, length: float | None, filters: Sequence[Filter]
) -> Iterator["AudioFrame"]:
    from toam.formats.ffmpeg import filtered

    frames = filtered(file, start, length, filters)
    if (first := next(frames, None)) is None:
        raise PastTheEnd("has no sound in it")
    yield first
    yield from frames
