"""What a podium's link may ask for and be told, through the real server."""

import asyncio
import time

import pytest
from aiohttp import ClientSession

from tests.show.crew import Crew
from toam.web.remote import Remote

pytestmark = pytest.mark.slow


def outcomes(show, who, *bodies, step=None):
    async def send():
        async with ClientSession() as session:
            phone = await Remote(show.link(f"podium/{who}")).connect(session)
            at = show.show.last.number if step is None else step
            return [(await phone.tap(body, at))["outcome"] for body in bodies]

    return asyncio.run(send())


def play(verb, *words):
    return {"type": "play", "move": [verb, words]}


def test_a_phone_makes_only_its_own_moves(studio):
    show = studio(Crew(game="five-card-risk", rules={"most-wager": 500}).until("wagers").show)
    last = show.show.last
    others = (
        play("wager", "Ben", 500), play("next"), play("undo"), play("end"),
        play("set", "Ada", "score", 9), play("wager", "Ada", "500"), play("wager", "Ada", 550),
        play("wager", "Ada", 10**30), play("wager"), {"type": "buzz"},
        {"type": "key", "key": "C", "label": "Next"}, {"type": "private", "private": True},
    )  # fmt: skip
    assert set(outcomes(show, 0, *others)) == {"refused"}
    assert outcomes(show, 0, play("wager", "Ada", 500), step=1) == ["stale"]
    assert show.show.last is last
    assert outcomes(show, 0, *[play("wager", "Ada", 500)] * 2)[0] == "done"
    assert show.show.last.number == last.number + 1


@pytest.mark.parametrize(
    ("phase", "move"), [("category", play("category", 1)), ("grid", play("box", 20, "red"))]
)
def test_what_cannot_be_unseen_stays_with_the_host(studio, phase, move):
    show = studio(Crew(players=("Ada", "Ben", "Cy")).until(phase).show)
    assert [outcomes(show, who, move) for who in range(3)] == [["refused"]] * 3
    assert show.facts["phase"] == phase


def test_a_phone_cannot_write_for_its_rival_or_make_the_draw(studio):
    show = studio(Crew(rules={"showdown": {"recognise": "buzzcodes"}}).until("codes").show)
    moves = (play("write", "Ben", "for", 1, 5, "x"), play("codes", 1, 2))
    assert outcomes(show, 0, *moves, play("write", "Ada", "for", 1, 5, "x"))[:2] == ["refused"] * 2
    assert outcomes(show, 0, play("code", "Ben", 99)) == ["refused"]
    show.move("write Ben for 1 6 y")
    assert outcomes(show, 0, play("next")) == ["refused"]
    assert [each.seat for each in show.show.state.showdown.written] == [0, 1]


def test_a_result_reaches_a_phone_no_sooner_than_the_big_screen(studio):
    show = studio(Crew(game="five-card-risk").until("spin").show, how={"audience_screen": True})
    show.call(show.console.drawn, show.show.last.number, show.console.clock())

    async def listen():
        async with ClientSession() as session:
            phone = await Remote(show.link("podium/0")).connect(session)
            show.move("next")
            while "1,000" not in str(await phone.receive()):
                pass
            return time.monotonic()

    live = show.console.live
    assert asyncio.run(listen()) >= live.showing.revealed >= live.showing.started + 2.9
