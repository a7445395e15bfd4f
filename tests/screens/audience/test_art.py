"""Art is painted when a scene first needs it, and the rest in spare time."""

from tests.screens.audience.screen import Screen
from tests.screens.x_servers import until
from toam.games.registry import DEFAULT_GAME
from toam.show.views import AudienceView

HOLDING = AudienceView(step=0, game=DEFAULT_GAME, title="Soon", holding=True)


def test_the_first_picture_waits_only_for_its_own_art_and_the_rest_follows(look):
    with Screen(look, (320, 180), report=print) as screen:
        big_screen = screen.big_screen
        kit, unpainted = big_screen._kit, big_screen._glyphs.atlas.unpainted
        assert kit.pictures["themes"][0] in unpainted and kit.backdrop not in unpainted

        def all_is_painted():
            big_screen.draw(HOLDING, 10)
            return not (unpainted or big_screen.loading)

        until(all_is_painted)
        assert not big_screen._hand_over._failed
