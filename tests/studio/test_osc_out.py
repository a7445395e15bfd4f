"""Cues go out with their facts, when the audience sees them, to receivers that may be dead."""

import socket
import threading

import pytest
from pythonosc.osc_message import OscMessage

from tests.hardware.fake_controller import wait_for
from tests.ports import free_port
from tests.show.crew import Crew
from tests.studio.network import Recorder, StudioCrew
from toam.rules.direction import isolated
from toam.studio.facts import BLANK, facts_of
from toam.studio.wording import Wording

ON_SCREEN = {"audience_screen": True}


@pytest.fixture
def desk():
    with Recorder() as desk:
        yield desk


def every_cue(desk):
    return f"osc: {{send: [{{to: {desk.port}}}]}}"


def cues(desk):
    return [
        (address.removeprefix("/toam/cue/"), dict(zip(BLANK, facts, strict=True)))
        for address, *facts in desk.messages
    ]


def about_to_win(crew):
    crew.until("grid").keys("1C0C9", gap=1)
    crew.keys("C", gap=0.1)


def test_a_jackpot_and_its_figures_go_out_only_when_the_box_has_turned(tmp_path, desk):
    with StudioCrew(tmp_path, every_cue(desk), how=ON_SCREEN) as crew:
        about_to_win(crew)
        crew.keys("D74")
        name, turning = next(each for each in reversed(cues(desk)) if each[0] == "reveal")
        assert (name, turning["winnings1"], turning["amount"]) == ("reveal", 0, 0)
        assert [cue.name for cue in crew.cues] == [name for name, _ in cues(desk)]
        won = next(facts for name, facts in cues(desk) if name == "jackpot")
        ada, ben = crew.view.podiums
        assert (won["who"], won["podium"], won["amount"]) == ("Ada", 1, 50_000)
        assert (won["name2"], won["score2"], won["name3"]) == ("Ben", ben.cash, "")
        assert won["winnings1"] == ada.winnings >= 50_000


def test_undo_redo_and_resume_give_the_present_figures_and_no_jackpot(tmp_path, desk):
    with StudioCrew(tmp_path, every_cue(desk), how=ON_SCREEN) as crew:
        about_to_win(crew)
        crew.wait(5)
        desk.packets.clear()
        crew.keys("D1C D2C")
    with StudioCrew(tmp_path, every_cue(desk), crew.show):
        won = crew.view.podiums[0].winnings
        told = [(name, facts["winnings1"]) for name, facts in cues(desk)]
        assert told == [("undo", 0), ("redo", won), ("resume", won)]


def test_a_result_behind_the_holding_screen_is_in_no_cue_even_after_a_resume(tmp_path, desk):
    with StudioCrew(tmp_path, every_cue(desk), how=ON_SCREEN) as crew:
        about_to_win(crew)
        crew.keys("D6", gap=0.1)
        crew.keys("D74")
    with StudioCrew(tmp_path, every_cue(desk), crew.show, how=ON_SCREEN) as crew:
        crew.keys("D74")
        assert [name for name, _ in cues(desk)][-4:] == ["pause", "sound", "resume", "sound"]
        assert {facts["winnings1"] for _, facts in cues(desk)} == {0}
        assert {facts["lamps"] for _, facts in cues(desk)[-4:]} == {"header1 header2 header3"}
        crew.keys("BC")
        assert cues(desk)[-1][1]["winnings1"] == 0  # The box turns over first.
        crew.wait(4)  # The lamps chase for a while.
        assert cues(desk)[-1][1]["winnings1"] >= 50_000
        assert crew.cues[-1].lamps == crew.console.live.latest.lamps != crew.cues[0].lamps


@pytest.mark.parametrize(
    ("game", "end"), [("three-on-a-match", "grid"), ("five-card-risk", "decide")]
)
def test_the_traffic_holds_no_answer_and_no_wager(tmp_path, desk, game, end):
    secrets, wagers = set(), None
    with StudioCrew(tmp_path, every_cue(desk), how=ON_SCREEN, game=game) as crew:
        publish = crew.console.publish
        crew.console.publish = lambda: (publish(), secrets.add(crew.host.answer))
        if game == "five-card-risk":
            crew.until("wagers").keys("500A 600A")
            wagers = [facts for _, facts in cues(desk)[-2:]]
            assert [each["who"] for each in wagers] == ["Ada", "Ben"]
            assert not {500, 600} & {fact for each in wagers for fact in each.values()}
        crew.until(end)
    traffic = b"".join(desk.packets).lower()
    assert secrets - {""} and b"/toam/cue/right" in traffic
    assert not [each for each in secrets if each and each.lower().encode() in traffic]
    texts = {fact for _, facts in cues(desk) for key, fact in facts.items() if key != "lamps"}
    assert {each for each in texts if isinstance(each, str)} <= {"", "Ada", "Ben", "Cy"}


def test_a_receiver_gets_only_its_own_words_and_the_state_when_it_changes(tmp_path, desk):
    rig = f"""
osc:
  send:
    - to: localhost:{desk.port}
      cues:
        Buzz: /cue/2{{podium}}/start
        right:
          - /text "{{who}} is right" {{podium}} 0.5 7 "7" {{who}}
          - /go
      state: /name {{name2}}
"""
    with StudioCrew(tmp_path, rig, players=("Ada", "Zoë {podium}")) as crew:
        crew.until("buzz").keys("2A")
    assert desk.messages == [
        ("/name", "Zoë {podium}"),
        ("/cue/22/start",),
        ("/text", "Zoë {podium} is right", 2, 0.5, 7, "7", "Zoë {podium}"),
        ("/go",),
    ]


def test_an_amount_too_large_for_32_bits_is_sent_whole():
    facts = facts_of(Crew().cues[0]) | {"amount": 10**12}
    assert Wording("/won {amount}").message(facts).endswith((10**12).to_bytes(8))


def test_a_name_goes_out_without_the_marks_that_order_it_on_a_screen():
    facts = BLANK | {"who": isolated("سارة 2")}
    sent = OscMessage(Wording('/text {who} "{who} wins"').message(facts))
    assert sent.params == ["سارة 2", "سارة 2 wins"]


@pytest.mark.slow
def test_a_dead_receiver_is_told_to_the_host_and_gets_the_state_when_it_is_back(tmp_path):
    port = free_port()
    rig = (
        f"osc: {{send: [{{to: {port}, cues: {{right: /go, buzz: /buzz}}, state: '/n {{name1}}'}}]}}"
    )
    with StudioCrew(tmp_path, rig) as crew:
        crew.until("ruling")
        wait_for(lambda: crew.wait(0.01) or crew.host.warnings)
        assert f"127.0.0.1:{port} (nothing is listening there)" in crew.host.warnings[0]
        with Recorder(port) as desk:
            crew.keys("A")
            wait_for(lambda: crew.wait(0.01) or not crew.host.warnings)
            wait_for(lambda: desk.messages == [("/go",), ("/n", "Ada")])


@pytest.mark.slow
def test_a_name_that_hangs_and_then_fails_delays_nothing_and_is_tried_again(
    tmp_path, desk, monkeypatch
):
    answered, known = threading.Event(), []

    def look_up(_):
        answered.wait()
        if not known:
            raise socket.gaierror
        return known[0]

    monkeypatch.setattr(socket, "gethostbyname", look_up)
    with StudioCrew(tmp_path, f"osc: {{send: [{{to: 'desk.test:{desk.port}'}}]}}") as crew:
        assert crew.until("ruling").rig.lit == {"podium1"}
        assert "still looking up" in crew.host.warnings[0]
        answered.set()
        wait_for(lambda: crew.wait(0.01) or "the name is not known" in crew.host.warnings[0])
        known.append("127.0.0.1")
        wait_for(lambda: crew.wait(0.01) or not crew.host.warnings)
        crew.keys("A")
        assert [name for name, _ in cues(desk) if name != "time-up"] == ["right"]
