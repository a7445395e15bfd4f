"""What the dummy driver cannot stand in for: a television's modes, and a laptop's own panel."""

from toam.screens.outputs import Mode, Output, best_mode
from toam.screens.placement import Area

UHD, HD, XGA = Mode(1, 3840, 2160, 30, True), Mode(2, 1920, 1080, 60), Mode(3, 1024, 768, 60, True)


def test_the_mode_is_the_monitors_own_or_the_smoothest_of_1080p():
    others = [HD._replace(hertz=hertz) for hertz in (24, 50, 120)]
    assert best_mode([UHD, HD._replace(interlaced=True), *others, HD]) == HD
    assert best_mode([HD, XGA]) == XGA
    assert best_mode([UHD]) is None


def test_a_shut_laptop_stays_dark_and_another_projector_in_the_same_socket_is_noticed():
    assert Output("HDMI-2", True, None).dark
    assert not Output("eDP-1", True, None).dark
    lit = Output("HDMI-2", True, Area(0, 0, 1920, 1080), (HD, XGA), HD.id)
    assert not lit.mismatched
    assert lit._replace(modes=(XGA,)).mismatched
