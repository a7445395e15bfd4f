from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.reports.budget.helpers import MATCH, RISK, assert_near, plan_of, rules_file, run
from toam.games.computer_names import newcomer
from toam.games.match.rules.view import BonusView
from toam.games.registry import build_game
from toam.rules.views import View

pytestmark = pytest.mark.slow


class OnlyRandom:
    """The one method whose numbers are the same in every Python version."""

    def __init__(self, seed):
        self.random = Random(seed).random


def moves(plan):
    """Each view of one show, with the move chosen. The engine raises at an illegal one."""
    game, crew, luck = build_game(plan.setup), plan.crew, OnlyRandom(1)
    state, _ = game.start()
    while (view := game.audience(state)).games < plan.games:
        move = crew.choose(view, luck)
        yield view, move
        state, _ = game.apply(state, move)


def first_view(game, phase):
    return next(view for view, _ in moves(plan_of(game, 20)) if view.phase == phase)


def choices(game, view):
    crew = plan_of(game).crew
    return Counter(crew.choose(view, OnlyRandom(seed)) for seed in range(200))


@pytest.mark.parametrize(
    ("showing", "cash", "free", "price"),
    [
        (("", "", ""), 150, 0, 40),
        (("", "", ""), 50, 1, 30),  # a $40 box would leave too little for the other two
        (("", "", "b"), 110, 0, 20),
        (("cb", "", "b"), 70, 0, 30),
        (("cd", "d", "b"), 100, 0, 40),  # "d" lacks one column, and "b" two
        (("w", "c", ""), 100, 0, 40),
        (("b", "b", ""), 20, 1, 20),  # the cash has to go before the free box
    ],
)
def test_they_chase_the_image_nearest_a_match(showing, cash, free, price):
    view = first_view(MATCH, "grid")
    boxes = tuple(
        tuple({"w": "wild", " ": ""}.get(face, face) for face in column.ljust(4))
        for column in showing
    )
    grid = replace(view.grid, boxes=boxes, open_columns=tuple("w" not in c for c in showing))
    podiums = tuple(replace(each, cash=cash) for each in view.podiums)
    chosen = choices(MATCH, replace(view, grid=grid, podiums=podiums, free=free))
    assert {move.args[0] for move in chosen} == {price}


@pytest.mark.parametrize(
    ("prize", "opens_left", "verb"),
    [(7, 2, "keep"), (6, 2, "open"), (6, 1, "keep"), (5, 1, "open")],
)
def test_they_keep_a_prize_that_beats_going_on(prize, opens_left, verb):
    bonus = BonusView((), (1, 2, 3), (0, 1, 2), ((1, prize),), opens_left, 100, 1, 10, 0, 0, 0)
    view = replace(first_view(MATCH, "prizes"), bonus=bonus)
    assert {move.verb for move in choices(MATCH, view)} == {verb}


def test_they_risk_less_as_the_cards_showing_worsen_the_odds():
    view = first_view(RISK, "decide")

    def risks(*showing):
        cards = replace(view.cards, theme="pair", extra_rank="A", cards=showing)
        chosen = choices(RISK, replace(view, cards=cards))
        return sum(times for move, times in chosen.items() if move.verb == "risk")

    assert_near(risks("2S"), 200, (44 / 53 - 0.5) / 0.35)
    assert_near(risks("2S", "3S", "4S", "5S"), 200, (32 / 50 - 0.5) / 0.35)


@pytest.mark.parametrize("skill", [0, 0.3, 1])
def test_skill_is_the_chance_of_knowing_an_answer(tmp_path, skill):
    verbs = Counter(move.verb for _, move in moves(plan_of(MATCH, 60, skill=skill)))
    asked = verbs["buzz"] + verbs["timeout"]
    assert_near(verbs["correct"], asked, 1 - (1 - skill) ** 2)
    assert_near(verbs["timeout"], asked, (1 - skill) ** 2 / 2)

    codes = rules_file(tmp_path, MATCH, {"showdown": {"recognise": "buzzcodes"}})
    verbs = Counter(move.verb for _, move in moves(plan_of(MATCH, 60, codes, skill=skill)))
    assert_near(verbs["correct"], verbs["correct"] + verbs["wrong"], skill)

    shown = [v.statement for v, _ in moves(plan_of(RISK, 100, skill=skill)) if v.phase == "truth"]
    assert_near(sum(each.said == each.truth for each in shown), 900, (1 + skill) / 2)


def test_scores_grow_steadily_over_many_rounds():
    totals = {
        view.games: sum(each.score for each in view.podiums)
        for view, _ in moves(plan_of(RISK, 1001))
        if view.phase == "over"
    }
    assert totals[1000] / totals[500] == pytest.approx(2, abs=0.2)
    assert totals[1000] < 20_000_000


def test_newcomers_have_short_names_that_never_repeat():
    names = [
        newcomer(View(phase="seating", currency="$", games=games), podiums)
        for games in range(20_000)
        for podiums in ((None, None), ("taken", None))
    ]
    assert len({"ada", "ben", "cy", *map(str.casefold, names)}) == len(names) + 3
    assert max(map(len, names)) <= 11
    assert all(name.isalpha() for name in names[:50])


def test_a_demo_types_in_its_newcomers(capsys, tmp_path):
    quick = {"showdown": {"riddlegrams": 1}, "match": {"strikes-to-leave": 1}}
    rules = rules_file(tmp_path, MATCH, quick)
    code, out, _ = run(capsys, "demo", "--screens=none", "--games=30", "--seed=1", "--rules", rules)
    names = [line.split(". ", 1)[1].split(":")[0] for line in out.splitlines()[1:]]
    assert code == 0
    assert len(set(names)) >= 31
    assert any(name.endswith(".") for name in names)
