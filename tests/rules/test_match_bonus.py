"""Three on a Match: Three in a Row, and the next game."""

from tests.rules.helpers import match_night

SLOW_LINE = "digit 4, digit 1, digit 5, digit 9"


def test_b1_a_digit_costs_one_hundred_dollars_and_appears_in_its_place():
    bonus = {"digits": "312 784 596", "prizes": [1, 2, 3, 4, 5, 6, 7, 8, 10]}
    night = match_night(bonuses=[bonus]).match().play("digit 4").expect(cash={"Ada": 400})
    assert night.view.bonus.cells == (0, 0, 0, 0, 0, 4, 0, 0, 0)
    night.refuses("digit 4", "already").refuses("digit 0").refuses("digit 10")


def test_b2_calling_ends_on_any_row_column_or_diagonal():
    for line in ("123", "456", "789", "147", "258", "369", "159", "357"):
        night = match_night().match().play(", ".join(f"digit {digit}" for digit in line))
        night.expect(phase="prizes")


def test_b2_calling_ends_when_cash_is_under_one_hundred_dollars():
    night = match_night().match().play("digit 1, digit 2, digit 6, digit 7")
    night.expect(phase="digits", cash={"Ada": 100})
    assert night.step("digit 8").state.phase == "kept"
    night.step("undo, digit 3").expect(phase="prizes", cash={"Ada": 0})


def test_b3_a_line_in_the_first_three_digits_pays_on_top_of_an_instant_match():
    night = match_night().to_grid().play("box 20 red, box 30 red, box 40 red")
    night.play("digit 1, digit 5, digit 9").expect(winnings={"Ada": 100_000})
    match_night().match().play(SLOW_LINE).expect(winnings={"Ada": 0})


def test_b4_the_range_grows_with_a_run_and_the_opponents_match_ends_it():
    night = match_night(rules={"match": {"strikes-to-leave": 5}})
    ranges = []
    for name in ("Ada", "Ada", "Ada", "Ada", "Ben", "Ada"):
        bonus = night.match(name).view.bonus
        ranges.append((bonus.lowest, bonus.highest))
        night.no_line()
    assert ranges == [(n * 1_000, n * 10_000) for n in (1, 2, 3, 3, 1, 1)]


def test_b5_a_prize_is_kept_or_given_up_and_the_third_is_kept():
    night = match_night().match().play(SLOW_LINE).refuses("keep").refuses("open 2", "not showing")
    night.play("open 9").refuses("open 9").play("open 4").expect(phase="prizes")
    night.play("open 1").expect(phase="category", winnings={"Ada": 1_100})
    match_night().match().play(f"{SLOW_LINE}, open 9, open 4, keep").expect(winnings={"Ada": 4_100})


def test_b6_no_line_gets_the_lowest_prize_of_the_range():
    match_night().win_game().expect(winnings={"Ada": 1_000}).win_game().expect(
        winnings={"Ada": 3_000}
    )


def test_b7_the_prize_and_the_cash_left_are_paid_together_at_the_end():
    night = match_night().match().play(f"{SLOW_LINE}, open 9")
    night.expect(winnings={"Ada": 0}, cash={"Ada": 100})
    night.step("keep, next").expect(winnings={"Ada": 10_100}, cash={"Ada": 0})


def test_n1_a_champion_retires_at_a_quarter_of_a_million_with_four_times_it():
    night = match_night().play("set Ada winnings 249000").win_game()
    night.expect(seats=[None, "Ben"], winnings={"Ada": 1_000_000})
    night = match_night().play("set Ada winnings 248999, set Ben winnings 300000").win_game()
    night.expect(seats=["Ada", "Ben"], winnings={"Ada": 249_999, "Ben": 300_000})


def test_n2_podiums_are_filled_from_the_line_left_first():
    night = match_night("Ada Ben Cy Dee", control=["Ada", "Dee"])
    night.play("set Ada winnings 250000, set Ben strikes 1").win_game()
    night.expect(seats=["Cy", "Dee"], control="Dee")


def test_n2_with_nobody_in_line_the_console_waits_for_a_name():
    night = match_night().play("set Ben strikes 1").win_game().expect(phase="seating")
    night.refuses("category 1").refuses("join ben", "already").step("end").expect(phase="over")
    night.step("undo, join Cy").expect(phase="category", seats=["Ada", "Cy"], control="Ada")


def test_n3_every_game_starts_with_no_cash():
    night = match_night().play("set Ben cash 170").win_game()
    night.expect(cash={"Ada": 0, "Ben": 0}, winnings={"Ben": 0})


def test_n4_the_last_game_is_played_out_and_the_standings_go_by_winnings():
    night = match_night("Ada Ben Cy").play("last").refuses("last").win_game("Ben")
    standings = [(each.place, each.name, each.amount) for each in night.view.standings]
    assert standings == [(1, "Ben", 1_000), (2, "Ada", 0)]


def test_n4_ending_or_withdrawing_in_mid_game_makes_it_void():
    for move in ("end", "withdraw Ben"):
        night = match_night("Ada Ben Cy").play("set Ada winnings 5").fail_trip().to_grid()
        night.play(move).expect(cash={"Ada": 0}, winnings={"Ada": 5}, strikes={"Ada": 0, "Ben": 0})
        assert "void" in night.texts("correction")[-1]
    night.expect(phase="category", seats=["Ada", "Cy"])


def test_n4_a_bonus_game_under_way_is_finished_first():
    night = match_night().match().play("end").expect(phase="digits")
    night.no_line().expect(phase="over", winnings={"Ada": 1_000})
    night = match_night().match().play("withdraw Ada").expect(phase="digits")
    night.no_line().expect(seats=[None, "Ben"], winnings={"Ada": 1_000})
