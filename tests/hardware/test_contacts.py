"""The contact filter on random edges, and the station around it."""

import random
from itertools import pairwise

import pytest

from tests.hardware.fake_controller import FakeController
from tests.hardware.wired import PI, Mock, MockPins, names, tap
from toam_hardware.assemble import open_rig
from toam_hardware.backend import Edge
from toam_hardware.contacts import ContactFilter
from toam_hardware.gpio import mock_pins
from toam_hardware.interface import KeyPress, Press, RigError
from toam_hardware.mock import MockHardware
from toam_hardware.rig import BUZZERS, Contacts, Controller, Gpio, Rig


def closures(draw):
    """(from, to) in microseconds: spikes, bounces and presses, with gaps of every kind."""
    time, spans = 0, []
    for _ in range(draw.randint(0, 7)):
        start = time + draw.choice((10, 500, 4000, 9999, 10_000, 12_000, 25_000))
        time = start + draw.choice((10, 200, 500, 999, 1000, 8000))
        spans.append((start, time))
    return spans


def unbroken_presses(spans):
    """When each closure began that lasts 1 ms, and is 25 ms clear of the last one that did."""
    long = [(start, end) for start, end in spans if end - start >= 1000]
    return [b[0] for a, b in pairwise([(0, -(10**9)), *long]) if b[0] - a[1] >= 25_000]


def delivered(edges, draw, promptness):
    contacts, given = ContactFilter(Contacts(), BUZZERS, BUZZERS), []
    for edge in edges:
        if draw.random() < promptness:
            settled, presses = contacts.settled, contacts.advance(edge.at)
            assert all(settled <= press.at < contacts.settled for press in presses)
            given += presses
        contacts.edge(edge)
    return [(round((p.at - 5000) * 1e6), p.button) for p in given + contacts.advance(5001)]


def test_verdicts_depend_on_timestamps_alone_however_edges_are_delivered():
    draw, total = random.Random(1), 0
    for _ in range(1000):
        spans = {name: closures(draw) for name in BUZZERS}
        edges = [
            Edge(name, closed, 5000 + micros / 1e6)
            for name in draw.sample(BUZZERS, 3)
            for span in spans[name]
            for closed, micros in zip((True, False), span, strict=True)
        ]
        edges.sort(key=lambda edge: edge.at)
        given = delivered(edges, draw, draw.random())
        assert sorted(given) == sorted(delivered(edges, draw, 0))
        assert [at for at, _ in given] == sorted(at for at, _ in given)
        for name in BUZZERS:
            dates = [at for at, button in given if button == name]
            for date, start in zip(dates, unbroken_presses(spans[name]), strict=True):
                assert start - 20_000 <= date < start + 1000
        total += len(given)
    assert total > 1500


def test_a_clean_press_is_given_one_millisecond_after_its_edge():
    hardware = MockHardware(lambda: None, lambda: 7.0)
    hardware.edge("buzzer1", True)
    assert hardware.poll(7.0009) == []
    assert hardware.settled() == 7.0
    assert hardware.due() == pytest.approx(7.001)
    assert hardware.poll(hardware.due()) == [Press("buzzer1", 7.0)]
    assert hardware.due() is None


def test_the_time_to_count_is_a_setting():
    hardware = MockHardware(lambda: None, lambda: 0.0, contacts=Contacts(closed_ms=5))
    for at, button, closed in tap("buzzer1", 0, 0.004) + tap("buzzer2", 0, 0.005):
        hardware.edge(button, closed, at)
    assert names(hardware.poll(1)) == ["buzzer2"]


def test_the_mock_keeps_what_is_dated_in_the_future():
    hardware = MockHardware(lambda: None, lambda: 0.0)
    hardware.key("C", 3.0)
    hardware.edge("yes1", True, 2.0)
    assert (hardware.poll(1.0), hardware.due()) == ([], 2.0)
    assert hardware.poll(3.0) == [Press("yes1", 2.0), KeyPress("C", 3.0)]


def test_only_buzzers_wait_for_each_other():
    hardware = MockHardware(lambda: None, lambda: 0.0)
    for at, button, closed in tap("yes1", 0, 0.0002) + tap("buzzer2", 0.001):
        hardware.edge(button, closed, at)
    assert names(hardware.poll(0.0021)) == ["buzzer2"]


def test_endless_noise_on_one_cable_is_reported_and_cannot_block_the_others():
    noise = [edge for n in range(200) for edge in tap("buzzer1", n * 0.005, 0.00001)]
    with Mock() as wired:
        assert names(wired.play(noise + tap("buzzer2", 0.05), until=0)) == ["buzzer2"]
        assert "noise" in wired.faults()["buzzer1"]


def test_a_spare_races_in_the_place_of_a_stuck_buzzer():
    with MockPins(held=["buzzer1"]) as wired:
        wired.play([], until=1)
        wired.hardware.reassign("buzzer1", "spare1")
        assert wired.faults() == {}
        script = tap("spare1", 0, 0.0001) + tap("buzzer2", 0.001) + tap("spare1", 0.005)
        assert names(wired.play(script)) == ["buzzer1", "buzzer2"]


def test_a_buzzer_cannot_move_to_another_clock(tmp_path):
    with FakeController(tmp_path / "keypad") as device:
        gpio = Gpio(pins="mock", buttons={"spare1": PI.buttons["spare1"]})
        rig = Rig(gpio=gpio, controller=Controller(port=str(device.port), buzzers=True))
        hardware = open_rig(rig, lambda: None)
        with pytest.raises(RigError, match="different clocks"):
            hardware.reassign("buzzer1", "spare1")
        with pytest.raises(RigError, match="no button called spare2"):
            hardware.reassign("buzzer1", "spare2")
        hardware.close()
    mock_pins().reset()


def test_a_laptop_has_nothing_and_is_always_settled():
    hardware = open_rig(Rig(), lambda: None)
    assert (hardware.poll(4.0), hardware.settled(), hardware.due()) == ([], 4.0, None)
    assert (hardware.buttons, hardware.health(4.0)) == (frozenset(), ())
