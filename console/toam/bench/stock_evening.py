"""An evening with 40 photographs as large as a phone's, for the benchmark of the big screen."""

import shutil
from pathlib import Path

import yaml
from PIL import Image

PHOTOGRAPHS = 40
CAMERA = (4032, 3024)
PLAYERS = ("Ada", "Ben", "Cy", "Dee")
ORIENTATION, ON_ITS_SIDE = 0x0112, 6


def write_evening(folder: Path) -> Path:
    bands = [Image.effect_noise((504, 378), 60 + 20 * n) for n in range(3)]
    picture, exif = Image.merge("RGB", bands).resize(CAMERA), Image.Exif()
    names = [f"{n}.jpg" for n in range(PHOTOGRAPHS)]
    picture.save(folder / names[0], quality=90)
    exif[ORIENTATION] = ON_ITS_SIDE
    picture.save(folder / names[1], quality=90, exif=exif)
    for n, name in enumerate(names[2:]):
        shutil.copy(folder / names[n % 2], folder / name)
    slides = [{"title": "Our year", "picture": name} for name in names[len(PLAYERS) :]]
    appeal = {"title": "Give tonight", "qr": "https://example.org/roof"}
    evening = {
        "title": "Big Game Night",
        "players": [{"name": name, "photo": names[n]} for n, name in enumerate(PLAYERS)],
        "prizes": {"places": [150, 100, "A hamper"]},
        "order": [
            *({"slide": slide} for slide in slides[:12]),
            {"how-to-play": "three-on-a-match"},
            {"play": "three-on-a-match", "games": 1},
            "standings",
            {"interval": {"minutes": 1, "slides": [appeal, *slides[12:14]]}},
            {"how-to-play": "five-card-risk"},
            {"play": "five-card-risk", "who": "top 3"},
            "prizes",
            *({"slide": slide} for slide in slides[14:]),
        ],
    }
    path = folder / "evening.yaml"
    path.write_text(yaml.safe_dump(evening), "utf-8")
    return path
