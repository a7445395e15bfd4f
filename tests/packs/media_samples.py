"""Pictures and sounds as phones and computers save them, and packs that ask about them."""

from array import array
from math import pi, sin
from pathlib import Path

import av
from msgspec.structs import replace
from PIL import ExifTags, Image

from tests.rules.helpers import pack_of
from tests.show.crew import staged_setup
from toam.formats.decoders import Decoders
from toam.packs.media import MediaReader
from toam.rules.questions import Question
from toam.store.starting import create_show

HEIC = Path(__file__).with_name("pictures") / "on-its-side.heic"
GIVEAWAY = "Eiffel Tower"  # in the tags of each file
RED, BLUE = (255, 0, 0), (0, 0, 255)
CODECS = {
    ".mp3": "libmp3lame", ".m4a": "aac", ".ogg": "libopus", ".flac": "flac", ".wav": "pcm_s16le",
}  # fmt: skip
RATE = 48_000


def write_photo(file, size=(128, 64), colours=(RED, BLUE)):
    """It is stored on its side. The right way up, its first colour is at the top."""
    image, tags = Image.new("RGB", size, colours[1]), Image.Exif()
    image.paste(colours[0], (0, 0, size[0] // 2, size[1]))
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.ImageDescription] = 6, GIVEAWAY
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, exif=tags)
    return file


def write_sound(file, *tones, level=0.25):
    """Each tone is its pitch and its seconds."""
    samples = array("h")
    for hertz, seconds in tones:
        turns = (2 * pi * hertz * n / RATE for n in range(RATE // 10))
        samples += array("h", (round(32767 * level * sin(e)) for e in turns)) * round(seconds * 10)
    frame = av.AudioFrame("s16", "mono", len(samples))
    frame.planes[0].update(samples.tobytes())
    frame.sample_rate, frame.pts = RATE, 0
    with av.open(str(file), "w") as sound:
        sound.metadata["title"] = GIVEAWAY
        stream = sound.add_stream(CODECS[file.suffix], rate=RATE, layout="mono")
        sound.mux([*stream.encode(frame), *stream.encode(None)])
    return file


def show_with(folder, media, game="three-on-a-match", path=None, **setup):
    """`media(reader, n)` gives the media of the question at that place in the pack."""
    reader, pack = (
        MediaReader(folder / "pack.csv", Decoders()),
        pack_of(categories=4, statements=12),
    )
    made = []
    for n, each in enumerate(pack.questions):
        answer = each.is_true if each.category is None else each.answer
        made.append(Question.of(each.text, answer, category=each.category, **media(reader, n)))
    setup = staged_setup(game, **setup)
    return create_show(replace(setup, pack=replace(pack, questions=tuple(made))), path)
