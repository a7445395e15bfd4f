"""A bug in a game or a view never freezes the show, or spoils its file."""

from typing import get_args

import pytest
from msgspec.structs import replace

from tests.rules.helpers import MATCH, RISK
from tests.rules.random_play import KINDS, random_show
from tests.show.crew import Crew
from tests.store.helpers import Night, toam
from toam.games.match.rules import view as match_view
from toam.games.registry import kind_of
from toam.games.risk.rules import view as risk_view
from toam.rules.history import UNDO
from toam.rules.moves import RENAME, Refusal
from toam.running import console
from toam.store.starting import create_show

PHASES = [(MATCH, phase) for phase in get_args(match_view.Phase)]
PHASES += [(RISK, phase) for phase in get_args(risk_view.Phase)]
GAME_PARTS = ("prompt", "audience", "controls", "menus", "lamps", "apply")


@pytest.fixture(scope="module")
def routes():
    """For each phase, a setup and the fewest random moves that come to it."""
    found = {}
    for kind in KINDS:
        for seed in range(4):
            moves, phase = [], "opening"
            for show in random_show(kind, seed, 500):
                moves.append(show.last.move)
                arrives, phase = show.state.phase != phase, show.state.phase
                key = (show.setup.game, phase)
                shortest = key not in found or len(moves) < len(found[key][1])
                if arrives and shortest and moves[-1] != UNDO:
                    found[key] = show.setup, [*moves]
        found[show.setup.game, "opening"] = show.setup, [RENAME("Ada", "to", "Ida")]
    return found


def break_in(phase, part, game, monkeypatch):
    if part in GAME_PARTS:
        owner, phase_of = kind_of(game).game, lambda game, state, *_: state.phase
    elif part == "host_view":
        owner, phase_of = console, lambda place, _: place.live.show.state.phase
    else:
        owner, phase_of = console, lambda live, _: live.show.state.phase
    working = getattr(owner, part)

    def broken(*arguments):
        if phase_of(*arguments) == phase:
            raise KeyError("The Secret Answer")
        return working(*arguments)

    monkeypatch.setattr(owner, part, broken)


@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_fault_in_any_part_at_any_phase_leaves_the_host_in_charge(
    routes, game, phase, monkeypatch
):
    setup, moves = routes[game, phase]
    show = create_show(setup, None)
    for move in moves[:-1]:
        show.commit(show.prepare(move))
    before = show.state
    for part in (*GAME_PARTS, "host_view", "audience_view"):
        with monkeypatch.context() as patching:
            break_in(phase, part, game, patching)
            crew = Crew(show)
            if (phase, part) == ("opening", "apply"):
                crew.keys("C")  # the only phase that is not come to from another
                assert "internal error" in crew.host.message and show.state == before
                continue
            crew.console.move(moves[-1])
            crew.keys("D8D")
            assert "internal error (KeyError)" in str(crew.host.warnings), part
            assert "Secret" not in str(crew.console.frame)
            resumed = Crew(show)
            resumed.keys("D1C")
            assert show.state == before, part
            resumed.keys("D85C")
            assert resumed.console.frame.finished


def test_a_file_whose_last_step_meets_a_fault_resumes_and_verifies(tmp_path, monkeypatch):
    path = tmp_path / "show.toam"
    with monkeypatch.context() as patching:
        break_in("buzz", "prompt", MATCH, patching)
        with Night.start(path) as night:
            night.play_to("buzz")
        with Night.resume(path) as night:
            night.keys("C")
            night.press("buzzer2")
            assert night.facts["turn"] == "Ben" and "internal error" not in night.warnings
    assert toam("verify", path).status == 0


def test_a_state_that_could_not_be_read_back_is_never_stored(tmp_path, monkeypatch):
    path, game = tmp_path / "show.toam", kind_of(MATCH).game
    with Night.start(path) as night, monkeypatch.context() as patching:
        patching.setattr(game, "apply", lambda _, state, *more: (replace(state, free="two"), []))
        with pytest.raises(Refusal, match="internal error"):
            night.play()
    with Night.resume(path) as night:
        assert night.step == 0


def test_a_clock_whose_move_fails_stops_instead_of_failing_for_ever(monkeypatch):
    crew = Crew().until("buzz")
    break_in("buzz", "apply", MATCH, monkeypatch)
    crew.wait(30)
    assert crew.console.due() is None and "internal error" in str(crew.host.warnings)
