import re
import wave
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from toam.look.load import load_look
from toam.look.stock import ASSETS
from toam.problem import Problem

STOCK = load_look(None)


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "look.yaml").write_text(text, encoding="utf-8")
        return load_look(tmp_path / "look.yaml")

    return load


def write_wav(file, width, frames, channels=1):
    with wave.open(str(file), "wb") as recording:
        recording.setparams((channels, width, 8000, 0, "NONE", ""))
        recording.writeframes(frames)


def test_the_stock_pictures_in_a_theme_differ_in_shape():
    themes = list(zip(*[iter(STOCK.pictures["themes"])] * 4, strict=True))
    assert len(themes) >= 8
    for theme in (*themes, STOCK.pictures["slots"]):
        for one, other in combinations((*theme, *STOCK.pictures["special"]), 2):
            apart = ImageChops.difference(one.image.getchannel("A"), other.image.getchannel("A"))
            assert ImageStat.Stat(apart).mean[0] > 0.15 * 255, (one.name, other.name)
    assert {picture.image.size for each in STOCK.pictures.values() for picture in each} == {
        (384, 384)
    }


def test_the_sample_is_the_stock_look_and_every_line_in_it_can_be_used(load, tmp_path):
    sample = (ASSETS / "look.yaml").read_text(encoding="utf-8")
    assert replace(load(sample), media=STOCK.media) == STOCK
    used = re.sub(r"(?m)^# (?=[a-z-]+:|  )", "", sample)
    for number, name in enumerate(re.findall(r"\w+/[\w-]+\.\w+", used)):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        if file.suffix in (".png", ".jpg"):
            Image.new("RGB", (30, 20), (number * 15, 0, 0)).save(file)
        else:
            source = STOCK.sounds["right"] if file.suffix == ".wav" else STOCK.text_fonts[0].file
            file.write_bytes(source.read_bytes())
    (tmp_path / "photos").mkdir()
    (tmp_path / "words.yaml").write_text("interval: Half time")
    look = load(used)
    assert (look.words.say("interval"), look.words.say("versus")) == ("Half time", "gegen")
    assert len(look.sponsors) == 2 and look.backdrop
    assert look.title == "Friday Night at the Crown"
    assert look.colours == STOCK.colours
    names = {key: [each.name for each in pictures] for key, pictures in look.pictures.items()}
    assert names["themes"] == ["dart", "pint", "crisps", "dog"]
    assert (names["special"], names["slots"][2]) == (["sponsor"], "plum")
    assert (names["joker"], look.pictures["king"]) == (["landlord"], STOCK.pictures["king"])
    assert look.logo.image.size == (30, 20)
    assert look.sounds["opening"] == tmp_path / "sounds" / "theme-tune.wav"
    assert look.display_fonts[0].file.name == "titles.ttf"


@pytest.mark.parametrize(
    ("mode", "name", "colour", "expected"),
    [
        ("1", "a.png", 1, (255, 255, 255, 255)),
        ("L", "a.jpg", 100, (100, 100, 100, 255)),
        ("LA", "a.png", (100, 128), (100, 100, 100, 128)),
        ("I;16", "a.png", 100 * 257, (100, 100, 100, 255)),
        ("P", "a.png", (200, 30, 60), (200, 30, 60, 255)),
        ("CMYK", "a.JPEG", (0, 255, 255, 0), (255, 0, 0, 255)),
    ],
)
def test_a_picture_may_be_in_any_colour_mode(load, tmp_path, mode, name, colour, expected):
    Image.new(mode, (80, 40), colour).save(tmp_path / name)
    image = load(f"special: {name}").pictures["special"][0].image
    assert (image.mode, image.size) == ("RGBA", (384, 384))
    assert image.getpixel((192, 192)) == pytest.approx(expected, abs=2)
    assert image.getpixel((192, 10))[3] == 0


def test_a_large_photograph_is_turned_upright_and_scaled_down(load, tmp_path):
    photograph = Image.new("RGB", (4000, 2000), "white")
    photograph.paste("black", (0, 0, 2000, 2000))
    exif = Image.Exif()
    exif[0x0112] = 6  # its left edge is the top
    (tmp_path / "my art").mkdir()
    photograph.save(tmp_path / "my art" / "a.jpg", exif=exif)
    logo = load(r"logo: my art\a.jpg").logo.image
    assert logo.size == (512, 1024)
    assert logo.getpixel((500, 10))[0] < 5 < 250 < logo.getpixel((10, 1000))[0]


def test_every_fault_is_reported_at_once(load, tmp_path):
    (tmp_path / "text.png").write_text("not a picture")
    whole = (ASSETS / "images" / "fox.png").read_bytes()
    (tmp_path / "fox.png").write_bytes(whole)
    (tmp_path / "half.png").write_bytes(whole[:9000])
    Image.new("1", (8000, 8000)).save(tmp_path / "huge.png")
    Image.new("RGBA", (9, 9)).save(tmp_path / "clear.png")
    write_wav(tmp_path / "long.wav", 1, bytes(8000 * 61))
    write_wav(tmp_path / "empty.wav", 2, b"")
    with pytest.raises(Problem) as raised:
        load("""
title: Quiz \U00030000
logo: gone.png
font: text.png
colours:
  gold: navy
  panel: bleu
  pink: pink
themes:
  - [text.png, half.png, huge.png, clear.png]
special: fox.png
slots: [fox.png, fox.png, half.png]
sounds: {right: fox.png, wrong: long.wav, Clock: empty.wav, bang: long.wav}
titel: Quiz
motion: no
""")
    faults = str(raised.value).splitlines()
    assert all(fault.startswith(str(tmp_path / "look.yaml")) for fault in faults)
    for expected in (
        "title: no font on this computer has “\U00030000” (U+30000)",
        "line 3, logo: gone.png is not there",
        "font: text.png is not a usable",
        "colours: gold on backdrop has a contrast of 1.1 to 1",
        "line 7, colours, panel: needs a name",
        "colours, pink: no such key",
        "themes, item 1, item 1: text.png is not a JPEG, PNG, WebP or HEIC",
        "item 2: half.png is damaged",
        "item 3: huge.png is over 50 megapixels",
        "item 4: clear.png is wholly transparent",
        "slots: fox.png and fox.png are the same picture",
        "sounds, right: fox.png is not an MP3, M4A, Ogg, FLAC or WAV",
        "sounds, wrong: long.wav is longer than 60 seconds",
        "sounds, Clock: empty.wav has no sound",
        "line 14, titel: no such key",
        "line 15, motion: no such key",
        "sounds, bang: no such key",
    ):
        assert any(expected in fault for fault in faults), expected


@pytest.mark.parametrize("text", ["titel: x", "themes: [[a.png, b.png]]", "slots: [a.png]"])
def test_a_look_file_of_the_wrong_shape_is_refused_with_its_line(load, text):
    with pytest.raises(Problem, match=r"look\.yaml.*line 1"):
        load(text)
