"""Finds what the big screen will probably show next, by trying the host's Next."""

from contextlib import suppress

from toam.host.link import Upcoming
from toam.rules.history import next_step
from toam.rules.moves import NEXT
from toam.rules.running_order import RunningOrder
from toam.show.views import AudienceView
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
            scenes = game.on_screen(step.state) if isinstance(game, RunningOrder) else game
            view, title = game.audience(step.state), game.shown_title()
            frames.append(AudienceView(step=step.number, game=scenes.name, title=title, view=view))
            asked = (show.pack.by_id[e.question] for e in step.events if e.kind == "asked")
            pictures += [each.answer_picture.digest for each in asked if each.answer_picture]
    return Upcoming(tuple(frames), tuple(pictures))
