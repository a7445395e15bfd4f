"""The files of questions' pictures and clips: finding, checking and decoding them."""

import os
import shutil
import wave
import zipfile
from array import array
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import av
import pytest
from PIL import Image

from tests.packs.media_samples import BLUE, CODECS, GIVEAWAY, HEIC, RED, write_photo, write_sound
from toam.formats.decoders import Decoders
from toam.formats.pictures import read_image
from toam.formats.sounds import RATE, SECOND, measure, seconds_of
from toam.look.load import load_look
from toam.packs.media import LARGEST_CLIP, LARGEST_PICTURE, LOUDNESS, BadMedia, MediaReader
from toam.packs.media_files import picture_jpeg
from toam.rules.questions import Question


@pytest.fixture
def reader(tmp_path):
    return MediaReader(tmp_path / "pack.csv", Decoders())


def played(clip):
    return b"".join(seconds_of(Path(clip.file), clip.start, clip.length, clip.gain))


def pitch(samples, start, end):
    left = array("h", samples)[2 * int(start * RATE) : 2 * int(end * RATE) : 2]
    return sum(one < 0 <= other for one, other in pairwise(left)) / (end - start)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "heic"])
def test_each_kind_of_picture_is_the_right_way_up_and_loses_its_tags(tmp_path, reader, ending):
    file = tmp_path / f"a.{ending}"
    shutil.copy(HEIC, file) if ending == "heic" else write_photo(file)
    assert GIVEAWAY.encode() in file.read_bytes()
    picture = reader.picture(file.name)
    assert (picture.width, picture.height) == (64, 128)
    copy = picture_jpeg(picture, 32)
    assert GIVEAWAY.encode() not in copy
    for image in (read_image(file, (16, 32)).convert("RGB"), Image.open(BytesIO(copy))):
        assert image.size == (16, 32)
        assert image.getpixel((8, 3)) == pytest.approx(RED, abs=12)
        assert image.getpixel((8, 28)) == pytest.approx(BLUE, abs=12)


def test_a_look_takes_a_phones_pictures_and_sounds(tmp_path):
    write_photo(tmp_path / "faces" / "Ben.webp")
    shutil.copy(HEIC, tmp_path / "faces" / "Ada.HEIC")
    write_sound(tmp_path / "memo.m4a", (400, 0.5))
    text = "logo: faces/Ada.HEIC\nphotos: faces\nsounds: {right: memo.m4a}"
    (tmp_path / "look.yaml").write_text(text)
    look = load_look(tmp_path / "look.yaml")
    assert (look.logo.image.size, sorted(look.photos)) == ((64, 128), ["ada", "ben"])
    assert look.sounds["right"].name == "memo.m4a"


@pytest.mark.parametrize(
    "name",
    ["FOTOS/cafe\u0301.JPG", "fotos\\Café.jpg", "C:\\Users\\Ada\\Quiz\\Fotos\\café.jpg",
     "file:///home/ada/Fotos/Caf%C3%A9.jpg", "./Fotos/../fotos/café.jpg"],
)  # fmt: skip
def test_a_file_is_found_however_another_computer_spelled_it(tmp_path, reader, name):
    file = write_photo(tmp_path / "Fotos" / "Café.jpg")
    assert reader.picture(name).file == str(file)


def test_a_question_is_known_by_its_files_content_and_not_its_name(tmp_path, reader):
    shutil.copy(write_photo(tmp_path / "a.png"), tmp_path / "copy.png")
    write_photo(tmp_path / "b.png", colours=(BLUE, RED))
    write_sound(tmp_path / "a.wav", (400, 2))

    def identity(**media):
        return Question.of("What is this?", "That", **media).id

    one, copy, other = (identity(picture=reader.picture(f"{e}.png")) for e in ("a", "copy", "b"))
    assert one == copy != other
    assert identity(clip=reader.clip("a.wav")) != identity(clip=reader.clip("a.wav", start=1))


def test_a_placed_picture_is_found_in_its_workbook_whatever_it_is_now_called(tmp_path):
    data = write_photo(tmp_path / "a.png").read_bytes()
    picture = MediaReader(tmp_path / "quiz.xlsx", Decoders()).placed_picture(data)
    with zipfile.ZipFile(tmp_path / "quiz.xlsx", "w") as book:
        book.writestr("xl/media/image1.png", data[::-1])
        book.writestr("xl/media/image9.png", data)
    assert Image.open(BytesIO(picture_jpeg(picture, 500))).size == (64, 128)


@pytest.mark.parametrize("ending", CODECS)
def test_a_clip_starts_where_it_is_told_to_and_lasts_its_length(tmp_path, reader, ending):
    write_sound(tmp_path / f"a{ending}", (300, 2.5), (600, 1), (900, 1))
    clip = reader.clip(f"A{ending}", start=2.3, length=1)
    samples = played(clip)
    assert len(samples) / SECOND == clip.seconds == pytest.approx(1, abs=0.002)
    assert pitch(samples, 0, 0.18) == pytest.approx(300, abs=12)
    assert pitch(samples, 0.22, 0.42) == pytest.approx(600, abs=12)
    assert reader.clip(f"a{ending}", start=4, length=60).seconds == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("level", "length"), [(0.01, None), (0.95, None), (0.1, 0.2)])
def test_clips_are_brought_to_one_loudness(tmp_path, reader, level, length):
    write_sound(tmp_path / "a.flac", (500, 2), level=level)
    with wave.open(str(tmp_path / "heard.wav"), "wb") as heard:
        heard.setparams((2, 2, RATE, 0, "NONE", ""))
        heard.writeframes(played(reader.clip("a.flac", length=length)))
    assert measure(tmp_path / "heard.wav", 0, 9).loudness == pytest.approx(LOUDNESS, abs=0.7)


def test_a_quiet_clip_with_one_loud_moment_is_not_clipped(tmp_path):
    file = write_sound(tmp_path / "a.wav", (500, 1), level=0.9)
    assert max(array("h", b"".join(seconds_of(file, gain=12)))) < 0.92 * 32768


def write_video(file):
    with av.open(str(file), "w", format="mp4") as video:
        stream = video.add_stream("mpeg4", rate=25, width=64, height=64)
        video.mux([*stream.encode(av.VideoFrame(64, 64, "yuv420p")), *stream.encode(None)])


@pytest.fixture
def troubles(tmp_path):
    for ending in ("jpg", "webp", "png"):
        Image.effect_noise((300, 300), 50).save(whole := tmp_path / f"whole.{ending}")
        (tmp_path / f"cut.{ending}").write_bytes(whole.read_bytes()[:9000])
    (tmp_path / "cut.heic").write_bytes(HEIC.read_bytes()[:-30])
    for ending in CODECS:
        whole = write_sound(tmp_path / f"whole{ending}", (300, 5)).read_bytes()
        (tmp_path / f"cut{ending}").write_bytes(whole[: len(whole) // 2])
    write_sound(tmp_path / "hush.wav", (300, 1), level=0)
    plain = (tmp_path / "whole.wav").read_bytes()
    (tmp_path / "odd.wav").write_bytes(plain[:20] + b"\x77\x77" + plain[22:])  # no known codec
    write_video(tmp_path / "film.mp4")
    write_video(tmp_path / "film.m4a")
    Image.new("1", (8000, 7000)).save(tmp_path / "vast.png")
    (tmp_path / "list.mp3").write_text("ffconcat version 1.0\nfile whole.wav\n")
    for name, size in (("big.jpg", LARGEST_PICTURE), ("big.wav", LARGEST_CLIP), ("none.mp3", -1)):
        (tmp_path / name).touch()
        os.truncate(tmp_path / name, size + 1)
    for name in ("twin.png", "Twin.png"):
        write_photo(tmp_path / name)
    os.mkfifo(tmp_path / "pipe")


def test_each_bad_file_is_refused_with_its_name_and_cause(reader, troubles):
    pictures = {
        "gone.jpg": "is not there", "whole": 'Did you mean "whole.', ".": "is a folder",
        "cut.jpg": "is damaged", "cut.png": "is damaged", "cut.webp": "is damaged",
        "cut.heic": "is damaged", "whole.mp3": "is not a JPEG, PNG, WebP or HEIC",
        "big.jpg": "limit of 50 MB", "vast.png": "50 megapixels", "TWIN.png": "write which",
        "https://example.org/a.jpg": "never fetched", "film.mp4": "video is not played",
        "pipe": "not a plain file", "a\0b": "is not there", "x" * 300: "is not there",
    }  # fmt: skip
    clips = {
        "gone.mp3": "is not there", "big.wav": "limit of 200 MB", "hush.wav": "is silent",
        "film.m4a": "video is not played", "whole.jpg": "is not an MP3, M4A", "none.mp3": "is not",
        "list.mp3": "is not an MP3", "www.example.org/watch": "never fetched",
        "cut.m4a": "is damaged", "cut.flac": "is damaged", "cut.mp3": "is damaged",
        "cut.wav": "is damaged", "odd.wav": "is not an MP3",
    }  # fmt: skip
    wrong = {}
    for read, causes in ((reader.picture, pictures), (reader.clip, clips)):
        for name, cause in causes.items():
            try:
                wrong[name] = read(name)
            except BadMedia as refusal:
                if cause not in str(refusal) or f'"{name[:1]}' not in str(refusal):
                    wrong[name] = str(refusal)
    assert wrong == {}
    with pytest.raises(BadMedia, match="ends before its start, at 1:05"):
        reader.clip("whole.mp3", start=65)
