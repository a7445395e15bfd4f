"""Composing what is still, and leaving out what is hidden, must never change the picture."""

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from tests.screens.audience.evening_samples import evening_frames, paint_pictures
from tests.screens.audience.played import SCRIPTS, played
from tests.screens.audience.samples import PLAIN
from tests.screens.audience.screen import Screen, catch_up
from toam.screens.audience.drawing.grid import EVERYWHERE
from toam.screens.audience.drawing.plan import Piece

pytestmark = pytest.mark.slow


def draw_everything_every_time(big_screen):
    lay_out = big_screen.lay_out

    def naive(frame, now):
        canvas = lay_out(frame, now)
        canvas.pieces = [Piece(*each[:3], EVERYWHERE, 0, True, True) for each in canvas.pieces]
        canvas.until = now
        return canvas

    big_screen._hand_over._lay_out = naive


def test_every_scene_is_as_if_all_of_it_were_drawn_each_time(look, tmp_path):
    paint_pictures(tmp_path)
    look = replace(look, folder=tmp_path)
    size = (244, 153)  # some edges of the grid then fall on the very middle of a pixel
    with Screen(look, size, report=print) as quick, Screen(look, size) as slow:
        draw_everything_every_time(slow.big_screen)
        every = [frame for script in SCRIPTS for frame in played(script)]
        scenes = {(quick.big_screen.scene_name(each), each.revealing): each for each in every}
        for name, frame in (scenes | evening_frames(PLAIN)).items():
            turning = [frame.started * 0.2 + frame.revealed * 0.8]
            # Fading in, solid but still on the way, and at rest.
            entering = [frame.revealed + s for s in (0.13, 0.26, 3.4)]
            for now in turning if frame.revealing else entering:
                quick.use()
                catch_up(quick.big_screen, frame, now - 0.1)
                for _ in range(32 if now > frame.revealed + 1 else 3):
                    if not quick.big_screen.repeats(frame, now - 0.1):
                        quick.big_screen.draw(frame, now - 0.1)
                catch_up(quick.big_screen, frame, now)
                difference = ImageChops.difference(*(s.picture(frame, now) for s in (quick, slow)))
                assert max(high for _, high in difference.getextrema()) <= 3, (name, now)


def test_a_4k_window_is_filled_from_a_1080p_picture(look):
    frame = played(SCRIPTS[0])[0]
    with Screen(look, (3840, 2160)) as screen:
        assert screen.big_screen.viewport.pixels == (1920, 1080)
        large = screen.picture(frame).reduce(16)
    with Screen(look, (960, 540)) as screen:
        difference = ImageChops.difference(screen.picture(frame).reduce(4), large)
    assert max(high for _, high in difference.getextrema()) < 40
