"""Loads what starting left out, so that a show's first QR code or photograph holds up no frame."""

from contextlib import suppress
from importlib import import_module

from PIL import Image

SLOW = ("segno.helpers", "PIL.ImageCms", "PIL.TiffImagePlugin", "PIL.WebPImagePlugin", "pi_heif")


def load_slow_modules() -> None:
    Image.preinit()
    for name in SLOW:
        with suppress(ImportError):  # It is told if a picture ever needs that one.
            import_module(name)
