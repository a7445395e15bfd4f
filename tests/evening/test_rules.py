"""E1 to E11."""

from decimal import Decimal

import pytest

from tests.evening.evenings import CARDS, HEATS, NAMES, Evening
from tests.store.helpers import MATCH, RISK, Night, report_of, toam
from toam.problem import Problem
from toam.rules.moves import Refusal
from toam.rules.questions import Pack, Question
from toam.show.commands import AddPack

SLIDE = {"slide": {"title": "Welcome", "say": "Point out the exits."}}


def rules_file(folder, text, name="rules.yaml"):
    (folder / name).write_text(text, "utf-8")
    return name


def test_e1_an_evening_is_one_show_that_says_goodbye_only_at_the_end(tmp_path):
    order = [SLIDE, HEATS, "standings", CARDS | {"who": "winners"}, "prizes", SLIDE]
    with Evening.of(tmp_path, order, show="night.toam") as night:
        night.play_to("standings")
        between = night.view
        night.play_to("lines")
    with Evening.resume(night.path) as night:
        night.keys("D1C" * 3)
        assert night.view == between
        while not night.show.over:
            assert night.screen.view and night.view.phase != "over"
            night.play()
    assert len(night.events("over")) == 1 and night.state.games == 3
    assert toam("verify", night.path).status == 0
    assert report_of(night.path)["winnings"] == night.scores


@pytest.mark.parametrize(
    ("scores", "seen", "kept"), [("carried", 1000, 1000), ("added", 0, 1000), ("reset", 0, 0)]
)
@pytest.mark.parametrize("game", [MATCH, RISK])
def test_e2_a_round_carries_adds_to_or_replaces_the_score(tmp_path, game, scores, seen, kept):
    night = Evening.of(tmp_path, [{"play": game, "scores": scores}], 2, prizes={"places": [10]})
    night.set_scores(Ada=1000).play(2)
    figure, opening = ("winnings", 0) if game == MATCH else ("score", 500)
    assert getattr(night.view.podiums[0], figure) == seen + opening
    result = {each.name: each.amount for each in night.play_to("round-result").view.people}
    assert night.scores == {"Ada": result["Ada"] - seen + kept, "Ben": result["Ben"]}


def test_e2_a_reset_round_that_is_cut_short_leaves_nobody_ahead_on_an_old_score(tmp_path):
    night = Evening.of(tmp_path, [HEATS | {"scores": "reset"}, SLIDE], prizes={"places": [10]})
    night.set_scores(Dee=900_000).heats_won_by("Ada").move("skip")
    assert night.scores["Ada"] > night.scores["Dee"] == 0


def test_e3_top_n_ranks_those_who_have_played_first_and_puts_the_rest_out(tmp_path):
    order = [CARDS | {"who": ["Cy", "Ben"]}, CARDS | {"who": "top 3"}, CARDS]
    night = Evening.of(tmp_path, order, 5).set_scores(Eli=90_000, Dee=80_000)
    assert night.play().people == ["Cy", "Ben"]
    night.play_to("going-through")
    assert (sorted(night.people[:2]), night.people[2]) == (["Ben", "Cy"], "Eli")
    night.play_to("round-result").play()
    assert night.people == ["Ben", "Cy", "Eli"]


def test_e3_winners_are_those_who_have_won_since_the_last_cut(tmp_path):
    winners = HEATS | {"who": "winners"}
    night = Evening.of(tmp_path, [HEATS, winners, winners], 8)
    assert night.heats_won_by("Ben", "Cy", "Eli", "Hal").people == ["Ben", "Cy", "Eli", "Hal"]
    assert night.heats_won_by("Cy", "Hal").people == ["Cy", "Hal"]


def test_e3_a_tie_at_the_cut_goes_by_showdown_points_and_then_by_lot_on_record(tmp_path):
    through = set()
    for seed in range(6):
        night = Evening.of(tmp_path, [HEATS, CARDS | {"who": "top 3"}], seed=seed)
        night.heats_won_by("Ada", "Cy")
        assert night.view.by_lot and "among Ben, Dee" in night.events("lot")[0].text
        through.add(night.people[2])
    assert through == {"Ben", "Dee"}
    night = Evening.of(tmp_path, [HEATS, CARDS | {"who": "top 3"}]).heats_won_by("Ada")
    night.play_to("buzz").wait(0.5)
    night.keys("2A")
    assert night.heats_won_by("Cy").people[2] == "Dee" and not night.events("lot")


def test_e3_the_host_changes_who_plays_and_with_fewer_than_two_adds_or_skips(tmp_path):
    night = Evening.of(tmp_path, [CARDS | {"who": ["Ada", "Ben"]}, SLIDE])
    night.keys("C")
    night.menu("Running order", "Change who plays", "Leave out Ben")
    with pytest.raises(Refusal, match="Add someone, or skip it"):
        night.move("next")
    night.menu("Running order", "Change who plays", "Put in Dee")
    night.keys("C")
    assert night.seated == ["Ada", "Dee"]
    night.keys("D1C D1C #C")
    assert night.view.phase == "slide"


def test_e3_a_latecomer_joins_the_next_round_that_is_open_to_all(tmp_path):
    night = Evening.of(tmp_path, [CARDS, CARDS | {"who": ["Ada", "Ben"]}, CARDS], 2)
    night.play_to("lines").move("join", "Zed")
    line_ups = [night.play_to("round-result").play().people for _ in range(2)]
    assert line_ups == [["Ada", "Ben"], ["Ada", "Ben", "Zed"]]


def test_e4_the_winner_stays_on_for_so_many_games_and_strikes_end_with_the_round(tmp_path):
    night = Evening.of(tmp_path, [{"play": MATCH, "games": 3}, {"play": MATCH}], 3)
    for opponent in ("Ben", "Ben", "Cy"):
        assert night.play_to("category").seated == ["Ada", opponent]
        night.win("Ada").play_to("payout")
    assert night.play().view.phase == "round-result"
    podiums = night.play_to("category").view.podiums
    assert [(e.name, e.strikes, e.champion) for e in podiums] == [("Ada", 0, 0), ("Ben", 0, 0)]


def test_e4_a_round_ends_early_when_two_podiums_cannot_be_filled(tmp_path):
    night = Evening.of(tmp_path, [{"play": MATCH, "games": 9}], 2)
    night.win("Ada").play_to("category").win("Ada").play_to("farewell").play()
    assert (night.view.phase, night.state.games) == ("round-result", 2)


def test_e4_minutes_count_only_play_and_run_out_as_a_move_that_makes_this_game_the_last(tmp_path):
    order = [{"play": MATCH, "minutes": 10}, SLIDE]
    with Evening.of(tmp_path, order, show="night.toam") as night:
        night.keys("CC")
        night.wait(300)
        night.keys("D6")
        night.wait(3600)
        night.keys("C D04 5A")
        night.wait(3600)
        night.keys("C")
    with Evening.resume(night.path) as night:
        assert ("Round", "5 min left") in night.host.running_order
        night.wait(285)
        assert not night.view.last_game
        night.wait(15)
        assert night.show.last.move.verb == "out-of-time" and night.view.last_game
        night.keys("D1C")
        night.wait(60)
        assert not night.view.last_game
        night.keys("1C")
        assert night.win("Ada").play_to("payout").play().view.phase == "round-result"
    assert toam("verify", night.path).status == 0


def test_e4_computer_players_run_out_of_minutes_at_the_stated_pace(tmp_path):
    night = Evening.of(tmp_path, [{"play": MATCH, "minutes": 20}], 8, how={"paced": True})
    while night.show.last.move.verb != "out-of-time":
        night.play()
    assert 1200 <= night.state.paced - night.state.rounds[0].paced_from < 1240


def test_e4_heats_are_pairs_in_order_and_an_odd_one_out_meets_a_loser_by_lot(tmp_path):
    opponents = set()
    for seed in range(5):
        night = Evening.of(tmp_path, [HEATS], 5, seed=seed)
        assert night.play(2).people == ["Ada", "Ben"]
        assert night.heats_won_by("Ada").people == ["Cy", "Dee"]
        odd, opponent = night.heats_won_by("Dee").people
        opponents.add(opponent)
        podiums = night.win("Eli").view.podiums
        assert odd == "Eli" and not any(each.strikes or each.champion for each in podiums)
    assert opponents == {"Ben", "Cy"} and not night.events("strike")


@pytest.mark.parametrize("phase", ["line-up", "ruling"])
def test_e4_a_withdrawal_pairs_the_rest_again(tmp_path, phase):
    night = Evening.of(tmp_path, [HEATS], 5).play_to(phase)
    night.move("withdraw", "Ada")
    assert (night.view.phase, night.people) == ("line-up", ["Ben", "Cy"])
    assert night.heats_won_by("Ben").people == ["Dee", "Eli"]


@pytest.mark.parametrize(("kind", "retires"), [({"play": MATCH}, True), (HEATS, False)])
def test_e4_retirement_takes_only_what_was_won_in_the_round(tmp_path, kind, retires):
    rules = rules_file(tmp_path, "three-on-a-match: {retirement: {at: 50000}}")
    night = Evening.of(tmp_path, [kind], 2, rules=rules).set_scores(Ada=300_000)
    won = night.win("Ada").play_to("payout").scores["Ada"] - 300_000
    assert night.play_to("over").scores["Ada"] == 300_000 + won * (4 if retires else 1)
    night = Evening.of(tmp_path, [kind], 2).set_scores(Ada=300_000)
    assert night.win("Ada").play_to("payout").play().view.phase == "round-result"


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, [2]), (3, [3]), (4, [2, 2]), (5, [3, 2]), (7, [3, 2, 2])]
)
def test_e5_the_fewest_groups_threes_first_each_with_its_own_spin_and_deal(
    tmp_path, players, sizes
):
    night, groups, draws = Evening.of(tmp_path, [CARDS], players), [], set()
    for _ in sizes:
        groups.append(night.play_to("theme").seated)
        draws |= {night.view.slots, night.state.sitting.state.hand.cards}
        night.play_to("round-result").play()
    assert [*map(len, groups)] == sizes and len(draws) == 2 * len(sizes)
    assert [name for group in groups for name in group] == NAMES[:players] and night.show.over


def test_e5_most_wager_limits_a_wager_and_all_in(tmp_path):
    rules = rules_file(tmp_path, "five-card-risk: {most-wager: 600}")
    night = Evening.of(tmp_path, [CARDS], 2, rules=rules).set_scores(Ada=5000, Ben=5000)
    night.play_to("wagers").keys("650A")
    assert "CY$500 to CY$600" in night.host.message
    night.keys("*A550A")
    assert [each.wager for each in night.view.podiums] == [600, 550]
    for wrong in (625, 450):
        rules = rules_file(tmp_path, f"five-card-risk: {{most-wager: {wrong}}}")
        with pytest.raises(Problem, match="most-wager"):
            Evening.of(tmp_path, [CARDS], rules=rules)


def test_e6_those_who_stayed_in_longer_are_placed_higher_and_then_by_score(tmp_path):
    night = Evening.of(tmp_path, [HEATS, CARDS | {"who": "winners"}, SLIDE], 6)
    night.heats_won_by("Ada", "Cy", "Eli").play_to("slide")
    night.set_scores(Ada=0, Cy=0, Eli=5, Ben=900, Dee=900, Flo=10_000)
    night.move("join", "Zed")
    assert night.places == {"Eli": 1, "Ada": 2, "Cy": 2, "Flo": 4, "Ben": 5, "Dee": 5, "Zed": None}
    night.move("withdraw", "Eli")
    assert (night.places["Eli"], night.places["Ada"], night.places["Flo"]) == (None, 1, 3)


def played(tmp_path, prizes, seed=1, **scores):
    night = Evening.of(tmp_path, [CARDS, SLIDE, "prizes"], len(scores), seed=seed, prizes=prizes)
    return night.play_to("slide").set_scores(**scores)


def test_e7_level_contestants_pool_their_prizes_and_goods_go_by_lot(tmp_path):
    lucky = set()
    for seed in range(6):
        prizes = {"currency": "£", "places": [150, 100, 0.01, "A hamper"]}
        night = played(tmp_path, prizes, seed, Ada=9, Ben=5, Cy=5, Dee=5, Eli=1)
        share = Decimal("33.33")
        assert night.to_pay == {"Ada": 150, "Ben": share, "Cy": share, "Dee": share}
        (name,) = (name for name, due in night.dues.items() if due.goods == ("A hamper",))
        lucky.add(name)
    assert len(lucky) > 1 and lucky <= {"Ben", "Cy", "Dee"}
    said = [night.play().host.say for _ in range(3)]
    assert "Eli" in said[0] and "£33.33 and A hamper" in said[1] and "Ada, who wins £150" in said[2]


@pytest.mark.parametrize(
    ("cap", "paid"),
    [(100, ["10.05", "20.10"]), (10, ["3.33", "6.66"]), (30.15, ["10.05", "20.10"])],
)
def test_e7_a_rate_pays_for_each_unit_and_a_cap_scales_all_alike(tmp_path, cap, paid):
    night = played(tmp_path, {"currency": "£", "rate": 0.01, "cap": cap}, Ada=1005, Ben=2010)
    assert [*night.to_pay.values()] == [*map(Decimal, paid)]


def test_e7_how_to_play_gives_the_amounts_in_force_and_the_rate(tmp_path):
    rules = rules_file(tmp_path, "five-card-risk: {opening: 700}")
    order = [{"how-to-play": RISK}, CARDS | {"rules": rules}]
    prizes = {"currency": "£", "rate": 0.01, "cap": 300}
    night = Evening.of(tmp_path, order, currency="points", prizes=prizes)
    said = [night.play().host.say for _ in range(5)]
    assert "gets 700 points" in said[0]
    assert "100 points that you score is worth £1." in said[4] and "£300" in said[4]


def test_e8_no_question_is_asked_twice_and_no_round_repeats_anothers_draws(tmp_path):
    night = Evening.of(tmp_path, [HEATS, CARDS, HEATS, CARDS], 6)
    grids = []
    while not night.show.over:
        if night.play().view.phase == "match":
            grids.append(night.state.sitting.state.trip.columns)
    asked = [event.question for event in night.events("asked")]
    assert len(set(asked)) == len(asked) > 90 and len(set(grids)) == len(grids) == 6


def test_e8_a_round_with_nothing_left_to_ask_waits_for_a_pack(tmp_path):
    rows = "".join(f"Statement {n},true\n" for n in range(6))
    (tmp_path / "few.csv").write_text(f"statement,answer\n{rows}")
    night = Evening.of(tmp_path, [CARDS, CARDS], 2, packs="few.csv").play_to("round-result")
    assert night.play(2).view.phase == "no-questions" and "repeat" in night.legend["*"]
    night.console.do(AddPack(Pack((Question.of("New", True),)), "more.csv"))
    assert night.play_to("answer").view.statement.question.text == "New"


def test_e9_the_host_skips_jumps_and_ends_a_round_after_this_game(tmp_path):
    night = Evening.of(tmp_path, [SLIDE, HEATS | {"name": "The heats"}, "standings", SLIDE], 6)
    night.keys("C D01C")
    assert night.view.phase == "round-title"
    night.play_to("grid").menu("Running order", "Jump", "Welcome", "Confirm")
    assert (night.view.phase, night.state.item, night.rig.lit) == ("slide", 0, set())
    night.play_to("category").menu("Running order", "End the round after this game")
    assert night.heats_won_by("Ada").view.phase == "standings"


def test_e9_a_bonus_game_is_finished_before_a_jump(tmp_path):
    night = Evening.of(tmp_path, [HEATS, "standings", SLIDE]).win("Ada")
    night.move("jump", 3)
    assert night.play_to("round-result").play().view.phase == "slide"
    assert night.scores["Ada"] > 50_000


def test_e9_an_interval_counts_down_and_is_lengthened_or_shortened(tmp_path):
    night = Evening.of(tmp_path, [{"interval": {"minutes": 15}}, SLIDE])
    night.keys("C", gap=60)
    night.keys("A D07 5A BB", gap=1)
    assert night.screen.clock.remaining(night.clock()) == pytest.approx(18 * 60 - 8, abs=0.1)
    night.wait(18 * 60)
    assert night.view.phase == "interval" and night.ears.cues.count("time-up") == 1


@pytest.mark.parametrize(
    ("keys", "phase"), [("D03", "standings"), ("D04 5A", "interval"), ("D051", "slide")]
)
def test_e9_something_is_put_up_between_two_questions_and_play_goes_on(tmp_path, keys, phase):
    night = Evening.of(tmp_path, [HEATS, SLIDE]).play_to("buzz")
    night.keys(keys)
    assert night.view.phase == "buzz"
    night.keys("DB 1A")
    before = night.view
    night.keys(keys)
    assert night.screen.view.phase == phase and "exits" not in str(night.screen)
    night.keys("C")
    assert night.view == before


def draws_of(night):
    return night.play_to("theme").state.slots, night.state.hand.cards


def test_e10_the_rooms_number_goes_into_every_draw_and_adds_no_step(tmp_path):
    draws = []
    for n, keys in enumerate(("", "7B", "4477", "4477", "4478")):
        with Evening.start(tmp_path / f"{n}.toam", RISK) as night:
            night.keys(keys, gap=0.1)
            assert (night.step, night.screen.called_number) == (0, keys * ("B" not in keys))
            assert night.screen.called_number in night.host.notes[0]
            night.keys("C")
            assert night.step == 1
            draws.append(draws_of(night))
    assert draws[0] == draws[1] != draws[2] == draws[3] != draws[4]
    result = toam("verify", night.path)
    assert result.status == 0 and "every draw: 4478" in result.out


@pytest.mark.parametrize("number", ["", "12"])
def test_e10_once_play_starts_no_undo_changes_it(tmp_path, number):
    with Evening.start(tmp_path / "show.toam", RISK) as night:
        night.keys(number + "C")
        first = draws_of(night)
        while night.show.last.depth:
            night.move("undo")
    with Evening.resume(night.path) as night:
        night.keys("99")
        assert night.screen.called_number == number and draws_of(night) == first


def test_e11_to_pay_leaves_out_earlier_nights_and_carry_brings_no_prizes(tmp_path):
    places = {"currency": "£", "places": [150, "A hamper"]}
    with Evening.of(tmp_path, [CARDS, SLIDE], 2, show="one.toam", prizes=places) as first:
        first.play_to("slide").set_scores(Ada=5000, Ben=3000).play()
    request = {"carry": first.path, "scores": (("Cy", 40),)}
    with Evening.of(tmp_path, [CARDS, SLIDE], 3, show="two.toam", request=request) as night:
        assert night.scores == {"Ada": 5000, "Ben": 3000, "Cy": 40}
        assert night.to_pay == {"Cy": 40}
        night.play_to("slide").set_scores(Ada=5600, Ben=2000, Cy=70).play()
    report = report_of(night.path)
    assert report["to_pay"] == {"Ada": "600.00", "Ben": "0.00", "Cy": "70.00"}
    assert not any(report["goods"].values())
    assert not {e.question for e in first.events("asked")} & night.show.pack.by_id.keys()


def test_e11_a_reset_takes_carried_money_out_of_the_score_only_once(tmp_path):
    with Night.start(tmp_path / "one.toam", RISK, scores=(("Ada", 9000),)) as first:
        first.move("end")
    order = [CARDS | {"scores": "reset"}, SLIDE]
    night = Evening.of(tmp_path, order, 3, request={"carry": first.path}).play_to("lines")
    assert night.to_pay == {"Ada": 500, "Ben": 500, "Cy": 500}


def test_e11_someone_who_withdraws_keeps_what_they_won_but_takes_no_place_prize(tmp_path):
    for prizes, paid in (({"places": [150]}, {"Ben": 150}), ({"rate": 1}, {"Ada": 9, "Ben": 5})):
        night = played(tmp_path, prizes, Ada=9, Ben=5)
        night.move("withdraw", "Ada")
        assert night.to_pay == paid


def test_a_contestant_with_a_line_about_them_makes_one_entrance_even_after_a_resume(tmp_path):
    players = ["Ada", "Ben", {"name": "Cy", "about": "Keeps bees."}]
    with Evening.of(tmp_path, [{"play": MATCH, "games": 4}], players, show="night.toam") as night:
        night.win("Ada").play_to("category").win("Ada").play_to("farewell")
    with Evening.resume(night.path) as night:
        assert night.play().host.say == "Please welcome Cy! Keeps bees."
        assert night.play().seated == ["Ada", "Cy"] and night.view.phase == "category"
        assert night.win("Cy").play_to("payout").play().view.phase == "category"


def test_the_host_is_told_what_is_next_how_late_it_is_and_the_payout(tmp_path):
    order = [SLIDE, {"interval": {"minutes": 10}}, CARDS | {"name": "The final"}]
    night = Evening.of(tmp_path, order, 2)
    night.keys("C", gap=45 + 180)
    strip = dict(night.host.running_order)
    assert (strip["Next"], strip["Running"]) == ("Interval", "3 min behind")
    assert night.host.say == "Point out the exits."
    night.keys("CC", gap=15)
    night.keys("C")
    strip = dict(night.host.running_order)
    assert (strip["Running"], strip["Payout"]) == ("7 min ahead", "CY$1,000")


@pytest.mark.parametrize(
    ("item", "phase", "more"),
    [("prizes", "prize-giving", "Next place"), ({"how-to-play": RISK}, "how-to-play", "Next step")],
)
def test_the_last_page_offers_what_really_comes_next(tmp_path, item, phase, more):
    order = [CARDS, item, SLIDE] if item == "prizes" else [item, SLIDE, CARDS]
    night = Evening.of(tmp_path, order, 3, prizes={"places": [10]}).play_to(phase)
    offered = []
    while night.view.phase == phase:
        offered.append(night.legend["C"])
        night.play()
    assert set(offered[:-1]) == {more} and offered[-1] == "On to: Welcome"
