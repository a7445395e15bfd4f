"""A pack in which every question has choices, a picture or a clip, in real files."""

import wave

from PIL import Image

from tests.screens.audience.illustrated import LONG, SHORT, write_pictures
from toam.formats.decoders import Decoders
from toam.packs.media import MediaReader
from toam.rules.questions import Category, Pack, Question

WHY = "Why was this lighthouse closed in the winter of its fiftieth year?"
TELLING = "telltale"  # is in every file's name


def illustrated_pack(folder, categories=3):
    """Each category asks: tall, wide with choices, tiny with six, a clip, choices, and a spare."""
    reader, files = MediaReader(folder / "pack.csv", Decoders()), write_pictures(folder)
    with wave.open(str(folder / f"{TELLING}.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes((90, 160)) * 4000 * 40)
    made = []

    def picture(size):
        """No two are alike."""
        made.append(f"{TELLING}-{len(made)}.png")
        image = Image.open(files[size])
        image.putpixel((0, 0), (len(made), 0, 0))
        image.save(folder / made[-1], compress_level=1)
        return reader.picture(made[-1])

    def pictured(text, answer, size, **more):
        return Question.of(
            text, answer, picture=picture(size), answer_picture=picture("tiny"), **more
        )

    def heard(text, answer, start):
        return Question.of(text, answer, clip=reader.clip(f"{TELLING}.wav", start, 20))

    def category(n):
        return Category(f"Places {n}"), (
            pictured("Where is this?", f"Summit {n}", "tall"),
            pictured("Where is this?", SHORT[2], "wide", choices=SHORT),
            pictured(WHY, LONG[5], "tiny", choices=LONG),
            heard("Name this tune.", f"Hum {n}", n),
            Question.of(f"Which city is number {n}?", SHORT[0], choices=SHORT),
            pictured("Where is this?", f"Spare {n}", "tiny"),
        )

    statements = [pictured("This is a hill.", bool(n % 2), "tiny") for n in range(3 * categories)]
    statements.append(heard("This is a hum.", True, 10))
    return Pack.of([category(n) for n in range(categories)], statements)
