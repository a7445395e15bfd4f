"""OSC as a keypad: it plays the game, and can do nothing else."""

import random
import socket
import struct

import pytest

from tests.evening.test_qualifier import qualifier, seated, truth
from tests.hardware.fake_controller import wait_for
from tests.ports import free_port
from tests.studio.network import StudioCrew, osc
from toam.evening.rules.moves import SKIP
from toam.rules.controls import Controls
from toam.rules.forms import Choice, Form
from toam.rules.menus import RUN_OUT
from toam.rules.moves import Move
from toam.show import commands
from toam.show.commands import Command
from toam.studio.presses import KEYS, Ignored, Press, read_press
from toam.studio.surface import SENDER, Surface

NEXT = osc("/toam/next")
AT_ONCE = (1).to_bytes(8)


def bundle(time, *messages):
    return b"#bundle\0" + time + b"".join(len(each).to_bytes(4) + each for each in messages)


@pytest.fixture
def crew_for(tmp_path):
    def crew_for(port=None, **setup):
        rig = f"osc: {{listen: 127.0.0.1:{port or free_port()}, from: [127.0.0.1]}}"
        made.append(StudioCrew(tmp_path, rig, **setup))
        return made[-1]

    made = []
    yield crew_for
    for each in made:
        each.close()


@pytest.mark.parametrize(
    "packet",
    [
        NEXT,
        NEXT[:12],
        osc("/toam/next", "i", struct.pack("!i", 127)),
        osc("/toam/next", "f", struct.pack("!f", 1)),
        osc("/toam/next", "T"),
        bundle(AT_ONCE, NEXT),
    ],
)
def test_each_way_of_saying_a_press_counts(packet):
    assert read_press(packet) == ("key", "C")


def test_nothing_but_a_plain_press_from_a_named_sender_makes_a_move(crew_for):
    crew = crew_for()
    crew.send(
        *(osc("/toam/next", tag, bytes(4)) for tag in "if"),
        osc("/toam/next", "F"),
        osc("/toam/next", "f", struct.pack("!f", float("nan"))),
        osc("/toam/next", "f", b"\x3f\x80"),
        osc("/toam/next", "x"),
        osc("/toam/next", "ii", bytes(7) + b"\1"),
        *map(osc, ["/toam/*", "/toam/nex?", "/toam/{next,yes}", "//next", "/toam/sound/*"]),
        *map(osc, ["/toam/key/C", "/toam/key/D", "/toam/key/10", "/toam/menu", "/toam/next/"]),
        bundle((2 << 32).to_bytes(8), NEXT),
        bundle(AT_ONCE, NEXT, osc("/toam/no")),
        bundle(AT_ONCE, bundle(AT_ONCE, NEXT)),
        *(b"", NEXT[:10], NEXT[:-1], NEXT + b"\0", b"/toam/\xff\0,\0\0\0", bytes(60_000)),
    )
    crew.send(NEXT, sender="127.0.0.2")
    assert crew.show.last.number == 0 and [cue.name for cue in crew.cues] == ["resume"]
    crew.send(NEXT)
    assert crew.view.phase == "category"


def test_a_damaged_packet_is_ignored_and_never_raises():
    luck, whole = random.Random(1), bundle(AT_ONCE, osc("/toam/key/7", "f", b"\x3f\x80\0\0"))
    for _ in range(3000):
        packet = bytearray(whole[luck.choice((0, 20)) : luck.randint(21, len(whole) + 20)])
        packet[luck.randrange(len(packet))] = luck.randrange(256)
        try:
            press = read_press(bytes(packet))
        except Ignored as what:
            assert str(what).isprintable()
        else:
            assert press is None or press.name.isdigit()


def test_a_repeat_makes_no_second_move_or_sound(crew_for):
    crew = crew_for().until("solution")
    before = crew.show.last.number
    crew.wait(1)
    crew.surface("next", "next", "next", gap=0.1)
    crew.surface("sound/applause", "sound/applause", "sound/nonesuch", gap=0.1)
    assert crew.show.last.number == before + 1 and crew.ears.cues.count("applause") == 1
    assert "no sound of that name" in crew.studio.listener.status().text


def test_a_wager_may_have_a_digit_twice_but_not_a_copied_packet_and_stays_secret(crew_for):
    crew = crew_for(game="five-card-risk").until("wagers")
    crew.wait(1)
    crew.send(osc("/toam/key/5"), osc("/toam/key/5"))
    crew.surface("0", "0", gap=0.15)
    assert crew.studio.listener.status().text.endswith(": •••")
    crew.surface("yes")
    assert crew.show.state.seats[0].wager == 500


def test_it_cannot_work_the_hosts_open_menu_or_confirm_the_hosts_pick(crew_for):
    crew = crew_for().until("ruling")
    before = crew.show.last.number
    for hosts_keys in ("D", "D1", "D85"):
        crew.keys(hosts_keys)
        host = crew.host
        crew.surface("1", "next", "8", "5", "next")
        assert (crew.host.heading, crew.host.confirm) == (host.heading, host.confirm)
    assert crew.show.last.number == before and not crew.console.finished


def test_behind_the_holding_screen_it_can_only_carry_on(crew_for):
    crew = crew_for().until("ruling")
    crew.surface("pause", "pause", "1", "1", "yes", "no")
    assert crew.screen.holding
    crew.surface("next")
    assert not crew.screen.holding and crew.view.phase == "ruling"
    assert crew.console.live.settings.rewired == ()


def test_it_cannot_enter_a_name(crew_for):
    crew = crew_for(players=("Ada",))
    crew.surface("next", "7", "yes", "yes")
    assert crew.view.phase == "seating" and len(crew.show.state.everyone()) == 1


def test_it_cannot_put_an_unapproved_name_on_the_big_screen(tmp_path):
    crew, people = qualifier(tmp_path, 1, 1)
    surface = Surface(crew.console)

    def seat():
        for key in "AC":
            surface.press(Press("key", key), crew.clock())
            crew.wait(0.5)
        return seated(crew)

    crew.keys("C")
    people.answer(ann=truth(crew))
    crew.keys("CC C")
    people.ask("ann", "Unseen")
    assert seat() == []
    crew.keys("D58 2 1 C D B")
    assert seat() == ["Unseen"]


def test_it_leaves_the_way_out_of_a_stuck_game_to_the_host(crew_for, monkeypatch):
    crew, made = crew_for().until("category"), []
    stuck = Controls((Form((*RUN_OUT, Choice("Skip", SKIP, "0", confirm=True))),))
    live = crew.console.live
    live.showing.latest = live.latest.__replace__(controls=stuck)
    monkeypatch.setattr(live, "make", made.append)
    monkeypatch.setattr("toam.host.items.allowed", lambda *_: True)
    crew.surface("key/hash", "key/star", "next", "0", "next")
    assert made == []
    crew.keys("0C")
    assert made == [Move("skip")]


def test_its_role_is_refused_what_the_menu_does(crew_for):
    crew = crew_for().until("ruling")
    for action in commands.Undo(), commands.Close("close"), commands.Rewire("buzzer1", "spare1"):
        reply = crew.console.submit(Command(SENDER, crew.show.last.number, action, crew.clock()))
        assert reply.outcome == "refused"
    assert "D" not in KEYS.values()


@pytest.mark.slow
def test_a_port_that_is_taken_is_told_to_the_host_and_taken_up_when_it_is_free(crew_for):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as other:
        other.bind(("127.0.0.1", free_port()))
        crew = crew_for(other.getsockname()[1])
        crew.wait(0.1)
        crew.wait(0.1)
        assert "another program has that port" in crew.host.warnings[0]
    wait_for(lambda: crew.wait(0.1) or not crew.host.warnings)
    crew.surface("next")
    assert crew.view.phase == "category"
