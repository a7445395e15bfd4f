"""Three on a Match: going to the grid, the grid, and what a match pays."""

import pytest

from tests.rules.helpers import match_night, pack_of
from toam.rules.questions import Special

THREE_REDS = "box 20 red, box 30 red, box 40 red"  # picture a, or the special symbol


def winning(cash, free):
    """Ada has just won a showdown, and has this much."""
    awards = [{"cash": 0, "free": free}]
    night = match_night(awards=awards, rules={"showdown": {"point": 0}})
    return night.play(f"set Ada cash {cash}").showdown("A----")


def with_the_wild(**options):
    return match_night(rules={"grid": {"failures-before-wild": 0}}, **options)


def test_t1_only_the_winner_goes_and_only_straight_after_the_showdown():
    night = match_night().play("set Ben cash 500").refuses("grid").showdown("A----")
    night.expect(phase="category", control="Ada").refuses("grid")
    winning(90, 0).play("pass").refuses("grid")


def test_t2_two_hundred_dollars_must_go():
    winning(199, 0).expect(phase="choice")
    winning(200, 0).expect(phase="grid").refuses("pass")


@pytest.mark.parametrize(("free", "least"), [(0, 90), (1, 50), (2, 20), (3, 0)])
def test_t3_there_is_a_choice_when_a_match_is_within_reach(free, least):
    winning(least, free).expect(phase="choice")
    if least:
        winning(least - 1, free).expect(phase="category", control="Ada")


def test_t4_free_boxes_are_forfeited():
    winning(10, 2).expect(phase="category", free=0)
    winning(90, 2).play("pass").expect(free=0)
    winning(90, 2).play("grid").expect(free=2).play("timeout").expect(free=0)
    winning(90, 2).play(f"grid, {THREE_REDS}").expect(phase="digits", free=0)


def test_g1_a_box_is_called_by_price_and_colour():
    night = match_night(grids=["abcd dcba bXda"]).to_grid(cash=190)
    night.refuses("box 50 red").refuses("box 20 purple")
    night.play("box 20 green, box 30 red, box 40 yellow").refuses("box 20 green", "already")
    assert night.view.grid.boxes == (("", "b", "", ""), ("d", "", "", ""), ("", "", "d", ""))


def test_g2_every_trip_has_a_new_covered_shuffle_with_one_blocker():
    night = match_night(grids=[])
    grids = set()
    for _ in range(3):
        assert night.to_grid().view.grid.boxes == (("",) * 4,) * 3
        boxes = night.play("timeout").last_view("uncovered").grid.boxes
        assert sum(column.count("no-match") for column in boxes) == 1
        assert all(len(set(column)) == 4 for column in boxes)
        grids.add(boxes)
        night.points("B----").play("set Ben cash 0")
    assert len(grids) == 3


def test_g3_the_blocker_is_a_stop_sign_from_two_hundred_dollars():
    match_night().to_grid(cash=199).expect(blocker="no-match")
    match_night().to_grid(cash=200).play("box 20 red").expect(blocker="stop")


def test_g4_the_stop_sign_ends_the_trip_and_no_match_only_wastes_the_box():
    match_night().to_grid(cash=200).play("box 40 blue").expect(phase="category", cash={"Ada": 160})
    match_night().to_grid(cash=190).play("box 40 blue").expect(phase="grid", cash={"Ada": 150})


def test_g5_three_failed_trips_bring_the_wild_for_the_rest_of_the_game():
    night = match_night().fail_trip("Ada").fail_trip("Ben").fail_trip("Ada")
    night.to_grid(cash=200).expect(blocker="wild").play("timeout").points("B----")
    night.play("grid").expect(blocker="wild").play("box 40 blue").expect(lamps=[20, 30])
    night.refuses("box 40 red", "closed").play("box 20 green, box 30 green").no_line()
    night.to_grid().expect(blocker="no-match")


def test_g6_free_boxes_wait_until_cash_is_under_twenty_dollars():
    night = winning(60, 2).play("grid, box 40 red").expect(cash={"Ada": 20}, free=2)
    night.refuses("box 30 red", "Free boxes wait")
    night.play("box 20 green, box 30 red").expect(cash={"Ada": 0}, free=1)


def test_g6_or_until_cash_buys_no_box_in_an_open_column():
    night = winning(85, 2).play("grid, box 20 red, box 20 green, box 20 yellow")
    night.play("box 40 red").expect(cash={"Ada": 25}, free=1)


def test_g7_a_column_closes_after_three_boxes_and_its_lamp_goes_out():
    night = match_night().expect(lamps=[]).to_grid(cash=190).expect(lamps=[20, 30, 40])
    night.play("box 30 red, box 30 green").expect(lamps=[20, 30, 40])
    night.play("box 30 yellow").expect(lamps=[20, 40]).refuses("box 30 blue", "closed")
    night.play("timeout").expect(lamps=[])


def test_g8_reach_counts_cash_with_free_boxes_for_the_dearest():
    apart = "grid, box 20 red, box 30 green"
    winning(110, 0).play(apart).expect(phase="grid")  # $60 buys the $20 and $40 boxes
    winning(109, 0).play(apart).expect(phase="category")
    winning(70, 1).play(apart).expect(phase="grid")
    winning(69, 1).play(apart).expect(phase="category")


def test_g8_reach_does_not_look_under_the_boxes():
    night = match_night(grids=["abcd abcd Xbcd"]).to_grid().play("box 20 red, box 30 red")
    night.expect(phase="grid", cash={"Ada": 40})


def test_g8_a_closed_column_rules_out_the_images_that_it_does_not_show():
    night = match_night().to_grid(cash=190).play("box 20 blue, box 30 red, box 30 green")
    night.play("box 40 blue").expect(phase="grid").play("box 30 yellow")
    night.expect(phase="category", cash={"Ada": 40})


def test_g9_a_failed_trip_keeps_cash_and_control():
    night = match_night().to_grid("Ben").play("box 20 red, box 30 green")
    night.expect(phase="category", control="Ben", cash={"Ben": 40})


def test_g10_three_alike_or_two_and_the_wild_are_a_match():
    match_night().to_grid().play(THREE_REDS).expect(phase="digits")
    with_the_wild().to_grid().play("box 20 red, box 30 red, box 40 blue").expect(phase="digits")
    night = with_the_wild().to_grid(cash=190).play("box 20 red, box 30 green, box 40 blue")
    night.expect(phase="grid")


def test_m1_the_winner_adds_five_hundred_dollars_to_their_cash():
    night = match_night().to_grid(cash=120).play(THREE_REDS)
    night.expect(phase="digits", cash={"Ada": 530})


def test_m2_an_instant_match_pays_and_wipes_the_winners_strike():
    night = match_night().play("set Ada strikes 1").to_grid().play(THREE_REDS)
    night.expect(winnings={"Ada": 50_000}, cash={"Ada": 500}, strikes={"Ada": 0})
    match_night().play("set Ada strikes 1").match().expect(winnings={"Ada": 0}, strikes={"Ada": 1})


def test_m2_free_boxes_and_the_wild_count():
    winning(0, 3).play(f"grid, {THREE_REDS}").expect(winnings={"Ada": 50_000})
    night = with_the_wild().to_grid().play("box 40 blue, box 20 red, box 30 red")
    night.expect(winnings={"Ada": 50_000})


def test_m3_two_strikes_leave_after_the_bonus_game_with_their_winnings():
    night = match_night("Ada Ben Cy").play("set Ben winnings 700").win_game()
    night.expect(strikes={"Ben": 1}).match().expect(strikes={"Ben": 2}, seats=["Ada", "Ben"])
    night.no_line().expect(seats=["Ada", "Cy"], winnings={"Ben": 700})


def test_m4_there_is_a_special_symbol_only_with_a_returning_champion():
    night = match_night().to_grid().play(THREE_REDS).expect(winnings={"Ada": 50_000})
    assert "special" not in [view.phase for view in night.views]
    night.no_line().to_grid("Ben")
    assert night.last_view("special").special_prize == "$1,000"
    night.play(THREE_REDS).expect(winnings={"Ben": 51_000})


def test_m4_the_pack_can_name_the_prize():
    night = match_night(pack=pack_of(special=Special("A canoe", 2_500))).win_game()
    night.to_grid("Ben").play(THREE_REDS).expect(winnings={"Ben": 52_500})
    assert "Game 2: special symbol, A canoe" in night.texts("pay")


def test_m4_the_wild_does_not_stand_in_for_the_special_symbol():
    night = with_the_wild().win_game().to_grid("Ben")
    night.play("box 20 red, box 30 red, box 40 blue").expect(winnings={"Ben": 50_000})


def test_m4_a_sidebar_game_comes_before_three_in_a_row():
    night = match_night(pack=pack_of(special=Special(sidebar=True))).win_game().to_grid("Ben")
    night.play(THREE_REDS).expect(phase="sidebar", blocker=None, lamps=[])
    night.refuses("digit 1").refuses("sidebar -1")
    night.play("sidebar 300").expect(phase="digits", winnings={"Ben": 50_300})
