"""Finds what the big screen will probably show next, by trying the host's Next."""

from contextlib import suppress
from typing import Any

from toam.host.link import Upcoming
from toam.rules.game import AnyGame
from toam.rules.history import next_step
from toam.rules.moves import NEXT
from toam.rules.running_order import RunningOrder
from toam.show.views import AudienceView, Buzzers, ClockFace
from toam.store.show import Show

MOVES_AHEAD = 2  # such as a quiz's answer, and then its next question


def upcoming(show: Show, up: AudienceView) -> Upcoming:
    """The rules are pure, so to try a move changes nothing. With a race on, it tries none."""
    if up.racing:
        return Upcoming()
    frames, pictures = [], []
    # The room's answers are slow to mark, and bring few glyphs.
    game = show.game.with_room(answers_at=lambda step, key: ())
    steps = [show.last]
    # A move may be refused. A fault in one is told when the host makes it.
    with suppress(Exception):
        for _ in range(MOVES_AHEAD):
            steps.append(next_step(game, steps[-1], NEXT, show.step, show.called_number))
    with suppress(Exception):
        for step in steps if up.revealing or up.holding else steps[1:]:
            frames.append(_frame_of(game, step.state, up))
            asked = (show.pack.by_id[e.question] for e in step.events if e.kind == "asked")
            pictures += [each.answer_picture.digest for each in asked if each.answer_picture]
    return Upcoming(tuple(frames), tuple(pictures))


def _frame_of(game: AnyGame, state: Any, up: AudienceView) -> AudienceView:
    controls = game.controls(state)
    race, clock = controls.race, controls.clock
    return AudienceView(
        step=up.step,
        game=(game.on_screen(state) if isinstance(game, RunningOrder) else game).name,
        title=up.title,
        view=game.audience(state),
        clock=ClockFace(clock.seconds, clock.seconds, None) if clock else None,
        buzzers=Buzzers(True, (None,) * len(race.names)) if race else None,
        rehearsal=up.rehearsal,
        room=up.room,
    )
