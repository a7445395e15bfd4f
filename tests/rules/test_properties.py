"""What holds at every step of random legal play."""

import random
from collections import Counter
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.rules.helpers import MATCH, RISK, facts_of, legal_options
from tests.rules.random_play import KINDS, menu_options, random_show
from tests.rules.secrets import other_match, other_risk
from toam.games.match.rules import view as match_view
from toam.games.risk.rules import view as risk_view
from toam.rules.draws import Draws
from toam.rules.history import REDO, UNDO
from toam.running.console import Console
from toam.running.virtual_time import VirtualClock
from toam.show.presentation import Presentation
from toam.store.starting import create_show
from toam_hardware.mock import MockHardware

SEEDS, MOVES = range(4), 500


def play(kind):
    """Each show, with every step as it was made."""
    shows = []
    for seed in SEEDS:
        steps = []
        for show in random_show(kind, seed, MOVES):
            steps.append(show.last)
        shows.append((show, steps))
    return shows


@pytest.fixture(scope="module")
def played():
    return {kind: play(kind) for kind in KINDS}


@pytest.fixture(params=KINDS)
def shows(request, played):
    return played[request.param]


def moments(shows):
    return ((show.game, step.state) for show, steps in shows for step in (show.step(0), *steps))


@pytest.mark.parametrize(("game", "view"), [(MATCH, match_view), (RISK, risk_view)])
def test_random_play_reaches_every_phase(played, game, view):
    shows = [show for kind in KINDS if KINDS[kind][0] == game for show in played[kind]]
    reached = {state.phase for _, state in moments(shows)}
    assert reached == set(get_args(view.Phase))


def test_there_is_a_legal_move_until_the_show_ends(shows):
    for game, state in moments(shows):
        assert bool(legal_options(game, state)) != state.over


def test_no_figure_is_ever_negative(shows):
    for game, state in moments(shows):
        facts = facts_of(game, state)
        figures = [n for each in facts.values() if isinstance(each, dict) for n in each.values()]
        assert min([facts.get("free", 0), *figures]) >= 0


def test_the_payments_that_stand_add_up_to_everyones_winnings(shows):
    for _, steps in shows:
        paid = {0: Counter()}
        for step in steps:
            if step.origin == step.number:
                paid[step.number] = paid[step.back].copy()
                for event in (each for each in step.events if each.kind == "pay"):
                    paid[step.number][event.who] += event.amount
            owed = Counter({each.who: each.score for each in step.state.everyone()})
            assert paid[step.origin] == owed


def test_no_question_comes_back_unless_the_host_chose_that(shows):
    for _, steps in shows:
        settled = {0: frozenset()}
        for step in (each for each in steps if each.origin == each.number):
            before = settled[step.back]
            if before is None or step.move.verb == "reuse":
                settled[step.number] = None
                continue
            assert not before & {each.question for each in step.events if each.kind == "asked"}
            ruled = {each.question for each in step.events if each.kind in ("right", "wrong")}
            settled[step.number] = before | ruled


def test_every_step_is_read_back_from_the_store_as_it_was(shows):
    for show, steps in shows:
        assert [show.step(step.number) for step in steps] == steps


def test_undo_restores_state_and_lamps_all_the_way_back(shows):
    first, steps = shows[0]
    show, clock = create_show(first.setup, None), VirtualClock()
    hardware = MockHardware(lambda: None, clock)
    console = Console(show, hardware, clock, Presentation(reduced_motion=True))
    standing, undone = [(show.state, hardware.lit)], []
    for step in steps:
        console.move(step.move)
        now = (show.state, hardware.lit)
        if step.move == UNDO:
            undone.append(standing.pop())
        else:
            standing.append(undone.pop() if step.move == REDO else now)
        assert now == standing[-1]
    assert any(lit for _, lit in standing)
    for earlier in reversed(standing[:-1]):
        console.move(UNDO)
        assert (show.state, hardware.lit) == earlier
    assert show.last.back is None


def visible(game, state):
    told = game.tell(state)
    told = replace(told, prompt=replace(told.prompt, answer="", accept=(), fact=""))
    menus = list(menu_options(game.menus(state).items()))
    return game.audience(state), told, game.controls(state), menus


def test_secrets_make_no_difference_to_anything_that_can_be_seen(shows):
    rng = random.Random(0)
    disguise = other_match if shows[0][0].setup.game == MATCH else other_risk
    for game, state in moments(shows):
        other_state, pack = disguise(game, state, rng)
        other = replace(game, table=replace(game.table, pack=pack, draws=Draws(b"another seed")))
        assert visible(other, other_state) == visible(game, state)


def test_the_record_of_a_secret_move_does_not_tell_what_it_was(played):
    checked = 0
    for game, state in moments(played["risk"]):
        desks = game.controls(state).forms
        if state.phase == "decide" and len(desks) > 1:
            risk, freeze = (game.apply(state, option.move)[1] for option in desks[0].choices)
            assert risk == freeze
            checked += 1
        elif state.phase == "wagers" and len(desks) > 1:
            (amount,) = desks[0].fields
            wagers = map(desks[0].filled, (amount.least, amount.most))
            least, most = (game.apply(state, wager)[1] for wager in wagers)
            assert least == most
            checked += 1
    assert checked > 50
