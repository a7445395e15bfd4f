from itertools import product

import pytest

from toam.screens.placement import Area, Monitor, Planner, in_order, privacy, under

A = Monitor("A", Area(0, 0, 1920, 1080))
B = Monitor("B", Area(1920, 0, 1280, 720))
C = Monitor("C", Area(3200, 0, 1024, 768))


def homes(plan, monitors):
    """The audience's monitor and the host's."""
    return tuple("".join(sorted(m.name for m in under(spot.area, monitors))) for spot in plan[:2])


def test_monitors_are_numbered_from_the_left():
    assert in_order([C, A, B]) == (A, B, C)


@pytest.mark.parametrize(
    ("audience", "host", "expected"),
    [(None, None, "BA"), (1, None, "AB"), (None, 2, "AB"), (3, None, "CA"), (None, 3, "BC"),
     (3, 2, "CB"), (2, 2, "BB"), (4, 3, "AC"), (3, 4, "CA")],
)  # fmt: skip
def test_the_rigs_numbers_are_followed_and_the_rest_is_chosen(audience, host, expected):
    plan = Planner(audience, host, None, True).plan([A, B, C], 0)
    assert homes(plan, [A, B, C]) == tuple(expected)
    assert ("4" in plan.trouble) == (4 in (audience, host))


def test_losing_a_monitor_does_not_renumber_the_others():
    planner = Planner(2, 3, None, True)
    planner.plan([A, B, C], 0)
    plan = planner.plan([B, C], 0)
    assert (*homes(plan, [B, C]), plan.trouble) == ("B", "C", "")


def test_a_cable_moved_to_another_socket_takes_the_lost_monitors_place():
    planner = Planner(None, None, None, True)
    planner.plan([A, B], 0)
    assert planner.plan([A], 0).trouble == "B is lost"
    assert homes(planner.plan([A, C], 0), [A, C]) == ("C", "A")


def test_a_host_whose_monitor_is_lost_can_swap_to_see_their_window():
    planner = Planner(None, None, None, True)
    planner.plan([A, B], 0)
    assert planner.plan([B], 0).audience == (B.area, True)
    plan = planner.plan([B], 1)
    assert not plan.host.area.shared_with(plan.audience.area)


def test_whatever_is_asked_and_lost_windows_are_on_a_monitor_and_overlap_only_when_exposed():
    numbers = (None, 1, 2, 3)
    rigs = product(numbers, numbers, (None, True, False))
    sets = ([A], [B], [A, B], [B, C], [A, B, C])
    for rig, first, then, swaps in product(rigs, sets, sets, (0, 1)):
        planner = Planner(*rig, True)
        planner.plan(first, 0)
        audience, host, _ = planner.plan(then, swaps)
        assert len(under(audience.area, then)) == len(under(host.area, then)) == 1
        exposed = privacy(host.area, audience.area, audience.fullscreen, then) == "exposed"
        assert exposed == bool(host.area.shared_with(audience.area))


def test_privacy_goes_by_where_the_windows_are_and_not_by_the_plan():
    straddling = Area(1000, 0, 921, 500)
    assert privacy(straddling._replace(width=920), B.area, True, [A, B]) == "unconfirmed"
    assert privacy(straddling, B.area, True, [A, B]) == "exposed"
    assert privacy(Area(9, 9, 500, 500), A.area, False, [A, B]) == "exposed"
