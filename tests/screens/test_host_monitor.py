from itertools import combinations

import pytest
import zxingcpp
from msgspec import json
from msgspec.structs import replace
from PIL import Image

from tests.screens.views import CHOOSING, EVENING, FRAME, GRID, LONGEST, TYPICAL
from tests.show.crew import Crew
from tests.web.test_pairing import showing_a_link
from toam.games.match.rules.moves import AMEND
from toam.games.match.rules.view import ROWS
from toam.problem import Problem
from toam.screens.audience.drawing.viewport import Viewport
from toam.screens.gl import Surface
from toam.screens.host import panels
from toam.screens.host.clicks import Clicks
from toam.screens.host.monitor import HostMonitor
from toam.screens.shots import Shots

SIZES = [(800, 480), (1024, 600), (1024, 768), (1920, 1080), (1080, 1920)]
CROWDED = replace(LONGEST, entry=None, accept=EVENING.accept, running_order=EVENING.running_order)
WIDE = (1280, 720)


class Desk:
    """The monitor with a mouse, over a console."""

    def __init__(self, look):
        self.crew = Crew()
        self.clicks = Clicks(self._clicked, lambda: self.crew.clock())
        self.monitor = HostMonitor(look, *WIDE, self.clicks)

    def _clicked(self, key):
        self.crew.console.clicked(key, self.crew.clock())

    def texts(self, view, size=WIDE):
        self.monitor.resize(*size)
        return self.monitor.lay_out(view, 0).canvas.marks

    def largest(self):
        return max(self.texts(self.crew.host), key=lambda mark: mark.size).text

    def wait(self, seconds):
        self.monitor.resize(*WIDE)
        self.monitor.draw(self.crew.host, self.crew.clock())
        self.crew.wait(seconds)

    def find(self, text):
        x, y = next(mark for mark in self.texts(self.crew.host) if mark.text == text).box.centre
        return x / 1920, y / 1080

    def click(self, *texts):
        for text in texts:
            self.wait(0.5)
            self.clicks.click(*self.find(text))


@pytest.fixture(scope="module")
def shared_desk(look):
    with Surface(*WIDE) as surface:
        yield surface, Desk(look)


@pytest.fixture
def desk(shared_desk):
    surface, desk = shared_desk
    surface.use()
    desk.crew = Crew()
    return desk


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("view", [TYPICAL, EVENING, LONGEST, CROWDED, GRID, CHOOSING])
def test_all_that_the_host_acts_on_is_whole_and_readable_with_nothing_overlapping(desk, view, size):
    words, whole = desk.texts(view, size), Viewport(*size).whole
    for each in words:
        assert whole.x <= each.box.x <= each.box.right <= whole.right, each.text
        assert whole.y <= each.box.y <= each.box.bottom <= whole.bottom, each.text
        assert each.size >= 0.03 * 1080 and each.squeeze >= 0.7, each.text
    for one, other in combinations(words, 2):
        across = min(one.box.right, other.box.right) - max(one.box.x, other.box.x)
        down = min(one.box.bottom, other.box.bottom) - max(one.box.y, other.box.y)
        assert min(across, down) < 0.01, (one.text, other.text)
    page = " ".join(each.text for each in words)
    for text in (
        *(view.message or view.heading, view.say, view.answer, *view.accept, view.fact),
        *view.choices_to_read(),
        *(view.entry or "", *view.notes[:1], *view.warnings, view.recent[0]),
        *(f"{label}: {value}" for label, value in view.running_order),
        *(tile.text for row in view.sketch for tile in row),
        *(f"{hint.key} {hint.label}" for hint in view.keys_off_the_sketch()),
        *(podium.score for podium in view.podiums),
        *(lamp.label for lamp in view.lamps),
    ):
        assert text in page
    assert ("REHEARSAL" in page) == view.rehearsal


@pytest.mark.parametrize(
    ("keys", "largest"),
    [
        ([], "Ada, with $200: call a box."),
        (["5"], "Press C to uncover $30 green"),
        (["d", "1", "3"], "Press C to undo 3 moves"),
        (["escape"], "Press Q to close the console"),
    ],
)
def test_the_one_thing_to_say_or_do_is_largest(desk, keys, largest):
    desk.crew.until("grid").type(*keys)
    assert desk.largest().startswith(largest)


def test_a_locked_in_answer_says_what_reveals_it(desk):
    desk.crew = Crew(game="five-card-risk").until("answer")
    desk.crew.keys("B")
    assert desk.crew.host.say == "Ada is locked in as false.\nReveal the truth when you are ready."
    assert desk.largest() in desk.crew.host.say


def test_a_reveal_says_that_the_monitor_is_waiting_for_the_audience(desk):
    desk.crew = Crew(how={"audience_screen": True}).until("grid")
    desk.crew.keys("5C", gap=0.3)
    assert "when the audience sees it" in desk.largest()
    assert not any(tile.face_up for row in desk.crew.host.sketch for tile in row)


def test_a_menu_shows_the_way_to_it_and_each_question_whole(desk):
    desk.crew.until("result").keys("D42")
    texts = [mark.text for mark in desk.texts(desk.crew.host, (800, 480))]
    assert "Menu › Corrections › Overturn a ruling" in texts
    assert all(desk.crew.legend[key] in texts for key in "12345")


@pytest.mark.parametrize(("people", "last"), [(8, "Name 7"), (40, "Name 39"), (45, "and 5 more")])
def test_the_standings_show_forty_people_and_count_the_rest(desk, people, last):
    desk.crew = Crew(players=tuple(f"Name {n}" for n in range(people)), stage={"control": []})
    for n in range(people):  # someone with nothing, who never played, is not in the standings
        desk.crew.console.move(AMEND(f"Name {n}", 10))
    desk.crew.keys("C D84C")
    texts = [mark.text for mark in desk.texts(desk.crew.host, (800, 480))]
    assert sum(text.startswith("1. Name") for text in texts) == min(people, 40)
    assert desk.crew.host.standings[-1][0].endswith(last)
    assert any(text.endswith(last) for text in texts)


def test_control_and_a_buzz_are_told_apart():
    crew = Crew().until("buzz")
    crew.press("buzzer2")
    assert [(s.turn, s.buzzed) for s in crew.host.podiums] == [("In control", False), ("", True)]


def test_every_secret_is_hidden_with_the_answer():
    crew = Crew(private=False).until("buzz")
    live = crew.console.live
    prompt = replace(live.latest.prompt, accept=("Teapot",), fact="Boiling")
    live.showing.latest = replace(live.latest, telling=replace(live.latest.telling, prompt=prompt))
    crew.keys("D91")
    hidden = crew.host
    crew.keys("C")
    assert (crew.host.accept, crew.host.fact) == (("Teapot",), "Boiling")
    for view in (hidden, crew.host.without_secrets()):
        sent = json.encode(view).decode()
        assert not any(secret in sent for secret in (prompt.answer, "Teapot", "Boiling"))


def test_a_box_is_called_and_a_wager_keyed_in_by_clicks(desk):
    desk.crew.until("grid")
    desk.click("$30 green", "Confirm")
    assert desk.crew.view.grid.called == ((1, 1),)
    desk.crew = Crew(game="five-card-risk").until("wagers")
    desk.click("5", "0", "0", "Done")
    assert desk.crew.rig.lit == {"podium1"}


def test_a_clicked_letter_is_the_keypad_and_types_nothing(desk):
    desk.crew = Crew(players=())
    desk.crew.until("seating").type(*"Eve")
    desk.click("B", "A")
    assert desk.crew.facts["seats"] == ["Ev", None]


def test_a_double_click_does_not_press_the_key_that_comes_up_under_it(desk):
    desk.crew.keys("D")
    desk.wait(0.5)
    spot = desk.find("Contestants")
    for _ in range(2):
        desk.clicks.click(*spot)
        desk.wait(0.15)
    assert desk.crew.host.heading == "Menu › Contestants" and desk.crew.host.entry is None


def test_a_click_meant_for_the_menu_does_not_rule_on_a_buzz_that_has_just_come(desk):
    desk.crew.until("buzz").keys("D")
    desk.wait(0.5)
    spot = desk.find("Back")
    desk.crew.tap("buzzer2")
    desk.crew.wait(0.1)
    desk.wait(0.1)
    desk.clicks.click(*spot)
    assert desk.crew.view.phase == "ruling" and "moved on" in desk.crew.host.message


@pytest.mark.slow
def test_the_pixels_follow_the_view_and_the_clock(look):
    def picture(view, now=0):
        monitor.draw(view, now)
        return surface.image()

    def count(image, colour):
        return sum(n for n, found in image.getcolors(1 << 20) if found == colour)

    with Surface(960, 540) as surface:
        monitor = HostMonitor(look, 960, 540)
        first = picture(TYPICAL)
        assert count(first, panels.DEEP_GREEN) > 10_000
        assert count(picture(replace(TYPICAL, answer="")), panels.DEEP_GREEN) < 10
        dark = replace(TYPICAL, lamps=tuple(replace(lamp, lit=False) for lamp in TYPICAL.lamps))
        assert count(picture(dark), panels.WHITE) < count(first, panels.WHITE) - 50
        assert count(picture(replace(TYPICAL, message="No")), panels.RED) > 30_000
        grid = picture(GRID)
        assert all(count(grid, getattr(panels.ROWS, row)) > 5000 for row in ROWS)
        assert picture(TYPICAL, 0.9) == first != picture(TYPICAL, 1.1)


@pytest.mark.slow
def test_shots_are_numbered_and_named_for_their_scene(look, tmp_path):
    shots = Shots(look, tmp_path / "new", (640, 360))
    shots.save(FRAME, 5)
    shots.save(replace(FRAME, audience=replace(FRAME.audience, view=None, holding=True)), 5)
    host, audience = shots.host(FRAME, 5), shots.audience(FRAME, 5)
    shots.close()
    files = sorted((tmp_path / "new").iterdir())
    assert [file.name[:5] for file in files] == ["0001-", "0001-", "0002-", "0002-"]
    assert files[0].name.endswith("opening-audience.png")
    assert files[3].name.endswith("holding-host.png")
    with Image.open(files[1]) as saved:
        assert saved.tobytes() == host.tobytes() != audience.tobytes()


@pytest.mark.slow
def test_shots_say_when_their_folder_cannot_be_made(look, tmp_path):
    (tmp_path / "file").touch()
    shots = Shots(look, tmp_path / "file", (320, 180))
    with pytest.raises(Problem, match="file: cannot save pictures"):
        shots.save(FRAME, 0)
    shots.close()


def test_a_pairing_code_can_be_scanned_from_the_monitor(look):
    crew, pairing = showing_a_link()
    with Surface(1024, 600) as surface:
        HostMonitor(look, 1024, 600).draw(crew.host, 0)
        picture = surface.image()
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [pairing.link("host")]


@pytest.mark.parametrize("question", ["أي هذه المدن أبعد شمالًا؟", "ผู้ใดอยู่ที่นี่"])
def test_a_question_in_a_tall_script_is_still_larger_than_its_answer(desk, question):
    view = replace(TYPICAL, say=question, answer="Oslo")
    sizes = {mark.text: mark.size for mark in desk.texts(view)}
    assert sizes[question] > sizes["Oslo"]
