"""Decodes sound with FFmpeg, which is slow to load and so is imported only when it is needed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, groupby
from math import inf
from pathlib import Path

import av
from av.container import InputContainer
from av.filter import Graph
from av.stream import Disposition

NOT_SOUND = "is not an MP3, M4A, Ogg, FLAC or WAV file, or is damaged"
IS_VIDEO = "is a video, and video is not played: save its sound as MP3 or M4A"
# FFmpeg reads playlists too, which could name other files or web addresses.
ONLY_SOUND = {"format_whitelist": "mp3,mov,aac,ogg,flac,wav,w64", "protocol_whitelist": "file"}
MOST_BAD_PACKETS = 3  # a tag or a scrap at the end of an MP3 is common, and harmless
RUN_UP_SECONDS = 0.5  # a decoder needs some sound before the first that is wanted
SIZE_UNKNOWN = 0x7F00_0000  # and up, in the header of a WAV that was written as it was heard


@contextmanager
def _opened(file: Path) -> Iterator[tuple[InputContainer, av.AudioStream]]:
    opened = False
    try:
        if not file.is_file():
            raise ValueError("is not there")
        file.open("rb").close()  # so that the cause is told apart from the decoder's own
        address = f"file:{file.absolute()}"
        with av.open(
            address, "r", container_options=ONLY_SOUND, metadata_errors="ignore"
        ) as source:
            opened = True
            yield source, _sound_in(source)
    except av.FFmpegError:
        raise ValueError("is damaged" if opened else NOT_SOUND) from None
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror or 'it has gone'}") from None


def promised_seconds(file: Path) -> float:
    """Returns how long the file says that it is, or 0 if FFmpeg could only guess."""
    with _opened(file) as (source, audio):
        seconds, kind = (source.duration or 0) / av.time_base, source.format.name
        if kind == "wav":  # FFmpeg goes by the file's size, and its header by what was recorded
            with file.open("rb") as stream:
                size = int.from_bytes(stream.read(8)[4:], "little")
            return seconds * size / file.stat().st_size if size < SIZE_UNKNOWN else 0
        # An MP3 that has a header with its length has a start too.
        return 0 if kind == "aac" or (kind == "mp3" and not audio.start_time) else seconds


def filtered(
    file: Path, start: float, length: float | None, filters: Sequence[tuple[str, str]]
) -> Iterator[av.AudioFrame]:
    with _opened(file) as (source, audio):
        if source.format.name == "ogg" and source.duration:  # its last block may be padded
            length = min(length or inf, source.duration / av.time_base - start)
        # Two recordings that were joined end to end may differ in shape.
        for _, frames in groupby(_decoded(source, audio, start, length), _shape):
            yield from _through(frames, start, length, filters)


def _shape(frame: av.AudioFrame) -> tuple[str, str, int]:
    return frame.format.name, frame.layout.name, frame.sample_rate


def _sound_in(source: InputContainer) -> av.AudioStream:
    if any(Disposition.attached_pic not in each.disposition for each in source.streams.video):
        raise ValueError(IS_VIDEO)
    audio = next(iter(source.streams.audio), None)
    # FFmpeg opens a file on the word of its name, or of a header that names no known codec.
    if not (audio and audio.codec_context and audio.sample_rate):
        raise ValueError(NOT_SOUND)
    return audio


def _frames(source: InputContainer, audio: av.AudioStream) -> Iterator[av.AudioFrame]:
    bad = 0
    for packet in source.demux(audio):
        try:
            yield from audio.decode(packet)
        except av.InvalidDataError:
            if (bad := bad + 1) > MOST_BAD_PACKETS:
                raise


def _decoded(
    source: InputContainer, audio: av.AudioStream, start: float, length: float | None
) -> Iterator[av.AudioFrame]:
    """Yields the frames that touch that part, timed from the file's first sound."""
    frames, unit = _frames(source, audio), audio.time_base
    if (first := next(frames, None)) is None or unit is None:
        return
    origin, reached, frames = first.pts or 0, 0.0, chain([first], frames)
    if start > RUN_UP_SECONDS:
        with suppress(av.FFmpegError):  # it is then read from its beginning
            source.seek(origin + int((start - RUN_UP_SECONDS) / unit), stream=audio)
            frames = _frames(source, audio)
    for frame in frames:
        began = reached if frame.pts is None else float((frame.pts - origin) * unit)
        if length is not None and began >= start + length:
            return
        frame.pts, frame.time_base = round(began / unit), unit
        reached = began + frame.samples / frame.sample_rate
        if reached > start:
            yield frame


def _through(
    frames: Iterator[av.AudioFrame],
    start: float,
    length: float | None,
    filters: Sequence[tuple[str, str]],
) -> Iterator[av.AudioFrame]:
    first, graph = next(frames), Graph()
    graph.threads = 1
    part = f"start={start:f}" + ("" if length is None else f":end={start + length:f}")
    # FFmpeg would make one channel quieter as it shared it between two.
    both = [("pan", "stereo|c0=c0|c1=c0")] if first.layout.nb_channels == 1 else []
    inlet = graph.add_abuffer(
        format=first.format.name,
        layout=first.layout.name,
        sample_rate=first.sample_rate,
        time_base=first.time_base,
    )
    steps = (("atrim", part), *both, *filters, ("abuffersink", None))
    graph.link_nodes(inlet, *(graph.add(*each) for each in steps)).configure()
    for frame in chain([first], frames, [None]):
        with suppress(BlockingIOError, EOFError):  # it wants more, or has given all
            graph.push(frame)
            while isinstance(made := graph.pull(), av.AudioFrame):
                yield made
