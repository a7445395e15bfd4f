"""Builds what a contestant's phone shows, from what the audience already knows."""

from typing import Any, Literal

from msgspec.structs import replace

from toam.rules.contestants import GameState
from toam.rules.phone import PhonePage
from toam.rules.views import money
from toam.show.live import LiveShow
from toam.show.role_views import clock_face
from toam.show.views import PodiumView


def podium_of(state: GameState[Any], who: int) -> int | None:
    return next((n for n, each in enumerate(state.seats) if each and each.who == who), None)


def podium_view(live: LiveShow, who: int) -> PodiumView | None:
    """By the contestant's id, so that it follows them. None if there is no such contestant."""
    game, state, view = live.show.game, live.shown.step.state, live.shown.view
    me = next((each for each in state.everyone() if each.who == who), None)
    if me is None:
        return None
    podium = podium_of(state, who)
    page, seats = _page(live, podium, me.name), live.shown.prompt.seats
    figure = "" if podium is None or podium >= len(seats) else seats[podium].score
    is_buzzer = live.buzzers.phones is not None and podium is not None
    buzzer: Literal["", "closed", "open", "test"] = ""
    if is_buzzer and live.holding:
        buzzer = "test"
    elif is_buzzer and page.buzzer:
        buzzer = "open" if live.shown.controls.race and live.buzzers.gate == "open" else "closed"
    return PodiumView(
        step=live.shown.step.number if live.reveal else live.show.last.number,
        who=who,
        title=view.round.name if view and view.round else game.title,
        name=me.name,
        score=figure or money(me.score, game.currency),
        place=game.whereabouts(state, who) if podium is None else f"Podium {podium + 1}",
        page=page,
        seats=() if live.holding else seats,
        buzzer=buzzer,
        is_buzzer=is_buzzer,
        race=str(live.buzzers.record) if live.buzzers.record and buzzer == "closed" else "",
        clock=None if live.holding else clock_face(live),
    )


def _page(live: LiveShow, podium: int | None, name: str) -> PhonePage:
    shown = live.shown
    view = shown.view
    if live.holding or view is None:
        return PhonePage("Paused", "The show will carry on in a moment.")
    if live.reveal and live.latest.view:
        view = view.partly(live.latest.view, 0)
    page = shown.game.phone_page(view, podium, name)
    if page.form and live.reveal:
        return PhonePage("Here it comes", "Watch the big screen.", sketch=page.sketch)
    if page.form and live.buzzers.gate != "open":
        return replace(page, form=None, note="Wait for the host.")
    return page
