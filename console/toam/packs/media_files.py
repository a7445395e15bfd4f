"""Gets a show's pictures and clips from the disk again, once its packs have been read."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from PIL import Image

from toam.formats.pictures import as_jpeg, decode_image, flattened, shrunk
from toam.packs.media import digest_of
from toam.rules.media import Clip, Picture
from toam.rules.questions import Pack

GONE = "has gone or changed since the show began"
UNREADABLE = (OSError, ValueError, EOFError, RuntimeError, BadZipFile, ZlibError)
PAPER_QUALITY = 85
LARGEST = (1920, 1080)  # that any screen or page takes
PREVIEW = (640, 480)
# The pictures to come are read while the present one is up.
IMAGES_KEPT, PREVIEWS_KEPT = 3, 8
Decoded = dict[str, Image.Image]  # by digest, the newest last


class MediaFiles:
    """Any thread may use it, but one that reads may have to wait for the disk.

    `elsewhere` gives the places to try for a file that is no longer where it was.
    """

    def __init__(
        self,
        pack: Callable[[], Pack] = Pack,
        elsewhere: Callable[[str], Iterable[Path]] = lambda was: (),
    ) -> None:
        self.unshowable: set[str] = set()  # pictures that were wanted, and are not found since
        self._pack, self._elsewhere = pack, elsewhere
        self._index: tuple[Pack | None, dict[str, list[Picture | Clip]]] = (None, {})
        self._compared: dict[tuple[str, Path], tuple[int, bool]] = {}  # with the time of change
        self._seen_at: dict[str, Path] = {}
        self._images: Decoded = {}  # so that the screens and the pages decode each once
        self._previews: Decoded = {}
        self._decoding = threading.Lock()

    @property
    def by_digest(self) -> dict[str, list[Picture | Clip]]:
        """Returns every place where the packs had each file. A pack may be added in mid-show."""
        if (pack := self._pack()) is not self._index[0]:
            found: dict[str, dict[str, Picture | Clip]] = {}
            for each in (each for question in pack.questions for each in question.files):
                found.setdefault(each.digest, {})[each.file] = each
            self._index = pack, {digest: [*copies.values()] for digest, copies in found.items()}
        return self._index[1]

    def find(self, digest: str, by_content: bool = True) -> Path | None:
        """Returns a file that holds it still. Without `by_content`, the right size will do."""
        for media, file in self._places(digest):
            with suppress(*UNREADABLE):
                if self._holds(file, media, by_content):
                    self._seen_at[digest] = file
                    self.unshowable.discard(digest)
                    return file
        return None

    def last_seen(self, media: Picture | Clip) -> Path:
        """It does not wait."""
        return self._seen_at.get(media.digest) or Path(media.file)

    def image(self, digest: str) -> Image.Image:
        """The caller must not change it. Raises ValueError with a cause that names no file."""
        if image := self._images.get(digest):
            return image
        with self._decoding:
            if digest not in self._images:
                image = self._decode(digest)
                preview = flattened(shrunk(image, PREVIEW))
                self._previews = _keeping(self._previews, digest, preview, PREVIEWS_KEPT)
                self._images = _keeping(self._images, digest, image, IMAGES_KEPT)
            return self._images[digest]

    def preview(self, digest: str) -> Image.Image | None:
        """Returns a small copy of a picture that was lately read. It does not wait."""
        return self._previews.get(digest)

    def _decode(self, digest: str) -> Image.Image:
        for media, file in self._places(digest):
            with suppress(*UNREADABLE):
                image = decode_image(BytesIO(_content(file, media)), LARGEST)
                return image
        self.unshowable.add(digest)
        raise ValueError(GONE)

    def _places(self, digest: str) -> Iterator[tuple[Picture | Clip, Path]]:
        for media in self.by_digest.get(digest, ()):
            yield from (
                (media, e) for e in dict.fromkeys((self.last_seen(media), Path(media.file)))
            )
            yield from ((media, file) for file in self._elsewhere(media.file))

    def _holds(self, file: Path, media: Picture | Clip, by_content: bool) -> bool:
        if not file.is_file():
            return False
        about, placed = file.stat(), _is_placed(media)
        if not placed and about.st_size != media.size:
            return False
        changed, same = self._compared.get((media.digest, file), (None, True))
        if changed == about.st_ctime_ns:
            return same
        if not by_content:
            return True
        try:
            same = bool(_content(file, media)) if placed else digest_of(file) == media.digest
        except ValueError:
            same = False
        self._compared[media.digest, file] = about.st_ctime_ns, same
        return same


def _keeping(kept: Decoded, digest: str, image: Image.Image, most: int) -> Decoded:
    others = [each for each in kept.items() if each[0] != digest]
    return dict([*others, (digest, image)][-most:])


def picture_jpeg(picture: Picture, longest_side: int) -> bytes:
    """Returns it for paper, with no metadata. Raises ValueError with the cause."""
    try:
        content = _content(Path(picture.file), picture)
    except UNREADABLE:
        raise ValueError(GONE) from None
    return as_jpeg(decode_image(BytesIO(content), (longest_side, longest_side)), PAPER_QUALITY)


def _is_placed(media: Picture | Clip) -> bool:
    return isinstance(media, Picture) and media.placed


def _content(file: Path, media: Picture | Clip) -> bytes:
    for data in _of_its_size(file, media) if os.path.isfile(file) else ():  # noqa: PTH113
        if digest_of(BytesIO(data)) == media.digest:
            return data
    raise ValueError(GONE)


def _of_its_size(file: Path, media: Picture | Clip) -> Iterator[bytes]:
    """A spreadsheet renames a workbook's pictures whenever it saves it."""
    if _is_placed(media):
        with ZipFile(file) as book:
            yield from (book.read(e) for e in book.infolist() if e.file_size == media.size)
    elif file.stat().st_size == media.size:
        yield file.read_bytes()
