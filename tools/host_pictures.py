"""Makes the manual's pictures of the host's monitor and of the start screen.

Run it from the top of the checkout: python -m tools.host_pictures
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.cli.running import TOAM
from tests.screens.x_servers import running, two_monitors, until
from tests.show.crew import Crew
from toam.look.load import load_look
from toam.screens.gl import Surface, prepare

FOLDER = Path("docs/images")
SIZE = (1280, 720)
MODE = "1280x720 74.25 1280 1390 1430 1650 720 725 730 750"  # which the dummy driver lacks
EVENINGS = ("Harvest Night", "Winter Quiz")


def about_to_uncover_a_box():
    look = load_look(None)
    crew = Crew(how={"pictures": look.picture_names()}).until("grid")
    crew.keys("1C")
    crew.until("grid").keys("5")
    prepare(headless=True)
    with Surface(*SIZE) as surface:
        from toam.screens.host.monitor import HostMonitor

        HostMonitor(look, *SIZE).draw(crew.host, crew.clock())
        return surface.image()


def start_screen(home):
    """Returns the host's window of a real `toam start`, with a folder for its stick."""
    (stick := home / "sticks/STICK").mkdir(parents=True)
    for title in EVENINGS:
        (stick / f"{title}.yaml").write_text(f"title: {title}\norder: [play: quiz]")
    own = {"HOME": str(home), "XDG_DATA_HOME": str(home), "TOAM_STICKS": str(stick.parent)}
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    area = (0, 0, *SIZE)
    with two_monitors(home) as display:
        display.run("xrandr", "--newmode", *MODE.split())
        display.plug_in("DUMMY1", (SIZE[0], 0, 640, 480))
        display.plug_in("DUMMY0", area)
        with running(*TOAM, "start", env=display.env | own, **quiet):
            until(lambda: display.area("host") == area and display.picture(area).getbbox())
            until(lambda: len(display.picture(area).getcolors(1 << 20)) > 100)
            return display.picture(area)


def save(picture, name):
    few_colours = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, 4)
    few_colours.save(FOLDER / f"{name}.png", optimize=True)


def main():
    with TemporaryDirectory() as home:
        save(start_screen(Path(home)), "start-screen")
    save(about_to_uncover_a_box(), "host-monitor")


if __name__ == "__main__":
    main()
