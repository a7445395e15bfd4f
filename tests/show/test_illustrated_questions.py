"""Choices, pictures and clips through the host's keys, with the mishaps of a night."""

import pytest

from tests.games.illustrated_pack import illustrated_pack
from tests.rules.helpers import MATCH, RISK, game_of, setup_of
from tests.screens.audience.illustrated import SHORT
from tests.show.crew import Crew
from toam.look.words import Words, english
from toam.reports.ledger import Ledger
from toam.store.starting import create_show


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return illustrated_pack(tmp_path_factory.mktemp("pack"))


def start(pack, game=MATCH, **rules):
    players = "Ada Ben" if game == MATCH else "Ada Ben Cy"
    return Crew(create_show(setup_of(game, players, pack=pack, rules=rules), None))


def up(crew):
    return crew.show.pack.by_id[crew.host.question.id]


def rulings(crew):
    ledger = Ledger()
    for number in range(crew.show.last.number + 1):
        ledger.add(crew.show.step(number))
    return [each.question for each in ledger.rulings(crew.show.pack)]


def test_the_host_has_the_choices_and_the_right_ones_letter_and_text(pack):
    crew = start(pack).until("solution").until("buzz")
    assert crew.host.choices_to_read() == ("A: Lisbon", "B: Madrid", "C: Marseille", "D: Naples")
    assert (crew.host.say, crew.host.answer) == ("Where is this?", "C: Marseille")
    crew.keys("D6")
    assert (crew.host.choices_to_read(), crew.host.picture) == ((), "")


def test_the_answer_picture_comes_with_the_answer_and_goes_with_an_undo(pack):
    crew = start(pack).until("ruling")
    question = up(crew)
    assert crew.view.media.picture == question.picture.digest
    crew.keys("A")
    assert crew.view.media.picture == question.answer_picture.digest
    crew.keys("D1C")
    assert (crew.view.media.picture, crew.view.showdown.up.answer) == (question.picture.digest, "")


def test_a_spare_comes_with_its_own_picture(pack):
    crew = start(pack).until("buzz")
    spoiled = up(crew)
    crew.keys("D43C")
    assert up(crew).answer.startswith("Spare")
    assert crew.view.media.picture == up(crew).picture.digest != spoiled.picture.digest


@pytest.mark.parametrize("read_aloud", [False, True])
def test_a_buzz_pauses_a_clip_and_the_clock_outlasts_it(pack, read_aloud):
    crew = start(pack, showdown={"read-aloud": read_aloud}).until("buzz")
    while not up(crew).clip:
        crew.until("solution").until("buzz")
    crew.keys("C" * read_aloud)
    assert crew.screen.clip_is_playing and crew.screen.clock.length == up(crew).clip.seconds + 3
    crew.press("buzzer1")
    assert (crew.view.phase, crew.screen.clip_is_playing) == ("ruling", False)
    crew.keys("*")
    assert crew.screen.clip_is_playing


def test_nobody_calls_them_riddlegrams(pack):
    crew, seen = start(pack), []
    for phase in ("award", "buzz", "ruling", "solution"):
        crew.until(phase)
        for keys in ("", "D4", "BB"):
            crew.keys(keys)
            seen += [crew.host.heading, *crew.legend.values(), *crew.host.recent]
    steps = game_of(MATCH, "Ada Ben", pack=pack).how_to_play()
    seen += [english().text(text) for each in steps for text in (each.title, each.text)]
    assert {"First question", "Next question", "Question 1", "Answer the questions"} <= {*seen}
    assert [each for each in seen if "riddlegram" in each.lower()] == []


def test_a_written_letter_is_read_out_with_its_choice(pack):
    crew = start(pack, showdown={"recognise": "buzzcodes"}).until("codes")
    assert crew.view.showdown.pictures[0] == up(crew).picture.digest
    parse = crew.show.game.book.parse
    for move in ("codes 1 100", "correct", "next", "write Ada for 2 50 b", "write Ben for 2 51 b"):
        crew.console.move(parse(move))
    crew.wait(1)
    assert crew.until("ruling").host.say.endswith(f"wrote “B: {SHORT[1]}”")
    assert Words().text(crew.until("solution").view.showdown.written) == f"B: {SHORT[1]}"


def test_the_report_and_the_menu_tell_apart_questions_with_one_text(pack):
    crew = start(pack).until("result")
    n = crew.view.showdown.category[-1]
    assert rulings(crew)[:2] == [f"Where is this? (Summit {n})", "Where is this? (Marseille)"]
    crew.keys("D42")
    assert crew.legend["2"] == "Give the point to Ben: Where is this? (Marseille)"
    statements = rulings(start(pack, RISK).until("theme"))
    assert len(set(statements)) == 9
