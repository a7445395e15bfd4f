"""Reads pictures as phones and computers save them, and writes them for pages and paper."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from io import SEEK_END, BytesIO
from math import ceil
from pathlib import Path
from typing import IO

import regex
from PIL import ExifTags, Image, UnidentifiedImageError

from toam.formats.memory import remembered

ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
MOST_PIXELS = 50_000_000
TOO_LARGE = f"is over {MOST_PIXELS // 1_000_000} megapixels: save a smaller copy"
TRANSPARENT = "is wholly transparent"
TURNS = {  # by the orientation that a camera notes
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
ON_ITS_SIDE = (5, 6, 7, 8)
USUAL_ROOM = (1024, 1024)
JPEG_MARKER, JPEG_END = regex.compile(rb"\xff[^\x00\xd0-\xd7\xff]"), b"\xff\xd9"
MOST_HOLLOWED = 20_000_000  # bytes
HUGE = 16_000_000  # pixels, of which a Pi has the memory to check one picture at a time
_checking_a_huge_one = threading.Lock()


@remembered
def read_image(file: Path, room: tuple[int, int] = USUAL_ROOM) -> Image.Image:
    """Does for a file what `decode_image` does. It may raise OSError too."""
    with file.open("rb") as stream:
        return decode_image(stream, room)


def decode_image(stream: IO[bytes], room: tuple[int, int]) -> Image.Image:
    """Returns it upright, in RGBA and sRGB, shrunk to fit. Raises ValueError with the cause."""
    with _opened(stream) as opened:
        # A JPEG is shrunk as it is decoded, so a phone's largest is within the limit.
        shrink = max(side / most for side, most in zip(_upright(opened), room, strict=True))
        opened.draft(None, (ceil(opened.width / shrink), ceil(opened.height / shrink)))
        _check_pixels(opened)
        image = _rgba(_in_srgb(_reduced(opened, room)))
        if (turn := TURNS.get(_orientation(opened))) is not None:
            image = image.transpose(turn)
    image.info = {}  # Its tags and its profile have been applied.
    if image.getbbox() is None:
        raise ValueError(TRANSPARENT)
    image.thumbnail(room, Image.Resampling.LANCZOS)
    return image


@remembered
def check_image_file(file: Path) -> None:
    """Does for a file what `check_image` does. It may raise OSError too."""
    with file.open("rb") as stream:
        check_image(stream)


def check_image(stream: IO[bytes]) -> tuple[int, int]:
    """Returns its upright size, or raises just what `decode_image` would. It is far quicker."""
    if hollow := _hollowed(stream):
        with suppress(ValueError):
            return _tried(BytesIO(hollow))
    return _tried(stream)


def _tried(stream: IO[bytes]) -> tuple[int, int]:
    with _opened(stream) as opened:
        width, height = opened.size
        opened.draft("L", (1, 1))  # All of a JPEG is read, however small it is made.
        _check_pixels(opened)
        with _checking_a_huge_one if opened.width * opened.height > HUGE else nullcontext():
            opened.load()
            turned = _orientation(opened) in ON_ITS_SIDE
            can_be_seen = not opened.has_transparency_data or _rgba(opened).getbbox()
    if not can_be_seen:
        raise ValueError(TRANSPARENT)
    return (height, width) if turned else (width, height)


def _check_pixels(image: Image.Image) -> None:
    if image.width * image.height > MOST_PIXELS:
        raise Image.DecompressionBombError


def _hollowed(stream: IO[bytes]) -> bytes:
    """Returns a JPEG without the bulk of its data, if that runs unbroken to its end.

    The decoder refuses a bad header, a stray marker or an early end, but takes any other data.
    """
    with _opened(stream) as opened:
        if opened.format not in ("JPEG", "MPO"):
            return b""
        header = stream.tell()
    size = stream.seek(0, SEEK_END)
    stream.seek(0)
    data = stream.read(min(size, MOST_HOLLOWED))
    marker = JPEG_MARKER.search(data, header, concurrent=True)  # Other threads run meanwhile.
    return data[:header] + JPEG_END if marker and marker[0] == JPEG_END else b""


def flattened(image: Image.Image) -> Image.Image:
    """Returns only its pixels, in RGB, on a ground that a see-through picture shows up against."""
    alpha = image.getchannel("A")
    shades = image.convert("L").histogram(alpha)
    pale = sum(shades[170:]) > sum(shades) / 2
    plain = Image.new("RGB", image.size, "black" if pale else "white")
    plain.paste(image, mask=alpha)
    return plain


def shrunk(image: Image.Image, room: tuple[int, int]) -> Image.Image:
    copy = image.copy()
    copy.thumbnail(room, Image.Resampling.LANCZOS)
    return copy


def as_jpeg(image: Image.Image, quality: int) -> bytes:
    """It is written with no metadata."""
    flattened(image).save(written := BytesIO(), "JPEG", quality=quality, optimize=True)
    return written.getvalue()


@contextmanager
def _opened(stream: IO[bytes]) -> Iterator[Image.Image]:
    # It stays in force, since `catch_warnings` on one thread would undo another's.
    warnings.filterwarnings("ignore", module=r"PIL\.|pi_heif\.")
    try:
        yield _identified(stream)
    except Image.DecompressionBombError:
        raise ValueError(TOO_LARGE) from None
    except UnidentifiedImageError:
        raise ValueError("is not a JPEG, PNG, WebP or HEIC picture, or is damaged") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise ValueError(f"is damaged ({' '.join(str(error).split())})") from None


def _identified(stream: IO[bytes]) -> Image.Image:
    with suppress(UnidentifiedImageError):
        return Image.open(stream, formats=("PNG", "JPEG", "WEBP"))
    from pi_heif import register_heif_opener  # It is slow to load, and few shows need it.

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(stream, formats=("HEIF",))


def _upright(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in ON_ITS_SIDE else image.size


def _orientation(image: Image.Image) -> int:
    noted = image.getexif().get(ExifTags.Base.Orientation)
    return noted if isinstance(noted, int) else 1


def _reduced(image: Image.Image, room: tuple[int, int]) -> Image.Image:
    """Shrinks a photograph by a whole number first, so that the rest of the work is small."""
    times = max(side // most for side, most in zip(_upright(image), room, strict=True))
    plain = image.mode in ("RGB", "CMYK", "L") and "transparency" not in image.info
    return image.reduce(times) if plain and times > 1 else image


def _in_srgb(image: Image.Image) -> Image.Image:
    """A phone's wider colours would look dull if taken as they are. A bad profile is ignored."""
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image


def _rgba(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Pillow clips 16-bit grey to white instead of scaling it.
    deep = image.convert("I")
    grey = deep.point([level >> 8 for level in range(1 << 16)], "L")
    clear = image.info.get("transparency")
    alpha = deep.point([255 * (level != clear) for level in range(1 << 16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))
