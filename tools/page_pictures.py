"""Makes the manual's pictures of the web pages and the run sheet, from a seeded evening.

Run it from the top of the checkout: python -m tools.page_pictures
Given a folder, it saves there every page of the Arabic evening instead, as contact sheets.
"""

import shutil
import sys
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.languages.guests import ARABIC, Guests, arabic_evening
from tests.web.conftest import FLAGS, PHONE
from tests.web.studio import Studio, wait_for
from tests.web.touching import read_and_tap
from toam.cli.main import main as toam
from toam.games.registry import kind_of
from toam.store.request import Request
from toam.store.starting import create_show, new_setup

FOLDER = Path("docs/images")
EVENING = Path("examples/evenings/hall.yaml")
TABLET = (1024, 620)
SETTLE_MS = 700
GREY_STUDIO = "html { background: #777 }"
IN_THE_MANUAL = ("quiz question choice answered", "quiz reveal typed", "five-card-risk wagers form")
GAP = 24


class Camera:
    def __init__(self, browser, studio):
        self.browser, self.studio, self.luck = browser, studio, Random(1)
        self.players = kind_of(studio.show.setup.game).computer_players(studio.show.pack)

    def open(self, link, size=PHONE):
        viewport = {"width": size[0], "height": size[1]}
        page = self.browser.new_context(viewport=viewport, has_touch=True).new_page()
        page.goto(link.replace("127.0.0.1", "toam.test"))
        return page

    def page(self, channel, size):
        page = self.open(self.studio.link(channel), size)
        page.wait_for_selector("body[data-state=live]", state="attached")
        return page

    def play_until(self, phase):
        console = self.studio.console

        def step():
            if self.studio.show.state.phase == phase:
                return True
            console.move(self.players.choose(console.live.latest.view, self.luck))

        while not self.studio.call(step):
            pass


def picture(page, settle_ms=SETTLE_MS):
    page.wait_for_timeout(settle_ms)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(name, *pictures, across=99, folder=FOLDER):
    width, height = pictures[0].width + GAP, pictures[0].height + GAP
    size = (min(across, len(pictures)) * width - GAP, -(-len(pictures) // across) * height - GAP)
    sheet = Image.new("RGB", size, "white")
    for n, each in enumerate(pictures):
        sheet.paste(each, (n % across * width, n // across * height))
    sheet.quantize(256, Image.Quantize.MAXCOVERAGE, 4).save(folder / f"{name}.png", optimize=True)


def tap(page, name):
    read_and_tap(page.get_by_role("button", name=name).first)


def during_a_showdown(camera, guest):
    tablet, desk = camera.page("host", TABLET), camera.page("operator", TABLET)
    overlay = camera.page("/overlay", (1280, 720))
    overlay.add_style_tag(content=GREY_STUDIO)
    tap(tablet, "Show answers")
    tap(guest, "Change my name")
    guest.get_by_label("Your name").fill("The Quizzards")
    tap(guest, "Send")
    for phase in ("solution", "ruling", "solution", "buzz"):
        camera.play_until(phase)
    camera.studio.rig.edge("buzzer1", closed=True)
    wait_for(lambda: camera.studio.facts["phase"] == "ruling")
    camera.studio.rig.edge("buzzer1", closed=False)
    for name, page in (("tablet", tablet), ("operator", desk), ("overlay", overlay)):
        save(name, picture(page))
        page.close()


def during_the_final(camera, guest):
    camera.play_until("answer")
    tap(guest, "True")
    playing_along = picture(guest)
    camera.play_until("wagers")
    name = camera.studio.facts["seats"][0]
    phone = camera.page(f"podium/{camera.studio.show.state.find(name).who}", PHONE)
    tap(phone, "Half")
    save("phones", picture(phone), playing_along)


def run_sheet(camera):
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.html")
        with suppress(SystemExit):
            toam(["evening", "check", str(EVENING), "--html", str(sheet)])
        save("run-sheet", picture(camera.open(sheet.as_uri(), (820, 730))))


def in_english(browser):
    with Studio(create_show(new_setup(Request(evening=EVENING, seed=1)), None)) as studio:
        camera = Camera(browser, studio)
        guest = camera.page("/", PHONE)
        during_a_showdown(camera, guest)
        during_the_final(camera, guest)
        run_sheet(camera)


@contextmanager
def arabic_guests(browser):
    with Studio(arabic_evening(), look=ARABIC, web={"buzzers": True}) as studio:
        yield Guests(studio, Camera(browser, studio).open)


def in_arabic(browser):
    with arabic_guests(browser) as guests:
        scenes = filter(IN_THE_MANUAL.__contains__, guests.evening())
        pages = (guests.podium if each.endswith("form") else guests.room for each in scenes)
        save("phones-arabic", *map(picture, pages))


def contact_sheets(browser, folder):
    """A page that looks as it did before is left out."""
    sheets = {"room": {}, "podium": {}, "overlay": {}}
    with arabic_guests(browser) as guests:
        guests.overlay.add_style_tag(content=GREY_STUDIO)
        for _ in guests.evening():
            for name, pictures in sheets.items():
                taken = picture(getattr(guests, name), 100)
                taken.thumbnail((640, 640))
                pictures.setdefault(taken.tobytes(), taken)
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in sheets.items():
        across = 5 if name == "overlay" else 10
        save(f"arabic-{name}", *pictures.values(), across=across, folder=folder)


def main(folder=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        if folder:
            contact_sheets(browser, Path(folder))
        else:
            in_english(browser)
            in_arabic(browser)


if __name__ == "__main__":
    main(*sys.argv[1:])
