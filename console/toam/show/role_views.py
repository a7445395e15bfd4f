"""Builds the views of the audience, the podiums and the operator. None reads a secret."""

from collections.abc import Sequence

from toam.rules.history import takes_room_number
from toam.rules.moves import NEXT, Move
from toam.show.live import LiveShow
from toam.show.views import AudienceView, ClockFace, OperatorView, PodiumView, Status


def clock_face(live: LiveShow) -> ClockFace | None:
    return live.countdown.face() if live.countdown and not live.reveal else live.timekeeper.face()


def audience_view(live: LiveShow, called: Move | None = None) -> AudienceView:
    """`called` is a move that the host has picked and not yet confirmed."""
    show, reveal, view, coming = live.show, live.reveal, live.shown.view, live.latest.view
    if reveal:
        called = live.latest.step.move if reveal.suspense.called else None
        if view and coming:
            view = view.partly(coming, reveal.parts_shown / reveal.suspense.parts)
    covered = live.holding or view is None
    return AudienceView(
        step=reveal.before.step.number if reveal else show.last.number,
        game=live.shown.game.name,
        title=show.game.title,
        view=None if covered else view,
        before=None if covered else live.before,
        revealing=reveal is not None,
        started=live.started,
        revealed=live.revealed,
        called=None if covered else called,
        clock=clock_face(live),
        holding=live.holding,
        rehearsal=show.setup.rehearsal,
        room_number=show.called_number
        if takes_room_number(show.last)
        else show.last.room_number or "",
        fingerprint=show.journal.fingerprint,
        seal="" if reveal else show.closing_seal,
    )


def podium_view(live: LiveShow, podium: int) -> PodiumView:
    controls = live.shown.controls
    counts = live.buttons == "open" and not (live.holding or live.reveal)
    own = (each for each in controls.decisions if counts and each.podium == podium)
    return PodiumView(
        audience_view(live),
        podium,
        tuple(option for each in own for option in each.offered() if option.move != NEXT),
        buzzer_open=counts and controls.race is not None and podium < len(controls.race.names),
    )


def operator_view(live: LiveShow, health: Sequence[Status]) -> OperatorView:
    settings, heading = live.settings, "Paused" if live.holding else live.shown.prompt.heading
    return OperatorView(
        audience_view(live),
        heading,
        settings.volume,
        settings.muted,
        tuple(health),
        live.timekeeper.running_order(live.shown.agenda),
        live.how.sounds,
        live.cues.bed,
    )
