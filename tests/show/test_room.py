"""The room's answers and points, through the host's keys."""

import pytest
from msgspec import json

from tests.show.crew import Crew, staged_setup
from tests.show.room import People
from toam.reports.verify import Verification
from toam.rules.moves import Refusal
from toam.show.role_views import operator_view
from toam.store.resuming import resume_show
from toam.store.starting import create_show

RISK = "five-card-risk"


def at_a_statement(**options):
    crew = Crew(game=RISK, **options)
    people = People(crew.console)
    crew.until("answer")
    return crew, people, int(crew.host.answer.lower().startswith("false"))


def test_points_follow_the_truth_an_overruling_an_undo_and_a_redo():
    crew, people, truth = at_a_statement()
    people.answer(ann=truth, bob=1 - truth)
    crew.keys("A")
    assert people.points("ann", "bob") == [0, 0]
    crew.keys("C")
    assert people.points("ann", "bob") == [100, 0]
    crew.keys("D42C")
    assert people.points("ann", "bob") == [0, 100]
    crew.keys("D1C")
    assert people.points("ann", "bob") == [100, 0]
    crew.keys("D1C")
    assert people.points("ann", "bob") == [0, 0]
    crew.keys("D2C")
    assert people.points("ann", "bob") == [100, 0]


def test_only_a_persons_last_answer_counts():
    crew, people, truth = at_a_statement()
    for choice in (truth, truth, 1 - truth):
        people.answer(ann=choice, bob=1 - choice)
    crew.keys("AC")
    assert people.points("ann", "bob") == [0, 100]
    assert sum(people.poll.split) == 2


def test_nothing_counts_once_the_truth_has_been_seen_even_after_an_undo():
    crew, people, truth = at_a_statement()
    poll = people.poll
    crew.keys("AC")
    assert people.answer(poll, ann=truth) == [False]
    crew.keys("D12C")
    assert crew.view.phase == "answer"
    assert people.answer(poll, ann=truth) == [False]


def test_a_statement_whose_truth_is_out_is_not_put_to_the_room_in_another_place():
    crew, people, _ = at_a_statement()
    crew.keys("ACC")
    second = people.poll.text
    crew.keys("AC D15C D43C")
    assert (people.poll.text, people.poll.open) == (second, False)


def test_a_spoiled_statement_takes_back_its_points():
    crew, people, truth = at_a_statement()
    people.answer(ann=truth)
    crew.keys("AC D43C")
    assert people.points("ann") == [0]
    assert people.poll.open


def test_the_split_is_hidden_while_the_contestant_can_still_change():
    crew, people, _ = at_a_statement()
    people.answer(ann=0, bob=0, cat=1)
    assert "#" not in crew.legend
    crew.press("yes1")
    crew.press("no1")
    assert crew.view.statement.said is False
    assert (people.poll.split, people.poll.answered) == ((), 3)
    crew.keys("#")
    assert (people.poll.split, people.poll.answer) == ((2, 1), None)
    assert people.answer(dan=0) == [False]
    crew.press("yes1")
    crew.keys("A")
    assert crew.view.statement.said is False


def test_after_the_split_only_the_host_can_mend_a_slip_and_only_by_an_undo():
    crew, people, _ = at_a_statement()
    people.answer(ann=0)
    crew.keys("A# D1C C")
    crew.press("no1")
    assert crew.view.phase == "answer"
    crew.keys("B")
    assert crew.view.statement.said is False


def test_a_card_closes_as_it_starts_to_turn_and_scores_only_when_it_is_seen():
    crew = Crew(game=RISK, how={"audience_screen": True})
    people = People(crew.console)
    crew.until("wagered")
    poll = people.poll
    people.answer(ann=0, bob=1)
    crew.keys("C", gap=0.1)
    assert crew.screen.revealing
    assert people.answer(poll, cat=0) == [False]
    assert (people.points("ann", "bob"), people.poll.answer) == ([0, 0], None)
    crew.wait(1)
    assert people.points("ann", "bob") == [poll.choices[0].points, 0]
    assert poll.choices[0].points < poll.choices[1].points
    assert people.poll.heading == "Call card 2"


def test_a_result_behind_the_holding_screen_scores_only_when_play_goes_on():
    crew, people, truth = at_a_statement()
    people.answer(ann=1 - truth)
    crew.keys("AC D6 D42C")
    assert (people.points("ann"), crew.screen.room.polls) == ([0], ())
    crew.keys("C")
    assert people.points("ann") == [100]


def test_backing_closes_with_the_first_riddlegram_and_follows_an_overturned_ruling():
    crew = Crew()
    people = People(crew.console)
    crew.until("category")
    people.answer(ann=0)
    crew.until("award")
    people.answer(bob=1)
    crew.until("buzz")
    assert people.answer(cat=0) == [False]
    crew.until("result")
    assert people.points("ann", "bob") == [200, 0]
    for number in (1, 2, 3):
        crew.console.move(crew.show.game.book.parse(f"overturn {number}"))
    assert people.points("ann", "bob") == [0, 200]


def test_a_question_is_one_commit_that_a_resume_and_verify_both_take(tmp_path):
    path = tmp_path / "show.toam"
    crew, people, truth = at_a_statement(show=create_show(staged_setup(game=RISK), path))
    before = crew.show.last.number
    for n in range(40):
        people.answer(**{f"person{n}": n % 2})
    crew.keys("AC")
    assert crew.show.last.number == before + 3
    crew.console.close()
    assert Verification(path).agrees
    resumed = Crew(resume_show(path))
    people = People(resumed.console)
    assert people.points(f"person{truth}", f"person{1 - truth}") == [100, 0]
    resumed.keys("D1C")
    assert people.points(f"person{truth}") == [0]
    resumed.console.close()


def test_a_room_that_never_answers_leaves_no_mark_in_the_show_file():
    plain, served = Crew(game=RISK), Crew(game=RISK)
    People(served.console)
    assert plain.until("bust").show.journal.last == served.until("bust").show.journal.last


def test_a_typed_name_reaches_the_big_screen_only_once_it_is_approved():
    crew = Crew()
    people = People(crew.console)
    people.ask("ann", "Ann <b>")
    people.ask("bob", "Rude")
    people.room.leaders = ((1, 0, 200), (2, 1, 100))
    crew.menu("Contestants", "The room", "leaderboard")
    assert crew.screen.room.board
    assert not {"Ann", "Rude"} & {each.name.split()[0] for each in crew.screen.room.leaders}
    assert [each.name for each in operator_view(crew.console.live, ()).names] == ["Ann <b>", "Rude"]
    crew.keys("D582 1C D583 1C DB")
    assert crew.screen.room.leaders[0].name == "Ann <b>"
    assert b"Rude" not in json.encode(crew.screen)
    crew.keys("D584 1C")
    assert b"Ann <b>" not in json.encode(crew.screen)


def test_a_name_that_is_changed_as_the_host_approves_it_is_not_approved():
    crew = Crew()
    people = People(crew.console)
    people.ask("ann", "Ann")
    crew.keys("D582 1")
    people.ask("ann", "Rude")
    crew.keys("C")
    assert people.room.people.approved == {}
    assert "no longer waiting" in crew.host.message


@pytest.mark.parametrize("name", ["", "x" * 25, "a\u202eb", "brave otter 42", "ANN", "☃"])
def test_an_unfit_name_is_refused(name):
    crew = Crew()
    people = People(crew.console, lambda text: "no font has it" if "☃" in text else None)
    people.ask("ann", "Ann")
    crew.keys("D582 1C")
    with pytest.raises(Refusal):
        people.ask("bob", name)


def test_the_leaderboard_never_covers_a_question_and_next_only_takes_it_down():
    crew = Crew()
    People(crew.console)
    crew.until("buzz").keys("D581")
    assert (crew.screen.room.board, crew.host.message) == (False, "Finish this question first.")
    crew.keys("DB")
    crew.until("solution").keys("D581")
    assert crew.screen.room.board
    crew.keys("C")
    assert (crew.screen.room.board, crew.view.phase) == (False, "solution")
