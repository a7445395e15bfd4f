"""A producer's look with everything in it. Its pictures are drawn here, and show no real person."""

import json
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from toam.look import stock
from toam.look.load import load_look

SKINS = ("#f1c9a5", "#8d5a3b", "#d9a066", "#5c3a26")
HAIR = ("#b5491f", "#1d1512", "#4a2f1b", "#d8d8d8")
SHIRTS = ("#1f8a70", "#e4572e", "#4a5fc1", "#f2b134")


def face(number):
    image = Image.new("RGB", (600, 750), ("#cfe8ef", "#f7e8c8", "#dcd0ef")[number % 3])
    pen, hair = ImageDraw.Draw(image), HAIR[number % 4]
    pen.ellipse((130, 90, 470, 520 - 130 * (number % 2)), hair)
    pen.ellipse((60, 510, 540, 1000), SHIRTS[number % 4])
    pen.ellipse((165, 160, 435, 530), SKINS[number % 4])
    pen.chord((150, 110, 450, 390), 180, 360, hair)
    for x in (245, 355):
        pen.circle((x, 330), 15, "#20140e")
    pen.chord((235, 370, 365, 470), 0, 180, "white")
    return image


def lettering(lines, ink, size, ring=None):
    image = Image.new("RGBA", size)
    pen, (w, h) = ImageDraw.Draw(image), size
    if ring:
        pen.ellipse((4, 4, w - 4, h - 4), ring, ink, h // 30)
    font = ImageFont.truetype(stock.DISPLAY_FONT, h // (4 if ring else 2.4))
    pen.multiline_text((w / 2, h / 2), lines, ink, font, "mm", align="center")
    return image


def sunset():
    """Bright and busy, as a producer's own picture may be."""
    sky = Image.linear_gradient("L").resize((1280, 720))
    image = Image.composite(*(Image.new("RGB", sky.size, c) for c in ("#ff7a18", "#37b6ff")), sky)
    pen, draw = ImageDraw.Draw(image), Random(1)
    pen.circle((900, 330), 120, "white")
    for left in range(0, 1280, 64):
        top = draw.randrange(260, 560)
        pen.rectangle((left, top, left + 58, 720), "#182038")
        for y in range(top + 14, 720, 30):
            for x in (left + 10, left + 34):
                pen.rectangle((x, y, x + 13, y + 16), draw.choice(("#ffe9a0", "#182038")))
    return image.filter(ImageFilter.GaussianBlur(1))


def own_look(folder, names, categories, **more):
    for number in range(len(names)):
        face(number).save(folder / f"{number}.jpg")
    sunset().save(folder / "town.jpg")
    lettering("QUIZ\nNACHT", "#ffe28a", (560, 400), "#8a1230").save(folder / "logo.png")
    lettering("KINO\nAPOLLO", "#16204a", (520, 300)).save(folder / "kino.png")
    sponsors = ({"name": "Kino Apollo", "logo": "kino.png"}, "Bäckerei am Markt")
    settings = {
        "logo": "logo.png",
        "backdrop": "town.jpg",
        "language": "de",
        "show-margin": True,
        "photos": {name: f"{number}.jpg" for number, name in enumerate(names)},
        "sponsors": dict(zip(categories, sponsors, strict=False)),
    }
    (folder / "look.yaml").write_text(json.dumps(settings | more, ensure_ascii=False), "utf-8")
    return load_look(folder / "look.yaml")
