"""Finds and checks the pictures and clips that a pack names."""

import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from hashlib import file_digest
from io import BytesIO
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from toam.formats.decoders import Decoders
from toam.formats.fence import may_read
from toam.formats.files import MEGABYTE
from toam.formats.memory import remembered
from toam.formats.naming import caseless, names_in, note_name, noting_names
from toam.formats.pictures import check_image
from toam.formats.sounds import SILENT, Measured, PastTheEnd, measure
from toam.formats.text import quoted
from toam.packs.starter_facts import starter_facts
from toam.rules.media import Clip, Picture

LARGEST_PICTURE = 50 * MEGABYTE
LARGEST_CLIP = 200 * MEGABYTE
LONGEST_CLIP = 15 * 60  # seconds
LOUDNESS = -16.0  # LUFS, to which every clip is brought
WEB_ADDRESS = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+://|www\.", re.IGNORECASE)
VIDEO_ENDINGS = (".3gp", ".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".webm", ".wmv")


class BadMedia(ValueError):
    """Its text is the whole cause. It quotes the file's name, which may give an answer away."""


def digest_of(stream: BytesIO | Path) -> str:
    """Raises OSError."""
    with stream.open("rb") if isinstance(stream, Path) else stream as content:
        return file_digest(content, "sha256").hexdigest()[:32]


class MediaReader:
    """Reads the media of one pack. A file that many rows name is read once. Raises BadMedia."""

    def __init__(self, pack_file: Path, decoders: Decoders) -> None:
        self._pack_file = pack_file.absolute()
        self._names_in = cache(names_in)
        self._digest_of: Callable[[Path], str] = cache(remembered(digest_of))
        self._picture_in = cache(partial(decoders.begin, _picture_file))
        self._picture_of = cache(partial(decoders.begin, remembered(_picture)))
        self._measure = cache(partial(decoders.begin_in_turn, self._measured))

    def expect_picture(self, name: str, placed: bytes | None) -> None:
        """Begins to decode one that will be asked for. Any fault is told only then."""
        with noting_names(), suppress(OSError, ValueError):
            if not placed:
                self._picture_in(self._find(name, LARGEST_PICTURE))
            elif len(placed) <= LARGEST_PICTURE:
                self._picture_of(placed, self._pack_file, True)

    def expect_clip(self, name: str, start: float = 0.0, length: float | None = None) -> None:
        """Does for a clip what `expect_picture` does."""
        with noting_names(), suppress(OSError, ValueError):
            self._part_of(self._find(name, LARGEST_CLIP), start, length)

    def picture(self, name: str) -> Picture:
        with _blaming("the picture", name):
            return self._picture_in(self._find(name, LARGEST_PICTURE)).result()

    def placed_picture(self, data: bytes) -> Picture:
        """`data` is the picture just as the workbook holds it, by which it is found again."""
        with _blaming("the picture on this row", ""):
            _check_size(len(data), LARGEST_PICTURE)
            return self._picture_of(data, self._pack_file, True).result()

    def clip(self, name: str, start: float = 0.0, length: float | None = None) -> Clip:
        with _blaming("the clip", name):
            file = self._find(name, LARGEST_CLIP)
            try:
                part = self._part_of(file, start, length).result()
            except PastTheEnd:
                if not start:
                    raise
                raise ValueError(f"ends before its start, at {_time(start)}") from None
            if round(part.seconds) > LONGEST_CLIP:
                raise ValueError(f"is over {LONGEST_CLIP // 60} minutes long: give a length")
            if part.loudness <= SILENT:
                raise ValueError(f"is silent from {_time(start)} to {_time(start + part.seconds)}")
            gain, size = round(LOUDNESS - part.loudness, 1), file.stat().st_size
            digest, seconds = self._digest_of(file), round(part.seconds, 2)
            return Clip(digest, _storable(file), size, start, length, seconds, gain)

    def _part_of(self, file: Path, start: float, length: float | None) -> Future[Measured]:
        if start < 0 or (length is not None and length <= 0):
            raise ValueError("needs a start of 0 or more, and a length of more than 0")
        return self._measure(file, start, min(length or LONGEST_CLIP + 1, LONGEST_CLIP + 1))

    def _measured(self, file: Path, start: float, length: float) -> Measured:
        whole = None if start else starter_facts().clips.get(self._digest_of(file))
        return Measured(*whole) if whole and whole[0] < length else measure(file, start, length)

    def _find(self, name: str, largest: int) -> Path:
        if WEB_ADDRESS.match(name):
            raise ValueError(
                "is a web address, which is never fetched: save the file in the pack's folder,"
                " and write its name"
            )
        as_written = name
        if name.lower().startswith("file:"):
            name = unquote(name[5:])
        # A pack written on Windows is played on a Pi.
        typed = Path(os.path.expanduser(name.replace("\\", "/")))  # noqa: PTH111
        folder = self._pack_file.parent
        ways = [typed]
        if typed.is_absolute() or PureWindowsPath(name).drive:  # as on the writer's own computer
            ways += (Path(*typed.parts[start:]) for start in range(1, len(typed.parts)))
        allowed = (way for way in ways if may_read(folder / way, self._pack_file))
        found = filter(None, (self._follow(folder, way) for way in allowed))
        file = next((each for each in found if may_read(each, self._pack_file)), None)
        if file is None and not may_read(folder / typed, self._pack_file):
            raise ValueError("is outside the evening's folder: add it beside the pack")
        if file is None:
            raise ValueError(f"is not there{self._advice(folder / typed)}")
        if not file.is_file():
            raise ValueError("is a folder, not a file" if file.is_dir() else "is not a plain file")
        _check_size(file.stat().st_size, largest)
        return note_name(self._pack_file, as_written, file)

    def _follow(self, folder: Path, way: Path) -> Path | None:
        for part in way.parts:
            if not os.path.exists(folder / part):  # noqa: PTH110  (Path.exists may raise)
                alike = self._names_in(folder).get(caseless(part), [])
                if len(alike) > 1:
                    raise ValueError(f"could be {' or '.join(map(quoted, alike))}: write which")
                if not alike:
                    return None
                part = alike[0]
            folder /= part
        return folder

    def _advice(self, missing: Path) -> str:
        stems = caseless(missing.stem), caseless(missing.name)
        for folded, names in self._names_in(missing.parent).items():
            if folded.rpartition(".")[0] in stems:
                return f". Did you mean {quoted(names[0])}?"
        return ": names are looked for from the pack's own folder"


@contextmanager
def _blaming(what: str, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else str(error)
        if name.lower().endswith(VIDEO_ENDINGS) and not WEB_ADDRESS.match(name):
            cause = cause if "video" in cause else "is a video, and video is not played"
        words = " ".join(filter(None, (what, name and quoted(name), cause)))
        raise BadMedia(words if words.endswith("?") else f"{words}.") from None


@remembered
def _picture_file(file: Path) -> Picture:
    return _picture(file.read_bytes(), file, placed=False)


def _picture(data: bytes, file: Path, placed: bool) -> Picture:
    digest = digest_of(BytesIO(data))
    if (size := starter_facts().pictures.get(digest)) is None:
        size = check_image(BytesIO(data))
    return Picture(digest, _storable(file), len(data), *size, placed)


def _storable(file: Path) -> str:
    """A folder's name that is not UTF-8 could not be stored. The file is then found by its end."""
    return os.path.normpath(file).encode(errors="replace").decode()


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise ValueError(f"is over the limit of {largest // MEGABYTE} MB: save a smaller copy")


def _time(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
