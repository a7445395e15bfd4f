"""Users' pictures on the big screen, judged from the pixels."""

import threading
import time

import pytest
from msgspec.structs import replace
from PIL import Image, ImageCms

from tests.screens.audience.samples import PLAIN, frames
from toam.look.pictures import Picture
from toam.screens.audience.big_screen import BigScreen
from toam.screens.audience.drawing.album import LARGE
from toam.screens.audience.drawing.canvas import ROUND
from toam.screens.audience.parts import titles
from toam.screens.box import Box
from toam.screens.gl import Surface

pytestmark = pytest.mark.slow
SIZE = (480, 270)
BOX = Box(400, 200, 800, 400)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


class Easel(Surface):
    """Draws any function of a canvas as the holding screen."""

    def __init__(self, look, folder, report=None):
        super().__init__(*SIZE)
        self.folder, self.step = folder, 0
        self.big_screen = BigScreen(replace(look, folder=folder), *SIZE, report)
        self.frame = replace(frames(PLAIN)["match-no-spare"], view=None, holding=True)

    def show(self, scene):
        self.use()
        self.step += 1
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(titles, "holding", lambda shot: scene(shot.canvas))
            frame = replace(self.frame, step=self.step)
            while not self.big_screen.has_caught_up(frame):
                self.big_screen.draw(frame, 100.0)
        image = self.image()
        return lambda x, y: image.getpixel((x // 4, y // 4))


@pytest.fixture(scope="module")
def easel(look, tmp_path_factory):
    with Easel(look, tmp_path_factory.mktemp("pictures")) as easel:
        yield easel


def near(colour):
    return pytest.approx(colour, abs=6)


def test_a_picture_fits_or_fills_its_box_and_may_be_round(easel):
    Image.new("RGB", (90, 90), RED).save(easel.folder / "square.png")
    bare = easel.show(lambda canvas: None)
    fitted = easel.show(lambda canvas: canvas.photo("square.png", BOX))
    assert (fitted(610, 210), fitted(590, 400)) == (RED, bare(590, 400))
    filled = easel.show(lambda canvas: canvas.photo("square.png", BOX, fill=True))
    assert (filled(400, 200), filled(800, 190)) == (RED, bare(800, 190))
    disc = easel.show(lambda canvas: canvas.photo("square.png", BOX, radius=ROUND))
    assert (disc(800, 210), disc(620, 220)) == (RED, bare(620, 220))


def test_a_phone_held_upright_gives_an_upright_picture(easel):
    image, exif = Image.new("RGB", (4000, 3000), BLUE), Image.Exif()
    image.paste(GREEN, (0, 0, 2000, 3000))
    exif[0x0112] = 6
    image.save(easel.folder / "phone.jpg", exif=exif)
    at = easel.show(lambda canvas: canvas.photo("phone.jpg", BOX))
    assert (at(900, 250), at(700, 550)) == (near(GREEN), near(BLUE))


def test_a_colour_profile_is_obeyed_and_a_bad_one_ignored(easel):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    for name, profile, seen in (("swapped.png", swapped, BLUE), ("bad.png", b"junk", RED)):
        Image.new("RGB", (9, 9), RED).save(easel.folder / name, icc_profile=profile)
        assert easel.show(lambda canvas, name=name: canvas.photo(name, BOX))(800, 400) == near(seen)


def test_the_set_shows_through_a_transparent_part(easel):
    image = Image.new("RGBA", (200, 100), (*GREEN, 0))
    image.paste((*RED, 255), (0, 0, 100, 100))
    image.save(easel.folder / "logo.png")
    at = easel.show(lambda canvas: canvas.photo("logo.png", BOX))
    assert (at(500, 400), at(1100, 400)) == (RED, easel.show(lambda canvas: None)(1100, 400))


def test_a_code_made_in_memory_keeps_its_edges(easel):
    code = Picture("code", lambda: Image.frombytes("L", (2, 2), bytes([0, 255, 255, 0])))
    at = easel.show(lambda canvas: canvas.photo(code, BOX))
    assert (at(792, 300), at(804, 300)) == ((0, 0, 0), (255, 255, 255))


def test_more_pictures_than_slots_each_show_as_themselves(easel):
    colours = [(20 * n, 255 - 20 * n, 0) for n in range(2 * len(LARGE) + 1)]
    boxes = Box(100, 100, 1700, 800).columns(len(colours))
    for n, colour in enumerate(colours):
        Image.new("RGB", (30, 20), colour).save(easel.folder / f"{n}.png")
    for n in [*range(len(colours)), 0]:
        assert easel.show(lambda canvas, n=n: canvas.photo(f"{n}.png", BOX))(800, 400) == colours[n]
    at = easel.show(lambda canvas: [canvas.photo(f"{n}.png", box) for n, box in enumerate(boxes)])
    assert [at(int(box.centre[0]), 500) for box in boxes] == colours


def test_a_live_screen_never_waits_and_tells_the_host_of_a_bad_file(look, tmp_path):
    (tmp_path / "torn.jpg").write_bytes(b"not a picture")
    heard, there, release = [], {}, threading.Event()
    slow = Picture("slow", lambda: release.wait() and Image.new("RGB", (4, 4), RED))

    def scene(canvas):
        canvas.photo(slow, BOX)
        there.update({name: canvas.has_photo(name, BOX) for name in ("torn.jpg", "gone.png", "")})

    with Easel(look, tmp_path, heard.append) as easel:
        try:
            assert easel.show(scene)(800, 400) != RED
        finally:
            release.set()
        deadline = time.monotonic() + 60
        while easel.show(scene)(800, 400) != RED or any(there.values()):
            assert time.monotonic() < deadline
    faults = " ".join(status.text for status in heard if not status.ok)
    assert "torn.jpg is not a JPEG, PNG, WebP or HEIC" in faults
    assert "gone.png is not there" in faults
