"""The qualifier, through the host's keys."""

import pytest

from tests.evening.evenings import CARDS, Evening
from tests.show.crew import Crew
from tests.show.room import People
from toam.reports.verify import Verification
from toam.show.commands import RuleOnName


def qualifier(folder, statements=2, seats=2, **more):
    order = [{"qualifier": {"statements": statements, "seats": seats}}, CARDS]
    evening = Evening.of(folder, order, players=1, **more)
    crew = Crew(evening.show)
    people = People(crew.console)
    crew.keys("C")
    return crew, people


def truth(crew):
    return int(crew.host.answer == "False")


def seated(crew):
    view = crew.view
    return list(view.seated) if view.phase == "seats" else [each.name for each in view.people]


def events(crew, kind):
    steps = map(crew.show.step, range(crew.show.last.number + 1))
    return [event for step in steps for event in step.events if event.kind == kind]


def test_the_most_right_are_seated_and_then_the_quickest(tmp_path):
    crew, people = qualifier(tmp_path, show="show.toam")
    crew.keys("C")
    people.answer(hasty=1 - truth(crew), quick=truth(crew))
    crew.wait(2)
    people.answer(slow=truth(crew))
    crew.wait(15)
    assert crew.view.phase == "reveal"
    crew.keys("C")
    people.answer(hasty=truth(crew), slow=truth(crew), quick=truth(crew))
    crew.keys("CC C")
    for name in ("hasty", "slow", "quick"):
        people.ask(name, name.title())
    crew.wait(0.5)  # for the host to read the name
    assert seated(crew) == []
    crew.keys("AC AC")
    assert seated(crew) == ["Quick", "Slow"]
    crew.keys("C")
    assert seated(crew) == ["Ada", "Quick", "Slow"]
    crew.console.close()
    assert Verification(tmp_path / "show.toam").agrees


def test_a_tie_goes_by_lot_on_record(tmp_path):
    winners = set()
    for seed in range(1, 6):
        crew, people = qualifier(tmp_path, 1, 1, seed=seed)
        crew.keys("C")
        people.answer(ann=truth(crew), bob=truth(crew))
        crew.keys("CC C AC")
        [lot], winner = events(crew, "lot"), crew.show.state.guest(1).phone
        assert f"by lot: phone {winner + 1} and" in lot.text
        winners.add(winner)
    assert winners == {0, 1}


def test_an_answer_after_the_clock_does_not_count_and_an_overruling_does(tmp_path):
    crew, people = qualifier(tmp_path, 1, 2)
    crew.keys("C")
    right = truth(crew)
    people.answer(ann=right, bob=1 - right)
    crew.wait(15)
    assert people.answer(late=1 - right) == [False]
    crew.keys("D42C C")
    assert [each.who for each in crew.show.state.room_sitting.state.shortlist] == [
        people.number("bob")
    ]


def test_the_host_can_pass_over_a_winner_and_type_names_for_the_rest(tmp_path):
    crew, people = qualifier(tmp_path, 1, 2)
    crew.keys("C")
    for name in ("gone", "ann"):
        people.answer(**{name: truth(crew)})
        crew.wait(1)
    crew.keys("CC C BC D59")
    crew.type(*"Ann", "enter", *"Bo", "enter")
    assert seated(crew) == ["Ann", "Bo"]
    assert [each.phone for each in crew.show.state.guests()] == [None, people.number("ann"), None]


@pytest.mark.parametrize("keys", ["#C", "C CC C CC C"])
def test_the_keypad_alone_gets_through_it(tmp_path, keys):
    order = [{"qualifier": {"statements": 2, "seats": 2}}, CARDS]
    crew = Crew(Evening.of(tmp_path, order, players=1).show)
    crew.keys(f"C {keys} A A C C")
    assert crew.view.phase == "lines"
    assert crew.facts["seats"] == ["Ada", "Player 2", "Player 3"]


def test_after_an_undo_the_statement_waits_for_its_clock_and_earlier_answers_stay_ahead(tmp_path):
    crew, people = qualifier(tmp_path, 1, 1)
    crew.keys("C")
    crew.wait(5)
    people.answer(early=truth(crew))
    crew.keys("D1C D2C")
    assert people.answer(later=truth(crew)) == [False]
    crew.keys("C")
    assert people.answer(later=truth(crew)) == [True]
    crew.keys("CC C")
    assert crew.show.state.room_sitting.state.shortlist[0].who == people.number("early")


def test_e8_its_statements_are_asked_nowhere_else(tmp_path):
    pack = tmp_path / "pack.csv"
    pack.write_text("statement,answer\n" + "".join(f"Claim number {n},true\n" for n in range(12)))
    crew, _ = qualifier(tmp_path, 3, 2, packs=["pack.csv"])
    crew.keys("C CC C CC C CC C A A C C")
    crew.until("theme")
    asked = [event.question for event in events(crew, "asked")]
    assert len(asked) == len(set(asked)) == 12


def test_someone_who_is_removed_wins_no_seat(tmp_path):
    crew, people = qualifier(tmp_path, 1, 1, show="show.toam")
    crew.keys("C")
    for name in ("cheat", "other", "ann"):
        people.answer(**{name: truth(crew)})
        crew.wait(1)
    crew.keys("CC D587 1C C D587 1C")
    assert "A" not in crew.legend
    crew.keys("BC AC")
    assert crew.show.state.guest(1).phone == people.number("ann")
    crew.console.close()
    assert Verification(tmp_path / "show.toam").agrees


def test_a_seated_winners_name_goes_off_the_air_when_it_is_taken_back(tmp_path):
    crew, people = qualifier(tmp_path, 1, 1, show="night.toam")
    crew.keys("C")
    people.answer(ann=truth(crew))
    people.ask("ann", "Rude")
    crew.keys("CC C AC C")
    assert seated(crew) == ["Ada", "Rude"]
    crew.keys("D584 1C DB")
    made_up = people.room.people.name(0)
    assert seated(crew) == ["Ada", made_up]
    for key in "D1C D1C D1C D2C D2C".replace(" ", ""):
        crew.rig.key(key)
        crew.console.tick()
        assert "Rude" not in str((crew.screen.view, crew.screen.room, crew.show.state.guests()))
        crew.wait(0.5)
    assert [each.name for each in crew.show.state.guests()] == ["Ada", made_up]
    crew.show.journal.close()
    assert Verification(crew.show.journal.path).agrees


@pytest.mark.parametrize("rulings", [((), (False,)), ((True,), (False,)), ((), (True,))])
def test_a_name_is_seated_only_if_it_stands_at_the_hosts_second_press(tmp_path, rulings):
    crew, people = qualifier(tmp_path, 1, 1)
    crew.keys("C")
    people.answer(ann=truth(crew))
    people.ask("ann", "Rude")
    for keys, verdicts in zip(("CC C", "A"), rulings, strict=True):
        crew.keys(keys)
        for approved in verdicts:
            crew.console.do(RuleOnName(people.room.people.browser(0), "Rude", approved))
    crew.keys("C")
    if not approved:
        assert "not seated yet" in crew.host.message
        crew.keys("AC")
        assert "Rude" not in str([crew.show.step(n).state for n in range(crew.show.last.number)])
    assert seated(crew) == ["Rude" if approved else people.room.people.name(0)]


def test_a_name_that_is_taken_back_just_after_an_undo_goes_at_once(tmp_path):
    crew, people = qualifier(tmp_path, 1, 1)
    crew.keys("C")
    people.answer(ann=truth(crew))
    people.ask("ann", "Rude")
    crew.keys("CC C AC C C D1C D584 1C")
    assert seated(crew) == ["Ada", people.room.people.name(0)]


def test_with_no_phones_the_host_is_given_words_that_need_none(tmp_path):
    order = [{"qualifier": {"statements": 2, "seats": 2}}, CARDS]
    crew = Crew(Evening.of(tmp_path, order, players=1).show)
    crew.keys("C")
    assert "Hands up" in crew.host.say and "code" not in crew.host.say
    People(crew.console)
    assert "scan the code" in crew.host.say
