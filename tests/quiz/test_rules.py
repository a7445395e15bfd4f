"""Q1 to Q9, through the host's keys and the room's answers."""

from decimal import Decimal

import msgspec
import pytest
from openpyxl import Workbook

from tests.evening.evenings import CARDS
from tests.quiz.nights import PACK, QuizNight, quiz, row
from tests.store.helpers import alter, eventually, reseal
from toam.reports.verify import Verification
from toam.rules.moves import Refusal
from toam.rules.room.typed import Notation
from toam.show import commands
from toam.show.role_views import operator_view
from toam.show.room.sent import JoinTable
from toam.store.request import Request
from toam.store.show_file import ShowFile
from toam.store.starting import create_show, new_setup

CAPITALS, ART = quiz("Capitals"), quiz("Art")
THROUGH = {"Owls": "Paris"}, {"Owls": 1, "Bats": 1}, {"Owls": 1, "Bats": 1, "Cats": 0}


def public(night):
    live = night.console.live
    sent = night.screen, operator_view(live, ()), live.shown.telling.captions
    return msgspec.json.encode(sent).decode()


def through_capitals(night):
    """Leaves Owls with 300, Bats with 200 and Cats with nothing, at the last answer."""
    for answers in THROUGH:
        night.ask(**answers)
    return night


def test_q1_single_phones_are_the_entrants_and_a_latecomer_starts_at_zero(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS], tables=None)
    night.ask(ann="paris", bob="Lyon").ask(ann=1, bob=1, late=1)
    assert night.phones.points("ann", "bob", "late") == [200, 100, 100]
    night.keys("D1C")
    assert night.phones.points("ann", "bob", "late") == [100, 0, 0]
    night.check()


def test_q1_verify_marks_every_answer_again(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS]).ask(Owls="Paris", Bats="Lyon")
    step = night.step
    night.check()

    def mend(record):
        [answers] = record["room"]["answers"].values()
        answers[1][1] = "Paris"

    alter(night.path, step, "record", mend)
    reseal(night.path)
    assert Verification(night.path).fault.field.startswith("state.room")


@pytest.mark.parametrize(("rounds", "points"), [([], {"Owls": 100}), ([CAPITALS], {})])
def test_q1_calls_on_the_stage_are_for_fun_only_in_a_show_with_a_quiz(tmp_path, rounds, points):
    night = QuizNight.begin(tmp_path, [CARDS, *rounds], players=3).play_to("answer")
    assert night.answer(Owls=int(night.host.answer == "False")) == [""]
    night.play_to("truth")
    assert night.points == points and night.state.room.has_answered(0) == bool(points)
    night.check()


def test_q2_a_table_has_one_answer_which_is_the_last_that_its_phones_sent(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS])
    code = night.console.live.room.box.taken.tables[0].code
    assert night.phones.send(second=JoinTable(0, code)) == [""]
    night.keys("C")
    night.answer(Owls="Paris", Bats="Lyon")
    night.answer(second="Nice", Bats="Paris")
    night.keys("CC")
    assert night.points == {"Bats": 100} and night.view.result.answered == 2


def test_q3_the_host_sees_who_has_not_answered_and_can_add_time(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", seconds=5)])
    night.keys("C")
    night.answer(Bats="Paris")
    assert "1 of 3 tables" in night.notes and "Not yet: Owls and Cats." in night.notes
    night.keys("1")
    night.wait(12)
    assert night.answer(Owls="Paris") == [""]
    night.wait(4)
    assert night.phase == "reveal" and night.answer(Cats="Paris") != [""]
    result = night.view.result
    assert (night.view.question.answer, result.right, result.answered) == ("Paris", 2, 2)
    assert result.fact == "It is on the Seine."
    night.check()


def test_q3_a_question_may_have_its_own_points_and_seconds(tmp_path):
    rows = [row("Odd", "Capital of France?", "Paris", points=250, seconds=4)]
    night = QuizNight.begin(tmp_path, [quiz("Odd")], rows=rows)
    night.keys("C")
    night.answer(Owls="Paris")
    night.wait(5)
    assert night.points == {"Owls": 250}


def test_q3_with_reveal_at_the_end_nothing_gives_an_answer_away(tmp_path):
    seen = []
    for answers in ("Paris", "Oslo", "false"), ("Lyon", "Bodo", "true"):
        (folder := tmp_path / answers[0]).mkdir()
        rows = [each | {"answer": answer} for each, answer in zip(PACK, answers, strict=False)]
        night, views = QuizNight.begin(folder, [quiz("Capitals", reveal="end")], rows=rows), []
        for given in {"Owls": "Paris", "Bats": "Parris"}, *THROUGH[1:]:
            night.ask(**given)
            views += [night.view, night.screen.room, night.state.room.points]
        night.keys("C")
        assert night.phase == "hand-in" and not any(night.screen.room.leaders)
        seen.append([*views, night.view])
    assert seen[0] == seen[1]
    night.keys("C C C")
    assert night.points == {"Cats": 100} and night.screen.room.questions[0].split == (1, 2)


def near_night(folder):
    night = QuizNight.begin(folder, [ART], tables=None)
    given = ["Monet"] * 3 + ["MONET."] + ["Claude Manet"] * 2 + ["Cloud Monet", "Rembrandt"]
    night.ask(right="claude monet", **{f"p{n}": each for n, each in enumerate(given)})
    assert night.phase == "closed"
    return night


@pytest.mark.parametrize(("keys", "right"), [("C", 1), ("#C", 8), ("ABAC", 6), ("B#C", 4)])
def test_q4_near_answers_are_grouped_and_ruled_on_with_one_key_each_or_all_at_once(
    tmp_path, keys, right
):
    night = near_night(tmp_path)
    assert "“Monet” (4), “Claude Manet” (2) and “Cloud Monet” (1)." in night.notes
    assert night.legend["A"] == "Accept “Monet” (4)"
    night.keys(keys)
    assert night.phase == "reveal" and night.view.result.right == right == len(night.points)
    night.check()


def test_q4_no_typed_answer_reaches_a_screen_that_others_may_see(tmp_path):
    night = near_night(tmp_path)
    night.console.placed("exposed", lost=False)
    for keys in "", "A", "D423", "DB":
        night.keys(keys)
        assert "onet" not in public(night) + str(night.host)
    night.keys("#C")
    assert "Manet" not in public(night) and "Rembrandt" not in public(night)


def test_q4_the_host_can_accept_any_other_answer_later_and_take_that_back(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS]).ask(Owls="Lutetia", Bats="Paris").ask()
    for verb, points in ("Accept", {"Owls": 100, "Bats": 100}), ("Reject", {"Bats": 100}):
        night.keys("D46")
        night.choose("Capitals", "France", "Accept or reject", f"{verb} “Lutetia” (1)", "Confirm")
        assert night.points == points
    night.check()


def test_q4_an_answer_is_not_made_right_by_what_another_table_typed(tmp_path):
    rows = [row("Maps", "Which is the largest state of the USA?", "Alaska")]
    night = QuizNight.begin(tmp_path, [quiz("Maps")], rows=rows).ask(Owls="A laska", Bats="laska")
    assert night.legend["A"] == "Accept “laska” (1)"
    night.keys("C")
    assert night.points == {"Owls": 100}


def test_q4_the_shows_language_reads_the_numbers(tmp_path):
    rows = [
        row("N", "How many?", "1500"),
        row("N", "Pi?", "3.14"),
        row("N", "Far?", "1500", type="nearest"),
    ]
    german = {"notation": Notation(",", ".")}
    night = QuizNight.begin(tmp_path, [quiz("N")], rows=rows, request=german)
    night.ask(Owls="1.500").ask(Bats="3,14").ask(Owls="1,5", Cats="1.400")
    assert night.points == {"Owls": 100, "Bats": 100, "Cats": 100}
    night.check()


@pytest.mark.parametrize(
    ("typed", "nearest", "shape"),
    [("1.500", "1.125", "@"), (1500, 1125, "#,##0"), (1.5, 1.125, "General")],
)
def test_q4_the_shows_language_reads_the_packs_numbers_too(tmp_path, typed, nearest, shape):
    book = Workbook()
    rows = ["round", "question", "answer", "type"], ["N", "How many?", typed]
    for each in (*rows, ["N", "How far?", nearest, "nearest"]):
        book.active.append(each)
    book.active["C2"].number_format = book.active["C3"].number_format = shape
    book.save(pack := tmp_path / "pack.xlsx")
    request = Request("quiz", packs=(pack,), tables=2, notation=Notation(",", "."))
    night = QuizNight(create_show(new_setup(request), None)).serve()
    night.keys("C")
    night.ask(**{"Table 1": "1500", "Table 2": "1,5"}).play_to("reveal")
    night.ask(**{"Table 1": "1125", "Table 2": "1,125"})
    assert night.points == {"Table 2" if shape == "General" else "Table 1": 200}


def test_q5_an_undo_gives_back_the_clock_but_not_the_time_that_the_room_has_had(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", speed=True, seconds=20, points=1000)])
    night.move("next")
    night.wait(10)
    night.move("correct-points", 1, 5)
    night.move("undo")
    night.wait(30)
    night.keys("C", gap=2)
    night.answer(Bats="Paris")
    night.keys("CC")
    assert night.points == {"Bats": 700}
    night.play_to("reveal").move("next")
    night.wait(2)
    night.answer(Owls=1)
    night.keys("CC")
    assert night.points["Owls"] == 950


def test_q5_speed_goes_by_the_last_change_and_leaves_out_pauses(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", speed=True, seconds=20, points=1000)])
    night.move("next")
    night.wait(2)
    night.answer(Owls="Paris", Bats="Lyon")
    night.console.do(commands.Pause("A test"))
    night.wait(100)
    night.console.do(commands.CarryOn())
    night.wait(2)
    night.answer(Owls="paris!", Bats="Paris")
    night.keys("11")
    night.wait(25)
    night.answer(Cats="Paris")
    night.keys("CC")
    assert night.points == {"Owls": 950, "Bats": 900, "Cats": 500}
    night.check()


def test_q5_speed_counts_the_time_that_the_room_had_before_a_kill(tmp_path):
    first = QuizNight.begin(tmp_path, [quiz("Capitals", speed=True, seconds=20, points=1000)])
    first.move("next")
    first.wait(2)
    first.answer(Owls="Paris")
    first.wait(14.2)
    eventually(lambda: ShowFile(first.path).pending() == first.show.pending.texts)
    first.show.journal.close()
    night = QuizNight.resume(first.path).serve()
    night.wait(60)
    night.console.do(commands.SetClock(True))
    night.wait(2)
    night.answer(Bats="Paris")
    night.keys("CC")
    assert night.points == {"Owls": 950, "Bats": 550}
    assert not any(key.startswith("spent/") for key in night.show.pending.texts)
    night.check()


def test_q5_the_nearest_and_all_as_near_earn_the_points_whatever_their_speed(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Art", speed=True)]).ask()
    night.keys("C")
    night.wait(10)
    assert night.answer(Owls="about 1750") == ["That is not a number."]
    night.answer(Owls="1,750.5", Bats="1761.50", Cats="1750.4")
    night.keys("CC")
    assert night.points == {"Owls": 100, "Bats": 100}
    assert "Closest: Owls and Bats." in night.notes


def test_q6_a_table_that_is_back_on_phones_is_still_marked_for_what_it_wrote(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS])
    night.keys("D493")
    night.ask(Owls="Paris").keys("D493 C 3A")
    assert night.points == {"Owls": 100, "Cats": 100}
    night.ask(Cats=0).keys("3A")
    assert night.points == {"Owls": 100, "Cats": 100}
    night.check()


def test_q6_a_table_on_paper_is_marked_at_each_reveal_and_speed_counts_for_nobody(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Art", speed=True)])
    night.keys("D493 C")
    night.wait(10)
    assert night.answer(Cats="Claude Monet") != [""] and night.answer(Owls="Claude Monet") == [""]
    night.keys("CC")
    night.ask(Owls="1750", Bats="1700")
    night.keys("C C")
    assert night.points == {"Owls": 100}
    night.keys("2A")
    assert "Bats is not on paper" in night.host.message
    night.keys("3A C")
    assert night.points == {"Owls": 200, "Cats": 100}
    night.keys("3A 1755*5A")
    assert night.points == {"Owls": 100, "Cats": 200}
    night.keys("3A #1755A")
    assert night.points == {"Owls": 200, "Cats": 100}
    night.type("3", "enter", *"-2.5", "enter")
    assert "3: -2.5" in night.notes
    night.check()


def on_paper(folder, order, **more):
    """Returns a night with no network, at the first of the three answers."""
    night = QuizNight.begin(folder, order, web=False, **more).ask().ask().ask()
    night.keys("C C")
    assert night.phase == "reveal" and night.view.paper == (0, 1, 2)
    return night


def test_q6_with_no_network_all_are_on_paper_and_a_second_tick_takes_the_first_back(tmp_path):
    night = on_paper(tmp_path, [CAPITALS])
    night.keys("1A 3A 1A C # 2A C C")
    assert night.points == {"Owls": 100, "Cats": 200} and night.phase == "totals"


def test_q6_next_does_not_drop_a_tick_that_is_half_keyed_in(tmp_path):
    night = on_paper(tmp_path, [CAPITALS])
    night.keys("2 C")
    assert night.view.number == 1 and "Finish what" in night.host.message
    night.keys("A C")
    assert (night.view.number, night.points) == (2, {"Bats": 100})


def test_q6_a_total_stands_in_for_the_ticks_and_a_later_change_brings_a_reminder(tmp_path):
    night = on_paper(tmp_path, [CAPITALS, "standings", "prizes"])
    night.keys("1A 2A C C C 2A 4A")
    assert "from 0 to 3" in night.host.message
    night.keys("3A 3A 0A")
    assert night.points == {"Owls": 100, "Bats": 300}
    night.keys("C C D46 1 1 1")
    assert "Check the totals of Bats and Cats" in night.notes
    night.keys("C")
    assert night.points == {"Bats": 300} and "totals" in night.warnings
    night.keys("D48 1 1 2A 2A D48 1 2")
    assert night.points == {"Bats": 200} and "totals" not in night.warnings
    night.check()


@pytest.mark.parametrize("odd", [{"points": 50}, {"type": "nearest"}])
def test_q6_totals_need_questions_of_one_worth_and_no_nearest(tmp_path, odd):
    rows = [
        row("R", f"What is {n} and {n}?", str(2 * n), **(odd if n == 2 else {})) for n in range(3)
    ]
    night = on_paper(tmp_path, [quiz("R")], rows=rows)
    night.keys("C C C")
    assert night.phase == "scores"
    with pytest.raises(Refusal, match="cannot be marked by totals"):
        night.move("key-total", "quiz/0", 1, 2)


def test_q6_a_show_that_loses_its_network_goes_on_paper_until_a_round_finds_it_back(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS, ART]).ask(Owls="Paris")
    night.console.close()
    night = QuizNight.resume(night.path).ask().ask()
    night.serve().keys("C C 2A C C")
    assert night.points == {"Owls": 100, "Bats": 100} and night.phase == "totals"
    night.keys("C C")
    assert night.serve().ask(Cats="Claude Monet").points["Cats"] == 100
    night.check()


def test_q7_corrections_can_be_made_in_a_later_game_and_are_on_record(tmp_path):
    night = through_capitals(QuizNight.begin(tmp_path, [CAPITALS, CARDS], players=3))
    night.play_to("wagers")
    for path, points in (
        (("France", "Throw out"), {"Owls": 200, "Bats": 200}),
        (("Rome", "Change", "True"), {"Owls": 100, "Bats": 100, "Cats": 100}),
        (("France", "Put back"), {"Owls": 200, "Bats": 100, "Cats": 100}),
    ):
        night.keys("D46 1")
        night.choose(*path, "Confirm")
        assert night.points == points
    night.keys("D47 3 450A")
    assert night.points["Cats"] == 450 and night.phase == "wagers"
    assert [each.text for each in night.events("correction")] == [
        "The host throws out question 1 of Capitals",
        "The host changes the answer to question 3 of Capitals: it is “True”",
        "The host puts back question 1 of Capitals",
        "The score of Cats is corrected from 100 to 450",
    ]
    night.play_to("over")
    with pytest.raises(Refusal, match="over"):
        night.move("correct-points", 1, 5)
    night.check()


def test_q7_a_correction_leaves_the_open_questions_clock_and_answers_alone(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", seconds=10)])
    night.keys("C")
    night.answer(Owls="Lyon", Bats="Paris")
    night.wait(6)
    night.keys("D42 2 1")
    night.type(*"Lyon", "enter")
    night.wait(5)
    assert night.points == {"Owls": 100} and not night.view.result.fact


def test_q7_a_question_that_is_thrown_out_leaves_the_next_its_number(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS])
    night.keys("C")
    night.answer(Owls="Paris")
    night.keys("D43C")
    assert (night.phase, night.view.number, night.points) == ("question", 2, {})


def test_q7_a_drawn_question_is_swapped_only_before_its_answer_is_out(tmp_path):
    night = QuizNight.begin(tmp_path, [{"play": "quiz", "questions": 2}])
    night.keys("C")
    first = night.view.question
    night.keys("D43C")
    assert night.view.number == 1 and night.view.question != first
    night.keys("CC D43C")
    assert (night.phase, night.view.number) == ("question", 2)


def test_q7_a_question_whose_answer_was_seen_never_opens_again(tmp_path):
    night = QuizNight.begin(tmp_path, [CAPITALS]).ask(Owls="Paris", Bats="Lyon")
    night.keys("D12C C")
    assert night.phase == "question" and night.points == {}
    assert "" not in night.answer(Bats="Paris", Cats="Paris")
    night.keys("CC")
    assert night.points == {"Owls": 100}
    night.check()


def test_q7_revealed_questions_and_filled_seats_stand_through_a_skip_and_a_jump(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", seats=2), "standings"]).ask(Owls="Paris")
    night.keys("C")
    night.answer(Bats=1)
    night.keys("D01")
    assert "not counted: 1 question" in night.notes
    night.keys("C")
    assert (night.phase, night.points) == ("standings", {"Owls": 100})
    night.keys("D021C")
    night.ask()
    assert (night.view.number, night.points) == (2, {"Owls": 100, "Bats": 100})
    night.ask().keys("C C AC D01C D021C C C")
    assert (night.phase, night.view.seated, night.view.offer.name) == ("seats", ("Owls",), "Bats")
    night.check()


@pytest.mark.parametrize(
    ("by", "seated"), [("round", ["Cats", "Bats"]), ("total", ["Owls", "Bats"])]
)
def test_q8_seats_go_to_the_most_points_and_then_the_least_time(tmp_path, by, seated):
    order = [CAPITALS, quiz("Art", questions=1, seats=2, by=by), CARDS, ART]
    night = through_capitals(QuizNight.begin(tmp_path, order))
    night.keys("C C C")
    night.answer(Cats="Claude Monet")
    night.wait(1)
    night.answer(Bats="Claude Monet")
    night.keys("CC C C AC AC C")
    assert night.people == seated
    night.play_to("intro").ask(Bats="1756")
    assert night.points["Bats"] == 400
    night.check()


def test_q8_it_takes_a_point_and_a_correction_changes_who_is_next(tmp_path):
    night = through_capitals(QuizNight.begin(tmp_path, [quiz("Capitals", seats=3), CARDS]))
    night.keys("C C D47 2 301A")
    assert night.view.offer.name == "Bats"
    night.keys("D59")
    night.type(*"Bo", "enter")
    night.keys("AC")
    assert (night.view.seated, night.view.offer) == (("Bo", "Owls"), None)
    night.check()


def test_q8_with_any_table_on_paper_time_settles_nothing_and_a_lot_does(tmp_path):
    winners = set()
    for seed in range(4, 9):
        (folder := tmp_path / str(seed)).mkdir()
        night = QuizNight.begin(folder, [quiz("Capitals", questions=1, seats=1)], seed=seed)
        night.keys("C")
        night.answer(Owls="Paris")
        night.wait(5)
        night.answer(Bats="Paris")
        night.keys("CC C D493 C")
        assert "by lot" in night.events("lot")[0].text
        winners.add(night.view.offer.name)
        night.console.close()
    assert winners == {"Owls", "Bats"}


def test_q9_level_entrants_pool_their_prizes_and_the_rooms_come_before_the_stages(tmp_path):
    prizes = {"currency": "£", "places": [60], "room": ["£25 + A hamper", 10, 5, 1]}
    order, tables = [CAPITALS, CARDS, "prizes"], ["Owls", "Bats", "Cats", "Silent"]
    night = QuizNight.begin(tmp_path, order, tables=tables, players=2, prizes=prizes)
    night.ask(Owls="Paris", Bats="Paris", Cats="Lyon").play_to("prize-giving")
    places = night.show.game.room_places(night.state)
    assert [(e.name, e.place, e.money) for e in places] == [
        ("Owls", 1, Decimal("17.50")), ("Bats", 1, Decimal("17.50")), ("Cats", 3, 5),
    ]  # fmt: skip
    assert sorted(each.goods for each in places) == [(), (), ("A hamper",)]
    pages = []
    while night.phase == "prize-giving":
        told = {each.name for each in night.console.live.room.part.awards}
        pages.append((night.view.of_room, night.view.awards[-1][0].place, told))
        night.keys("C")
    everyone = {"Owls", "Bats", "Cats"}
    assert pages[:2] == [(True, 3, {"Cats"}), (True, 1, everyone)] and pages[-1] == (
        False,
        1,
        everyone,
    )
    assert dict(night.host.running_order)["Payout"] == "£100"
    assert ("In the room, 3. Cats", "£5") in night.host.standings
    night.check()


def test_q9_an_approved_name_is_shown_at_once_and_goes_when_it_is_taken_back(tmp_path):
    night = QuizNight.begin(tmp_path, [quiz("Capitals", questions=1), "standings"])
    night.ask(Owls="Paris").keys("C C")
    night.phones.ask("Owls", "Wise Guys")
    for keys, name in ("", "Owls"), ("D582 1C DB", "Wise Guys"), ("D584 1C DB", "Owls"):
        night.keys(keys)
        assert night.view.of_room and [each.name for each in night.view.standings] == [name]
