"""Write the facts of the starter quiz's pictures and clips, after any of them has changed.

python -m tools.measure_quiz_media
"""

from io import BytesIO
from pathlib import Path

from msgspec import json

from toam.formats.pictures import check_image
from toam.formats.sounds import measure
from toam.packs.load import STARTER_QUIZ
from toam.packs.media import LONGEST_CLIP, digest_of
from toam.packs.starter_facts import FILE, Facts


def measured() -> Facts:
    facts = Facts({}, {})
    for file in sorted(STARTER_QUIZ.parent.glob("pictures/*")):
        facts.pictures[digest_of(file)] = check_image(BytesIO(file.read_bytes()))
    for file in sorted(STARTER_QUIZ.parent.glob("clips/*")):
        facts.clips[digest_of(file)] = measure(file, 0, LONGEST_CLIP + 1)
    return facts


if __name__ == "__main__":
    Path(str(FILE)).write_bytes(json.format(json.encode(measured()), indent=1) + b"\n")
