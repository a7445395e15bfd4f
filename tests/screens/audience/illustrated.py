"""Frames of both games with questions that have choices, pictures and clips."""

from msgspec.structs import replace
from PIL import Image, ImageDraw

from tests.screens.audience.samples import frames
from toam.rules import limits
from toam.rules.characters import cut
from toam.rules.media import Media
from toam.rules.posed import PosedQuestion, lettered
from toam.rules.questions import CHOICE, TRUE_OR_FALSE

SIZES = {"photo": (1200, 900), "tall": (400, 1200), "wide": (1800, 400), "tiny": (24, 18)}
SHORT = ("Lisbon", "Madrid", "Marseille", "Naples")
LONG = (
    "Because the keeper had rowed ashore for lamp oil and could not get back",
    "Because a storm had put out the lamp on the night before the regatta",
    "Because the harbour board had run out of money to pay for its upkeep",
    "Because a larger one had been built on the headland, two miles to the north",
    "Because sailors kept mistaking it for the lights of the town behind it",
    "Because the rock beneath it had begun to crack and lean towards the sea",
)
SCENES = ("buzz", "ruling", "solution", "codes", "written", "draw")


def write_pictures(folder):
    """Returns each one's file, which an album takes in the place of a digest."""
    for name, (w, h) in SIZES.items():
        image = Image.linear_gradient("L").resize((w, h)).convert("RGB")
        image = Image.blend(image, Image.new("RGB", (w, h), (40, 150, 230)), 0.6)
        pen, side = ImageDraw.Draw(image), min(w, h)
        pen.ellipse((0.1 * side, 0.1 * side, 0.35 * side, 0.35 * side), "gold")
        pen.polygon(
            [(0, h), (w * 0.4, h * 0.4), (w * 0.6, h * 0.7), (w * 0.8, h / 2), (w, h)], "teal"
        )
        image.save(folder / f"{name}.png")
    return {name: str(folder / f"{name}.png") for name in SIZES}


def questions(words):
    """Returns each one's text, choices, picture and clip, by name."""
    if words.posed:
        return words.posed
    longest = tuple(cut(f"{n} {words.question}", limits.CHOICE_LENGTH) for n in range(6))
    why = "Why was this lighthouse closed in the winter of its fiftieth year?"
    if len(words.question) > len(why):
        return {
            "choices": (words.question, longest, "", False),
            "picture": (words.question, (), "photo", True),
            "everything": (words.question, longest, "photo", True),
        }
    return {
        "sentence": ("Which city stands at the mouth of the Tagus?", (), "", False),
        "choices": ("Which city stands at the mouth of the Tagus?", SHORT, "", False),
        "six": (why, LONG, "", False),
        "clip": ("Name this tune.", (), "", True),
        "clip-choices": ("Where was this recorded?", SHORT, "", True),
        "both": ("Where was this recorded?", SHORT[:3], "photo", True),
        **{size: ("Where is this?", (), size, False) for size in SIZES},
        **{f"{size}-choices": ("Where is this?", SHORT, size, False) for size in SIZES},
        **{f"{size}-six": (why, LONG, size, False) for size in SIZES},
    }


def illustrated(words, files):
    """Returns a frame of each scene for each question, by the names of both."""
    plain, found = frames(words), {}
    for name, (text, choices, size, clip) in questions(words).items():
        asked = PosedQuestion("id", text, CHOICE, choices, has_picture=bool(size), has_clip=clip)
        answer = lettered(1, choices[1]) if choices else words.answer
        solved = replace(asked, answer=answer, right=1 if choices else None)
        file, shape = (files[size], SIZES[size][0] / SIZES[size][1]) if size else ("", 1)
        media = Media("id", file, shape, clip, clip) if size or clip else None
        for scene in SCENES:
            frame = plain[f"match-{scene}"]
            showdown = frame.view.showdown
            up = tuple(solved if each.answer else asked for each in showdown.riddlegrams)
            showdown = replace(showdown, riddlegrams=up, pictures=(file,) * len(up))
            view = replace(frame.view, showdown=showdown, media=media)
            found[f"{name} {scene}"] = replace(frame, view=view, clip_is_playing=clip)
        for scene in () if choices else ("answer", "locked", "truth"):
            frame = plain[f"risk-{scene}"]
            statement = replace(frame.view.statement, question=replace(asked, kind=TRUE_OR_FALSE))
            view = replace(frame.view, statement=statement, media=media)
            found[f"{name} {scene}"] = replace(frame, view=view, clip_is_playing=clip)
    return found
