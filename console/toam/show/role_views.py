"""Builds the views of the audience and the operator. Neither reads a secret."""

from collections.abc import Sequence
from functools import partial

from toam.rules.history import takes_called_number
from toam.rules.moves import Move
from toam.show.live import LiveShow
from toam.show.room.naming import waiting_names
from toam.show.room.view import people_of_note, room_view
from toam.show.views import AudienceView, Buzzers, ClockFace, OperatorView, Status


def clock_face(live: LiveShow) -> ClockFace | None:
    return (
        live.countdown.face()
        if live.countdown and not live.reveal
        else live.phase.timekeeper.face()
    )


def _buzzers(live: LiveShow) -> Buzzers | None:
    """Buzzers that wait only for the big screen count as open, since drawing this opens them."""
    if race := live.latest.controls.race:
        gate = live.buzzers.gate
        is_open = gate == "open" or (gate == "big screen" and not live.picture.missing)
        return Buzzers(is_open, live.buzzers.judge.locked_until(len(race.names)))
    if (buzz := live.buzzers.record) and buzz.winner and not buzz.override:
        early = {name for name, ms in buzz.early if ms < 1000 * live.how.lockout}
        seats = enumerate(live.latest.step.state.seats)
        locked = tuple(podium for podium, each in seats if each and each.name in early)
        return Buzzers(margin_ms=buzz.margin_ms, were_locked_out=locked)
    return None


def audience_view(live: LiveShow, called: Move | None = None) -> AudienceView:
    """`called` is a move that the host has picked and not yet confirmed."""
    show, reveal, view, coming = live.show, live.reveal, live.shown.view, live.latest.view
    if reveal:
        called = live.latest.step.move if reveal.suspense.called else None
        if view and coming:
            view = view.partly(coming, reveal.parts_shown / reveal.suspense.parts)
    covered = live.holding or view is None or bool(reveal and reveal.paused is not None)
    return AudienceView(
        step=reveal.before.step.number if reveal else show.last.number,
        game=live.shown.game.name,
        title=show.game.shown_title(),
        view=None if covered else view,
        before=None if covered else live.showing.before,
        revealing=reveal is not None,
        started=live.showing.started,
        revealed=live.showing.revealed,
        called=None if covered else called,
        clock=clock_face(live),
        buzzers=None if covered or reveal else _buzzers(live),
        asking=live.shown.controls.uses_buttons or bool(live.shown.prompt.answer),
        clip_is_playing=live.clip.sounding(live.clock()),
        holding=live.holding,
        rehearsal=show.setup.rehearsal,
        called_number=show.called_number
        if takes_called_number(show.last)
        else show.last.called_number or "",
        fingerprint=show.fingerprint,
        seal="" if reveal else show.closing_seal,
        room=live.faults.attempt(partial(room_view, live.room), None),
    )


def operator_view(live: LiveShow, health: Sequence[Status]) -> OperatorView:
    settings, heading = live.settings, "Paused" if live.holding else live.shown.prompt.heading
    return OperatorView(
        audience_view(live),
        heading,
        settings.volume,
        settings.muted,
        tuple(health),
        live.phase.timekeeper.running_order(live.shown.agenda),
        live.how.sounds,
        live.cues.bed,
        names=waiting_names(live.room),
        people=people_of_note(live.room),
        next_move="" if live.holding or live.reveal else live.shown.controls.next_label,
    )
