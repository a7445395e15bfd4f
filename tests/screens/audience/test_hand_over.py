"""A live screen, whose scenes are laid out on another thread, and ahead of time."""

import threading
from contextlib import contextmanager

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from tests.packs.media_samples import show_with
from tests.screens.audience.samples import PLAIN, frames
from tests.screens.audience.screen import Screen, catch_up
from tests.screens.x_servers import until
from tests.show.crew import Crew
from toam.host.link import Upcoming
from toam.launcher.evening_look import look_for
from toam.look.pictures import Picture
from toam.packs import media_files
from toam.running.upcoming import upcoming
from toam.screens import backstage
from toam.screens.audience.drawing import glyphs
from toam.screens.audience.drawing.album import LARGE
from toam.screens.audience.parts import titles
from toam.screens.audience.parts.widgets import BREATHING
from toam.screens.box import Box
from toam.show.role_views import operator_view

pytestmark = pytest.mark.slow
SIZE = (240, 135)
NOW = 100.0
BOX = Box(200, 200, 1500, 700)
WHITE, MAGENTA, CYAN = (255, 255, 255), (255, 0, 255), (0, 255, 255)
HOLDING = replace(frames(PLAIN)["holding"], step=1000)


@contextmanager
def backstage_held_up():
    release = threading.Event()
    backstage.begin(release.wait)
    try:
        yield
    finally:
        release.set()


def pictures_until_settled(screen, frame, now=NOW):
    """Returns the bytes of every different picture that the screen draws on its way."""
    seen = {screen.picture(frame, now).tobytes()}
    while not screen.big_screen.repeats(frame, now):
        seen.add(screen.picture(frame, now).tobytes())
    return seen


def alike(one, other):
    """What is composed may differ a shade from what is drawn directly."""
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= 3


@pytest.fixture(scope="module")
def live(look):
    with Screen(look, SIZE, report=print) as screen:
        yield screen


@pytest.fixture
def scenes(live, monkeypatch):
    """Gives a frame whose scene is any function of a canvas."""
    made = {}
    monkeypatch.setattr(titles, "holding", lambda shot: made[shot.frame.title](shot.canvas))

    def frame_of(scene):
        made[str(id(scene))] = scene
        return replace(HOLDING, step=id(scene), title=str(id(scene)))

    live.use()
    live.big_screen.resize(*SIZE)
    yield frame_of
    live.big_screen.expect(Upcoming())
    live.big_screen.resize(*SIZE)


def saying(text):
    return lambda canvas: canvas.text(text, BOX, 300, WHITE)


def showing(colour):
    picture = Picture(str(colour), lambda: Image.new("RGB", (16, 9), colour))
    return lambda canvas: canvas.photo(picture, BOX)


def test_the_scene_before_stays_whole_until_the_next_is_whole(live, scenes):
    first, second = scenes(saying("One")), scenes(saying("".join(map(chr, range(0x4E00, 0x4E3C)))))
    before = live.picture(first).tobytes()
    with backstage_held_up():
        assert alike(live.picture(second).tobytes(), before)
        assert not live.big_screen.has_caught_up(second)
    seen = pictures_until_settled(live, second)
    after = live.picture(second).tobytes()
    assert not alike(before, after)
    assert all(alike(each, before) or alike(each, after) for each in seen)


def test_only_the_first_scene_is_laid_out_on_the_thread_that_draws(live, scenes):
    threads = []

    def ticking(canvas):
        threads.append(threading.current_thread())
        canvas.text("Two" if canvas.after(NOW + 1) else "One", BOX, 300, WHITE)

    live.picture(scenes(saying("First")))
    frame = scenes(ticking)
    pictures_until_settled(live, frame)
    before = live.picture(frame, NOW + 0.9).tobytes()
    backstage.begin(int).result()
    with backstage_held_up():
        assert live.picture(frame, NOW + 0.9).tobytes() == before
        on_time = live.picture(frame, NOW + 1).tobytes()
    assert not alike(on_time, before)
    assert len(threads) == 2 and threading.current_thread() not in threads


def test_a_scene_that_is_taken_back_while_it_is_made_is_never_drawn(live, scenes):
    first, undone = scenes(saying("One")), scenes(saying("Secret"))
    before = live.picture(first).tobytes()
    with backstage_held_up():
        live.picture(undone)
    backstage.begin(int).result()
    with backstage_held_up():
        seen = {live.picture(again := replace(first, step=7)).tobytes()}
    assert all(alike(each, before) for each in seen | pictures_until_settled(live, again))


def test_a_scene_that_was_made_for_another_size_is_never_drawn(live, scenes):
    first, second = scenes(saying("One")), scenes(showing(CYAN))
    live.picture(first)
    with backstage_held_up():
        live.picture(second)
    live.big_screen.resize(120, 135)
    live.picture(second)
    assert live.big_screen._hand_over.up.canvas._grid is live.big_screen._grid


def test_a_fault_is_raised_by_every_frame_of_its_scene_and_by_no_other(live, scenes):
    good, bad = scenes(saying("One")), scenes(lambda canvas: 1 / 0)
    live.picture(good)
    live.big_screen.expect(Upcoming((bad,)))
    pictures_until_settled(live, good)
    with pytest.raises(ZeroDivisionError):
        catch_up(live.big_screen, bad, NOW)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            live.picture(bad)
    live.picture(mended := scenes(saying("Two")))
    assert live.big_screen.has_caught_up(mended)


def test_glyphs_that_fill_the_texture_ahead_of_time_never_show_in_the_present_scene(live, scenes):
    def glowing(canvas):  # so that it is drawn from the glyphs in every frame
        with canvas.moving(BOX.centre, cycle=BREATHING):
            saying("Question one")(canvas)

    frame, page = scenes(glowing), live.big_screen._glyphs.page
    before = live.picture(frame).tobytes()
    batches = ("".join(map(chr, range(at, at + 40))) for at in range(0x5000, 0x5190, 40))

    def large(text):
        return lambda canvas: [canvas.text(each, BOX, 300, WHITE) for each in text]

    live.big_screen.expect(Upcoming(tuple(scenes(large(each)) for each in batches)))
    seen = pictures_until_settled(live, frame)
    assert not live.big_screen._glyphs.has(page)
    assert all(alike(each, before) for each in seen)


def test_pictures_that_are_read_ahead_never_take_the_place_of_one_that_is_up(live, scenes):
    frame = scenes(showing(CYAN))
    catch_up(live.big_screen, frame, NOW)
    before = live.picture(frame).tobytes()
    live.big_screen.expect(Upcoming(tuple(scenes(showing((n, 0, 0))) for n in range(6))))
    assert all(alike(each, before) for each in pictures_until_settled(live, frame))


def test_the_pictures_of_a_scene_that_is_taken_back_never_show_in_the_one_that_is_up(live, scenes):
    frame = scenes(showing(MAGENTA))
    undone = scenes(lambda canvas: [showing((0, n, 0))(canvas) for n in range(len(LARGE))])
    catch_up(live.big_screen, frame, NOW)
    with backstage_held_up():
        live.picture(undone)
    backstage.begin(int).result()
    with backstage_held_up():
        for _ in range(15 * len(LARGE)):
            assert live.picture(frame).getpixel((120, 70)) == MAGENTA
            until(lambda: not live.big_screen._album.reading)


@pytest.fixture
def awarded(tmp_path, look):
    """Gives a show whose next move asks a question, with a picture for it and for its answer."""
    for name, colour in (("asked.png", MAGENTA), ("answer.png", CYAN)):
        Image.new("RGB", (400, 300), colour).save(tmp_path / name)

    def media(reader, n):
        return {
            "picture": reader.picture("asked.png"),
            "answer_picture": reader.picture("answer.png"),
        }

    show = show_with(tmp_path, media)
    return Crew(show).until("award"), look_for(show, look)


def has(image, colour):
    return colour in image.get_flattened_data()


def test_the_next_question_is_ready_before_it_is_asked_and_is_seen_by_nobody(awarded, monkeypatch):
    (crew, look), painted = awarded, []

    def what_the_roles_see():
        crew.console.publish()
        return msgspec.json.encode((crew.console.frame, operator_view(crew.console.live, ())))

    with Screen(look, SIZE, report=print) as screen:
        now, views, step = crew.clock() + 5, what_the_roles_see(), crew.show.last
        before = screen.picture(crew.screen, now).tobytes()
        screen.big_screen.expect(upcoming(crew.show, crew.screen))
        assert all(alike(e, before) for e in pictures_until_settled(screen, crew.screen, now))
        assert (screen.big_screen.picture_shown, crew.console.live.picture.seen) == ("", "")
        assert (what_the_roles_see(), crew.show.last) == (views, step)

        monkeypatch.setattr(media_files, "_content", lambda *_: 1 / 0)
        paint = glyphs.painted
        monkeypatch.setattr(glyphs, "painted", lambda *each: painted.append(each) or paint(*each))

        def first_picture():
            while not screen.big_screen.has_caught_up(crew.screen):
                image = screen.picture(crew.screen, crew.screen.revealed + 0.6)
            return image

        crew.until("buzz")
        image = first_picture()
        assert has(image, MAGENTA) and not has(image, CYAN) and not painted
        assert look.media.preview(crew.host.picture)
        crew.until("solution")
        assert has(first_picture(), CYAN)


def test_nothing_is_got_ready_while_a_race_is_on(awarded):
    crew, look = awarded
    ahead = upcoming(crew.show, crew.screen)
    crew.until("buzz")
    assert upcoming(crew.show, crew.screen) == Upcoming()
    with Screen(look, SIZE, report=print) as screen:
        screen.big_screen.expect(ahead)
        pictures_until_settled(screen, crew.screen, crew.clock() + 0.6)
        assert ahead.pictures and not any(map(look.media.preview, ahead.pictures))


def test_the_question_behind_the_holding_screen_is_got_ready(awarded):
    crew, look = awarded
    digest = crew.until("buzz").view.media.picture
    crew.console.placed("private", lost=True)
    with Screen(look, SIZE, report=print) as screen:
        screen.big_screen.expect(upcoming(crew.show, crew.screen))
        pictures_until_settled(screen, crew.screen)
        assert look.media.preview(digest) and not has(screen.picture(crew.screen), MAGENTA)


def test_work_backstage_waits_for_the_frame_that_is_being_drawn(monkeypatch):
    monkeypatch.setattr(backstage, "LONGEST_PAUSE", 60)
    with backstage.paused:
        work = backstage.begin(backstage.give_way)
        with pytest.raises(TimeoutError):
            work.result(0.05)
    work.result(30)
