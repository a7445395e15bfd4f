"""Knows the starter quiz's pictures and clips, so that no start has to decode them all."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, json

FILE = files("toam_assets") / "packs" / "quiz" / "facts.json"  # from tools/measure_quiz_media.py


class Facts(Struct, frozen=True):
    """They go by digest, so a file that has changed is decoded like any other."""

    pictures: dict[str, tuple[int, int]]  # width and height
    clips: dict[str, tuple[float, float]]  # seconds and loudness


@cache
def starter_facts() -> Facts:
    return json.decode(FILE.read_bytes(), type=Facts)
